//! Gets the loot home.

use super::trial::{RETURN, Search};
use crate::games::xterium::engine::{Estimate, Fleet, UnitId};

const RUNS: u32 = 40;
/// The multiples of the carriers needed that are tried, since some are shot down.
const SPARE_CARGO: [f64; 10] = [1.0, 1.3, 1.7, 2.5, 4.0, 7.0, 12.0, 25.0, 50.0, 100.0];
/// The multiples of the warships that are tried, and that of the carriers which they guard.
const ESCORTS: [f64; 7] = [1.0, 1.15, 1.3, 1.5, 2.0, 2.5, 3.0];
const ESCORTED_CARGO: f64 = 25.0;

impl Search<'_, '_> {
    /// `fleet` with as many more carriers as bring in more than they cost.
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

    /// A narrow win loses its carriers. This is the multiple of `warships` that pays for keeping them alive.
    pub fn as_escort(&self, warships: Fleet) -> Fleet {
        let catalog = self.battle.catalog;
        let carrier = self.pool.carriers(catalog).into_iter().next();
        let Some(carrier) = carrier.filter(|_| self.battle.holds_needed() > 0.0) else {
            return warships;
        };
        let mut best = (f64::MIN, warships.clone());
        for factor in ESCORTS {
            let escort = self.scaled(&warships, factor);
            let (raid, is_short) = self.raid(&self.with_carriers(&escort, carrier, ESCORTED_CARGO));
            let gain =
                raid.profit.mean - RETURN[usize::from(self.pool.is_hangar)] * escort.cost(catalog);
            if gain > best.0 {
                best = (gain, escort);
            }
            if !is_short {
                break;
            }
        }
        best.1
    }

    /// `fleet` and `times` as many of `carrier` as would hold the loot.
    fn with_carriers(&self, fleet: &Fleet, carrier: UnitId, times: f64) -> Fleet {
        let least = (self.battle.holds_needed() / self.battle.catalog[carrier].cargo).ceil();
        let count = ((least * times).ceil() as u64).clamp(1, Fleet::MAX);
        let count = count.next_multiple_of(10_u64.pow(count.ilog10().saturating_sub(2)));
        fleet.and(&Fleet::from_iter([(carrier, count)])).within(&self.pool.units)
    }

    /// With whether loot is left behind.
    fn raid(&self, fleet: &Fleet) -> (Estimate, bool) {
        let raid = self.reinforced(fleet).estimate_of(RUNS);
        let is_short = raid.left_behind > 0.001 * self.battle.holds_needed()
            || raid.chances.wins.attacker == 0.0;
        (raid, is_short)
    }
}
