//! Where a farm's mills, buckets and cables go.
//!
//! Mills stand in towers, since one bucket wets a whole tower. A cable runs up the back of each
//! tower, and another joins them along the bottom. The towers on one line of cable are a wall.

use super::farm::PITCH;
use super::sites::Facing;
use super::{Cable, Farm, Figure, Mill, Position, Wheel};
use crate::phrase::Choice;

/// Where the lowest mill of the first tower stands.
const CORNER: Position = Position([0, 64, 0]);

/// The blocks of cable from a farm to what it feeds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Away(u64);

impl Away {
    pub const MAX: Self = Self(1_000);

    pub fn new(blocks: u64) -> Option<Self> {
        (blocks <= Self::MAX.0).then_some(Self(blocks))
    }

    pub const fn get(self) -> u64 {
        self.0
    }
}

/// About as high as it is wide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wall {
    pub mills: u64,
}

impl Wall {
    /// The mills in each tower. Only the last may be lower.
    pub fn towers(self) -> impl Iterator<Item = u64> {
        let height = ((self.mills as f64).sqrt().ceil() as u64).max(1);
        (0..self.mills.div_ceil(height)).map(move |at| height.min(self.mills - at * height))
    }

    /// Its width and height in blocks, wheels and buckets included.
    pub fn size(self) -> [u64; 2] {
        [self.towers().count() as u64 * PITCH, self.towers().max().unwrap_or(0) * PITCH + 1]
    }

    fn cables(self) -> u64 {
        // A tower's cable is two shorter than its wheels, and joining it to the next takes two.
        (self.mills * PITCH).saturating_sub(2)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Design {
    pub farm: Farm,
    pub cable: Cable,
    pub away: Away,
    /// The last wall may be smaller than this.
    pub wall: Wall,
}

impl Design {
    /// With the cable that needs the fewest lines, then comes closest to the target, then is cheapest.
    pub fn new(farm: Farm, away: Away) -> Option<Self> {
        let with = |&cable: &Cable| {
            let mills = farm.mills_a_line(cable)?.min(farm.mills).min(Mill::MAX as u64);
            Some(Self { farm, cable, away, wall: Wall { mills } })
        };
        Cable::ALL.iter().filter_map(with).min_by_key(|it| (it.walls(), it.shortfall()))
    }

    /// A figure of each wall, added up.
    fn total(&self, figure: impl Fn(Wall) -> u64) -> u64 {
        let (whole, rest) = (self.farm.mills / self.wall.mills, self.farm.mills % self.wall.mills);
        whole * figure(self.wall) + if rest > 0 { figure(Wall { mills: rest }) } else { 0 }
    }

    pub fn walls(&self) -> u64 {
        self.total(|_| 1)
    }

    pub fn buckets(&self) -> u64 {
        self.total(|wall| wall.towers().count() as u64)
    }

    pub fn cables(&self) -> u64 {
        self.total(|wall| wall.cables() + self.away.0)
    }

    /// EU a tick. The mod counts the cables from the nearest mill, and never takes the last EU.
    pub fn loss(&self) -> u64 {
        let kept =
            (1.0 - self.farm.config.get(Figure::Loss(self.cable))).powi(self.away.0 as i32 + 1);
        self.total(|wall| {
            let flow = wall.mills * self.farm.each;
            ((flow as f64 * (1.0 - kept)) as u64).min(flow - 1)
        })
    }

    pub fn delivered(&self) -> u64 {
        self.farm.eu_per_tick() - self.loss()
    }

    /// The EU a tick by which it misses the target.
    pub fn shortfall(&self) -> u64 {
        (self.farm.target.get().ceil() as u64).saturating_sub(self.delivered())
    }

    /// Each tower's mills from the bottom, with the walls side by side. `None` for more mills than
    /// a list may have.
    fn towers(&self) -> Option<Vec<Vec<Mill>>> {
        let Farm { mills, grade, cells, .. } = self.farm;
        (mills <= Mill::MAX as u64).then_some(())?;
        let wall = |at| Wall { mills: self.wall.mills.min(mills - at * self.wall.mills) };
        let mill = |across: u64, up: u64| Mill {
            position: CORNER + [(across * PITCH) as i32, (up * PITCH) as i32, 0],
            facing: Facing::South,
            wheel: Wheel::Fitted(grade),
            cells,
        };
        let heights = (0..self.walls()).map(wall).flat_map(Wall::towers);
        Some(
            (0..)
                .zip(heights)
                .map(|(at, high)| (0..high).map(|up| mill(at, up)).collect())
                .collect(),
        )
    }

    pub fn mills(&self) -> Option<Vec<Mill>> {
        Some(self.towers()?.concat())
    }

    /// Two above the hub of each top mill.
    pub fn bucket_spots(&self) -> Option<Vec<Position>> {
        let above = |top: &Mill| top.position + top.facing.ahead() + [0, 2, 0];
        Some(self.towers()?.iter().filter_map(|tower| tower.last()).map(above).collect())
    }
}
