//! Sets a battle up, and runs it to its end.

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg32;

use super::ground::{Cell, Ground, centre, ranks};
use super::orders::IDLE_TICKS;
use super::profile::Profile;
use super::state::{Battle, Dice, Fighter, SIGHT_TICKS, Shot, Team};
use crate::budget::Budget;
use crate::games::kingdoms::engine::field::outcome::{Figure, Frame, Outcome, Point, Record};
use crate::games::kingdoms::engine::figures::Tick;
use crate::games::kingdoms::engine::options::Scouts;
use crate::games::kingdoms::engine::units::{Flight, Roster, UnitId};

/// The game applies auras on every tick, and we about once a second.
const AURA_TICKS: u32 = 4 * SIGHT_TICKS;

/// A fight with more shots in the air is given up as too much work, since they fill the memory.
const MAX_SHOTS: usize = 100_000;

/// A unit that takes part.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Recruit {
    pub unit: UnitId,
    /// The ticks since its finish, which have filled its personal mana. Below 0 it joins later.
    pub age: i32,
}

/// Two armies in their ranks.
pub struct Battlefield<'a> {
    roster: &'a Roster,
    profiles: Vec<Profile<'a>>,
    places: Vec<Place>,
    scouts: Scouts,
    /// B's unit whose death ends it.
    monarch: Option<UnitId>,
}

#[derive(Clone, Copy)]
struct Place {
    side: usize,
    kind: usize,
    age: i32,
    corner: Cell,
}

impl<'a> Battlefield<'a> {
    /// After this it is a draw.
    pub const MAX_TICKS: Tick = Tick(5 * Tick::MINUTE.0);

    pub fn new(
        roster: &'a Roster,
        armies: [Vec<Recruit>; 2],
        scouts: Scouts,
        budget: &Budget,
    ) -> Self {
        let mut types = Vec::from_iter(armies.iter().flatten().map(|it| it.unit));
        types.sort();
        types.dedup();
        let profiles = Vec::from_iter(types.iter().map(|&it| Profile::new(roster, it, &types)));
        budget
            .spend((60 * types.len() * types.len() + 100 * armies.iter().flatten().count()) as u64);
        let kind = |it: &Recruit| types.partition_point(|&own| own < it.unit);
        let group = |it: &Recruit| {
            (!profiles[kind(it)].is_armed(), it.age < 0, roster[it.unit].body.speed == 0.0)
        };
        let mut places = Vec::new();
        for (side, mut army) in armies.into_iter().enumerate() {
            army.sort_by_key(|it| (group(it), profiles[kind(it)].range as u32, it.unit, -it.age));
            let groups = army.chunk_by(|a, b| group(a) == group(b));
            let corners = ranks(
                side,
                groups.map(|group| group.iter().map(|it| &profiles[kind(it)]).collect()),
            );
            places.extend(army.iter().zip(corners).map(|(it, corner)| Place {
                side,
                kind: kind(it),
                age: it.age,
                corner,
            }));
        }
        Self { roster, profiles, places, scouts, monarch: None }
    }

    /// A wins as soon as this unit of B's is dead.
    pub fn against(self, monarch: UnitId) -> Self {
        Self { monarch: Some(monarch), ..self }
    }

    /// The armed types of the other side that `side` has no weapon for.
    pub fn safe_from(&self, side: usize) -> Vec<UnitId> {
        let kinds = |side| {
            let mut kinds =
                Vec::from_iter(self.places.iter().filter(|it| it.side == side).map(|it| it.kind));
            kinds.dedup();
            kinds
        };
        let (own, mut enemies) = (kinds(side), kinds(1 - side));
        enemies.retain(|&it| {
            self.profiles[it].is_armed() && own.iter().all(|&own| !self.profiles[own].hurts[it])
        });
        enemies.into_iter().map(|it| self.profiles[it].id).collect()
    }

    pub fn run(&self, seed: u64, budget: &Budget) -> Outcome {
        self.watch(seed, budget, |_| {})
    }

    /// A run again, with a frame every so many ticks and one at its end.
    pub fn film(&self, seed: u64, every: Tick, end: Tick, budget: &Budget) -> Vec<Frame> {
        let mut frames = Vec::new();
        self.watch(seed, budget, |battle| {
            if battle.now.is_multiple_of(every.0) || battle.now == end.0 {
                frames.push(frame(battle));
            }
        });
        frames
    }

    /// `on_tick` is called before the first tick and after each.
    fn watch(&self, seed: u64, budget: &Budget, mut on_tick: impl FnMut(&mut Battle)) -> Outcome {
        let mut battle = self.start(seed);
        let is_monarch = |it: &Fighter| it.side == 1 && Some(it.profile.id) == self.monarch;
        let monarch = battle.fighters.iter().position(is_monarch);
        let has_auras = self.profiles.iter().any(|it| !it.body.traits.auras.is_empty());
        let is_dead = |battle: &Battle| monarch.is_some_and(|it| battle.fighters[it].health <= 0.0);
        on_tick(&mut battle);
        while battle.teams.iter().all(|it| it.targets > 0)
            && !is_dead(&battle)
            && battle.now < Self::MAX_TICKS.0
        {
            if battle.now.is_multiple_of(SIGHT_TICKS) {
                battle.survey();
                if has_auras && battle.now.is_multiple_of(AURA_TICKS) {
                    battle.apply_auras();
                }
                budget.spend(std::mem::take(&mut battle.steps));
                if battle.shots.len() > MAX_SHOTS {
                    budget.cancel();
                }
                if budget.is_spent()
                    || battle.shots.is_empty() && battle.now > battle.last_active + 2 * IDLE_TICKS
                {
                    break;
                }
            }
            tick(&mut battle);
            on_tick(&mut battle);
        }
        let is_armed = |side| {
            battle
                .fighters
                .iter()
                .any(|it| it.side == side && it.health > 0.0 && it.profile.is_armed())
        };
        let winner = match [0, 1].map(is_armed) {
            _ if is_dead(&battle) => Some(0),
            [true, false] if monarch.is_none() => Some(0),
            [false, true] => Some(1),
            _ => None,
        };
        Outcome {
            number: seed,
            winner,
            ticks: Tick(battle.now),
            sides: [0, 1].map(|side| self.record(&mut battle, side)),
        }
    }

    fn start(&self, seed: u64) -> Battle<'_> {
        let (mut dice, mut places) = (Dice(Pcg32::seed_from_u64(seed)), self.places.clone());
        places.shuffle(&mut dice.0);
        let profiles = |side| {
            places.iter().filter(move |it| it.side == side).map(|it| &self.profiles[it.kind])
        };
        let is_armed = [0, 1].map(|side| profiles(side).any(Profile::is_armed));
        let fighter = |&Place { side, kind, age, corner }: &Place| {
            let profile = &self.profiles[kind];
            Fighter {
                profile,
                kind,
                side,
                is_captured: false,
                is_present: false,
                is_target: profile.is_armed()
                    || !is_armed[side]
                    || Some(profile.id) == self.monarch,
                speed: profile.body.speed as f32 * dice.vary(0.1),
                corner,
                to: centre(corner, profile),
                arrives: 0.0,
                velocity: Point::default(),
                hand: if dice.roll() < 0.5 { 1 } else { -1 },
                legs: Vec::new(),
                health: profile.max_health(),
                mana: profile.recharge * age as f32,
                updated: 0,
                experience: 0.0,
                armour: 1.0,
                attack: 1.0,
                target: None,
                goal: None,
                next_look: 0,
                ready: [0; 3],
                has_struck: false,
            }
        };
        let fighters = Vec::from_iter(places.iter().map(fighter));
        let team = |side| {
            let needs_sight =
                !self.scouts.has(side) && self.profiles.iter().any(|it| it.range > 0.0);
            Team {
                sight: needs_sight.then(|| {
                    profiles(side).map(|it| it.body.traits.sight as f32).fold(0.0, f32::max)
                }),
                targets: fighters.iter().filter(|it| it.side == side && it.is_target).count(),
                dealt: vec![0.0; self.profiles.len()],
                ..Team::default()
            }
        };
        let ground = Ground::new(fighters.iter().map(|it| (it.corner, it.profile.cells)));
        let slack = fighters
            .iter()
            .map(|it| it.profile.half.length() + 24.0 + it.speed * SIGHT_TICKS as f32);
        let mut battle = Battle {
            now: 0,
            dice,
            wakes: places.iter().map(|it| it.age.min(0).unsigned_abs()).collect(),
            order: (0..places.len()).collect(),
            teams: [0, 1].map(team),
            steps: (2_000 + ground.size() / 8 + 200 * places.len()) as u64,
            ground,
            shots: Vec::new(),
            splashes: None,
            slack: slack.fold(0.0, f32::max),
            last_active: 0,
            fighters,
        };
        for me in (0..places.len()).filter(|&it| places[it].age >= 0) {
            enter(&mut battle, me);
        }
        battle
    }

    fn record(&self, battle: &mut Battle, side: usize) -> Record {
        let own = || battle.fighters.iter().filter(|it| (it.side == side) != it.is_captured);
        let left = || own().filter(|it| it.health > 0.0 && !it.is_captured);
        // A monarch has no price, so hit points stand in.
        let has_prices = own().all(|it| self.roster[it.profile.id].price().is_some());
        let worth = |it: &Fighter| {
            if has_prices {
                self.roster[it.profile.id].cost.0
            } else {
                it.profile.max_health().into()
            }
        };
        let kept: f64 =
            left().map(|it| worth(it) * f64::from(it.health / it.profile.max_health())).sum();
        let mut survivors = vec![0; self.profiles.len()];
        left().for_each(|it| survivors[it.kind] += 1);
        let ids = || self.profiles.iter().map(|it| it.id);
        Record {
            survivors: ids().zip(survivors).collect(),
            kept: kept / own().map(worth).sum::<f64>().max(f64::MIN_POSITIVE) + 0.0,
            dealt: ids().zip(battle.teams[side].dealt.iter().copied()).collect(),
            armed: own().filter(|it| it.profile.is_armed()).count() as u32,
            strikers: own().filter(|it| it.has_struck).count() as u32,
            ..std::mem::take(&mut battle.teams[side].record)
        }
    }
}

/// Units act in the order of their slots, and shots move after all of them.
fn tick(battle: &mut Battle) {
    battle.steps += 10 + battle.wakes.len() as u64;
    for me in 0..battle.wakes.len() {
        if battle.wakes[me] <= battle.now {
            let is_present = battle.fighters[me].is_present || enter(battle, me);
            battle.wakes[me] = if is_present { battle.act(me) } else { battle.now + SIGHT_TICKS };
        }
    }
    battle.move_shots();
    battle.now += 1;
}

/// Whether there was room for it.
fn enter(battle: &mut Battle, me: usize) -> bool {
    let Fighter { profile, corner, .. } = battle.fighters[me];
    let has_room = profile.flies || battle.ground.has_room(me, corner, profile.cells);
    if has_room && !profile.flies {
        battle.ground.set(corner, profile.cells, Some(me));
    }
    battle.fighters[me].is_present = has_room;
    has_room
}

fn frame(battle: &mut Battle) -> Frame {
    let now = battle.now;
    let figure = |it: &Fighter| Figure {
        side: it.side,
        unit: it.profile.id,
        at: it.at(now),
        half: it.profile.half,
        health: it.health / it.profile.max_health(),
    };
    let trail = |shot: &Shot| {
        let flies = matches!(
            shot.arm.weapon.shot.flight,
            Flight::Straight | Flight::Guided | Flight::Dropped
        );
        let (left, way) = (shot.left.filter(|_| flies)?, shot.aim - shot.from);
        let flown = way * ((now - left) as f32 / (shot.due - left).max(1) as f32).min(1.0);
        Some([shot.from + flown - flown.resized(flown.length().min(24.0)), shot.from + flown])
    };
    Frame {
        tick: Tick(now),
        units: battle.fighters.iter().filter(|it| it.is_present).map(figure).collect(),
        shots: battle.shots.iter().filter_map(trail).take(Frame::MAX_SHOTS).collect(),
        splashes: battle.splashes.replace(Vec::new()).unwrap_or_default(),
    }
}
