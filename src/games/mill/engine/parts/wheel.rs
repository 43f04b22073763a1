//! Wheels, the water that they are given, and what stops them.

use crate::phrase::{Choice, choices};

/// Minecraft's ticks, twenty to a second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ticks(pub u64);

impl Ticks {
    pub const SECOND: Self = Self(20);
    pub const HOUR: Self = Self(72_000);
    pub const DAY: Self = Self(24_000);

    pub fn days(self) -> f64 {
        self.0 as f64 / Self::DAY.0 as f64
    }
}

/// How many of the four working cells have flowing water.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct WetCells(pub(crate) u32);

impl WetCells {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(4);

    pub fn new(cells: u64) -> Option<Self> {
        u32::try_from(cells).ok().map(Self).filter(|&cells| cells <= Self::ALL)
    }

    pub fn get(self) -> u32 {
        self.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Plain,
    Reinforced,
    Advanced,
}

choices!(Grade { Plain => "plain", Reinforced => "reinforced", Advanced => "advanced" });

/// What a mill's slot holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wheel {
    Fitted(Grade),
    None,
}

impl Default for Wheel {
    fn default() -> Self {
        Self::Fitted(Grade::Plain)
    }
}

impl Choice for Wheel {
    const ALL: &[Self] = &[
        Self::Fitted(Grade::Plain),
        Self::Fitted(Grade::Reinforced),
        Self::Fitted(Grade::Advanced),
        Self::None,
    ];
    const IDS: &[&str] = &["plain", "reinforced", "advanced", "none"];

    fn id(self) -> &'static str {
        self.grade().map_or("none", Grade::id)
    }
}

impl Wheel {
    pub fn grade(self) -> Option<Grade> {
        match self {
            Self::Fitted(grade) => Some(grade),
            Self::None => None,
        }
    }
}

/// The status that the mill's screen shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    NoWheel,
    Blocked,
    Interference,
    NoWater,
    Running,
}

choices!(Status {
    NoWheel => "no_wheel",
    Blocked => "blocked",
    Interference => "interference",
    NoWater => "no_water",
    Running => "ok",
});

/// Everything that decides whether a mill runs.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Conditions {
    pub wheel: Wheel,
    pub is_blocked: bool,
    pub is_interfered_with: bool,
    pub cells: WetCells,
}

impl Conditions {
    /// Returns every reason to stand still, in the order in which the mod checks them. The mill's
    /// screen shows only the first.
    pub fn problems(self) -> Vec<Status> {
        let problems = [
            (self.wheel == Wheel::None, Status::NoWheel),
            (self.is_blocked, Status::Blocked),
            (self.is_interfered_with, Status::Interference),
            (self.cells == WetCells::NONE, Status::NoWater),
        ];
        problems.into_iter().filter_map(|(applies, status)| applies.then_some(status)).collect()
    }

    pub fn status(self) -> Status {
        self.problems().first().copied().unwrap_or(Status::Running)
    }

    /// Returns the wheel's grade if the mill is running.
    pub fn running(self) -> Option<Grade> {
        self.wheel.grade().filter(|_| self.status() == Status::Running)
    }
}
