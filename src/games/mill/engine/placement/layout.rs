//! The upright slice of the world that a wheel turns in, typed as rows: `.f./f.f/.f.`.

use std::fmt;
use std::ops::Index;

use crate::games::mill::engine::mistake::check_length;
use crate::games::mill::engine::{Mistake, MistakeKind, WetCells};
use crate::phrase::{self, Choice, Span};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    Air,
    Flowing,
    Source,
    Block,
    /// Grass, a snow layer or anything else that Minecraft calls replaceable.
    Grass,
    /// A flower or a torch: it stops a wheel, but water washes it away.
    Flower,
}

impl Cell {
    /// The signs that may be typed for each cell. The first is the one that is printed. The others
    /// are alternatives, such as what a phone or a Cyrillic keyboard produces.
    const SIGNS: [(Self, &str); 6] = [
        (Self::Air, ".-‐‑–−·•。"),
        (Self::Flowing, "f~т∼"),
        (Self::Source, "sдѕ"),
        (Self::Block, "x#х×✕✖"),
        (Self::Grass, "g"),
        (Self::Flower, "pр"),
    ];

    fn from_sign(sign: char) -> Option<Self> {
        Self::SIGNS.iter().find(|(_, signs)| signs.contains(sign)).map(|&(cell, _)| cell)
    }

    fn sign(self) -> char {
        let signs = Self::SIGNS.iter().filter(|(cell, _)| *cell == self);
        signs.flat_map(|(_, signs)| signs.chars()).next().unwrap_or('.')
    }

    pub fn stops_wheel(self) -> bool {
        matches!(self, Self::Block | Self::Flower)
    }
}

/// A cell in the wheel's plane, which is the 3×3 square that it turns in, or in the row above. The
/// twelve spots are numbered row by row from the top left, as seen from the front.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot(usize);

impl Spot {
    /// The cell two above the hub, where one bucket wets the whole wheel.
    pub const ABOVE: Self = Self(1);
    pub const TOP: Self = Self(4);
    pub const LEFT: Self = Self(6);
    pub const RIGHT: Self = Self(8);
    /// The working cells, where flowing water drives the wheel: above, beside and below the hub.
    pub const WORKING: [Self; 4] = [Self::TOP, Self::LEFT, Self::RIGHT, Self(10)];

    /// The nine cells that have to be clear, row by row.
    pub fn plane() -> impl Iterator<Item = Self> + Clone {
        (3..12).map(Self)
    }
}

impl Choice for Spot {
    #[rustfmt::skip]
    const IDS: &[&str] = &[
        "above_left", "above", "above_right",
        "top_left", "top", "top_right",
        "left", "hub", "right",
        "bottom_left", "bottom", "bottom_right",
    ];
    #[rustfmt::skip]
    const ALL: &[Self] = &[
        Self(0), Self(1), Self(2), Self(3), Self(4), Self(5),
        Self(6), Self(7), Self(8), Self(9), Self(10), Self(11),
    ];

    fn id(self) -> &'static str {
        Self::IDS[self.0]
    }
}

/// A grid of cells around a wheel. Its width and height are odd, and the hub is in the middle.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Layout {
    pub(crate) width: usize,
    /// The cells, row by row from the top.
    pub(crate) cells: Vec<Cell>,
}

impl Layout {
    pub const LARGEST: usize = 9;
    /// A build that works, with one bucket poured two cells above the hub.
    pub const WORKING: &str = ".s./.../.../.../xxx";

    pub fn read(text: &str) -> Result<Self, Mistake> {
        check_length(text)?;
        let rows = rows(&phrase::undecorate_drawing(text))?;
        let lengths = || rows.iter().map(Vec::len);
        // The most common length of a row is taken for the width that the player meant.
        let expected = lengths()
            .rev()
            .max_by_key(|&length| lengths().filter(|&other| other == length).count());
        let (width, height) = (expected.unwrap_or(0), rows.len());
        if let Some(at) = lengths().position(|length| length != width) {
            let (row, length) = (&rows[at], rows[at].len());
            let kind = MistakeKind::Ragged { row: at + 1, length, expected: width };
            let ((_, first), (_, last)) = (row[0], row[length - 1]);
            return Err(Mistake::new(kind, first.to(last)));
        }
        if ![width, height].iter().all(|size| size % 2 == 1 && (3..=Self::LARGEST).contains(size)) {
            return Err(Mistake::new(
                MistakeKind::Size { width, height },
                Span::from(0..text.len()),
            ));
        }

        let (cells, spans): (Vec<_>, Vec<_>) = rows.into_iter().flatten().unzip();
        let layout = Self { width, cells };
        match layout.cells.iter().position(|&cell| cell == Cell::Flowing) {
            Some(at) if layout.is_build() => {
                let kind = MistakeKind::FlowInBuild { row: at / width + 1, column: at % width + 1 };
                Err(Mistake::new(kind, spans[at]))
            }
            _ => Ok(layout),
        }
    }

    /// Whether the layout is larger than the wheel. Such a layout shows the blocks and sources that
    /// the player placed, while a 3×3 one shows the water that the player sees.
    pub fn is_build(&self) -> bool {
        self.cells.len() > 9
    }

    /// Returns the index of `spot` in `cells`. A layout of three rows has nothing above the wheel,
    /// so the spots there give `None`.
    pub(crate) fn place(&self, spot: Spot) -> Option<usize> {
        let row = (self.cells.len() / self.width / 2 + spot.0 / 3).checked_sub(2)?;
        Some(row * self.width + self.width / 2 + spot.0 % 3 - 1)
    }

    /// The wheel's nine cells.
    pub(crate) fn plane(&self) -> Self {
        Self { width: 3, cells: Spot::plane().map(|spot| self[spot]).collect() }
    }

    /// Guesses the build behind this 3×3 layout: the same sources, with walls at the sides, a free
    /// row above and a block under each source of the bottom row. A whole row of sources is taken
    /// for a river, which continues on both sides.
    pub(crate) fn rebuilt(&self) -> Self {
        let row = |seen: &[Cell], source, other| {
            let cells = seen.iter().map(|&cell| if cell == Cell::Source { source } else { other });
            let side = if seen == [Cell::Source; 3] { source } else { Cell::Block };
            Vec::from_iter([side].into_iter().chain(cells).chain([side]))
        };
        let above = [Cell::Air; 3];
        let rows = [&above[..]].into_iter().chain(self.rows());
        let floor = self.rows().last().map(|seen| row(seen, Cell::Block, Cell::Air));
        let rows = rows.map(|seen| row(seen, Cell::Source, Cell::Air)).chain(floor);
        Self { width: 5, cells: rows.flatten().collect() }
    }

    /// Returns the layout with air in place of its flowing water.
    pub(crate) fn without_flow(&self) -> Self {
        let dry = |&cell| if cell == Cell::Flowing { Cell::Air } else { cell };
        Self { cells: self.cells.iter().map(dry).collect(), ..*self }
    }

    pub(super) fn wet_cells(&self) -> WetCells {
        WetCells(Spot::WORKING.iter().map(|&spot| u32::from(self[spot] == Cell::Flowing)).sum())
    }

    pub fn rows(&self) -> impl Iterator<Item = &[Cell]> {
        self.cells.chunks(self.width)
    }
}

/// What lies outside a layout counts as wall.
impl Index<Spot> for Layout {
    type Output = Cell;

    fn index(&self, spot: Spot) -> &Cell {
        self.place(spot).map_or(&Cell::Block, |place| &self.cells[place])
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows = self.rows().map(|row| row.iter().map(|cell| cell.sign()).collect::<String>());
        f.write_str(&rows.collect::<Vec<_>>().join("/"))
    }
}

/// Splits the text into its rows, leaving out empty ones. Each cell comes with its span in the
/// text.
fn rows(text: &str) -> Result<Vec<Vec<(Cell, Span)>>, Mistake> {
    let (mut rows, mut row) = (Vec::new(), Vec::new());
    // `phrase::letters` turns `…` into three dots, and the backticks of a code block into
    // apostrophes.
    for (sign, span) in phrase::letters(text).into_iter().chain([('/', Span::default())]) {
        match Cell::from_sign(sign) {
            Some(cell) => row.push((cell, span)),
            // A phone replaces two hyphens with one long dash.
            None if sign == '—' => row.extend([(Cell::Air, span); 2]),
            None if sign.is_whitespace() || "/\\|,;⁄∕'\"“”«»".contains(sign) => {
                rows.extend((!row.is_empty()).then(|| std::mem::take(&mut row)));
            }
            None => {
                let kind = MistakeKind::UnknownSign { row: rows.len() + 1, column: row.len() + 1 };
                return Err(Mistake::new(kind, span));
            }
        }
    }
    Ok(rows)
}
