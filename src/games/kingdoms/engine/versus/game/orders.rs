//! What the two players order during an attack on a base. The attacker is side 0.

use super::base::Role;
use crate::games::kingdoms::engine::field::{
    Battle, Commander, Fighter, Order, Point, Profile, Tactic,
};

/// Raiders keep this far from the monarch, in pixels. His wave reaches 400.
const MONARCH_GAP: f32 = 460.0;
/// Raiders weigh themselves against the defenders within this many pixels of any raider.
const NEARBY: f32 = 450.0;
/// The monarch joins the defence unless his troops are this many times as strong as the attackers.
const SAFE_LEAD: f32 = 1.5;
/// Raiders that have lost this share of their hit points go home.
const MOST_LOST: f32 = 0.4;

/// The slot of the defender's monarch in the battle.
pub const MONARCH: usize = 0;

/// What the attackers are doing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Raid,
    Assault,
    /// They run towards this point.
    Retreat(Point),
}

pub struct Orders {
    pub phase: Phase,
    /// Each fighter's role, indexed by its slot.
    pub roles: Vec<Role>,
    /// Whether the defender has seen the attack.
    pub is_alerted: bool,
    pub monarch_fights: bool,
    commanders: [Commander; 2],
    /// The attackers' total hit points at the start.
    health: f32,
}

/// Estimates the strength of `units`, each given with its hit points. It is the total hit points
/// times the total damage rate of those that can hurt one of the `enemies`. The estimate only
/// guides the players' choices, and never decides a fight.
pub fn strength<'a>(
    units: impl Iterator<Item = (&'a Profile<'a>, f32)>,
    enemies: impl Iterator<Item = &'a Profile<'a>> + Clone,
) -> f32 {
    let useful = units.filter(|(unit, _)| enemies.clone().any(|enemy| unit.hurts[enemy.kind]));
    let (health, damage) =
        useful.fold((0.0, 0.0), |(total_health, total_damage), (unit, health)| {
            (total_health + health, total_damage + unit.damage_rate)
        });
    health * damage
}

impl Orders {
    pub fn new(battle: &Battle, phase: Phase, roles: Vec<Role>) -> Self {
        let commanders = [0, 1].map(|side| Commander::new(Tactic::Kite, battle, side));
        let health = battle.fighters.iter().filter(|it| it.side == 0).map(|it| it.health).sum();
        Self { phase, roles, is_alerted: false, monarch_fights: false, commanders, health }
    }

    /// Updates whether the defender has noticed the attack, and whether his monarch fights. Returns
    /// false if a raid should go home: it has no goal left, is outmatched or has lost too much.
    pub fn review(&mut self, battle: &mut Battle) -> bool {
        battle.steps += 30 * battle.fighters.len() as u64;
        self.is_alerted |= battle.contact.is_some() || !battle.teams[1].seen.spots.is_empty();
        let strength_of = |side: usize, is_counted: &dyn Fn(usize, &Fighter) -> bool| {
            let own = battle.fighters.iter().enumerate().filter(|&(slot, unit)| {
                unit.is_present && unit.side == side && is_counted(slot, unit)
            });
            strength(own.map(|(_, unit)| (unit.profile, unit.health)), battle.types(1 - side))
        };
        let (attackers, troops) = (
            strength_of(0, &|_, _| true),
            strength_of(1, &|slot, _| self.roles[slot] == Role::Troop),
        );
        let is_coming = !matches!(self.phase, Phase::Retreat(_));
        self.monarch_fights = self.is_alerted && is_coming && troops < SAFE_LEAD * attackers;

        // Raiders that are as fast as the monarch only have to keep out of his way.
        let can_outrun =
            self.commanders[0].pace >= battle.fighters[MONARCH].profile.body.speed as f32;
        let is_near = |slot, defender: &Fighter| {
            (slot != MONARCH || !can_outrun)
                && battle.teams[0].own.within(defender.to, NEARBY).next().is_some()
        };
        let health: f32 = battle
            .fighters
            .iter()
            .filter(|unit| unit.is_present && unit.side == 0)
            .map(|it| it.health)
            .sum();
        let has_goal = battle
            .fighters
            .iter()
            .zip(&self.roles)
            .any(|(unit, role)| unit.is_present && unit.side == 1 && is_raided(*role));
        self.phase != Phase::Raid
            || has_goal
                && strength_of(1, &is_near) <= attackers
                && health > (1.0 - MOST_LOST) * self.health
    }

    pub fn order(&self, battle: &mut Battle, me: usize) -> Order {
        let side = battle.fighters[me].side;
        let commander = &self.commanders[side];
        match (side, self.roles[me], self.phase) {
            (0, _, Phase::Retreat(to)) => Order::Move { to, speed: f32::INFINITY },
            (0, _, Phase::Raid) => self.raid(battle, me),
            (0, _, Phase::Assault)
                if battle.fighters[me].profile.hurts[battle.fighters[MONARCH].kind] =>
            {
                commander.order_against(battle, me, |_| Some(MONARCH))
            }
            (0, ..) => commander.order(battle, me),
            (_, Role::Troop, _) if self.is_alerted => commander.order(battle, me),
            (_, Role::Monarch, _) if self.monarch_fights => commander.order(battle, me),
            _ => Commander::hold(battle, me),
        }
    }

    /// Sends a raider to the nearest lodestone or builder. Those near the monarch count as further
    /// away, so they come last.
    fn raid(&self, battle: &mut Battle, me: usize) -> Order {
        let (Fighter { profile, to: at, .. }, monarch) =
            (&battle.fighters[me], battle.fighters[MONARCH].to);
        let (profile, at) = (*profile, *at);
        let is_goal = |&(slot, unit): &(usize, &Fighter)| {
            unit.is_present
                && unit.side == 1
                && is_raided(self.roles[slot])
                && profile.hurts[unit.kind]
        };
        let cost = |goal: &Fighter| {
            (goal.to - at).length() + 4.0 * (MONARCH_GAP - (goal.to - monarch).length()).max(0.0)
        };
        let goals = battle.fighters.iter().enumerate().filter(is_goal);
        let goal =
            goals.min_by(|&(_, a), &(_, b)| cost(a).total_cmp(&cost(b))).map(|(slot, _)| slot);
        battle.steps += 4 * battle.fighters.len() as u64;

        let away = at - monarch;
        match goal.filter(|_| away.length() < MONARCH_GAP && profile.is_armed()) {
            // A raider that is too near the monarch goes round him, on the side of its goal.
            Some(goal) => {
                let round = Point { x: -away.y, y: away.x };
                let round = if round.dot(battle.fighters[goal].to - at) < 0.0 {
                    round * -1.0
                } else {
                    round
                };
                Order::Move { to: at + (away + round * 0.7).resized(100.0), speed: f32::INFINITY }
            }
            None => {
                battle.fighters[me].target.take_if(|target| *target == MONARCH);
                self.commanders[0].order_against(battle, me, |_| goal)
            }
        }
    }
}

fn is_raided(role: Role) -> bool {
    matches!(role, Role::Lodestone | Role::Builder)
}
