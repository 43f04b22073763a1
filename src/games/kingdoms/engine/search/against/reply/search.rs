//! The search for a reply: small fights screen the openings, and rough matches score them.

use crate::budget::Budget;
use crate::games::kingdoms::engine::field::Army;
use crate::games::kingdoms::engine::figures::Tick;
use crate::games::kingdoms::engine::search::against::repertoire::{
    EARLY, Repertoire, Timing, share_a_factory,
};
use crate::games::kingdoms::engine::search::against::table::{Accuracy, Id, Mix, Table};
use crate::games::kingdoms::engine::units::{Domain, Unit, UnitId};

/// How many of a side's best troops are tried in pairs. A broad search tries more.
const PAIRED: usize = 3;
/// How many sides have their troops tried in pairs, for each level of breadth.
const PAIRED_SIDES: usize = 3;
/// A search gets one level of breadth for this many steps of its budget. Each level adds
/// `FINALISTS` openings that play matches, and two climbs.
const STEPS_A_BREADTH: u64 = 1_000_000_000;
const FINALISTS: usize = 9;
/// A climb plays so many of an opening's most promising neighbours before it gives up.
const NEIGHBOURS_PLAYED: usize = 5;
/// Each further type of troop has to add this much to the margin, and so does each step of a climb.
const WORTH_A_CHANGE: f64 = 0.03;
/// An opening with a score below this has lost its monarch, or all that it has, in its matches.
const OVERRUN: f64 = -0.9;
/// An opening with a score above this has won so clearly that a better one is not worth looking for.
pub const DECISIVE: f64 = 0.95;
/// The finalists stop playing once this many have won decisively. The second is there in case the
/// first was lucky.
const ENOUGH_DECISIVE: usize = 2;

/// An opening with its score against the mix. A higher score is better.
#[derive(Clone, Copy)]
pub struct Scored {
    pub id: Id,
    /// The index of the repertoire that it comes from.
    pub owner: usize,
    pub score: f64,
}

pub struct Replies {
    /// The openings, the best first. They were judged by matches, unless there was no time for any.
    pub ranked: Vec<Scored>,
    /// The troops that there was no time for.
    pub untried: Vec<UnitId>,
    /// Whether the budget ended before the first few finalists had played.
    pub is_cut: bool,
}

/// The search for the best reply to `mix`. A player who may choose his side has a repertoire for
/// each side.
pub struct ReplySearch<'a, 'b> {
    pub table: &'b mut Table<'a>,
    pub repertoires: &'b mut [Repertoire<'a>],
    pub mix: &'b Mix,
}

/// Sorts the best first, and drops an opening that is there twice in a row.
pub fn sorted(mut scored: Vec<Scored>) -> Vec<Scored> {
    scored.sort_by(|a, b| b.score.total_cmp(&a.score).then(a.id.cmp(&b.id)));
    scored.dedup_by_key(|it| it.id);
    scored
}

impl ReplySearch<'_, '_> {
    /// Screens each troop on its own, chooses the finalists, plays their matches, and then improves
    /// the best of them one change at a time.
    pub fn run(mut self, budget: &Budget) -> Replies {
        let (steps, breadth) =
            (budget.left(), (budget.left() / STEPS_A_BREADTH).clamp(1, 20) as usize);
        let (singles, untried) = self.singles(Timing::Late, &budget.part(steps / 3 * 2));
        let finalists =
            self.finalists(singles.clone(), breadth, &budget.part(budget.left() / 5 * 2));

        let part = budget.part(budget.left() / 4 * 3);
        let mut played = self.finals(finalists, FINALISTS * breadth, &part);
        let is_cut = part.is_spent() && played.len() < FINALISTS / 2;
        played.extend(self.copies(budget));
        for start in sorted(played.clone()).into_iter().take(2 * breadth) {
            self.climb(start, &mut played, budget);
        }
        Replies {
            ranked: if played.is_empty() { singles } else { sorted(played) },
            untried,
            is_cut,
        }
    }

    /// Plays the finalists in turn, until `places` of them have stood up to the mix. One that is
    /// overrun takes few steps to find out, so it does not use up a place.
    fn finals(&mut self, finalists: Vec<Scored>, places: usize, budget: &Budget) -> Vec<Scored> {
        let mut played: Vec<Scored> = Vec::new();
        for finalist in finalists {
            let above = |score| played.iter().filter(|opening| opening.score > score).count();
            let is_decided = above(DECISIVE) >= ENOUGH_DECISIVE
                && played.iter().any(|opening| self.table[opening.id].is_on_ground());
            if is_decided || above(OVERRUN) >= places {
                break;
            }
            let finalist = self.completed(finalist, budget);
            played.extend(finalist.and_then(|finalist| self.played(finalist, f64::MIN, budget)));
        }
        played
    }

    /// Scores the openings of the mix that this player could play himself, because he has the same
    /// side. A copy holds its original even, so no reply should do worse than that.
    fn copies(&mut self, budget: &Budget) -> Vec<Scored> {
        let mix = self.mix;
        let copy = |&(id, _): &(Id, f64)| {
            let owner = self.repertoires.iter().position(|it| it.allows(id, self.table))?;
            self.played(Scored { id, owner, score: 0.0 }, f64::MIN, budget)
        };
        mix.iter().filter_map(copy).collect()
    }

    /// Scores an opening by small field fights against the mix.
    fn screened(
        &mut self,
        id: Id,
        owner: usize,
        timing: Timing,
        budget: &Budget,
    ) -> Option<Scored> {
        let mut times = timing.times(self.table.at);
        // The monarch can still defend himself at the first of several times.
        if times.len() > 1 {
            times.remove(0);
        }
        let margins = times.iter().map(|&time| self.table.screened(id, self.mix, time, budget));
        let margin = margins.sum::<Option<f64>>()? / times.len() as f64;
        Some(Scored { id, owner, score: margin + self.tie_breaker(id, *times.last()?) })
    }

    /// Tunes the opening for a round of troops, and scores it by small field fights.
    fn tried(
        &mut self,
        owner: usize,
        round: &[UnitId],
        timing: Timing,
        budget: &Budget,
    ) -> Option<Scored> {
        let id = self.repertoires[owner].tuned(self.table, round, timing, budget)?;
        self.screened(id, owner, timing, budget)
    }

    /// Returns a small addition to the score. Of two openings that do equally well, it favours the
    /// one with fewer types of troop, and then the one with the more expensive army.
    fn tie_breaker(&self, id: Id, time: Tick) -> f64 {
        let candidate = &self.table[id];
        let army = candidate.timeline.army(time);
        let cost = army.cost(candidate.player.roster).map_or(0.0, |mana| mana.0);
        0.02 * cost / (cost + 10_000.0) - WORTH_A_CHANGE * army.units().len() as f64
    }

    /// Tries each troop on its own. Returns the openings, the best first, and the troops that the
    /// budget did not reach.
    fn singles(&mut self, timing: Timing, budget: &Budget) -> (Vec<Scored>, Vec<UnitId>) {
        let (mut scored, mut untried) = (Vec::new(), Vec::new());
        let rounds = self.repertoires.iter().enumerate().flat_map(|(owner, repertoire)| {
            repertoire
                .choices
                .rounds()
                .into_iter()
                .enumerate()
                .map(move |(nth, round)| (nth, owner, round))
        });
        let mut rounds = Vec::from_iter(rounds);
        // The repertoires take turns, so that each gets its cheapest troops tried.
        rounds.sort();
        for (_, owner, round) in rounds {
            match self.tried(owner, &round, timing, budget) {
                None if budget.is_spent() => untried.extend(round),
                found => scored.extend(found),
            }
        }
        (sorted(scored), untried)
    }

    /// Adds openings with two of the best troops. The best melee troop and the best non-flyer that
    /// can hit flyers are always among those that are paired.
    fn with_pairs(
        &mut self,
        mut scored: Vec<Scored>,
        timing: Timing,
        breadth: usize,
        budget: &Budget,
    ) -> Vec<Scored> {
        let mut owners: Vec<usize> = Vec::new();
        for single in &scored {
            owners.extend(Some(single.owner).filter(|owner| !owners.contains(owner)));
        }
        owners.retain(|&owner| !self.repertoires[owner].choices.is_mix);
        let singles = scored.clone();
        for owner in owners.into_iter().take(PAIRED_SIDES * breadth) {
            let player = self.repertoires[owner].choices.player;
            let own = singles.iter().filter(|single| single.owner == owner);
            let ranked = Vec::from_iter(own.filter_map(|single| {
                self.table[single.id].timeline.army(self.table.at).only_type()
            }));
            let best = |has_role: fn(&Unit) -> bool| {
                ranked.iter().copied().find(|&troop| has_role(player.unit(troop)))
            };
            let roles = [
                best(|unit| unit.body.weapons_in_use().all(|weapon| weapon.range.is_none())),
                best(|unit| {
                    unit.body.domain != Domain::Air
                        && unit.body.weapons_in_use().any(|weapon| weapon.hits_air)
                }),
            ];
            let leaders = ranked.iter().copied().take(PAIRED + breadth / 2);
            let paired =
                Army::from_iter(leaders.chain(roles.into_iter().flatten()).map(|troop| (troop, 1)));
            for (a, b) in paired
                .types()
                .enumerate()
                .flat_map(|(at, a)| paired.types().skip(at + 1).map(move |b| (a, b)))
            {
                let rounds = match share_a_factory(player, a, b) {
                    true => vec![vec![a.min(b), a.max(b)], vec![a, a, b], vec![b, b, a]],
                    false => vec![vec![a, b]],
                };
                scored.extend(
                    rounds.iter().filter_map(|round| self.tried(owner, round, timing, budget)),
                );
            }
        }
        sorted(scored)
    }

    /// Returns the openings that are worth a match, the most promising first. A field fight at the
    /// end says nothing about early attacks, so the list takes turns between steady openings, those
    /// that are tuned for the end, the known ones, and rushes.
    fn finalists(&mut self, singles: Vec<Scored>, breadth: usize, budget: &Budget) -> Vec<Scored> {
        let known =
            self.repertoires.iter().enumerate().flat_map(|(owner, repertoire)| {
                repertoire.known.iter().map(move |&id| (id, owner))
            });
        let known = Vec::from_iter(
            Vec::from_iter(known)
                .into_iter()
                .filter_map(|(id, owner)| self.screened(id, owner, Timing::Late, budget)),
        );
        let mut lists =
            vec![self.with_pairs(singles, Timing::Late, breadth, &budget.part(budget.left() / 4))];
        if self.table.at > EARLY + Tick(Tick::MINUTE.0 / 2) {
            let mut list = |timing, budget: &Budget| {
                let (singles, _) = self.singles(timing, budget);
                self.with_pairs(singles, timing, breadth, budget)
            };
            lists.insert(0, list(Timing::Steady, &budget.part(budget.left() / 5 * 4)));
            lists.push(list(Timing::Early, budget));
        }
        lists.insert(lists.len().min(2), sorted(known));
        let longest = lists.iter().map(Vec::len).max().unwrap_or_default();
        let mut finalists: Vec<Scored> = Vec::new();
        for next in (0..longest).flat_map(|nth| lists.iter().filter_map(move |list| list.get(nth)))
        {
            finalists
                .extend(Some(next).filter(|_| finalists.iter().all(|chosen| chosen.id != next.id)));
        }
        // Flyers that the opponent cannot hit could take every place, and leave no answer for a
        // player who expects archers. So the best opening without flyers moves up to third place.
        let on_ground =
            finalists.iter().position(|finalist| self.table[finalist.id].is_on_ground());
        if let Some(at) = on_ground.filter(|&at| at > 2) {
            finalists[2..=at].rotate_right(1);
        }
        finalists
    }

    /// Simulates an opening to the end of the match, if it was screened by its start alone.
    fn completed(&mut self, opening: Scored, budget: &Budget) -> Option<Scored> {
        let Some(template) = self.table[opening.id].template.clone() else { return Some(opening) };
        let id =
            self.repertoires[opening.owner].add(self.table, template, self.table.at, budget)?;
        Some(Scored { id, ..opening })
    }

    /// Scores an opening by rough matches against the mix. Returns `None` as soon as its score
    /// cannot exceed `bar`, or if the budget is spent.
    fn played(&mut self, opening: Scored, bar: f64, budget: &Budget) -> Option<Scored> {
        // A dead monarch counts the same whatever the armies are, so the field fight settles ties.
        let field = self.table.screened(opening.id, self.mix, self.table.at, budget)?;
        // The score starts as if every match were won in full, so each match can only lower it.
        let mut score = 1.0 + 0.05 * field + self.tie_breaker(opening.id, self.table.at);
        for &(other, share) in self.mix {
            (score > bar).then_some(())?;
            score -=
                share * (1.0 - self.table.played(opening.id, other, Accuracy::Rough, budget)?);
        }
        (score > bar).then_some(Scored { score, ..opening })
    }

    /// Moves on to a neighbour that plays better, for as long as there is one, and adds each such
    /// neighbour to `played`.
    fn climb(&mut self, mut best: Scored, played: &mut Vec<Scored>, budget: &Budget) {
        while let Some(template) = self.table[best.id].template.clone()
            && best.score <= DECISIVE
        {
            let (repertoire, owner) = (&self.repertoires[best.owner], best.owner);
            let ids = Vec::from_iter(repertoire.neighbours(&template).into_iter().filter_map(
                |neighbour| repertoire.add(self.table, neighbour, self.table.at, budget),
            ));
            // An opening that does much worse in the match than in the field needs its troops
            // sooner.
            let field = self.screened(best.id, owner, Timing::Late, budget);
            let is_raided =
                field.is_some_and(|field| field.score > best.score + 0.3) && self.table.at > EARLY;
            let timing = if is_raided { Timing::Early } else { Timing::Late };
            let new = ids.into_iter().filter(|&id| played.iter().all(|opening| opening.id != id));
            let promising =
                sorted(new.filter_map(|id| self.screened(id, owner, timing, budget)).collect());
            let bar = best.score + WORTH_A_CHANGE;
            let Some(better) = promising
                .into_iter()
                .take(NEIGHBOURS_PLAYED)
                .find_map(|neighbour| self.played(neighbour, bar, budget))
            else {
                return;
            };
            played.push(better);
            best = better;
        }
    }
}
