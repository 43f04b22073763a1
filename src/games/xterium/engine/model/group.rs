//! What a round of fire does to the units of one type.

use super::dice::Dice;
use crate::games::xterium::engine::Figures;

/// From this share of damage on, a hull counts as destroyed. The margin absorbs rounding errors.
const WRECKED: f64 = 1.0 - 1e-9;

/// A number of shots that each do the same damage.
#[derive(Clone, Copy, Debug)]
pub struct Volley {
    pub shots: f64,
    pub damage: f64,
}

/// The living units of one type, described by their means and not one by one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Group {
    pub count: u64,
    /// The mean shield of a unit.
    pub shield: f64,
    /// The mean share of a hull that is gone, always below 1.
    pub damage: f64,
}

/// What one round's volleys do to a group, before the dice decide which units explode.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Impact {
    /// The damage that all the shields together absorb.
    pub absorbed: f64,
    /// The number of units whose hulls are hit.
    pub struck: f64,
    /// The share of a hull that each of them loses.
    pub depth: f64,
    /// The chance that each of them explodes.
    pub chance: f64,
}

impl Group {
    pub fn new(count: u64, figures: &Figures) -> Self {
        Self { count, shield: figures.shield, damage: 0.0 }
    }

    /// Works out what `volleys` do to this group. `hull` is one unit's whole hull, and `focus` is
    /// the power by which the chance to explode grows with damage.
    pub fn impact(
        &self,
        volleys: impl Iterator<Item = Volley> + Clone,
        hull: f64,
        focus: f64,
    ) -> Impact {
        let (count, intact) = (self.count as f64, 1.0 - self.damage);

        // One shot can drain at most one unit's shield.
        let drain = |volley: Volley| volley.damage.min(self.shield);
        let load: f64 = volleys.clone().map(|volley| volley.shots * drain(volley)).sum();
        let absorbed = load.min(count * self.shield);
        let held = if load > 0.0 { absorbed / load } else { 0.0 };

        // One shot can destroy at most one unit.
        let (hulls, squares) = volleys.fold((0.0, 0.0), |(hulls, squares), volley| {
            let wound = intact.min((volley.damage - held * drain(volley)) / hull);
            (hulls + volley.shots * wound, squares + volley.shots * wound * wound)
        });
        if hulls <= 0.0 {
            return Impact { absorbed, ..Impact::default() };
        }

        // A few big shots hurt a few units deeply; a dense salvo hurts all of them alike.
        let depth = intact.min((hulls / count).max(squares / hulls));
        let chance = if self.damage + depth >= WRECKED {
            1.0
        } else {
            let before = libm::pow(self.damage, focus);
            (libm::pow(self.damage + depth, focus) - before) / (1.0 - before)
        };
        Impact { absorbed, struck: count.min(hulls / depth), depth, chance }
    }

    /// Removes the units that explode, and lets the shields of the rest recover.
    pub fn suffer(&mut self, impact: Impact, figures: &Figures, dice: &mut Dice) {
        let struck = dice.round(impact.struck).min(self.count);
        let dead = dice.binomial(struck, impact.chance);
        let shields = self.count as f64 * self.shield - impact.absorbed;
        self.count -= dead;
        if self.count > 0 {
            let left = self.count as f64;
            self.damage += impact.depth * (struck - dead) as f64 / left;
            let drained = self.shield.min(shields / left);
            self.shield = figures.shield.min(drained + figures.regen * figures.shield);
        }
    }
}
