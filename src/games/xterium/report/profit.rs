//! Whether a raid is worth it: loot, debris and losses.

use super::BattleView;
use super::writing::resources;
use crate::games::xterium::engine::{MOON_DEBRIS, MoonDebris, PLUNDER, Side};
use crate::games::xterium::words::say;
use crate::report::Section;
use crate::report::figures::{columns, decimal};

/// Loot that is left behind gets a warning if it is over this share of the loot taken.
const NOTABLE: f64 = 0.005;
/// Recyclers are suggested if the debris is over this share of the loot.
const NOTABLE_DEBRIS: f64 = 0.05;

impl BattleView<'_> {
    /// Words the profit and its parts, with advice on recyclers and on missing cargo space.
    pub(super) fn profit(&self) -> Section {
        let (language, estimate) = (self.language, &self.estimate);
        let [loot, debris, lost] =
            [estimate.loot().total(), estimate.debris.total(), estimate.losses.attacker.cost.mean]
                .map(|it| self.amount(it));
        let sum = match self.battle.resources {
            Some(_) if self.battle.is_undefended() => resources(language, estimate.loot()),
            Some(_) => say!(language, "profit-sum", loot = loot, debris = debris, lost = lost),
            None => say!(language, "profit-without-loot", debris = debris, lost = lost),
        };
        let is_short = estimate.left_behind > NOTABLE * estimate.loot().total();
        let sent = self.battle.fleet(Side::Attacker);
        let holds_sent: f64 =
            sent.groups().map(|(unit, count)| self.battle.catalog[unit].cargo * count as f64).sum();
        let is_shot_down =
            is_short && holds_sent >= self.battle.holds_needed() && !self.has_waves();
        let short = is_short.then(|| match self.amount(estimate.left_behind) {
            amount if is_shot_down => say!(language, "profit-shot-down", amount = amount),
            amount => say!(language, "profit-left-behind", amount = amount),
        });
        let holds = self.battle.catalog.transports(self.battle.holds_needed());
        let ships = self.either(holds).filter(|_| {
            is_short && !is_shot_down
                || self.battle.is_undefended() && estimate.loot().total() > 0.0
        });
        let ships = ships.map(|ships| say!(language, "profit-transports", ships = ships));
        let has_stakes =
            estimate.debris.total() + estimate.losses.attacker.cost.mean + estimate.loot().total()
                > 0.0;
        let sum = if has_stakes { sum } else { String::new() };
        let lines = [sum]
            .into_iter()
            .filter(|it| !it.is_empty())
            .chain(self.recyclers())
            .chain(short)
            .chain(ships);
        Section::text(lines).headed(say!(language, "profit", profit = self.spread(estimate.profit)))
    }

    /// Words the recyclers that collect the debris, if it is a notable part of what the raid
    /// brings.
    pub(super) fn recyclers(&self) -> Option<String> {
        let debris = Some(self.estimate.debris)
            .filter(|debris| debris.total() > NOTABLE_DEBRIS * self.estimate.loot().total())?;
        Some(say!(
            self.language,
            "profit-recyclers",
            ships = self.either(self.battle.catalog.recyclers(debris))?
        ))
    }

    /// Words the loot that one wave may take, and the ships that would carry it.
    pub(super) fn cargo(&self) -> Option<String> {
        let (language, battle) = (self.language, &self.battle);
        let all = Some(battle.plunder.of(battle.resources?).total()).filter(|&all| all > 0.0)?;
        let share = format!("{}%", decimal(language, battle.plunder.percent(), 2));
        let share = match self.cx.source(self.asked, PLUNDER.any.id) {
            Some(source) => source.describe(language, share),
            None => share,
        };
        let (holds, all) = (battle.holds_needed(), self.amount(all));
        let line =
            say!(language, "profit-cargo", all = all, share = share, holds = self.amount(holds));
        Some(
            self.either(battle.catalog.transports(holds))
                .map_or(format!("{line}."), |ships| format!("{line}: {ships}.")),
        )
    }

    /// Makes a table with a row for each wave. It is empty for a battle of one wave.
    pub(super) fn waves(&self) -> Section {
        let (language, left) = (self.language, &self.estimate.losses.attacker.left);
        let has_loot = self.battle.resources.is_some();
        let head = [
            say!(language, "battle-wave"),
            say!(language, "battle-row-wins"),
            say!(language, "battle-column-left"),
        ];
        let head =
            head.into_iter().chain(has_loot.then(|| say!(language, "battle-row-loot"))).collect();
        let rows = self.estimate.waves.iter().zip(left.iter().skip(1)).zip(1..).map(
            |((wave, left), number): (_, u32)| {
                let cells = [number.to_string(), self.percent(wave.wins), self.percent(left.mean)];
                cells.into_iter().chain(has_loot.then(|| self.amount(wave.loot.total()))).collect()
            },
        );
        let table = columns(&Vec::from_iter([head].into_iter().chain(rows)));
        Section::table(table.into_iter().filter(|_| self.has_waves()))
    }

    pub(super) fn loot(&self) -> Section {
        let (language, loot) = (self.language, self.estimate.loot());
        let lines = self.battle.resources.map(|planet| {
            let taken = (loot.total() > 0.0).then(|| resources(language, loot));
            let planet = (planet.total() > 0.0)
                .then(|| say!(language, "profit-planet", resources = resources(language, planet)));
            taken
                .into_iter()
                .chain(planet)
                .chain(self.cargo())
                .chain([say!(language, "profit-loading")])
        });
        Section::text(lines.into_iter().flatten()).headed(say!(
            language,
            "profit-loot",
            amount = self.amount(loot.total())
        ))
    }

    pub(super) fn debris(&self) -> Section {
        let (language, debris) = (self.language, self.estimate.debris);
        let recyclers = self.either(self.battle.catalog.recyclers(debris));
        let divisor = self
            .source(MOON_DEBRIS.any)
            .describe(language, self.amount(self.battle.moon_debris.get() as f64));
        let (chance, most) =
            (self.percent(self.estimate.moon), self.percent(MoonDebris::HIGHEST_CHANCE));
        let lines = [
            Some(resources(language, debris)),
            recyclers.map(|ships| say!(language, "battle-recyclers", recyclers = ships)),
            Some(say!(language, "battle-moon", chance = chance, most = most, divisor = divisor)),
        ];
        let lines = lines.into_iter().flatten().filter(|_| debris.total() > 0.0);
        Section::text(lines).headed(say!(
            language,
            "battle-debris",
            amount = self.amount(debris.total())
        ))
    }
}
