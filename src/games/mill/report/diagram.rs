//! The first walls of each farm, seen from the front and, below that, from above.

use super::whole;
use crate::games::mill::engine::{Design, Wall};
use crate::games::mill::words::{MESSAGES, say};
use crate::phrase::Language;
use crate::report::chart::palette::{BLUE, BROWN, DARK_BLUE, GREEN, GREY, YELLOW};
use crate::report::chart::{Colour, Diagram, Grid, Pen, Shape};

/// The radius of a drawn wheel, in blocks.
const WHEEL_RADIUS: f32 = 1.32;
/// A farm's picture has as many walls as fit in this many towers, but always room for two walls.
const MOST_TOWERS: usize = 8;

/// The rows of the view from above, counted up from the bottom of the picture.
const WATER_ROW: u64 = 0;
const MILL_ROW: u64 = 1;
const CABLE_ROW: u64 = 2;
const STORAGE_ROW: u64 = 4;
/// The view from the front starts here.
const FLOOR_ROW: u64 = 6;

pub fn walls(language: Language, designs: &[Design], title: &str) -> Diagram {
    let caption = say!(language, "diagram-caption");
    Diagram {
        alt: format!("{title}. {caption}"),
        title: title.to_owned(),
        caption,
        grids: designs.iter().map(|design| farm(language, design)).collect(),
        key: vec![
            (Pen::Solid(BLUE), say!(language, "diagram-bucket")),
            (Pen::Solid(DARK_BLUE), say!(language, "mark-flowing")),
            (Pen::Line(BROWN), say!(language, "diagram-wheel")),
            (Pen::Solid(GREY), say!(language, "diagram-mill")),
            (Pen::Line(YELLOW), say!(language, "diagram-cable")),
            (Pen::Solid(GREEN), say!(language, "diagram-storage")),
        ],
    }
}

fn farm(language: Language, design: &Design) -> Grid {
    let room = (MOST_TOWERS / design.wall.towers().count()).max(2);
    let (mut shapes, mut wide, mut drawn) = (Vec::new(), 0, 0_u64);
    for wall in design.walls().take(room) {
        shapes.extend([from_the_front(wall, wide), from_above(wall, wide)].concat());
        wide += wall.size()[0];
        drawn += 1;
    }
    let high = design.wall.size()[1];
    let grade = MESSAGES.choice(language, "grade", design.farm.grade);
    Grid {
        heading: format!("{grade} ×{}", whole(language, design.farm.mills)),
        caption: match design.lines() {
            lines if lines == drawn => say!(language, "diagram-size", wide = wide, high = high),
            lines => say!(language, "diagram-some", drawn = drawn, lines = lines),
        },
        size: (wide as f32, (FLOOR_ROW + high) as f32),
        shapes,
    }
}

fn block(x: u64, y: u64, colour: Colour) -> Shape {
    Shape::Box((x as f32, y as f32), (x as f32 + 1.0, y as f32 + 1.0), colour)
}

fn middle(x: u64, y: u64) -> (f32, f32) {
    (x as f32 + 0.5, y as f32 + 0.5)
}

struct Tower {
    /// The column in which its mills stand.
    x: u64,
    /// The number of its mills.
    height: u64,
}

/// Yields the towers of a wall whose left edge is the column `left`.
fn towers(wall: Wall, left: u64) -> impl Iterator<Item = Tower> {
    (left + 1..).step_by(3).zip(wall.towers()).map(|(x, height)| Tower { x, height })
}

fn from_the_front(wall: Wall, left: u64) -> Vec<Shape> {
    let (mut water, mut cables, mut mills) = (Vec::new(), Vec::new(), Vec::new());
    let lowest = FLOOR_ROW + 1;
    for Tower { x, height } in towers(wall, left) {
        let top = FLOOR_ROW + 3 * height;
        let column = |x| (FLOOR_ROW..=top).map(move |y| block(x, y, DARK_BLUE));
        water.extend((x - 1..=x + 1).flat_map(column));
        water.push(block(x, top, BLUE));
        cables.push(Shape::Line(middle(x, lowest), middle(x, top - 2), YELLOW));
        cables.push(Shape::Line(middle(left + 1, lowest), middle(x, lowest), YELLOW));
        for y in (lowest..top).step_by(3) {
            mills.extend([block(x, y, GREY), Shape::Ring(middle(x, y), WHEEL_RADIUS, BROWN)]);
        }
    }
    [water, cables, mills].concat()
}

fn from_above(wall: Wall, left: u64) -> Vec<Shape> {
    let junction = middle(left + 1, CABLE_ROW);
    let mut shapes = vec![
        Shape::Line(junction, middle(left + 1, STORAGE_ROW), YELLOW),
        block(left + 1, STORAGE_ROW, GREEN),
    ];
    for Tower { x, .. } in towers(wall, left) {
        shapes.extend((x - 1..=x + 1).map(|x| block(x, WATER_ROW, DARK_BLUE)));
        shapes.extend([
            Shape::Line(junction, middle(x, CABLE_ROW), YELLOW),
            Shape::Line(middle(x, CABLE_ROW), middle(x, MILL_ROW), YELLOW),
            block(x, MILL_ROW, GREY),
            block(x, WATER_ROW, BLUE),
        ]);
    }
    shapes
}
