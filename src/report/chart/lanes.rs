//! Draws a lane: a labelled strip of bars under the chart's horizontal axis.

use std::ops::Range;

use super::canvas::{Canvas, Scale};
use super::font::Font;
use super::parts::{Bars, Lane, palette};

pub const HEIGHT: f32 = 45.0;
/// The height of the part of a lane that holds its bars.
const BARS: f32 = 36.0;
/// Bars narrower than this many pixels are drawn without a gap between them.
const NARROWEST: f32 = 7.0;

pub fn draw(canvas: &mut Canvas, lane: &Lane, scale: Scale, top: f32) {
    canvas.fill([scale.left, top, scale.right, top + BARS], palette::TRACK);
    canvas.label(&lane.label, scale, top + BARS / 2.0, palette::INK);
    let height = BARS / lane.rows.len() as f32;
    let gap = if lane.rows.len() > 1 && height > 4.0 { 1.0 } else { 0.0 };
    for (at, row) in lane.rows.iter().enumerate() {
        let top = top + at as f32 * height;
        row.iter().for_each(|each| bars(canvas, each, scale, top..top + height - gap));
    }
    for &stretch in &lane.trouble {
        canvas.fill(scale.span(stretch, top + BARS + 1.0, top + BARS + 6.0), palette::RED);
    }
}

fn bars(canvas: &mut Canvas, bars: &Bars, scale: Scale, rows: Range<f32>) {
    let (top, bottom) = (rows.start, rows.end);
    let Some(&end) = bars.ends.last() else { return };
    let (left, right) = (scale.x(bars.start), scale.x(end));
    if bars.is_thin {
        return canvas.fill([left, bottom - (bottom - top).min(9.0), right, bottom], bars.colour);
    }
    let gap = if right - left > NARROWEST { 2.0 } else { 0.0 };
    canvas.fill([left, top, right - gap, bottom], bars.colour);

    // A label is never shortened: if it does not fit, the key names the bars. Bars under a label
    // are separated only by notches at the bottom, so that no gap cuts through the text.
    let room = right - left - 9.0;
    let has_room = room > Font::TEXT.size() && bottom - top >= BARS;
    let is_labelled = has_room && !bars.label.is_empty() && Font::TEXT.width(&bars.label) <= room;
    if is_labelled {
        canvas.write(Font::TEXT, &bars.label, left + 4.0, top + 15.0, palette::GROUND);
    }
    if (right - left) / bars.ends.len() as f32 > NARROWEST {
        let top = if is_labelled { bottom - 7.0 } else { top };
        for x in bars.ends.iter().map(|&end| scale.x(end)) {
            canvas.fill([x - 2.0, top, x, bottom], palette::TRACK);
        }
    }
}
