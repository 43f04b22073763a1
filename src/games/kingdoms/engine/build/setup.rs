//! The settings that a build is run with.

use crate::games::kingdoms::engine::figures::{Rating, StartingMana};
use crate::games::kingdoms::engine::options::{
    AT, BALANCE, Balance, DISTANCE, Deadline, Delay, Distance, HELPING, Helping, MANA, PACE, Pace,
    ROLLOUT, SITE, SITES, SPREAD, Spread, WALK,
};
use crate::games::kingdoms::engine::units::{Roster, SideId};
use crate::param::Values;

/// What all players of a game share.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Skirmish {
    pub balance: Balance,
    pub pace: Pace,
    pub spread: Spread,
    /// A fixed pause that replaces the pace's walking times.
    pub walk: Option<Delay>,
    /// A fixed pause between mobile units. It replaces the pace's waits for a factory's doors, for
    /// its pad, and for a helper to join.
    pub rollout: Option<Delay>,
    /// How many sacred sites each player has, if the `sites` option limits them.
    pub sites: Option<usize>,
    pub helping: Helping,
    /// The time to report on, at which the run is cut off.
    pub at: Option<Deadline>,
    pub distance: Option<Distance>,
}

/// What one player chooses, and the skirmish that he is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub skirmish: Skirmish,
    pub side: SideId,
    pub mana: StartingMana,
    /// The rating for lodestones that name none.
    pub site: Rating,
}

impl Skirmish {
    pub fn new(values: &Values) -> Self {
        Self {
            balance: values.get(&BALANCE).unwrap_or_default(),
            walk: values.get(&WALK),
            rollout: values.get(&ROLLOUT),
            pace: values.get(&PACE).unwrap_or_default(),
            spread: values.get(&SPREAD).unwrap_or_default(),
            sites: values
                .get(&SITES)
                .and_then(|reach| Some(reach.sites(Rating::SINGLE)?.ratings().len())),
            helping: values.get(&HELPING).unwrap_or_default(),
            at: values.get(&AT),
            distance: values.get(&DISTANCE),
        }
    }

    /// Returns the distance to the enemy for a build outside a match. Such a build has an enemy
    /// only if a distance above 0 is set.
    pub fn enemy_distance(self) -> Option<Distance> {
        self.distance.filter(|&it| it != Distance::NONE)
    }

    pub fn match_distance(self) -> Distance {
        self.distance.unwrap_or(Distance::USUAL)
    }
}

impl Setup {
    /// Makes a setup from `values`, with the game's own default for each option that they lack.
    pub fn new(roster: &Roster, side: SideId, values: &Values) -> Self {
        let full_pool = StartingMana::filling(roster[roster[side].monarch].storage);
        Self {
            skirmish: Skirmish::new(values),
            side,
            mana: values.get(&MANA).unwrap_or(full_pool),
            site: values.get(&SITE).unwrap_or_default(),
        }
    }

    pub fn with_at(self, at: Option<Deadline>) -> Self {
        Self { skirmish: Skirmish { at, ..self.skirmish }, ..self }
    }
}
