//! What one run of a battle records.

use std::ops::{Add, Mul, Sub};

use super::army::Army;
use crate::games::kingdoms::engine::figures::Tick;
use crate::games::kingdoms::engine::units::UnitId;

/// The result of one run.
#[derive(Clone, Debug, Default)]
pub struct Outcome {
    /// Its index among the runs of its fight.
    pub number: u64,
    /// The side that won, or `None` for a draw.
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
    /// The share of its cost that is left. A unit with half its hit points counts as half.
    pub kept: f64,
    /// The damage that each of its types dealt to the enemy.
    pub dealt: Vec<(UnitId, f64)>,
    /// The part of that damage which each spell did.
    pub by_spells: Vec<(Spell, f64)>,
    /// The part that the splash of free weapons did to enemies that were not struck directly.
    pub by_splash: f64,
    /// The part that the blasts of its dying units did.
    pub by_deaths: f64,
    /// The damage that it did to its own units.
    pub to_friends: f64,
    /// How many ranged shots came down, including the misses.
    pub shots: u32,
    pub misses: u32,
    /// How many armed units it brought.
    pub armed: u32,
    /// How many of those struck at least once.
    pub strikers: u32,
    pub first_shot: Option<FirstShot>,
}

/// A weapon that costs mana.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spell {
    pub caster: UnitId,
    /// Its index among the caster's weapons.
    pub slot: usize,
}

/// How near the enemy was when a side fired its first ranged shot, in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FirstShot {
    /// The distance from the target to the side's nearest armed unit, or `range` if that is less.
    pub distance: f32,
    /// The range of the weapon that fired.
    pub range: f32,
}

impl Outcome {
    /// Returns the share of its cost that the winner keeps. It is negative if B won, and 0 for a
    /// draw.
    pub fn margin(&self) -> f64 {
        match self.winner {
            Some(0) => self.sides[0].kept,
            Some(_) => -self.sides[1].kept,
            None => 0.0,
        }
    }

    /// Exchanges A and B.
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

    /// Shifts everything by `x` pixels along the `x` axis.
    pub fn moved(mut self, x: f32) -> Self {
        let (units, splashes) = (
            self.units.iter_mut().map(|it| &mut it.at),
            self.splashes.iter_mut().map(|(centre, _)| centre),
        );
        units.chain(splashes).chain(self.shots.iter_mut().flatten()).for_each(|point| point.x += x);
        self
    }

    /// Exchanges A and B, and turns the field by half a circle.
    pub fn swapped(mut self) -> Self {
        self.units
            .iter_mut()
            .for_each(|unit| (unit.side, unit.at) = (1 - unit.side, unit.at * -1.0));
        let points = self
            .shots
            .iter_mut()
            .flatten()
            .chain(self.splashes.iter_mut().map(|(centre, _)| centre));
        points.for_each(|point| *point = *point * -1.0);
        self
    }
}

/// A unit in a frame.
#[derive(Clone, Copy, Debug)]
pub struct Figure {
    pub side: usize,
    pub unit: UnitId,
    pub at: Point,
    /// Half the size of its footprint.
    pub half: Point,
    /// The share of its hit points that is left.
    pub health: f32,
}

/// A position or a vector, in pixels. `x` runs from one army to the other.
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

    /// Returns a vector with the same direction and the given length.
    #[inline]
    pub fn resized(self, length: f32) -> Self {
        self * (length / self.length().max(0.001))
    }

    /// Returns how far the point lies, on each axis, outside the box that reaches `half` each way
    /// from the origin.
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
