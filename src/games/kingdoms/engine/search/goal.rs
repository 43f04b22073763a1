//! What a player wants to have, and the plain way to get it.

use crate::games::kingdoms::engine::language::{Instruction, check_unique};
use crate::games::kingdoms::engine::{
    Build, Builder, Catalog, Game, MAX_JOBS, Mistake, MistakeKind, Options, Purpose, Rating,
    Reading, SITES, Sites, Step, Task, UnitId,
};
use crate::phrase::Span;

#[derive(Clone, Debug)]
pub struct Goal {
    /// In the order typed.
    pub units: Vec<UnitId>,
    pub sites: Sites,
    /// The shortest chain of prerequisites, then the goal as typed.
    pub(super) plain: Build,
}

impl Catalog {
    /// Reads a goal as [`Self::read`] does a build.
    pub fn read_goal(&self, text: &str, options: &Options) -> Result<Reading<Goal>, Mistake> {
        let mut draft = self.draft(&self.scan(text), Purpose::Goal, options)?;
        // The answer names every rating, so a default one must not leak into it.
        draft.setup.site = Rating::Single;
        let game = Game::new(self, draft.setup);
        let sites = draft.asked.get(&SITES).unwrap_or_default();
        check_unique(game, &draft.read.lines)?;

        let mut wanted = Vec::new();
        for line in &draft.read.lines {
            match (line.label, line.instruction) {
                (None, Instruction::Make(unit, None)) if line.mode.is_none() => {
                    wanted.push((unit, line.span))
                }
                (label, _) => {
                    return Err(Mistake::new(
                        MistakeKind::NotAGoal,
                        label.map_or(line.span, |label| label.span),
                    ));
                }
            }
        }
        let on_sites: Vec<_> =
            wanted.iter().filter(|&&(unit, _)| game.unit(unit).needs_site).collect();
        let (needed, given) = (on_sites.len(), sites.ratings().len());
        if let Some(&&(_, span)) = on_sites.get(given) {
            return Err(Mistake::new(MistakeKind::TooFewSites { needed, given }, span));
        }

        let plain = plain(game, &wanted, &sites)?;
        if plain.steps.len() > MAX_JOBS {
            return Err(Mistake::new(MistakeKind::TooManyJobs, Span::from(0..text.len())));
        }
        let units = wanted.into_iter().map(|(unit, _)| unit).collect();
        Ok(draft.with(Goal { units, sites, plain }))
    }
}

fn plain(game: Game, wanted: &[(UnitId, Span)], sites: &Sites) -> Result<Build, Mistake> {
    let mut order: Vec<_> = wanted.iter().map(|&(unit, _)| unit).collect();
    let mut at_hand = vec![game.monarch()];
    let mut prerequisites = 0;
    // Builders first: one that is wanted anyway may shorten another unit's chain.
    let (builders, others): (Vec<_>, Vec<_>) =
        wanted.iter().partition(|&&(unit, _)| game.unit(unit).is_builder());
    for &(unit, span) in builders.into_iter().chain(others) {
        let chain = game
            .roster
            .chain_to(unit, &at_hand)
            .ok_or(Mistake::new(MistakeKind::NoMaker(unit), span))?;
        for &link in &chain {
            if !order.contains(&link) {
                order.insert(prerequisites, link);
                prerequisites += 1;
            }
        }
        at_hand.extend(chain);
        if game.unit(unit).is_builder() && !at_hand.contains(&unit) {
            at_hand.push(unit);
        }
    }

    let mut build = Build::default();
    let mut ratings = sites.ratings().iter().copied();
    for unit in order {
        let site = game.unit(unit).needs_site.then(|| ratings.next()).flatten().unwrap_or_default();
        let task = Task::Make(build.new_job(game, unit, site));
        build.steps.push(Step::new(Builder::MONARCH, task));
    }
    // The earliest kind at hand that makes a unit cannot depend on it.
    for at in 0..build.steps.len() {
        let makes = |&&kind: &&UnitId| {
            build.steps[at].job().is_some_and(|job| game.unit(kind).makes(job.unit))
        };
        let kind = at_hand.iter().find(makes);
        let maker = build.builders(game).find(|(_, unit)| Some(unit) == kind);
        if let Some((builder, _)) = maker {
            build.steps[at].by = builder;
        }
    }
    Ok(build)
}

impl Goal {
    /// Whether `build` has more of `unit` than the goal asks for.
    pub(super) fn can_spare(&self, build: &Build, unit: UnitId) -> bool {
        let wanted = self.units.iter().filter(|&&each| each == unit).count();
        build.jobs().filter(|job| job.unit == unit).count() > wanted
    }

    /// The sites that `build` leaves unused, best first.
    pub(super) fn free_sites(&self, build: &Build) -> Vec<Rating> {
        let mut free = self.sites.ratings().to_vec();
        for used in build.jobs().filter_map(|job| job.site) {
            if let Some(at) = free.iter().position(|&rating| rating == used) {
                free.remove(at);
            }
        }
        free
    }
}
