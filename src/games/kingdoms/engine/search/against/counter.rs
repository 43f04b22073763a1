//! Finds the opening that does best against one known build.

use super::encounter::{Encounter, Opponent};
use super::repertoire::{Choices, Repertoire};
use super::reply::{Confirmed, ReplySearch, Scored, confirm};
use super::table::{Id, Mix, Table};
use crate::budget::Budget;
use crate::games::kingdoms::engine::build::Build;
use crate::games::kingdoms::engine::field::Army;
use crate::games::kingdoms::engine::units::UnitId;
use crate::games::kingdoms::engine::versus::Contender;

/// The most steps for the search for the answer.
const SEARCH_STEPS: u64 = 900_000_000;
/// The most steps for the search for the opponent's best reply to the answer.
const REPLY_STEPS: u64 = 500_000_000;
/// At least this many of the best openings play a full match. Those after the first do so only while
/// more than `CONFIRMING_NEEDS` steps are left.
const CONFIRMED: usize = 3;
const CONFIRMING_NEEDS: u64 = 1_400_000_000;
/// The steps that are kept back for wording the answer and drawing it.
const REPORT_STEPS: u64 = 200_000_000;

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

impl<'a> Choices<'a> {
    /// Finds the opening that does best against `build`, and the best reply to it among `his`
    /// choices. Returns `None` if no troop is ready in time. If the search runs out of steps before
    /// it has an answer, it also cancels the player's budget.
    pub fn counter(self, his: Choices<'a>, build: &Build) -> Option<CounterBuild> {
        let (whole, mut table) = (self.player.budget, Table::new(self.player));
        let budget = &whole.all_but(REPORT_STEPS);
        let his_build = table.add(his.player, build.clone(), None, budget)?;
        let repertoires = &mut [Repertoire::new(self, &mut table, budget)];
        let found = ReplySearch { table: &mut table, repertoires, mix: &vec![(his_build, 1.0)] }
            .run(&budget.part(SEARCH_STEPS));

        let mut is_first = true;
        let play = |id| {
            (std::mem::take(&mut is_first) || budget.left() > CONFIRMING_NEEDS).then_some(())?;
            let encounter = table.encounter(id, his_build, budget)?;
            Some(Confirmed { id, margin: encounter.margin(), matches: encounter })
        };
        let Some(best) = confirm(found.ranked.iter().copied(), CONFIRMED, play) else {
            if budget.is_spent() || !found.untried.is_empty() {
                whole.cancel();
            }
            return None;
        };
        let (mix, encounter) = (vec![(best.id, 1.0)], best.matches);

        // The answer without flyers is played first, since the search for his reply may use up the rest.
        let is_on_ground = |opening: &&Scored| table[opening.id].is_on_ground();
        let on_ground = found
            .ranked
            .iter()
            .find(is_on_ground)
            .filter(|_| encounter.is_unopposed_in_the_air())
            .and_then(|opening| table.encounter(opening.id, his_build, budget));

        let repertoires = &mut [Repertoire::new(his, &mut table, budget)];
        let part = budget.part(REPLY_STEPS.min(budget.left() / 2));
        let replies = ReplySearch { table: &mut table, repertoires, mix: &mix }.run(&part);
        let play = |id| {
            let reply = Reply::new(&table, &mix, id, budget)?;
            Some(Confirmed { id, margin: -reply.margin, matches: reply })
        };
        let reply = confirm(replies.ranked, 1, play).map(|best| best.matches);
        // His own build may already be the best that he has.
        let as_he_plays =
            || Reply { encounters: vec![encounter.clone()], margin: encounter.margin() };
        let reply = reply
            .map(|reply| if reply.margin < encounter.margin() { reply } else { as_he_plays() });

        Some(CounterBuild {
            mix: vec![(encounter.build.clone(), 1.0)],
            on_ground,
            encounters: vec![encounter],
            reply,
            reply_gain: None,
            untried: found.untried,
            is_cut: found.is_cut,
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
        Some((table.add(other.player, other.build.clone(), None, budget)?, share))
    };
    let mix = Vec::from_iter(against.iter().filter_map(add));
    let repertoires = &mut [Repertoire::new(choices, &mut table, budget)];
    let found = ReplySearch { table: &mut table, repertoires, mix: &mix }.run(budget);
    found.ranked.iter().map(|opening| table[opening.id].build.clone()).collect()
}
