//! Where things stand in a base. The monarch is at the origin, and the enemy lies towards lower `x`.

use crate::games::kingdoms::engine::field::Point;
use crate::games::kingdoms::engine::units::{Kind, Unit};

/// The troops gather with their front this far before the monarch, in pixels.
pub const FRONT: f32 = 480.0;
/// The sites of a base are laid out no nearer together and no further apart than this.
const SPREAD: (f32, f32) = (160.0, 1_024.0);
/// Further units of one role stand too far out to take part in a fight.
const MOST_OF_A_ROLE: usize = 36;
/// The corners of a hexagon, from the back of the base round to its front.
const CORNERS: [(f32, f32); 6] =
    [(1.0, 0.0), (0.5, 0.866), (-0.5, 0.866), (-1.0, 0.0), (-0.5, -0.866), (0.5, -0.866)];
/// A player takes the sites at the back first.
const SITE_ORDER: [usize; 6] = [0, 1, 5, 2, 4, 3];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Monarch,
    Troop,
    Lodestone,
    /// A factory, or a builder that walks.
    Builder,
    Tower,
    /// Walls and the like, which take no part.
    Other,
}

impl Role {
    pub fn of(unit: &Unit) -> Self {
        match unit.kind {
            _ if unit.is_troop() => Self::Troop,
            _ if unit.is_builder() => Self::Builder,
            Kind::Building if unit.needs_site || unit.income.0 > 0.0 => Self::Lodestone,
            Kind::Building if unit.body.is_armed() => Self::Tower,
            _ => Self::Other,
        }
    }

    /// The place of its `nth` unit, counted from 0. Troops have none of their own.
    pub fn place(self, nth: usize, spread: f32) -> Option<Point> {
        let row = |per_row: usize, gap: f32| {
            let (row, at) = ((nth / per_row) as f32, nth % per_row);
            (row * gap, at.div_ceil(2) as f32 * gap * if at % 2 == 0 { -1.0 } else { 1.0 })
        };
        match self {
            Self::Monarch => Some(Point::default()),
            Self::Troop | Self::Other => None,
            _ if nth >= MOST_OF_A_ROLE => None,
            Self::Lodestone => Some(site(nth) * spread.clamp(SPREAD.0, SPREAD.1)),
            Self::Builder => Some(row(5, 190.0)).map(|(back, y)| Point { x: 200.0 + back, y }),
            Self::Tower => Some(row(7, 90.0)).map(|(ahead, y)| Point { x: -130.0 - ahead, y }),
        }
    }
}

/// The sites lie in rings of six, twelve and so on, each 1 from its neighbours.
fn site(mut nth: usize) -> Point {
    let mut ring = 1;
    while nth >= 6 * ring {
        (nth, ring) = (nth - 6 * ring, ring + 1);
    }
    let corner = |at: usize| Point { x: CORNERS[at % 6].0, y: CORNERS[at % 6].1 };
    let (edge, along) = (SITE_ORDER[nth % 6], (nth / 6) as f32);
    corner(edge) * (ring as f32 - along) + corner(edge + 1) * along
}
