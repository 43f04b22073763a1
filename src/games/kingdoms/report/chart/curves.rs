//! A plan's figures over time, and their axes.

use crate::games::kingdoms::engine::{Job, Plan, Sample, Tick};
use crate::games::kingdoms::report::PlanView;
use crate::games::kingdoms::words::say;
use crate::phrase::Language;
use crate::report::chart::{Axis, Curve, Panel, Stretch};
use crate::report::grouped;

/// The points of a curve, each as a time in ticks and the value at that time.
pub type Points = Vec<(f64, f64)>;

/// The time axis is divided into this many slots, and all steps within a slot are drawn as one.
const SLOTS: u64 = 240;
/// A step that comes within this many slots of the one before is drawn as a slope, since such
/// narrow steps would garble a dashed line.
const NARROWEST_STEP: u64 = 6;

/// Prints a build for a caption. No-break spaces keep each count and slash with its step when the
/// caption wraps.
pub fn printed(view: PlanView, plan: &Plan) -> String {
    plan.build.print(view.player, view.language).replace(" x", "\u{a0}x").replace(" /", "\u{a0}/")
}

pub fn conditions(view: PlanView) -> String {
    Vec::from_iter([view.plain_setup()].into_iter().chain(view.pace())).join(" · ")
}

pub fn time_axis(language: Language, end: Tick) -> Axis {
    const SECONDS: [u32; 14] = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 2 * 3600];
    let steps = SECONDS.map(|step| f64::from(step * Tick::SECOND.0));
    let label = |tick| {
        let seconds = tick as u32 / Tick::SECOND.0;
        format!("{}:{:02}", seconds / 60, seconds % 60)
    };
    let most = if end.0 > 60 * Tick::MINUTE.0 { 6 } else { 7 };
    Axis::marked(say!(language, "chart-time"), end.0.max(1).into(), steps, most, label)
}

/// Makes a panel whose vertical axis is high enough for all of `curves`.
pub fn panel(language: Language, title: String, curves: Vec<Curve>) -> Panel {
    let top =
        curves.iter().flat_map(|curve| &curve.points).map(|&(_, value)| value).fold(1.0, f64::max);
    let steps =
        (0..10).flat_map(|zeros| [1.0, 2.0, 3.0, 5.0].map(|digit| digit * 10_f64.powi(zeros)));
    let y = Axis::marked(title, top * 1.08, steps, 3, |value| grouped(language, value));
    Panel { y, curves, ..Panel::default() }
}

pub fn shortfalls(plan: &Plan) -> Vec<Stretch> {
    plan.shortfalls
        .iter()
        .map(|shortfall| (shortfall.start.0.into(), shortfall.end.0.into()))
        .collect()
}

pub fn army(view: PlanView, plan: &Plan, end: Tick) -> Points {
    total(plan, end, 0.0, |job| view.player.unit(job.unit).army_value().0)
}

pub fn income(view: PlanView, plan: &Plan, end: Tick) -> Points {
    let monarch = view.player.unit(view.player.monarch()).income.0;
    total(plan, end, monarch, |job| view.player.unit(job.unit).income_on(job.site).0)
}

/// Returns the curve of a sum that begins at `start`, and rises by `gain` as each job finishes.
pub fn total(plan: &Plan, end: Tick, start: f64, gain: impl Fn(Job) -> f64) -> Points {
    steps(start, plan.finishes().map(|(tick, job)| (tick, gain(job))), end)
}

/// Returns the stepped curve of a sum that changes by each of `gains` at its tick.
pub fn steps(mut sum: f64, gains: impl Iterator<Item = (Tick, f64)>, end: Tick) -> Points {
    let gains: Vec<_> = gains.filter(|&(_, gain)| gain != 0.0).collect();
    let slot = |tick: Tick| u64::from(tick.0) * SLOTS / u64::from(end.0.max(1));
    let (mut points, mut last_slot) = (vec![(0.0, sum)], None);
    for step in gains.chunk_by(|&(a, _), &(b, _)| slot(a) == slot(b)) {
        let ((first_tick, _), (tick, _)) = (step[0], step[step.len() - 1]);
        if last_slot.replace(slot(tick)).is_none_or(|last| slot(tick) > last + NARROWEST_STEP) {
            points.push((first_tick.0.into(), sum));
        }
        sum += step.iter().map(|&(_, gain)| gain).sum::<f64>();
        points.push((tick.0.into(), sum));
    }
    points.push((end.0.into(), sum));
    points
}

/// Returns the curve of mana spent per second. Each point is an average over a twentieth of the
/// plan, which evens out the pauses between jobs.
pub fn spending(plan: &Plan) -> Points {
    let (curve, reach) = (&plan.curve, (plan.curve.len() / 40).max(1));
    let rate = |(at, now): (usize, &Sample)| {
        let (from, to) =
            (curve[at.saturating_sub(reach)], curve[(at + reach).min(curve.len() - 1)]);
        let seconds = to.tick.since(from.tick).seconds();
        (seconds > 0.0).then(|| (now.tick.0.into(), (to.spent.0 - from.spent.0) / seconds))
    };
    // The samples are picked from the end backwards, so that the line reaches the end of the plan.
    let samples = curve.iter().enumerate().rev().step_by(reach.div_ceil(4));
    samples.rev().filter_map(rate).collect()
}
