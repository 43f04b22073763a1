//! The openings that a search has met, and their results against each other. Each margin is worked
//! out only once.

use std::collections::BTreeMap;

use super::encounter::Encounter;
use crate::budget::Budget;
use crate::games::kingdoms::engine::build::{Build, Player};
use crate::games::kingdoms::engine::field::{Army, Fight, Sampling};
use crate::games::kingdoms::engine::figures::Tick;
use crate::games::kingdoms::engine::options::{Distance, Scouts};
use crate::games::kingdoms::engine::search::goal::Template;
use crate::games::kingdoms::engine::units::Domain;
use crate::games::kingdoms::engine::versus::{Care, Contender, FightLimits, Match, Timeline};

/// The limits for a field fight that decides whether an opening is worth a match.
const SCREENING: FightLimits = FightLimits { most_units: 20, sampling: Sampling::Sample(1) };
/// The most steps that the search for a line of play may take in one rough match.
const MATCH_STEPS: u64 = 100_000_000;

/// The index of an opening in the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Id(usize);

/// An opening of either player.
pub struct Candidate<'a> {
    pub player: Player<'a>,
    pub build: Build,
    /// The template that the build was made from. A build that somebody wrote has none, so the
    /// search does not vary it.
    pub template: Option<Template>,
    pub timeline: Timeline,
    /// How far the timeline goes. An opening can play a match only once that is the table's end.
    known_until: Tick,
}

/// Openings that one player chooses from at random, each with its share. The likeliest is first.
pub type Mix = Vec<(Id, f64)>;

/// How carefully a match is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Accuracy {
    /// The match is several times quicker, but now and then wrong about whether an attack works.
    Rough,
    /// The match is played as `/compare` plays it.
    Full,
}

pub struct Table<'a> {
    /// The time at which the matches end.
    pub at: Tick,
    candidates: Vec<Candidate<'a>>,
    /// The margins of the screening fights. Here and in `matches`, a key has the lower id first,
    /// and the margin is that opening's.
    fights: BTreeMap<(Id, Id, Tick), f64>,
    matches: BTreeMap<(Id, Id, Accuracy), f64>,
}

impl<'a> std::ops::Index<Id> for Table<'a> {
    type Output = Candidate<'a>;

    fn index(&self, id: Id) -> &Candidate<'a> {
        &self.candidates[id.0]
    }
}

impl Candidate<'_> {
    /// Whether none of its troops flies.
    pub fn is_on_ground(&self) -> bool {
        self.timeline
            .troops
            .iter()
            .all(|&(_, troop)| self.player.unit(troop).body.domain != Domain::Air)
    }

    pub fn contender(&self) -> Contender<'_> {
        Contender { player: self.player, build: &self.build }
    }
}

/// A method that has work to do returns `None` once its budget is spent.
impl<'a> Table<'a> {
    pub fn new(player: Player) -> Self {
        let at = player.setup.skirmish.at.unwrap_or_default().tick();
        Self { at, candidates: Vec::new(), fights: BTreeMap::new(), matches: BTreeMap::new() }
    }

    /// Adds an opening, or returns its id if the table already has it.
    pub fn add(&mut self, player: Player<'a>, build: Build, budget: &Budget) -> Option<Id> {
        self.add_until(player, build, None, self.at, budget)
    }

    /// Adds an opening with its timeline up to `until` at least. Most openings are dropped after an
    /// early look, and simulating each to the end of a long match would take most of the steps.
    pub fn add_until(
        &mut self,
        player: Player<'a>,
        build: Build,
        template: Option<Template>,
        until: Tick,
        budget: &Budget,
    ) -> Option<Id> {
        let is_same =
            |other: &Candidate| other.player.setup == player.setup && other.build == build;
        let at = self.candidates.iter().position(is_same).unwrap_or_else(|| {
            let (timeline, known_until) = (Timeline::default(), Tick::ZERO);
            self.candidates.push(Candidate {
                player,
                build: build.clone(),
                template: None,
                timeline,
                known_until,
            });
            self.candidates.len() - 1
        });
        let candidate = &mut self.candidates[at];
        candidate.template = candidate.template.take().or(template);
        if candidate.known_until < until {
            let timeline = Timeline::of(player.within(budget), &build, until);
            (candidate.timeline, candidate.known_until) =
                (timeline.filter(|_| !budget.is_spent())?, until);
        }
        Some(Id(at))
    }

    /// Returns the mean margin of `own` against `mix`, in small field fights between the troops
    /// that they have at `time`.
    pub fn screened(&mut self, own: Id, mix: &Mix, time: Tick, budget: &Budget) -> Option<f64> {
        let mut margin = |other: Id| {
            let key @ (first, second, _) = (own.min(other), own.max(other), time);
            if !self.fights.contains_key(&key) {
                let fight = self.fight([first, second], time, SCREENING, budget)?;
                self.fights.insert(key, fight.runs.margin());
            }
            Some(self.fights[&key] * if own < other { 1.0 } else { -1.0 })
        };
        mix.iter().map(|&(other, share)| Some(share * margin(other)?)).sum()
    }

    /// Returns the margin of `own` in a match against `other`.
    pub fn played(
        &mut self,
        own: Id,
        other: Id,
        accuracy: Accuracy,
        budget: &Budget,
    ) -> Option<f64> {
        let key @ (first, second, _) = (own.min(other), own.max(other), accuracy);
        if own == other {
            return Some(0.0);
        } else if !self.matches.contains_key(&key) {
            let margin = match accuracy {
                Accuracy::Rough => self.rough_margin([first, second], budget)?,
                Accuracy::Full => self.encounter(first, second, budget)?.margin(),
            };
            self.matches.insert(key, margin);
        }
        Some(self.matches[&key] * if own < other { 1.0 } else { -1.0 })
    }

    /// Plays a full match. Unlike the margins, its result is not remembered.
    pub fn encounter(&self, own: Id, other: Id, budget: &Budget) -> Option<Encounter> {
        let both = [&self[own], &self[other]];
        Encounter::new(
            both.map(Candidate::contender),
            &both.map(|it| it.timeline.clone()),
            self.at,
            budget,
        )
    }

    fn rough_margin(&self, pair: [Id; 2], budget: &Budget) -> Option<f64> {
        let field = self.fight(pair, self.at, Care::ROUGH_FIGHT, budget)?;
        let both = pair.map(|id| self[id].contender().within(budget));
        let distance = both[0].player.setup.skirmish.match_distance();
        let margin = match distance != Distance::NONE && both.iter().all(Contender::is_known) {
            true => Match::new(both, &field, self.at, distance, Care::Rough, MATCH_STEPS).margin(),
            false => field.runs.margin(),
        };
        (!budget.is_spent()).then_some(margin)
    }

    fn fight(
        &self,
        pair: [Id; 2],
        time: Tick,
        FightLimits { most_units, sampling }: FightLimits,
        budget: &Budget,
    ) -> Option<Fight> {
        (!budget.is_spent()).then_some(())?;
        let armies = Army::scaled(pair.map(|id| self[id].timeline.army(time)), most_units);
        let fight = Fight::new(self[pair[0]].player.roster, armies, Scouts::None, sampling, budget);
        (!budget.is_spent()).then_some(fight)
    }
}
