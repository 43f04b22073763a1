//! A build that is written job by job.

use crate::games::kingdoms::engine::build::{Build, Builder, Player, Step, Task};
use crate::games::kingdoms::engine::figures::{Rating, Sites};
use crate::games::kingdoms::engine::units::UnitId;

pub struct Draft<'a> {
    player: Player<'a>,
    sites: &'a [Rating],
    pub build: Build,
    /// The types of its builders, in the order in which they came.
    pub at_hand: Vec<UnitId>,
}

impl<'a> Draft<'a> {
    pub fn new(player: Player<'a>, sites: &'a Sites) -> Self {
        Self {
            player,
            sites: sites.ratings(),
            build: Build::default(),
            at_hand: vec![player.monarch()],
        }
    }

    /// The first type at hand that makes it.
    pub fn maker(&self, unit: UnitId) -> Option<UnitId> {
        self.at_hand.iter().copied().find(|&it| self.player.unit(it).makes(unit))
    }

    pub fn first(&self, unit: UnitId) -> Option<Builder> {
        self.build.builders(self.player).find(|it| it.1 == unit).map(|it| it.0)
    }

    /// Several jobs are shared by all builders of the type.
    pub fn add_for(&mut self, maker: UnitId, unit: UnitId, count: usize) -> Option<()> {
        let (by, crew) =
            (self.first(maker)?, Some(maker).filter(|&it| count > 1 && self.build.count(it) > 1));
        for _ in 0..count {
            let site = if self.player.unit(unit).needs_site {
                *self.sites.split_off_first()?
            } else {
                Rating::default()
            };
            let task = Task::Make(self.build.new_job(self.player, unit, site));
            self.build.steps.push(Step { crew, ..Step::new(by, task) });
        }
        if count > 0 && self.player.unit(unit).is_builder() && !self.at_hand.contains(&unit) {
            self.at_hand.push(unit);
        }
        Some(())
    }
}
