//! A build that is written job by job.

use crate::games::kingdoms::engine::build::{Build, Builder, Player, Step, Task};
use crate::games::kingdoms::engine::figures::{Rating, Sites};
use crate::games::kingdoms::engine::units::UnitId;

pub struct Draft<'a> {
    player: Player<'a>,
    /// The sites that are still free.
    sites: &'a [Rating],
    pub build: Build,
    /// The types of builder that the build has so far, in the order in which they were added.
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

    /// The first type of builder at hand that can make `unit`.
    pub fn maker(&self, unit: UnitId) -> Option<UnitId> {
        self.at_hand.iter().copied().find(|&it| self.player.unit(it).makes(unit))
    }

    /// The build's first builder of the type `unit`.
    pub fn first(&self, unit: UnitId) -> Option<Builder> {
        self.build.builders(self.player).find(|&(_, kind)| kind == unit).map(|(builder, _)| builder)
    }

    /// Adds `count` jobs for `unit`. If there are several, all builders of the type `maker` share
    /// them. Returns `None` if the build has no such builder or the sites run out.
    pub fn add_for(&mut self, maker: UnitId, unit: UnitId, count: usize) -> Option<()> {
        let (by, crew) = (
            self.first(maker)?,
            Some(maker).filter(|&kind| count > 1 && self.build.count(kind) > 1),
        );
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
