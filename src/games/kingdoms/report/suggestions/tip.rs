//! One change to a plan and its gain, in words.

use crate::games::kingdoms::engine::{Change, Gain, Job, Plan, Position, Task, Tick, Tip, UnitId};
use crate::games::kingdoms::report::PlanView;
use crate::games::kingdoms::report::names::{builder_in, builder_name, job_name};
use crate::games::kingdoms::words::say;
use crate::phrase::Case;

pub(crate) fn tip(view: PlanView, plan: &Plan, tip: &Tip) -> String {
    let (language, change, gain) =
        (view.language, change(view, plan, &tip.change), gain(view, &tip.gain));
    if tip.brings_shortfall {
        say!(language, "advice-tip-shortfall", change = change, gain = gain)
    } else {
        say!(language, "advice-tip", change = change, gain = gain)
    }
}

fn change(view: PlanView, plan: &Plan, change: &Change) -> String {
    let language = view.language;
    let name = |case, builder| builder_in(case, view, plan, builder);
    match *change {
        Change::Share { spare: Some(spare), .. } => {
            say!(language, "advice-spare", builder = name(Case::Genitive, spare))
        }
        Change::Share { crew, spare: None } => {
            say!(language, "advice-share", unit = view.kind(Case::Genitive, crew))
        }
        Change::Nonstop { ref factories, ref troops, since } => say!(
            language,
            "advice-nonstop",
            count = factories.len(),
            factories =
                Vec::from_iter(factories.iter().map(|&unit| view.name_in(Case::Genitive, unit)))
                    .join(", "),
            time = since.clock(),
            troops = Vec::from_iter(troops.iter().map(|&unit| view.plural(Case::Accusative, unit)))
                .join(", ")
        ),
        Change::Lodestones { unit, count, by, place: at } => say!(
            language,
            "advice-lodestones",
            builder = name(Case::Dative, by),
            count = count,
            unit = view.noun(Case::Accusative, unit, count),
            place = place(view, plan, unit, at)
        ),
        Change::Factory { unit, by, place: at } => say!(
            language,
            "advice-factory",
            builder = name(Case::Dative, by),
            unit = view.name_in(Case::Accusative, unit),
            place = place(view, plan, unit, at)
        ),
        Change::Move { unit, count, by, place: at } => say!(
            language,
            "advice-reorder",
            builder = name(Case::Dative, by),
            count = count,
            others = plan.build.count(unit) - count,
            unit = view.noun(Case::Accusative, unit, count),
            place = place(view, plan, unit, at)
        ),
        Change::Help { by, whom, since } => say!(
            language,
            "advice-help",
            builder = name(Case::Genitive, by),
            time = since.clock(),
            whom = name(Case::Dative, whom)
        ),
    }
}

/// Says where in a builder's queue a job for `unit` should go, such as "first" or "before
/// Barracks".
fn place(view: PlanView, plan: &Plan, unit: UnitId, place: Position) -> String {
    let language = view.language;
    let name = |job: Job| {
        job.becomes.map_or_else(|| job_name(view, job), |builder| builder_name(view, plan, builder))
    };
    match place {
        Position::First => say!(language, "advice-first"),
        Position::Before(Task::Make(job)) | Position::After(Task::Make(job))
            if job.unit == unit && job.becomes.is_none() =>
        {
            say!(language, "advice-with-others")
        }
        Position::Before(Task::Make(job)) => say!(language, "advice-before", unit = name(job)),
        Position::After(Task::Make(job)) => say!(language, "advice-after", unit = name(job)),
        Position::Before(Task::Wait(_)) => say!(language, "advice-before-wait"),
        Position::Before(Task::Help(_)) => say!(language, "advice-before-help"),
        Position::After(_) | Position::Last => say!(language, "advice-last"),
    }
}

/// Says what a change gains: time, or more troops. If it leaves fewer of some troop, the gain is
/// given as army value instead.
pub(crate) fn gain(view: PlanView, gain: &Gain) -> String {
    let language = view.language;
    match *gain {
        Gain::Time(ticks) if ticks < Tick::MINUTE => {
            say!(language, "advice-sooner", time = view.seconds(ticks))
        }
        Gain::Time(ticks) => say!(language, "advice-sooner", time = ticks.clock()),
        Gain::Army { by, value, ref troops } if troops.iter().any(|&(_, more)| more < 0) => {
            say!(language, "advice-more-army", value = view.mana(value), time = by.clock())
        }
        Gain::Army { by, ref troops, .. } => {
            let more = troops.iter().map(|&(unit, more)| {
                let count = more.unsigned_abs();
                say!(
                    language,
                    "advice-more",
                    count = count,
                    unit = view.noun(Case::Nominative, unit, count)
                )
            });
            let troops = Vec::from_iter(more).join(", ");
            say!(language, "advice-more-troops", troops = troops, time = by.clock())
        }
    }
}
