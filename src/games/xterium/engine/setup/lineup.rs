//! Builds a battle from what was read: each player's bonuses, and the planet's resources.

use super::options::{BONUSES, BOUNCE, MOON_DEBRIS, PLUNDER, RESOURCES, RUNS, SEED, WAVES};
use crate::budget::Budget;
use crate::games::xterium::engine::{
    Amount, Battle, Bonus, Catalog, Player, Reading, Resources, Rules, Side, Sides, Tech,
};
use crate::param::Values;
use crate::phrase::Choice;

impl<'a> Battle<'a> {
    /// Builds the battle. A typed figure takes precedence over one that a report shows. `values`
    /// must already include the defaults.
    pub fn new(
        catalog: &'a Catalog,
        rules: &'a Rules,
        readings: Sides<&[Reading]>,
        values: &Values,
    ) -> Self {
        let research = readings.defender.iter().map(|it| &it.research).find(|it| it.is_known());
        let unknown = Bonus::default();
        let assumed = Sides { attacker: research.unwrap_or(&unknown), defender: &unknown };
        let bonuses = Sides::new(|side| bonuses(side, readings[side], values, assumed[side]));
        let given = self::bonuses(Side::Attacker, readings.attacker, values, &unknown);
        let is_assumed =
            |&tech: &Tech| assumed.attacker.has(tech) && given.iter().all(|it| !it.has(tech));
        let players = |side: Side| {
            let player = |(reading, bonus): (&Reading, &Bonus)| Player {
                fleet: reading.fleet.clone(),
                bonus: bonus.clone(),
            };
            readings[side].iter().zip(&bonuses[side]).map(player).collect()
        };
        Self {
            catalog,
            rules,
            players: Sides::new(players),
            assumed: Tech::ALL.iter().copied().filter(is_assumed).collect(),
            resources: resources(readings.defender, values),
            plunder: values.get(&PLUNDER).unwrap_or_default(),
            moon_debris: values.get(&MOON_DEBRIS).unwrap_or_default(),
            waves: values.get(&WAVES).unwrap_or_default(),
            bounce: values.get(&BOUNCE).unwrap_or_default(),
            runs: values.get(&RUNS).unwrap_or_default(),
            seed: values.get(&SEED).unwrap_or_default(),
            budget: Budget::UNLIMITED,
        }
    }

    /// Returns the options that, with the texts of [`Catalog::print_side`], give this battle on any
    /// server. An option that no server can set is left out if it has its default value.
    pub fn values(&self) -> Values {
        let mut values =
            Values::default().with(&BOUNCE, self.bounce).with(&RUNS, unusual(self.runs));
        values = values.with(&SEED, unusual(self.seed)).with(&WAVES, unusual(self.waves));
        values = values.with(&MOON_DEBRIS, self.moon_debris);
        for side in [Side::Attacker, Side::Defender] {
            for (option, tech) in BONUSES[side].iter().zip(Tech::MAIN) {
                values = values.with(
                    option,
                    self.players[side].first().and_then(|player| unusual(player.bonus.get(tech))),
                );
            }
        }
        if let Some(Resources { metal, crystal, deuterium }) = self.resources {
            for (option, amount) in RESOURCES.iter().zip([metal, crystal, deuterium]) {
                values = values.with(option, Amount::new(amount as u64));
            }
            values = values.with(&PLUNDER, self.plunder);
        }
        values
    }
}

/// Returns `value` unless it is the default.
fn unusual<T: Default + PartialEq>(value: T) -> Option<T> {
    (value != T::default()).then_some(value)
}

/// Works out the bonuses of each player of a side. The options apply to the first player, whose
/// unknown bonuses come from `assumed`. An ally's unknown bonuses are the first player's, unless
/// the ally has a report with research or all three main bonuses: then they come from `assumed`.
fn bonuses(side: Side, readings: &[Reading], values: &Values, assumed: &Bonus) -> Vec<Bonus> {
    let options = BONUSES[side].iter().zip(Tech::MAIN);
    let options =
        Bonus::from_iter(options.filter_map(|(option, tech)| Some((tech, values.get(option)?))));
    let Some((first, allies)) = readings.split_first() else { return Vec::new() };
    let first = first.typed.or(&options).or(&first.research).or(assumed);
    let ally = |reading: &Reading| {
        let own = reading.typed.or(&reading.research);
        let is_whole = reading.is_pasted && reading.research.is_known()
            || Tech::MAIN.iter().all(|&tech| own.has(tech));
        own.or(if is_whole { assumed } else { &first })
    };
    [first.clone()].into_iter().chain(allies.iter().map(ally)).collect()
}

/// Returns the planet's resources if any is known. An option overrides the amount in a report.
fn resources(readings: &[Reading], values: &Values) -> Option<Resources> {
    let amount = |at: usize| {
        let shown = || readings.iter().find_map(|it| it.resources[at]);
        values.get(&RESOURCES[at]).or_else(shown).map(|it| it.get() as f64)
    };
    let amounts = [0, 1, 2].map(amount);
    let [metal, crystal, deuterium] = amounts.map(Option::unwrap_or_default);
    amounts.iter().any(Option::is_some).then_some(Resources { metal, crystal, deuterium })
}
