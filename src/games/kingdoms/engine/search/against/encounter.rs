//! The full match that every answer is finally judged by.

use crate::budget::Budget;
use crate::games::kingdoms::engine::build::{Build, Setup};
use crate::games::kingdoms::engine::figures::Tick;
use crate::games::kingdoms::engine::versus::{
    Contender, Contest, Ending, Format, Match, Pairing, PlayedPair, Timeline,
};

/// A build of the other player.
#[derive(Clone, Debug)]
pub struct Opponent {
    pub setup: Setup,
    pub build: Build,
}

/// One of the player's openings against one of the other's, played as `/compare` plays two builds.
#[derive(Clone, Debug)]
pub struct Encounter {
    pub build: Build,
    pub opponent: Opponent,
    pub contest: Contest,
    /// The one match, or nothing if the distance is 0 or a mod leaves out figures that it needs.
    pub matches: Vec<PlayedPair>,
}

impl Encounter {
    /// Returns `None` if the budget runs out first.
    pub(super) fn new(
        contenders: [Contender; 2],
        timelines: &[Timeline; 2],
        at: Tick,
        budget: &Budget,
    ) -> Option<Self> {
        let [own, other] = contenders.map(|it| it.within(budget));
        let contest = Contest::new(own.player.roster, timelines, at, Format::Pairs, budget);
        let matches = contest.matches(&[own, other], PlayedPair::STEPS, |_| {});
        let opponent = Opponent { setup: other.player.setup, build: other.build.clone() };
        (!budget.is_spent()).then(|| Self { build: own.build.clone(), opponent, contest, matches })
    }

    /// Returns the field fight between the troops that both have if nobody attacks.
    pub fn field(&self) -> &Pairing {
        &self.contest.pairs[0]
    }

    pub fn played(&self) -> Option<&Match> {
        self.matches.first().map(|pair| &pair.played)
    }

    /// Returns 0 if the player wins, and 1 if the opponent does.
    pub fn winner(&self) -> Option<usize> {
        self.played().map_or(self.field().winner(), Match::winner)
    }

    pub fn margin(&self) -> f64 {
        self.played().map_or(self.field().fight.runs.margin(), Match::margin)
    }

    /// Whether the player's monarch survives, or `None` if no match was played.
    pub fn is_safe(&self) -> Option<bool> {
        Some(!matches!(self.played()?.ending, Ending::Monarch { winner: 1 }))
    }

    /// Whether the player wins with troops that the other cannot hit.
    pub fn is_unopposed_in_the_air(&self) -> bool {
        self.winner() == Some(0) && !self.field().fight.cannot_hit[1].is_empty()
    }
}
