//! Adds the cargo ships that carry the loot home, and the warships that keep them alive.

use super::trial::{RETURN, Search};
use crate::games::xterium::engine::{Estimate, Fleet, UnitId};

/// The number of runs that judge each fleet tried.
const RUNS: u32 = 40;
/// Some carriers are shot down, so these multiples of the number that holds the loot are tried.
const SPARE_CARGO: [f64; 10] = [1.0, 1.3, 1.7, 2.5, 4.0, 7.0, 12.0, 25.0, 50.0, 100.0];
/// The multiples of the warships that are tried as an escort.
const ESCORTS: [f64; 7] = [1.0, 1.15, 1.3, 1.5, 2.0, 2.5, 3.0];
/// An escort is tried with this multiple of the carriers that would hold the loot.
const ESCORTED_CARGO: f64 = 25.0;

impl Search<'_, '_> {
    /// Adds carriers to `fleet`, as long as they bring in more loot than they cost.
    pub fn with_cargo(&self, mut fleet: Fleet) -> Fleet {
        if self.battle.holds_needed() == 0.0 {
            return fleet;
        }
        let catalog = self.battle.catalog;
        // Ships of the hangar are paid for already.
        let share = if self.pool.is_hangar { RETURN[1] } else { 1.0 };
        let gain =
            |fleet: &Fleet, raid: Estimate| raid.loot().total() - share * fleet.cost(catalog);
        let (raid, mut is_short) = self.raid(&fleet);
        let mut best = gain(&fleet, raid);
        for carrier in self.pool.carriers(catalog) {
            let without = fleet.clone();
            for &times in if is_short { &SPARE_CARGO[..] } else { &[] } {
                let tried = self.with_carriers(&without, carrier, times);
                let (raid, is_still_short) = self.raid(&tried);
                let gain = gain(&tried, raid);
                if gain > best {
                    (best, is_short, fleet) = (gain, is_still_short, tried);
                }
                if !is_still_short {
                    break;
                }
            }
        }
        fleet
    }

    /// Returns the multiple of `warships` that pays best once carriers fly with it. A fleet that
    /// wins only narrowly loses its carriers, and the loot with them.
    pub fn as_escort(&self, warships: Fleet) -> Fleet {
        let catalog = self.battle.catalog;
        let carrier = self.pool.carriers(catalog).into_iter().next();
        let Some(carrier) = carrier.filter(|_| self.battle.holds_needed() > 0.0) else {
            return warships;
        };
        let (mut best_gain, mut best_escort) = (f64::MIN, warships.clone());
        for factor in ESCORTS {
            let escort = self.scaled(&warships, factor);
            let (raid, is_short) = self.raid(&self.with_carriers(&escort, carrier, ESCORTED_CARGO));
            let gain =
                raid.profit.mean - RETURN[usize::from(self.pool.is_hangar)] * escort.cost(catalog);
            if gain > best_gain {
                (best_gain, best_escort) = (gain, escort);
            }
            if !is_short {
                break;
            }
        }
        best_escort
    }

    /// Adds `times` as many of `carrier` as would hold the loot, up to what the pool has.
    fn with_carriers(&self, fleet: &Fleet, carrier: UnitId, times: f64) -> Fleet {
        let least = (self.battle.holds_needed() / self.battle.catalog[carrier].cargo).ceil();
        let count = ((least * times).ceil() as u64).clamp(1, Fleet::MAX);
        let count = count.next_multiple_of(10_u64.pow(count.ilog10().saturating_sub(2)));
        fleet.and(&Fleet::from_iter([(carrier, count)])).within(&self.pool.units)
    }

    /// Estimates the raid with `fleet` added, and tells whether it leaves loot behind or never
    /// wins.
    fn raid(&self, fleet: &Fleet) -> (Estimate, bool) {
        let raid = self.reinforced(fleet).estimate_of(RUNS);
        let is_short = raid.left_behind > 0.001 * self.battle.holds_needed()
            || raid.chances.wins.attacker == 0.0;
        (raid, is_short)
    }
}
