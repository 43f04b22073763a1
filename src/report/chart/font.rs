//! Measuring, wrapping and outlining text.

use std::sync::LazyLock;

use skrifa::charmap::Charmap;
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, GlyphId, MetadataProvider};
use tiny_skia::{Path, PathBuilder};

static FACE: LazyLock<FontRef> =
    LazyLock::new(|| FontRef::new(dejavu::sans::regular()).expect("the embedded font parses"));
static GLYPHS: LazyLock<Charmap> = LazyLock::new(|| FACE.charmap());

/// A font size in pixels. The sizes are large because a phone shrinks the picture's 800 pixels to
/// under half.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Font(u8);

impl Font {
    pub const TEXT: Self = Self(21);
    pub const TITLE: Self = Self(28);

    pub const fn size(self) -> f32 {
        self.0 as f32
    }

    pub const fn line_height(self) -> f32 {
        self.size() + 7.0
    }

    /// Returns each glyph with its advance. Advances are rounded to whole pixels, so a letter looks
    /// the same wherever it stands.
    pub fn glyphs(self, text: &str) -> impl Iterator<Item = (GlyphId, f32)> {
        let metrics = FACE.glyph_metrics(Size::new(self.size()), LocationRef::default());
        let glyphs = text.chars().map(|c| GLYPHS.map(c).unwrap_or_default());
        glyphs.map(move |glyph| (glyph, metrics.advance_width(glyph).unwrap_or_default().round()))
    }

    pub fn width(self, text: &str) -> f32 {
        self.glyphs(text).map(|(_, advance)| advance).sum()
    }

    /// Wraps `text` into at most `most` lines of whole words, each `room` pixels wide. An ellipsis
    /// stands for the words that are left over.
    pub fn wrap(self, text: &str, room: f32, most: usize) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split(' ').filter(|word| !word.is_empty()) {
            let is_full = lines.len() == most;
            match lines.last_mut() {
                Some(line) if self.width(&format!("{line} {word}")) <= room => {
                    line.extend([" ", word]);
                }
                Some(line) if is_full => {
                    while self.width(line) + self.width(" …") > room
                        && let Some(space) = line.rfind(' ')
                    {
                        line.truncate(space);
                    }
                    line.push_str(" …");
                    break;
                }
                _ => lines.push(word.to_owned()),
            }
        }
        lines
    }

    /// Returns a glyph's outline, measured from the start of its baseline, or `None` for a space.
    pub fn outline(self, glyph: GlyphId) -> Option<Path> {
        let mut outline = Outline(PathBuilder::new());
        FACE.outline_glyphs().get(glyph)?.draw(Size::new(self.size()), &mut outline).ok()?;
        outline.0.finish()
    }
}

/// Turns a font's outline, in which y points up, into a path for the canvas, in which y points
/// down.
struct Outline(PathBuilder);

impl OutlinePen for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, -y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, -y);
    }

    fn quad_to(&mut self, x0: f32, y0: f32, x: f32, y: f32) {
        self.0.quad_to(x0, -y0, x, -y);
    }

    fn curve_to(&mut self, x0: f32, y0: f32, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.cubic_to(x0, -y0, x1, -y1, x, -y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
