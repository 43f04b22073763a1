//! Finds the opening to play against a whole side, by the double oracle method (McMahan and others,
//! 2003).
//!
//! Each player has a pool of openings. Each round solves the table of their matches for the best
//! mixes, searches each player's best reply to the other's mix, and adds those to the pools.
//! The answer is always a mix that has faced such a search, so the work can stop after any round.

use super::counter::{CounterBuild, Reply};
use super::repertoire::{Choices, Repertoire, Timing};
use super::reply::{Confirmed, Replies, ReplySearch, Scored, confirm};
use super::table::{Accuracy, Id, Mix, Table};
use crate::budget::Budget;
use crate::games::kingdoms::engine::build::Build;
use crate::games::kingdoms::engine::versus::{Contender, best_mix, dot};

/// The most steps for one search for a reply. A larger limit is used only when a round with the
/// one before it has gained nothing.
const REPLY_STEPS: [u64; 3] = [1_200_000_000, 3_200_000_000, 6_000_000_000];
/// The pools play rough matches instead of full ones if the number of their first matches, times
/// the largest army in them, is above this.
const MOST_TROOPS_IN_FULL: usize = 1_500;
/// The share of the budget that is kept for the full matches of the answer.
const JUDGING_SHARE: f64 = 0.15;
/// A mix has at most this many openings, and each further one has to add `WORTH_MIXING` to its
/// worst margin.
const MAX_MIX: usize = 3;
const WORTH_MIXING: f64 = 0.06;
/// Shares are given in tenths, since nobody plays more exactly.
const SHARE_PARTS: f64 = 10.0;
/// A reply that gains less than this is within the noise of a match.
const NOISE: f64 = 0.03;
/// About how many known builds a pool starts with. They are divided among its sides, rounding up.
const MAX_SEEDS: usize = 5;
/// Up to this many of a search's best new replies are played again at the pool's own accuracy, even
/// if their scores are a little behind.
const CONFIRMED: usize = 3;

/// The choices of the player and of his opponent.
pub struct Rivals<'a> {
    pub own: Choices<'a>,
    /// The opponent's choices, with an entry for each side that he may play.
    pub his: Vec<Choices<'a>>,
    /// The opponent's starter openings, against which the answer is also shown.
    pub starters: Vec<Contender<'a>>,
}

/// The openings that one player mixes, and the repertoires in which he searches for more.
struct Pool<'a> {
    repertoires: Vec<Repertoire<'a>>,
    openings: Vec<Id>,
    accuracy: Accuracy,
}

/// A mix of the player's, against which the opponent's best reply has been searched.
struct Tested {
    mix: Mix,
    /// Its worst margin against the opponent's pool before that search.
    expected: f64,
}

impl<'a> Pool<'a> {
    /// Starts a pool with the known builds. A side that has none starts with its cheapest troop
    /// that is ready in time.
    fn new(choices: Vec<Choices<'a>>, table: &mut Table<'a>, budget: &Budget) -> Self {
        let mut repertoires =
            Vec::from_iter(choices.into_iter().map(|side| Repertoire::new(side, table, budget)));
        let (mut openings, each) = (Vec::new(), MAX_SEEDS.div_ceil(repertoires.len().max(1)));
        for repertoire in &mut repertoires {
            openings.extend(repertoire.known.iter().take(each));
            if repertoire.known.is_empty() {
                let rounds = repertoire.choices.rounds();
                openings.extend(
                    rounds
                        .iter()
                        .find_map(|round| repertoire.tuned(table, round, Timing::Late, budget)),
                );
            }
        }
        Self { repertoires, openings, accuracy: Accuracy::Full }
    }

    /// Searches for the best reply to `mix` within `steps`, and adds it to the pool if it does
    /// better than the openings that the pool has. The flag says whether it gains more than
    /// `NOISE`.
    fn add_reply(
        &mut self,
        table: &mut Table<'a>,
        mix: &Mix,
        steps: u64,
        budget: &Budget,
    ) -> Option<(Replies, bool)> {
        let (_, known) = self.best_of(mix, table, budget)?;
        let replies =
            ReplySearch { table, repertoires: &mut self.repertoires, mix }.run(&budget.part(steps));
        let new = replies.ranked.iter().copied().filter(|reply| !self.openings.contains(&reply.id));
        let play = |Scored { id, .. }| {
            Some(Confirmed { id, margin: self.margin(id, mix, table, budget)?, matches: () })
        };
        let best = confirm(new, CONFIRMED, play).filter(|best| best.margin > known);
        self.openings.extend(best.as_ref().map(|best| best.id));
        Some((replies, best.is_some_and(|best| best.margin > known + NOISE)))
    }

    fn margin(&self, own: Id, mix: &Mix, table: &mut Table, budget: &Budget) -> Option<f64> {
        let against = |&(other, share): &(Id, f64)| {
            Some(share * table.played(own, other, self.accuracy, budget)?)
        };
        mix.iter().map(against).sum()
    }

    /// Returns the opening that does best against `mix`, with its margin. Openings that the budget
    /// does not reach are left out.
    fn best_of(&self, mix: &Mix, table: &mut Table, budget: &Budget) -> Option<(Id, f64)> {
        let with_margin = |&own: &Id| Some((own, self.margin(own, mix, table, budget)?));
        self.openings.iter().filter_map(with_margin).max_by(|(_, a), (_, b)| a.total_cmp(b))
    }

    /// Returns this pool's mix whose worst margin against the other pool is best, with that margin.
    /// The mix has only as many openings as are clearly needed.
    fn safest(&self, other: &Self, table: &mut Table, budget: &Budget) -> Option<(Mix, f64)> {
        let mut row = |&own: &Id| {
            other
                .openings
                .iter()
                .map(|&his| table.played(own, his, self.accuracy, budget))
                .collect()
        };
        let margins: Vec<Vec<f64>> = self.openings.iter().map(&mut row).collect::<Option<_>>()?;
        let solved = |rows: &[usize]| {
            let part = Vec::from_iter(rows.iter().map(|&row| margins[row].clone()));
            let shares = in_parts(&best_mix(&part));
            let against =
                |column: usize| dot(&Vec::from_iter(part.iter().map(|row| row[column])), &shares);
            let results = Vec::from_iter((0..other.openings.len()).map(against));
            let worst = results.iter().copied().fold(1.0, f64::min);
            let mut mix = Vec::from_iter(rows.iter().map(|&row| self.openings[row]).zip(shares));
            mix.retain(|&(_, share)| share > 0.0);
            mix.sort_by(|(_, a), (_, b)| b.total_cmp(a));
            // Where every opening has a reply that kills its monarch, the mean still tells them
            // apart.
            let merit = worst + 0.01 * results.iter().sum::<f64>() / results.len() as f64;
            (merit - WORTH_MIXING * mix.len() as f64, mix, worst)
        };
        let (shares, mut rows) = (best_mix(&margins), Vec::from_iter(0..margins.len()));
        rows.sort_by(|&a, &b| shares[b].total_cmp(&shares[a]));
        let mixes =
            rows.chunks(1).chain((2..=MAX_MIX).filter_map(|count| rows.get(..count))).map(solved);
        mixes.max_by(|(a, ..), (b, ..)| a.total_cmp(b)).map(|(_, mix, worst)| (mix, worst))
    }
}

/// Rounds shares to tenths that still add up to 1.
fn in_parts(shares: &[f64]) -> Vec<f64> {
    let (mut sum, mut given) = (0.0, 0.0);
    let rounded = |share: &f64| {
        sum += share * SHARE_PARTS;
        (f64::round(sum) - std::mem::replace(&mut given, f64::round(sum))) / SHARE_PARTS
    };
    shares.iter().map(rounded).collect()
}

impl Rivals<'_> {
    /// Finds the mix to play, and may spend all of the player's budget. It calls `on_progress` with
    /// the share of the budget that is used and the best opening so far. Returns `None` if a side
    /// has no troop in time, or if the budget runs out before any mix is judged.
    pub fn solve(self, mut on_progress: impl FnMut(f64, &Build)) -> Option<CounterBuild> {
        let (whole, mut table) = (self.own.player.budget, Table::new(self.own.player));
        let steps = whole.left() as f64;
        let budget = &whole.all_but((steps * JUDGING_SHARE) as u64);
        let mut own = Pool::new(vec![self.own], &mut table, budget);
        let mut his = Pool::new(self.his, &mut table, budget);
        (!own.openings.is_empty() && !his.openings.is_empty()).then_some(())?;

        let seeds = own.openings.iter().chain(&his.openings);
        let most_troops =
            seeds.map(|&id| table[id].timeline.troops.len()).max().unwrap_or_default();
        if most_troops * own.openings.len() * his.openings.len() > MOST_TROOPS_IN_FULL {
            (own.accuracy, his.accuracy) = (Accuracy::Rough, Accuracy::Rough);
        }

        let (mut tested, mut untried, mut is_cut) = (Vec::new(), Vec::new(), false);
        // This plays one round, and says whether either player found a clearly better reply.
        let mut has_gained = |reply_steps: u64| {
            (budget.left() > 2 * reply_steps || tested.is_empty()).then_some(())?;
            let (his_mix, _) = his.safest(&own, &mut table, budget)?;
            let (replies, has_own_gained) =
                own.add_reply(&mut table, &his_mix, reply_steps, budget)?;
            (untried, is_cut) = (replies.untried, replies.is_cut);
            let (mix, expected) = own.safest(&his, &mut table, budget)?;
            let (likeliest, _) = mix[0];
            on_progress(1.0 - whole.left() as f64 / steps, &table[likeliest].build);
            // A mix counts as tested only after a whole search for his reply.
            (budget.left() > reply_steps || tested.is_empty()).then_some(())?;
            let (_, has_he_gained) = his.add_reply(&mut table, &mix, reply_steps, budget)?;
            tested.push(Tested { mix, expected });
            Some(has_own_gained || has_he_gained)
        };
        while REPLY_STEPS.into_iter().any(|steps| has_gained(steps) == Some(true)) {}

        // Each mix is judged against the opponent's final pool, which includes the replies that
        // were found in later rounds.
        let judging = &whole.all_but(whole.left() / 10);
        let checking = &judging.part(judging.left() / 2);
        let with_reply = |tested: Tested| {
            let reply = his.best_of(&tested.mix, &mut table, checking)?;
            (!checking.is_spent()).then_some((reply, tested))
        };
        let merit = |((_, margin), tested): &((Id, f64), Tested)| {
            -margin - WORTH_MIXING * tested.mix.len() as f64
        };
        let best = tested
            .into_iter()
            .rev()
            .filter_map(with_reply)
            .max_by(|a, b| merit(a).total_cmp(&merit(b)));
        let Some(((reply, his_margin), Tested { mix, expected })) = best else {
            whole.cancel();
            return None;
        };
        let (likeliest, _) = mix[0];
        on_progress(1.0 - JUDGING_SHARE / 2.0, &table[likeliest].build);
        let mut reply = Reply::new(&table, &mix, reply, judging);
        let starters = Vec::from_iter(
            self.starters
                .iter()
                .filter_map(|starter| table.add(starter.player, starter.build.clone(), judging)),
        );
        let encounters = Vec::from_iter(
            starters.iter().map_while(|&starter| table.encounter(likeliest, starter, judging)),
        );
        // A starter opening that never joined his pool may still be his best.
        if let Some((_, &hardest)) = encounters
            .iter()
            .zip(&starters)
            .min_by(|(a, _), (b, _)| a.margin().total_cmp(&b.margin()))
        {
            reply = reply
                .into_iter()
                .chain(Reply::new(&table, &mix, hardest, judging))
                .min_by(|a, b| a.margin.total_cmp(&b.margin));
        }
        Some(CounterBuild {
            mix: mix.iter().map(|&(id, share)| (table[id].build.clone(), share)).collect(),
            is_cut: is_cut || encounters.len() < self.starters.len(),
            encounters,
            reply,
            reply_gain: Some((expected + his_margin).max(0.0)),
            on_ground: None,
            untried,
        })
    }
}
