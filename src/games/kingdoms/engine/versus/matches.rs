//! A match between two builds, played out.

use super::contest::{field_sizes, fitted};
use super::game::{Attack, Contender, Game, Move, Rules, Standing};
use super::line::{Care, Ending, Line, Search};
use crate::budget::Budget;
use crate::games::kingdoms::engine::build::Job;
use crate::games::kingdoms::engine::economy::WorkSpan;
use crate::games::kingdoms::engine::field::{Army, Fight, Frame, Profiles, Sampling};
use crate::games::kingdoms::engine::figures::Tick;
use crate::games::kingdoms::engine::options::{Distance, Scouts};
use crate::phrase::Language;

/// A job that is delayed by less than this is not reported.
const NOTABLE_DELAY: Tick = Tick(10 * Tick::SECOND.0);

/// A factory or a builder that an attack has held up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Holdup {
    pub job: Job,
    /// How much later than planned it was finished, or `None` if it was not finished by the end.
    pub by: Option<Tick>,
}

/// The result of a match, along the best line of play that was found for both players.
#[derive(Clone, Debug)]
pub struct Match {
    pub distance: Distance,
    pub attacks: Vec<Attack>,
    pub ending: Ending,
    pub end: Tick,
    /// Each player's income and army at every change.
    pub histories: [Vec<Standing>; 2],
    /// Each player's factory or builder that was delayed the most.
    pub delays: [Option<Holdup>; 2],
    /// Whether all times to attack were tried. Large armies or the budget can cut that short.
    pub is_whole: bool,
    /// The moves, kept for the film. They have the players in the order that [`order`] gives.
    moves: Vec<Move>,
    /// The time asked about. `end` is earlier if a monarch dies.
    at: Tick,
}

/// Returns the fixed order in which two contenders are played, so that swapping them only swaps the
/// result. Returns `None` if both have the same build and options.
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
    let types = contenders.into_iter().flat_map(|Contender { player, build }| {
        build.jobs().map(|job| job.unit).chain([player.monarch()])
    });
    Rules {
        profiles: Profiles::new(contenders[0].player.roster, types, budget),
        distance,
        end,
        budget,
    }
}

impl Match {
    /// Plays the match up to `at`. `field` is the fight between the troops that both would have by
    /// then if nobody attacked. The search for the line of play takes at most `steps`, and the
    /// match is the best line that it has found within them.
    pub fn new(
        contenders: [Contender; 2],
        field: &Fight,
        at: Tick,
        distance: Distance,
        care: Care,
        steps: u64,
    ) -> Self {
        let (whole, budget) =
            (contenders[0].player.budget, &contenders[0].player.budget.part(steps));
        let (is_mirror, order) = (order(contenders).is_none(), order(contenders).unwrap_or([0, 1]));
        let contenders = order.map(|side| contenders[side].within(budget));
        let reordered = |fight: &Fight| if order[0] == 0 { fight.clone() } else { fight.swapped() };
        let rules = rules(contenders, distance, at, budget);
        let start = Game::new(&rules, contenders);
        let mut search = Search::new(start.clone(), reordered(field), care);
        // Between identical builds neither player has an edge, so no attack is tried.
        let line = if is_mirror || distance == Distance::NONE {
            search.quiet.clone()
        } else {
            search.best_line(start)
        };

        let Line { moves, mut game, mut ending, .. } = line;
        // The search judged the last fight with scaled-down armies, so it is fought again.
        if let (Ending::Field(fight), false) =
            (&mut ending, moves.is_empty() || care == Care::Rough)
        {
            let (roster, armies) = (contenders[0].player.roster, game.gather());
            let sampling = if care == Care::Quick { Sampling::Majority(7) } else { Sampling::Full };
            *fight = fitted(field_sizes(&armies), steps / 2, whole, |size, budget| {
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
                .map(|attack| Attack { from: order[attack.from], ..attack.clone() })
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

    /// Returns the first player's margin, from 1 for a win without a loss down to -1. A dead
    /// monarch counts as the full margin.
    pub fn margin(&self) -> f64 {
        match &self.ending {
            Ending::Monarch { winner } => [1.0, -1.0][*winner],
            Ending::Field(fight) => fight.runs.margin(),
        }
    }

    /// Replays the match as frames, with both bases in view.
    pub fn film(&self, contenders: [Contender; 2], budget: &Budget) -> Vec<Frame> {
        let order = order(contenders).unwrap_or([0, 1]);
        let contenders = order.map(|side| contenders[side]);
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

/// Returns the most delayed of the builders and factories that were planned to be finished by
/// `end`.
fn delay(planned: &[WorkSpan], played: &[WorkSpan], end: Tick) -> Option<Holdup> {
    let delays =
        planned.iter().filter(|span| span.finish + NOTABLE_DELAY <= end).filter_map(|span| {
            let job = span.job.filter(|job| job.becomes.is_some())?;
            let finish =
                played.iter().find(|other| other.step == span.step).map(|other| other.finish);
            Some((
                finish.unwrap_or(end).since(span.finish),
                Holdup { job, by: finish.map(|finish| finish.since(span.finish)) },
            ))
        });
    delays
        .filter(|&(late, _)| late >= NOTABLE_DELAY)
        .max_by_key(|&(late, _)| late)
        .map(|(_, delay)| delay)
}
