//! The figures that a battle was fought with, and its rounds.

use super::BattleView;
use crate::games::xterium::engine::Side;
use crate::games::xterium::words::{MESSAGES, say};
use crate::phrase::Choice;
use crate::report::Section;
use crate::report::figures::columns;

pub fn details(view: &BattleView) -> Vec<Section> {
    let figures = Side::ALL.iter().map(|&side| figures(view, side));
    [rounds(view)].into_iter().chain(figures).collect()
}

fn rounds(view: &BattleView) -> Section {
    let (language, losses) = (view.language, &view.estimate.losses);
    let sides = Side::ALL.iter().map(|&side| MESSAGES.choice(language, "choice", side));
    let header = [say!(language, "battle-round")].into_iter().chain(sides).collect();
    let left = losses.attacker.left.iter().zip(&losses.defender.left).enumerate().skip(1);
    let rows = left.map(|(round, (attacker, defender))| {
        vec![round.to_string(), view.percent(attacker.mean), view.percent(defender.mean)]
    });
    let rows: Vec<_> = [header].into_iter().chain(rows).collect();
    Section::table(columns(&rows)).headed(say!(language, "battle-left"))
}

fn figures(view: &BattleView, side: Side) -> Section {
    let language = view.language;
    let line = |(unit, _)| {
        let figures = view.battle.figures(side, unit);
        say!(
            language,
            "battle-figures",
            unit = view.name(unit),
            attack = view.amount(figures.attack),
            shield = view.amount(figures.shield),
            regen = view.percent(figures.regen),
            hull = view.amount(figures.hull)
        )
    };
    Section::text(view.battle.fleets[side].groups().map(line)).headed(say!(
        language,
        "battle-figures-of",
        side = MESSAGES.choice(language, "choice", side)
    ))
}
