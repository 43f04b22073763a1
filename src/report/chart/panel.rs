//! A panel of curves.

use std::ops::Range;

use super::canvas::{Canvas, Scale};
use super::font::Font;
use super::parts::{Axis, Panel, palette};

pub fn draw(canvas: &mut Canvas, panel: &Panel, x: &Axis, scale: Scale, rows: Range<f32>) {
    let (top, bottom) = (rows.start, rows.end);
    let y = |value: f64| bottom - (value / panel.y.end).clamp(0.0, 1.0) as f32 * (bottom - top);
    let place = |&(across, up): &(f64, f64)| (scale.x(across), y(up));

    for &stretch in &panel.trouble {
        canvas.fill(scale.span(stretch, top, bottom), palette::DARK_RED);
    }
    for (value, label) in &panel.y.marks {
        canvas.fill([scale.left, y(*value), scale.right, y(*value)], palette::GRID);
        canvas.label(label, scale, y(*value), palette::PALE);
    }
    for &(value, _) in &x.marks {
        canvas.fill([scale.x(value), top, scale.x(value), bottom + 6.0], palette::GRID);
    }
    for curve in &panel.curves {
        canvas.line(&corners(curve.points.iter().map(place)), curve.pen);
    }

    // Tags go from the top down, each clear of the one before and leaving room for the rest.
    let tags = panel.curves.iter().filter_map(|curve| {
        let &(_, last_value) = curve.points.last()?;
        Some((y(last_value), curve.tag.as_deref()?, curve.pen))
    });
    let mut tags = Vec::from_iter(tags);
    tags.sort_by(|&(y_a, tag_a, _), &(y_b, tag_b, _)| y_a.total_cmp(&y_b).then(tag_a.cmp(tag_b)));
    let (mut free, size) = (top, Font::TEXT.size());
    for (below, &(y, tag, pen)) in (0..tags.len()).rev().zip(&tags) {
        let middle = y.round().max(free).min(bottom - below as f32 * size);
        canvas.write(Font::TEXT, tag, scale.right + 8.0, middle, pen.colour());
        free = middle + size;
    }

    if let Some(note) = &panel.note {
        // Curves tend to rise, so the free space is at the top. The text goes to the left of the
        // point if it fits there.
        let ((x, y), width) = (place(&note.point), Font::TEXT.width(&note.text));
        let left = if x - width - 14.0 >= scale.left { x - width - 14.0 } else { x + 14.0 };
        let left = left.min(scale.right - width);
        canvas.fill([x - 1.0, top, x + 1.0, bottom], palette::INK);
        canvas.fill([left - 4.0, top + 1.0, left + width + 4.0, top + 27.0], palette::GROUND);
        canvas.write(Font::TEXT, &note.text, left, top + 13.0, palette::INK);
        canvas.dot((x, y), 10.0, palette::GROUND);
        canvas.dot((x, y), 7.0, palette::INK);
    }
}

/// Drops the points that lie on a straight line, since the cost of stroking a path grows with its
/// number of points.
fn corners(points: impl Iterator<Item = (f32, f32)>) -> Vec<(f32, f32)> {
    const TOLERANCE: f32 = 0.25;
    let mut corners: Vec<(f32, f32)> = Vec::new();
    // The range of slopes for which a line from the last corner but one stays within `TOLERANCE` of
    // every point since.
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
