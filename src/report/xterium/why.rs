//! What decided a battle: bounced shots, rapid fire, and shields that healed.

use super::Account;
use crate::phrase::Choice;
use crate::report::{Section, grouped, lookup, say};
use crate::xterium::{Bounced, Side};

const MOST_OF_A_KIND: usize = 3;

pub fn reasons(account: &Account) -> Section {
    let mut lines: Vec<_> = Side::ALL.iter().flat_map(|&side| of_side(account, side)).collect();
    if lines.is_empty() {
        lines.push(say!(account.language, "why-nothing"));
    }
    Section::text(lines).headed(say!(account.language, "why"))
}

fn of_side(account: &Account, side: Side) -> Vec<String> {
    let (language, toll) = (account.language, &account.estimate.tolls[side]);
    let whose = lookup(language, "choice", side);
    let mut lines = Vec::new();

    // Shooters whose shots bounce off the same targets share a line.
    let mut bounced: Vec<&Bounced> = toll.bounced.iter().collect();
    bounced.sort_by(|a, b| (b.targets.len(), &a.targets).cmp(&(a.targets.len(), &b.targets)));
    let alike: Vec<_> = bounced.chunk_by(|a, b| a.targets == b.targets).collect();
    for alike in alike.iter().take(MOST_OF_A_KIND) {
        let shooters: Vec<_> = alike.iter().map(|bounced| bounced.shooter).collect();
        let (shooters, targets) = (account.names(&shooters), account.names(&alike[0].targets));
        lines.push(say!(
            language,
            "why-bounce",
            side = &whose,
            shooters = shooters,
            targets = targets
        ));
    }
    let others: Vec<_> =
        alike.iter().skip(MOST_OF_A_KIND).copied().flatten().map(|it| it.shooter).collect();
    if !others.is_empty() {
        lines.push(say!(
            language,
            "why-bounce-more",
            side = &whose,
            shooters = account.names(&others)
        ));
    }

    for pair in toll.rapid_fire.iter().take(MOST_OF_A_KIND) {
        let value = account.battle.catalog.rapid_fire(pair.shooter, pair.target);
        lines.push(say!(
            language,
            "why-rapid-fire",
            side = &whose,
            shooter = account.name(pair.shooter),
            target = account.name(pair.target),
            value = grouped(language, value as f64),
            share = account.percent(pair.share)
        ));
    }
    if !toll.healed.is_empty() {
        lines.push(say!(
            language,
            "why-healed",
            side = &whose,
            units = account.names(&toll.healed)
        ));
    }
    lines
}
