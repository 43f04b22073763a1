//! Where each part of a chart goes.

use super::canvas::{Canvas, Colour, TEXT};
use super::{Chart, Lane, Pen, Stretch, palette};

const WIDTH: f32 = 800.0;
const HEIGHT: f32 = 600.0;
const MARGIN: f32 = 14.0;
const WIDEST_GUTTER: f32 = 190.0;
const TALLEST_LANE: f32 = 50.0;
const TALLEST_LANES: f32 = 290.0;
const ROW: f32 = TEXT + 9.0;

/// The chart brings its own ground, so it reads the same on Discord's dark and light themes.
const GROUND: Colour = Colour(0x1e, 0x1f, 0x24);
const GRID: Colour = Colour(0x3c, 0x3f, 0x47);
const INK: Colour = Colour(0xee, 0xef, 0xf2);
const SHADE: u8 = 70;

/// The frame of the curves. The lanes share its left and right.
struct Plot {
    left: f32,
    top: f32,
    bottom: f32,
    end: (f64, f64),
}

impl Plot {
    const RIGHT: f32 = WIDTH - MARGIN;

    fn x(&self, value: f64) -> f32 {
        self.left + (value / self.end.0) as f32 * (Self::RIGHT - self.left)
    }

    fn y(&self, value: f64) -> f32 {
        self.bottom - (value / self.end.1).min(1.0) as f32 * (self.bottom - self.top)
    }

    fn span(&self, (from, to): Stretch, top: f32, bottom: f32) -> [f32; 4] {
        [self.x(from), top, self.x(to), bottom]
    }
}

pub fn draw(chart: &Chart) -> Option<Canvas> {
    let mut canvas = Canvas::new(WIDTH as u32, HEIGHT as u32, GROUND)?;
    let labels = chart
        .lanes
        .iter()
        .map(|lane| &lane.label)
        .chain(chart.y.marks.iter().map(|(_, label)| label));
    let gutter = labels.map(|label| canvas.width(label)).fold(0.0, f32::max).min(WIDEST_GUTTER);
    let lanes = (chart.lanes.len() as f32 * TALLEST_LANE).min(TALLEST_LANES);
    let plot = Plot {
        left: MARGIN + gutter + 10.0,
        top: legend(&mut canvas, chart) + MARGIN,
        bottom: HEIGHT - MARGIN - lanes - ROW - 8.0,
        end: (chart.x.end, chart.y.end),
    };

    axes(&mut canvas, chart, &plot);
    for &(colour, stretch) in &chart.shades {
        canvas.fill(plot.span(stretch, plot.top, plot.bottom), colour, SHADE);
    }
    for curve in &chart.curves {
        let points = corners(curve.points.iter().map(|&(x, y)| (plot.x(x), plot.y(y))));
        stroke(&mut canvas, &points, curve.pen);
    }
    let height = lanes / chart.lanes.len() as f32;
    for (row, each) in chart.lanes.iter().enumerate() {
        lane(&mut canvas, &plot, each, HEIGHT - MARGIN - lanes + row as f32 * height, height);
    }
    Some(canvas)
}

/// Gives the legend's bottom.
fn legend(canvas: &mut Canvas, chart: &Chart) -> f32 {
    const SAMPLE: f32 = 34.0;
    let (mut left, mut middle) = (MARGIN, MARGIN + TEXT / 2.0);
    for (pen, label) in &chart.legend {
        let width = SAMPLE + 8.0 + canvas.width(label);
        if left > MARGIN && left + width > WIDTH - MARGIN {
            (left, middle) = (MARGIN, middle + ROW);
        }
        let swatch = [left, middle - 9.0, left + SAMPLE, middle + 9.0];
        match *pen {
            Pen::Solid(colour) => canvas.fill(swatch, colour, u8::MAX),
            Pen::Shade(colour) => {
                canvas.fill(swatch, colour, SHADE);
                canvas.fill([left, middle + 5.0, left + SAMPLE, middle + 9.0], colour, u8::MAX);
            }
            line => stroke(canvas, &[(left, middle), (left + SAMPLE, middle)], line),
        }
        canvas.write(label, left + SAMPLE + 8.0, middle, INK);
        left += width + 22.0;
    }
    middle + ROW / 2.0
}

fn axes(canvas: &mut Canvas, chart: &Chart, plot: &Plot) {
    for (value, label) in &chart.y.marks {
        let y = plot.y(*value);
        canvas.fill([plot.left, y, Plot::RIGHT, y], GRID, u8::MAX);
        canvas.write(label, plot.left - 10.0 - canvas.width(label), y - 2.0, INK);
    }
    for (value, label) in &chart.x.marks {
        let x = plot.x(*value);
        canvas.fill([x, plot.top, x, plot.bottom + 6.0], GRID, u8::MAX);
        canvas.write(label, x - canvas.width(label) / 2.0, plot.bottom + 6.0 + ROW / 2.0, INK);
    }
}

fn stroke(canvas: &mut Canvas, points: &[(f32, f32)], pen: Pen) {
    const DASHES: [&[f32]; 4] = [&[], &[16.0, 6.0], &[5.0, 5.0], &[14.0, 5.0, 4.0, 5.0]];
    match pen {
        Pen::Series(number) => {
            canvas.line(points, pen.colour(), 4.0, DASHES[number % DASHES.len()])
        }
        _ => canvas.line(points, pen.colour(), 2.0, &[3.0, 5.0]),
    }
}

/// Drops the points that lie on a straight line, since stroking costs by the point.
fn corners(points: impl Iterator<Item = (f32, f32)>) -> Vec<(f32, f32)> {
    const TOLERANCE: f32 = 0.25;
    let mut corners: Vec<(f32, f32)> = Vec::new();
    // The slopes from the last corner but one that stay close to every point since.
    let mut slopes = (f32::INFINITY, f32::NEG_INFINITY);
    for (x, y) in points {
        let from = |(x0, y0): (f32, f32), off: f32| (y + off - y0) / (x - x0);
        match corners[..] {
            [.., corner, _] if (slopes.0..=slopes.1).contains(&from(corner, 0.0)) => {
                slopes =
                    (slopes.0.max(from(corner, -TOLERANCE)), slopes.1.min(from(corner, TOLERANCE)));
                corners.pop();
            }
            [.., corner] => slopes = (from(corner, -TOLERANCE), from(corner, TOLERANCE)),
            [] => {}
        }
        corners.push((x, y));
    }
    corners
}

fn lane(canvas: &mut Canvas, plot: &Plot, lane: &Lane, top: f32, height: f32) {
    let (bottom, underline) = (top + height * 0.78, top + height * 0.9);
    let middle = f32::midpoint(top, bottom);
    canvas.fill([plot.left, top, Plot::RIGHT, bottom], GRID, 110);
    if let Some(label) = canvas.shortened(&lane.label, plot.left - MARGIN - 9.0) {
        canvas.write(&label, plot.left - 10.0 - canvas.width(&label), middle, INK);
    }
    for &stretch in &lane.trouble {
        canvas.fill(plot.span(stretch, bottom + height * 0.02, underline), palette::RED, u8::MAX);
    }
    for bars in &lane.bars {
        let (Some(first), Some(last)) = (bars.stretches.first(), bars.stretches.last()) else {
            continue;
        };
        for &stretch in &bars.stretches {
            let [left, top, right, bottom] = plot.span(stretch, top, bottom);
            let gap = if right - left > 6.0 { 2.0 } else { 0.0 };
            canvas.fill([left, top, right - gap, bottom], bars.colour, u8::MAX);
        }
        let [left, _, right, _] = plot.span((first.0, last.1), top, bottom);
        if let Some(label) =
            canvas.shortened(&bars.label, right - left - 10.0).filter(|_| bottom - top >= TEXT)
        {
            // The gaps between the bars would cut through the letters.
            let width = canvas.width(&label);
            canvas.fill(
                [left, middle - TEXT / 2.0, left + width + 7.0, middle + TEXT / 2.0],
                bars.colour,
                u8::MAX,
            );
            canvas.write(&label, left + 4.0, middle, GROUND);
        }
    }
}
