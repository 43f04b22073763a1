//! The flat ground, and who holds each of its cells.

use super::profile::{CELL, Profile};
use crate::games::kingdoms::engine::field::outcome::Point;

/// Marks a cell that no fighter holds.
const FREE: u16 = u16::MAX;
/// A unit whose place is taken is put less than this many cells away from it.
const FURTHEST_ROOM: i32 = 40;

/// A position or a size in cells, along `x` and `y`.
pub type Cell = [i32; 2];

/// Returns the centre, in pixels, of a footprint whose first cell is the given one.
pub fn centre([x, y]: Cell, profile: &Profile) -> Point {
    Point { x: x as f32, y: y as f32 } * CELL + profile.half
}

/// Returns the first cell of a footprint whose centre is about at `point`.
pub fn corner(point: Point, profile: &Profile) -> Cell {
    let corner = point - profile.half;
    [corner.x, corner.y].map(|pixels| (pixels / CELL).round() as i32)
}

/// A rectangle of cells, each with the slot of the fighter that stands on it. Flyers hold no cells.
#[derive(Clone)]
pub struct Ground {
    low: Cell,
    high: Cell,
    holders: Vec<u16>,
}

impl Ground {
    /// Makes the smallest ground that has these points and the origin on it, with `margin` pixels
    /// around them.
    pub fn around(points: impl Iterator<Item = Point>, margin: Point) -> Self {
        let (low, high) =
            points.fold((Point::default(), Point::default()), |(low, high), point| {
                (
                    Point { x: low.x.min(point.x), y: low.y.min(point.y) },
                    Point { x: high.x.max(point.x), y: high.y.max(point.y) },
                )
            });
        let [low, high] = [low - margin, high + margin]
            .map(|point| [point.x, point.y].map(|pixels| (pixels / CELL).round() as i32));
        Self { low, high, holders: vec![FREE; ((high[0] - low[0]) * (high[1] - low[1])) as usize] }
    }

    /// Returns the number of cells.
    pub fn size(&self) -> usize {
        self.holders.len()
    }

    pub fn has(&self, point: Point) -> bool {
        let cell = [point.x, point.y].map(|pixels| (pixels / CELL).floor() as i32);
        (0..2).all(|axis| (self.low[axis]..self.high[axis]).contains(&cell[axis]))
    }

    /// Returns the corner nearest to `wanted` at which a footprint of `size` has room.
    pub fn room_near(&self, fighter: usize, wanted: Cell, size: Cell) -> Option<Cell> {
        let ring = |radius: i32| {
            (-radius..=radius).flat_map(move |along| {
                [[-radius, along], [along, -radius], [along, radius], [radius, along]]
            })
        };
        let mut corners =
            (0..FURTHEST_ROOM).flat_map(ring).map(|[x, y]| [wanted[0] + x, wanted[1] + y]);
        corners.find(|&corner| self.has_room(fighter, corner, size))
    }

    /// Whether the footprint is on the ground and nobody but `fighter` holds any of it.
    pub fn has_room(&self, fighter: usize, corner: Cell, size: Cell) -> bool {
        let is_inside = |axis: usize| {
            corner[axis] >= self.low[axis] && corner[axis] + size[axis] <= self.high[axis]
        };
        let is_open = |&holder: &u16| holder == FREE || holder == fighter as u16;
        is_inside(0)
            && is_inside(1)
            && self.rows(corner, size).all(|row| self.holders[row].iter().all(is_open))
    }

    pub fn set(&mut self, corner: Cell, size: Cell, holder: Option<usize>) {
        let holder = holder.map_or(FREE, |it| it as u16);
        self.rows(corner, size).for_each(|row| self.holders[row].fill(holder));
    }

    /// Returns the range of `holders` that each row of a footprint covers.
    fn rows(
        &self,
        [x, y]: Cell,
        size: Cell,
    ) -> impl Iterator<Item = std::ops::Range<usize>> + use<> {
        let (low, width) = (self.low, self.high[0] - self.low[0]);
        let start = move |y: i32| ((y - low[1]) * width + x - low[0]) as usize;
        (y..y + size[1]).map(move |y| start(y)..start(y) + size[0] as usize)
    }
}
