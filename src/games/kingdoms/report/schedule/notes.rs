//! What was assumed in reading a build, and the parts of it that do nothing.

use std::mem::discriminant;

use crate::games::kingdoms::engine::{
    Advice, Builder, Change, Idle, Label, Plan, Player, Step, UnitId, tally,
};
use crate::games::kingdoms::report::PlanView;
use crate::games::kingdoms::report::names::builder_in;
use crate::games::kingdoms::words::say;
use crate::phrase::{Case, Language};
use crate::report::quote;

impl PlanView<'_> {
    pub fn notes(&self, plan: &Plan) -> Vec<String> {
        self.notes_beside(plan, &Advice::default())
    }

    /// Returns the notes to show beside `advice`. A builder that makes nothing comes first, since
    /// it affects every figure. Its note is left out if the advice that is shown already deals with
    /// it.
    pub fn notes_beside(&self, plan: &Plan, advice: &Advice) -> Vec<String> {
        let shown = advice.tips.first().filter(|_| advice.chain.is_none());
        let is_advised = |idle| {
            matches!((idle, shown.map(|tip| &tip.change)),
            (Idle::Spare(idle), Some(&Change::Share { spare: Some(advised), .. })) if idle == advised)
        };
        // Builders of one type that are spare, or postponed, get one note between them.
        let kind = |idle: Idle| match idle {
            Idle::Spare(builder) | Idle::Postponed(builder) => {
                Some((discriminant(&idle), plan.build.label(self.player, builder).unit))
            }
            _ => None,
        };
        let (mut idle, mut seen) = (plan.idle(self.player), Vec::new());
        idle.retain(|&idle| {
            let Some(kind) = kind(idle) else { return true };
            let is_new = !seen.contains(&kind);
            seen.extend(is_new.then_some(kind));
            is_new
        });
        idle.retain(|&idle| !is_advised(idle));
        let (first, last): (Vec<_>, Vec<_>) =
            idle.into_iter().partition(|idle| matches!(idle, Idle::Spare(_)));
        let notes = |idle: Vec<Idle>| idle.into_iter().map(|idle| note(*self, plan, idle));
        notes(first)
            .chain(self.assumed())
            .chain(notes(last))
            .chain(self.beyond_limits(plan))
            .collect()
    }

    /// Warns if the plan uses more sites than `sites` gives, or starts with more mana than the
    /// monarch can hold.
    fn beyond_limits(&self, plan: &Plan) -> impl Iterator<Item = String> {
        let (language, player) = (self.language, self.player);
        let built = plan.finishes().filter(|(_, job)| job.site.is_some()).count();
        let used = built.max(plan.build.sites_used());
        let sites = plan.setup.skirmish.sites.filter(|&sites| used > sites);
        let sites =
            sites.map(|sites| say!(language, "plan-over-sites", used = used, sites = sites));
        let capacity = self.mana(player.unit(player.monarch()).storage);
        let is_over = plan.setup.mana > player.full_pool();
        sites
            .into_iter()
            .chain(is_over.then(|| say!(language, "plan-over-capacity", capacity = capacity)))
    }
}

fn note(view: PlanView, plan: &Plan, idle: Idle) -> String {
    let language = view.language;
    let name = |builder| builder_in(Case::Genitive, view, plan, builder);
    let helped = |builder| builder_in(Case::Dative, view, plan, builder);
    match idle {
        Idle::Wait(builder) => say!(language, "idle-wait", builder = name(builder)),
        Idle::Help { by, whom } => {
            say!(language, "idle-help", builder = name(by), whom = helped(whom))
        }
        Idle::Rising { by, whom, maker, ticks } => say!(
            language,
            "idle-rising",
            builder = name(by),
            whom = helped(whom),
            time = view.seconds(ticks),
            example = example(&say!(
                language,
                "idle-rising-step",
                maker = typed_name(view, plan, maker, Player::spelling_after_help)
            ))
        ),
        Idle::Spare(builder) => spare(view, plan, builder),
        Idle::Postponed(builder) => say!(language, "idle-postponed", builder = name(builder)),
        Idle::Stuck { by, whom } => {
            say!(language, "idle-stuck", builder = name(by), whom = helped(whom))
        }
        Idle::Orderless(unit) => say!(language, "idle-orderless", unit = view.name(unit)),
    }
}

/// Names a builder as it would be typed in a build, such as `barracks 2`.
fn typed_name<'a>(
    view: PlanView<'a>,
    plan: &Plan,
    builder: Builder,
    spell: fn(Player<'a>, UnitId, Language) -> String,
) -> String {
    let Label { unit, nth } = plan.build.label(view.player, builder);
    let name = spell(view.player, unit, view.language);
    if nth == 1 { name } else { format!("{name} {nth}") }
}

fn example(step: &str) -> String {
    quote(&step.to_lowercase())
}

/// Words the note on a builder that makes nothing. Either it is finished too late to take a share
/// of its type's jobs, or the note suggests a `shared` step, or else a step with its label.
fn spare(view: PlanView, plan: &Plan, builder: Builder) -> String {
    let (language, player) = (view.language, view.player);
    let (name, kind) =
        (builder_in(Case::Genitive, view, plan, builder), plan.build.label(player, builder).unit);
    if let Some((unit, count)) = longest_queue(view, plan, kind) {
        let ready = plan.finishes().find(|(_, job)| job.becomes == Some(builder));
        let last = plan
            .run
            .spans
            .iter()
            .chain(&plan.run.unfinished)
            .filter(|span| span.job.is_some_and(|job| job.unit == unit));
        if ready
            .zip(last.map(|span| span.start).max())
            .is_some_and(|((ready, _), last)| ready >= last)
        {
            return say!(language, "idle-too-late", builder = name);
        }
        let mut step = say!(
            language,
            "idle-unshared-step",
            unit = player.spelling(unit, language),
            count = count
        );
        let usual = plan.build.builders(player).find(|&(_, maker)| player.unit(maker).makes(unit));
        if usual.is_some_and(|(_, usual)| usual != kind) {
            step = format!("{}: {step}", player.spelling(kind, language));
        }
        return say!(language, "idle-unshared", builder = name, example = example(&step));
    }
    let menu = &player.unit(kind).menu;
    let made = plan.build.jobs().map(|job| job.unit).filter(|unit| menu.contains(unit)).last();
    let unit = made
        .or(menu.first().copied())
        .map(|unit| player.spelling(unit, language))
        .unwrap_or_default();
    say!(
        language,
        "idle-spare",
        example =
            example(&format!("{}: {unit}", typed_name(view, plan, builder, Player::spelling))),
        builder = name
    )
}

/// Returns the unit that builders of type `kind` make most of outside endless steps, and its count.
/// Returns `None` if they make no unit twice, since there is then nothing to share.
fn longest_queue(view: PlanView, plan: &Plan, kind: UnitId) -> Option<(UnitId, usize)> {
    let crew: Vec<_> = plan.build.builders(view.player).filter(|&(_, unit)| unit == kind).collect();
    let is_plain = |step: &&Step| !step.is_endless() && crew.contains(&(step.by, kind));
    let jobs = plan.build.steps.iter().filter(is_plain).filter_map(Step::job);
    let queues = tally(jobs.map(|job| (job.unit, 1))).into_iter().filter(|&(_, count)| count > 1);
    queues.rev().max_by_key(|&(_, count)| count)
}
