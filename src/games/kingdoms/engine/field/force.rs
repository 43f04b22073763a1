//! An army, summed up against one enemy.

use crate::games::kingdoms::engine::figures::{Mana, Tick, tally};
use crate::games::kingdoms::engine::units::{Body, Roster, UnitId};

/// Each type once, with its count.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Army(Vec<(UnitId, usize)>);

impl FromIterator<(UnitId, usize)> for Army {
    fn from_iter<I: IntoIterator<Item = (UnitId, usize)>>(units: I) -> Self {
        Self(tally(units.into_iter().filter(|&(_, count)| count > 0)))
    }
}

impl Army {
    pub fn units(&self) -> &[(UnitId, usize)] {
        &self.0
    }

    pub fn types(&self) -> impl Iterator<Item = UnitId> + Clone {
        self.0.iter().map(|&(unit, _)| unit)
    }

    pub fn size(&self) -> usize {
        self.0.iter().map(|&(_, count)| count).sum()
    }

    pub fn only_type(&self) -> Option<UnitId> {
        self.types().next().filter(|_| self.0.len() == 1)
    }

    /// `None` with a monarch that has no price.
    pub fn cost(&self, roster: &Roster) -> Option<Mana> {
        let cost = |&(unit, count): &(UnitId, usize)| Some(roster[unit].price()?.0 * count as f64);
        self.0.iter().map(cost).sum::<Option<f64>>().map(Mana)
    }

    pub(super) fn with(&self, unit: UnitId, count: usize) -> Self {
        self.0.iter().map(|&(own, old)| (own, if own == unit { count } else { old })).collect()
    }

    /// The work of weighing each of its weapons against each of the enemy's types.
    pub(super) fn steps_against(&self, roster: &Roster, enemy: &Self) -> u64 {
        let weapons = self.types().flat_map(|unit| roster[unit].body.weapons_in_use());
        (weapons.map(|it| 40 + 3 * it.multipliers.len()).sum::<usize>() * enemy.0.len()) as u64
    }

    pub(super) fn bodies<'a>(&self, roster: &'a Roster) -> Vec<(&'a Body, f64)> {
        self.0.iter().map(|&(unit, count)| (&roster[unit].body, count as f64)).collect()
    }
}

/// Each enemy type weighs by its share of the hit points.
#[derive(Clone, Copy, Debug)]
pub struct Force<'a> {
    hit_points: f64,
    /// Damage a tick.
    power: f64,
    /// In pixels, weighted by damage. 0 if it cannot hit.
    reach: f64,
    slowest: Option<&'a Body>,
}

impl<'a> Force<'a> {
    pub fn new(own: &[(&'a Body, f64)], enemy: &[(&Body, f64)]) -> Self {
        let hit_points = |&(body, count): &(&Body, f64)| f64::from(body.hit_points) * count;
        let enemy_hit_points: f64 = enemy.iter().map(hit_points).sum();
        let mut shots = Vec::new();
        for &(shooter, count) in own {
            for weapon in shooter.weapons_in_use() {
                shots.extend(enemy.iter().map(|target| {
                    let rate =
                        f64::from(weapon.hit(target.0, 0)) / f64::from(weapon.reload_ticks());
                    let share = hit_points(target) / enemy_hit_points;
                    (count * share * rate, weapon.reach(shooter, target.0))
                }));
            }
        }
        shots.retain(|&(power, _)| power > 0.0);
        let power: f64 = shots.iter().map(|&(power, _)| power).sum();
        // Measured from one of them, so that equal reaches stay exact.
        let base = shots.first().map_or(0.0, |&(_, reach)| reach);
        let beyond: f64 = shots.iter().map(|&(own, reach)| own / power * (reach - base)).sum();
        let slowest = own.iter().map(|it| it.0).min_by(|a, b| a.speed.total_cmp(&b.speed));
        Self { hit_points: own.iter().map(hit_points).sum(), power, reach: base + beyond, slowest }
    }

    /// How long it walks under fire from the longer reach, or from `apart` pixels if that is less.
    /// `None` if it never gets to hit.
    pub fn closing(&self, enemy: &Self, apart: f64) -> Option<Tick> {
        self.slowest.filter(|_| self.power > 0.0)?.walk(enemy.reach.min(apart) - self.reach)
    }

    /// Damage a tick times hit points, of what is left after closing.
    pub fn strength(&self, enemy: &Self, apart: f64) -> f64 {
        let Some(closing) = self.closing(enemy, apart) else { return 0.0 };
        let left = (1.0 - enemy.power * f64::from(closing.0) / self.hit_points).max(0.0);
        self.power * self.hit_points * left * left
    }
}
