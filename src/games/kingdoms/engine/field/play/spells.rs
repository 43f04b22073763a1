//! Which weapon a player fires, for a unit that has several and fires one at a time.

use crate::games::kingdoms::engine::field::battle::{Arm, Battle, Order, PARALYSIS_TICKS};
use crate::games::kingdoms::engine::figures::Tick;
use crate::games::kingdoms::engine::units::{Effect, Flight};

/// An unhurt caster saves up for a spell if he will have the mana within this time. The time
/// shrinks with his hit points.
const PATIENCE_TICKS: f32 = 45.0 * Tick::SECOND.0 as f32;
/// A player values a hit point of his own at this many of the enemy's.
const FRIENDLY_FIRE: f32 = 1.2;
/// An enemy walks out of a storm or a vortex, so a player expects at most this many of its hits.
const LIKELY_HITS: u32 = 10;
const LIKELY_VORTEX_HITS: f32 = 20.0;
/// The longest time from one look to the next, in ticks.
const LOOK_TICKS: u32 = 14;

/// One weapon against one target.
#[derive(Clone, Copy)]
struct Choice {
    slot: usize,
    /// The hit points that a shot would take from the enemy, less the harm to friends.
    worth: f32,
    /// The time from one shot to the next.
    ticks: f32,
    mana: f32,
    is_in_reach: bool,
}

/// Chooses the weapon to fire at `enemy`. The caster prefers the spell that gains the most over his
/// free weapon for each point of mana, and saves up for it. He walks up to cast only if the
/// weapon's range is at least `least_range` pixels.
pub fn order(battle: &mut Battle, me: usize, enemy: usize, least_range: f32) -> Order {
    let (fighter, now) = (&battle.fighters[me], battle.now);
    let (profile, veterancy, mana) = (fighter.profile, fighter.veterancy(), fighter.mana);
    if fighter.ready[0] > now + LOOK_TICKS && profile.body.traits.run_length.is_none() {
        return Order::Hold;
    }
    let patience = PATIENCE_TICKS * fighter.health / profile.max_health();
    let (other, is_leaving) = (battle.fighters[enemy].profile, battle.fighters[enemy].is_turned);
    let choice = |(slot, arm): (usize, &Arm)| Choice {
        slot,
        worth: worth(battle, me, arm, enemy),
        ticks: (arm.weapon.interval() as f32 * Tick::SECOND.0 as f32).max(1.0),
        mana: arm.mana / veterancy,
        is_in_reach: battle.fighters[me].damage(arm, &battle.fighters[enemy], now) > 0.0,
    };
    let can_catch = other.body.speed < profile.body.speed || !other.flies && !is_leaving;
    let is_usable = |choice: &Choice| {
        choice.is_in_reach
            || profile.arms[choice.slot].range.unwrap_or(0.0) >= least_range
                && (can_catch || choice.mana == 0.0)
    };
    let choices = Vec::from_iter(
        profile
            .arms
            .iter()
            .enumerate()
            .map(choice)
            .filter(|choice| choice.worth > 0.0 && is_usable(choice)),
    );
    let best = |is_wanted: &dyn Fn(&Choice) -> bool, merit: &dyn Fn(&Choice) -> f32| {
        choices.iter().copied().filter(is_wanted).max_by(|a, b| merit(a).total_cmp(&merit(b)))
    };
    let free = best(&|it| it.mana == 0.0, &|it| it.worth / it.ticks);
    let gain = |spell: &Choice| {
        spell.worth - free.map_or(0.0, |free| free.worth / free.ticks * spell.ticks)
    };
    let is_spell = |choice: &Choice| choice.mana > 0.0 && gain(choice) > 0.0;
    let gain_per_mana = |spell: &Choice| gain(spell) / spell.mana;
    let favourite = best(
        &|choice| is_spell(choice) && choice.mana <= mana + profile.recharge * patience,
        &gain_per_mana,
    );

    // Other spells get only the mana that the favourite does not need. A caster without a free
    // weapon cannot afford to wait, so he keeps nothing back for a spell that he cannot pay for
    // yet.
    let kept = favourite
        .filter(|spell| free.is_some() || spell.mana <= mana)
        .map_or(0.0, |spell| spell.mana);
    let meanwhile = best(
        &|choice| is_spell(choice) && choice.is_in_reach && choice.mana <= mana - kept,
        &gain_per_mana,
    )
    .or(free);
    // There is no need to walk towards an enemy that has to come within the spell's range.
    let is_coming = |spell: &Choice| {
        other.moves()
            && other.hurts[profile.kind]
            && other.steady_range < profile.arms[spell.slot].range.unwrap_or(0.0)
    };
    let is_due = |spell: &Choice| spell.mana <= mana && (spell.is_in_reach || !is_coming(spell));
    match favourite.filter(is_due).or(meanwhile) {
        Some(Choice { slot, .. }) => Order::Cast { slot, enemy },
        // No weapon is worth firing from here, so the caster moves on towards the enemy.
        None if choices.is_empty() => Order::Attack(enemy),
        None => Order::Hold,
    }
}

/// Estimates the hit points that a shot at `enemy` would take from the other side, less the harm to
/// the caster's own. Paralysis counts as the damage that it prevents.
fn worth(battle: &mut Battle, me: usize, arm: &Arm, enemy: usize) -> f32 {
    let (now, side, target) = (battle.now, battle.fighters[me].side, &battle.fighters[enemy]);
    if arm.damage[target.kind] == 0.0 {
        return 0.0;
    }
    let mut victims = battle.splashed(arm, me, target.at(now), target.profile.flies);
    victims.retain(|&(victim, _)| victim != enemy);
    let figures = arm.weapon.shot;
    let hits = if figures.flight == Flight::Wandering {
        LIKELY_VORTEX_HITS
    } else {
        figures.hits().min(LIKELY_HITS) as f32
    };
    let loss = |(victim, share): (usize, f32)| {
        let victim = &battle.fighters[victim];
        let is_stunned =
            arm.weapon.effect == Effect::Paralyse && victim.paralysed_until < now + LOOK_TICKS;
        let stun =
            if is_stunned { victim.profile.damage_rate * PARALYSIS_TICKS as f32 } else { 0.0 };
        let loss = (arm.damage[victim.kind] * share * hits + stun).min(victim.health);
        match (victim.side == side, arm.weapon.effect) {
            (true, Effect::Capture) => 0.0,
            (true, _) => -FRIENDLY_FIRE * loss,
            (false, _) => loss,
        }
    };
    victims.into_iter().chain([(enemy, 1.0)]).map(loss).sum()
}
