//! One wall of each farm, seen from the front.

use super::whole;
use crate::games::mill::engine::Design;
use crate::games::mill::words::{MESSAGES, say};
use crate::phrase::Language;
use crate::report::chart::palette::{BLUE, BROWN, DARK_BLUE, GREY, YELLOW};
use crate::report::chart::{Diagram, Grid, Pen, Shape};

/// In blocks.
const WHEEL_RADIUS: f32 = 1.32;

pub fn walls(language: Language, designs: &[Design], title: &str) -> Diagram {
    let caption = say!(language, "diagram-caption");
    Diagram {
        alt: format!("{title}. {caption}"),
        title: title.to_owned(),
        caption,
        grids: designs.iter().map(|design| wall(language, design)).collect(),
        key: vec![
            (Pen::Solid(BLUE), say!(language, "diagram-bucket")),
            (Pen::Solid(DARK_BLUE), say!(language, "mark-flowing")),
            (Pen::Line(BROWN), say!(language, "diagram-wheel")),
            (Pen::Solid(GREY), say!(language, "diagram-mill")),
            (Pen::Line(YELLOW), say!(language, "diagram-cable")),
        ],
    }
}

fn wall(language: Language, design: &Design) -> Grid {
    let block = |x: u64, y: u64, colour| {
        Shape::Box((x as f32, y as f32), (x as f32 + 1.0, y as f32 + 1.0), colour)
    };
    let hub = |across: u64, up: u64| ((3 * across) as f32 + 1.5, (3 * up) as f32 + 1.5);
    let (mut water, mut cables, mut mills) = (Vec::new(), Vec::new(), Vec::new());
    for (at, height) in (0..).zip(design.wall.towers()) {
        let columns = 3 * at..3 * at + 3;
        water.extend(columns.flat_map(|x| (0..=3 * height).map(move |y| block(x, y, DARK_BLUE))));
        water.push(block(3 * at + 1, 3 * height, BLUE));
        cables.push(Shape::Line(hub(at, 0), hub(at, height - 1), YELLOW));
        cables.push(Shape::Line(hub(at.saturating_sub(1), 0), hub(at, 0), YELLOW));
        for up in 0..height {
            mills.push(block(3 * at + 1, 3 * up + 1, GREY));
            mills.push(Shape::Ring(hub(at, up), WHEEL_RADIUS, BROWN));
        }
    }
    let [wide, high] = design.wall.size();
    let grade = MESSAGES.choice(language, "grade", design.farm.grade);
    Grid {
        heading: format!("{grade} ×{}", design.wall.mills),
        caption: match design.walls() {
            1 => say!(language, "diagram-size", wide = wide, high = high),
            walls => say!(language, "diagram-one-of", walls = whole(language, walls)),
        },
        size: (wide as f32, high as f32),
        shapes: [water, cables, mills].concat(),
    }
}
