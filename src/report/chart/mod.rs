//! The picture of a report: a chart of curves and bars on one horizontal axis, a diagram, a matrix
//! or a film.

mod canvas;
mod diagram;
mod film;
mod font;
mod indexed;
mod key;
mod lanes;
mod layout;
mod matrix;
mod panel;
mod parts;

pub use diagram::{Diagram, Grid, Shape};
pub use film::{Film, Scene, Sprite};
pub use indexed::Colour;
pub use matrix::Matrix;
pub use parts::{Axis, Bars, Chart, Curve, Key, Lane, Note, Panel, Pen, Stretch, palette};

use crate::budget::Budget;

#[derive(Debug, thiserror::Error)]
pub enum ChartError {
    #[error(transparent)]
    Png(#[from] png::EncodingError),
    #[error(transparent)]
    Gif(#[from] gif::EncodingError),
}

#[derive(Clone, Debug)]
pub enum Image {
    Chart(Chart),
    Diagram(Diagram),
    Matrix(Matrix),
    Film(Film),
}

impl Image {
    pub fn alt(&self) -> &str {
        match self {
            Self::Chart(chart) => &chart.alt,
            Self::Diagram(diagram) => &diagram.alt,
            Self::Matrix(matrix) => &matrix.alt,
            Self::Film(film) => &film.alt,
        }
    }

    fn draw(&self) -> canvas::Canvas {
        match self {
            Self::Chart(chart) => layout::draw(chart),
            Self::Diagram(diagram) => diagram::draw(diagram),
            Self::Matrix(matrix) => matrix::draw(matrix),
            Self::Film(film) => film.draw(),
        }
    }

    pub fn file_name(&self) -> &'static str {
        if matches!(self, Self::Film(_)) { "film.gif" } else { "chart.png" }
    }

    /// Encodes a film as a GIF and anything else as a PNG. A film loses frames if the budget is
    /// short, but a still picture is drawn however little is left.
    pub fn encode(&self, budget: &Budget) -> Result<Vec<u8>, ChartError> {
        if let Self::Film(film) = self {
            return Ok(film.gif(Film::MAX_BYTES, budget)?);
        }
        let picture = self.draw().picture;
        budget.spend(picture.steps());
        Ok(picture.png()?)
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
