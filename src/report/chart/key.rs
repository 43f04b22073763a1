//! Rows of text with samples of pens: titles, keys (legends) and the headings of panels.

use super::canvas::{Canvas, MARGIN, WIDTH};
use super::font::Font;
use super::indexed::Colour;
use super::parts::{Key, Pen, palette};

const ROOM: f32 = WIDTH - 2.0 * MARGIN;
const MAX_LINES: usize = 2;
const GAP: f32 = 22.0;

struct Entry {
    pen: Option<Pen>,
    text: String,
    colour: Colour,
    left: f32,
    row: usize,
}

/// Some rows of text. A block is laid out before it is drawn, since the picture's height depends on
/// it.
pub struct Block {
    font: Font,
    entries: Vec<Entry>,
}

impl Block {
    pub fn text(font: Font, text: &str, colour: Colour) -> Self {
        Self::paragraph(font, None, text, colour)
    }

    /// An entry of a key on rows of its own.
    pub fn named(pen: Pen, text: &str) -> Self {
        Self::paragraph(Font::TEXT, Some(pen), text, palette::INK)
    }

    fn paragraph(font: Font, pen: Option<Pen>, text: &str, colour: Colour) -> Self {
        let entry = |(row, text)| match row {
            0 => Entry { pen, text, colour, left: 0.0, row },
            _ => Entry { pen: None, text, colour, left: indent(pen), row },
        };
        let lines = font.wrap(text, ROOM - indent(pen), MAX_LINES);
        Self { font, entries: lines.into_iter().enumerate().map(entry).collect() }
    }

    /// A heading and a key, side by side as far as they fit.
    pub fn key(heading: Option<&str>, key: &Key) -> Self {
        let (font, mut left, mut row) = (Font::TEXT, 0.0, 0);
        let heading = heading.map(|text| (None, text, palette::INK));
        let key = key.iter().map(|(pen, text)| (Some(*pen), text.as_str(), palette::PALE));
        let entry = |(pen, text, colour): (_, &str, _)| {
            let width = indent(pen) + font.width(text);
            if left > 0.0 && left + width > ROOM {
                (left, row) = (0.0, row + 1);
            }
            let entry = Entry { pen, text: text.to_owned(), colour, left, row };
            left += width + GAP;
            entry
        };
        Self { font, entries: heading.into_iter().chain(key).map(entry).collect() }
    }

    pub fn height(&self) -> f32 {
        self.entries.last().map_or(0.0, |last| (last.row + 1) as f32 * self.font.line_height())
    }

    /// Draws the block from `top` down, and returns the y of its bottom edge.
    pub fn draw(&self, canvas: &mut Canvas, top: f32) -> f32 {
        for &Entry { pen, ref text, colour, left, row } in &self.entries {
            let middle = top + (row as f32 + 0.5) * self.font.line_height();
            let (left, right) = (MARGIN + left, MARGIN + left + indent(pen) - 8.0);
            match pen {
                Some(Pen::Solid(colour)) => {
                    canvas.fill([left, middle - 10.0, right, middle + 10.0], colour);
                }
                Some(Pen::Trouble) => {
                    canvas.fill([left, middle - 10.0, right, middle + 10.0], palette::DARK_RED);
                    canvas.fill([left, middle + 5.0, right, middle + 10.0], palette::RED);
                }
                Some(Pen::Dot(colour)) => canvas.dot((left.midpoint(right), middle), 10.0, colour),
                Some(line) => canvas.line(&[(left, middle), (right, middle)], line),
                None => {}
            }
            canvas.write(self.font, text, right + 8.0, middle, colour);
        }
        top + self.height()
    }
}

/// The room that a pen's sample takes.
fn indent(pen: Option<Pen>) -> f32 {
    match pen {
        None => 0.0,
        Some(Pen::Solid(_) | Pen::Dot(_) | Pen::Trouble) => 30.0,
        Some(_) => 52.0,
    }
}
