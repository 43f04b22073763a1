//! What a chart is made of.

use super::Colour;

/// Okabe and Ito's palette, which holds under the common kinds of colour blindness.
pub mod palette {
    use super::Colour;

    pub const BLUE: Colour = Colour(0x56, 0xb4, 0xe9);
    pub const ORANGE: Colour = Colour(0xe6, 0x9f, 0x00);
    pub const GREEN: Colour = Colour(0x1a, 0xb8, 0x8c);
    pub const PURPLE: Colour = Colour(0xcc, 0x79, 0xa7);
    pub const YELLOW: Colour = Colour(0xf0, 0xe4, 0x42);
    pub const RED: Colour = Colour(0xd5, 0x5e, 0x00);
    pub const GREY: Colour = Colour(0xa0, 0xa4, 0xab);
}

/// How a thing is drawn, in the chart and in its legend.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pen {
    /// A thick line. Each number has its own colour and dashes, so colour is never the only clue.
    Series(usize),
    /// A thin dotted line.
    Limit(Colour),
    Solid(Colour),
    Shade(Colour),
}

impl Pen {
    pub fn colour(self) -> Colour {
        const SERIES: [Colour; 4] =
            [palette::BLUE, palette::YELLOW, palette::PURPLE, palette::ORANGE];
        match self {
            Self::Series(number) => SERIES[number % SERIES.len()],
            Self::Limit(colour) | Self::Solid(colour) | Self::Shade(colour) => colour,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Axis {
    pub end: f64,
    pub marks: Vec<(f64, String)>,
}

impl Axis {
    /// Marks every so many of `steps`: the smallest that gives no more than `most`.
    pub fn marked(
        end: f64,
        steps: impl IntoIterator<Item = f64>,
        most: u32,
        label: impl Fn(f64) -> String,
    ) -> Self {
        let step = steps.into_iter().find(|step| end / step <= f64::from(most)).unwrap_or(end);
        let marks = (0..=most).map(|n| f64::from(n) * step).filter(|&mark| mark <= end);
        Self { end, marks: marks.map(|mark| (mark, label(mark))).collect() }
    }
}

/// A stretch of the horizontal axis.
pub type Stretch = (f64, f64);

#[derive(Clone, Debug)]
pub struct Curve {
    pub pen: Pen,
    pub points: Vec<(f64, f64)>,
}

/// Equal things in a row, under one label.
#[derive(Clone, Debug)]
pub struct Bars {
    pub label: String,
    pub colour: Colour,
    pub stretches: Vec<Stretch>,
}

#[derive(Clone, Debug)]
pub struct Lane {
    pub label: String,
    pub bars: Vec<Bars>,
    /// Underlined in red.
    pub trouble: Vec<Stretch>,
}

#[derive(Clone, Debug, Default)]
pub struct Chart {
    /// What it shows, for those who cannot see it.
    pub alt: String,
    pub legend: Vec<(Pen, String)>,
    pub x: Axis,
    pub y: Axis,
    pub shades: Vec<(Colour, Stretch)>,
    pub curves: Vec<Curve>,
    pub lanes: Vec<Lane>,
}
