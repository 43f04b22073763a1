//! Where each part of a chart goes.

use super::canvas::{Canvas, MARGIN, Scale, WIDTH};
use super::font::Font;
use super::key::Block;
use super::parts::{Axis, Chart, palette};
use super::{lanes, panel};

/// The least height of a chart. Panels grow to fill it, and the picture grows beyond it if they
/// would otherwise be too low.
const MIN_HEIGHT: f32 = 600.0;
const LOWEST_PANEL: f32 = 88.0;
/// The height that a panel needs for each series, so that the curves and their names stay apart.
const SERIES_HEIGHT: f32 = 27.0;
/// How many times as high as the others the first panel is.
const FIRST_PANEL: f32 = 2.0;
/// The space above and below a panel's heading, into which the outermost labels of the vertical
/// axes reach.
const PADDING: f32 = 11.0;
/// The height of the horizontal axis with its labels.
const AXIS: f32 = 40.0;

pub fn draw(chart: &Chart) -> Canvas {
    let mut head = vec![Block::text(Font::TITLE, &chart.title, palette::INK)];
    head.extend(chart.captions.iter().map(|text| Block::text(Font::TEXT, text, palette::PALE)));
    head.extend(chart.series.iter().map(|(pen, name)| Block::named(*pen, name)));
    let headings = chart.panels.iter().map(|panel| Block::key(Some(&panel.y.title), &panel.key));
    let (headings, key) = (Vec::from_iter(headings), Block::key(None, &chart.key));

    let texts: f32 = head.iter().chain(&headings).chain([&key]).map(Block::height).sum();
    let (panels, lanes) = (chart.panels.len() as f32, chart.lanes.len() as f32);
    let fixed = 2.0 * MARGIN + texts + panels * 2.0 * PADDING + AXIS + lanes * lanes::HEIGHT;
    let shares = panels + FIRST_PANEL - 1.0;
    let share = ((MIN_HEIGHT - fixed) / shares)
        .max(LOWEST_PANEL)
        .max(chart.series.len() as f32 * SERIES_HEIGHT);

    let (mut canvas, scale) = (Canvas::new(fixed + shares * share), scale(chart));
    let mut top = head.iter().fold(MARGIN, |top, block| block.draw(&mut canvas, top));
    for (at, (each, heading)) in chart.panels.iter().zip(&headings).enumerate() {
        top = heading.draw(&mut canvas, top + PADDING) + PADDING;
        let bottom = (top + share * if at == 0 { FIRST_PANEL } else { 1.0 }).round();
        panel::draw(&mut canvas, each, &chart.x, scale, top..bottom);
        top = bottom;
    }
    axis(&mut canvas, &chart.x, scale, top + 23.0);
    top += AXIS;
    for lane in &chart.lanes {
        lanes::draw(&mut canvas, lane, scale, top);
        top += lanes::HEIGHT;
    }
    key.draw(&mut canvas, top + 4.0);
    canvas
}

/// Places the horizontal axis, leaving room for the labels on its left and the curves' tags on its
/// right.
fn scale(chart: &Chart) -> Scale {
    let width = |text: &String| Font::TEXT.width(text);
    let marks = chart.panels.iter().flat_map(|panel| &panel.y.marks).map(|(_, label)| label);
    let labels = marks.chain(chart.lanes.iter().map(|lane| &lane.label)).map(width);
    let first_mark = chart.x.marks.first().map_or(0.0, |(_, label)| width(label));
    let gutter = labels.fold(width(&chart.x.title) + first_mark / 2.0 + 4.0, f32::max);
    let curves = chart.panels.iter().flat_map(|panel| &panel.curves);
    let tags =
        curves.filter_map(|curve| curve.tag.as_deref()).map(|tag| Font::TEXT.width(tag) + 8.0);
    let right = WIDTH - MARGIN - tags.fold(0.0, f32::max);
    Scale { left: (MARGIN + gutter + 10.0).round(), right, end: chart.x.end }
}

fn axis(canvas: &mut Canvas, axis: &Axis, scale: Scale, middle: f32) {
    canvas.write(Font::TEXT, &axis.title, MARGIN, middle, palette::PALE);
    for (value, label) in &axis.marks {
        let width = Font::TEXT.width(label);
        let left = (scale.x(*value) - width / 2.0).min(WIDTH - width - 6.0);
        canvas.write(Font::TEXT, label, left, middle, palette::PALE);
    }
}
