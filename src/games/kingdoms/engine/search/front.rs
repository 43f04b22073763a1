//! The openings found so far that no other beats on both troops and income.

use crate::games::kingdoms::engine::build::Build;
use crate::games::kingdoms::engine::figures::Mana;

/// The two figures by which openings are compared.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Worth {
    pub troops: usize,
    pub income: Mana,
}

impl Worth {
    /// Whether this is at least as good as `other` in both troops and income.
    pub fn covers(self, other: Self) -> bool {
        self.troops >= other.troops && self.income >= other.income
    }
}

/// A Pareto front. The openings are sorted from the most troops to the fewest, and therefore from
/// the least income to the most.
#[derive(Default)]
pub struct Front(Vec<(Worth, Build)>);

impl Front {
    /// Whether an opening with this worth and this many steps would be kept. Of two that are worth
    /// the same, the shorter one is kept.
    pub fn wants(&self, worth: Worth, steps: usize) -> bool {
        let beats = |(known, build): &(Worth, Build)| {
            known.covers(worth) && (*known != worth || build.steps.len() <= steps)
        };
        !self.0.iter().any(beats)
    }

    /// Adds the opening if it is wanted, and drops those that it makes redundant.
    pub fn offer(&mut self, worth: Worth, build: Build) {
        if self.wants(worth, build.steps.len()) {
            self.0.retain(|&(known, _)| !worth.covers(known));
            let at = self.0.partition_point(|(known, _)| known.troops > worth.troops);
            self.0.insert(at, (worth, build));
        }
    }

    /// The opening with the most troops among those that have at least `income`.
    pub fn best(&self, income: Mana) -> Option<&(Worth, Build)> {
        self.0.iter().find(|(worth, _)| worth.income >= income)
    }

    pub fn into_builds(self) -> impl Iterator<Item = Build> {
        self.0.into_iter().map(|(_, build)| build)
    }
}
