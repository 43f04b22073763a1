//! The fewest steps that get more water to a wheel. The water settles after each.

use std::collections::HashSet;

use crate::games::mill::engine::{Cell, Layout, Spot, WetCells};
use crate::phrase::Choice;

/// How many changes to the water a fix may try, besides clearing the wheel.
const MAX_CHANGES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    FitWheel,
    Clear(Spot),
    Drain(Spot),
    Pour(Spot),
}

/// Steps in their order, and the layout once they are done.
#[derive(Clone)]
struct Attempt {
    steps: Vec<Step>,
    settled: Layout,
}

impl Attempt {
    fn start(settled: Layout) -> Self {
        Self { steps: Vec::new(), settled }
    }

    /// Takes one more step. Returns `None` if it has no lasting effect, as when a source refills.
    fn then(&self, step: Step) -> Option<Self> {
        let settled = self.settled.changed(step).settled();
        let lasts = settled.without_flow() != self.settled.without_flow();
        lasts.then(|| Self { steps: [&self.steps[..], &[step]].concat(), settled })
    }

    /// Takes the steps in turn, and skips those that have no lasting effect.
    fn then_all(&self, steps: impl IntoIterator<Item = Step>) -> Self {
        steps.into_iter().fold(self.clone(), |so_far, step| so_far.then(step).unwrap_or(so_far))
    }
}

pub(super) struct Fixes {
    /// Fixes of growing length, each with the cells that it wets. Each is the shortest that wets
    /// more cells than the one before. The first has no steps if some cells are wet already.
    pub ladder: Vec<(Vec<Step>, WetCells)>,
    /// Whether the best fix leaves a working cell without flow, and still water refills one.
    pub needs_dam: bool,
}

impl Fixes {
    /// Searches from the layout as it stands, after the `needed` steps have cleared its wheel.
    pub fn new(standing: &Layout, needed: &[Step]) -> Self {
        let is_build = standing.is_build();
        let start = Attempt::start(if is_build {
            Attempt::start(standing.clone()).then_all(needed.iter().copied()).settled
        } else {
            standing.rebuilt().settled()
        });
        let now = if is_build { start.settled.wet_cells() } else { standing.wet_cells() };
        let mut rounds: Box<dyn Iterator<Item = Vec<Attempt>>> =
            if is_build { Box::new(search(&start)) } else { Box::new(buckets(&start, standing)) };

        let mut ladder = Vec::from_iter((now > WetCells::NONE).then_some((Vec::new(), now)));
        let mut reached = now;
        while reached < WetCells::ALL
            && let Some(round) = rounds.next()
        {
            let tried =
                round.into_iter().rev().map(|attempt| (attempt.steps, attempt.settled.wet_cells()));
            let best = tried.max_by_key(|&(_, cells)| cells);
            if let Some((steps, cells)) = best.filter(|&(_, cells)| cells > reached) {
                reached = cells;
                ladder.push((steps, cells));
            }
        }
        let refills = |&spot: &Spot| {
            start.settled[spot] == Cell::Source && start.then(Step::Drain(spot)).is_none()
        };
        Self { ladder, needs_dam: reached < WetCells::ALL && Spot::WORKING.iter().any(refills) }
    }
}

/// Yields all attempts of one step, then all of two, and so on. No layout is tried twice.
fn search(start: &Attempt) -> impl Iterator<Item = Vec<Attempt>> + use<> {
    let (mut last, mut tried) = (vec![start.clone()], HashSet::new());
    (0..MAX_CHANGES).map(move |_| {
        let next = last
            .iter()
            .flat_map(|attempt| changes(&attempt.settled).map(move |step| (attempt, step)));
        let new = next.filter(|(attempt, step)| tried.insert(attempt.settled.changed(*step)));
        last = new.filter_map(|(attempt, step)| attempt.then(step)).collect();
        last.clone()
    })
}

/// Yields the attempts for a 3×3 layout. The water around it is unknown, so only one bucket two
/// above the hub is tried: first as the cells are, and then with their sources drained.
fn buckets(start: &Attempt, seen: &Layout) -> impl Iterator<Item = Vec<Attempt>> + use<> {
    let drains = Spot::plane().filter(|&spot| seen[spot] == Cell::Source).map(Step::Drain);
    [start.clone(), start.then_all(drains)]
        .into_iter()
        .map(|attempt| Vec::from_iter(attempt.then(Step::Pour(Spot::ABOVE))))
}

/// Yields a step for each spot in and just above the wheel. The spot two above the hub comes first,
/// because that is the usual place for a bucket.
fn changes(layout: &Layout) -> impl Iterator<Item = Step> {
    let others = Spot::ALL.iter().copied().filter(|&it| it != Spot::ABOVE);
    let spots = [Spot::ABOVE].into_iter().chain(others);
    spots.filter(|&spot| layout.place(spot).is_some()).map(|spot| match layout[spot] {
        Cell::Source => Step::Drain(spot),
        Cell::Block => Step::Clear(spot),
        _ => Step::Pour(spot),
    })
}

impl Layout {
    /// Returns the layout just after a step. It has no flowing water until it is settled again.
    fn changed(&self, step: Step) -> Self {
        let mut layout = self.without_flow();
        let (spot, cell) = match step {
            Step::Clear(spot) if self[spot].stops_wheel() => (spot, Cell::Air),
            Step::Drain(spot) => (spot, Cell::Air),
            Step::Pour(spot) => (spot, Cell::Source),
            Step::Clear(_) | Step::FitWheel => return layout,
        };
        if let Some(place) = layout.place(spot) {
            layout.cells[place] = cell;
        }
        layout
    }
}
