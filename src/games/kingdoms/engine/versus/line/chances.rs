//! The times at which an attack is worth trying, up to the first at which a monarch can be killed.
//!
//! Nothing after that time matters. Early fights are also the cheapest, so going forwards finds a
//! deadly attack even in a match that is too long to search in full.

use super::care::Care;
use crate::games::kingdoms::engine::figures::Tick;
use crate::games::kingdoms::engine::versus::game::{Aim, Game, Move};

/// The times at which an attack may leave, in seconds. They are the same for all builds, so that a
/// small change to a build does not also change the times that are tried.
const DEPARTURES: [u32; 16] =
    [50, 90, 120, 160, 200, 250, 300, 360, 450, 540, 660, 840, 1_080, 1_440, 1_920, 2_700];
/// No further time is tried once this share of the steps is spent. The rest is kept for judging the
/// attacks that kill no monarch.
const MOST_SPENT: f64 = 0.6;

/// The game at a time when somebody could attack.
pub struct Chance<'a> {
    pub game: Game<'a>,
    /// The moves that have been played from here, each with the game that it led to.
    played: Vec<(Move, Game<'a>)>,
}

impl<'a> Chance<'a> {
    /// Returns the move in which only `side` attacks.
    pub fn attack(&self, side: usize, aim: Aim, seed: u64) -> Move {
        let aims = [0, 1].map(|each| (each == side).then_some(aim));
        Move { departure: self.game.now(), aims, seed }
    }

    /// Returns the game after a move. Each move is played only once.
    pub fn after(&mut self, next: Move) -> &Game<'a> {
        let at = self.played.iter().position(|&(known, _)| known == next).unwrap_or_else(|| {
            self.played.push((next, self.game.after(next)));
            self.played.len() - 1
        });
        &self.played[at].1
    }

    pub fn is_worth_trying(&self, side: usize, aim: Aim, care: Care) -> bool {
        self.game.can_attack(side) && (care == Care::Thorough || !self.game.is_hopeless(side, aim))
    }

    /// Returns the assault by `side` if it kills the monarch with the first seed and with most of
    /// them.
    fn deadly_assault(&mut self, side: usize, care: Care) -> Option<Move> {
        self.is_worth_trying(side, Aim::Assault, care).then_some(())?;
        let first = self.attack(side, Aim::Assault, 0);
        let mut kills = |&seed: &u64| self.after(Move { seed, ..first }).beaten().is_some();
        (kills(&0) && (0..care.seeds()).filter(kills).nth(care.seeds() as usize / 2).is_some())
            .then_some(first)
    }
}

pub struct Chances<'a> {
    /// The times at which no monarch can be killed yet, the earliest first.
    pub earlier: Vec<Chance<'a>>,
    /// The first deadly assault, with the game after it. If both players have one at that time,
    /// both leave, and their armies meet on the way.
    pub deadly: Option<(Move, Game<'a>)>,
    /// Whether later times were left out as too much work.
    pub is_cut: bool,
}

impl<'a> Chances<'a> {
    /// Finds the chances of the players in `sides`, starting with the game's current tick.
    pub fn new(mut game: Game<'a>, sides: &[usize], care: Care) -> Self {
        let (now, end, budget) = (game.now(), game.rules.end, game.rules.budget);
        let reserve = ((1.0 - MOST_SPENT) * budget.left() as f64) as u64;
        let mut found = Self { earlier: Vec::new(), deadly: None, is_cut: false };
        let times = DEPARTURES.into_iter().map(|seconds| Tick(seconds * Tick::SECOND.0));
        for time in [now].into_iter().chain(times.filter(|&time| now < time && time < end)) {
            game.run_to(time);
            if game.is_too_large() || budget.left() <= reserve {
                return Self { is_cut: true, ..found };
            } else if !sides.iter().any(|&side| game.can_attack(side)) {
                continue;
            }
            let mut chance = Chance { game: game.clone(), played: Vec::new() };
            let deadly = sides.iter().filter_map(|&side| chance.deadly_assault(side, care));
            let both = |first: Move, _| Move { aims: [Some(Aim::Assault); 2], ..first };
            if let Some(next) = deadly.reduce(both) {
                return Self { deadly: Some((next, chance.after(next).clone())), ..found };
            }
            found.earlier.push(chance);
        }
        found
    }
}
