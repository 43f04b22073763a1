//! A battle from what was read: whose bonuses are which, and what lies on the planet.

use super::options::{BONUSES, BOUNCE, MOON_DEBRIS, PLUNDER, RESOURCES, RUNS, SEED, WAVES};
use super::{Amount, Battle, Bonus, Catalog, Player, Reading, Resources, Rules, Side, Sides, Tech};
use crate::budget::Budget;
use crate::param::Values;

impl<'a> Battle<'a> {
    /// What is typed beats what a report shows. `values` hold the defaults too.
    pub fn new(
        catalog: &'a Catalog,
        rules: &'a Rules,
        readings: Sides<&[Reading]>,
        values: &Values,
    ) -> Self {
        let research = readings.defender.iter().map(|it| &it.research).find(|it| it.is_known());
        let mut bonuses = Sides::new(|side| bonuses(side, readings[side], values));
        let assumed = research.filter(|_| !bonuses.attacker.iter().any(Bonus::is_known));
        assumed.inspect(|&research| bonuses.attacker.fill(research.clone()));
        let players = |side: Side| {
            let player = |(it, bonus): (&Reading, &Bonus)| Player {
                fleet: it.fleet.clone(),
                bonus: bonus.clone(),
            };
            readings[side].iter().zip(&bonuses[side]).map(player).collect()
        };
        Self {
            catalog,
            rules,
            players: Sides::new(players),
            assumes_research: assumed.is_some(),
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

    /// The options that give this battle on any server, beside the texts of [`Catalog::print_side`].
    /// One that no server can set is left out if it changes nothing.
    pub fn values(&self) -> Values {
        let mut values =
            Values::default().with(&BOUNCE, self.bounce).with(&RUNS, unusual(self.runs));
        values = values.with(&SEED, unusual(self.seed)).with(&WAVES, unusual(self.waves));
        values = values.with(&MOON_DEBRIS, self.moon_debris);
        for side in [Side::Attacker, Side::Defender] {
            for (option, tech) in BONUSES[side].iter().zip(Tech::MAIN) {
                values = values.with(
                    option,
                    self.players[side].first().and_then(|it| unusual(it.bonus.get(tech))),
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

fn unusual<T: Default + PartialEq>(value: T) -> Option<T> {
    (value != T::default()).then_some(value)
}

/// The options are the first player's. An ally of whom nothing is known is taken to be like him.
fn bonuses(side: Side, readings: &[Reading], values: &Values) -> Vec<Bonus> {
    let options = BONUSES[side].iter().zip(Tech::MAIN);
    let options =
        Bonus::from_iter(options.filter_map(|(option, tech)| Some((tech, values.get(option)?))));
    let Some((first, allies)) = readings.split_first() else { return Vec::new() };
    let first = first.typed.clone().or(&options).or(&first.research);
    let ally = |it: &Reading| Some(it.typed.clone().or(&it.research)).filter(Bonus::is_known);
    [first.clone()]
        .into_iter()
        .chain(allies.iter().map(|it| ally(it).unwrap_or_else(|| first.clone())))
        .collect()
}

fn resources(readings: &[Reading], values: &Values) -> Option<Resources> {
    let amount = |at: usize| {
        let shown = || readings.iter().find_map(|it| it.resources[at]);
        values.get(&RESOURCES[at]).or_else(shown).map(|it| it.get() as f64)
    };
    let amounts = [0, 1, 2].map(amount);
    let [metal, crystal, deuterium] = amounts.map(Option::unwrap_or_default);
    amounts.iter().any(Option::is_some).then_some(Resources { metal, crystal, deuterium })
}
