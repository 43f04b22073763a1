//! A match between two builds, played out.

use super::contest::fitted;
use super::game::{Attack, Contender, Game, Move, Rules, Standing};
use super::line::{Care, Ending, Line, Search};
use crate::budget::Budget;
use crate::games::kingdoms::engine::build::Job;
use crate::games::kingdoms::engine::economy::WorkSpan;
use crate::games::kingdoms::engine::field::{Army, Fight, Frame, Profiles, Sampling};
use crate::games::kingdoms::engine::figures::Tick;
use crate::games::kingdoms::engine::options::{Distance, Scouts};
use crate::phrase::Language;

/// A job that is less late than this is not worth a word.
const NOTABLE_DELAY: Tick = Tick(10 * Tick::SECOND.0);

/// A factory or a builder that an attack has held up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Holdup {
    pub job: Job,
    /// `None` if it is not finished by the end.
    pub by: Option<Tick>,
}

#[derive(Clone, Debug)]
pub struct Match {
    pub distance: Distance,
    pub attacks: Vec<Attack>,
    pub ending: Ending,
    pub end: Tick,
    /// Each player's income and army at every change.
    pub histories: [Vec<Standing>; 2],
    pub delays: [Option<Holdup>; 2],
    /// Whether all times to attack were tried. Large armies or the budget can cut that short.
    pub is_whole: bool,
    /// In the order of [`order`].
    moves: Vec<Move>,
    at: Tick,
}

/// The match is played with the two in a fixed order, so that swapping them only swaps the result.
/// `None` for a mirror.
fn order(contenders: [Contender; 2]) -> Option<[usize; 2]> {
    let [first, second] = contenders.map(|Contender { player, build }| {
        let values = Vec::from_iter(player.values().iter().map(|(_, value)| value.to_owned()));
        (build.print(player, Language::English), values)
    });
    (first != second).then_some(if first < second { [0, 1] } else { [1, 0] })
}

fn rules<'a>(
    contenders: [Contender<'a>; 2],
    distance: Distance,
    end: Tick,
    budget: &'a Budget,
) -> Rules<'a> {
    let types = contenders
        .into_iter()
        .flat_map(|it| it.build.jobs().map(|job| job.unit).chain([it.player.monarch()]));
    Rules {
        profiles: Profiles::new(contenders[0].player.roster, types, budget),
        distance,
        end,
        budget,
    }
}

impl Match {
    /// `field` is the fight between their undisturbed troops at `at`. The search for the line of
    /// play takes `steps` at most, and then the match is the best line that was found.
    pub fn new(
        contenders: [Contender; 2],
        field: &Fight,
        at: Tick,
        distance: Distance,
        (care, steps): (Care, u64),
    ) -> Self {
        let (whole, budget) =
            (contenders[0].player.budget, &contenders[0].player.budget.part(steps));
        let (is_mirror, order) = (order(contenders).is_none(), order(contenders).unwrap_or([0, 1]));
        let contenders = order.map(|it| contenders[it].within(budget));
        let reordered = |fight: &Fight| if order[0] == 0 { fight.clone() } else { fight.swapped() };
        let rules = rules(contenders, distance, at, budget);
        let start = Game::new(&rules, contenders);
        let mut search = Search::new(start.clone(), reordered(field), care);
        // In a mirror, whatever one player can do the other can do too.
        let line = if is_mirror || distance == Distance::NONE {
            search.quiet.clone()
        } else {
            search.best_line(start)
        };

        let Line { moves, mut game, mut ending, .. } = line;
        if let (Ending::Field(fight), false) =
            (&mut ending, moves.is_empty() || care == Care::Rough)
        {
            let (roster, armies) = (contenders[0].player.roster, game.gather());
            let sampling = if care == Care::Quick { Sampling::Majority(7) } else { Sampling::Full };
            *fight = fitted([Army::MAX_SIZE, 60, 15], steps / 2, whole, |size, budget| {
                Fight::new(
                    roster,
                    Army::scaled(armies.clone(), size),
                    Scouts::None,
                    sampling,
                    budget,
                )
            });
        }
        let delay = |side: usize| {
            delay(
                search.quiet.game.camps[side].economy.spans(),
                game.camps[side].economy.spans(),
                game.now(),
            )
        };
        Self {
            distance,
            attacks: game
                .attacks
                .iter()
                .map(|it| Attack { from: order[it.from], ..it.clone() })
                .collect(),
            ending: match ending {
                Ending::Monarch { winner } => Ending::Monarch { winner: order[winner] },
                Ending::Field(fight) => Ending::Field(reordered(&fight)),
            },
            end: game.now(),
            histories: order.map(|side| game.camps[side].history.clone()),
            delays: order.map(delay),
            is_whole: !search.is_cut && !budget.is_spent(),
            moves,
            at,
        }
    }

    pub fn winner(&self) -> Option<usize> {
        self.ending.winner()
    }

    /// For the first player: from 1 if he wins without a loss to -1. A dead monarch counts as all.
    pub fn margin(&self) -> f64 {
        match &self.ending {
            Ending::Monarch { winner } => [1.0, -1.0][*winner],
            Ending::Field(fight) => fight.runs.margin(),
        }
    }

    /// The same line of play again, with both bases in view.
    pub fn film(&self, contenders: [Contender; 2], budget: &Budget) -> Vec<Frame> {
        let order = order(contenders).unwrap_or([0, 1]);
        let contenders = order.map(|it| contenders[it]);
        let rules = rules(contenders, self.distance, self.at, budget);
        let mut game = Game { frames: Some(Vec::new()), ..Game::new(&rules, contenders) };
        self.moves.iter().for_each(|&next| game.play(next));
        if let Ending::Field(fight) = &self.ending {
            game.run_to(self.at);
            game.gather();
            game.show_fight(&if order[0] == 0 { fight.clone() } else { fight.swapped() }, |tick| {
                self.at + tick
            });
        }
        let frames = game.frames.into_iter().flatten();
        frames.map(|frame| if order[0] == 0 { frame } else { frame.swapped() }).collect()
    }
}

/// Of the builders that would have been finished by `end`, the one that is most late.
fn delay(planned: &[WorkSpan], played: &[WorkSpan], end: Tick) -> Option<Holdup> {
    let delays =
        planned.iter().filter(|span| span.finish + NOTABLE_DELAY <= end).filter_map(|span| {
            let job = span.job.filter(|job| job.becomes.is_some())?;
            let finish =
                played.iter().find(|other| other.step == span.step).map(|other| other.finish);
            Some((
                finish.unwrap_or(end).since(span.finish),
                Holdup { job, by: finish.map(|it| it.since(span.finish)) },
            ))
        });
    delays
        .filter(|&(late, _)| late >= NOTABLE_DELAY)
        .max_by_key(|&(late, _)| late)
        .map(|(_, delay)| delay)
}
