//! Finds the opening that does best against one known build.

use std::collections::BTreeMap;

use super::encounter::{Encounter, Opponent};
use super::repertoire::{Choices, Repertoire};
use super::reply::{Confirmed, DECISIVE, Replies, ReplySearch, Scored, confirm, sorted};
use super::table::{Id, Mix, Table};
use crate::budget::Budget;
use crate::games::kingdoms::engine::build::Build;
use crate::games::kingdoms::engine::field::Army;
use crate::games::kingdoms::engine::units::UnitId;
use crate::games::kingdoms::engine::versus::Contender;

/// The most steps for the first search for the answer.
const SEARCH_STEPS: u64 = 900_000_000;
/// The most steps for each further search: with fewer sites, or for the opponent's best reply.
const FURTHER_STEPS: u64 = 500_000_000;
/// A further search for the answer is not begun with fewer steps than this.
const LEAST_STEPS: u64 = 250_000_000;
/// The steps that a full match of a long game usually takes, and the most that it can take.
const USUAL_MATCH_STEPS: u64 = 600_000_000;
const LONGEST_MATCH_STEPS: u64 = 950_000_000;
/// Once an opening wins, the work on a better one goes on only while this many steps are left.
/// Those are for his reply.
const REPLY_RESERVE: u64 = 1_150_000_000;
/// An opening whose score promises this much more margin may use those steps too.
const FAR_BETTER: f64 = 0.25;
/// The steps that are kept back for wording the answer and drawing it.
const REPORT_STEPS: u64 = 200_000_000;
/// The numbers of sites with which the search is repeated, in this order, if the player has at
/// least half as many again.
/// An opening that is tuned for many sites is often too greedy to survive.
const FEWER_SITES: [usize; 3] = [12, 6, 4];
/// Up to this many openings play a full match even if their scores are a little behind.
const CONFIRMED: usize = 3;

/// The best opening that was found for an opponent who knows the answer.
#[derive(Clone, Debug)]
pub struct Reply {
    /// Its encounter with each opening of the answer.
    pub encounters: Vec<Encounter>,
    /// The answer's margin against it, weighted by the shares of the answer's openings.
    pub margin: f64,
}

/// The answer to a build or a side: what to play, and how that does.
#[derive(Clone, Debug)]
pub struct CounterBuild {
    /// The openings to play, each with its share of the games. The likeliest is first.
    pub mix: Vec<(Build, f64)>,
    /// The first opening's encounter with the opponent's build. Against a side, there is one for
    /// each of its starter openings.
    pub encounters: Vec<Encounter>,
    /// The opponent's best reply, or `None` if finding it was too much work.
    pub reply: Option<Reply>,
    /// How much more margin that reply takes from the answer than the opponent's openings that were
    /// known before it. It is set only against a side.
    pub reply_gain: Option<f64>,
    /// The best answer without flyers. It is given only if the answer wins with troops that the
    /// opponent cannot hit.
    pub on_ground: Option<Encounter>,
    /// The troops that the search had no time to try.
    pub untried: Vec<UnitId>,
    /// Whether the search had no time for the matches of some promising openings.
    pub is_cut: bool,
}

impl Reply {
    pub(super) fn new(table: &Table, mix: &Mix, reply: Id, budget: &Budget) -> Option<Self> {
        let encounters: Vec<_> = mix
            .iter()
            .map(|&(own, _)| table.encounter(own, reply, budget))
            .collect::<Option<_>>()?;
        let margin = encounters
            .iter()
            .zip(mix)
            .map(|(encounter, (_, share))| share * encounter.margin())
            .sum();
        Some(Self { encounters, margin })
    }

    pub fn opponent(&self) -> &Opponent {
        &self.encounters[0].opponent
    }

    /// Returns the opponent's troops at the end, if nobody attacks.
    pub fn army(&self) -> &Army {
        &self.encounters[0].field().fight.armies[1]
    }
}

/// The search for the answer to one build, with what it has found so far.
struct Answering<'a> {
    table: Table<'a>,
    his_build: Id,
    /// The player's openings that were scored against that build, the best first.
    ranked: Vec<Scored>,
    /// The full matches that some of them have played against it.
    encounters: BTreeMap<Id, Encounter>,
}

impl<'a> Answering<'a> {
    /// Searches among `choices` within `steps`, and adds what it finds to the ranking.
    fn search(&mut self, choices: Choices<'a>, steps: u64, budget: &Budget) -> Replies {
        let found =
            self.replies(choices, self.his_build, steps.min(self.spare_steps(budget)), budget);
        self.ranked = sorted([&self.ranked[..], &found.ranked].concat());
        found
    }

    /// Searches among either player's `choices` for replies to one opening.
    fn replies(&mut self, choices: Choices<'a>, to: Id, steps: u64, budget: &Budget) -> Replies {
        let repertoires = &mut [Repertoire::new(choices, &mut self.table, budget)];
        ReplySearch { table: &mut self.table, repertoires, mix: &vec![(to, 1.0)] }
            .run(&budget.part(steps))
    }

    /// Returns the steps that may go into a better answer. The first need is to have an answer, the
    /// next is one that wins, and the last is his reply to it.
    fn spare_steps(&self, budget: &Budget) -> u64 {
        budget.left().saturating_sub(match self.best() {
            None => LONGEST_MATCH_STEPS,
            Some((_, best)) if best.winner() == Some(0) => REPLY_RESERVE,
            Some(_) => USUAL_MATCH_STEPS,
        })
    }

    /// Whether there are steps for the full match of an opening with this score. While the best so
    /// far loses, all steps may be used, since his own build will do as his reply.
    fn can_afford_match(&self, score: f64, budget: &Budget) -> bool {
        self.best().is_none_or(|(_, best)| {
            let is_far_better = score > best.margin() + FAR_BETTER;
            best.winner() == Some(1)
                || self.spare_steps(budget) > 0
                || is_far_better && budget.left() > USUAL_MATCH_STEPS
        })
    }

    /// Plays the full matches of the most promising openings with a score above `least`.
    fn confirm(&mut self, least: f64, budget: &Budget) {
        let promising = self.ranked.iter().copied().filter(|opening| opening.score > least);
        confirm(Vec::from_iter(promising), CONFIRMED, |Scored { id, score, .. }| {
            if !self.encounters.contains_key(&id) {
                self.can_afford_match(score, budget).then_some(())?;
                self.encounters.insert(id, self.table.encounter(id, self.his_build, budget)?);
            }
            Some(Confirmed { id, margin: self.encounters[&id].margin(), matches: () })
        });
    }

    /// Returns the opening that did best in its full match. The ranking settles a tie.
    fn best(&self) -> Option<(Id, &Encounter)> {
        let played = |opening: &Scored| Some((opening.id, self.encounters.get(&opening.id)?));
        self.ranked
            .iter()
            .filter_map(played)
            .min_by(|(_, a), (_, b)| b.margin().total_cmp(&a.margin()))
    }

    /// Plays the best opening without flyers.
    fn on_ground(&self, budget: &Budget) -> Option<Encounter> {
        let id = self
            .ranked
            .iter()
            .map(|opening| opening.id)
            .find(|&id| self.table[id].is_on_ground())?;
        self.encounters
            .get(&id)
            .cloned()
            .or_else(|| self.table.encounter(id, self.his_build, budget))
    }

    /// Returns the one of his `replies` that does best in a full match against the answer.
    fn best_of(&self, replies: Vec<Scored>, answer: Id, budget: &Budget) -> Option<Reply> {
        let play = |Scored { id, .. }| {
            let reply = Reply::new(&self.table, &vec![(answer, 1.0)], id, budget)?;
            Some(Confirmed { id, margin: -reply.margin, matches: reply })
        };
        let found = confirm(replies, 1, play).map(|best| best.matches);
        // His own build may already be the best that he has.
        let encounter = self.encounters.get(&answer)?;
        let as_he_plays = Reply { encounters: vec![encounter.clone()], margin: encounter.margin() };
        match found {
            Some(reply) if reply.margin < as_he_plays.margin => Some(reply),
            None if encounter.winner() != Some(1) => None,
            _ => Some(as_he_plays),
        }
    }
}

impl<'a> Choices<'a> {
    /// Finds the opening that does best against `build`, and the best reply to it among `his`
    /// choices. Returns `None` if no troop is ready in time. If the search runs out of steps before
    /// it has an answer, it also cancels the player's budget.
    pub fn counter(self, his: Choices<'a>, build: &Build) -> Option<CounterBuild> {
        let is_fewer = |count: &usize| count + count / 2 <= self.sites.ratings().len();
        let fewer_sites = Vec::from_iter(
            FEWER_SITES.into_iter().filter(is_fewer).map(|count| self.sites.first(count)),
        );
        let (whole, mut table) = (self.player.budget, Table::new(self.player));
        let budget = &whole.all_but(REPORT_STEPS);
        let his_build = table.add(his.player, build.clone(), budget)?;
        let mut answering =
            Answering { table, his_build, ranked: Vec::new(), encounters: BTreeMap::new() };

        let Replies { untried, is_cut, .. } = answering.search(self.clone(), SEARCH_STEPS, budget);
        let mut has_skipped = false;
        for sites in &fewer_sites {
            answering.confirm(0.0, budget);
            let is_decided = answering.best().is_some_and(|(_, best)| best.margin() > DECISIVE);
            has_skipped = is_decided || answering.spare_steps(budget) < LEAST_STEPS;
            if has_skipped {
                break;
            }
            answering.search(
                Choices { sites, known: Vec::new(), ..self.clone() },
                FURTHER_STEPS,
                budget,
            );
        }
        answering.confirm(f64::MIN, budget);
        let Some((best, encounter)) = answering.best() else {
            if budget.is_spent() || !untried.is_empty() {
                whole.cancel();
            }
            return None;
        };
        let encounter = encounter.clone();
        let may_miss_a_win = encounter.winner() != Some(0) && (has_skipped || budget.is_spent());

        // The answer without flyers is played first, since the search for his reply may use up the rest.
        let on_ground = encounter.is_unopposed_in_the_air().then(|| answering.on_ground(budget));
        let steps = budget.left().saturating_sub(USUAL_MATCH_STEPS).max(budget.left() / 4);
        let replies = answering.replies(his, best, steps.min(FURTHER_STEPS), budget);
        let reply = answering.best_of(replies.ranked, best, budget);
        // Once one reply beats the answer, it matters little that others were not played.
        let is_doubtful = replies.is_cut && reply.as_ref().is_some_and(|reply| reply.margin >= 0.0);
        Some(CounterBuild {
            mix: vec![(encounter.build.clone(), 1.0)],
            on_ground: on_ground.flatten(),
            reply,
            encounters: vec![encounter],
            reply_gain: None,
            untried,
            is_cut: is_cut || may_miss_a_win || is_doubtful,
        })
    }
}

/// Returns the best few openings, the best first, against builds that are played with the given
/// shares. The benchmarks use it to measure answers and to choose the starter openings.
pub fn best_reply<'a>(
    choices: Choices<'a>,
    against: &[(Contender<'a>, f64)],
    budget: &Budget,
) -> Vec<Build> {
    let mut table = Table::new(choices.player);
    let add = |&(other, share): &(Contender<'a>, f64)| {
        Some((table.add(other.player, other.build.clone(), budget)?, share))
    };
    let mix = Vec::from_iter(against.iter().filter_map(add));
    let repertoires = &mut [Repertoire::new(choices, &mut table, budget)];
    let found = ReplySearch { table: &mut table, repertoires, mix: &mix }.run(budget);
    found.ranked.iter().map(|opening| table[opening.id].build.clone()).collect()
}
