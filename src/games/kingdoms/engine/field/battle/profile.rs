//! The figures of each unit type in a battle, converted once to pixels and ticks.

use crate::budget::Budget;
use crate::games::kingdoms::engine::field::outcome::Point;
use crate::games::kingdoms::engine::figures::Tick;
use crate::games::kingdoms::engine::units::{
    Body, Domain, Effect, Flight, Kind, Roster, Unit, UnitId, Weapon,
};

/// The width of a cell of the ground, in pixels.
pub const CELL: f32 = 16.0;
/// A footprint is cut to this many cells across, since a mod may give any size. The game's largest
/// has 20.
const MAX_CELLS: f64 = 24.0;
/// A unit fires at most this many of its weapons, not counting its blast at death.
pub const MAX_ARMS: usize = 3;
/// A shot whose splash is at most this many pixels wide hurts only what it strikes.
const DIRECT_AREA: f64 = 16.0;
const SECOND: f64 = Tick::SECOND.0 as f64;

/// Half a circle, in the 65,536ths of a circle that turn rates are given in.
const HALF_TURN: f64 = 32_768.0;
/// The turn rate that we assume for a mod's unit that has none. Most foot soldiers have this one.
const USUAL_TURN_RATE: f64 = 2_400.0;

/// The profiles of all types that may take part in a battle. A type's index here is its `kind`.
pub struct Profiles<'a>(Vec<Profile<'a>>);

impl<'a> Profiles<'a> {
    pub fn new(roster: &'a Roster, types: impl Iterator<Item = UnitId>, budget: &Budget) -> Self {
        let mut types = Vec::from_iter(types);
        types.sort();
        types.dedup();
        budget.spend(60 * (types.len() * types.len()) as u64);
        Self(types.iter().map(|&unit| Profile::new(roster, unit, &types)).collect())
    }

    pub fn of(&self, unit: UnitId) -> &Profile<'a> {
        &self.0[self.0.partition_point(|profile| profile.id < unit)]
    }

    pub fn all(&self) -> &[Profile<'a>] {
        &self.0
    }
}

/// What all units of one type have in common in a battle.
pub struct Profile<'a> {
    pub id: UnitId,
    /// Its index in [`Profiles`].
    pub kind: usize,
    pub body: &'a Body,
    /// The size of its footprint in cells, along `x` and `y`.
    pub cells: [i32; 2],
    /// Half the size of its footprint, in pixels.
    pub half: Point,
    pub flies: bool,
    /// The hit points that it regains each tick.
    pub healing: f32,
    /// The personal mana that it regains each tick.
    pub recharge: f32,
    pub arms: Vec<Arm<'a>>,
    /// The explosion when it dies.
    pub blast: Option<Arm<'a>>,
    /// Its longest range, or 0 if it has no ranged weapon.
    pub range: f32,
    /// The longest range at which it can keep firing. Weapons that cost mana count only if it has
    /// no free one.
    pub steady_range: f32,
    /// The damage that those weapons do each tick: that of the best one if it switches weapons, and
    /// otherwise their sum.
    pub damage_rate: f32,
    /// The ticks that it takes to turn round.
    pub about_face: u32,
    /// Whether it can damage each type, indexed by `kind`.
    pub hurts: Vec<bool>,
}

/// A weapon, with its figures in pixels and ticks.
pub struct Arm<'a> {
    pub weapon: &'a Weapon,
    /// Its index among the unit's weapons.
    pub slot: usize,
    /// A melee weapon has no range.
    pub range: Option<f32>,
    pub min_range: f32,
    pub mana: f32,
    pub speed: f32,
    /// The radius of its splash, or 0 if it has none.
    pub radius: f32,
    /// The damage of one hit to each type, indexed by `kind`. An effect that removes its target,
    /// such as capture, counts as all the target's hit points.
    pub damage: Vec<f32>,
}

impl<'a> Profile<'a> {
    /// `types` lists every type in the battle, sorted, so that an index into it is a `kind`.
    fn new(roster: &'a Roster, id: UnitId, types: &[UnitId]) -> Self {
        let Unit { body, time, .. } = &roster[id];
        let arm =
            |(slot, weapon)| Arm::new(slot, weapon, types.iter().map(|&target| &roster[target]));
        let (mut blasts, mut arms): (Vec<_>, Vec<_>) = body
            .weapons
            .iter()
            .enumerate()
            .map(arm)
            .partition(|arm| arm.weapon.effect == Effect::Death);
        arms.truncate(MAX_ARMS);
        let has_free = arms.iter().any(|it| it.mana == 0.0);
        let steady = arms.iter().filter(|arm| arm.mana == 0.0 || !has_free);
        let rates = steady.clone().map(|arm| {
            let seconds = arm.weapon.interval().max(arm.weapon.mana / body.recharge.max(1.0));
            (arm.weapon.damage * f64::from(arm.weapon.shot.hits()) / (seconds * SECOND).max(1.0))
                as f32
        });
        let damage_rate =
            if body.switches_weapons { rates.fold(0.0, f32::max) } else { rates.sum() };
        let turn_rate =
            if body.traits.turn_rate >= 1.0 { body.traits.turn_rate } else { USUAL_TURN_RATE };
        let cells = [body.traits.depth.unwrap_or(body.footprint), body.footprint];
        let cells = cells.map(|it| it.clamp(1.0, MAX_CELLS) as i32);
        Self {
            id,
            kind: types.partition_point(|&other| other < id),
            steady_range: steady.filter_map(|it| it.range).fold(0.0, f32::max),
            // A flyer that hovers backs away without turning.
            about_face: if body.domain == Domain::Air { 0 } else { (HALF_TURN / turn_rate) as u32 },
            damage_rate,
            body,
            cells,
            half: Point { x: cells[0] as f32, y: cells[1] as f32 } * (CELL / 2.0),
            flies: body.domain == Domain::Air,
            healing: (f64::from(body.hit_points) * body.traits.heal_time / time / SECOND) as f32,
            recharge: (body.recharge / SECOND) as f32,
            blast: blasts.pop(),
            range: arms.iter().filter_map(|it| it.range).fold(0.0, f32::max),
            hurts: (0..types.len())
                .map(|kind| arms.iter().any(|arm| arm.damage[kind] > 0.0))
                .collect(),
            arms,
        }
    }

    pub fn is_armed(&self) -> bool {
        !self.arms.is_empty()
    }

    pub fn moves(&self) -> bool {
        self.body.speed > 0.0
    }

    pub fn max_health(&self) -> f32 {
        self.body.hit_points.max(1) as f32
    }
}

impl<'a> Arm<'a> {
    fn new(slot: usize, weapon: &'a Weapon, targets: impl Iterator<Item = &'a Unit>) -> Self {
        let damage = |Unit { body, kind, .. }: &Unit| match weapon.effect {
            Effect::Capture if *kind == Kind::Monarch => 0.0,
            Effect::Capture | Effect::Stone | Effect::Freeze if body.share_of(weapon) > 0.0 => {
                body.hit_points as f32
            }
            _ => body.hit_by(weapon, 0) as f32,
        };
        let shot = weapon.shot;
        // A mod's shot may have no speed, and then it arrives at once.
        let speed = if shot.speed > 0.0 || shot.flight == Flight::Wandering {
            shot.speed / SECOND
        } else {
            f64::from(f32::MAX)
        };
        Self {
            weapon,
            slot,
            range: weapon.range.map(|it| it as f32),
            min_range: weapon.min_range as f32,
            mana: weapon.mana as f32,
            speed: speed as f32,
            radius: if shot.area > DIRECT_AREA { shot.area as f32 / 2.0 } else { 0.0 },
            damage: targets.map(damage).collect(),
        }
    }

    /// Returns the share of a full hit that the splash does at `distance` from where the shot
    /// lands. The distance must be within the radius.
    pub fn falloff(&self, distance: f32) -> f32 {
        let (edge, near) = (self.weapon.shot.edge as f32, 1.0 - distance / self.radius);
        edge + (1.0 - edge) * near * near
    }
}
