//! Draws boxes, lines, dots and text on a picture.

use std::collections::BTreeMap;

use skrifa::GlyphId;
use tiny_skia::{FillRule, LineJoin, Mask, Path, PathBuilder, Rect, Stroke, StrokeDash, Transform};

use super::font::Font;
use super::indexed::{Colour, Picture};
use super::parts::{Pen, Stretch, palette};

pub const WIDTH: f32 = 800.0;
pub const MARGIN: f32 = 14.0;

/// Maps the values from 0 to `end` on the horizontal axis to the pixels from `left` to `right`.
#[derive(Clone, Copy)]
pub struct Scale {
    pub left: f32,
    pub right: f32,
    pub end: f64,
}

impl Scale {
    pub fn x(self, value: f64) -> f32 {
        self.left + (value / self.end).min(1.0) as f32 * (self.right - self.left)
    }

    pub fn span(self, (from, to): Stretch, top: f32, bottom: f32) -> [f32; 4] {
        [self.x(from), top, self.x(to), bottom]
    }
}

/// The pixels that a path covers.
struct Shape {
    mask: Mask,
    left: i32,
    top: i32,
}

impl Shape {
    fn new(path: Path) -> Option<Self> {
        Self::within(path.bounds(), path)
    }

    /// Only the part inside `area` gets a mask, so a shape never costs more than that area.
    fn within(area: Rect, path: Path) -> Option<Self> {
        let bounds = path.bounds().intersect(&area)?.round_out()?;
        let (left, top) = (bounds.left(), bounds.top());
        let mut mask = Mask::new(bounds.width(), bounds.height())?;
        let to_corner = Transform::from_translate(-left as f32, -top as f32);
        mask.fill_path(&path, FillRule::Winding, true, to_corner);
        Some(Self { mask, left, top })
    }
}

pub struct Canvas {
    pub picture: Picture,
    glyphs: BTreeMap<(Font, GlyphId), Option<Shape>>,
    #[cfg(test)]
    pub texts: Vec<(String, [f32; 4])>,
}

impl Canvas {
    pub fn new(height: f32) -> Self {
        Self {
            picture: Picture::new(WIDTH as usize, height.round() as usize, palette::GROUND),
            glyphs: BTreeMap::new(),
            #[cfg(test)]
            texts: Vec::new(),
        }
    }

    /// Fills the box with these left, top, right and bottom edges. It is at least one pixel wide
    /// and high, so that a brief event does not disappear.
    pub fn fill(&mut self, edges: [f32; 4], colour: Colour) {
        let [left, top, right, bottom] = edges.map(|edge| edge.round() as usize);
        self.picture.fill(left..right.max(left + 1), top..bottom.max(top + 1), colour);
    }

    pub fn line(&mut self, points: &[(f32, f32)], pen: Pen) {
        let mut path = PathBuilder::new();
        for &(x, y) in points {
            if path.is_empty() { path.move_to(x, y) } else { path.line_to(x, y) }
        }
        let (width, dashes) = pen.stroke();
        let dashed = path.finish().and_then(|path| match StrokeDash::new(dashes.to_vec(), 0.0) {
            Some(dash) => path.dash(&dash, 1.0),
            None => Some(path),
        });
        let stroke = Stroke { width, line_join: LineJoin::Bevel, ..Stroke::default() };
        self.paint(dashed.and_then(|path| path.stroke(&stroke, 1.0)), pen.colour());
    }

    /// Draws a line one pixel wide, without anti-aliasing. It needs no mask, and sets at most about
    /// as many pixels as one row of the canvas has.
    pub fn hairline(&mut self, from: (f32, f32), to: (f32, f32), colour: Colour) {
        let (wide, high) = (to.0 - from.0, to.1 - from.1);
        let pixels = wide.abs().max(high.abs()).ceil().clamp(1.0, WIDTH) as u16;
        let along = |pixel| f32::from(pixel) / f32::from(pixels);
        let points =
            (0..=pixels).map(along).map(|share| (from.0 + wide * share, from.1 + high * share));
        self.picture.plot(points.map(|(x, y)| (x.floor() as i32, y.floor() as i32)), colour);
    }

    pub fn dot(&mut self, (x, y): (f32, f32), radius: f32, colour: Colour) {
        self.paint(PathBuilder::from_circle(x, y, radius), colour);
    }

    pub fn oval(&mut self, [left, top, right, bottom]: [f32; 4], colour: Colour) {
        self.paint(
            Rect::from_ltrb(left, top, right, bottom).and_then(PathBuilder::from_oval),
            colour,
        );
    }

    fn paint(&mut self, path: Option<Path>, colour: Colour) {
        let area = Rect::from_xywh(0.0, 0.0, WIDTH, self.picture.height() as f32);
        let shape = area.zip(path).and_then(|(area, path)| Shape::within(area, path));
        if let Some(Shape { mask, left, top }) = shape {
            self.picture.paint(&mask, left, top, colour);
        }
    }

    /// Writes `text` from `left`, centred on `middle`.
    pub fn write(&mut self, font: Font, text: &str, left: f32, middle: f32, colour: Colour) {
        let (mut x, baseline) = (left.round(), (middle + font.size() * 0.35).round() as i32);
        for (glyph, advance) in font.glyphs(text) {
            let shape = || font.outline(glyph).and_then(Shape::new);
            if let Some(letter) = self.glyphs.entry((font, glyph)).or_insert_with(shape) {
                self.picture.paint(
                    &letter.mask,
                    x as i32 + letter.left,
                    baseline + letter.top,
                    colour,
                );
            }
            x += advance;
        }
        #[cfg(test)]
        self.texts.push((
            text.to_owned(),
            [left, middle - font.size() / 2.0, x, middle + font.size() / 2.0],
        ));
    }

    /// Writes `text` in the gutter, to the left of the axis.
    pub fn label(&mut self, text: &str, scale: Scale, middle: f32, colour: Colour) {
        self.write(Font::TEXT, text, scale.left - 10.0 - Font::TEXT.width(text), middle, colour);
    }
}
