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

    /// `None` if the step does not last, as when a source refills.
    fn then(&self, step: Step) -> Option<Self> {
        let settled = self.settled.changed(step).settled();
        let lasts = settled.without_flow() != self.settled.without_flow();
        lasts.then(|| Self { steps: [&self.steps[..], &[step]].concat(), settled })
    }

    fn then_all(&self, steps: impl IntoIterator<Item = Step>) -> Self {
        steps.into_iter().fold(self.clone(), |so_far, step| so_far.then(step).unwrap_or(so_far))
    }
}

pub(super) struct Fixes {
    /// Ever more steps, each the fewest that wet more cells than the last.
    pub ladder: Vec<(Vec<Step>, WetCells)>,
    /// A working cell is still not wet, and still water refills it.
    pub needs_dam: bool,
}

impl Fixes {
    /// For a layout as it stands, whose wheel is first cleared by the steps that are `needed`.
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
            let tried = round.into_iter().rev().map(|it| (it.steps, it.settled.wet_cells()));
            if let Some(best) = tried.max_by_key(|it| it.1).filter(|it| it.1 > reached) {
                reached = best.1;
                ladder.push(best);
            }
        }
        let refills = |&spot: &Spot| {
            start.settled[spot] == Cell::Source && start.then(Step::Drain(spot)).is_none()
        };
        Self { ladder, needs_dam: reached < WetCells::ALL && Spot::WORKING.iter().any(refills) }
    }
}

/// All attempts of one step, then all of two, and so on.
fn search(start: &Attempt) -> impl Iterator<Item = Vec<Attempt>> + use<> {
    let (mut last, mut tried) = (vec![start.clone()], HashSet::new());
    (0..MAX_CHANGES).map(move |_| {
        let next = last.iter().flat_map(|it| changes(&it.settled).map(move |step| (it, step)));
        let new = next.filter(|(it, step)| tried.insert(it.settled.changed(*step)));
        last = new.filter_map(|(it, step)| it.then(step)).collect();
        last.clone()
    })
}

/// What feeds the cells that a player sees is unknown, so only a bucket of ours can be tried: as
/// they are, or drained first.
fn buckets(start: &Attempt, seen: &Layout) -> impl Iterator<Item = Vec<Attempt>> + use<> {
    let drains = Spot::plane().filter(|&spot| seen[spot] == Cell::Source).map(Step::Drain);
    [start.clone(), start.then_all(drains)]
        .into_iter()
        .map(|it| Vec::from_iter(it.then(Step::Pour(Spot::ABOVE))))
}

/// What could be done in and just above the wheel, the usual bucket first.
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
    /// Just after a step, with its flow yet to be worked out.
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
