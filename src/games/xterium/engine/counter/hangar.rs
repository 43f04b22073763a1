//! Which of his own ships a player should send. They are paid for already, so only the profit counts.

use super::size::ROUGH_STEPS;
use super::trial::{Search, Test};
use crate::games::xterium::engine::{Fleet, UnitId};

/// A smaller fleet is better if it gives up no more than this share of the profit.
const NEGLIGIBLE: f64 = 0.02;
/// The shares of a type's count that are tried, the smallest first.
const CUTS: [f64; 4] = [0.0, 0.1, 0.4, 0.7];

impl Search<'_, '_> {
    /// The most profitable of the obvious fleets, less the ships that add nothing to it.
    pub fn richest_of_hangar(&self, steps: u64) -> Option<Fleet> {
        let (whole, catalog, end) = (&self.pool.units, self.battle.catalog, self.spent() + steps);
        let test = Test::Runs(self.runs(whole, ROUGH_STEPS).at_most(600).get());
        let mut types = Vec::from_iter(whole.groups());
        types.sort_by(|a, b| {
            (catalog[b.0].cost.total() * b.1 as f64)
                .total_cmp(&(catalog[a.0].cost.total() * a.1 as f64))
        });
        let all_but_one = types.iter().map(|&(unit, _)| whole.with(unit, 0));
        let one_alone = types.iter().map(|&group| Fleet::from_iter([group]));
        let obvious = [whole.clone()]
            .into_iter()
            .chain(all_but_one)
            .chain(one_alone)
            .take_while(|_| self.is_within(end));
        let earning = obvious.filter_map(|fleet| Some((self.safe_profit(&fleet, test)?, fleet)));
        // A narrow win passes only with all of a battle's runs.
        let narrow =
            || Some((self.test(whole, Test::Runs(self.battle.runs.get()))?, whole.clone()));
        let (mut most, mut fleet) = earning.max_by(|a, b| a.0.total_cmp(&b.0)).or_else(narrow)?;

        // Leaving one type at home may make another needless, so it goes round until nothing changes.
        let mut before = Fleet::default();
        while before != fleet {
            before.clone_from(&fleet);
            for &(unit, _) in types.iter().take_while(|_| self.is_within(end)) {
                let cut = |share| {
                    self.cut(&fleet, unit, share)
                        .and_then(|smaller| Some((self.safe_profit(&smaller, test)?, smaller)))
                };
                if let Some((profit, smaller)) = CUTS
                    .into_iter()
                    .filter_map(cut)
                    .find(|&(profit, _)| profit >= most - NEGLIGIBLE * most.abs())
                {
                    (most, fleet) = (most.max(profit), smaller);
                }
            }
        }
        Some(fleet)
    }

    /// `fleet` with this share of one type, if that is fewer.
    fn cut(&self, fleet: &Fleet, unit: UnitId, share: f64) -> Option<Fleet> {
        let count = if share > 0.0 {
            Fleet::from_iter([(unit, fleet.count(unit))]).times(share).count(unit)
        } else {
            0
        };
        (count < fleet.count(unit))
            .then(|| fleet.with(unit, count))
            .filter(|smaller| smaller.types() > 0)
    }

    /// The profit of a fleet that would also win if its probes drew no fire.
    fn safe_profit(&self, fleet: &Fleet, test: Test) -> Option<f64> {
        let without_decoys = Fleet::from_iter(
            fleet.groups().filter(|&(unit, _)| !self.battle.catalog[unit].is_decoy()),
        );
        if without_decoys != *fleet {
            self.test(&without_decoys, test)?;
        }
        self.test(fleet, test)
    }
}
