//! Plans side by side: who finishes first, whose army costs more, and who wins.

use std::ops::ControlFlow;

use super::plan::Plan;
use super::state::State;
use crate::budget::Budget;
use crate::games::kingdoms::engine::build::Player;
use crate::games::kingdoms::engine::economy::{Sample, Supply, simulate};
use crate::games::kingdoms::engine::figures::{Mana, Tick};
use crate::games::kingdoms::engine::options::{Deadline, Distance};
use crate::games::kingdoms::engine::units::Catalog;
use crate::games::kingdoms::engine::versus::{
    Care, Contender, Contest, Format, League, Match, PlayedPair, Timeline,
};

/// The budget steps that the search for a line of play may take at another distance.
const OTHER_DISTANCE_STEPS: u64 = 200_000_000;

pub struct Comparison {
    pub plans: Vec<Plan>,
    /// The earliest finish of any plan. Until then every build is still at work.
    pub moment: Tick,
    /// Each plan's state at that moment.
    pub standings: Vec<State>,
    pub race: Race,
    /// The fights between the armies. It is `None` unless the comparison is a race and the armies
    /// can meet.
    pub contest: Option<Contest>,
    /// A match for each pair of the contest. There are none if the distance is 0.
    pub matches: Vec<PlayedPair>,
    /// The ranking by the matches, or by the contest's fights if there are no matches.
    pub league: League,
}

/// How the armies' values compare up to the time asked about, or else up to the last finish.
pub struct Race {
    pub end: Tick,
    /// Each plan's state at `end`.
    pub states: Vec<State>,
    /// The lead of the most valuable army at `end`. It is `None` for a tie.
    pub lead: Option<Lead>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lead {
    /// The index of the leading plan.
    pub leader: usize,
    /// From this tick on, the leader is ahead of all others without a break.
    pub from: Tick,
    /// How much more the leader's army is worth than the next one, at the end.
    pub margin: Mana,
    /// The leader's largest deficit. It is `None` if the leader was never behind.
    pub worst: Option<Deficit>,
}

/// A moment at which the eventual leader's army was worth less than another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Deficit {
    pub tick: Tick,
    /// The index of the plan that was ahead then.
    pub behind: usize,
    pub by: Mana,
}

impl Comparison {
    pub fn new(catalog: &Catalog, plans: Vec<Plan>, budget: &Budget) -> Self {
        let comparison = Self::without_fights(catalog, plans, budget);
        let (plans, end) = (&comparison.plans, comparison.race.end);
        let contenders =
            Vec::from_iter((0..plans.len()).map(|at| comparison.contender(catalog, at, budget)));
        let timeline = |(plan, own): (&Plan, &Contender)| Timeline::new(own.player, &plan.run);
        let builds = Vec::from_iter(plans.iter().zip(&contenders).map(timeline));
        let can_meet = (1..plans.len()).all(|other| comparison.can_meet(catalog, [0, other]));
        if !can_meet || !comparison.is_race(catalog) || builds.iter().all(|it| it.troops.is_empty())
        {
            return comparison;
        }
        let roster = contenders[0].player.roster;
        let contest = Contest::new(roster, &builds, end, Format::Pairs, budget)
            .with_course(roster, &builds, budget);
        let matches = contest.matches(&contenders, PlayedPair::STEPS, |_| {});
        comparison.with_fights(contest, matches)
    }

    /// Compares only the finishes and the armies' cost.
    pub fn without_fights(catalog: &Catalog, plans: Vec<Plan>, budget: &Budget) -> Self {
        let player = |plan: &Plan| Player::new(catalog, plan.setup).within(budget);
        let moment = plans.iter().map(|plan| plan.finish).min().unwrap_or_default();
        let end = plans.iter().map(|plan| plan.run.end.tick).max().unwrap_or_default();
        let states = |tick| plans.iter().map(|plan| state_at(player(plan), plan, tick)).collect();
        let race = Race { end, states: states(end), lead: lead(catalog, &plans) };
        let standings = states(moment);
        Self {
            moment,
            standings,
            race,
            contest: None,
            matches: Vec::new(),
            league: League::default(),
            plans,
        }
    }

    pub fn with_fights(self, contest: Contest, matches: Vec<PlayedPair>) -> Self {
        Self { league: contest.league_after(&matches), contest: Some(contest), matches, ..self }
    }

    /// Whether the armies of two plans can fight. They cannot if their balances differ, or if a mod
    /// lacks the fighting figures of one of their troops.
    pub fn can_meet(&self, catalog: &Catalog, places: [usize; 2]) -> bool {
        let [a, b] = places.map(|place| Player::new(catalog, self.plans[place].setup));
        let mut troops = places.into_iter().flat_map(|place| self.race.states[place].troops(a));
        a.setup.skirmish.balance == b.setup.skirmish.balance
            && troops.all(|(unit, _)| a.unit(unit).body.is_known())
    }

    pub fn contender<'a>(
        &'a self,
        catalog: &'a Catalog,
        at: usize,
        budget: &'a Budget,
    ) -> Contender<'a> {
        let Plan { setup, build, .. } = &self.plans[at];
        Contender { player: Player::new(catalog, *setup).within(budget), build }
    }

    /// The match of the two best builds.
    pub fn main_match(&self) -> Option<&PlayedPair> {
        let best = self.league.ranking.get(..2)?;
        self.matches.iter().find(|pair| best.iter().all(|build| pair.plans.contains(build)))
    }

    /// Plays the match of two builds again at half and at twice the distance, and returns those
    /// matches that have a different winner.
    pub fn upsets(&self, catalog: &Catalog, budget: &Budget) -> Vec<Match> {
        let (Some(contest), [own]) = (&self.contest, &self.matches[..]) else { return Vec::new() };
        let budget = &budget.all_but(OTHER_DISTANCE_STEPS);
        let upset = |factor: f64| {
            let distance = Distance::from_squares(
                (own.played.distance.squares() * factor * 2.0).ceil() / 2.0,
            )?;
            let play = |care| {
                let contenders = own.plans.map(|at| self.contender(catalog, at, budget));
                let other = Match::new(
                    contenders,
                    &contest.pairs[0].fight,
                    contest.at,
                    distance,
                    care,
                    OTHER_DISTANCE_STEPS,
                );
                (other.winner().is_some()
                    && other.winner() != own.played.winner()
                    && !budget.is_spent())
                .then_some(other)
            };
            // A quick search screens the distance. The upset is reported only if the usual search
            // confirms it, so that a player who asks for that distance gets the same result.
            play(Care::Quick)
                .and_then(|_| play(Care::Usual))
                .filter(|other| other.is_whole == own.played.is_whole)
        };
        [0.5, 2.0].into_iter().filter_map(upset).collect()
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

    /// The indices of the plans that finish first.
    pub fn winners(&self) -> Vec<usize> {
        (0..self.plans.len()).filter(|&at| self.plans[at].finish == self.moment).collect()
    }

    /// How long after the winners the next plan finishes, unless all finish together.
    pub fn lead(&self) -> Option<Tick> {
        let behind = self.plans.iter().map(|plan| plan.finish.since(self.moment));
        behind.filter(|&behind| behind > Tick::ZERO).min()
    }
}

/// The plan's state at `tick`, which may come before the plan's end or after it.
fn state_at(player: Player, plan: &Plan, tick: Tick) -> State {
    let player = player.with_at(Some(Deadline(tick)));
    if tick == plan.run.end.tick {
        return plan.state(player);
    }
    let run = simulate(player, &plan.build, Supply::Limited, |_| ControlFlow::Continue(()));
    plan.state_at(player, &Sample { tick, ..run.map_or(plan.run.end, |run| run.end) })
}

/// Follows the value of each plan's army over time, to find which ends ahead and since when.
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
    let timeline: Vec<_> = (gains.chunk_by(|(a, ..), (b, ..)| a == b))
        .map(|gains| {
            gains.iter().for_each(|&(_, place, value)| armies[place] += value);
            (gains[0].0, armies.clone())
        })
        .collect();

    let largest = |armies: &[f64], except| {
        (0..armies.len())
            .rev()
            .filter(|&place| Some(place) != except)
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
