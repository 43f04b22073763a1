//! The flat field: where the armies stand at the start, and who holds each cell.

use super::profile::{CELL, Profile};
use crate::games::kingdoms::engine::field::outcome::Point;

/// The fronts are about 600 pixels apart.
const HALF_GAP: i32 = 19;
/// The cells that are left around the armies.
const MARGIN: i32 = 24;
const FREE: u16 = u16::MAX;

/// Along `x` and `y`, from the middle of the field.
pub type Cell = [i32; 2];

/// The first cell of each unit of a side. Each group has its own ranks, behind the one before.
pub fn ranks<'a>(side: usize, groups: impl Iterator<Item = Vec<&'a Profile<'a>>>) -> Vec<Cell> {
    let (mut corners, mut front) = (Vec::new(), HALF_GAP);
    for group in groups {
        let width = (2.0 * group.len() as f64).sqrt().ceil() as usize;
        for rank in group.chunks(width.max(1)) {
            let mut y = -(rank.iter().map(|it| it.cells[1] + 1).sum::<i32>() - 1) / 2;
            for &&Profile { cells: [depth, width], .. } in rank {
                corners.push([if side == 0 { -front - depth } else { front }, y]);
                y += width + 1;
            }
            front += rank.iter().map(|it| it.cells[0] + 1).max().unwrap_or_default();
        }
    }
    corners
}

pub fn centre([x, y]: Cell, profile: &Profile) -> Point {
    Point { x: x as f32, y: y as f32 } * CELL + profile.half
}

/// The fighter on each cell. Flyers hold none.
pub struct Ground {
    /// How far it reaches from the middle.
    half: Cell,
    holders: Vec<u16>,
}

impl Ground {
    /// With room around these footprints.
    pub fn new(footprints: impl Iterator<Item = (Cell, Cell)> + Clone) -> Self {
        let reach = |axis: usize| {
            footprints.clone().map(|(corner, size)| corner[axis].abs() + size[axis]).max()
        };
        let half = [0, 1].map(|axis| reach(axis).unwrap_or_default() + MARGIN);
        Self { half, holders: vec![FREE; (4 * half[0] * half[1]) as usize] }
    }

    pub fn size(&self) -> usize {
        self.holders.len()
    }

    /// Whether the footprint is on the field and nobody but `fighter` holds any of it.
    pub fn has_room(&self, fighter: usize, corner: Cell, size: Cell) -> bool {
        let is_inside = |axis: usize| {
            corner[axis] >= -self.half[axis] && corner[axis] + size[axis] <= self.half[axis]
        };
        let is_open = |&holder: &u16| holder == FREE || holder == fighter as u16;
        is_inside(0)
            && is_inside(1)
            && rows(self.half, corner, size).all(|row| self.holders[row].iter().all(is_open))
    }

    pub fn set(&mut self, corner: Cell, size: Cell, holder: Option<usize>) {
        let holder = holder.map_or(FREE, |it| it as u16);
        rows(self.half, corner, size).for_each(|row| self.holders[row].fill(holder));
    }
}

fn rows(half: Cell, [x, y]: Cell, size: Cell) -> impl Iterator<Item = std::ops::Range<usize>> {
    let start = move |y: i32| ((y + half[1]) * 2 * half[0] + x + half[0]) as usize;
    (y..y + size[1]).map(move |y| start(y)..start(y) + size[0] as usize)
}
