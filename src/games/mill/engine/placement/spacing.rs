//! What mills do to their neighbours.

use crate::games::mill::engine::parts::wheel::Conditions;
use crate::games::mill::engine::{Mill, Position, ServerConfig, Status, Wheel};

/// How many blocks along each axis the search for a free spot goes. A hundred mills cannot fill
/// this much room.
const SEARCHED: i32 = 12;

/// How one mill is affected by the others. They are given as indices into the list of mills.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub status: Status,
    pub eu_per_tick: u64,
    /// The mills whose casings stand in this wheel's plane.
    pub blocked_by: Vec<usize>,
    /// The mills that have a wheel whose plane shares a cell with this one's.
    pub interfered_by: Vec<usize>,
    /// The mill that stands against this one's back, which is the only face that gives energy.
    pub covered_by: Option<usize>,
    /// The mills whose wheels a cable at this one's back would block.
    pub cable_would_block: Vec<usize>,
    /// The nearest place to move to, if this mill is in trouble with a neighbour. The place stays
    /// free whether or not the other mills move to their own free spots.
    pub free_spot: Option<Position>,
}

/// A box of cells, from its least corner to its greatest.
#[derive(Clone, Copy)]
struct Region {
    least: Position,
    greatest: Position,
}

impl Region {
    fn meets(self, other: Self) -> bool {
        (0..3).all(|axis| {
            self.least.0[axis] <= other.greatest.0[axis]
                && other.least.0[axis] <= self.greatest.0[axis]
        })
    }

    fn holds(self, cell: Position) -> bool {
        self.meets(Self { least: cell, greatest: cell })
    }
}

impl Mill {
    /// The upright 3×3 square that the wheel turns in.
    fn plane(&self) -> Region {
        let ahead = self.facing.ahead();
        let (hub, reach) = (self.position + ahead, ahead.map(|along| 1 - along.abs()));
        Region { least: hub + reach.map(|it| -it), greatest: hub + reach }
    }

    fn back(&self) -> Position {
        self.position + self.facing.ahead().map(|along| -along)
    }

    fn moved(&self, [right, up, ahead]: [i32; 3]) -> Self {
        let [x, _, z] = self.facing.ahead();
        Self {
            position: self.position + [x * ahead - z * right, up, z * ahead + x * right],
            ..*self
        }
    }

    pub(crate) fn planes_meet(&self, other: &Self) -> bool {
        self.plane().meets(other.plane())
    }

    /// Whether the two could not both run and be wired, whatever their wheels.
    fn clashes(&self, other: &Self) -> bool {
        let hinders = |a: &Self, b: &Self| {
            a.plane().holds(b.position) || a.plane().holds(b.back()) || a.back() == b.position
        };
        let is_near =
            (0..3).all(|axis| self.position.0[axis].abs_diff(other.position.0[axis]) <= 2);
        is_near
            && (self.position == other.position
                || self.planes_meet(other)
                || hinders(self, other)
                || hinders(other, self))
    }
}

/// Returns the standing of each mill, in the order of `mills`.
pub fn standings(mills: &[Mill], config: &ServerConfig) -> Vec<Standing> {
    let mut standings: Vec<_> = (0..mills.len()).map(|at| standing(mills, at, config)).collect();
    let mut taken = mills.to_vec();
    let offsets = std::cell::LazyCell::new(offsets);
    for (at, standing) in
        standings.iter_mut().enumerate().filter(|(_, standing)| standing.is_in_trouble())
    {
        let others = || taken.iter().enumerate().filter(|&(other, _)| other != at);
        let mut spots = offsets.iter().map(|&offset| mills[at].moved(offset));
        let moved = spots.find(|moved| !others().any(|(_, other)| moved.clashes(other)));
        standing.free_spot = moved.map(|moved| moved.position);
        taken.extend(moved);
    }
    standings
}

impl Standing {
    pub fn is_in_trouble(&self) -> bool {
        let neighbours = [&self.blocked_by, &self.interfered_by, &self.cable_would_block];
        self.covered_by.is_some() || neighbours.iter().any(|mills| !mills.is_empty())
    }
}

fn standing(mills: &[Mill], at: usize, config: &ServerConfig) -> Standing {
    let mill = &mills[at];
    let those = |that: &dyn Fn(&Mill) -> bool| -> Vec<usize> {
        (0..mills.len()).filter(|&other| other != at && that(&mills[other])).collect()
    };
    let blocked_by = those(&|other| mill.plane().holds(other.position));
    let interfered_by = those(&|other| other.wheel != Wheel::None && mill.planes_meet(other));
    let covered_by = those(&|other| other.position == mill.back()).pop();
    let conditions = Conditions {
        wheel: mill.wheel,
        is_blocked: !blocked_by.is_empty(),
        is_interfered_with: !interfered_by.is_empty(),
        cells: mill.cells,
    };
    Standing {
        status: conditions.status(),
        eu_per_tick: config.eu_under(conditions),
        cable_would_block: those(&|other| {
            covered_by.is_none() && other.wheel != Wheel::None && other.plane().holds(mill.back())
        }),
        blocked_by,
        interfered_by,
        covered_by,
        free_spot: None,
    }
}

/// Returns the moves to try, as `[right, up, ahead]`, with the shortest first. Among equally long
/// ones, a move that stays level comes first, and then one that stays in the same row.
fn offsets() -> Vec<[i32; 3]> {
    let range = || -SEARCHED..=SEARCHED;
    let all = range().flat_map(|x| range().flat_map(move |y| range().map(move |z| [x, y, z])));
    let mut offsets: Vec<_> = all.collect();
    offsets.sort_by_key(|&[x, y, z]| (x * x + y * y + z * z, y.abs(), z.abs(), -y));
    offsets
}
