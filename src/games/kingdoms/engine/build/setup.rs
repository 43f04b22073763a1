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
    /// In the place of the pace's walking.
    pub walk: Option<Delay>,
    /// In the place of its doors, its pad and its wait to join.
    pub rollout: Option<Delay>,
    /// How many sacred sites a player has, if that was said.
    pub sites: Option<usize>,
    pub helping: Helping,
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
                .and_then(|it| Some(it.sites(Rating::SINGLE)?.ratings().len())),
            helping: values.get(&HELPING).unwrap_or_default(),
            at: values.get(&AT),
            distance: values.get(&DISTANCE),
        }
    }

    /// For a build on its own, which has an enemy only if a distance is set.
    pub fn enemy_distance(self) -> Option<Distance> {
        self.distance.filter(|&it| it != Distance::NONE)
    }

    pub fn match_distance(self) -> Distance {
        self.distance.unwrap_or(Distance::USUAL)
    }
}

impl Setup {
    /// Leaves the rest to the game.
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
