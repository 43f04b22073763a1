//! The figures of each type in a battle, worked out once.

use crate::games::kingdoms::engine::field::outcome::Point;
use crate::games::kingdoms::engine::figures::Tick;
use crate::games::kingdoms::engine::units::{
    Body, Domain, Effect, Flight, Kind, Roster, Unit, UnitId, Weapon,
};

/// In pixels.
pub const CELL: f32 = 16.0;
/// A mod's larger footprints count as this many cells. The game's largest has 20.
const MAX_CELLS: f64 = 24.0;
/// Up to this area a shot hurts only what it strikes.
const DIRECT_AREA: f64 = 16.0;
const SECOND: f64 = Tick::SECOND.0 as f64;

pub struct Profile<'a> {
    pub id: UnitId,
    pub body: &'a Body,
    /// Along `x` and `y`.
    pub cells: [i32; 2],
    pub half: Point,
    pub flies: bool,
    /// Hit points and personal mana a tick.
    pub healing: f32,
    pub recharge: f32,
    pub arms: Vec<Arm<'a>>,
    pub blast: Option<Arm<'a>>,
    /// Its longest range, or 0 with melee alone.
    pub range: f32,
    /// By profile.
    pub hurts: Vec<bool>,
}

/// A weapon, in pixels and ticks.
pub struct Arm<'a> {
    pub weapon: &'a Weapon,
    pub range: Option<f32>,
    pub min_range: f32,
    pub mana: f32,
    pub speed: f32,
    /// Of its splash, or 0 without one.
    pub radius: f32,
    /// By profile. An effect that removes its target counts as all its hit points.
    pub damage: Vec<f32>,
}

impl<'a> Profile<'a> {
    /// `types` are those of all profiles.
    pub fn new(roster: &'a Roster, id: UnitId, types: &[UnitId]) -> Self {
        let Unit { body, time, .. } = &roster[id];
        let arm = |weapon| Arm::new(weapon, types.iter().map(|&it| &roster[it]));
        let is_fired = |it: &&Weapon| !matches!(it.effect, Effect::Death | Effect::Paralyse);
        let arms = Vec::from_iter(body.weapons.iter().filter(is_fired).map(arm));
        let cells = [body.traits.depth.unwrap_or(body.footprint), body.footprint];
        let cells = cells.map(|it| it.clamp(1.0, MAX_CELLS) as i32);
        Self {
            id,
            body,
            cells,
            half: Point { x: cells[0] as f32, y: cells[1] as f32 } * (CELL / 2.0),
            flies: body.domain == Domain::Air,
            healing: (f64::from(body.hit_points) * body.traits.heal_time / time / SECOND) as f32,
            recharge: (body.recharge / SECOND) as f32,
            blast: body.weapons.iter().find(|it| it.effect == Effect::Death).map(arm),
            range: arms.iter().filter_map(|it| it.range).fold(0.0, f32::max),
            hurts: (0..types.len()).map(|at| arms.iter().any(|it| it.damage[at] > 0.0)).collect(),
            arms,
        }
    }

    pub fn is_armed(&self) -> bool {
        !self.arms.is_empty()
    }

    pub fn max_health(&self) -> f32 {
        self.body.hit_points.max(1) as f32
    }
}

impl<'a> Arm<'a> {
    fn new(weapon: &'a Weapon, targets: impl Iterator<Item = &'a Unit>) -> Self {
        let damage = |Unit { body, kind, .. }: &Unit| match weapon.effect {
            Effect::Capture if *kind == Kind::Monarch => 0.0,
            Effect::Capture | Effect::Stone | Effect::Freeze if body.share_of(weapon) > 0.0 => {
                body.hit_points as f32
            }
            _ => body.hit_by(weapon, 0) as f32,
        };
        let shot = weapon.shot;
        // A mod's shot may have no speed.
        let speed = if shot.speed > 0.0 || shot.flight == Flight::Wandering {
            shot.speed / SECOND
        } else {
            f64::from(f32::MAX)
        };
        Self {
            weapon,
            range: weapon.range.map(|it| it as f32),
            min_range: weapon.min_range as f32,
            mana: weapon.mana as f32,
            speed: speed as f32,
            radius: if shot.area > DIRECT_AREA { shot.area as f32 / 2.0 } else { 0.0 },
            damage: targets.map(damage).collect(),
        }
    }

    /// The share of a hit at a distance from where it lands, within the radius.
    pub fn falloff(&self, distance: f32) -> f32 {
        let (edge, near) = (self.weapon.shot.edge as f32, 1.0 - distance / self.radius);
        edge + (1.0 - edge) * near * near
    }
}
