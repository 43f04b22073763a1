//! What decided a battle: bounced shots, rapid fire, and shields that healed.

use super::BattleView;
use crate::games::xterium::engine::{Bounced, Outcome, Side, UnitId};
use crate::games::xterium::words::{MESSAGES, say};
use crate::phrase::Choice;
use crate::report::{Section, grouped};

/// The most pairs of rapid fire, and the most sets of bounced shots, that get a line for one side.
const MAX_OF_A_KIND: usize = 3;

/// Gives one reason: the winner's research if that decided the battle, or else the first reason of
/// the side that did worse, or else of the other side.
pub fn in_short(view: &BattleView) -> Section {
    let has_won = view.estimate.chances.verdict() == Outcome::Won(Side::Attacker);
    let sides =
        if has_won { [Side::Defender, Side::Attacker] } else { [Side::Attacker, Side::Defender] };
    Section::text(
        research(view)
            .into_iter()
            .chain(sides.into_iter().flat_map(|side| of_side(view, side)))
            .take(1),
    )
}

fn research(view: &BattleView) -> Option<String> {
    let side = MESSAGES.choice(view.language, "choice", view.estimate.winner_by_research?);
    Some(say!(view.language, "why-research", side = side))
}

pub fn reasons(view: &BattleView) -> Section {
    let mut lines: Vec<_> = research(view)
        .into_iter()
        .chain(Side::ALL.iter().flat_map(|&side| of_side(view, side)))
        .collect();
    if lines.is_empty() {
        lines.push(say!(view.language, "why-nothing"));
    }
    Section::text(lines).headed(say!(view.language, "why"))
}

fn of_side(view: &BattleView, side: Side) -> Vec<String> {
    let (language, reasons) = (view.language, &view.estimate.losses[side].reasons);
    let whose = MESSAGES.choice(language, "choice", side);
    let (mut lines, fleet) = (Vec::new(), view.battle.fleet(side));
    if side == Side::Attacker
        && fleet.groups().all(|(unit, _)| view.battle.catalog[unit].attack == 0.0)
    {
        return vec![say!(language, "why-unarmed")];
    }

    for pair in reasons.rapid_fire.iter().take(MAX_OF_A_KIND) {
        let value = view.battle.catalog.rapid_fire(pair.shooter, pair.target);
        lines.push(say!(
            language,
            "why-rapid-fire",
            side = &whose,
            shooter = view.kind(pair.shooter),
            target = view.kind(pair.target),
            value = grouped(language, value as f64),
            share = view.percent(pair.share)
        ));
    }
    let rapid_fire = std::mem::take(&mut lines);

    // Shooters whose shots bounce off the same targets share a line.
    let mut bounced: Vec<&Bounced> = reasons.bounced.iter().collect();
    bounced.sort_by(|a, b| (b.targets.len(), &a.targets).cmp(&(a.targets.len(), &b.targets)));
    let alike: Vec<_> = bounced.chunk_by(|a, b| a.targets == b.targets).collect();
    for alike in alike.iter().take(MAX_OF_A_KIND) {
        let shooters: Vec<_> = alike.iter().map(|bounced| bounced.shooter).collect();
        let (shooters, targets) = (view.kinds(&shooters), view.kinds(&alike[0].targets));
        lines.push(say!(
            language,
            "why-bounce",
            side = &whose,
            shooters = shooters,
            targets = targets
        ));
    }
    let others: Vec<_> =
        alike.iter().skip(MAX_OF_A_KIND).copied().flatten().map(|it| it.shooter).collect();
    if !others.is_empty() {
        lines.push(say!(
            language,
            "why-bounce-more",
            side = &whose,
            shooters = view.kinds(&others)
        ));
    }

    // Rapid fire goes after the first line on bounces, so that both kinds of reason come early.
    let firsts = lines.len().min(1);
    lines.splice(firsts..firsts, rapid_fire);
    // Shields that held for some rounds did not matter if most of their units fell after all.
    let has_lasted = |&unit: &UnitId| {
        let groups =
            (0..view.battle.players[side].len()).flat_map(|place| view.groups(side, place));
        groups
            .filter(|&((own, _), _)| own == unit)
            .all(|((_, count), lost)| 2.0 * lost.mean < count as f64)
    };
    let healed = Vec::from_iter(reasons.healed.iter().copied().filter(has_lasted));
    if !healed.is_empty() {
        lines.push(say!(language, "why-healed", side = &whose, units = view.kinds(&healed)));
    }
    lines
}
