//! The units of one player.

use std::collections::BTreeMap;

use crate::games::xterium::engine::{Catalog, UnitId};

/// Counts above zero, in the catalog's order, so that the order of typing changes nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Fleet(BTreeMap<UnitId, u64>);

impl Fleet {
    /// The most units of one type.
    pub const MAX: u64 = 1_000_000_000_000;

    /// `None` if that would be too many of the type.
    pub(crate) fn add(&mut self, unit: UnitId, count: u64) -> Option<()> {
        let sum = self.0.get(&unit).map_or(count, |earlier| earlier.saturating_add(count));
        if (1..=Self::MAX).contains(&sum) {
            self.0.insert(unit, sum);
        }
        (sum <= Self::MAX).then_some(())
    }

    pub fn groups(&self) -> impl ExactSizeIterator<Item = (UnitId, u64)> + Clone {
        self.0.iter().map(|(&unit, &count)| (unit, count))
    }

    pub fn types(&self) -> usize {
        self.0.len()
    }

    pub fn cost(&self, catalog: &Catalog) -> f64 {
        // A sum of nothing is -0.
        self.groups()
            .map(|(unit, count)| catalog[unit].cost.total() * count as f64)
            .sum::<f64>()
            .abs()
    }

    /// The count of its largest group.
    pub(crate) fn size(&self) -> u64 {
        self.0.values().copied().max().unwrap_or(1)
    }

    /// Every count times `factor`, to the three digits that are easy to type. No type goes.
    pub fn times(&self, factor: f64) -> Self {
        let scaled = |count: u64| {
            let count = ((count as f64 * factor).round() as u64).clamp(1, Self::MAX);
            let step = 10_u64.pow(count.ilog10().saturating_sub(2));
            (count + step / 2) / step * step
        };
        self.groups().map(|(unit, count)| (unit, scaled(count))).collect()
    }

    /// The same units, with so many of one type.
    pub(crate) fn with(&self, unit: UnitId, count: u64) -> Self {
        self.groups().filter(|&(own, _)| own != unit).chain([(unit, count)]).collect()
    }

    pub fn count(&self, unit: UnitId) -> u64 {
        self.0.get(&unit).copied().unwrap_or_default()
    }

    pub(crate) fn and(&self, other: &Self) -> Self {
        let sum = Self::from_iter(self.groups().chain(other.groups()));
        sum.groups().map(|(unit, count)| (unit, count.min(Self::MAX))).collect()
    }

    /// With no more of any type than `most` has.
    pub(crate) fn within(&self, most: &Self) -> Self {
        self.groups().map(|(unit, count)| (unit, count.min(most.count(unit)))).collect()
    }

    /// What it has beyond `other`.
    pub fn beyond(&self, other: &Self) -> Self {
        self.groups().map(|(unit, count)| (unit, count.saturating_sub(other.count(unit)))).collect()
    }
}

/// Adds up the counts of a type.
impl FromIterator<(UnitId, u64)> for Fleet {
    fn from_iter<I: IntoIterator<Item = (UnitId, u64)>>(groups: I) -> Self {
        let mut counts = BTreeMap::new();
        for (unit, count) in groups.into_iter().filter(|&(_, count)| count > 0) {
            *counts.entry(unit).or_default() += count;
        }
        Self(counts)
    }
}
