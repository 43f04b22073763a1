//! Charts: curves above lanes of bars, on one horizontal axis.

mod canvas;
mod indexed;
mod layout;
mod parts;

pub use canvas::Colour;
pub use parts::{Axis, Bars, Chart, Curve, Lane, Pen, Stretch, palette};

#[derive(Debug, thiserror::Error)]
pub enum ChartError {
    #[error("the font or the canvas could not be set up")]
    Canvas,
    #[error(transparent)]
    Png(#[from] png::EncodingError),
}

impl Chart {
    pub fn png(&self) -> Result<Vec<u8>, ChartError> {
        Ok(layout::draw(self).ok_or(ChartError::Canvas)?.png()?)
    }

    /// The texts that found room, each with its left, top, right and bottom.
    #[cfg(test)]
    pub fn texts(&self) -> Vec<(String, [f32; 4])> {
        let canvas = layout::draw(self).unwrap();
        canvas
            .texts
            .into_iter()
            .map(|(text, at)| (text, [at.left(), at.top(), at.right(), at.bottom()]))
            .collect()
    }
}
