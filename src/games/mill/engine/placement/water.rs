//! Lets Minecraft's water settle in a layout, as if walls stood in front of it and behind it.

use crate::games::mill::engine::{Cell, Layout};

/// How many cells along a floor water looks for a drop.
const SIGHT: usize = 5;
/// The strength of a source or a fall. Water loses 1 for each cell that it flows sideways.
const FULL: u8 = 8;

/// The water in a cell, ordered from driest to wettest. A cell only ever gets wetter while water
/// settles, so each step keeps the greater value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Water {
    Dry,
    Flowing(u8),
    Falling,
    Source,
}

impl Water {
    fn strength(self) -> u8 {
        match self {
            Self::Dry => 0,
            Self::Flowing(strength) => strength,
            Self::Falling | Self::Source => FULL,
        }
    }
}

/// A layout whose water is still settling.
struct Slot<'a> {
    layout: &'a Layout,
    water: Vec<Water>,
}

/// A direction in which water can flow sideways.
#[derive(Clone, Copy)]
struct Way {
    /// The neighbouring cell on that side.
    first: usize,
    /// The cells from there to the nearest drop, or `SIGHT` if none is in sight.
    distance: usize,
}

impl Layout {
    /// The layout once its water has stopped changing.
    pub fn settled(&self) -> Self {
        let start = |&cell: &Cell| if cell == Cell::Source { Water::Source } else { Water::Dry };
        let mut slot = Slot { layout: self, water: self.cells.iter().map(start).collect() };
        loop {
            let next = slot.step();
            if next == slot.water {
                break;
            }
            slot.water = next;
        }
        let cell = |(&cell, water): (&Cell, Water)| match water {
            Water::Dry => cell,
            Water::Flowing(_) | Water::Falling => Cell::Flowing,
            Water::Source => Cell::Source,
        };
        Self { cells: self.cells.iter().zip(slot.water).map(cell).collect(), ..*self }
    }
}

impl Slot<'_> {
    fn step(&self) -> Vec<Water> {
        let mut next = self.water.clone();
        for wet in (0..next.len()).filter(|&at| self.water[at] != Water::Dry) {
            for at in self.outlets(wet).into_iter().flatten().chain([wet]) {
                next[at] = next[at].max(self.fed(at));
            }
        }
        next
    }

    /// Returns `at` if that cell exists and can hold water.
    fn open(&self, at: usize) -> Option<usize> {
        self.layout.cells.get(at).filter(|&&cell| cell != Cell::Block).map(|_| at)
    }

    fn below(&self, at: usize) -> Option<usize> {
        self.open(at + self.layout.width)
    }

    fn beside(&self, at: usize, step: isize) -> Option<usize> {
        let width = self.layout.width;
        let column = (at % width).checked_add_signed(step).filter(|&column| column < width)?;
        self.open(at - at % width + column)
    }

    /// Returns the water that a cell gets from its neighbours, once water has entered it.
    fn fed(&self, at: usize) -> Water {
        let sides =
            [-1, 1].map(|step| self.beside(at, step).map_or(Water::Dry, |side| self.water[side]));
        let rests = self.below(at).is_none_or(|below| self.water[below] == Water::Source);
        let above = at.checked_sub(self.layout.width).map_or(Water::Dry, |up| self.water[up]);
        match sides[0].max(sides[1]).strength() {
            _ if sides == [Water::Source; 2] && rests => Water::Source,
            _ if above != Water::Dry => Water::Falling,
            0 | 1 => Water::Dry,
            strength => Water::Flowing(strength - 1),
        }
    }

    /// The cells that water goes on to: down if it can, or else towards the nearest drop.
    fn outlets(&self, at: usize) -> [Option<usize>; 2] {
        match self.below(at) {
            Some(below) if self.water[below] == Water::Dry => [Some(below), None],
            Some(_) if self.water[at] != Water::Source => [None, None],
            _ => {
                let ways = [-1, 1].map(|step| self.way(at, step));
                let nearest = ways.iter().flatten().map(|way| way.distance).min();
                ways.map(|way| way.filter(|way| Some(way.distance) == nearest).map(|way| way.first))
            }
        }
    }

    /// Looks for a drop to the left (`step` is -1) or the right (1). Water never passes a source.
    fn way(&self, from: usize, step: isize) -> Option<Way> {
        let next =
            |&at: &usize| self.beside(at, step).filter(|&side| self.water[side] != Water::Source);
        let first = next(&from)?;
        let mut cells = std::iter::successors(Some(first), next).take(SIGHT);
        let distance = cells.position(|at| self.below(at).is_some()).unwrap_or(SIGHT);
        Some(Way { first, distance })
    }
}
