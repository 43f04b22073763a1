//! Pixels: boxes, lines, and text that never lands on other text.

use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, GlyphId, MetadataProvider};
use tiny_skia::{
    FillRule, LineJoin, Paint, PathBuilder, Pixmap, Rect, Stroke, StrokeDash, Transform,
};

/// The font size. At a phone's width, 800 pixels shrink to under half.
pub const TEXT: f32 = 21.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub u8, pub u8, pub u8);

impl Colour {
    fn paint(self, opacity: u8) -> Paint<'static> {
        let mut paint = Paint::default();
        paint.set_color_rgba8(self.0, self.1, self.2, opacity);
        paint
    }
}

pub struct Canvas {
    pixmap: Pixmap,
    font: FontRef<'static>,
    pub texts: Vec<(String, Rect)>,
}

impl Canvas {
    pub fn new(width: u32, height: u32, Colour(red, green, blue): Colour) -> Option<Self> {
        let mut pixmap = Pixmap::new(width, height)?;
        pixmap.fill(tiny_skia::Color::from_rgba8(red, green, blue, u8::MAX));
        Some(Self { pixmap, font: FontRef::new(dejavu::sans::regular()).ok()?, texts: Vec::new() })
    }

    /// At least a pixel each way, so that nothing brief disappears.
    pub fn fill(&mut self, [left, top, right, bottom]: [f32; 4], colour: Colour, opacity: u8) {
        let (left, top) = (left.round(), top.round());
        let rect = Rect::from_ltrb(
            left,
            top,
            right.round().max(left + 1.0),
            bottom.round().max(top + 1.0),
        );
        let paint = Paint { anti_alias: false, ..colour.paint(opacity) };
        if let Some(rect) = rect {
            self.pixmap.fill_rect(rect, &paint, Transform::identity(), None);
        }
    }

    pub fn line(&mut self, points: &[(f32, f32)], colour: Colour, width: f32, dashes: &[f32]) {
        let mut path = PathBuilder::new();
        for &(x, y) in points {
            if path.is_empty() { path.move_to(x, y) } else { path.line_to(x, y) }
        }
        let dash = StrokeDash::new(dashes.to_vec(), 0.0);
        let stroke = Stroke { width, dash, line_join: LineJoin::Bevel, ..Stroke::default() };
        if let Some(path) = path.finish() {
            self.pixmap.stroke_path(
                &path,
                &colour.paint(u8::MAX),
                &stroke,
                Transform::identity(),
                None,
            );
        }
    }

    fn glyphs(&self, text: &str) -> Vec<(GlyphId, f32)> {
        let (glyphs, metrics) =
            (self.font.charmap(), self.font.glyph_metrics(Size::new(TEXT), LocationRef::default()));
        let glyphs = text.chars().map(|c| glyphs.map(c).unwrap_or_default());
        glyphs.map(|glyph| (glyph, metrics.advance_width(glyph).unwrap_or_default())).collect()
    }

    pub fn width(&self, text: &str) -> f32 {
        self.glyphs(text).iter().map(|&(_, advance)| advance).sum()
    }

    /// `text` shortened to `room`, keeping any number at its end.
    pub fn shortened(&self, text: &str, room: f32) -> Option<String> {
        const FEWEST: usize = 3;
        let has_digit = |(_, last): &(&str, &str)| last.ends_with(|c: char| c.is_ascii_digit());
        let (name, number) = text.rsplit_once(' ').filter(has_digit).unwrap_or((text, ""));
        let ends: Vec<_> = name.char_indices().map(|(at, _)| at).skip(FEWEST).collect();
        let cuts = ends.into_iter().rev().map(|end| format!("{}…{number}", name[..end].trim_end()));
        [text.to_owned()].into_iter().chain(cuts).find(|text| self.width(text) <= room)
    }

    /// Writes `text` from `left`, centred on `middle`, unless other text is in the way.
    pub fn write(&mut self, text: &str, left: f32, middle: f32, colour: Colour) {
        let width = self.width(text);
        let left = left.min(self.pixmap.width() as f32 - width - 2.0).max(2.0).round();
        let Some(place) = Rect::from_xywh(left - 2.0, middle - TEXT / 2.0, width + 4.0, TEXT)
        else {
            return;
        };
        if self.texts.iter().any(|(_, other)| other.intersect(&place).is_some()) {
            return;
        }
        let mut pen =
            Pen { path: PathBuilder::new(), x: left, baseline: (middle + TEXT * 0.35).round() };
        let outlines = self.font.outline_glyphs();
        for (glyph, advance) in self.glyphs(text) {
            // A glyph that cannot be drawn leaves a gap, which beats losing the chart.
            let _ = outlines.get(glyph).map(|outline| outline.draw(Size::new(TEXT), &mut pen));
            pen.x += advance;
        }
        if let Some(path) = pen.path.finish() {
            self.pixmap.fill_path(
                &path,
                &colour.paint(u8::MAX),
                FillRule::Winding,
                Transform::identity(),
                None,
            );
        }
        self.texts.push((text.to_owned(), place));
    }

    pub fn png(&self) -> Result<Vec<u8>, png::EncodingError> {
        // The ground is opaque, so the premultiplied pixels are plain RGBA.
        super::indexed::png(self.pixmap.width(), self.pixmap.height(), self.pixmap.data())
    }
}

/// Turns a font's upward outlines into the canvas's downward paths.
struct Pen {
    path: PathBuilder,
    x: f32,
    baseline: f32,
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.x + x, self.baseline - y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.x + x, self.baseline - y);
    }

    fn quad_to(&mut self, x0: f32, y0: f32, x: f32, y: f32) {
        let (left, base) = (self.x, self.baseline);
        self.path.quad_to(left + x0, base - y0, left + x, base - y);
    }

    fn curve_to(&mut self, x0: f32, y0: f32, x1: f32, y1: f32, x: f32, y: f32) {
        let (left, base) = (self.x, self.baseline);
        self.path.cubic_to(left + x0, base - y0, left + x1, base - y1, left + x, base - y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
