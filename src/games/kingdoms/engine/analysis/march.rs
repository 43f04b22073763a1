//! When a build's troops would reach the enemy.

use crate::games::kingdoms::engine::field::Army;
use crate::games::kingdoms::engine::figures::Tick;
use crate::games::kingdoms::engine::options::Distance;
use crate::games::kingdoms::engine::units::{Roster, UnitId};
use crate::games::kingdoms::engine::versus::Timeline;

/// The march of all the troops that a build has finished by `departure`. They keep to the slowest
/// one's pace.
#[derive(Clone, Debug)]
pub struct March {
    pub departure: Tick,
    pub army: Army,
    /// The soonest that a troop could arrive if it left alone once finished, and which troop that
    /// is.
    pub first: (Tick, UnitId),
    pub arrival: Tick,
}

impl March {
    /// Returns `None` if no troop that can walk is finished by `departure`.
    pub fn new(
        roster: &Roster,
        own: &Timeline,
        departure: Tick,
        distance: Distance,
    ) -> Option<Self> {
        let walks = own.troops_by(departure).iter().filter_map(|&(finish, unit)| {
            Some((finish, unit, roster[unit].body.walk(distance.pixels())?))
        });
        Some(Self {
            departure,
            army: walks.clone().map(|(_, unit, _)| (unit, 1)).collect(),
            first: walks.clone().map(|(finish, unit, walk)| (finish + walk, unit)).min()?,
            arrival: departure + walks.map(|(_, _, walk)| walk).max()?,
        })
    }
}
