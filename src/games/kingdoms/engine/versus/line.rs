//! The search for the line of play that two good players would take. A line is a list of attacks,
//! with the ending that they lead to.

use super::game::{Aim, Game, Move};
use crate::games::kingdoms::engine::field::{Army, Fight, Sampling, Tactic};
use crate::games::kingdoms::engine::figures::Tick;
use crate::games::kingdoms::engine::options::Scouts;

/// The times at which an attack may leave, in seconds. They are the same for all builds, so that a
/// small change to a build does not also change the times that are tried.
const DEPARTURES: [u32; 16] =
    [50, 90, 120, 160, 200, 250, 300, 360, 450, 540, 660, 840, 1_080, 1_440, 1_920, 2_700];
/// A player attacks only if that adds this much to a line's worth, which is about the noise of a
/// fight. Worth is measured in shares of all the mana that a player earns in the game.
const WORTH_ATTACKING: f64 = 0.04;
/// The worth of killing the other's monarch, which is more than any field fight can be worth.
const MONARCH_WORTH: f64 = 3.0;
/// The worth of winning the field fight, on top of that of the troops that the winner keeps.
const FIELD_WORTH: f64 = 0.25;
/// The late attacks are tried first and cost the most, so this share of the steps is kept for
/// the times that are still to be tried, in equal parts.
const KEPT_SHARE: f64 = 0.75;
/// A line is first judged by a small field fight, and by a larger one only if it looks good.
const SMALL_FIGHT: FightLimits = FightLimits { most_units: 30, sampling: Sampling::Sample(2) };
const LARGER_FIGHT: FightLimits = FightLimits { most_units: 70, sampling: Sampling::Sample(5) };

/// How much work a search puts into one field fight.
#[derive(Clone, Copy, Debug)]
pub struct FightLimits {
    /// Both armies are scaled down until the larger has about this many units.
    pub most_units: usize,
    pub sampling: Sampling,
}

/// How much work goes into finding the line of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Care {
    /// Like `Quick`, but with smaller field fights. It is meant for a search among many builds.
    Rough,
    /// Each attack is fought once.
    Quick,
    /// An attack that looks good is fought three times.
    Usual,
    /// Like `Usual`, but even attacks that look hopeless are fought.
    Thorough,
}

impl Care {
    /// The limits for a field fight in a rough match.
    pub const ROUGH_FIGHT: FightLimits =
        FightLimits { most_units: 40, sampling: Sampling::Sample(3) };
}

/// How a match is decided.
#[derive(Clone, Debug)]
pub enum Ending {
    /// The other player's monarch is dead.
    Monarch { winner: usize },
    /// The troops that are left fight.
    Field(Fight),
}

impl Ending {
    pub fn winner(&self) -> Option<usize> {
        match self {
            Self::Monarch { winner } => Some(*winner),
            Self::Field(fight) => fight.runs.winner(),
        }
    }
}

#[derive(Clone)]
pub struct Line<'a> {
    pub moves: Vec<Move>,
    /// The game as it stands at the end of the line.
    pub game: Game<'a>,
    pub ending: Ending,
    /// What the line is worth to the first player. Its worth to the second is the negative of this.
    worth: f64,
}

/// One attack, fought with one seed.
struct Trial<'a> {
    /// The line that follows if nobody attacks afterwards.
    line: Line<'a>,
    /// The game just after the attack.
    played: Game<'a>,
}

pub struct Search<'a> {
    /// How many seeds an attack that looks good is fought with. The middle result counts.
    seeds: u64,
    /// The limits for the field fight that judges a line which looks good.
    larger_fight: FightLimits,
    skips_hopeless: bool,
    /// The line in which nobody attacks.
    pub quiet: Line<'a>,
    /// The tactics of the quiet line's field fight. The search's field fights reuse them instead of
    /// choosing their own.
    tactics: [Tactic; 2],
    /// Whether a time to attack was left out as too much work.
    pub is_cut: bool,
}

impl<'a> Line<'a> {
    fn worth_for(&self, side: usize) -> f64 {
        self.worth * [1.0, -1.0][side]
    }

    /// Whether `side` should prefer this line. Killing the monarch always counts as better: the
    /// search goes backwards in time, so of two lines that kill him this one does it sooner.
    fn is_better(&self, side: usize, than: &Self) -> bool {
        self.worth_for(side) > than.worth_for(side) + WORTH_ATTACKING
            || self.worth_for(side) == MONARCH_WORTH
    }
}

/// Returns what a game that ends in `fight` is worth to the first player. Income that was lost
/// compared with the `quiet` game counts too, so a player raids even a base that he would beat
/// anyway.
fn field_worth(game: &Game, fight: &Fight, quiet: &Game) -> f64 {
    let (margin, roster) = (fight.runs.margin(), game.camps[0].player.roster);
    let winner = &game.camps[usize::from(margin < 0.0)];
    let kept = margin * winner.army(winner.troops()).cost(roster).map_or(0.0, |cost| cost.0);
    let earned = quiet.camps.each_ref().map(|camp| camp.earned());
    let [first, second] = [0, 1].map(|side| earned[side] - game.camps[side].earned());
    let won = fight.runs.winner().map_or(0.0, |side| FIELD_WORTH * [1.0, -1.0][side]);
    won + ((kept + second - first) / earned[0].midpoint(earned[1]).max(1.0)).clamp(-2.0, 2.0)
}

impl<'a> Search<'a> {
    /// `fight` is the field fight at the end of the match if nobody attacks.
    pub fn new(mut game: Game<'a>, fight: Fight, care: Care) -> Self {
        game.run_to(game.rules.end);
        let (seeds, skips_hopeless) =
            (if matches!(care, Care::Rough | Care::Quick) { 1 } else { 3 }, care != Care::Thorough);
        let larger_fight = if care == Care::Rough { Care::ROUGH_FIGHT } else { LARGER_FIGHT };
        let (tactics, worth) = (fight.tactics, field_worth(&game, &fight, &game));
        let quiet = Line { moves: Vec::new(), game, ending: Ending::Field(fight), worth };
        Self { seeds, larger_fight, skips_hopeless, quiet, tactics, is_cut: false }
    }

    /// Goes through the times to leave from the last to the first. At each, a player attacks if
    /// that ends better for him than the best line in which both wait at that time.
    pub fn best_line(&mut self, start: Game<'a>) -> Line<'a> {
        let mut best = self.quiet.clone();
        let (budget, chances) = (start.rules.budget, self.chances(start));
        let kept_for_each = KEPT_SHARE * budget.left() as f64 / chances.len() as f64;
        for (earlier, game) in chances.iter().enumerate().rev() {
            if (budget.left() as f64) < kept_for_each * earlier as f64 {
                self.is_cut = true;
                continue;
            }
            let best_attacks = [0, 1]
                .map(|side| self.best_attack(game, &[], side, &[Aim::Assault, Aim::Raid], &best));
            let line = match best_attacks {
                [Some(first), Some(second)] => {
                    let aims = [first.moves[0].aims[0], second.moves[0].aims[1]];
                    let both = Move { aims, ..first.moves[0] };
                    Some(self.finish(game.after(both), vec![both], self.larger_fight))
                }
                [first, second] => first.or(second),
            };
            // A line during which the budget ran out is unfinished, so it is ignored.
            best = line.filter(|_| !game.rules.budget.is_spent()).unwrap_or(best);
        }
        best
    }

    /// Returns a copy of the game for each time at which somebody could attack, starting with its
    /// current tick.
    fn chances(&mut self, mut game: Game<'a>) -> Vec<Game<'a>> {
        let (mut chances, now, end) = (Vec::new(), game.now(), game.rules.end);
        let times = DEPARTURES.into_iter().map(|seconds| Tick(seconds * Tick::SECOND.0));
        for time in [now].into_iter().chain(times.filter(|&time| now < time && time < end)) {
            game.run_to(time);
            if game.is_too_large() {
                self.is_cut = true;
                break;
            }
            chances.extend((0..2).any(|side| game.can_attack(side)).then(|| game.clone()));
        }
        chances
    }

    /// Returns the line of the best attack that `side` can start at once, if it is better for him
    /// than `waiting`. `before` has the moves that led to `game`.
    fn best_attack(
        &mut self,
        game: &Game<'a>,
        before: &[Move],
        side: usize,
        aims: &[Aim],
        waiting: &Line<'a>,
    ) -> Option<Line<'a>> {
        let mut best: Option<Line> = None;
        for &aim in aims.iter().filter(|_| game.can_attack(side)) {
            let bar = best.as_ref().unwrap_or(waiting);
            // No raid is as good as a dead monarch.
            let is_needless = aim == Aim::Raid && bar.worth_for(side) == MONARCH_WORTH;
            if is_needless
                || self.skips_hopeless && game.is_hopeless(side, aim)
                || game.rules.budget.is_spent()
            {
                continue;
            }
            let aims = [0, 1].map(|each| (each == side).then_some(aim));
            let tried = |seed| {
                let next = Move { departure: game.now(), aims, seed };
                let played = game.after(next);
                let line = self.finish(played.clone(), [before, &[next]].concat(), SMALL_FIGHT);
                Trial { line, played }
            };
            let mut tries = vec![tried(0)];
            // An attack that destroys nothing is rejected, since it could look good only by putting
            // off the other player's attack.
            let is_harmless = |played: &Game| {
                played.attacks.last().is_none_or(|attack| attack.destroyed.size() == 0)
            };
            if !tries[0].line.is_better(side, bar) || is_harmless(&tries[0].played) {
                continue;
            }
            tries.extend((1..self.seeds).map(tried));
            tries.sort_by(|a, b| a.line.worth_for(side).total_cmp(&b.line.worth_for(side)));
            let Trial { line: quick, played } = tries.swap_remove((tries.len() - 1) / 2);
            let is_feint = is_harmless(&played);
            let mut line = self.finish(played.clone(), quick.moves, self.larger_fight);
            if before.is_empty() && line.is_better(side, bar) && played.beaten().is_none() {
                line = self.answered(played, line, 1 - side);
            }
            if line.is_better(side, best.as_ref().unwrap_or(waiting)) && !is_feint {
                best = Some(line);
            }
        }
        best
    }

    /// Returns the line that follows if `side`, who has not attacked yet, answers the attack in
    /// `line` as well as he can. He may raid at his first chance, or go for the monarch at any.
    fn answered(&mut self, game: Game<'a>, line: Line<'a>, side: usize) -> Line<'a> {
        let (before, mut best) = (line.moves.clone(), line);
        for (nth, game) in self.chances(game).iter().enumerate().rev() {
            let aims = &[Aim::Assault, Aim::Raid][..if nth == 0 { 2 } else { 1 }];
            best = self.best_attack(game, &before, side, aims, &best).unwrap_or(best);
        }
        best
    }

    /// Completes a line. Unless a monarch is dead, both economies run to the end of the match and
    /// the troops fight in the field.
    fn finish(
        &self,
        mut game: Game<'a>,
        moves: Vec<Move>,
        FightLimits { most_units, sampling }: FightLimits,
    ) -> Line<'a> {
        if let Some(beaten) = game.beaten() {
            let worth = MONARCH_WORTH * [-1.0, 1.0][beaten];
            return Line { moves, game, ending: Ending::Monarch { winner: 1 - beaten }, worth };
        }
        game.run_to(game.rules.end);
        let (roster, armies) = (game.camps[0].player.roster, game.gather());
        let armies = Army::scaled(armies, most_units);
        let fight = Fight::with_tactics(
            roster,
            armies,
            Scouts::None,
            Some(self.tactics),
            sampling,
            game.rules.budget,
        );
        let worth = field_worth(&game, &fight, &self.quiet.game);
        Line { moves, game, ending: Ending::Field(fight), worth }
    }
}
