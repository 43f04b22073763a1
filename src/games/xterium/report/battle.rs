//! Who wins, what it costs and what is left in orbit.

use super::{BattleView, chart, details, why};
use crate::games::xterium::engine::{
    Bonus, Chances, Fleet, Kind, Obstacle, Outcome, Resources, Side, Sizing, Spread, UnitId,
};
use crate::games::xterium::words::{MESSAGES, say};
use crate::report::figures::decimal;
use crate::report::{Report, Section, grouped};

/// Below this chance, the likeliest outcome is no verdict.
const CLEAR: f64 = 0.6;

pub fn battle(view: &BattleView) -> Report {
    let verdict = view.verdict(view.estimate.chances);
    let (title, sizing) = view.sized().unwrap_or((verdict.clone(), Vec::new()));
    let head = [sizing, view.odds(), view.warning().into_iter().collect(), view.notes()];
    let sections = [
        Section::text(head.concat()),
        view.losses(Side::Attacker),
        view.losses(Side::Defender),
        view.spoils(),
        why::reasons(view),
    ];
    Report {
        footnote: view.footnote(),
        chart: Some(chart::rounds(&[view], &verdict)),
        details: details::details(view),
        ..Report::new(view.qualified(title, None), sections)
    }
}

impl BattleView<'_> {
    fn verdict(&self, chances: Chances) -> String {
        let (language, verdict) = (self.language, chances.verdict());
        let chance = self.percent(chances.of(verdict));
        match verdict {
            _ if chances.of(verdict) < CLEAR => {
                let chance = self.percent(chances.wins.attacker);
                say!(language, "battle-close", chance = chance)
            }
            Outcome::Won(Side::Attacker) => say!(language, "battle-attacker-wins", chance = chance),
            Outcome::Won(Side::Defender) => say!(language, "battle-defender-wins", chance = chance),
            Outcome::Draw => say!(language, "battle-draw", chance = chance),
        }
    }

    pub(super) fn fleet(&self, fleet: &Fleet) -> String {
        let group = |(unit, count): (UnitId, u64)| {
            format!("{} ×{}", self.name(unit), grouped(self.language, count as f64))
        };
        fleet.groups().map(group).collect::<Vec<_>>().join(", ")
    }

    /// The answer to "how many do I need?", if that was asked.
    pub(super) fn sized(&self) -> Option<(String, Vec<String>)> {
        let (language, sure) = (self.language, Sizing::SURE);
        Some(match self.sizing.as_ref()? {
            Sizing::Enough { multiple, fleet } => {
                let decimals = (2.0 - multiple.log10().floor()).max(0.0) as usize;
                let multiple = match decimals {
                    0 => grouped(language, *multiple),
                    _ => decimal(language, *multiple, decimals),
                };
                let title = say!(language, "battle-enough", multiple = multiple, sure = sure);
                (title, vec![self.fleet(fleet)])
            }
            Sizing::Never(obstacle) => {
                let why = match obstacle {
                    Obstacle::Unarmed => say!(language, "battle-unarmed"),
                    Obstacle::Immune(units) => {
                        say!(language, "battle-immune", units = self.names(units))
                    }
                    Obstacle::Outmatched => say!(language, "battle-outmatched"),
                };
                let title = say!(language, "battle-never", sure = sure);
                (title, vec![why, say!(language, "battle-as-typed")])
            }
        })
    }

    pub(super) fn odds(&self) -> Vec<String> {
        let (language, chances, runs) =
            (self.language, self.estimate.chances, self.battle.runs.get());
        let [wins, draws, losses] = [chances.wins.attacker, chances.draws, chances.wins.defender]
            .map(|it| self.percent(it));
        let rounds = decimal(language, self.estimate.rounds, 1);
        vec![
            say!(language, "battle-odds", wins = wins, draws = draws, losses = losses),
            say!(
                language,
                "battle-runs",
                count = runs,
                runs = grouped(language, runs.into()),
                rounds = rounds
            ),
        ]
    }

    pub(super) fn warning(&self) -> Option<String> {
        let verdict = self.verdict(self.estimate.flipped?);
        Some(say!(self.language, "battle-flips", verdict = verdict))
    }

    fn losses(&self, side: Side) -> Section {
        let (language, losses) = (self.language, &self.estimate.losses[side]);
        let groups = self.battle.fleets[side].groups().zip(&losses.units);
        let group = |((unit, count), &lost): ((UnitId, u64), &Spread)| {
            let count = grouped(language, count as f64);
            let lost = self.spread(lost);
            say!(language, "battle-unit-lost", unit = self.name(unit), count = count, lost = lost)
        };
        let mut lines = Vec::from_iter(self.bonus(self.battle.bonuses[side]));
        lines.extend(groups.clone().map(group));
        if losses.cost.mean > 0.0 {
            lines.push(say!(language, "battle-cost", cost = self.spread(losses.cost)));
            lines.push(self.resources(losses.resources));
        }
        let repair = self.battle.rules.defence_repair;
        let is_defence = |unit: UnitId| self.battle.catalog[unit].kind == Kind::Defence;
        if repair > 0.0
            && groups.into_iter().any(|((unit, _), lost)| is_defence(unit) && lost.mean > 0.0)
        {
            lines.push(say!(language, "battle-repair", share = self.percent(repair)));
        }
        let (side, share) = (MESSAGES.choice(language, "choice", side), self.percent(losses.share));
        Section::text(lines).headed(say!(language, "battle-loses", side = side, share = share))
    }

    fn bonus(&self, bonus: Bonus) -> Option<String> {
        let [attack, shield, armour] = [bonus.attack, bonus.shield, bonus.armour]
            .map(|it| decimal(self.language, it.get(), 2));
        (bonus != Bonus::default()).then(|| {
            say!(self.language, "battle-bonus", attack = attack, shield = shield, armour = armour)
        })
    }

    fn resources(&self, resources: Resources) -> String {
        let language = self.language;
        let parts = [
            (
                resources.metal,
                say!(language, "battle-metal", amount = self.amount(resources.metal)),
            ),
            (
                resources.crystal,
                say!(language, "battle-crystal", amount = self.amount(resources.crystal)),
            ),
            (
                resources.deuterium,
                say!(language, "battle-deuterium", amount = self.amount(resources.deuterium)),
            ),
        ];
        let some = parts.into_iter().filter(|&(amount, _)| amount > 0.0).map(|(_, text)| text);
        some.collect::<Vec<_>>().join(" · ")
    }

    fn spoils(&self) -> Section {
        let (language, debris) = (self.language, self.estimate.debris);
        let mut lines = Vec::new();
        if debris.total() > 0.0 {
            lines.push(self.resources(debris));
            let recyclers = self.battle.catalog.recyclers(debris).into_iter();
            let recyclers: Vec<_> = recyclers
                .map(|(unit, count)| format!("{} ×{}", self.name(unit), self.amount(count)))
                .collect();
            if let [first, second] = &recyclers[..] {
                lines.push(say!(
                    language,
                    "battle-recyclers-either",
                    first = first,
                    second = second
                ));
            } else if let [only] = &recyclers[..] {
                lines.push(say!(language, "battle-recyclers", recyclers = only));
            }
            lines.push(say!(language, "battle-moon"));
        }
        lines.push(say!(language, "battle-profit", profit = self.spread(self.estimate.profit)));
        Section::text(lines).headed(say!(
            language,
            "battle-debris",
            amount = self.amount(debris.total())
        ))
    }
}
