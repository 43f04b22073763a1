//! The units of one player.

use std::collections::BTreeMap;

use crate::games::xterium::engine::{Catalog, UnitId};

/// How many units of each type there are. Every count is above zero, and the types are kept in the
/// catalog's order, so the order in which they were typed changes nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Fleet(BTreeMap<UnitId, u64>);

impl Fleet {
    /// The most units of one type.
    pub const MAX: u64 = 1_000_000_000_000;

    /// Adds units, or returns `None` if the type would then have more than [`Self::MAX`].
    pub(crate) fn add(&mut self, unit: UnitId, count: u64) -> Option<()> {
        let sum = self.0.get(&unit).map_or(count, |earlier| earlier.saturating_add(count));
        if (1..=Self::MAX).contains(&sum) {
            self.0.insert(unit, sum);
        }
        (sum <= Self::MAX).then_some(())
    }

    /// Returns each type of unit with its count.
    pub fn groups(&self) -> impl ExactSizeIterator<Item = (UnitId, u64)> + Clone {
        self.0.iter().map(|(&unit, &count)| (unit, count))
    }

    pub fn types(&self) -> usize {
        self.0.len()
    }

    pub fn cost(&self, catalog: &Catalog) -> f64 {
        // The sum of no floats is -0, which `abs` turns into 0.
        self.groups()
            .map(|(unit, count)| catalog[unit].cost.total() * count as f64)
            .sum::<f64>()
            .abs()
    }

    /// The count of its largest group.
    pub(crate) fn size(&self) -> u64 {
        self.0.values().copied().max().unwrap_or(1)
    }

    /// Multiplies every count by `factor` and rounds it to three significant digits, which are easy
    /// to type. Every type keeps at least one unit.
    pub fn times(&self, factor: f64) -> Self {
        let scaled = |count: u64| {
            let count = ((count as f64 * factor).round() as u64).clamp(1, Self::MAX);
            let step = 10_u64.pow(count.ilog10().saturating_sub(2));
            (count + step / 2) / step * step
        };
        self.groups().map(|(unit, count)| (unit, scaled(count))).collect()
    }

    /// Returns this fleet with the count of `unit` set to `count`.
    pub(crate) fn with(&self, unit: UnitId, count: u64) -> Self {
        self.groups().filter(|&(own, _)| own != unit).chain([(unit, count)]).collect()
    }

    pub fn count(&self, unit: UnitId) -> u64 {
        self.0.get(&unit).copied().unwrap_or_default()
    }

    /// Returns both fleets together, with each count capped at [`Self::MAX`].
    pub(crate) fn and(&self, other: &Self) -> Self {
        let sum = Self::from_iter(self.groups().chain(other.groups()));
        sum.groups().map(|(unit, count)| (unit, count.min(Self::MAX))).collect()
    }

    /// Returns this fleet with no more of any type than `most` has.
    pub(crate) fn within(&self, most: &Self) -> Self {
        self.groups().map(|(unit, count)| (unit, count.min(most.count(unit)))).collect()
    }

    /// Returns the units that remain when those of `other` are taken away.
    pub fn beyond(&self, other: &Self) -> Self {
        self.groups().map(|(unit, count)| (unit, count.saturating_sub(other.count(unit)))).collect()
    }
}

/// A type that occurs several times gets the sum of its counts.
impl FromIterator<(UnitId, u64)> for Fleet {
    fn from_iter<I: IntoIterator<Item = (UnitId, u64)>>(groups: I) -> Self {
        let mut counts = BTreeMap::new();
        for (unit, count) in groups.into_iter().filter(|&(_, count)| count > 0) {
            *counts.entry(unit).or_default() += count;
        }
        Self(counts)
    }
}
