//! What a player sees, and its likely causes.

use crate::games::mill::engine::{Cause, Status};
use crate::phrase::choices;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Symptom {
    NoWheel,
    Blocked,
    Interference,
    NoWater,
    Hidden,
    NoCharge,
    Creaks,
    Still,
    LowOutput,
    Broke,
    Noise,
    Upgrades,
    Stopped,
    NoConnection,
    CableGone,
    Repair,
    Night,
}

choices!(Symptom {
    NoWheel => "no_wheel",
    Blocked => "blocked",
    Interference => "interference",
    NoWater => "no_water",
    Hidden => "hidden",
    NoCharge => "no_charge",
    Creaks => "creaks",
    Still => "still",
    LowOutput => "low_output",
    Broke => "broke",
    Noise => "noise",
    Upgrades => "upgrades",
    Stopped => "stopped",
    NoConnection => "no_connection",
    CableGone => "cable_gone",
    Repair => "repair",
    Night => "night",
});

impl Symptom {
    /// Returns the status on the mill's screen, for the four symptoms that are such a status.
    pub fn label(self) -> Option<Status> {
        match self {
            Self::NoWheel => Some(Status::NoWheel),
            Self::Blocked => Some(Status::Blocked),
            Self::Interference => Some(Status::Interference),
            Self::NoWater => Some(Status::NoWater),
            _ => None,
        }
    }

    /// Returns the possible causes, with the likeliest first. The order is an estimate.
    pub fn causes(self) -> &'static [Cause] {
        use Cause::*;
        match self {
            Self::NoWheel => &[NeverFitted, WornOut],
            Self::Blocked => &[Ground, Block, Plant],
            Self::Interference => &[TooClose, FaceToFace, IdleNeighbour],
            Self::NoWater | Self::Still => &[StillWater, WrongCells],
            Self::Hidden => &[Ground, Block, TooClose, WornOut],
            Self::NoCharge => {
                &[WrongFace, BatteryFace, MachinesFirst, WashedAway, BackToBack, NarrowCable]
            }
            Self::NoConnection => &[WrongFace, BatteryFace, BackToBack],
            Self::CableGone => &[WashedAway],
            Self::Repair => &[Damaged],
            Self::Night => &[Unloaded, WornOut],
            Self::Creaks => &[NearlyWornOut],
            Self::LowOutput => &[DryCells, BucketInCell, NarrowCable, LowGrade],
            Self::Broke => &[WornOut],
            Self::Noise => &[Splash, NearlyWornOut],
            Self::Upgrades => &[NoUpgrade, DryCells, LowGrade],
            Self::Stopped => &[StillWater, Ground, NeverFitted, TooClose, WrongFace],
        }
    }

    /// Whether this symptom accounts for `other`, so that a text with both is about this one. A
    /// blocked wheel is also hidden, for example.
    pub(crate) fn explains(self, other: Self) -> bool {
        use Symptom::*;
        match (self, other) {
            _ if self == other => false,
            (_, Stopped) | (Creaks, Noise) | (Upgrades, LowOutput) | (Broke, NoWheel) => true,
            (NoWheel | Blocked | Interference | Broke, Hidden) => true,
            (Hidden | Broke, Still | NoCharge) | (Still, NoCharge) => true,
            (NoConnection | CableGone | Night, NoCharge) | (CableGone, NoConnection) => true,
            (Repair, Broke | Creaks) | (Night, Still) => true,
            (_, Still | NoCharge) => self.label().is_some(),
            _ => false,
        }
    }
}
