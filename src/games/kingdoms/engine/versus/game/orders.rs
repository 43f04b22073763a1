//! What the two players order during an attack on a base. The attacker is side 0.

use super::base::Role;
use crate::games::kingdoms::engine::field::{
    Battle, Commander, Fighter, Order, Point, Profile, Tactic,
};

/// Raiders keep this far from the monarch, in pixels. His wave reaches 400.
const MONARCH_GAP: f32 = 460.0;
/// Raiders reckon with the defenders that are this near to one of them.
const NEARBY: f32 = 450.0;
/// Troops need their monarch unless they are this much stronger than the attackers.
const SAFE_LEAD: f32 = 1.5;
/// Raiders that have lost this share of their hit points go home.
const MOST_LOST: f32 = 0.4;

/// The monarch has the first slot.
pub const MONARCH: usize = 0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Raid,
    Assault,
    /// Towards this point.
    Retreat(Point),
}

pub struct Orders {
    pub phase: Phase,
    /// By slot.
    pub roles: Vec<Role>,
    /// Whether the defender has seen the attack.
    pub is_alerted: bool,
    pub monarch_fights: bool,
    commanders: [Commander; 2],
    /// The attackers' hit points as they came.
    health: f32,
}

/// About what some units are worth in a fight against others: their hit points times the damage
/// that they can do to those. It only chooses orders, and never decides a fight.
pub fn strength<'a>(
    units: impl Iterator<Item = (&'a Profile<'a>, f32)>,
    enemies: impl Iterator<Item = &'a Profile<'a>> + Clone,
) -> f32 {
    let useful = units.filter(|(unit, _)| enemies.clone().any(|enemy| unit.hurts[enemy.kind]));
    let (health, damage) =
        useful.fold((0.0, 0.0), |sum, (unit, health)| (sum.0 + health, sum.1 + unit.damage_rate));
    health * damage
}

impl Orders {
    pub fn new(battle: &Battle, phase: Phase, roles: Vec<Role>) -> Self {
        let commanders = [0, 1].map(|side| Commander::new(Tactic::Kite, battle, side));
        let health = battle.fighters.iter().filter(|it| it.side == 0).map(|it| it.health).sum();
        Self { phase, roles, is_alerted: false, monarch_fights: false, commanders, health }
    }

    /// Both players look at how the attack stands. Gives false if a raid should go home.
    pub fn review(&mut self, battle: &mut Battle) -> bool {
        battle.steps += 30 * battle.fighters.len() as u64;
        self.is_alerted |= battle.contact.is_some() || !battle.teams[1].seen.spots.is_empty();
        let of = |side: usize, is_counted: &dyn Fn(usize, &Fighter) -> bool| {
            let own = battle
                .fighters
                .iter()
                .enumerate()
                .filter(|&(slot, it)| it.is_present && it.side == side && is_counted(slot, it));
            strength(own.map(|(_, it)| (it.profile, it.health)), battle.types(1 - side))
        };
        let (attackers, troops) =
            (of(0, &|_, _| true), of(1, &|slot, _| self.roles[slot] == Role::Troop));
        let is_coming = !matches!(self.phase, Phase::Retreat(_));
        self.monarch_fights = self.is_alerted && is_coming && troops < SAFE_LEAD * attackers;

        // Raiders that are as fast as the monarch only have to keep out of his way.
        let can_outrun =
            self.commanders[0].pace >= battle.fighters[MONARCH].profile.body.speed as f32;
        let is_near = |slot, it: &Fighter| {
            (slot != MONARCH || !can_outrun)
                && battle.teams[0].own.within(it.to, NEARBY).next().is_some()
        };
        let health: f32 = battle
            .fighters
            .iter()
            .filter(|it| it.is_present && it.side == 0)
            .map(|it| it.health)
            .sum();
        let has_goal = battle
            .fighters
            .iter()
            .zip(&self.roles)
            .any(|(it, role)| it.is_present && it.side == 1 && is_raided(*role));
        self.phase != Phase::Raid
            || has_goal && of(1, &is_near) <= attackers && health > (1.0 - MOST_LOST) * self.health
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

    /// A raider goes for the nearest lodestone or builder that the monarch does not guard.
    fn raid(&self, battle: &mut Battle, me: usize) -> Order {
        let (Fighter { profile, to: at, .. }, monarch) =
            (&battle.fighters[me], battle.fighters[MONARCH].to);
        let (profile, at) = (*profile, *at);
        let is_goal = |&(slot, it): &(usize, &Fighter)| {
            it.is_present && it.side == 1 && is_raided(self.roles[slot]) && profile.hurts[it.kind]
        };
        let cost = |it: &Fighter| {
            (it.to - at).length() + 4.0 * (MONARCH_GAP - (it.to - monarch).length()).max(0.0)
        };
        let goals = battle.fighters.iter().enumerate().filter(is_goal);
        let goal = goals.min_by(|a, b| cost(a.1).total_cmp(&cost(b.1))).map(|(slot, _)| slot);
        battle.steps += 4 * battle.fighters.len() as u64;

        let away = at - monarch;
        match goal.filter(|_| away.length() < MONARCH_GAP && profile.is_armed()) {
            // It goes round him, on the side where its goal lies.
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
