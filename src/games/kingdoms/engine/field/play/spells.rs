//! Which weapon a player fires, for a unit that has several and fires one at a time.

use crate::games::kingdoms::engine::field::battle::{Arm, Battle, Order, PARALYSIS_TICKS};
use crate::games::kingdoms::engine::figures::Tick;
use crate::games::kingdoms::engine::units::{Effect, Flight};

/// An unhurt caster saves mana for a spell that is no further off than this. A hurt one is less patient.
const PATIENCE_TICKS: f32 = 45.0 * Tick::SECOND.0 as f32;
/// A hit point of his own is worth more to a player than one of the enemy's.
const FRIENDLY_FIRE: f32 = 1.2;
/// An enemy walks out of a storm or a vortex, so only so many of its hits are counted on.
const LIKELY_HITS: u32 = 10;
const LIKELY_VORTEX_HITS: f32 = 20.0;
/// The longest time from one look to the next, in ticks.
const LOOK_TICKS: u32 = 14;

/// One weapon against one target.
#[derive(Clone, Copy)]
struct Choice {
    slot: usize,
    /// The hit points that a shot would take.
    worth: f32,
    ticks: f32,
    mana: f32,
    is_in_reach: bool,
}

/// He casts the spell that gains the most for its mana over the free weapon, and saves up for it.
/// He walks up for a spell, but no nearer than `least_range` pixels.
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
    let is_open = |it: &Choice| {
        it.is_in_reach
            || profile.arms[it.slot].range.unwrap_or(0.0) >= least_range
                && (can_catch || it.mana == 0.0)
    };
    let choices = Vec::from_iter(
        profile.arms.iter().enumerate().map(choice).filter(|it| it.worth > 0.0 && is_open(it)),
    );
    let best = |is_open: &dyn Fn(&Choice) -> bool, merit: &dyn Fn(&Choice) -> f32| {
        choices.iter().copied().filter(is_open).max_by(|a, b| merit(a).total_cmp(&merit(b)))
    };
    let free = best(&|it| it.mana == 0.0, &|it| it.worth / it.ticks);
    let gain = |it: &Choice| it.worth - free.map_or(0.0, |free| free.worth / free.ticks * it.ticks);
    let is_spell = |it: &Choice| it.mana > 0.0 && gain(it) > 0.0;
    let for_mana = |it: &Choice| gain(it) / it.mana;
    let favourite =
        best(&|it| is_spell(it) && it.mana <= mana + profile.recharge * patience, &for_mana);

    // Other spells get only the mana that the favourite does not need. Without a free weapon he cannot wait.
    let kept = favourite.filter(|it| free.is_some() || it.mana <= mana).map_or(0.0, |it| it.mana);
    let meanwhile =
        best(&|it| is_spell(it) && it.is_in_reach && it.mana <= mana - kept, &for_mana).or(free);
    let is_coming = |it: &Choice| {
        other.moves()
            && other.hurts[profile.kind]
            && other.steady_range < profile.arms[it.slot].range.unwrap_or(0.0)
    };
    let is_due = |it: &Choice| it.mana <= mana && (it.is_in_reach || !is_coming(it));
    match favourite.filter(is_due).or(meanwhile) {
        Some(Choice { slot, .. }) => Order::Cast { slot, enemy },
        // Every weapon would hurt his own units more, so it looks for a better place.
        None if choices.is_empty() => Order::Attack(enemy),
        None => Order::Hold,
    }
}

/// The enemy's hit points that a shot at `enemy` would take, less his own.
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
