//! How a roster refers to its sides.

/// A side's index in a roster.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct SideId(pub(crate) usize);

#[cfg(test)]
impl SideId {
    pub const ALL: &[Self] = &[Self(0), Self(1), Self(2), Self(3), Self(4)];
    pub const ARAMON: Self = Self(0);
    pub const TAROS: Self = Self(1);
    pub const ZHON: Self = Self(3);
    pub const CREON: Self = Self(4);
}

/// A set of sides, with one bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SideSet(u64);

impl SideSet {
    pub const CAPACITY: usize = u64::BITS as usize;

    pub fn insert(&mut self, side: SideId) {
        self.0 |= 1 << side.0;
    }

    pub fn contains(self, side: SideId) -> bool {
        self.0 & 1 << side.0 != 0
    }

    pub fn iter(self) -> impl Iterator<Item = SideId> {
        (0..Self::CAPACITY).map(SideId).filter(move |&side| self.contains(side))
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}
