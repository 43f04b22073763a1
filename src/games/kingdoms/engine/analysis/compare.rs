//! Plans side by side: who finishes first, and whose army is larger.

use std::ops::ControlFlow;

use super::attack::{Attack, Raid};
use super::plan::Plan;
use super::state::State;
use crate::budget::Budget;
use crate::games::kingdoms::engine::build::Player;
use crate::games::kingdoms::engine::economy::{Sample, Supply, simulate};
use crate::games::kingdoms::engine::figures::{Mana, Tick};
use crate::games::kingdoms::engine::options::Deadline;
use crate::games::kingdoms::engine::units::Catalog;

pub struct Comparison {
    pub plans: Vec<Plan>,
    /// The earliest finish: until then every build is still at work.
    pub moment: Tick,
    /// Each plan at that moment.
    pub standings: Vec<State>,
    pub race: Race,
    /// By plan.
    pub raids: Vec<Option<Raid>>,
    /// By attacker. Builds of different balances do not fight.
    pub attacks: Vec<Attack>,
}

/// The armies up to the time asked about, or else up to the last finish.
pub struct Race {
    pub end: Tick,
    /// Each plan at the end.
    pub states: Vec<State>,
    /// `None` for a tie.
    pub lead: Option<Lead>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lead {
    /// A place in the plans.
    pub leader: usize,
    /// From here on it is ahead of all others without a break.
    pub from: Tick,
    /// Its army's value over the next one's, at the end.
    pub margin: Mana,
    /// `None` if it was never behind.
    pub worst: Option<Deficit>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Deficit {
    pub tick: Tick,
    pub behind: usize,
    pub by: Mana,
}

impl Comparison {
    pub fn new(catalog: &Catalog, plans: Vec<Plan>, budget: &Budget) -> Self {
        let player = |plan: &Plan| Player::new(catalog, plan.setup).within(budget);
        let moment = plans.iter().map(|plan| plan.finish).min().unwrap_or_default();
        let end = plans.iter().map(|plan| plan.run.end.tick).max().unwrap_or_default();
        let states = |tick| plans.iter().map(|plan| state_at(player(plan), plan, tick)).collect();
        let race = Race { end, states: states(end), lead: lead(catalog, &plans) };
        let raids = Vec::from_iter(plans.iter().map(|plan| Raid::new(player(plan), plan)));
        let on = |(on, plan)| Attack::all_on(player(plan), plan, on, &raids);
        let mut attacks = Vec::from_iter(plans.iter().enumerate().flat_map(on));
        attacks.retain(|it| {
            plans[it.from].setup.skirmish.balance == plans[it.on].setup.skirmish.balance
        });
        attacks.sort_by_key(|attack| attack.from);
        Self { moment, standings: states(moment), race, raids, attacks, plans }
    }

    /// Whether the armies decide: a time was asked about, or the builds make different troops.
    pub fn is_race(&self, catalog: &Catalog) -> bool {
        let troops = |(plan, state): (&Plan, &State)| {
            let mut troops: Vec<_> = state.troops(Player::new(catalog, plan.setup)).collect();
            troops.sort();
            troops
        };
        let troops: Vec<_> = self.plans.iter().zip(&self.race.states).map(troops).collect();
        self.plans.iter().any(Plan::is_race) || troops.windows(2).any(|pair| pair[0] != pair[1])
    }

    /// The places of the plans that finish first.
    pub fn winners(&self) -> Vec<usize> {
        (0..self.plans.len()).filter(|&at| self.plans[at].finish == self.moment).collect()
    }

    /// How long after the winners the next plan finishes, unless all finish together.
    pub fn lead(&self) -> Option<Tick> {
        let behind = self.plans.iter().map(|plan| plan.finish.since(self.moment));
        behind.filter(|&behind| behind > Tick::ZERO).min()
    }
}

/// `tick` may come before the plan's end or after it.
fn state_at(player: Player, plan: &Plan, tick: Tick) -> State {
    let player = player.with_at(Some(Deadline(tick)));
    if tick == plan.run.end.tick {
        return plan.state(player);
    }
    let run = simulate(player, &plan.build, Supply::Limited, |_| ControlFlow::Continue(()));
    plan.state_at(player, &Sample { tick, ..run.map_or(plan.run.end, |run| run.end) })
}

fn lead(catalog: &Catalog, plans: &[Plan]) -> Option<Lead> {
    let mut gains = Vec::new();
    for (place, plan) in plans.iter().enumerate() {
        let player = Player::new(catalog, plan.setup);
        gains.extend(
            plan.finishes().map(|(tick, job)| (tick, place, player.unit(job.unit).army_value().0)),
        );
    }
    gains.sort_by_key(|&(tick, ..)| tick);
    let mut armies = vec![0.0; plans.len()];
    let timeline: Vec<_> = (gains.chunk_by(|a, b| a.0 == b.0))
        .map(|gains| {
            gains.iter().for_each(|&(_, place, value)| armies[place] += value);
            (gains[0].0, armies.clone())
        })
        .collect();

    let largest = |armies: &[f64], except| {
        (0..armies.len())
            .rev()
            .filter(|&it| Some(it) != except)
            .max_by(|&a, &b| armies[a].total_cmp(&armies[b]))
    };
    let leader = largest(&armies, None)?;
    let gap = |(tick, armies): &(Tick, Vec<f64>)| {
        let behind = largest(armies, Some(leader))?;
        Some(Deficit { tick: *tick, behind, by: Mana(armies[behind] - armies[leader]) })
    };
    let gaps: Vec<_> = timeline.iter().filter_map(gap).collect();
    let from = gaps.iter().rev().take_while(|gap| gap.by.0 < 0.0).last()?.tick;
    let worst =
        gaps.iter().rev().filter(|gap| gap.by.0 > 0.0).max_by(|a, b| a.by.0.total_cmp(&b.by.0));
    Some(Lead { leader, from, margin: Mana(-gaps.last()?.by.0), worst: worst.copied() })
}
