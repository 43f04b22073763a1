//! Charts: a title, panels of curves and lanes of bars, on one horizontal axis.

mod canvas;
mod font;
mod indexed;
mod key;
mod lanes;
mod layout;
mod panel;
mod parts;

pub use indexed::Colour;
pub use parts::{Axis, Bars, Chart, Curve, Key, Lane, Note, Panel, Pen, Stretch, palette};

#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct ChartError(#[from] png::EncodingError);

impl Chart {
    pub fn png(&self) -> Result<Vec<u8>, ChartError> {
        Ok(layout::draw(self).picture.png()?)
    }

    /// The picture's height, and each text with its left, top, right and bottom.
    #[cfg(test)]
    pub fn texts(&self) -> (f32, Vec<(String, [f32; 4])>) {
        let canvas = layout::draw(self);
        (canvas.picture.height() as f32, canvas.texts)
    }
}
