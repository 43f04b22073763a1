//! What one run of a battle records.

use std::ops::{Add, Mul, Sub};

use super::army::Army;
use crate::games::kingdoms::engine::figures::Tick;
use crate::games::kingdoms::engine::units::UnitId;

#[derive(Clone, Debug, Default)]
pub struct Outcome {
    /// Among the runs of its fight.
    pub number: u64,
    /// `None` for a draw.
    pub winner: Option<usize>,
    pub ticks: Tick,
    /// When the first blow was struck.
    pub contact: Tick,
    pub sides: [Record; 2],
}

/// How one side fared. Damage is in hit points.
#[derive(Clone, Debug, Default)]
pub struct Record {
    pub survivors: Army,
    /// The share of its cost, counting damage.
    pub kept: f64,
    /// The damage that each of its types dealt to the enemy.
    pub dealt: Vec<(UnitId, f64)>,
    /// The parts of that from each spell, from splash beside the target, and from its units' deaths.
    pub by_spells: Vec<(Spell, f64)>,
    pub by_splash: f64,
    pub by_deaths: f64,
    pub to_friends: f64,
    pub shots: u32,
    pub misses: u32,
    pub armed: u32,
    /// Of those, the ones that struck at least once.
    pub strikers: u32,
    pub first_shot: Option<FirstShot>,
}

/// A weapon that costs mana.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spell {
    pub caster: UnitId,
    /// Its place among the caster's weapons.
    pub slot: usize,
}

/// In pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FirstShot {
    /// From its target to the side's nearest armed unit.
    pub distance: f32,
    pub range: f32,
}

impl Outcome {
    /// What the winner keeps, negative if that is B.
    pub fn margin(&self) -> f64 {
        match self.winner {
            Some(0) => self.sides[0].kept,
            Some(_) => -self.sides[1].kept,
            None => 0.0,
        }
    }

    /// With A and B exchanged.
    pub(super) fn swapped(mut self) -> Self {
        self.sides.reverse();
        Self { winner: self.winner.map(|side| 1 - side), ..self }
    }
}

/// One moment of a run.
#[derive(Clone, Debug, Default)]
pub struct Frame {
    pub tick: Tick,
    pub units: Vec<Figure>,
    /// The tail and the head of each shot in the air.
    pub shots: Vec<[Point; 2]>,
    /// The centre and the radius of each splash since the frame before.
    pub splashes: Vec<(Point, f32)>,
}

impl Frame {
    /// More shots or splashes in one frame would only hide the units.
    pub const MAX_SHOTS: usize = 300;
    pub const MAX_SPLASHES: usize = 40;

    /// With everything so many pixels further along `x`.
    pub fn moved(mut self, x: f32) -> Self {
        let (units, splashes) = (
            self.units.iter_mut().map(|it| &mut it.at),
            self.splashes.iter_mut().map(|it| &mut it.0),
        );
        units.chain(splashes).chain(self.shots.iter_mut().flatten()).for_each(|point| point.x += x);
        self
    }

    /// With A and B exchanged, and the field turned round.
    pub fn swapped(mut self) -> Self {
        self.units.iter_mut().for_each(|it| (it.side, it.at) = (1 - it.side, it.at * -1.0));
        let points =
            self.shots.iter_mut().flatten().chain(self.splashes.iter_mut().map(|it| &mut it.0));
        points.for_each(|it| *it = *it * -1.0);
        self
    }
}

/// A unit in a frame.
#[derive(Clone, Copy, Debug)]
pub struct Figure {
    pub side: usize,
    pub unit: UnitId,
    pub at: Point,
    /// Half of its footprint.
    pub half: Point,
    /// The share of its hit points.
    pub health: f32,
}

/// In pixels. `x` runs from one army to the other.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    #[inline]
    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    #[inline]
    pub fn squared(self) -> f32 {
        self.dot(self)
    }

    #[inline]
    pub fn length(self) -> f32 {
        self.squared().sqrt()
    }

    /// The same direction with another length.
    #[inline]
    pub fn resized(self, length: f32) -> Self {
        self * (length / self.length().max(0.001))
    }

    /// How far it lies outside a box around the origin, on each axis.
    #[inline]
    pub fn outside(self, half: Self) -> Self {
        Self { x: (self.x.abs() - half.x).max(0.0), y: (self.y.abs() - half.y).max(0.0) }
    }
}

impl Add for Point {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sub for Point {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    #[inline]
    fn mul(self, factor: f32) -> Self {
        Self { x: self.x * factor, y: self.y * factor }
    }
}
