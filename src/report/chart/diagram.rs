//! Diagrams: things on square grids, side by side and at one scale.

use std::f32::consts::TAU;

use super::canvas::{Canvas, MARGIN, WIDTH};
use super::font::Font;
use super::indexed::Colour;
use super::key::Block;
use super::parts::{Key, Pen, palette};

const GAP: f32 = 20.0;
const HIGHEST_GRID: f32 = 420.0;
const LARGEST_CELL: f32 = 40.0;
/// The smallest cell, in pixels, that is drawn with a line between it and its neighbours.
const SMALLEST_RULED: f32 = 12.0;
const RING_SIDES: u8 = 24;

/// A position in cells, to the right and up from a grid's lower left corner.
pub type Point = (f32, f32);

#[derive(Clone, Debug)]
pub enum Shape {
    /// A box, given by its lower left and upper right corners.
    Box(Point, Point, Colour),
    /// A circle, given by its centre and radius.
    Ring(Point, f32, Colour),
    Line(Point, Point, Colour),
}

#[derive(Clone, Debug)]
pub struct Grid {
    pub heading: String,
    pub caption: String,
    pub size: Point,
    /// The shapes in drawing order, so later ones cover earlier ones.
    pub shapes: Vec<Shape>,
}

#[derive(Clone, Debug)]
pub struct Diagram {
    /// A description for those who cannot see the picture.
    pub alt: String,
    pub title: String,
    pub caption: String,
    pub grids: Vec<Grid>,
    pub key: Key,
}

pub fn draw(diagram: &Diagram) -> Canvas {
    let head = [
        Block::text(Font::TITLE, &diagram.title, palette::INK),
        Block::text(Font::TEXT, &diagram.caption, palette::PALE),
    ];
    let (key, line) = (Block::key(None, &diagram.key), Font::TEXT.line_height());
    let column = (WIDTH - 2.0 * MARGIN + GAP) / diagram.grids.len() as f32;
    let most =
        |of: fn(Point) -> f32| diagram.grids.iter().map(|grid| of(grid.size)).fold(1.0, f32::max);
    let (wide, high) = (most(|(width, _)| width), most(|(_, height)| height));
    let cell = ((column - GAP) / wide).min(HIGHEST_GRID / high).min(LARGEST_CELL).floor();

    let top = MARGIN + head.iter().map(Block::height).sum::<f32>() + GAP;
    let bottom = top + high * cell;
    let key_top = bottom + 2.0 * line + GAP;
    let mut canvas = Canvas::new(key_top + key.height() + MARGIN);
    head.iter().fold(MARGIN, |top, block| block.draw(&mut canvas, top));
    for (at, grid) in diagram.grids.iter().enumerate() {
        let left = (MARGIN + at as f32 * column).round();
        draw_grid(&mut canvas, grid, (left, bottom), cell);
        canvas.write(Font::TEXT, &grid.heading, left, bottom + 0.7 * line, palette::INK);
        canvas.write(Font::TEXT, &grid.caption, left, bottom + 1.7 * line, palette::PALE);
    }
    key.draw(&mut canvas, key_top);
    canvas
}

fn draw_grid(canvas: &mut Canvas, grid: &Grid, (left, bottom): Point, cell: f32) {
    let place = |(x, y): Point| (left + x * cell, bottom - y * cell);
    let edges = |from, to| [place(from).0, place(to).1, place(to).0, place(from).1];
    for shape in &grid.shapes {
        match *shape {
            Shape::Box(from, to, colour) => {
                let [left, top, right, bottom] = edges(from, to);
                let rule = f32::from(cell >= SMALLEST_RULED);
                canvas.fill([left + rule, top + rule, right, bottom], colour);
            }
            Shape::Ring((x, y), radius, colour) => {
                let angles =
                    (0..=RING_SIDES).map(|nth| TAU * f32::from(nth) / f32::from(RING_SIDES));
                let points =
                    angles.map(|angle| place((x + radius * angle.cos(), y + radius * angle.sin())));
                canvas.line(&Vec::from_iter(points), Pen::Line(colour));
            }
            Shape::Line(from, to, colour) => {
                canvas.line(&[place(from), place(to)], Pen::Line(colour))
            }
        }
    }
}
