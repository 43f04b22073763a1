//! Random changes to a build. A changed build still meets the goal and its income, and still has
//! its lodestones on the given sites.

use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use crate::games::kingdoms::engine::build::{Build, Builder, MAX_JOBS, Player, Step, Task};
use crate::games::kingdoms::engine::economy::ANYONE;
use crate::games::kingdoms::engine::options::Helping;
use crate::games::kingdoms::engine::search::goal::Goal;
use crate::games::kingdoms::engine::units::UnitId;

/// The most builders that a build may have beyond those that the goal needs. A player could hardly
/// keep track of more.
const MAX_EXTRA_BUILDERS: usize = 16;

pub struct Mutator<'a> {
    player: Player<'a>,
    goal: &'a Goal,
    monarch: UnitId,
    most_builders: usize,
    /// The builders of the build that is being changed, each with its type.
    crew: Vec<(Builder, UnitId)>,
    pub rng: Pcg64Mcg,
}

impl<'a> Mutator<'a> {
    pub fn new(player: Player<'a>, goal: &'a Goal) -> Self {
        let most_builders = goal.core.builder_slots() + MAX_EXTRA_BUILDERS;
        Self {
            player,
            goal,
            monarch: player.monarch(),
            most_builders,
            crew: Vec::new(),
            rng: Pcg64Mcg::seed_from_u64(0),
        }
    }

    /// Makes one change or a few. If it returns `None`, the build may be invalid and must be
    /// dropped.
    pub fn change(&mut self, build: &mut Build) -> Option<()> {
        loop {
            self.list_builders(build);
            match self.rng.random_range(0..100_u32) {
                0..28 => self.shift(build),
                28..48 => self.hand_over(build),
                48..58 => self.add_lodestone(build, None),
                58..70 => self.add_builder(build),
                70..80 => self.add_help(build, None),
                80..97 => self.remove(build),
                _ => self.swap_sites(build),
            }?;
            if self.rng.random_ratio(3, 5) {
                let is_short = build.steps.len() <= MAX_JOBS || build.jobs().count() <= MAX_JOBS;
                return (is_short
                    && build.is_within_limits(self.player)
                    && self.goal.has_income(self.player, build))
                .then_some(());
            }
        }
    }

    fn list_builders(&mut self, build: &Build) {
        self.crew.clear();
        self.crew.push((Builder::MONARCH, self.monarch));
        self.crew.extend(build.jobs().filter_map(|job| Some((job.becomes?, job.unit))));
    }

    /// Picks the index of a random step. A run of equal steps counts as one.
    fn pick(&mut self, build: &Build) -> Option<usize> {
        let steps = &build.steps;
        let starts = || (0..steps.len()).filter(|&at| at == 0 || steps[at] != steps[at - 1]);
        let count = starts().count();
        starts().nth((count > 0).then(|| self.rng.random_range(0..count))?)
    }

    fn pick_builder(
        &mut self,
        suits: impl Fn(Builder, UnitId) -> bool,
    ) -> Option<(Builder, UnitId)> {
        self.crew
            .iter()
            .copied()
            .filter(|&(builder, unit)| suits(builder, unit))
            .choose(&mut self.rng)
    }

    fn pick_maker(&mut self, unit: UnitId, except: Option<Builder>) -> Option<Builder> {
        let player = self.player;
        let maker = self
            .pick_builder(|builder, kind| Some(builder) != except && player.unit(kind).makes(unit));
        maker.map(|(builder, _)| builder)
    }

    /// Puts a step at a random place in its builder's list.
    fn place(&mut self, build: &mut Build, step: Step) {
        let before = self.rng.random_range(0..=build.list(step.by).count());
        let at = build.list(step.by).nth(before).or_else(|| Some(build.list(step.by).last()? + 1));
        build.steps.insert(at.unwrap_or(build.steps.len()), step);
    }

    /// Moves a random step within its builder's list.
    fn shift(&mut self, build: &mut Build) -> Option<()> {
        let step = build.steps.remove(self.pick(build)?);
        build.list(step.by).next()?;
        self.place(build, step);
        Some(())
    }

    /// Gives a random job to another builder, or replaces a help or a wait with a new help.
    fn hand_over(&mut self, build: &mut Build) -> Option<()> {
        let step = build.steps.remove(self.pick(build)?);
        match step.task {
            _ if step.by == ANYONE => None,
            Task::Make(job) => {
                let by = self.pick_maker(job.unit, Some(step.by))?;
                self.place(build, Step { by, ..step });
                Some(())
            }
            Task::Help(_) | Task::Wait(_) => self.add_help(build, Some(step.by)),
        }
    }

    /// Adds a lodestone on the best free site. `by` makes it, or else a random builder that can.
    fn add_lodestone(&mut self, build: &mut Build, by: Option<Builder>) -> Option<()> {
        let player = self.player;
        let site = *self.goal.free_sites(build).first()?;
        let on_site = |kind: UnitId| {
            player.unit(kind).menu.iter().copied().find(|&unit| player.unit(unit).is_lodestone())
        };
        let (by, kind) = self.pick_builder(|builder, kind| {
            by.is_none_or(|by| by == builder) && on_site(kind).is_some()
        })?;
        let own = player.side().lodestone.filter(|_| kind == self.monarch);
        let task = Task::Make(build.new_job(player, own.or_else(|| on_site(kind))?, site));
        self.place(build, Step::new(by, task));
        // A large goal needs many lodestones, and adding one in each change would take too long.
        if self.rng.random_ratio(2, 5) {
            self.add_lodestone(build, Some(by));
        }
        Some(())
    }

    /// Has `by`, or else a random builder that walks, help another builder.
    fn add_help(&mut self, build: &mut Build, by: Option<Builder>) -> Option<()> {
        let player = self.player;
        (self.goal.helping == Helping::Yes).then_some(())?;
        let (by, _) = self.pick_builder(|builder, kind| {
            by.is_none_or(|by| by == builder) && player.unit(kind).walks()
        })?;
        let (whom, _) = self.pick_builder(|builder, _| builder != by)?;
        let step = Step::new(by, Task::Help(whom));
        if build.steps.contains(&step) {
            return None;
        }
        if self.rng.random_ratio(2, 3) {
            build.steps.push(step);
        } else {
            self.place(build, step);
        }
        Some(())
    }

    /// Adds a builder. One without work only costs time, so the same change may also give it some
    /// of another builder's jobs, lodestones or a builder to help.
    fn add_builder(&mut self, build: &mut Build) -> Option<()> {
        let player = self.player;
        let &(by, maker) =
            self.crew.choose(&mut self.rng).filter(|_| self.crew.len() < self.most_builders)?;
        let builders =
            player.unit(maker).menu.iter().copied().filter(|&unit| player.unit(unit).is_builder());
        let unit = builders.choose(&mut self.rng)?;
        let site = if player.unit(unit).needs_site {
            *self.goal.free_sites(build).first()?
        } else {
            player.setup.site
        };
        let job = build.new_job(player, unit, site);
        let new = job.becomes?;
        let &(donor, _) = self.crew.choose(&mut self.rng)?;
        if self.rng.random() {
            let is_shared = |step: &&mut Step| {
                step.by == donor && step.job().is_some_and(|job| player.unit(unit).makes(job.unit))
            };
            for step in build.steps.iter_mut().filter(is_shared) {
                if self.rng.random() {
                    step.by = new;
                }
            }
        }
        self.place(build, Step::new(by, Task::Make(job)));
        self.crew.push((new, unit));
        while self.rng.random_ratio(1, 3) && self.add_lodestone(build, Some(new)).is_some() {}
        if self.rng.random() {
            self.add_help(build, Some(new));
        }
        Some(())
    }

    /// Removes a random step that the goal can do without. If the step made a builder, that
    /// builder's jobs are dropped or go to others.
    fn remove(&mut self, build: &mut Build) -> Option<()> {
        let at = self.pick(build)?;
        let job = build.steps[at].job();
        if job.is_some_and(|job| !self.goal.can_spare(build, job.unit)) {
            return None;
        }
        build.steps.remove(at);
        let Some(gone) = job.and_then(|job| job.becomes) else { return Some(()) };
        build.steps.retain(|step| {
            step.task != Task::Help(gone) && (step.by != gone || step.job().is_some())
        });
        while let Some(at) = build.steps.iter().position(|step| step.by == gone) {
            let job = build.steps[at].job()?;
            if job.becomes.is_none() && self.goal.can_spare(build, job.unit) && self.rng.random() {
                build.steps.remove(at);
            } else {
                build.steps[at].by = self.pick_maker(job.unit, Some(gone))?;
            }
        }
        Some(())
    }

    /// Swaps the sites of two jobs, or one job's site with the best free one.
    fn swap_sites(&mut self, build: &mut Build) -> Option<()> {
        let mut free = self.goal.free_sites(build).first().copied();
        let sites = build.steps.iter_mut().filter_map(|step| match &mut step.task {
            Task::Make(job) => job.site.as_mut(),
            _ => None,
        });
        let [first, second] =
            <[_; 2]>::try_from(sites.chain(free.as_mut()).sample(&mut self.rng, 2)).ok()?;
        (first != second).then(|| std::mem::swap(first, second))
    }
}
