//! When a build's troops would reach the enemy.

use crate::games::kingdoms::engine::field::Army;
use crate::games::kingdoms::engine::figures::Tick;
use crate::games::kingdoms::engine::options::Distance;
use crate::games::kingdoms::engine::units::{Roster, UnitId};
use crate::games::kingdoms::engine::versus::Timeline;

/// All of a build's troops that are finished when it leaves. They keep to the slowest one's pace.
#[derive(Clone, Debug)]
pub struct March {
    pub departure: Tick,
    pub army: Army,
    /// When its first troop would be there alone.
    pub first: (Tick, UnitId),
    pub arrival: Tick,
}

impl March {
    /// `None` if no troop can walk by then.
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
            army: walks.clone().map(|it| (it.1, 1)).collect(),
            first: walks.clone().map(|(finish, unit, walk)| (finish + walk, unit)).min()?,
            arrival: departure + walks.map(|it| it.2).max()?,
        })
    }
}
