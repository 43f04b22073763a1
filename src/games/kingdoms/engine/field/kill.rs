//! What it takes one unit to kill another, if every hit is an average one.

use crate::games::kingdoms::engine::figures::Tick;
use crate::games::kingdoms::engine::units::{Body, Effect};

/// The highest level of a veteran, who then hits twice as hard.
pub const TOP_LEVEL: u8 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kill {
    pub hits: u32,
    /// The time from the first hit to the last.
    pub ticks: Tick,
}

impl Kill {
    /// Assumes that all weapons in use first hit on the same tick. `level` is the shooter's level
    /// as a veteran. Returns `None` if no weapon can hit, or if one costs mana or has a special
    /// effect.
    pub fn new(shooter: &Body, target: &Body, level: u8) -> Option<Self> {
        shooter
            .weapons_in_use()
            .all(|weapon| weapon.effect == Effect::Hit && weapon.mana == 0.0)
            .then_some(())?;
        let shots = shooter
            .weapons_in_use()
            .map(|weapon| (target.hit_by(weapon, level), weapon.reload_ticks()));
        let shots = shots
            .filter(|&(hit, _)| hit > 0)
            .map(|(hit, reload)| (u64::from(hit), u64::from(reload)));
        let (shots, points) = (Vec::from_iter(shots), u64::from(target.hit_points));
        // This counts the hits that land before `tick`, and adds up their damage.
        let before = |tick: u64| {
            let fired = shots.iter().map(|&(hit, reload)| (tick.div_ceil(reload), hit));
            fired.fold((0, 0_u64), |(hits, damage), (count, hit)| {
                (hits + count, damage.saturating_add(count.saturating_mul(hit)))
            })
        };
        // The first weapon alone takes at least one hit point per reload, which bounds the search.
        let &(_, first_reload) = shots.first()?;
        let last = crate::bisect::least(0..=first_reload * points, |tick| {
            let (_, damage) = before(tick + 1);
            damage >= points
        })?;
        let (mut hits, mut damage) = before(last);
        // Hits on the last tick count only while the target is still alive.
        for &(hit, _) in shots.iter().filter(|(_, reload)| last.is_multiple_of(*reload)) {
            (hits, damage) = (hits + u64::from(damage < points), damage + hit);
        }
        let capped = |number| u32::try_from(number).unwrap_or(u32::MAX);
        Some(Self { hits: capped(hits), ticks: Tick(capped(last)) })
    }
}
