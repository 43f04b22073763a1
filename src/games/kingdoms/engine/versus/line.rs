//! One line of play, and the search for the line that two good players would take.

use super::game::{Aim, Game, Move};
use crate::games::kingdoms::engine::field::{Army, Fight, Sampling, Tactic};
use crate::games::kingdoms::engine::figures::Tick;
use crate::games::kingdoms::engine::options::Scouts;

/// The times to leave, in seconds. They are the same for all builds, so that a small change to a
/// build changes nothing else.
const DEPARTURES: [u32; 16] =
    [50, 90, 120, 160, 200, 250, 300, 360, 450, 540, 660, 840, 1_080, 1_440, 1_920, 2_700];
/// What a line is worth to a player is measured in shares of all the mana that a player earns in the
/// game. He attacks only for this much more, which is about the noise of a fight.
const WORTH_ATTACKING: f64 = 0.04;
/// What a dead monarch and a won field are worth, beside the troops that the winner keeps.
const MONARCH_WORTH: f64 = 3.0;
const FIELD_WORTH: f64 = 0.25;
/// The late attacks are tried first and cost the most, so this share of the steps is kept for
/// the times that are still to be tried, in equal parts.
const KEPT_SHARE: f64 = 0.75;
/// A line is first judged by a small fight, and if it looks good by a larger one: so many units and runs.
const GLANCE: (usize, Sampling) = (30, Sampling::Sample(2));
const LOOK: (usize, Sampling) = (70, Sampling::Sample(5));

/// How much work goes into finding the line of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Care {
    /// For a search among many builds: as `Quick`, with smaller fights in the field.
    Rough,
    /// Each attack is fought once.
    Quick,
    /// An attack that looks good is fought three times.
    Usual,
    /// The same, and even attacks that look hopeless are fought.
    Thorough,
}

impl Care {
    /// The units a side and the runs of a field fight in a rough match.
    pub const ROUGH_FIGHT: (usize, Sampling) = (40, Sampling::Sample(3));
}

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
    /// As it stands at its end.
    pub game: Game<'a>,
    pub ending: Ending,
    /// For the first player. The second one's is the opposite.
    worth: f64,
}

pub struct Search<'a> {
    /// How many seeds an attack that looks good is fought with. The middle result counts.
    seeds: u64,
    /// The units and runs of the fight that judges a line which looks good.
    look: (usize, Sampling),
    skips_hopeless: bool,
    /// The line in which both wait.
    pub quiet: Line<'a>,
    /// Those of its field fight, which the fights of the search keep to.
    tactics: [Tactic; 2],
    /// Whether a time to attack was left out as too much work.
    pub is_cut: bool,
}

impl<'a> Line<'a> {
    fn worth_for(&self, side: usize) -> f64 {
        self.worth * [1.0, -1.0][side]
    }

    /// The search goes backwards, so of two ways to kill the monarch the new one is the sooner.
    fn is_better(&self, side: usize, than: &Self) -> bool {
        self.worth_for(side) > than.worth_for(side) + WORTH_ATTACKING
            || self.worth_for(side) == MONARCH_WORTH
    }
}

/// For the first player, at the end of `game`. Income that the other has lost counts too, which
/// makes him raid a base that he would beat anyway.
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
    /// `fight` is that of the undisturbed troops at the end.
    pub fn new(mut game: Game<'a>, fight: Fight, care: Care) -> Self {
        game.run_to(game.rules.end);
        let (seeds, skips_hopeless) =
            (if matches!(care, Care::Rough | Care::Quick) { 1 } else { 3 }, care != Care::Thorough);
        let look = if care == Care::Rough { Care::ROUGH_FIGHT } else { LOOK };
        let (tactics, worth) = (fight.tactics, field_worth(&game, &fight, &game));
        let quiet = Line { moves: Vec::new(), game, ending: Ending::Field(fight), worth };
        Self { seeds, look, skips_hopeless, quiet, tactics, is_cut: false }
    }

    /// Goes backwards over the times to leave. At each, a player attacks if that ends better for him
    /// than what follows if both wait.
    pub fn best_line(&mut self, start: Game<'a>) -> Line<'a> {
        let mut best = self.quiet.clone();
        let (budget, chances) = (start.rules.budget, self.chances(start));
        let kept_for_each = KEPT_SHARE * budget.left() as f64 / chances.len() as f64;
        for (earlier, game) in chances.iter().enumerate().rev() {
            if (budget.left() as f64) < kept_for_each * earlier as f64 {
                self.is_cut = true;
                continue;
            }
            let wishes = [0, 1]
                .map(|side| self.best_attack(game, &[], side, &[Aim::Assault, Aim::Raid], &best));
            let line = match wishes {
                [Some(first), Some(second)] => {
                    let aims = [first.moves[0].aims[0], second.moves[0].aims[1]];
                    let both = Move { aims, ..first.moves[0] };
                    Some(self.finish(game.after(both), vec![both], self.look))
                }
                [first, second] => first.or(second),
            };
            // A line that the budget cut short is no line.
            best = line.filter(|_| !game.rules.budget.is_spent()).unwrap_or(best);
        }
        best
    }

    /// The game now and at each later time at which somebody could leave.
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

    /// The attack that leaves now and ends best for `side`, if that is better than `waiting`.
    /// `before` are the moves that led to `game`.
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
                (self.finish(played.clone(), [before, &[next]].concat(), GLANCE), played)
            };
            let mut tries = vec![tried(0)];
            // A feint that does no harm would only put off the other's attack.
            let is_harmless =
                |played: &Game| played.attacks.last().is_none_or(|it| it.destroyed.size() == 0);
            if !tries[0].0.is_better(side, bar) || is_harmless(&tries[0].1) {
                continue;
            }
            tries.extend((1..self.seeds).map(tried));
            tries.sort_by(|a, b| a.0.worth_for(side).total_cmp(&b.0.worth_for(side)));
            let (quick, played) = tries.swap_remove((tries.len() - 1) / 2);
            let is_feint = is_harmless(&played);
            let mut line = self.finish(played.clone(), quick.moves, self.look);
            if before.is_empty() && line.is_better(side, bar) && played.beaten().is_none() {
                line = self.answered(played, line, 1 - side);
            }
            if line.is_better(side, best.as_ref().unwrap_or(waiting)) && !is_feint {
                best = Some(line);
            }
        }
        best
    }

    /// The other player still has his attack. He may raid at once, or go for the monarch at any later time.
    fn answered(&mut self, game: Game<'a>, line: Line<'a>, side: usize) -> Line<'a> {
        let (before, mut best) = (line.moves.clone(), line);
        for (nth, game) in self.chances(game).iter().enumerate().rev() {
            let aims = &[Aim::Assault, Aim::Raid][..if nth == 0 { 2 } else { 1 }];
            best = self.best_attack(game, &before, side, aims, &best).unwrap_or(best);
        }
        best
    }

    /// Lets both go on to the end, unless a monarch is dead.
    fn finish(
        &self,
        mut game: Game<'a>,
        moves: Vec<Move>,
        (size, sampling): (usize, Sampling),
    ) -> Line<'a> {
        if let Some(beaten) = game.beaten() {
            let worth = MONARCH_WORTH * [-1.0, 1.0][beaten];
            return Line { moves, game, ending: Ending::Monarch { winner: 1 - beaten }, worth };
        }
        game.run_to(game.rules.end);
        let (roster, armies) = (game.camps[0].player.roster, game.gather());
        let armies = Army::scaled(armies, size);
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
