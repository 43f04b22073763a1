//! Finds out why one mill stands still, and the fewest steps that start it.

use super::fix::Fixes;
use crate::games::mill::engine::parts::wheel::Conditions;
use crate::games::mill::engine::{
    Cell, Grade, Layout, ServerConfig, Spot, Status, Step, WetCells, Wheel,
};
use crate::phrase::Choice;

/// Steps for the player to take, with the wet cells and the output that they lead to.
#[derive(Clone, Debug, PartialEq)]
pub struct Fix {
    pub steps: Vec<Step>,
    pub cells: WetCells,
    pub eu_per_tick: u64,
}

/// A point on which a result contradicts the mod's guide, so the reply has to explain it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pitfall {
    FlowerBlocks,
    BeyondFourEu,
    SidesAreNotEnough,
    BucketInWheelWorks,
    FallTurnedToSource,
}

/// The result of checking one mill's layout.
#[derive(Clone, Debug, PartialEq)]
pub struct Check {
    pub layout: Layout,
    pub wheel: Wheel,
    /// The wheel's nine cells, once the water of a build has settled.
    pub plane: Layout,
    pub status: Status,
    /// The further problems, which the mill's screen does not show because it shows only the first.
    pub hidden: Vec<Status>,
    pub cells: WetCells,
    pub eu_per_tick: u64,
    /// The fewest steps that start a stopped mill, where a few are enough.
    pub fix: Option<Fix>,
    /// Steps that get more water to the wheel. They start from the layout as it is, not from the
    /// result of `fix`.
    pub better: Option<Fix>,
    /// Whether still water refills a working cell, and no short fix keeps it out.
    pub needs_dam: bool,
    pub config: ServerConfig,
}

impl Check {
    pub fn new(layout: Layout, wheel: Wheel, config: ServerConfig) -> Self {
        let standing = if layout.is_build() { layout.settled() } else { layout.clone() };
        let plane = standing.plane();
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
            eu_per_tick: config.eu_per_tick(grade, *cells),
        };
        let Fixes { ladder, needs_dam } = Fixes::new(&standing, &needed);
        Self {
            fix: ladder.first().filter(|_| status != Status::Running).map(fix),
            better: ladder.iter().skip(1).next_back().map(fix),
            hidden: conditions.problems().into_iter().skip(1).collect(),
            eu_per_tick: config.eu_under(conditions),
            needs_dam,
            config,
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
            (self.eu_per_tick > 4 && self.config == ServerConfig::default(), Pitfall::BeyondFourEu),
            (is_running && has_falls && !is_wet(Spot::TOP), Pitfall::SidesAreNotEnough),
            (
                pours_in_wheel || (is_running && is_build && in_wheel == sources),
                Pitfall::BucketInWheelWorks,
            ),
            (Spot::plane().zip(Spot::ALL).any(has_turned), Pitfall::FallTurnedToSource),
        ];
        pitfalls.into_iter().filter_map(|(applies, pitfall)| applies.then_some(pitfall)).collect()
    }
}
