//! "How many do I need?": the smallest multiple of the attacking fleet that all but surely wins.

use super::combat::Combat;
use super::{Battle, Fleet, Outcome, Side, Sides, UnitId};

/// The sizes tried are the numbers of three significant digits, up to [`Fleet::MOST`].
const SIZES: u32 = 1_000 + 9 * 900;

#[derive(Clone, Debug, PartialEq)]
pub enum Sizing {
    Enough { multiple: f64, fleet: Fleet },
    Never(Obstacle),
}

/// Why the largest fleet allowed does not win.
#[derive(Clone, Debug, PartialEq)]
pub enum Obstacle {
    Unarmed,
    /// Every shot bounces off these.
    Immune(Vec<UnitId>),
    Outmatched,
}

impl Sizing {
    /// The percentage of runs to win.
    pub const SURE: u32 = 95;
}

fn size(nth: u32) -> u64 {
    match nth.checked_sub(100) {
        Some(past) => u64::from(100 + past % 900) * 10_u64.pow(past / 900),
        None => nth.into(),
    }
}

impl Battle<'_> {
    pub fn with_attacker(&self, attacker: Fleet) -> Self {
        let defender = self.fleets.defender.clone();
        Self { fleets: Sides { attacker, defender }, ..self.clone() }
    }

    pub fn sizing(&self) -> Sizing {
        match self.smallest(Battle::is_sure) {
            Some(fleet) => {
                let multiple = fleet.size() as f64 / self.fleets.attacker.size() as f64;
                Sizing::Enough { multiple, fleet }
            }
            None => Sizing::Never(self.obstacle()),
        }
    }

    /// Halves the range of sizes, which assumes that more ships never win less often.
    pub(super) fn smallest(&self, mut wins: impl FnMut(&Self) -> bool) -> Option<Fleet> {
        let fleet = |nth| self.fleets.attacker.resized(size(nth));
        let mut wins = |nth| wins(&self.with_attacker(fleet(nth)));
        let (mut too_few, mut enough) = (0, SIZES);
        if !wins(enough) {
            return None;
        }
        while enough - too_few > 1 {
            let middle = too_few.midpoint(enough);
            *(if wins(middle) { &mut enough } else { &mut too_few }) = middle;
        }
        Some(fleet(enough))
    }

    /// Throws the same dice as [`Self::estimate`], so the two agree.
    fn is_sure(&self) -> bool {
        let mut combat = Combat::new(self);
        let allowed = self.runs.get() * (100 - Sizing::SURE) / 100;
        let runs = (0..self.runs.get()).map(|_| combat.run(|_| {}));
        let mut failures = runs.filter(|&outcome| outcome != Outcome::Won(Side::Attacker));
        failures.nth(allowed as usize).is_none()
    }

    fn obstacle(&self) -> Obstacle {
        let Sides { attacker, defender } = Combat::new(self).sides;
        if attacker.iter().flat_map(|squadron| &squadron.aims).all(|aim| aim.damage == 0.0) {
            return Obstacle::Unarmed;
        }
        let is_hit = |place: usize| {
            attacker.iter().map(|squadron| squadron.aims[place]).any(|aim| {
                let extra = if aim.rapid_fire > 1 { self.rules.rapid_fire_damage } else { 0.0 };
                aim.damage * extra.max(1.0) >= aim.needed
            })
        };
        let immune = defender.iter().enumerate().filter(|&(place, _)| !is_hit(place));
        let immune: Vec<_> = immune.map(|(_, squadron)| squadron.unit).collect();
        if immune.is_empty() { Obstacle::Outmatched } else { Obstacle::Immune(immune) }
    }
}
