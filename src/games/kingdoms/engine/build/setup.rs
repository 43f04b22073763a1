//! The settings that a build is run with.

use crate::games::kingdoms::engine::figures::{Rating, StartingMana};
use crate::games::kingdoms::engine::options::{
    AT, BALANCE, Balance, DISTANCE, Deadline, Delay, Distance, MANA, ROLLOUT, SITE, WALK,
};
use crate::games::kingdoms::engine::units::{Roster, SideId};
use crate::param::Values;

/// What all players of a game share.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Skirmish {
    pub balance: Balance,
    /// Before a walking builder starts a building or starts to help.
    pub walk: Delay,
    /// Between two mobile units of one builder.
    pub rollout: Delay,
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
            walk: values.get(&WALK).unwrap_or_default(),
            rollout: values.get(&ROLLOUT).unwrap_or_default(),
            at: values.get(&AT),
            distance: values.get(&DISTANCE).filter(|&it| it != Distance::default()),
        }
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
