//! Where things stand in a base. The monarch is at the origin, and the enemy lies towards lower
//! `x`.

use crate::games::kingdoms::engine::field::Point;
use crate::games::kingdoms::engine::units::{Kind, Unit};

/// The troops gather with their first rank this many pixels in front of the monarch.
pub const FRONT: f32 = 480.0;
/// The least and the most pixels between neighbouring sites, whatever the `spread` option says.
const MIN_SPREAD: f32 = 160.0;
const MAX_SPREAD: f32 = 1_024.0;
/// Only this many units of one role get a place. Any more are taken to stand too far out to take
/// part in a fight.
const MOST_OF_A_ROLE: usize = 36;
/// The corners of a hexagon with sides of length 1, starting at the back of the base.
const CORNERS: [(f32, f32); 6] =
    [(1.0, 0.0), (0.5, 0.866), (-0.5, 0.866), (-1.0, 0.0), (-0.5, -0.866), (0.5, -0.866)];
/// A player takes the sites at the back first.
const SITE_ORDER: [usize; 6] = [0, 1, 5, 2, 4, 3];

/// What a unit is in a base. It decides where the unit stands, and whether raiders go for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Monarch,
    Troop,
    Lodestone,
    /// A factory, or a builder that walks.
    Builder,
    Tower,
    /// Walls and the like, which take no part in a fight.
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

    /// Returns the place of the `nth` unit of this role, counted from 0. Troops have no fixed
    /// place, since they stand in ranks.
    pub fn place(self, nth: usize, spread: f32) -> Option<Point> {
        let row = |per_row: usize, gap: f32| {
            let (row, at) = ((nth / per_row) as f32, nth % per_row);
            (row * gap, at.div_ceil(2) as f32 * gap * if at % 2 == 0 { -1.0 } else { 1.0 })
        };
        match self {
            Self::Monarch => Some(Point::default()),
            Self::Troop | Self::Other => None,
            _ if nth >= MOST_OF_A_ROLE => None,
            Self::Lodestone => Some(site(nth) * spread.clamp(MIN_SPREAD, MAX_SPREAD)),
            Self::Builder => Some(row(5, 190.0)).map(|(back, y)| Point { x: 200.0 + back, y }),
            Self::Tower => Some(row(7, 90.0)).map(|(ahead, y)| Point { x: -130.0 - ahead, y }),
        }
    }
}

/// Returns the place of the `nth` site. The sites lie around the monarch in hexagonal rings of six,
/// twelve and so on, each at a distance of 1 from its neighbours.
fn site(mut nth: usize) -> Point {
    let mut ring = 1;
    while nth >= 6 * ring {
        (nth, ring) = (nth - 6 * ring, ring + 1);
    }
    let corner = |at: usize| {
        let (x, y) = CORNERS[at % 6];
        Point { x, y }
    };
    let (edge, along) = (SITE_ORDER[nth % 6], (nth / 6) as f32);
    corner(edge) * (ring as f32 - along) + corner(edge + 1) * along
}
