//! What it takes one unit to kill another.

use crate::games::kingdoms::engine::{Body, Tick};

/// The highest level of a veteran, who then hits twice as hard.
pub const TOP_LEVEL: u8 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kill {
    pub hits: u32,
    /// From the first hit to the last.
    pub ticks: Tick,
}

impl Kill {
    /// With all weapons in use starting together. `None` if none can hit.
    pub fn new(shooter: &Body, target: &Body, level: u8) -> Option<Self> {
        let weapons =
            shooter.weapons_in_use().map(|it| (0, it.hit(target, level), it.reload_ticks()));
        let mut weapons = Vec::from_iter(weapons.filter(|&(_, hit, _)| hit > 0));
        let (mut left, mut hits) = (target.hit_points, 0);
        loop {
            let (ready, hit, reload) = weapons.iter_mut().min_by_key(|(ready, ..)| *ready)?;
            (left, hits) = (left.saturating_sub(*hit), hits + 1);
            if left == 0 {
                return Some(Self { hits, ticks: Tick(*ready) });
            }
            *ready += *reload;
        }
    }
}
