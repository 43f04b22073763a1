//! Plans side by side: who finishes first, whose army costs more, and who wins.

use std::ops::ControlFlow;

use super::plan::Plan;
use super::state::State;
use super::versus::{Attack, Contest, Format, Target, Timeline, fitted};
use crate::budget::Budget;
use crate::games::kingdoms::engine::build::Player;
use crate::games::kingdoms::engine::economy::{Sample, Supply, simulate};
use crate::games::kingdoms::engine::figures::{Mana, Tick};
use crate::games::kingdoms::engine::options::{Deadline, Distance};
use crate::games::kingdoms::engine::units::Catalog;

const ATTACK_SIZES: [usize; 3] = [Target::MAX_SIZE, 40, 10];
const ATTACK_STEPS: u64 = 900_000_000;
/// The times to leave that are tried for all attacks together, and for one at least and at most.
const DEPARTURES: (usize, usize, usize) = (80, 5, Target::MAX_SAMPLES);

pub struct Comparison {
    pub plans: Vec<Plan>,
    /// The earliest finish: until then every build is still at work.
    pub moment: Tick,
    /// Each plan at that moment.
    pub standings: Vec<State>,
    pub race: Race,
    /// `None` unless the armies decide and can meet.
    pub contest: Option<Contest>,
    /// By attacker.
    pub attacks: Vec<Assault>,
}

/// The attack of one plan on another. Those are places in the plans.
pub struct Assault {
    pub from: usize,
    pub on: usize,
    /// At the distance given, or else at the longest.
    pub attack: Attack,
    /// If that was asked for, and there is one.
    pub longest: Option<Distance>,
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
    /// `seeks_distance` asks for the longest distance at which each attack works.
    pub fn new(catalog: &Catalog, plans: Vec<Plan>, seeks_distance: bool, budget: &Budget) -> Self {
        let player = |plan: &Plan| Player::new(catalog, plan.setup).within(budget);
        let moment = plans.iter().map(|plan| plan.finish).min().unwrap_or_default();
        let end = plans.iter().map(|plan| plan.run.end.tick).max().unwrap_or_default();
        let states = |tick| plans.iter().map(|plan| state_at(player(plan), plan, tick)).collect();
        let race = Race { end, states: states(end), lead: lead(catalog, &plans) };
        let standings = states(moment);
        let mut comparison =
            Self { moment, standings, race, contest: None, attacks: Vec::new(), plans };
        let plans = &comparison.plans;
        let builds = Vec::from_iter(plans.iter().map(|it| Timeline::new(player(it), &it.run)));
        let can_meet = (1..plans.len()).all(|it| comparison.can_meet(catalog, [0, it]));
        if can_meet && comparison.is_race(catalog) && builds.iter().any(|it| !it.troops.is_empty())
        {
            let roster = player(&plans[0]).roster;
            comparison.contest = Some(
                Contest::new(roster, &builds, end, Format::Pairs, budget)
                    .with_course(roster, &builds, budget),
            );
        }
        comparison.attacks = comparison.attacks(catalog, &builds, seeks_distance, budget);
        comparison
    }

    /// Two plans cannot if their balances differ, or a mod leaves out the figures of a troop.
    pub fn can_meet(&self, catalog: &Catalog, places: [usize; 2]) -> bool {
        let [a, b] = places.map(|it| Player::new(catalog, self.plans[it].setup));
        let mut troops = places.into_iter().flat_map(|it| self.race.states[it].troops(a));
        a.setup.skirmish.balance == b.setup.skirmish.balance
            && troops.all(|it| a.unit(it.0).body.is_known())
    }

    fn attacks(
        &self,
        catalog: &Catalog,
        builds: &[Timeline],
        seeks_distance: bool,
        budget: &Budget,
    ) -> Vec<Assault> {
        let (count, end) = (self.plans.len(), self.race.end);
        let player = |at: usize| Player::new(catalog, self.plans[at].setup).within(budget);
        let given = |from: usize| self.plans[from].setup.skirmish.distance;
        let furthest = |from| {
            Distance::from_squares(Distance::MAX_SQUARES).filter(|_| seeks_distance).or(given(from))
        };
        let pairs = (0..count).flat_map(|from| (0..count).map(move |on| (from, on)));
        let is_fought = |&(from, on): &(usize, usize)| {
            let has_monarch = player(on).unit(player(on).monarch()).body.is_known();
            from != on
                && furthest(from).is_some()
                && has_monarch
                && self.can_meet(catalog, [from, on])
        };
        let pairs = Vec::from_iter(pairs.filter(is_fought));
        let defender = |on| {
            let horizon = |&(from, _): &(usize, usize)| {
                Some(Target::horizon(player(on).roster, &builds[from], end, furthest(from)?))
            };
            let horizon = pairs.iter().filter(|it| it.1 == on).filter_map(horizon).max();
            horizon.map(|it| Timeline::until(player(on), &self.plans[on], it)).unwrap_or_default()
        };
        let defenders = Vec::from_iter((0..count).map(defender));
        let samples = (DEPARTURES.0 / pairs.len().max(1)).clamp(DEPARTURES.1, DEPARTURES.2);
        fitted(ATTACK_SIZES, ATTACK_STEPS, budget, |max_size, budget| {
            let assault = |&(from, on): &(usize, usize)| {
                let (roster, monarch) = (player(on).roster, player(on).monarch());
                let target = Target {
                    roster,
                    attacker: &builds[from],
                    defender: &defenders[on],
                    monarch,
                    end,
                    samples,
                    max_size,
                    budget,
                };
                let longest = seeks_distance.then(|| target.longest_distance()).flatten();
                let attack =
                    target.attack(given(from).or(longest).or(Distance::from_squares(1.0))?)?;
                Some(Assault { from, on, attack, longest })
            };
            pairs.iter().filter_map(assault).collect()
        })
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
