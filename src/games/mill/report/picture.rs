//! A layout in emoji, with a legend.

use crate::games::mill::engine::{Cell, Layout, Spot};
use crate::games::mill::words::say;
use crate::phrase::Language;
use crate::report::Section;

/// What a cell of the picture shows. Each has its own shape, so colour is never the only clue.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    Blocker,
    Flower,
    Dry,
    Still,
    Flowing,
    Source,
    Block,
    Grass,
    Hub,
    Air,
}

impl Mark {
    pub fn of(cell: Cell) -> Self {
        match cell {
            Cell::Air => Self::Air,
            Cell::Flowing => Self::Flowing,
            Cell::Source => Self::Source,
            Cell::Block => Self::Block,
            Cell::Grass => Self::Grass,
            Cell::Flower => Self::Flower,
        }
    }

    /// Returns the mark for a cell in the wheel's plane, which shows whether the cell is a problem.
    pub fn judged(cell: Cell, spot: Spot) -> Self {
        match (cell, Spot::WORKING.contains(&spot)) {
            (Cell::Block, _) => Self::Blocker,
            (Cell::Source, true) => Self::Still,
            (Cell::Air | Cell::Grass, true) => Self::Dry,
            _ => Self::of(cell),
        }
    }

    fn emoji(self) -> char {
        match self {
            Self::Blocker => '❌',
            Self::Flower => '🌷',
            Self::Dry => '⭕',
            Self::Still => '🟠',
            Self::Flowing => '🌊',
            Self::Source => '🟦',
            Self::Block => '🧱',
            Self::Grass => '🌿',
            Self::Hub => '🎡',
            Self::Air => '⬜',
        }
    }

    fn meaning(self, language: Language) -> Option<String> {
        Some(match self {
            Self::Blocker => say!(language, "mark-blocker"),
            Self::Flower => say!(language, "mark-flower"),
            Self::Dry => say!(language, "mark-dry"),
            Self::Still => say!(language, "mark-still"),
            Self::Flowing => say!(language, "mark-flowing"),
            Self::Source => say!(language, "mark-source"),
            Self::Block => say!(language, "mark-block"),
            Self::Grass => say!(language, "mark-grass"),
            Self::Hub => say!(language, "mark-hub"),
            Self::Air => return None,
        })
    }
}

pub fn picture(language: Language, width: usize, mut marks: Vec<Mark>) -> Section {
    let rows = marks.chunks(width).map(|row| row.iter().map(|mark| mark.emoji()).collect());
    let rows: Vec<String> = rows.collect();
    marks.sort_unstable();
    marks.dedup();
    let legend = marks
        .iter()
        .filter_map(|mark| Some(format!("{} {}", mark.emoji(), mark.meaning(language)?)));
    Section::text(rows.into_iter().chain(legend))
}

/// Draws the build that works `mills` times side by side, with its water settled.
pub fn working(language: Language, mills: usize) -> Section {
    let Ok(layout) = Layout::read(Layout::WORKING) else { return Section::default() };
    let mut marks = Vec::from_iter(layout.settled().rows().flatten().map(|&cell| Mark::of(cell)));
    let hub = marks.len() / 2;
    marks[hub] = Mark::Hub;
    let rows = marks.chunks(3).flat_map(|row| row.repeat(mills));
    picture(language, 3 * mills, rows.collect()).headed(say!(language, "mill-example"))
}
