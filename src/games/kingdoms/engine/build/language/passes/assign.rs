//! Gives each line its builder.

use std::cell::LazyCell;

use super::crew::{expand_each, groups};
use crate::games::kingdoms::engine::build::language::line::{Instruction, Line, Named};
use crate::games::kingdoms::engine::build::language::mistake::{Mistake, MistakeKind};
use crate::games::kingdoms::engine::build::language::reading::Draft;
use crate::games::kingdoms::engine::build::language::writing::print;
use crate::games::kingdoms::engine::build::player::Player;
use crate::games::kingdoms::engine::build::step::{Builder, Job, Repeat, Step, Task};
use crate::games::kingdoms::engine::build::steps::{Build, Label};
use crate::games::kingdoms::engine::units::{UnitId, Word};
use crate::phrase::Span;

/// Turns a draft into a build. Lines whose builder is certain get it first, and each other job then
/// goes to the first builder that can make it.
pub fn assign(player: Player, draft: &Draft) -> Result<Build, Mistake> {
    check_limits(player, &draft.lines)?;
    let lines = expand_each(player, Builders::new(player, draft, &draft.lines).with_crews()?)?;
    check_limits(player, &lines)?;
    let builders = Builders::new(player, draft, &lines);
    let tasks: Vec<_> = (0..lines.len()).map(|at| builders.task(at)).collect::<Result<_, _>>()?;
    let mut makers: Vec<_> = (0..tasks.len())
        .map(|at| builders.certain_maker(at, tasks[at]))
        .collect::<Result<_, _>>()?;
    let mut steps = Vec::with_capacity(tasks.len());
    for (at, task) in tasks.into_iter().enumerate() {
        let by = match (makers[at], task) {
            (None, Task::Make(job)) => builders.first_maker(job, &makers),
            (maker, _) => maker.unwrap_or(Builder::MONARCH),
        };
        makers[at] = Some(by);
        steps.push(step(&lines[at], by, task));
    }
    let build = Build { steps };
    build.deadlock().map_or(Ok(()), |waiting| Err(builders.deadlock(&build, &waiting)))?;
    Ok(build)
}

fn step(line: &Line<UnitId>, by: Builder, task: Task) -> Step {
    let Some(mode) = line.mode else { return Step::new(by, task) };
    let repeat = match mode.word {
        Word::Nonstop => Repeat::Nonstop,
        Word::Until(end) => Repeat::Until { end: end.tick(), follows: mode.follows },
        Word::Each | Word::Shared => Repeat::Once,
    };
    let crew = line.label.filter(|label| label.nth.is_none()).map(|label| label.name);
    Step { by, task, crew, repeat }
}

/// Refuses lines that make more of a unit than a player may have. An endless step is refused here
/// only if the limit is one. A higher limit is checked when the build is run.
pub fn check_limits(player: Player, lines: &[Line<UnitId>]) -> Result<(), Mistake> {
    let jobs = Vec::from_iter(lines.iter().filter_map(|line| Some((line, line.made()?))));
    let endless =
        jobs.iter().position(|&(line, unit)| line.is_endless() && player.unit(unit).is_unique());
    let counted = || player.over_limit(jobs.iter().map(|&(_, unit)| unit)).map(|(at, _)| at);
    endless.or_else(counted).map_or(Ok(()), |at| {
        let (line, unit) = jobs[at];
        Err(Mistake::new(MistakeKind::OverLimit(unit), line.span))
    })
}

/// The builders that a text names.
struct Builders<'a> {
    player: Player<'a>,
    draft: &'a Draft,
    lines: &'a [Line<UnitId>],
    /// Every builder of the text, indexed by its number.
    members: Vec<Member>,
}

struct Member {
    unit: UnitId,
    /// The index of the line that makes this builder. The starting monarch has none.
    made_at: Option<usize>,
}

impl<'a> Builders<'a> {
    fn new(player: Player<'a>, draft: &'a Draft, lines: &'a [Line<UnitId>]) -> Self {
        let made = lines.iter().enumerate().filter_map(|(at, line)| {
            Some(Member { unit: line.builder(player)?, made_at: Some(at) })
        });
        let monarch = Member { unit: player.monarch(), made_at: None };
        let members = [monarch].into_iter().chain(made).collect();
        Self { player, draft, lines, members }
    }

    /// Returns the lines, with a label added to each unlabelled one that has a word such as
    /// `nonstop`. The label names the type of builder that the line is for.
    fn with_crews(&self) -> Result<Vec<Line<UnitId>>, Mistake> {
        let certain = |at| self.certain_maker(at, self.task(at).ok()?).ok().flatten();
        let makers = LazyCell::new(|| Vec::from_iter((0..self.lines.len()).map(certain)));
        let mut labelled = Vec::with_capacity(self.lines.len());
        let has_maker =
            |group: &[Line<UnitId>]| self.builders().any(|(_, kind)| self.makes_all(kind, group));
        // A nonstop group of troops that no one builder can make is split up, so that each factory
        // repeats its own troops.
        let parts = |group: &'a [Line<UnitId>]| {
            let is_nonstop = group[0].mode.is_some_and(|mode| mode.word == Word::Nonstop)
                && group
                    .iter()
                    .filter_map(Line::made)
                    .all(|unit| self.player.unit(unit).is_troop());
            group.chunks(if is_nonstop && group[0].label.is_none() && !has_maker(group) {
                1
            } else {
                group.len()
            })
        };
        for group in groups(self.lines).flat_map(parts) {
            let (at, first) = (labelled.len(), group[0]);
            let mut label = first.label;
            if label.is_none()
                && first.mode.is_some()
                && let task @ Task::Make(job) = self.task(at)?
            {
                let usual =
                    self.certain_maker(at, task)?.unwrap_or_else(|| self.first_maker(job, &makers));
                let usual = self.members[usual.0].unit;
                let mut kinds = [usual].into_iter().chain(self.builders().map(|(_, kind)| kind));
                label = Some(Named {
                    name: kinds.find(|&kind| self.makes_all(kind, group)).unwrap_or(usual),
                    nth: None,
                    span: first.span,
                });
            }
            labelled.extend(group.iter().map(|&line| Line { label, ..line }));
        }
        Ok(labelled)
    }

    fn makes_all(&self, kind: UnitId, group: &[Line<UnitId>]) -> bool {
        group.iter().filter_map(Line::made).all(|unit| self.player.unit(kind).makes(unit))
    }

    fn builders(&self) -> impl Iterator<Item = (Builder, UnitId)> {
        self.members.iter().enumerate().map(|(number, member)| (Builder(number), member.unit))
    }

    /// The builders that have a job on their menu, in the order typed.
    fn candidates(&self, job: Job) -> impl Iterator<Item = Builder> {
        let makers =
            self.builders().filter(move |&(_, unit)| self.player.unit(unit).makes(job.unit));
        makers.map(|(builder, _)| builder)
    }

    /// Finds the builder that a label or `help` on line `at` names.
    fn find(
        &self,
        at: usize,
        Named { name: unit, nth, span }: Named<UnitId>,
    ) -> Result<Builder, Mistake> {
        if !self.player.unit(unit).is_builder() {
            return Err(Mistake::new(MistakeKind::NotABuilder(unit), span));
        }
        let nth = nth.unwrap_or(1);
        let of_kind: Vec<_> = self.builders().filter(|&(_, kind)| kind == unit).collect();
        let found = nth.checked_sub(1).and_then(|skipped| of_kind.get(skipped));
        found.map(|&(builder, _)| builder).ok_or_else(|| {
            let is_next = nth == of_kind.len() + 1 && unit != self.player.monarch();
            let fix = is_next.then(|| self.with_added(at, &[unit]));
            Mistake::new(MistakeKind::NoSuchBuilder(Label { unit, nth }), span).with_fix(fix)
        })
    }

    fn task(&self, at: usize) -> Result<Task, Mistake> {
        let line = &self.lines[at];
        Ok(match line.instruction {
            Instruction::Wait(ticks) => Task::Wait(ticks),
            Instruction::Help(whom) => Task::Help(self.find(at, whom)?),
            Instruction::Make(unit, Some(_)) if !self.player.unit(unit).needs_site => {
                return Err(Mistake::new(MistakeKind::NeedsNoSite(unit), line.span));
            }
            Instruction::Make(unit, site) => Task::Make(Job {
                unit,
                site: self
                    .player
                    .unit(unit)
                    .needs_site
                    .then(|| site.unwrap_or(self.player.setup.site)),
                becomes: self
                    .members
                    .iter()
                    .position(|member| member.made_at == Some(at))
                    .map(Builder),
            }),
        })
    }

    /// Returns the builder of a line if its label or the monarch's menu decides it, and `None` if
    /// one of the other builders has yet to be chosen.
    fn certain_maker(&self, at: usize, task: Task) -> Result<Option<Builder>, Mistake> {
        let line = &self.lines[at];
        let labelled = line.label.map(|label| self.find(at, label)).transpose()?;
        let by = labelled.unwrap_or(Builder::MONARCH);
        let builder = self.members[by.0].unit;
        let kind = match task {
            Task::Help(whom) if whom == by => MistakeKind::HelpsItself(builder),
            Task::Help(_) if !self.player.unit(builder).walks() => {
                MistakeKind::BuildingHelps(builder)
            }
            Task::Make(job) if !self.player.unit(builder).makes(job.unit) => match labelled {
                Some(_) => {
                    let mut lines = self.lines.to_vec();
                    lines
                        .iter_mut()
                        .filter(|each| each.span == line.span)
                        .for_each(|each| each.label = None);
                    let kind = MistakeKind::NotOnMenu { builder, unit: job.unit };
                    return Err(Mistake::new(kind, line.span).with_fix(self.retyped(&lines)));
                }
                None if self.candidates(job).next().is_some() => return Ok(None),
                None => {
                    let at_hand: Vec<_> = self.builders().map(|(_, unit)| unit).collect();
                    let fix = self
                        .player
                        .roster
                        .chain_to(job.unit, &at_hand)
                        .map(|chain| self.with_added(at, &chain));
                    return Err(
                        Mistake::new(MistakeKind::NoMaker(job.unit), line.span).with_fix(fix)
                    );
                }
            },
            _ => return Ok(Some(by)),
        };
        Err(Mistake::new(kind, line.span))
    }

    /// Returns the first builder that has `job` on its menu and can exist without that job. If none
    /// can, the first with it on its menu is returned, and the check for deadlocks reports that.
    fn first_maker(&self, job: Job, makers: &[Option<Builder>]) -> Builder {
        if let Some(first) = self.candidates(job).next()
            && job.becomes.is_none_or(|made| self.is_made_without(first, made, makers))
        {
            return first;
        }
        let independent = job.becomes.map(|made| self.reachable_without(made, makers));
        let is_independent =
            |builder: &Builder| independent.as_ref().is_none_or(|reached| reached[builder.0]);
        let first =
            self.candidates(job).find(is_independent).or_else(|| self.candidates(job).next());
        first.unwrap_or(Builder::MONARCH)
    }

    /// Whether the makers settled so far lead from `builder` to the monarch and avoid `absent`.
    fn is_made_without(
        &self,
        builder: Builder,
        absent: Builder,
        makers: &[Option<Builder>],
    ) -> bool {
        let chain =
            std::iter::successors(Some(builder), |made| makers[self.members[made.0].made_at?]);
        let mut chain = chain.take(self.members.len()).take_while(|&maker| maker != absent);
        chain.any(|maker| maker == Builder::MONARCH)
    }

    /// Returns, for each builder, whether it can come to exist without `absent`. A line with no
    /// maker yet may go to any builder that can make it.
    fn reachable_without(&self, absent: Builder, makers: &[Option<Builder>]) -> Vec<bool> {
        let mut reached = vec![false; self.members.len()];
        let mut kinds = Vec::new();
        loop {
            let mut has_grown = false;
            for (number, &Member { unit, made_at }) in self.members.iter().enumerate() {
                let can_be_made = || match made_at.map(|line| makers[line]) {
                    None => true,
                    Some(Some(maker)) => reached[maker.0],
                    Some(None) => kinds.iter().any(|&kind| self.player.unit(kind).makes(unit)),
                };
                if !reached[number] && number != absent.0 && can_be_made() {
                    (reached[number], has_grown) = (true, true);
                    if !kinds.contains(&unit) {
                        kinds.push(unit);
                    }
                }
            }
            if !has_grown {
                return reached;
            }
        }
    }

    /// Returns the mistake for builders that wait on each other: a circle if each is made by
    /// another of them, and otherwise a deadlock that a `help` causes.
    fn deadlock(&self, build: &Build, waiting: &[Builder]) -> Mistake {
        let labels = waiting.iter().map(|&builder| build.label(self.player, builder)).collect();
        let is_to_blame = |step: &Step| {
            waiting.contains(&step.by)
                && matches!(step.task, Task::Help(whom) if waiting.contains(&whom))
        };
        let made_at: Vec<_> =
            waiting.iter().filter_map(|builder| self.members[builder.0].made_at).collect();
        let is_circle = made_at.len() == waiting.len()
            && made_at.iter().all(|&at| waiting.contains(&build.steps[at].by));
        let span = |at: Option<usize>| at.map_or(Span::default(), |at| self.lines[at].span);
        if !is_circle {
            return Mistake::new(
                MistakeKind::Deadlock(labels),
                span(build.steps.iter().position(is_to_blame)),
            );
        }
        let chain = |builder: &Builder| {
            self.player.roster.chain_to(self.members[builder.0].unit, &[self.player.monarch()])
        };
        let way_in =
            waiting.iter().filter_map(chain).min_by_key(Vec::len).filter(|chain| !chain.is_empty());
        let first = made_at.iter().copied().min();
        let fix = way_in.zip(first).map(|(chain, at)| self.with_added(at, &chain));
        Mistake::new(MistakeKind::Circle(labels), span(first)).with_fix(fix)
    }

    /// Returns a corrected text, in which `units` are built before line `at`.
    fn with_added(&self, at: usize, units: &[UnitId]) -> String {
        let mut lines = self.lines.to_vec();
        let added = units
            .iter()
            .map(|&unit| Line::new(None, Instruction::Make(unit, None), Span::default()));
        // The new lines must not split a group that a word such as `nonstop` covers.
        let at =
            (0..=at).rfind(|&at| !lines[at].mode.is_some_and(|mode| mode.follows)).unwrap_or(at);
        lines.splice(at..at, added);
        self.retyped(&lines)
    }

    /// Writes `lines` as a text to offer, followed by the options that the player typed.
    fn retyped(&self, lines: &[Line<UnitId>]) -> String {
        let options = self.draft.typed.all();
        let options: String = options.iter().map(|(id, value)| format!(" {id}={value}")).collect();
        print::lines(self.player, lines, self.draft.language) + &options
    }
}
