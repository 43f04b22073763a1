//! Game time.

use std::fmt;
use std::ops::Add;

use serde::Serialize;

/// A moment or a length of game time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Tick(pub u32);

impl Tick {
    pub const ZERO: Self = Self(0);
    pub const SECOND: Self = Self(30);
    pub const MINUTE: Self = Self(60 * Self::SECOND.0);
    /// The longest plan: twelve game hours.
    pub const LIMIT: Self = Self(12 * 60 * 60 * Self::SECOND.0);
    pub const NEVER: Self = Self(u32::MAX);

    /// Returns the nearest tick, or `None` if that is negative or past [`Self::LIMIT`].
    pub fn from_seconds(seconds: f64) -> Option<Self> {
        let ticks = (seconds * f64::from(Self::SECOND.0)).round();
        (0.0..=f64::from(Self::LIMIT.0)).contains(&ticks).then_some(Self(ticks as u32))
    }

    pub fn seconds(self) -> f64 {
        f64::from(self.0) / f64::from(Self::SECOND.0)
    }

    /// Returns the seconds to two decimals, which is enough to read back as the same tick.
    pub fn short_seconds(self) -> f64 {
        (self.seconds() * 100.0).round() / 100.0
    }

    pub fn next(self) -> Self {
        self + Self(1)
    }

    /// Returns the time from `earlier` to this tick, or zero if `earlier` is in fact later.
    pub fn since(self, earlier: Self) -> Self {
        Self(self.0.saturating_sub(earlier.0))
    }

    /// Formats the time as the game's clock would: `m:ss`, or `h:mm:ss` from one hour on.
    pub fn clock(self) -> String {
        let seconds = self.0 / Self::SECOND.0;
        match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
            (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
            (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
        }
    }
}

impl Add for Tick {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

/// Prints `m:ss.cc` with hundredths of a second, or `h:mm:ss` from one hour on.
impl fmt::Display for Tick {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let second = Self::SECOND.0;
        if self.0 >= 3600 * second {
            return f.pad(&self.clock());
        }
        let hundredths = (self.0 % second * 100 + second / 2) / second;
        f.pad(&format!("{}.{hundredths:02}", self.clock()))
    }
}
