//! What a chart is made of.

use super::indexed::Colour;

/// The charts' colours. The first six follow Okabe and Ito's palette, whose colours stay distinct
/// under the common kinds of colour blindness.
pub mod palette {
    use super::Colour;

    pub const BLUE: Colour = Colour(0x56, 0xb4, 0xe9);
    pub const ORANGE: Colour = Colour(0xe6, 0x9f, 0x00);
    pub const GREEN: Colour = Colour(0x1a, 0xb8, 0x8c);
    pub const PURPLE: Colour = Colour(0xcc, 0x79, 0xa7);
    pub const YELLOW: Colour = Colour(0xf0, 0xe4, 0x42);
    pub const RED: Colour = Colour(0xd5, 0x5e, 0x00);
    pub const VIOLET: Colour = Colour(0x8c, 0x82, 0xff);
    pub const MINT: Colour = Colour(0xb4, 0xf0, 0xc8);
    pub const BROWN: Colour = Colour(0xb0, 0x8a, 0x68);
    pub const SLATE: Colour = Colour(0x5c, 0x66, 0x80);
    pub const GREY: Colour = Colour(0x8c, 0x90, 0x98);

    /// The background. A chart has its own, so it reads the same on Discord's dark and light
    /// themes.
    pub const GROUND: Colour = Colour(0x1e, 0x1f, 0x24);
    pub const TRACK: Colour = Colour(0x2b, 0x2d, 0x33);
    pub const GRID: Colour = Colour(0x3c, 0x3f, 0x47);
    pub const DARK_RED: Colour = Colour(0x50, 0x30, 0x1a);
    pub const DARK_BLUE: Colour = Colour(0x1c, 0x40, 0x60);
    pub const PALE: Colour = Colour(0xc8, 0xcb, 0xd2);
    pub const INK: Colour = Colour(0xf6, 0xf6, 0xf8);
}

/// How a thing is drawn, in the chart and in its key.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pen {
    /// A thick line. Each number has its own colour and dashes, so colour is never the only clue.
    Series(usize),
    Line(Colour),
    Dashed(Colour),
    /// A thin dotted line.
    Limit(Colour),
    Thin(Colour),
    Solid(Colour),
    Dot(Colour),
    /// A stretch to draw attention to, such as a shortfall. It is shaded in a panel and underlined
    /// in a lane.
    Trouble,
}

const SERIES: [(Colour, &[f32]); 5] = [
    (palette::BLUE, &[]),
    (palette::YELLOW, &[18.0, 5.0]),
    (palette::PURPLE, &[4.0, 4.0]),
    (palette::ORANGE, &[14.0, 4.0, 4.0, 4.0]),
    (palette::GREEN, &[9.0, 7.0]),
];

impl Pen {
    pub fn colour(self) -> Colour {
        match self {
            Self::Series(number) => SERIES[number % SERIES.len()].0,
            Self::Line(it)
            | Self::Dashed(it)
            | Self::Limit(it)
            | Self::Thin(it)
            | Self::Solid(it)
            | Self::Dot(it) => it,
            Self::Trouble => palette::RED,
        }
    }

    /// A line's width and dashes.
    pub(super) fn stroke(self) -> (f32, &'static [f32]) {
        match self {
            Self::Series(number) => (4.0, SERIES[number % SERIES.len()].1),
            Self::Dashed(_) => (4.0, &[10.0, 6.0]),
            Self::Limit(_) => (2.0, &[3.0, 5.0]),
            Self::Thin(_) => (1.5, &[]),
            Self::Line(_) | Self::Solid(_) | Self::Dot(_) | Self::Trouble => (4.0, &[]),
        }
    }
}

/// A legend, which says what each pen stands for.
pub type Key = Vec<(Pen, String)>;

/// A stretch of the horizontal axis.
pub type Stretch = (f64, f64);

#[derive(Clone, Debug, Default)]
pub struct Axis {
    /// What the axis measures, with the unit.
    pub title: String,
    pub end: f64,
    pub marks: Vec<(f64, String)>,
}

impl Axis {
    /// Makes an axis with evenly spaced marks from 0. The spacing is the first of `steps` that
    /// gives no more than `most` marks after the one at 0.
    pub fn marked(
        title: String,
        end: f64,
        steps: impl IntoIterator<Item = f64>,
        most: u32,
        label: impl Fn(f64) -> String,
    ) -> Self {
        let step = steps.into_iter().find(|step| end / step < f64::from(most + 1)).unwrap_or(end);
        let marks = (0..=most).map(|n| f64::from(n) * step).filter(|&mark| mark <= end);
        Self { title, end, marks: marks.map(|mark| (mark, label(mark))).collect() }
    }
}

#[derive(Clone, Debug)]
pub struct Curve {
    pub pen: Pen,
    pub points: Vec<(f64, f64)>,
    /// A short name that stands at its end.
    pub tag: Option<String>,
}

impl Curve {
    pub fn new(pen: Pen, points: impl IntoIterator<Item = (f64, f64)>) -> Self {
        Self { pen, points: points.into_iter().collect(), tag: None }
    }
}

/// A marked point.
#[derive(Clone, Debug)]
pub struct Note {
    pub point: (f64, f64),
    pub text: String,
}

#[derive(Clone, Debug, Default)]
pub struct Panel {
    pub y: Axis,
    pub key: Key,
    pub curves: Vec<Curve>,
    pub trouble: Vec<Stretch>,
    pub note: Option<Note>,
}

/// A run of bars for equal things, one after another, under one label.
#[derive(Clone, Debug)]
pub struct Bars {
    pub label: String,
    pub colour: Colour,
    pub start: f64,
    /// Where each bar ends. The next bar starts there.
    pub ends: Vec<f64>,
    /// Whether to draw only a strip along the bottom of the row, for time that is not spent
    /// working.
    pub is_thin: bool,
}

#[derive(Clone, Debug)]
pub struct Lane {
    pub label: String,
    /// The rows, which share the lane's height. If there are several, their bars are too low for
    /// labels, and the key names them.
    pub rows: Vec<Vec<Bars>>,
    pub trouble: Vec<Stretch>,
}

#[derive(Clone, Debug, Default)]
pub struct Chart {
    /// A description for those who cannot see the picture.
    pub alt: String,
    pub title: String,
    pub captions: Vec<String>,
    /// The key to the curves that all panels share, with a row for each.
    pub series: Key,
    pub x: Axis,
    /// The panels from top to bottom. The first is the tallest.
    pub panels: Vec<Panel>,
    pub lanes: Vec<Lane>,
    /// The key to the lanes.
    pub key: Key,
}
