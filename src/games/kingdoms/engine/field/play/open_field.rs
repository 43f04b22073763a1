//! Two armies that meet in the open, and who holds the field in the end.

use rand::seq::SliceRandom;

use super::commander::Commander;
use super::ranks::ranks;
use super::tactic::{Tactic, can_kite};
use crate::budget::Budget;
use crate::games::kingdoms::engine::field::army::Army;
use crate::games::kingdoms::engine::field::battle::{Battle, Ground, Profile, Profiles, Recruit};
use crate::games::kingdoms::engine::field::outcome::{Frame, Outcome, Point};
use crate::games::kingdoms::engine::figures::Tick;
use crate::games::kingdoms::engine::options::Scouts;
use crate::games::kingdoms::engine::units::{Roster, UnitId};

/// The least and the most pixels between the fronts at the start. A siege may start nearer.
const MIN_GAP: f32 = 608.0;
const MAX_GAP: f32 = 3_000.0;
/// The ground behind and beside the armies, in pixels.
const ROOM: Point = Point { x: 1_024.0, y: 400.0 };
/// The ticks between two checks of whether the fight is over.
const CHECK_TICKS: u32 = 7;
/// A side that can hit nothing counts as having left the field this long after the first blow.
const LEAVING_TICKS: u32 = 5 * Tick::SECOND.0;

/// Two armies in their starting ranks, ready to be run with any tactics and seed.
pub struct OpenField<'a> {
    roster: &'a Roster,
    profiles: Profiles<'a>,
    recruits: Vec<Recruit>,
    types: [Vec<UnitId>; 2],
    scouts: Scouts,
}

impl<'a> OpenField<'a> {
    /// A fight that is not decided so long after its first blow is a draw.
    pub const MAX_TICKS: Tick = Tick(5 * Tick::MINUTE.0);

    /// Every unit starts with full personal mana.
    pub fn new(roster: &'a Roster, armies: [&Army; 2], scouts: Scouts, budget: &Budget) -> Self {
        let profiles = Profiles::new(roster, armies.into_iter().flat_map(Army::types), budget);
        let types = armies.map(|army| Vec::from_iter(army.types()));
        let mut field = Self { roster, profiles, recruits: Vec::new(), types, scouts };
        let half_gap = Point { x: field.gap() / 2.0, y: 0.0 };
        for (side, army) in armies.into_iter().enumerate() {
            let each =
                army.units().iter().flat_map(|&(unit, count)| vec![field.profiles.of(unit); count]);
            let each = Vec::from_iter(each);
            let recruit = |(profile, place): (&&Profile, Point)| Recruit {
                unit: profile.id,
                side,
                at: (place - half_gap) * [1.0, -1.0][side],
                age: Tick::LIMIT,
            };
            field.recruits.extend(each.iter().zip(ranks(&each)).map(recruit));
        }
        budget.spend(100 * field.recruits.len() as u64);
        field
    }

    fn profiles(&self, side: usize) -> Vec<&Profile<'a>> {
        self.types[side].iter().map(|&unit| self.profiles.of(unit)).collect()
    }

    /// Returns the distance between the fronts at the start, which is normally beyond every range
    /// and sight. The exception is a siege: if one side has no armed unit that moves and the
    /// other's towers outrange it, those towers are taken to have been built within range.
    fn gap(&self) -> f32 {
        let sides = [0, 1].map(|side| self.profiles(side));
        let longest = |side: usize, is_wanted: fn(&Profile) -> bool| {
            sides[side]
                .iter()
                .filter(|profile| is_wanted(profile))
                .map(|profile| profile.range)
                .fold(0.0, f32::max)
        };
        let siege = (0..2).find_map(|side| {
            let (tower, other) = (longest(side, |it| !it.moves()), longest(1 - side, |_| true));
            let is_fixed = sides[1 - side].iter().all(|enemy| !enemy.moves() || !enemy.is_armed());
            (is_fixed && tower > other).then(|| tower.midpoint(other) - 64.0)
        });
        let reaches = sides
            .iter()
            .flatten()
            .map(|profile| profile.range.max(profile.body.traits.sight as f32));
        siege.unwrap_or(reaches.fold(MIN_GAP, f32::max)).clamp(64.0, MAX_GAP)
    }

    /// Returns the tactics, other than charging, that a side has the units for.
    pub fn tactics(&self, side: usize) -> impl Iterator<Item = Tactic> {
        let (own, enemies) = (self.profiles(side), self.profiles(1 - side));
        [Tactic::Hold, Tactic::Kite].into_iter().filter(move |tactic| tactic.suits(&own, &enemies))
    }

    /// Returns the types of a side that keep their distance when it kites.
    pub fn kiting(&self, side: usize) -> Vec<UnitId> {
        let enemies = self.profiles(1 - side);
        let kites = |own: &&Profile| enemies.iter().any(|enemy| can_kite(own, enemy));
        self.profiles(side).into_iter().filter(kites).map(|it| it.id).collect()
    }

    /// Returns the armed types of the other side that `side` has no weapon for.
    pub fn safe_from(&self, side: usize) -> Vec<UnitId> {
        let own = self.profiles(side);
        let is_safe =
            |enemy: &&Profile| enemy.is_armed() && own.iter().all(|unit| !unit.hurts[enemy.kind]);
        self.profiles(1 - side).into_iter().filter(is_safe).map(|it| it.id).collect()
    }

    pub fn run(&self, tactics: [Tactic; 2], seed: u64, budget: &Budget) -> Outcome {
        self.watch(tactics, seed, budget, |_| {})
    }

    /// Replays `run` in about `count` frames. At most about a sixth of them show the approach
    /// before the first blow.
    pub fn film(
        &self,
        tactics: [Tactic; 2],
        seed: u64,
        run: &Outcome,
        count: u32,
        budget: &Budget,
    ) -> Vec<Frame> {
        let (mut frames, fought) = (Vec::new(), run.ticks.since(run.contact).0);
        let every = fought.div_ceil(count * 5 / 6).max(3);
        let approaching = run.contact.0.div_ceil(count / 6).max(every);
        self.watch(tactics, seed, budget, |battle| {
            let every = if battle.now < run.contact.0 { approaching } else { every };
            if battle.now.is_multiple_of(every) || battle.now == run.ticks.0 {
                frames.push(battle.frame());
            }
        });
        frames
    }

    /// Plays one run, and calls `on_tick` before the first tick and after each.
    fn watch(
        &self,
        tactics: [Tactic; 2],
        seed: u64,
        budget: &Budget,
        mut on_tick: impl FnMut(&mut Battle),
    ) -> Outcome {
        let ground = Ground::around(self.recruits.iter().map(|it| it.at), ROOM);
        let mut battle = Battle::new(&self.profiles, ground, self.scouts, seed);
        let mut recruits = self.recruits.clone();
        recruits.shuffle(&mut battle.dice.0);
        recruits.into_iter().for_each(|recruit| _ = battle.add(recruit));
        let commanders = [0, 1].map(|side| Commander::new(tactics[side], &battle, side));
        let order =
            |battle: &mut Battle, me: usize| commanders[battle.fighters[me].side].order(battle, me);
        let is_armed = [0, 1].map(|side| battle.types(side).any(Profile::is_armed));

        on_tick(&mut battle);
        let winner = loop {
            let end = battle.now.is_multiple_of(CHECK_TICKS).then(|| end(&mut battle, is_armed));
            if let Some(End { winner }) = end.flatten() {
                break winner;
            } else if !battle.tick(&order, budget) {
                break None;
            }
            on_tick(&mut battle);
        };
        let (ticks, contact) = (Tick(battle.now), Tick(battle.contact.unwrap_or_default()));
        let sides = [0, 1].map(|side| battle.record(self.roster, side));
        Outcome { number: seed, winner, ticks, contact, sides }
    }
}

struct End {
    /// The side that won, or `None` for a draw.
    winner: Option<usize>,
}

/// Returns the result if the fight is over. A side wins once the other has no weapon left that can
/// hurt it, but an army that came without weapons stays until all of it is destroyed.
fn end(battle: &mut Battle, came_armed: [bool; 2]) -> Option<End> {
    let mut steps = 0;
    let mut can_fight = |side: usize| {
        let enemies =
            battle.types(1 - side).filter(|enemy| enemy.is_armed() || !came_armed[1 - side]);
        let hurts = |own: &Profile| {
            enemies.clone().inspect(|_| steps += 3).any(|enemy| own.hurts[enemy.kind])
        };
        battle.types(side).any(hurts)
    };
    let can_fight = [can_fight(0), can_fight(1)];
    battle.steps += steps + 4 * battle.profiles.all().len() as u64;
    let is_armed = [0, 1].map(|side| battle.types(side).any(Profile::is_armed));
    let fought = battle.contact.map(|contact| battle.now - contact);
    let is_over =
        battle.is_at_standstill() || fought.unwrap_or(battle.now) >= OpenField::MAX_TICKS.0;
    // This gives the side for which something holds, if it holds for exactly one.
    let only = |figures: [bool; 2]| (figures[0] != figures[1]).then_some(usize::from(figures[1]));
    match (only(can_fight), only(is_armed)) {
        // A dying unit's blast may still change who is left.
        _ if battle.shots.iter().any(|shot| shot.due <= battle.now)
            && !is_over
            && can_fight == [false; 2] =>
        {
            None
        }
        (None, winner) if can_fight == [false; 2] => Some(End { winner }),
        (Some(winner), None) if fought >= Some(LEAVING_TICKS) => Some(End { winner: Some(winner) }),
        (winner, armed) => is_over.then_some(End { winner: armed.or(winner) }),
    }
}
