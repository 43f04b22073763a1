//! What can be wrong with a mill.

use crate::games::mill::engine::Status;
use crate::phrase::choices;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    NeverFitted,
    WornOut,
    Ground,
    Block,
    Plant,
    TooClose,
    FaceToFace,
    IdleNeighbour,
    StillWater,
    BucketInCell,
    WrongCells,
    DryCells,
    LowGrade,
    WrongFace,
    BackToBack,
    NarrowCable,
    MachinesFirst,
    NearlyWornOut,
    Splash,
    NoUpgrade,
    BatteryFace,
    WashedAway,
    Damaged,
    Unloaded,
}

choices!(Cause {
    NeverFitted => "never_fitted",
    WornOut => "worn_out",
    Ground => "ground",
    Block => "block",
    Plant => "plant",
    TooClose => "too_close",
    FaceToFace => "face_to_face",
    IdleNeighbour => "idle_neighbour",
    StillWater => "still_water",
    BucketInCell => "bucket_in_cell",
    WrongCells => "wrong_cells",
    DryCells => "dry_cells",
    LowGrade => "low_grade",
    WrongFace => "wrong_face",
    BackToBack => "back_to_back",
    NarrowCable => "narrow_cable",
    MachinesFirst => "machines_first",
    NearlyWornOut => "nearly_worn_out",
    Splash => "splash",
    NoUpgrade => "no_upgrade",
    BatteryFace => "battery_face",
    WashedAway => "washed_away",
    Damaged => "damaged",
    Unloaded => "unloaded",
});

impl Cause {
    /// Returns the status that the mill's screen shows if this cause stops the mill.
    pub fn label(self) -> Option<Status> {
        match self {
            Self::NeverFitted | Self::WornOut => Some(Status::NoWheel),
            Self::Ground | Self::Block | Self::Plant => Some(Status::Blocked),
            Self::TooClose | Self::FaceToFace | Self::IdleNeighbour => Some(Status::Interference),
            Self::StillWater | Self::WrongCells => Some(Status::NoWater),
            _ => None,
        }
    }
}
