//! How an army stands before a fight, and how units keep out of each other's splash.

use crate::games::kingdoms::engine::field::battle::{Battle, CELL, Fighter, Profile};
use crate::games::kingdoms::engine::field::outcome::Point;

/// Units keep no further apart than this, in pixels, whatever their splash.
const WIDEST_GAP: f32 = 128.0;

/// At most this many melee units of a type whose splash hurts its own kind go for one enemy.
const MOST_STRIKERS: usize = 2;

/// Returns where each unit stands. The army's front is at `x` = 0, and its ranks are behind that at
/// lower `x`. Armed units that move come first, by rising range, then towers, and the unarmed last.
pub fn ranks(army: &[&Profile]) -> Vec<Point> {
    let group = |&at: &usize| (!army[at].is_armed(), !army[at].moves());
    let mut order = Vec::from_iter(0..army.len());
    order.sort_by_key(|at| (group(at), army[*at].range as u32, army[*at].id));
    let (mut places, mut front) = (vec![Point::default(); army.len()], 0.0);
    for group in order.chunk_by(|a, b| group(a) == group(b)) {
        let width = (2.0 * group.len() as f64).sqrt().ceil() as usize;
        for rank in group.chunks(width.max(1)) {
            let room = |at: usize| army[at].half * 2.0 + Point { x: 1.0, y: 1.0 } * gap(army[at]);
            let mut y = -rank.iter().map(|&at| room(at).y).sum::<f32>() / 2.0;
            for &at in rank {
                places[at] = Point { x: front - army[at].half.x, y: y + room(at).y / 2.0 };
                y += room(at).y;
            }
            front -= rank.iter().map(|&at| room(at).x).fold(0.0, f32::max);
        }
    }
    places
}

/// Returns the pixels to leave beside a unit of this type. That is one cell, unless its blast, or a
/// splash that is wider than its weapon's range, badly hurts its own kind.
fn gap(profile: &Profile) -> f32 {
    let near = profile
        .arms
        .iter()
        .filter(|arm| arm.mana < 0.5 * profile.body.traits.max_mana as f32 || arm.mana == 0.0);
    let near = near.filter(|arm| arm.range.is_some_and(|range| arm.radius > range));
    let harmful = near
        .chain(&profile.blast)
        .filter(|arm| arm.damage[profile.kind] > 0.15 * profile.max_health());
    harmful.map(|arm| (arm.radius.min(WIDEST_GAP) / CELL).ceil() * CELL).fold(CELL, f32::max)
}

/// Returns the enemy for a unit to go for. That is `nearest`, unless the unit's melee splash would
/// hurt too many of its own kind there. Then it is the nearest enemy outside that splash, or `None`
/// if that one is crowded too.
pub fn uncrowded(battle: &mut Battle, me: usize, nearest: usize) -> Option<usize> {
    let Fighter { profile, side, to, .. } = battle.fighters[me];
    let mut blades = profile.arms.iter().filter(|arm| arm.range.is_none() && arm.radius > CELL);
    let Some(blade) = blades
        .find(|arm| arm.damage[profile.kind] * arm.falloff(CELL) > 0.05 * profile.max_health())
    else {
        return Some(nearest);
    };
    let has_room = |battle: &mut Battle, enemy: usize| {
        let splashed = battle.splashed(blade, me, battle.fighters[enemy].to, false);
        let is_kin = |other: &Fighter| other.side == side && other.kind == profile.kind;
        splashed.iter().filter(|&&(other, _)| is_kin(&battle.fighters[other])).count()
            < MOST_STRIKERS
    };
    if has_room(battle, nearest) {
        return Some(nearest);
    }
    let crowd = battle.fighters[nearest].to;
    let next = battle.nearest(1 - side, to, |enemy| {
        profile.hurts[enemy.kind] && (enemy.to - crowd).length() > blade.radius
    });
    next.filter(|&enemy| has_room(battle, enemy))
}
