//! Where a farm's mills, buckets and cables go.
//!
//! Mills stand in towers, since one bucket wets a whole tower. A cable runs up the back of each
//! tower, and another joins them along the bottom. The towers on one line of cable are a wall.

use super::farm::PITCH;
use crate::games::mill::engine::parts::recipe::sum;
use crate::games::mill::engine::{
    Cable, Facing, Farm, Item, Materials, Mill, Origin, Position, Wheel,
};
use crate::phrase::Choice;

/// The most EU that a Battery Box accepts in a tick.
pub const BATTERY_INPUT: u64 = 32;
/// More lines than this are hard to lay without letting two of them touch.
const MANY_LINES: u64 = 8;
/// The reply warns of a loss of this share of the energy or more.
const LARGE_LOSS: f64 = 0.2;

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

/// The mills on one line of cable, stacked to be about as high as they are wide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wall {
    pub mills: u64,
}

impl Wall {
    /// Yields the number of mills in each tower. Only the last may be lower than the others.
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

/// Where a farm stands, and how far its energy goes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Site {
    pub origin: Origin,
    pub facing: Facing,
    pub away: Away,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Design {
    /// The farm, including the extra mills that make up for the cable's loss.
    pub farm: Farm,
    pub cable: Cable,
    pub site: Site,
    /// A full wall. The farm's last wall may be smaller.
    pub wall: Wall,
}

impl Design {
    /// Returns the design with the least [cost](Self::cost) among the usual cables.
    ///
    /// Those are gold, and any narrower cable that could carry the target in a few lines. Electrum
    /// takes diamond dust, so it is only [offered](Self::with_electrum) as an alternative. A better
    /// wheel, a lower target or a shorter distance never rules out one of these cables, and
    /// therefore never takes more mills.
    pub fn new(farm: Farm, site: Site) -> Option<Self> {
        let is_usual = |cable: &&Cable| match cable.bare() {
            Cable::Electrum => false,
            Cable::Gold => true,
            narrow => (farm.config.carries(narrow) * MANY_LINES) as f64 >= farm.target.get(),
        };
        // A server's config can make every usual cable too narrow for a single mill.
        Self::cheapest(farm, site, Cable::ALL.iter().filter(is_usual))
            .or_else(|| Self::cheapest(farm, site, Cable::ALL))
    }

    /// Returns the same farm on electrum, if that saves mills where this design is lossy, or saves
    /// lines where it has many.
    pub fn with_electrum(&self) -> Option<Self> {
        let cables = [Cable::Electrum, Cable::InsulatedElectrum];
        let other = Self::cheapest(self.farm, self.site, &cables)?;
        let saves_mills = self.is_lossy() && other.farm.mills < self.farm.mills;
        let saves_lines = self.lines() > MANY_LINES && other.lines() < self.lines();
        (saves_mills || saves_lines).then_some(other)
    }

    fn cheapest<'a>(
        farm: Farm,
        site: Site,
        cables: impl IntoIterator<Item = &'a Cable>,
    ) -> Option<Self> {
        let designs = cables.into_iter().filter_map(|&cable| Self::with_cable(farm, site, cable));
        designs.min_by_key(Self::cost)
    }

    /// Mills count first, because each wears out wheels for ever and cable is laid once. Lines come
    /// next, because each needs its own storage, and then how early the cable can be made.
    fn cost(&self) -> (u64, u64, Cable) {
        (self.farm.mills, self.lines(), self.cable)
    }

    /// Designs the farm on `cable`. Returns `None` if one line cannot carry what one mill makes.
    pub fn with_cable(farm: Farm, site: Site, cable: Cable) -> Option<Self> {
        let fitting = farm.mills_a_line(cable)?;
        // Where most of the energy is lost, it can pay to fill a line with one more mill, although
        // the line carries only part of that mill's output.
        let filling = farm.config.carries(cable).div_ceil(farm.each);
        let designs = [fitting, filling].map(|mills| {
            let wall = Wall { mills: mills.min(Mill::MAX as u64) };
            Self { farm, cable, site, wall }.reaching_target()
        });
        designs.into_iter().flatten().min_by_key(|design| design.farm.mills)
    }

    /// Resizes the farm to deliver its target, with full walls and a last one just large enough.
    fn reaching_target(self) -> Option<Self> {
        let (target, a_wall) = (self.farm.target.get().ceil() as u64, self.arriving(self.wall));
        let full_walls = (target - 1) / a_wall;
        let rest = target - full_walls * a_wall;
        let last = (1..=self.wall.mills).find(|&mills| self.arriving(Wall { mills }) >= rest)?;
        let mills = full_walls * self.wall.mills + last;
        let wall = Wall { mills: self.wall.mills.min(mills) };
        Some(Self { farm: Farm { mills, ..self.farm }, wall, ..self })
    }

    /// The EU a tick that arrive from one wall. The mod counts the cables from the nearest mill,
    /// and always lets at least 1 EU through.
    fn arriving(&self, wall: Wall) -> u64 {
        let config = &self.farm.config;
        let kept = (1.0 - config.loss(self.cable)).powi(self.site.away.0 as i32 + 1);
        let flow = (wall.mills * self.farm.each).min(config.carries(self.cable));
        flow - ((flow as f64 * (1.0 - kept)) as u64).min(flow - 1)
    }

    /// Adds up `figure` over all the walls.
    fn total(&self, figure: impl Fn(Wall) -> u64) -> u64 {
        let (whole, rest) = (self.farm.mills / self.wall.mills, self.farm.mills % self.wall.mills);
        whole * figure(self.wall) + if rest > 0 { figure(Wall { mills: rest }) } else { 0 }
    }

    /// Yields the walls from left to right.
    pub fn walls(&self) -> impl Iterator<Item = Wall> {
        let (all, most) = (self.farm.mills, self.wall.mills);
        (0..self.lines()).map(move |before| Wall { mills: most.min(all - before * most) })
    }

    pub fn lines(&self) -> u64 {
        self.total(|_| 1)
    }

    pub fn buckets(&self) -> u64 {
        self.total(|wall| wall.towers().count() as u64)
    }

    pub fn cables(&self) -> u64 {
        self.total(|wall| wall.cables() + self.site.away.0)
    }

    /// The EU a tick that arrive from the whole farm.
    pub fn delivered(&self) -> u64 {
        self.total(|wall| self.arriving(wall))
    }

    pub fn loss(&self) -> u64 {
        self.farm.eu_per_tick() - self.delivered()
    }

    /// The share of what the mills make that never arrives.
    pub fn loss_share(&self) -> f64 {
        self.loss() as f64 / self.farm.eu_per_tick() as f64
    }

    pub fn is_lossy(&self) -> bool {
        self.loss_share() >= LARGE_LOSS
    }

    /// The materials for the mills, their first wheels and the lines of cable.
    pub fn materials(&self) -> Materials {
        sum(self
            .farm
            .materials()
            .into_iter()
            .chain(Item::from(self.cable).materials_for(self.cables())))
    }

    /// Returns each tower's mills from the bottom up, with the walls side by side. Returns `None`
    /// for a farm of more than [`Mill::MAX`] mills.
    fn towers(&self) -> Option<Vec<Vec<Mill>>> {
        let (Farm { mills, grade, cells, .. }, Site { origin, facing, .. }) =
            (self.farm, self.site);
        (mills <= Mill::MAX as u64).then_some(())?;
        let mill = |across: u64, up: u64| Mill {
            position: origin.0
                + facing.right().map(|step| step * (across * PITCH) as i32)
                + [0, (up * PITCH) as i32, 0],
            facing,
            wheel: Wheel::Fitted(grade),
            cells,
        };
        let heights = self.walls().flat_map(Wall::towers);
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

    /// Returns where to pour the buckets, which is two blocks above the hub of each top mill.
    pub fn bucket_spots(&self) -> Option<Vec<Position>> {
        let above = |top: &Mill| top.position + top.facing.ahead() + [0, 2, 0];
        Some(self.towers()?.iter().filter_map(|tower| tower.last()).map(above).collect())
    }
}
