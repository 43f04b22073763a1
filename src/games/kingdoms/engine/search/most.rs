//! The search for the most troops by a time, and for openings that trade troops for income.
//!
//! The annealing looks for the fastest way to one troop more than the best opening so far has. Each
//! time that it finishes them by the deadline, the count goes up.

use std::ops::ControlFlow::Continue;

use super::annealing::{Aim, Annealer, Round, STEP_PENALTY, opened};
use super::front::{Front, Worth};
use super::goal::Goal;
use super::optimum::{Optimum, Proof};
use super::proof::{ends_by, exhaust};
use super::readable;
use crate::games::kingdoms::engine::build::{Build, MistakeKind, Player};
use crate::games::kingdoms::engine::economy::{Estimator, finish_by};
use crate::games::kingdoms::engine::figures::{Mana, Tick};
use crate::games::kingdoms::engine::options::Deadline;

/// The most troops that a search counts. The longest build has room for this many beside 50
/// lodestones and some builders.
pub const MAX_TROOPS: usize = 400;

/// A short first round that finds roughly how many troops there will be. That size sets the number
/// of chains in the rounds after it.
const SCOUTING: [Round; 1] =
    [Round { chains: 1, changes: 8_000, steps: 36_000_000, heat: 0.02, is_open: true }];
const ROUNDS: [Round; 3] = [
    Round { chains: 24, changes: 12_000, steps: 450_000_000, heat: 0.03, is_open: true },
    Round { chains: 6, changes: 30_000, steps: 270_000_000, heat: 0.01, is_open: true },
    Round { chains: 4, changes: 30_000, steps: 108_000_000, heat: 0.004, is_open: false },
];
/// The rounds for each alternative opening, which must have a higher income.
const ALTERNATIVE: [Round; 2] = [
    Round { chains: 6, changes: 10_000, steps: 81_000_000, heat: 0.02, is_open: true },
    Round { chains: 2, changes: 15_000, steps: 45_000_000, heat: 0.005, is_open: true },
];
/// The round that raises the best opening's income without losing a troop.
const ENRICHING: [Round; 1] =
    [Round { chains: 3, changes: 20_000, steps: 90_000_000, heat: 0.01, is_open: true }];

/// The budget steps that a proof may take.
const PROOF_BUDGET: u64 = 340_000_000;
/// How many ticks past the deadline an estimate may be and still be worth simulating.
const MARGIN: f64 = 4.0;
/// What one more mana per second is worth to [`Richest`], as a share of the time to the deadline.
const INCOME_WEIGHT: f64 = 0.002;
/// What one more step in the build costs, in the same measure.
const STEP_WEIGHT: f64 = 0.0005;
/// A gain in income counts only up to this, or it could outweigh missing the deadline.
const MAX_GAIN: f64 = 20.0;

pub fn search(player: Player, goal: &Goal, deadline: Deadline) -> Result<Optimum, MistakeKind> {
    let mut search =
        Search { player, goal, deadline: deadline.tick(), front: Front::default(), failed: None };
    let leader = search.most(goal, &ROUNDS)?;
    if let Some((worth, build)) = search.front.best(goal.income).cloned() {
        let mut aim = Richest { search: &mut search, income: worth.income };
        Annealer::new(player, goal).run(&mut aim, opened(build), &ENRICHING);
    }
    let proof = search.prove();
    let Some(&(best, _)) = search.front.best(goal.income) else {
        let soonest = leader.and_then(|build| finish_by(player, &build, Tick::LIMIT));
        return Err(MistakeKind::TooLate(soonest));
    };
    let incomes = search.richer_incomes(best.income);
    for &income in &incomes {
        search.most(&Goal { income, ..goal.clone() }, &ALTERNATIVE)?;
    }

    let mut chosen = Front::default();
    for income in [goal.income].into_iter().chain(incomes) {
        let found = search.front.best(income);
        if let Some((worth, build)) =
            found.and_then(|opening| readable::endless(player, goal, opening, deadline))
        {
            chosen.offer(worth, build);
        }
    }
    let mut builds = chosen.into_builds();
    let build = builds.next().ok_or(MistakeKind::TooManyTroops)?;
    Ok(Optimum { build, plain: None, proof, alternatives: builds.collect() })
}

impl Goal {
    /// Whether the starting mana and all that the monarch and the sites could earn by the deadline
    /// would pay for more than [`MAX_TROOPS`].
    pub fn may_have_too_many(&self, player: Player) -> bool {
        let lodestone = player.side().lodestone.map(|it| player.unit(it));
        let on_site = |&site| lodestone.map_or(0.0, |unit| unit.income_on(Some(site)).0);
        let income = player.unit(player.monarch()).income.0
            + self.sites.ratings().iter().map(on_site).sum::<f64>();
        let seconds = player.setup.skirmish.at.map_or(0.0, |at| at.tick().seconds());
        let round: f64 = self.mix.iter().map(|&unit| player.unit(unit).cost.0).sum();
        let mana = f64::from(player.setup.mana.get()) + income * seconds;
        mana / round * self.mix.len() as f64 > MAX_TROOPS as f64
    }
}

struct Search<'a> {
    player: Player<'a>,
    goal: &'a Goal,
    deadline: Tick,
    /// The best openings so far. The simulator has finished each of them by the deadline.
    front: Front,
    /// The last build that the simulator rejected. Another of the same worth is simulated only if
    /// its estimate is sooner.
    failed: Option<Failure>,
}

/// A build that seemed to be in time by the estimate, but was late or deadlocked.
#[derive(Clone, Copy)]
struct Failure {
    worth: Worth,
    /// The estimated finish, in ticks.
    finish: f64,
}

impl Search<'_> {
    /// Anneals for the most troops, adding what it finds to the front. Returns the build that came
    /// nearest to having one troop more in time.
    fn most(&mut self, goal: &Goal, rounds: &[Round]) -> Result<Option<Build>, MistakeKind> {
        let (mut annealer, start) =
            (Annealer::new(self.player, goal), opened(goal.plain(self.player)));
        let mut leader = None;
        for rounds in [&SCOUTING, rounds] {
            let mut aim = OneMore { search: self, income: goal.income };
            leader = annealer.run(&mut aim, start.clone(), rounds);
            if aim.troops() > MAX_TROOPS {
                return Err(MistakeKind::TooManyTroops);
            }
        }
        Ok(leader)
    }

    fn worth(&self, build: &Build) -> Worth {
        Worth { troops: self.goal.troops_in(build), income: build.income(self.player) }
    }

    /// Adds to `build` all the troops that it has time for, and keeps it if it beats the known
    /// openings. `finish` is its estimated finish.
    fn consider(&mut self, estimator: &mut Estimator, build: &Build, finish: f64) -> Option<()> {
        let deadline = f64::from(self.deadline.0);
        let worth = (finish <= deadline + MARGIN).then(|| self.worth(build))?;
        let has_failed =
            self.failed.is_some_and(|failed| failed.worth == worth && failed.finish <= finish);
        (!has_failed && self.front.wants(worth, build.steps.len())).then_some(())?;

        let mut build = build.clone();
        for number in worth.troops..MAX_TROOPS {
            build.steps.push(self.goal.open_step(number));
            if !build.is_within_limits(self.player)
                || estimator.finish(&build).is_none_or(|finish| finish + MARGIN > deadline)
            {
                build.steps.pop();
                break;
            }
        }
        let build = estimator.settle(&build)?;
        // The simulation is charged to the annealing chain that asked for it.
        let player = self.player.within(&estimator.budget);
        if build.deadlock().is_none() && finish_by(player, &build, self.deadline).is_some() {
            self.front.offer(self.worth(&build), build);
        } else {
            self.failed = Some(Failure { worth, finish });
        }
        Some(())
    }

    /// Tries the builds that `exhaust` lists, first with the best known number of troops and then
    /// with one more each time, until none of them is in time.
    fn prove(&mut self) -> Proof {
        let (player, goal) = (self.player, self.goal);
        let budget = player.budget.part(PROOF_BUDGET);
        let known = self.front.best(goal.income).map_or(goal.mix.len(), |(best, _)| best.troops);
        let mut core = goal.core.clone();
        core.steps.extend((goal.mix.len()..known).map(|number| goal.open_step(number)));
        for troops in known..MAX_TROOPS {
            let mut is_reached = false;
            let outcome = exhaust::each_build(player, goal, &core, &mut |build| {
                let worth = Worth { troops, income: build.income(player) };
                let is_news = !is_reached || self.front.wants(worth, build.steps.len());
                if is_news && ends_by(player.within(&budget), build, self.deadline)? {
                    is_reached = true;
                    self.front.offer(worth, build.clone());
                }
                Continue(())
            });
            if outcome.is_break() || !is_reached {
                return Proof::new(outcome, troops > known);
            }
            core.steps.push(goal.open_step(troops));
        }
        Proof::Unfinished
    }

    /// Chooses up to two incomes above `best` for the alternative openings. Each is the income of a
    /// whole number of lodestones. The greedy one is the highest that the plain build reaches in
    /// time, or else the lowest of all, and the balanced one is about halfway to it.
    fn richer_incomes(&self, best: Mana) -> Vec<Mana> {
        let (player, goal) = (self.player, self.goal);
        let Some(lodestone) = player.side().lodestone else { return Vec::new() };
        let on_sites = goal.core.jobs().filter(|job| job.site.is_some());
        let mut income =
            on_sites.map(|job| player.unit(job.unit).income_on(job.site).0).sum::<f64>()
                + player.unit(player.monarch()).income.0;
        let mut incomes = Vec::new();
        for site in goal.free_sites(&goal.core) {
            income += player.unit(lodestone).income_on(Some(site)).0;
            incomes.extend((income > best.0).then_some(Mana(income)));
        }
        incomes.dedup();
        let is_easy = |&income: &Mana| {
            let plain = Goal { income, ..goal.clone() }.plain(player);
            Estimator::new(player)
                .finish(&plain)
                .is_some_and(|finish| finish <= self.deadline.0.into())
        };
        let greedy = incomes.iter().rposition(is_easy).unwrap_or_default();
        let mut chosen =
            Vec::from_iter([greedy / 2, greedy].iter().filter_map(|&at| incomes.get(at).copied()));
        chosen.dedup();
        chosen
    }
}

/// The aim of finishing, as soon as possible, one troop more than the best opening with `income`
/// has.
struct OneMore<'a, 'b> {
    search: &'a mut Search<'b>,
    income: Mana,
}

impl OneMore<'_, '_> {
    fn troops(&self) -> usize {
        self.search.front.best(self.income).map_or(0, |(best, _)| best.troops + 1)
    }
}

impl Aim for OneMore<'_, '_> {
    fn score(&mut self, estimator: &mut Estimator, build: &Build) -> Option<f64> {
        (self.troops() <= MAX_TROOPS).then_some(())?;
        let finish = estimator.finish(build)?;
        self.search.consider(estimator, build, finish);
        Some(finish + STEP_PENALTY * build.steps.len() as f64)
    }

    fn raise(&self, build: &mut Build) -> bool {
        let goal = self.search.goal;
        let missing = goal.troops_in(build)..self.troops();
        build.steps.extend(missing.clone().map(|number| goal.open_step(number)));
        !missing.is_empty()
    }
}

/// The aim of the most income and the fewest steps, with the same troops still in time.
struct Richest<'a, 'b> {
    search: &'a mut Search<'b>,
    /// The income of the opening that the annealing starts from.
    income: Mana,
}

impl Aim for Richest<'_, '_> {
    fn score(&mut self, estimator: &mut Estimator, build: &Build) -> Option<f64> {
        let finish = estimator.finish(build)?;
        self.search.consider(estimator, build, finish);
        let deadline = f64::from(self.search.deadline.0);
        let gain = (build.income(self.search.player).0 - self.income.0).min(MAX_GAIN);
        let share = STEP_WEIGHT * build.steps.len() as f64 - INCOME_WEIGHT * gain;
        Some(finish.max(deadline) + deadline * share)
    }
}
