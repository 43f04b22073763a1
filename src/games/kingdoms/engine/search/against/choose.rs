//! Chooses the troops by short fights, and the opening by fuller ones.

use super::recipe::Recipe;
use crate::budget::Budget;
use crate::games::kingdoms::engine::build::{Build, Player};
use crate::games::kingdoms::engine::field::{Army, Effort, Fight};
use crate::games::kingdoms::engine::figures::{Sites, Tick};
use crate::games::kingdoms::engine::options::{Deadline, Scouts};
use crate::games::kingdoms::engine::search::goal::Goal;
use crate::games::kingdoms::engine::search::most;
use crate::games::kingdoms::engine::units::{Domain, Kind, Unit, UnitId};
use crate::games::kingdoms::engine::versus::{
    Care, Contender, Contest, Ending, Format, Match, Pairing, Timeline,
};

/// What the stages may take together and each, and what they leave for the verdict.
const SEARCH_STEPS: u64 = 1_100_000_000;
const SINGLE_STEPS: u64 = 400_000_000;
const MIX_STEPS: u64 = 250_000_000;
const FINAL_STEPS: u64 = 450_000_000;
const SAFETY_STEPS: u64 = 400_000_000;
const VERDICT_STEPS: u64 = 1_000_000_000;
/// How many of the best troops are tried in pairs, and how many openings are fought in full.
const MIXED: usize = 3;
const FINALISTS: usize = 5;
/// A second type of troop, or a searched opening, has to add this much to the margin.
const WORTH_THE_ORDERS: f64 = 0.03;
/// The share of a full search's work that improves an opening.
const EFFORT: f64 = 0.4;

/// What an opening has to beat at the player's time.
pub struct Opponents<'a> {
    pub builds: &'a [Timeline],
    /// The one build, if there is only one.
    pub attacker: Option<Contender<'a>>,
    /// The troops to choose from, or none for all. With `is_mix` they are one round of the army.
    pub troops: &'a [UnitId],
    pub is_mix: bool,
    pub sites: &'a Sites,
    /// Whether to stay with plain openings.
    pub is_plain: bool,
}

#[derive(Clone, Debug)]
pub struct Candidate {
    pub build: Build,
    /// It is the first of the builds.
    pub contest: Contest,
    /// Whether no attack kills its monarch. `None` without a distance, or if that was too much work.
    pub is_safe: Option<bool>,
}

impl Candidate {
    pub fn worst(&self) -> Option<&Pairing> {
        self.contest
            .pairs
            .iter()
            .min_by(|a, b| a.fight.runs.margin().total_cmp(&b.fight.runs.margin()))
    }
}

#[derive(Clone, Debug)]
pub struct CounterBuild {
    pub best: Candidate,
    /// Where that wins with flyers that cannot be hit.
    pub on_ground: Option<Candidate>,
}

#[derive(Clone)]
struct Trial {
    recipe: Recipe,
    build: Build,
    timeline: Timeline,
    score: f64,
    is_safe: Option<bool>,
}

struct Search<'a> {
    player: Player<'a>,
    opponents: &'a Opponents<'a>,
    at: Tick,
    armies: Vec<Army>,
    /// For all but the verdict.
    budget: Budget,
}

impl Opponents<'_> {
    /// The plain opening with the most of the side's quickest basic troop.
    pub fn plain(player: Player, sites: &Sites) -> Option<Build> {
        let troops = player.roster.ids().filter(|&it| is_candidate(player, it));
        let depth = |&it: &UnitId| {
            player.roster.chain_to(it, &[player.monarch()]).map_or(usize::MAX, |it| it.len().max(1))
        };
        let troop = troops.min_by(|a, b| {
            depth(a).cmp(&depth(b)).then(player.unit(*a).time.total_cmp(&player.unit(*b).time))
        })?;
        Recipe::tuned(player, sites, vec![troop], Vec::new())?.build(player, sites)
    }

    /// The opening whose worst fight is best. `None` if no troop is finished in time.
    pub fn counter(&self, player: Player) -> Option<CounterBuild> {
        let at = player.setup.skirmish.at?.tick();
        let mut armies = Vec::from_iter(self.builds.iter().map(|it| it.army(at)));
        armies.dedup();
        let search = Search {
            player,
            opponents: self,
            at,
            armies,
            budget: player.budget.all_but(VERDICT_STEPS).part(SEARCH_STEPS),
        };
        let trials = search.shortlist();
        let best = search.settle(search.choose(trials.iter())?);
        let is_unhit = |it: &Candidate| {
            it.contest
                .pairs
                .iter()
                .all(|it| it.winner() == Some(0) && !it.fight.cannot_hit[1].is_empty())
        };
        let is_grounded = |it: &&Trial| {
            it.recipe.mix.iter().all(|&it| player.unit(it).body.domain != Domain::Air)
        };
        let on_ground =
            is_unhit(&best).then(|| search.choose(trials.iter().filter(is_grounded))).flatten();
        Some(match on_ground.map(|it| search.settle(it)) {
            // Flyers leave the monarch alone with the enemy.
            Some(safe)
                if safe.is_safe > best.is_safe && safe.contest.league.winner() == Some(0) =>
            {
                CounterBuild { best: safe, on_ground: None }
            }
            on_ground => CounterBuild { best, on_ground },
        })
    }
}

/// Ships are left out, since the map may have no water.
fn is_candidate(player: Player, id: UnitId) -> bool {
    let unit = player.unit(id);
    let can_fight = unit.is_troop() && unit.body.is_armed() && unit.body.domain != Domain::Water;
    can_fight && !unit.is_unique() && !player.makers(id).is_empty()
}

impl Search<'_> {
    /// Single troops and mixes, the best first.
    fn shortlist(&self) -> Vec<Trial> {
        let (player, Opponents { troops, is_mix, .. }) = (self.player, self.opponents);
        let mut singles = troops.to_vec();
        if singles.is_empty() {
            singles.extend(player.roster.ids().filter(|&it| is_candidate(player, it)));
        }
        // The cheapest are the likeliest, should the budget end first.
        singles.sort_by(|&a, &b| {
            player.unit(a).cost.0.total_cmp(&player.unit(b).cost.0).then(a.cmp(&b))
        });
        singles.dedup();
        let rounds = if *is_mix {
            vec![troops.to_vec()]
        } else {
            singles.into_iter().map(|it| vec![it]).collect()
        };
        let mut trials = self.quick(rounds, SINGLE_STEPS);

        let ranked = Vec::from_iter(trials.iter().map(|it| it.recipe.mix[0]).filter(|_| !is_mix));
        let first = |is_wanted: fn(&Unit) -> bool| {
            ranked.iter().copied().find(|&it| is_wanted(player.unit(it)))
        };
        let roles = [
            first(|it| it.body.weapons_in_use().all(|it| it.range.is_none())),
            first(|it| {
                it.body.domain != Domain::Air && it.body.weapons_in_use().any(|it| it.hits_air)
            }),
        ];
        let mixed = Army::from_iter(
            ranked.iter().copied().take(MIXED).chain(roles.into_iter().flatten()).map(|it| (it, 1)),
        );
        let pairs = mixed
            .types()
            .enumerate()
            .flat_map(|(at, a)| mixed.types().skip(at + 1).map(move |b| (a, b)));
        let rounds = pairs.flat_map(|(a, b)| {
            let share_factory = player.makers(a).iter().any(|&it| player.unit(it).makes(b));
            [vec![a, b], vec![a, a, b], vec![b, b, a]].into_iter().take(if share_factory {
                3
            } else {
                1
            })
        });
        trials.extend(self.quick(rounds.collect(), MIX_STEPS));
        trials.sort_by(|a, b| b.score.total_cmp(&a.score));
        trials
    }

    /// As many of these rounds of troops as `steps` allow, the best first.
    fn quick(&self, rounds: Vec<Vec<UnitId>>, steps: u64) -> Vec<Trial> {
        let budget = self.budget.part(steps);
        let (runs, size) = if self.armies.len() > 1 { (1, 24) } else { (3, 40) };
        let trial = |mix| {
            let trial = self.trial(mix, Vec::new(), &budget)?;
            let score = self.score(&trial, Effort::Sample(runs), size, &budget)?;
            Some(Trial { score, ..trial })
        };
        let mut trials =
            Vec::from_iter(rounds.into_iter().take_while(|_| !budget.is_spent()).filter_map(trial));
        trials.sort_by(|a, b| b.score.total_cmp(&a.score));
        trials
    }

    /// `None` unless it finishes each of its troops in time.
    fn trial(&self, mix: Vec<UnitId>, towers: Vec<UnitId>, budget: &Budget) -> Option<Trial> {
        let (player, sites) = (self.player.within(budget), self.opponents.sites);
        let recipe = Recipe::tuned(player, sites, mix, towers)?;
        let build = recipe.build(player, sites)?;
        let timeline = Timeline::of(player, &build, self.at)?;
        let is_whole = recipe.mix.iter().all(|&unit| timeline.troops.iter().any(|it| it.1 == unit));
        is_whole.then_some(Trial { recipe, build, timeline, score: 0.0, is_safe: None })
    }

    /// The worst margin. The mean one and the army's cost settle ties. `None` past the budget.
    fn score(&self, trial: &Trial, effort: Effort, size: usize, budget: &Budget) -> Option<f64> {
        let (roster, own) = (self.player.roster, trial.timeline.army(self.at));
        let margin = |other: &Army| {
            Fight::new(
                roster,
                Army::scaled([own.clone(), other.clone()], size),
                Scouts::None,
                effort,
                budget,
            )
            .runs
            .margin()
        };
        let margins = Vec::from_iter(self.armies.iter().map(margin));
        let worst = margins.iter().copied().fold(1.0, f64::min);
        let mean = margins.iter().sum::<f64>() / margins.len().max(1) as f64;
        let is_plain = own.only_type().is_some()
            && trial.recipe.build(self.player, self.opponents.sites).as_ref() == Some(&trial.build);
        let score = worst + 0.05 * mean + 1e-8 * own.cost(roster)?.0
            - if is_plain { 0.0 } else { WORTH_THE_ORDERS };
        (!budget.is_spent()).then_some(score)
    }

    fn rescored(&self, trial: Trial, budget: &Budget) -> Option<Trial> {
        let (effort, size) =
            if self.armies.len() > 1 { (Effort::Sample(3), 40) } else { (Effort::Full, 150) };
        Some(Trial { score: self.score(&trial, effort, size, budget)?, ..trial })
    }

    /// The best of the first few, made safe and then improved.
    fn choose<'a>(&self, trials: impl Iterator<Item = &'a Trial> + Clone) -> Option<Trial> {
        let budget = self.budget.part(FINAL_STEPS);
        let single = trials.clone().skip(FINALISTS - 1).find(|it| it.recipe.mix.len() == 1);
        let finalists = trials.clone().take(FINALISTS - 1).chain(single);
        let mut finalists =
            Vec::from_iter(finalists.filter_map(|it| self.rescored(it.clone(), &budget)));
        finalists.sort_by(|a, b| b.score.total_cmp(&a.score));
        let Some(first) = finalists.first() else { return trials.clone().next().cloned() };

        let budget = self.budget.part(SAFETY_STEPS);
        let mut winners =
            finalists.iter().take_while(|it| it.score > 0.0 || it.score == first.score);
        let best = winners.find_map(|it| self.made_safe(it, &budget));
        let best = best.unwrap_or_else(|| Trial {
            is_safe: self.is_safe(&first.build, &self.budget),
            ..first.clone()
        });
        Some(self.improved(&best).unwrap_or(best))
    }

    /// As it is, or with the fewest towers that keep it safe and still let it win.
    fn made_safe(&self, trial: &Trial, budget: &Budget) -> Option<Trial> {
        let player = self.player;
        let towers = player.unit(player.monarch()).menu.iter().copied();
        let towers = towers.filter(|&it| {
            player.unit(it).kind == Kind::Building && player.unit(it).body.is_armed()
        });
        let towers =
            [1, 2, 4].into_iter().flat_map(|count| towers.clone().map(move |it| vec![it; count]));
        let guarded = towers.filter_map(|it| {
            self.rescored(self.trial(trial.recipe.mix.clone(), it, budget)?, budget)
        });
        let mut trials = [trial.clone()]
            .into_iter()
            .chain(guarded.filter(|it| it.score > 0.0 || trial.score <= 0.0));
        let safe = trials.find(|it| self.is_safe(&it.build, budget) == Some(true))?;
        Some(Trial { is_safe: Some(true), ..safe })
    }

    fn is_safe(&self, build: &Build, budget: &Budget) -> Option<bool> {
        let (own, attacker) =
            (Contender { player: self.player.within(budget), build }, self.opponents.attacker?);
        let distance = own.player.setup.skirmish.enemy_distance()?;
        let armies =
            [Timeline::of(own.player, build, self.at)?.army(self.at), self.armies.first()?.clone()];
        let field = Fight::new(
            own.player.roster,
            Army::scaled(armies, 40),
            Scouts::None,
            Effort::Sample(2),
            budget,
        );
        let played =
            Match::new([own, attacker], &field, self.at, distance, (Care::Quick, SAFETY_STEPS / 3));
        (!budget.is_spent()).then_some(!matches!(played.ending, Ending::Monarch { winner: 1 }))
    }

    /// The same troops and towers from the search for the most, if that does better.
    fn improved(&self, trial: &Trial) -> Option<Trial> {
        let (Recipe { mix, towers, .. }, player) =
            (trial.recipe.clone(), self.player.within(&self.budget));
        (!self.opponents.is_plain && trial.score < 1.0).then_some(())?;
        let goal = Goal {
            effort: EFFORT,
            ..Goal::new(player, towers, mix, self.opponents.sites.clone())?
        };
        let build = most::quickly(player.with_at(None), &goal, Deadline(self.at))?;
        let timeline = Timeline::of(player, &build, self.at)?;
        let better = self.rescored(Trial { build, timeline, ..trial.clone() }, &self.budget)?;
        let is_safe =
            (better.score > trial.score).then(|| self.is_safe(&better.build, &self.budget))?;
        (is_safe >= trial.is_safe).then_some(Trial { is_safe, ..better })
    }

    /// Fights it in full.
    fn settle(&self, Trial { build, timeline, is_safe, .. }: Trial) -> Candidate {
        let builds = [&[timeline], self.opponents.builds].concat();
        let contest = Contest::new(
            self.player.roster,
            &builds,
            self.at,
            Format::FirstAgainstEach,
            self.player.budget,
        );
        Candidate { build, contest, is_safe }
    }
}
