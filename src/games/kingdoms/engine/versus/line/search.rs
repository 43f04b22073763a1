//! Chooses among the attacks that both players could make, from the last time to the first.

use super::care::{Care, FightLimits, SMALL_FIGHT};
use super::chances::{Chance, Chances};
use crate::games::kingdoms::engine::field::{Army, Fight, Tactic};
use crate::games::kingdoms::engine::figures::Tick;
use crate::games::kingdoms::engine::options::Scouts;
use crate::games::kingdoms::engine::versus::game::{Aim, Game, Move};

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
/// In a match that lasts longer than this, the attacks that kill no monarch take the most steps and
/// change the least.
const LONG_MATCH: Tick = Tick(12 * Tick::MINUTE.0);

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
    care: Care,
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

    fn is_better(&self, side: usize, than: &Self) -> bool {
        self.worth_for(side) > than.worth_for(side) + WORTH_ATTACKING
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
        let (tactics, worth) = (fight.tactics, field_worth(&game, &fight, &game));
        let quiet = Line { moves: Vec::new(), game, ending: Ending::Field(fight), worth };
        Self { care, quiet, tactics, is_cut: false }
    }

    /// Goes backwards through the times to leave, from the first deadly assault or else from the
    /// last time. At each, a player attacks if that ends better for him than the best line in which
    /// both wait at that time.
    pub fn best_line(&mut self, start: Game<'a>) -> Line<'a> {
        let (budget, is_long) = (start.rules.budget, start.rules.end > LONG_MATCH);
        let (mut chances, deadly) = self.chances(start, &[], &[0, 1]);
        if self.care == Care::Rough && (is_long || deadly.is_some()) {
            chances.clear();
        }
        let mut best = deadly.unwrap_or_else(|| self.quiet.clone());
        let kept_for_each = KEPT_SHARE * budget.left() as f64 / chances.len() as f64;
        for (earlier, mut chance) in chances.into_iter().enumerate().rev() {
            if (budget.left() as f64) < kept_for_each * earlier as f64 {
                self.is_cut = true;
                continue;
            }
            let best_attacks = [0, 1].map(|side| {
                self.best_attack(&mut chance, &[], side, &[Aim::Assault, Aim::Raid], &best)
            });
            let line = match best_attacks {
                [Some(first), Some(second)] => {
                    let aims = [first.moves[0].aims[0], second.moves[0].aims[1]];
                    let both = Move { aims, ..first.moves[0] };
                    Some(self.finish(chance.game.after(both), vec![both], self.care.larger_fight()))
                }
                [first, second] => first.or(second),
            };
            // A line during which the budget ran out is unfinished, so it is ignored.
            best = line.filter(|_| !budget.is_spent()).unwrap_or(best);
        }
        best
    }

    /// Returns the chances that `sides` have before a monarch can be killed, and the line of the
    /// assault that kills him. `before` has the moves that led to `game`.
    fn chances(
        &mut self,
        game: Game<'a>,
        before: &[Move],
        sides: &[usize],
    ) -> (Vec<Chance<'a>>, Option<Line<'a>>) {
        let budget = game.rules.budget;
        let Chances { earlier, deadly, is_cut } = Chances::new(game, sides, self.care);
        self.is_cut |= is_cut;
        let line =
            |(next, game)| self.finish(game, [before, &[next]].concat(), self.care.larger_fight());
        (
            earlier,
            deadly.map(line).filter(|line| line.game.beaten().is_some() || !budget.is_spent()),
        )
    }

    /// Returns the line of the best attack that `side` can start at once, if it is better for him
    /// than `waiting`. `before` has the moves that led to this chance.
    fn best_attack(
        &mut self,
        chance: &mut Chance<'a>,
        before: &[Move],
        side: usize,
        aims: &[Aim],
        waiting: &Line<'a>,
    ) -> Option<Line<'a>> {
        // An attack that destroys nothing is rejected, since it could look good only by putting off
        // the other player's attack.
        let is_harmless =
            |played: &Game| played.attacks.last().is_none_or(|attack| attack.destroyed.size() == 0);
        let mut best: Option<Line> = None;
        for &aim in aims {
            let (bar, first) = (best.as_ref().unwrap_or(waiting), chance.attack(side, aim, 0));
            if bar.worth_for(side) == MONARCH_WORTH
                || chance.game.rules.budget.is_spent()
                || !chance.is_worth_trying(side, aim, self.care)
                || is_harmless(chance.after(first))
            {
                continue;
            }
            let mut tried = |seed| {
                let next = Move { seed, ..first };
                let played = chance.after(next).clone();
                let line = self.finish(played.clone(), [before, &[next]].concat(), SMALL_FIGHT);
                Trial { line, played }
            };
            let mut tries = vec![tried(0)];
            if !tries[0].line.is_better(side, bar) {
                continue;
            }
            tries.extend((1..self.care.seeds()).map(tried));
            tries.sort_by(|a, b| a.line.worth_for(side).total_cmp(&b.line.worth_for(side)));
            let Trial { line: quick, played } = tries.swap_remove((tries.len() - 1) / 2);
            let is_feint = is_harmless(&played);
            let mut line = self.finish(played.clone(), quick.moves, self.care.larger_fight());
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
        let before = line.moves.clone();
        let (chances, deadly) = self.chances(game, &before, &[side]);
        let mut best = deadly.unwrap_or(line);
        for (nth, mut chance) in chances.into_iter().enumerate().rev() {
            let aims = &[Aim::Assault, Aim::Raid][..if nth == 0 { 2 } else { 1 }];
            best = self.best_attack(&mut chance, &before, side, aims, &best).unwrap_or(best);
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
