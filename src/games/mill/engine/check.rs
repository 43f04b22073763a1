//! Why one mill stands still, and the least that gets it going.

use super::wheel::Conditions;
use super::{Cell, Grade, Layout, Spot, Status, WetCells, Wheel};
use crate::phrase::Choice;

/// How many changes to the water a fix may try, besides clearing the wheel.
const MOST_CHANGES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    FitWheel,
    Clear(Spot),
    Drain(Spot),
    Pour(Spot),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Fix {
    pub steps: Vec<Step>,
    pub cells: WetCells,
    pub eu_per_tick: u32,
}

/// Something in a verdict that the mod's guide says otherwise about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pitfall {
    FlowerBlocks,
    BeyondFourEu,
    SidesAreNotEnough,
    BucketInWheelWorks,
    FallTurnedToSource,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Check {
    pub layout: Layout,
    pub wheel: Wheel,
    /// The wheel's nine cells, once the water of a build has settled.
    pub plane: Layout,
    pub status: Status,
    /// The problems that the status hides.
    pub hidden: Vec<Status>,
    pub cells: WetCells,
    pub eu_per_tick: u32,
    /// The fewest steps that start a stopped mill, where a few are enough.
    pub fix: Option<Fix>,
    /// Other steps, from the layout as it is, that get more water to the wheel.
    pub better: Option<Fix>,
}

impl Check {
    pub fn new(layout: Layout, wheel: Wheel) -> Self {
        let plane = if layout.is_build() { layout.settled().plane() } else { layout.clone() };
        let blockers: Vec<_> = Spot::plane().filter(|&spot| plane[spot].stops_wheel()).collect();
        let (cells, is_blocked) = (plane.wet_cells(), !blockers.is_empty());
        let conditions = Conditions { wheel, is_blocked, is_interfered_with: false, cells };
        let status = conditions.status();

        let fitting = (wheel == Wheel::None).then_some(Step::FitWheel);
        let needed: Vec<_> =
            fitting.into_iter().chain(blockers.into_iter().map(Step::Clear)).collect();
        let grade = wheel.grade().unwrap_or(Grade::Plain);
        let fix = |(more, cells): &(Vec<Step>, WetCells)| Fix {
            steps: [&needed[..], more].concat(),
            cells: *cells,
            eu_per_tick: grade.eu_per_tick(*cells),
        };
        let ladder = ladder(&layout, &needed);
        Self {
            fix: ladder.first().filter(|_| status != Status::Running).map(fix),
            better: ladder.iter().skip(1).next_back().map(fix),
            hidden: conditions.problems().into_iter().skip(1).collect(),
            eu_per_tick: conditions.eu_per_tick(),
            layout,
            wheel,
            plane,
            status,
            cells,
        }
    }

    pub fn pitfalls(&self) -> Vec<Pitfall> {
        let has = |layout: &Layout, cell| Spot::plane().any(|spot| layout[spot] == cell);
        let is_wet = |spot| self.plane[spot] == Cell::Flowing;
        let (is_running, is_build) = (self.status == Status::Running, self.layout.is_build());
        let sources = self.layout.cells.iter().filter(|&&cell| cell == Cell::Source).count();
        let in_wheel = Spot::plane().filter(|&spot| self.layout[spot] == Cell::Source).count();
        let has_turned = |(spot, above): (Spot, &Spot)| {
            (self.layout[spot] != Cell::Source && self.plane[spot] == Cell::Source)
                && self.plane[*above] == Cell::Flowing
        };
        let mut steps = self.fix.iter().chain(&self.better).flat_map(|fix| &fix.steps);
        let pours_in_wheel = steps.any(|&step| Spot::plane().any(|spot| step == Step::Pour(spot)));
        let has_falls =
            is_wet(Spot::LEFT) && is_wet(Spot::RIGHT) && !has(&self.plane, Cell::Source);
        let pitfalls = [
            (has(&self.plane, Cell::Flower), Pitfall::FlowerBlocks),
            (self.eu_per_tick > 4, Pitfall::BeyondFourEu),
            (is_running && has_falls && !is_wet(Spot::TOP), Pitfall::SidesAreNotEnough),
            (
                pours_in_wheel || (is_running && is_build && in_wheel == sources),
                Pitfall::BucketInWheelWorks,
            ),
            (Spot::plane().zip(Spot::ALL).any(has_turned), Pitfall::FallTurnedToSource),
        ];
        pitfalls.into_iter().filter_map(|(applies, it)| applies.then_some(it)).collect()
    }
}

/// Ever more steps after those `needed`, each the fewest that wet more cells than the last.
fn ladder(layout: &Layout, needed: &[Step]) -> Vec<(Vec<Step>, WetCells)> {
    let cleared = after(layout, needed);
    let (now, tries) = if layout.is_build() {
        let tries = (1..=MOST_CHANGES).map(|count| choose(&changes(&cleared), count)).collect();
        (cleared.settled().wet_cells(), tries)
    } else {
        // What feeds the cells that the player sees is unknown, so only a bucket of ours can be tried.
        let sources = Spot::plane().filter(|&spot| layout[spot] == Cell::Source);
        let afresh = sources.map(Step::Drain).chain([Step::Pour(Spot::ABOVE)]).collect();
        (layout.wet_cells(), vec![vec![vec![Step::Pour(Spot::ABOVE)]], vec![afresh]])
    };
    let build = if layout.is_build() { cleared } else { layout.rebuilt() };

    let mut ladder = Vec::from_iter((now > WetCells::NONE).then_some((Vec::new(), now)));
    for equally_long in tries {
        let reached = ladder.last().map_or(WetCells::NONE, |&(_, cells)| cells);
        if reached == WetCells::ALL {
            break;
        }
        let tried = equally_long.into_iter().rev().map(|steps: Vec<Step>| {
            let cells = after(&build, &steps).settled().wet_cells();
            (steps, cells)
        });
        ladder.extend(tried.filter(|&(_, cells)| cells > reached).max_by_key(|&(_, cells)| cells));
    }
    ladder
}

/// What could be done in and just above the wheel, the usual bucket first.
fn changes(layout: &Layout) -> Vec<Step> {
    let spots =
        [Spot::ABOVE].into_iter().chain(Spot::ALL.iter().copied().filter(|&it| it != Spot::ABOVE));
    let changes =
        spots.filter(|&spot| layout.place(spot).is_some()).flat_map(|spot| match layout[spot] {
            Cell::Source => vec![Step::Drain(spot)],
            Cell::Block => vec![Step::Clear(spot), Step::Pour(spot)],
            _ => vec![Step::Pour(spot)],
        });
    changes.collect()
}

/// Every way to take `count` of the steps, in their order.
fn choose(steps: &[Step], count: usize) -> Vec<Vec<Step>> {
    match steps {
        _ if count == 0 => vec![Vec::new()],
        [] => Vec::new(),
        [first, rest @ ..] => {
            let with_first =
                choose(rest, count - 1).into_iter().map(|more| [vec![*first], more].concat());
            with_first.chain(choose(rest, count)).collect()
        }
    }
}

/// A bucket does nothing to a block that is still there.
pub(super) fn after(layout: &Layout, steps: &[Step]) -> Layout {
    let mut layout = layout.clone();
    for step in steps {
        let (spot, cell) = match *step {
            Step::Clear(spot) | Step::Drain(spot) => (spot, Cell::Air),
            Step::Pour(spot) if layout[spot] != Cell::Block => (spot, Cell::Source),
            Step::Pour(_) | Step::FitWheel => continue,
        };
        if let Some(place) = layout.place(spot) {
            layout.cells[place] = cell;
        }
    }
    layout
}
