//! How an army meets the enemy.

use crate::games::kingdoms::engine::field::battle::{Battle, Order, Profile};
use crate::games::kingdoms::engine::field::outcome::Point;
use crate::phrase::choices;

/// A unit kites only an enemy that it outranges by so many pixels.
const LEAST_LEAD: f32 = 60.0;
/// It runs no further than this share of its range, so that it keeps its target.
const FURTHEST: f32 = 0.85;
/// An order takes about so long to reach a unit, in ticks.
const REACTION_TICKS: f32 = 20.0;
/// A flyer has no edge of the field behind it. From this far out it circles back to the middle.
const CIRCLE: f32 = 900.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tactic {
    /// Every unit goes for the nearest enemy.
    #[default]
    Charge,
    /// The army waits for the enemy, beside its towers and its shooters.
    Hold,
    /// Units that outrun and outrange the enemy keep their distance between shots.
    Kite,
}

choices!(Tactic { Charge => "charge", Hold => "hold", Kite => "kite" });

impl Tactic {
    /// Whether an army of these types has the units to use it against those.
    pub(super) fn suits(self, own: &[&Profile], enemies: &[&Profile]) -> bool {
        let armed = || own.iter().filter(|it| it.is_armed());
        let longest = enemies.iter().map(|it| it.steady_range).fold(0.0, f32::max);
        // Shooters and storms do more before their own melee units are in the way.
        let softens = |it: &&Profile| {
            it.steady_range > longest + LEAST_LEAD
                || it.arms.iter().any(|arm| arm.weapon.shot.hits() > 1)
        };
        match self {
            Self::Charge => true,
            Self::Hold => {
                let has_tower = armed().any(|it| !it.moves());
                armed()
                    .any(|it| it.moves() && (has_tower || it.range == 0.0 && armed().any(softens)))
            }
            Self::Kite => own.iter().any(|it| enemies.iter().any(|enemy| can_kite(it, enemy))),
        }
    }
}

/// How far from itself a unit can hurt another.
pub(super) fn reach(enemy: &Profile) -> f32 {
    enemy.steady_range + 2.0 * enemy.half.x
}

pub fn can_kite(own: &Profile, enemy: &Profile) -> bool {
    own.steady_range > enemy.steady_range + LEAST_LEAD
        && own.body.speed > 1.1 * enemy.body.speed
        && own.body.traits.run_length.is_none()
        && own.hurts[enemy.kind]
        && enemy.hurts[own.kind]
}

/// The order to keep away from the nearest enemy, if the unit has a target and should run now.
pub(super) fn kite(battle: &mut Battle, me: usize) -> Option<Order> {
    let (fighter, now) = (&battle.fighters[me], battle.now);
    let (profile, side, at, target) =
        (fighter.profile, fighter.side, fighter.at(now), fighter.target?);
    let threat = battle.nearest(1 - side, at, |enemy| enemy.profile.hurts[profile.kind])?;
    let (fighter, enemy) = (&battle.fighters[me], battle.fighters[threat].profile);
    let (away, furthest) = (battle.way(threat, me), FURTHEST * profile.steady_range);
    let is_in_reach = battle.way(me, target).length()
        < furthest.max(reach(enemy) + 1.0).min(profile.steady_range - 20.0);
    (can_kite(profile, enemy) && is_in_reach && battle.ground_behind(me, away)).then_some(())?;

    // It runs while it reloads, and also whenever the enemy would reach it before it had fired.
    let turns = profile.about_face * if fighter.is_turned { 1 } else { 2 };
    let has_time = enemy.moves() && fighter.ready[0] > now.max(fighter.swing_ends) + turns + 7;
    let standing = REACTION_TICKS * 2.0 + 2.0 * profile.about_face as f32;
    let is_unsafe = away.length() < reach(enemy) + enemy.body.speed as f32 * standing;
    // Running gains nothing once the enemy is upon it.
    let is_caught = away.length() < reach(enemy) && enemy.body.speed > 0.7 * profile.body.speed;
    // A flyer loses nothing by firing first.
    let must_run = is_unsafe && (!profile.flies || fighter.ready[0] > now);
    ((has_time || must_run) && !is_caught).then(|| run_from(battle, me, threat))
}

pub(super) fn run_from(battle: &Battle, me: usize, enemy: usize) -> Order {
    let fighter = &battle.fighters[me];
    let (at, mut away) = (fighter.at(battle.now), battle.way(enemy, me).resized(1.0));
    if fighter.profile.flies && at.length() > CIRCLE && away.dot(at) > 0.0 {
        away = away * 0.4 + Point { x: -away.y, y: away.x } * fighter.turn_direction as f32;
    }
    Order::Move { to: at + away.resized(100.0), speed: f32::INFINITY }
}
