//! Where a farm's mills, buckets and cables go.
//!
//! Mills stand in towers, since one bucket wets a whole tower. A cable runs up the back of each
//! tower, and another joins them along the bottom. The towers on one line of cable are a wall.

use super::farm::PITCH;
use super::recipe::sum;
use super::{Cable, Facing, Farm, Item, Materials, Mill, Origin, Position, Wheel};
use crate::phrase::Choice;

/// What a Battery Box takes in a tick.
pub const BATTERY_INPUT: u64 = 32;
/// So many lines are sensible for any farm, and one for every so many mills of a large one.
const FEW_LINES: u64 = 4;
const MILLS_A_LINE: u64 = 8;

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

/// Where a farm stands, and how far its energy goes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Site {
    pub origin: Origin,
    pub facing: Facing,
    pub away: Away,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Design {
    /// With the mills that make up for the loss.
    pub farm: Farm,
    pub cable: Cable,
    pub site: Site,
    /// The last wall may be smaller than this.
    pub wall: Wall,
}

impl Design {
    /// With the earliest cable that needs few lines and few more mills. Failing that, with the one that
    /// needs the fewest mills, of those with twice the lines, and with electrum only if it has to be.
    pub fn new(farm: Farm, site: Site) -> Option<Self> {
        let rank = |it: &Self| {
            let has_lines =
                |most: u64| it.walls() <= most.max(it.farm.mills.div_ceil(MILLS_A_LINE));
            let is_cheap =
                |more: u64| it.cable < Cable::Electrum && it.farm.mills <= farm.mills + more;
            let is_best = has_lines(FEW_LINES) && is_cheap(farm.mills.div_ceil(4));
            (!is_best).then(|| (!has_lines(2 * FEW_LINES), !is_cheap(farm.mills), it.farm.mills))
        };
        Cable::ALL.iter().filter_map(|&it| Self::with_cable(farm, site, it)).min_by_key(rank)
    }

    /// `None` if a line of `cable` cannot carry what one mill makes.
    pub fn with_cable(farm: Farm, site: Site, cable: Cable) -> Option<Self> {
        let most = farm.mills_a_line(cable)?.min(Mill::MAX as u64);
        let design = Self { farm, cable, site, wall: Wall { mills: most } };
        let fewest = |eu: u64| (1..=most).find(|&mills| design.arriving(Wall { mills }) >= eu);
        let (target, each) = (farm.target.get().ceil() as u64, design.arriving(design.wall));
        let (whole, wall) = ((target - 1) / each, fewest(each)?);
        let mills = whole * wall + fewest(target - whole * each)?;
        Some(Self { farm: Farm { mills, ..farm }, wall: Wall { mills: wall.min(mills) }, ..design })
    }

    /// EU a tick. The mod counts the cables from the nearest mill, and never takes the last EU.
    fn arriving(&self, wall: Wall) -> u64 {
        let kept = (1.0 - self.farm.config.loss(self.cable)).powi(self.site.away.0 as i32 + 1);
        let flow = wall.mills * self.farm.each;
        flow - ((flow as f64 * (1.0 - kept)) as u64).min(flow - 1)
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
        self.total(|wall| wall.cables() + self.site.away.0)
    }

    pub fn delivered(&self) -> u64 {
        self.total(|wall| self.arriving(wall))
    }

    pub fn loss(&self) -> u64 {
        self.farm.eu_per_tick() - self.delivered()
    }

    /// For the mills, their first wheels and the lines.
    pub fn materials(&self) -> Materials {
        sum(self
            .farm
            .materials()
            .into_iter()
            .chain(Item::from(self.cable).materials_for(self.cables())))
    }

    /// Each tower's mills from the bottom, with the walls side by side. `None` for more mills than
    /// a list may have.
    fn towers(&self) -> Option<Vec<Vec<Mill>>> {
        let (Farm { mills, grade, cells, .. }, Site { origin, facing, .. }) =
            (self.farm, self.site);
        (mills <= Mill::MAX as u64).then_some(())?;
        let wall = |at| Wall { mills: self.wall.mills.min(mills - at * self.wall.mills) };
        let mill = |across: u64, up: u64| Mill {
            position: origin.0
                + facing.right().map(|it| it * (across * PITCH) as i32)
                + [0, (up * PITCH) as i32, 0],
            facing,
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
