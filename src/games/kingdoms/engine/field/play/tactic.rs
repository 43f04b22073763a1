//! How an army meets the enemy.

use crate::games::kingdoms::engine::field::battle::{Battle, Order, Profile};
use crate::games::kingdoms::engine::field::outcome::Point;
use crate::phrase::choices;

/// A unit kites only an enemy that it outranges by so many pixels.
const LEAST_LEAD: f32 = 60.0;
/// A kiting unit runs only while its target is within this share of its range, so that it does not
/// lose the target.
const FURTHEST: f32 = 0.85;
/// An order takes about so long to reach a unit, in ticks.
const REACTION_TICKS: f32 = 20.0;
/// The edge of the ground does not stop a flyer, so one that flees starts to circle once it is this
/// many pixels from the middle.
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
    /// Whether an army of the types in `own` has the units to use this tactic against `enemies`.
    pub(super) fn suits(self, own: &[&Profile], enemies: &[&Profile]) -> bool {
        let armed = || own.iter().filter(|it| it.is_armed());
        let longest = enemies.iter().map(|it| it.steady_range).fold(0.0, f32::max);
        // Holding can pay because shooters and storms do more damage before the army's own melee
        // units are in the way.
        let softens = |unit: &&Profile| {
            unit.steady_range > longest + LEAST_LEAD
                || unit.arms.iter().any(|arm| arm.weapon.shot.hits() > 1)
        };
        match self {
            Self::Charge => true,
            Self::Hold => {
                let has_tower = armed().any(|it| !it.moves());
                armed().any(|unit| {
                    unit.moves() && (has_tower || unit.range == 0.0 && armed().any(softens))
                })
            }
            Self::Kite => own.iter().any(|unit| enemies.iter().any(|enemy| can_kite(unit, enemy))),
        }
    }
}

/// Returns about how far from its centre a unit can hurt another, in pixels.
pub(super) fn reach(enemy: &Profile) -> f32 {
    enemy.steady_range + 2.0 * enemy.half.x
}

/// Whether `own` can and should keep its distance: it outranges and outruns `enemy`, makes no
/// attack runs, and each can hurt the other.
pub fn can_kite(own: &Profile, enemy: &Profile) -> bool {
    own.steady_range > enemy.steady_range + LEAST_LEAD
        && own.body.speed > 1.1 * enemy.body.speed
        && own.body.traits.run_length.is_none()
        && own.hurts[enemy.kind]
        && enemy.hurts[own.kind]
}

/// Returns the order to run from the nearest threat, if the unit has a target and should run on
/// this turn.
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
