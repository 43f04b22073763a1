//! The figures that a battle was fought with, and its rounds.

use super::Account;
use crate::phrase::Choice;
use crate::report::figures::columns;
use crate::report::{Section, lookup, say};
use crate::xterium::Side;

pub fn details(account: &Account) -> Vec<Section> {
    let figures = Side::ALL.iter().map(|&side| figures(account, side));
    [rounds(account)].into_iter().chain(figures).collect()
}

fn rounds(account: &Account) -> Section {
    let (language, tolls) = (account.language, &account.estimate.tolls);
    let sides = Side::ALL.iter().map(|&side| lookup(language, "choice", side));
    let header = [say!(language, "battle-round")].into_iter().chain(sides).collect();
    let left = tolls.attacker.left.iter().zip(&tolls.defender.left).enumerate().skip(1);
    let rows = left.map(|(round, (attacker, defender))| {
        vec![round.to_string(), account.percent(attacker.mean), account.percent(defender.mean)]
    });
    let rows: Vec<_> = [header].into_iter().chain(rows).collect();
    Section::table(columns(&rows)).headed(say!(language, "battle-left"))
}

fn figures(account: &Account, side: Side) -> Section {
    let language = account.language;
    let line = |(unit, _)| {
        let figures = account.battle.figures(side, unit);
        say!(
            language,
            "battle-figures",
            unit = account.name(unit),
            attack = account.amount(figures.attack),
            shield = account.amount(figures.shield),
            regen = account.percent(figures.regen),
            hull = account.amount(figures.hull)
        )
    };
    Section::text(account.battle.fleets[side].groups().map(line)).headed(say!(
        language,
        "battle-figures-of",
        side = lookup(language, "choice", side)
    ))
}
