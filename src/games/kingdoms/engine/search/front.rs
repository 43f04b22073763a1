//! The openings found so far that no other beats on both troops and income.

use crate::games::kingdoms::engine::build::Build;
use crate::games::kingdoms::engine::figures::Mana;

/// What an opening is worth.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Worth {
    pub troops: usize,
    pub income: Mana,
}

impl Worth {
    pub fn covers(self, other: Self) -> bool {
        self.troops >= other.troops && self.income >= other.income
    }
}

/// By troops, the most first, and so by income, the least first.
#[derive(Default)]
pub struct Front(Vec<(Worth, Build)>);

impl Front {
    /// Whether such an opening would be kept. Of two that are worth the same, the shorter is.
    pub fn wants(&self, worth: Worth, steps: usize) -> bool {
        let beats = |(known, build): &(Worth, Build)| {
            known.covers(worth) && (*known != worth || build.steps.len() <= steps)
        };
        !self.0.iter().any(beats)
    }

    pub fn offer(&mut self, worth: Worth, build: Build) {
        if self.wants(worth, build.steps.len()) {
            self.0.retain(|&(known, _)| !worth.covers(known));
            let at = self.0.partition_point(|(known, _)| known.troops > worth.troops);
            self.0.insert(at, (worth, build));
        }
    }

    /// The opening with the most troops among those that have `income`.
    pub fn best(&self, income: Mana) -> Option<&(Worth, Build)> {
        self.0.iter().find(|(worth, _)| worth.income >= income)
    }

    pub fn into_builds(self) -> impl Iterator<Item = Build> {
        self.0.into_iter().map(|(_, build)| build)
    }
}
