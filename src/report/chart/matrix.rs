//! A square table of coloured cells, in which the numbered rows are also the columns.

use super::canvas::{Canvas, MARGIN, WIDTH};
use super::font::Font;
use super::indexed::Colour;
use super::key::Block;
use super::parts::{Key, palette};

/// The width of the rows' labels.
const LABELS: f32 = 250.0;
const LARGEST_CELL: f32 = 48.0;

#[derive(Clone, Debug)]
pub struct Matrix {
    /// A description for those who cannot see the picture.
    pub alt: String,
    pub title: String,
    pub rows: Vec<(String, Vec<Option<Colour>>)>,
    pub key: Key,
}

pub fn draw(matrix: &Matrix) -> Canvas {
    let head =
        [Block::text(Font::TITLE, &matrix.title, palette::INK), Block::key(None, &matrix.key)];
    let (count, left) = (matrix.rows.len() as f32, MARGIN + LABELS);
    let wide = ((WIDTH - MARGIN - left) / count).min(LARGEST_CELL).floor();
    let high = wide.max(Font::TEXT.line_height());
    let top = (MARGIN + head.iter().map(Block::height).sum::<f32>() + high).round();
    let mut canvas = Canvas::new(top + count * high + MARGIN);
    head.iter().fold(MARGIN, |top, block| block.draw(&mut canvas, top));
    let every = (Font::TEXT.width("00 ") / wide).ceil() as usize;
    for (at, (name, cells)) in matrix.rows.iter().enumerate() {
        let (number, y) = ((at + 1).to_string(), top + at as f32 * high);
        if at % every == 0 {
            let x = left + (at as f32 + 0.5) * wide - Font::TEXT.width(&number) / 2.0;
            canvas.write(Font::TEXT, &number, x, top - high / 2.0, palette::PALE);
        }
        let mut label = format!("{number} {name}");
        while Font::TEXT.width(&label) > LABELS - 8.0 {
            label = String::from_iter(label.chars().take(label.chars().count() - 2)) + "…";
        }
        canvas.write(Font::TEXT, &label, MARGIN, y + high / 2.0, palette::INK);
        for (column, colour) in cells.iter().enumerate() {
            let x = left + column as f32 * wide;
            canvas.fill(
                [x + 1.0, y + 1.0, x + wide - 1.0, y + high - 1.0],
                colour.unwrap_or(palette::TRACK),
            );
        }
    }
    canvas
}
