//! The picture of a report: a chart of curves and bars on one horizontal axis, or a diagram.

mod canvas;
mod diagram;
mod font;
mod indexed;
mod key;
mod lanes;
mod layout;
mod panel;
mod parts;

pub use diagram::{Diagram, Grid, Shape};
pub use indexed::Colour;
pub use parts::{Axis, Bars, Chart, Curve, Key, Lane, Note, Panel, Pen, Stretch, palette};

#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct ChartError(#[from] png::EncodingError);

#[derive(Clone, Debug)]
pub enum Image {
    Chart(Chart),
    Diagram(Diagram),
}

impl Image {
    pub fn alt(&self) -> &str {
        match self {
            Self::Chart(chart) => &chart.alt,
            Self::Diagram(diagram) => &diagram.alt,
        }
    }

    fn draw(&self) -> canvas::Canvas {
        match self {
            Self::Chart(chart) => layout::draw(chart),
            Self::Diagram(diagram) => diagram::draw(diagram),
        }
    }

    pub fn png(&self) -> Result<Vec<u8>, ChartError> {
        Ok(self.draw().picture.png()?)
    }

    /// The picture's height, and each text with its left, top, right and bottom.
    #[cfg(test)]
    pub fn texts(&self) -> (f32, Vec<(String, [f32; 4])>) {
        let canvas = self.draw();
        (canvas.picture.height() as f32, canvas.texts)
    }
}

impl From<Chart> for Image {
    fn from(chart: Chart) -> Self {
        Self::Chart(chart)
    }
}
