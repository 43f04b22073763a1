//! Which of his own ships a player should send. They are paid for already, so only the profit counts.

use super::size::ROUGH_STEPS;
use super::trial::{Search, Test};
use crate::games::xterium::engine::{Fleet, UnitId};

/// A smaller fleet is better if it gives up no more than this share of the profit.
const NEGLIGIBLE: f64 = 0.02;
/// The shares of a type's count that the search tries to keep, the smallest first.
const CUTS: [f64; 4] = [0.0, 0.1, 0.4, 0.7];

impl Search<'_, '_> {
    /// Takes the most profitable of the obvious fleets (the whole hangar, all but one type, or one
    /// type alone), and then removes the ships that add next to nothing to its profit.
    pub fn richest_of_hangar(&self, steps: u64) -> Option<Fleet> {
        let (whole, catalog, end) = (&self.pool.units, self.battle.catalog, self.spent() + steps);
        let test = Test::Runs(self.runs(whole, ROUGH_STEPS).at_most(600).get());
        let cost = |(unit, count): (UnitId, u64)| catalog[unit].cost.total() * count as f64;
        let mut types = Vec::from_iter(whole.groups());
        types.sort_by(|&a, &b| cost(b).total_cmp(&cost(a)));
        let all_but_one = types.iter().map(|&(unit, _)| whole.with(unit, 0));
        let one_alone = types.iter().map(|&group| Fleet::from_iter([group]));
        let obvious = [whole.clone()]
            .into_iter()
            .chain(all_but_one)
            .chain(one_alone)
            .take_while(|_| self.is_within(end));
        let earning = obvious.filter_map(|fleet| Some((self.safe_profit(&fleet, test)?, fleet)));
        // A test of fewer runs is stricter, so a narrow win may pass only with all of them.
        let narrow =
            || Some((self.test(whole, Test::Runs(self.battle.runs.get()))?, whole.clone()));
        let (mut most, mut fleet) =
            earning.max_by(|(a, _), (b, _)| a.total_cmp(b)).or_else(narrow)?;

        // Leaving one type at home may make another needless, so repeat until nothing changes.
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

    /// Returns `fleet` with only `share` of one type, unless that removes no ship or every ship.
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

    /// Returns the fleet's profit if it wins both with and without its decoys, such as probes.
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
