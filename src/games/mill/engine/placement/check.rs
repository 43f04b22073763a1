//! Why one mill stands still, and the least that gets it going.

use super::fix::Fixes;
use crate::games::mill::engine::parts::wheel::Conditions;
use crate::games::mill::engine::{
    Cell, Grade, Layout, ServerConfig, Spot, Status, Step, WetCells, Wheel,
};
use crate::phrase::Choice;

#[derive(Clone, Debug, PartialEq)]
pub struct Fix {
    pub steps: Vec<Step>,
    pub cells: WetCells,
    pub eu_per_tick: u64,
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
    pub eu_per_tick: u64,
    /// The fewest steps that start a stopped mill, where a few are enough.
    pub fix: Option<Fix>,
    /// Other steps, from the layout as it is, that get more water to the wheel.
    pub better: Option<Fix>,
    /// Still water refills a working cell, and no few steps keep it out.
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
        pitfalls.into_iter().filter_map(|(applies, it)| applies.then_some(it)).collect()
    }
}
