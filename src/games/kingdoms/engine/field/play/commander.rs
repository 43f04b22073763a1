//! The order that a player gives each of his units.

use super::tactic::{Tactic, can_kite, kite, reach, run_from};
use super::{ranks, scouting, spells};
use crate::games::kingdoms::engine::field::battle::{Battle, Fighter, Order, Profile};
use crate::games::kingdoms::engine::figures::Tick;

/// Before the first blow, a unit keeps to the army's pace until the enemy is this near, in pixels.
const CHARGING_DISTANCE: f32 = 650.0;
/// An army that holds charges the enemies that come this near, in pixels. Under fire it advances at
/// the pace of its slowest unit.
const HOLDING_DISTANCE: f32 = 100.0;
/// A unit walks away from an enemy that it cannot hit, once it is less than this many pixels
/// outside that enemy's range.
const SAFE_GAP: f32 = 200.0;
/// How far outside the edge of a storm a unit waits, in pixels.
const STORM_GAP: f32 = 48.0;

/// Gives the orders for one side.
#[derive(Clone, Copy, Debug)]
pub struct Commander {
    pub tactic: Tactic,
    /// The speed of the army's slowest armed unit that moves.
    pub pace: f32,
    /// Whether either side can cast a storm or a quake.
    has_storms: bool,
}

impl Commander {
    pub fn new(tactic: Tactic, battle: &Battle, side: usize) -> Self {
        let has_storms = battle
            .profiles
            .all()
            .iter()
            .flat_map(|it| &it.arms)
            .any(|arm| arm.weapon.shot.period > 0.0);
        let speeds = battle
            .types(side)
            .filter(|profile| profile.is_armed() && profile.moves())
            .map(|profile| profile.body.speed as f32);
        Self { tactic, pace: speeds.fold(f32::INFINITY, f32::min), has_storms }
    }

    /// Sends a unit against the nearest armed enemy that it can hurt, or against the unarmed once
    /// no armed one is left.
    pub fn order(&self, battle: &mut Battle, me: usize) -> Order {
        self.order_against(battle, me, |battle| {
            let Fighter { profile, side, .. } = battle.fighters[me];
            let (at, is_armed) =
                (battle.fighters[me].at(battle.now), battle.types(1 - side).any(Profile::is_armed));
            battle.nearest(1 - side, at, |enemy| {
                profile.hurts[enemy.kind] && enemy.profile.is_armed() == is_armed
            })
        })
    }

    /// Returns a unit's order. `goal` chooses the enemy to go for, and is called only if the unit
    /// has no armed target.
    pub fn order_against(
        &self,
        battle: &mut Battle,
        me: usize,
        goal: impl FnOnce(&mut Battle) -> Option<usize>,
    ) -> Order {
        let Fighter { profile, side, target, .. } = battle.fighters[me];
        if !profile.is_armed() {
            let leader = battle.nearest(side, battle.fighters[me].to, |own| own.profile.is_armed());
            return leader
                .map_or(Order::Hold, |leader| scouting::beside(battle, me, leader, self.pace));
        }
        let escape = self.has_storms.then(|| avoid_storm(battle, me)).flatten();
        if let Some(order) =
            escape.or_else(|| (self.tactic == Tactic::Kite).then(|| kite(battle, me))?)
        {
            return order;
        }
        let armed = target.filter(|&target| battle.fighters[target].profile.is_armed());
        let Some(enemy) = armed.or_else(|| goal(battle)) else {
            return self.without_answer(battle, me);
        };
        // An unarmed target is worth stopping for only if the goal is unarmed too, or if the target
        // moves and so may be a scout.
        let target = target.filter(|&target| {
            !battle.fighters[enemy].profile.is_armed() || battle.fighters[target].profile.moves()
        });
        let is_in_reach = battle.fighters[enemy].is_seen && battle.can_strike(me, enemy);
        battle.fighters[me].target = armed.or(is_in_reach.then_some(enemy)).or(target);

        let (distance, known) = (battle.way(me, enemy).length(), battle.fighters[me].target);
        let is_holding = self.tactic == Tactic::Hold && distance > HOLDING_DISTANCE;
        // A ground unit does not chase a flyer that makes attack runs. It waits beside the flyer's
        // target, since the flyer comes back there.
        let other = battle.fighters[enemy].profile;
        let is_coming_back = other.body.traits.run_length.is_some()
            && other.hurts[profile.kind]
            && !profile.flies
            && battle.contact.is_some();
        match known {
            Some(target) if profile.body.switches_weapons => {
                let other = battle.fighters[target].profile;
                let is_kiting = self.tactic == Tactic::Kite && can_kite(profile, other);
                spells::order(battle, me, target, if is_kiting { reach(other) } else { 0.0 })
            }
            _ if is_coming_back => match battle.fighters[enemy].target {
                Some(victim) if battle.way(me, victim).length() > profile.range / 2.0 => {
                    Order::Move { to: battle.fighters[victim].to, speed: f32::INFINITY }
                }
                _ => Order::Hold,
            },
            Some(_) => Order::Attack(enemy),
            None if is_holding && !is_engaged(battle, side, enemy) => Order::Hold,
            None if is_holding || battle.contact.is_none() && distance > CHARGING_DISTANCE => {
                Order::Move { to: battle.fighters[me].to + battle.way(me, enemy), speed: self.pace }
            }
            None => ranks::uncrowded(battle, me, enemy).map_or(Order::Hold, Order::Attack),
        }
    }

    /// Returns the order for a unit that can hurt nobody. It follows a friend that can hurt the
    /// nearest threat, and walks away from that threat if there is no such friend.
    fn without_answer(&self, battle: &mut Battle, me: usize) -> Order {
        let Fighter { profile, side, to, .. } = battle.fighters[me];
        let Some(threat) = battle.nearest(1 - side, to, |enemy| enemy.profile.hurts[profile.kind])
        else {
            return Order::Hold;
        };
        let enemy = battle.fighters[threat].profile;
        match battle.nearest(side, to, |own| own.profile.hurts[enemy.kind]) {
            Some(leader) => scouting::beside(battle, me, leader, self.pace),
            None if battle.way(me, threat).length() < enemy.range + SAFE_GAP => {
                run_from(battle, me, threat)
            }
            None => Order::Hold,
        }
    }

    /// Returns the order for a unit that stays where it is and fires at what comes within reach.
    pub fn hold(battle: &mut Battle, me: usize) -> Order {
        let Fighter { profile, target, .. } = battle.fighters[me];
        match target
            .filter(|_| profile.body.switches_weapons)
            .map(|target| spells::order(battle, me, target, 0.0))
        {
            Some(cast @ Order::Cast { .. }) => cast,
            _ => Order::Hold,
        }
    }
}

/// Whether `enemy` has a unit of `side` as its target and within reach.
fn is_engaged(battle: &Battle, side: usize, enemy: usize) -> bool {
    battle.fighters[enemy].target.is_some_and(|victim| {
        battle.fighters[victim].side == side && battle.can_strike(enemy, victim)
    })
}

/// Makes a unit wait at the edge of a storm or a quake, or leave one if it can be out in good time.
/// A player knows of his own storms from the cast, and of the enemy's from their first hit.
fn avoid_storm(battle: &mut Battle, me: usize) -> Option<Order> {
    let Fighter { profile, side, to, speed, target, .. } = battle.fighters[me];
    battle.steps += battle.shots.len() as u64;
    battle.shots.iter().filter(|shot| shot.by != me && shot.is_in_air == profile.flies).find_map(
        |storm| {
            let (figures, away) = (storm.arm.weapon.shot, to - storm.aim);
            let depth = storm.arm.radius + profile.half.x - away.length();
            let is_known = figures.period > 0.0 && (storm.side == side || storm.hits > 0);
            let ticks_left = (figures.hits() - storm.hits.min(figures.hits())) as f32
                * figures.period as f32
                * Tick::SECOND.0 as f32;
            match depth {
                _ if !is_known => None,
                0.0.. => (depth < 0.7 * speed * ticks_left)
                    .then(|| Order::Move { to: to + away.resized(depth + STORM_GAP), speed }),
                _ => (target.is_none() && depth > -STORM_GAP).then_some(Order::Hold),
            }
        },
    )
}
