//! What it takes one unit to kill another, if every hit is an average one.

use crate::games::kingdoms::engine::figures::Tick;
use crate::games::kingdoms::engine::units::{Body, Effect};

/// The highest level of a veteran, who then hits twice as hard.
pub const TOP_LEVEL: u8 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kill {
    pub hits: u32,
    /// From the first hit to the last.
    pub ticks: Tick,
}

impl Kill {
    /// With all weapons in use starting together. `None` if none can hit, or one is a spell.
    pub fn new(shooter: &Body, target: &Body, level: u8) -> Option<Self> {
        shooter
            .weapons_in_use()
            .all(|it| it.effect == Effect::Hit && it.mana == 0.0)
            .then_some(())?;
        let shots =
            shooter.weapons_in_use().map(|it| (target.hit_by(it, level), it.reload_ticks()));
        let shots = shots.filter(|&(hit, _)| hit > 0).map(|it| (u64::from(it.0), u64::from(it.1)));
        let (shots, points) = (Vec::from_iter(shots), u64::from(target.hit_points));
        // The hits that land before `tick`, and their damage.
        let before = |tick: u64| {
            let fired = shots.iter().map(|&(hit, reload)| (tick.div_ceil(reload), hit));
            fired.fold((0, 0_u64), |sum, (count, hit)| {
                (sum.0 + count, sum.1.saturating_add(count.saturating_mul(hit)))
            })
        };
        // No slower than its first weapon alone.
        let last = crate::bisect::least(0..=shots.first()?.1 * points, |tick| {
            before(tick + 1).1 >= points
        })?;
        let (mut hits, mut damage) = before(last);
        for &(hit, _) in shots.iter().filter(|(_, reload)| last.is_multiple_of(*reload)) {
            (hits, damage) = (hits + u64::from(damage < points), damage + hit);
        }
        let capped = |number| u32::try_from(number).unwrap_or(u32::MAX);
        Some(Self { hits: capped(hits), ticks: Tick(capped(last)) })
    }
}
