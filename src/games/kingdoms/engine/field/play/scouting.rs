//! Where a player sends a unit that has no weapon, or none for this enemy.

use crate::games::kingdoms::engine::field::battle::{Battle, Fighter, Order};

/// A scout watches from this share of its sight.
const WATCHING_DISTANCE: f32 = 0.85;
/// A scout sets out once the enemy is less than this many pixels beyond the army's range.
const HEAD_START: f32 = 100.0;
/// Until then the scout keeps this many pixels behind the unit that it follows.
const ESCORT_GAP: f32 = 90.0;

/// Sends the unit to watch an enemy that the army could shoot if it saw him. If there is none, the
/// unit follows `leader`. `pace` is the army's speed.
pub fn beside(battle: &mut Battle, me: usize, leader: usize, pace: f32) -> Order {
    let Fighter { profile, side, to: at, .. } = battle.fighters[me];
    let shooters = battle.types(side).filter(|own| own.steady_range > own.body.traits.sight as f32);
    let range = shooters.map(|it| it.steady_range).fold(0.0, f32::max);
    let from = battle.fighters[leader].to;
    // A building needs to be seen only once.
    let is_wanted = |enemy: &Fighter| {
        enemy.profile.moves() && enemy.profile.is_armed()
            || !enemy.profile.moves() && !enemy.is_seen
    };
    let watched = battle.nearest(1 - side, from, is_wanted).filter(|&enemy| {
        let is_near = battle.way(leader, enemy).length() < range + HEAD_START;
        range > 0.0
            && !battle.teams[side].sees_all
            && (is_near || !battle.fighters[enemy].profile.moves())
    });
    if let Some(enemy) = watched {
        let gap =
            battle.way(enemy, me).resized(WATCHING_DISTANCE * profile.body.traits.sight as f32);
        return Order::Move { to: battle.fighters[enemy].to + gap, speed: f32::INFINITY };
    }
    let enemy = battle.nearest(1 - side, from, |_| true);
    let behind =
        enemy.map(|enemy| battle.way(enemy, leader).resized(ESCORT_GAP)).unwrap_or_default();
    match (from + behind - at).length() {
        ..ESCORT_GAP => Order::Hold,
        gap => Order::Move {
            to: from + behind,
            speed: if gap > 3.0 * ESCORT_GAP { f32::INFINITY } else { 1.5 * pace },
        },
    }
}
