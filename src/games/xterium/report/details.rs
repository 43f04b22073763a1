//! Each player's losses, the figures that a battle was fought with, and its rounds.

use super::writing::resources;
use super::{BattleView, why};
use crate::games::xterium::engine::{Kind, Resources, Side, Spread, Tech, UnitId};
use crate::games::xterium::words::{MESSAGES, say};
use crate::phrase::Choice;
use crate::report::figures::{columns, decimal};
use crate::report::{Section, grouped};

pub fn details(view: &BattleView) -> Vec<Section> {
    let players = || {
        Side::ALL
            .iter()
            .flat_map(|&side| (0..view.battle.players[side].len()).map(move |at| (side, at)))
    };
    let mut sections = Vec::from_iter(players().map(|(side, at)| losses(view, side, at)));
    sections.extend([view.loot(), view.debris(), why::reasons(view), rounds(view)]);
    sections.extend(players().map(|(side, at)| figures(view, side, at)));
    sections
}

/// Words the share of his fleet's cost that each player of a side loses.
pub fn shares(view: &BattleView, side: Side) -> Vec<String> {
    (0..view.battle.players[side].len()).map(|at| share(view, side, at)).collect()
}

fn share(view: &BattleView, side: Side, place: usize) -> String {
    let whole = view.battle.players[side][place].fleet.cost(view.battle.catalog);
    let share = view.percent((view.lost(side, place).total() / whole.max(1.0)).min(1.0));
    say!(view.language, "battle-loses", side = view.player(side, place), share = share)
}

impl BattleView<'_> {
    /// Returns the mean cost of what one player loses.
    pub fn lost(&self, side: Side, place: usize) -> Resources {
        self.groups(side, place)
            .map(|((unit, _), lost)| self.battle.catalog[unit].cost * lost.mean)
            .sum()
    }
}

fn losses(view: &BattleView, side: Side, place: usize) -> Section {
    let (language, bonus, lost) =
        (view.language, &view.battle.players[side][place].bonus, view.lost(side, place));
    let group = |((unit, count), &lost): ((UnitId, u64), &Spread)| {
        let (count, lost) = (grouped(language, count as f64), view.spread(lost));
        say!(language, "battle-unit-lost", unit = view.name(unit), count = count, lost = lost)
    };
    let bonuses =
        [&Tech::MAIN[..], &Tech::WEAPONS].into_iter().filter_map(|techs| view.bonus(bonus, techs));
    let mut lines =
        Vec::from_iter(bonuses.map(|bonus| say!(language, "battle-bonus", bonus = bonus)));
    lines.extend(view.groups(side, place).map(group));
    if lost.total() > 0.0 {
        let is_alone = view.battle.players[side].len() == 1;
        let cost = if is_alone {
            view.spread(view.estimate.losses[side].cost)
        } else {
            view.amount(lost.total())
        };
        lines.extend([say!(language, "battle-cost", cost = cost), resources(language, lost)]);
    }
    let is_repaired = |((unit, _), lost): ((UnitId, u64), &Spread)| {
        view.battle.catalog[unit].kind == Kind::Defence && lost.mean > 0.0
    };
    if view.battle.rules.defence_repair.ends()[1] > 0.0 && view.groups(side, place).any(is_repaired)
    {
        lines.push(say!(language, "battle-repair", share = view.repair()));
    }
    Section::text(lines).headed(share(view, side, place))
}

fn rounds(view: &BattleView) -> Section {
    let (language, losses) = (view.language, &view.estimate.losses);
    let sides = Side::ALL.iter().map(|&side| MESSAGES.choice(language, "choice", side));
    let header = [view.stage()].into_iter().chain(sides).collect();
    let left = losses.attacker.left.iter().zip(&losses.defender.left).enumerate().skip(1);
    let rows = left.map(|(round, (attacker, defender))| {
        vec![round.to_string(), view.percent(attacker.mean), view.percent(defender.mean)]
    });
    let rows: Vec<_> = [header].into_iter().chain(rows).collect();
    let rounds = decimal(language, view.estimate.rounds, 1);
    Section::table(columns(&rows)).headed(say!(language, "battle-left", rounds = rounds))
}

fn figures(view: &BattleView, side: Side, place: usize) -> Section {
    let (language, player) = (view.language, &view.battle.players[side][place]);
    let line = |(unit, _)| {
        let figures = view.battle.figures(unit, &player.bonus);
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
    let heading = say!(language, "battle-figures-of", side = view.player(side, place));
    Section::text(player.fleet.groups().map(line)).headed(heading)
}
