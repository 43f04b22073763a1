//! Sets a battle up, steps it, and reads off how it stands.

use rand::SeedableRng;
use rand_pcg::Pcg32;

use super::ground::{Ground, centre, corner};
use super::profile::{MAX_ARMS, Profiles};
use super::state::{Battle, Dice, Fighter, Order, SIGHT_TICKS, Shot, Team};
use crate::budget::Budget;
use crate::games::kingdoms::engine::field::outcome::{Figure, Frame, Point, Record, Spell};
use crate::games::kingdoms::engine::figures::Tick;
use crate::games::kingdoms::engine::options::Scouts;
use crate::games::kingdoms::engine::units::{Flight, Roster, UnitId};

/// The game applies auras on every tick, but we apply them only about once a second.
const AURA_TICKS: u32 = 4 * SIGHT_TICKS;
/// A fight with more shots in the air is given up as too much work, since they fill the memory.
const MAX_SHOTS: usize = 100_000;
/// A battle in which nothing has moved or fired for so long has come to a standstill.
const STANDSTILL_TICKS: u32 = 4 * Tick::SECOND.0;

/// A unit that joins a battle.
#[derive(Clone, Copy, Debug)]
pub struct Recruit {
    pub unit: UnitId,
    pub side: usize,
    /// Where it should stand. If that place is taken, it stands as near as there is room.
    pub at: Point,
    /// The time since it was finished, during which its personal mana has been filling.
    pub age: Tick,
}

impl<'a> Battle<'a> {
    pub fn new(profiles: &'a Profiles<'a>, ground: Ground, scouts: Scouts, seed: u64) -> Self {
        let kinds = profiles.all().len();
        // Sight decides nothing where all fight hand to hand.
        let is_melee = profiles.all().iter().all(|profile| profile.range == 0.0);
        let team = |side| Team {
            sees_all: scouts.has(side) || is_melee,
            counts: vec![0; kinds],
            dealt: vec![[0.0; MAX_ARMS + 1]; kinds],
            ..Team::default()
        };
        Self {
            profiles,
            now: 0,
            dice: Dice(Pcg32::seed_from_u64(seed)),
            fighters: Vec::new(),
            wakes: Vec::new(),
            order: Vec::new(),
            teams: [0, 1].map(team),
            steps: (2_000 + ground.size() / 8) as u64,
            ground,
            shots: Vec::new(),
            splashes: None,
            slack: 0.0,
            contact: None,
            last_active: 0,
        }
    }

    /// Puts a unit on the field and returns its slot, or `None` if there is no room for it.
    pub fn add(&mut self, Recruit { unit, side, at, age }: Recruit) -> Option<usize> {
        let (me, profile) = (self.fighters.len(), self.profiles.of(unit));
        let mut corner = corner(at, profile);
        self.steps += 300;
        if !profile.flies {
            corner = self.ground.room_near(me, corner, profile.cells)?;
            self.ground.set(corner, profile.cells, Some(me));
        }
        let speed = profile.body.speed as f32 * self.dice.vary(0.1);
        self.fighters.push(Fighter {
            profile,
            kind: profile.kind,
            side,
            is_captured: false,
            is_present: true,
            is_seen: false,
            speed,
            corner,
            to: centre(corner, profile),
            arrives: 0.0,
            velocity: Point::default(),
            turn_direction: if self.dice.roll() < 0.5 { 1 } else { -1 },
            lane: if side == 0 { at.y } else { -at.y },
            is_turned: false,
            legs: Vec::new(),
            health: profile.max_health(),
            mana: (profile.recharge * age.0 as f32).min(profile.body.traits.max_mana as f32),
            updated: self.now,
            experience: 0.0,
            armour: 1.0,
            attack: 1.0,
            order: Order::Hold,
            target: None,
            next_look: 0,
            ready: [0; MAX_ARMS],
            swing_ends: 0,
            paralysed_until: 0,
            has_struck: false,
        });
        // An unarmed building has nothing to decide, ever.
        self.wakes.push(if profile.is_armed() || profile.moves() { self.now } else { u32::MAX });
        self.order.push(me);
        let team = &mut self.teams[side];
        team.counts[profile.kind] += 1;
        team.sight = team.sight.max(profile.body.traits.sight as f32);
        self.slack = self.slack.max(profile.half.length() + 24.0 + speed * SIGHT_TICKS as f32);
        Some(me)
    }

    /// Plays one tick. Units act in the order of their slots, and shots move after all of them.
    /// Returns false if the budget is spent.
    pub fn tick(
        &mut self,
        give_order: &impl Fn(&mut Self, usize) -> Order,
        budget: &Budget,
    ) -> bool {
        if self.now.is_multiple_of(SIGHT_TICKS) {
            self.survey();
            let has_auras =
                || self.profiles.all().iter().any(|profile| !profile.body.traits.auras.is_empty());
            if self.now.is_multiple_of(AURA_TICKS) && has_auras() {
                self.apply_auras();
            }
            budget.spend(std::mem::take(&mut self.steps));
            if self.shots.len() > MAX_SHOTS {
                budget.cancel();
            }
            if budget.is_spent() {
                return false;
            }
        }
        self.steps += 10 + self.wakes.len() as u64;
        for me in 0..self.wakes.len() {
            if self.wakes[me] <= self.now {
                self.wakes[me] = self.act(me, give_order);
            }
        }
        self.move_shots();
        self.now += 1;
        true
    }

    pub fn is_at_standstill(&self) -> bool {
        self.shots.is_empty() && self.now > self.last_active + STANDSTILL_TICKS
    }

    /// Sums up how a side fared. It takes the side's running totals, so call it once, at the end.
    pub fn record(&mut self, roster: &Roster, side: usize) -> Record {
        // A captured unit counts as a loss of the side that it came with.
        let own = || self.fighters.iter().filter(|unit| (unit.side == side) != unit.is_captured);
        let left = || own().filter(|unit| unit.health > 0.0 && !unit.is_captured);
        // A monarch has no price, so an army with one is valued by its hit points instead.
        let has_prices = own().all(|unit| roster[unit.profile.id].price().is_some());
        let worth = |unit: &Fighter| {
            if has_prices {
                roster[unit.profile.id].cost.0
            } else {
                unit.profile.max_health().into()
            }
        };
        let kept: f64 = left()
            .map(|unit| worth(unit) * f64::from(unit.health / unit.profile.max_health()))
            .sum();
        let mut survivors = vec![0; self.profiles.all().len()];
        left().for_each(|it| survivors[it.kind] += 1);
        let dealt = || self.profiles.all().iter().zip(&self.teams[side].dealt);
        let by_spells = dealt().flat_map(|(profile, dealt)| {
            let spells = profile.arms.iter().filter(|arm| arm.mana > 0.0);
            spells.map(|arm| {
                (Spell { caster: profile.id, slot: arm.slot }, dealt[arm.slot.min(MAX_ARMS)])
            })
        });
        Record {
            survivors: self.profiles.all().iter().map(|it| it.id).zip(survivors).collect(),
            // An empty sum is -0.0, which adding 0.0 turns into 0.0.
            kept: kept / own().map(worth).sum::<f64>().max(f64::MIN_POSITIVE) + 0.0,
            dealt: dealt().map(|(profile, dealt)| (profile.id, dealt.iter().sum())).collect(),
            by_spells: by_spells.collect(),
            armed: own().filter(|it| it.profile.is_armed()).count() as u32,
            strikers: own().filter(|it| it.has_struck).count() as u32,
            ..std::mem::take(&mut self.teams[side].record)
        }
    }

    /// Returns a picture of the current tick. From the first call on, the battle keeps its splashes
    /// for the next frame.
    pub fn frame(&mut self) -> Frame {
        let now = self.now;
        let figure = |fighter: &Fighter| Figure {
            side: fighter.side,
            unit: fighter.profile.id,
            at: fighter.at(now),
            half: fighter.profile.half,
            health: fighter.health / fighter.profile.max_health(),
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
            units: self.fighters.iter().filter(|it| it.is_present).map(figure).collect(),
            shots: self.shots.iter().filter_map(trail).take(Frame::MAX_SHOTS).collect(),
            splashes: self.splashes.replace(Vec::new()).unwrap_or_default(),
        }
    }
}
