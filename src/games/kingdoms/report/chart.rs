//! Mana over time, above a lane for each builder.

use super::names::{builder_name, job_name};
use super::{LETTERS, PlanView};
use crate::games::kingdoms::engine::{Mana, Plan, Task, Tick, WorkSpan};
use crate::games::kingdoms::words::say;
use crate::report::chart::{Axis, Bars, Chart, Colour, Curve, Lane, Pen, Stretch, palette};
use crate::report::grouped;

const HELPING: Colour = palette::GREEN;
const WAITING: Colour = palette::GREY;

pub fn plan(view: PlanView, plan: &Plan, verdict: &str) -> Chart {
    let language = view.language;
    let mut chart = frame(view, std::slice::from_ref(plan));
    chart.alt =
        say!(language, "chart-plan-alt", verdict = verdict, shortfalls = plan.shortfalls.len());
    chart.legend.insert(0, (Pen::Series(0), say!(language, "chart-mana")));
    chart.shades = shortfalls(plan).map(|stretch| (palette::RED, stretch)).collect();
    chart.curves = curves(plan, Pen::Series(0), palette::GREY).into();
    let colour = |is_lodestone, is_builder| match (is_lodestone, is_builder) {
        (true, _) => palette::BLUE,
        (_, true) => palette::ORANGE,
        _ => palette::YELLOW,
    };
    chart.lanes = lanes(view, plan, "", colour);
    chart
}

pub fn comparison(views: &[PlanView], plans: &[Plan], verdict: &str) -> Chart {
    let Some(&first) = views.first() else { return Chart::default() };
    let mut chart = frame(first, plans);
    chart.alt = say!(first.language, "chart-compare-alt", verdict = verdict);
    for (number, (letter, (&view, plan))) in LETTERS.iter().zip(views.iter().zip(plans)).enumerate()
    {
        let pen = Pen::Series(number);
        chart.legend.insert(number, (pen, say!(first.language, "chart-mana-of", letter = *letter)));
        chart.shades.extend(shortfalls(plan).map(|stretch| (palette::RED, stretch)));
        chart.curves.extend(curves(plan, pen, pen.colour()));
        chart.lanes.extend(lanes(view, plan, &format!("{letter} · "), |_, _| pen.colour()));
    }
    chart
}

/// The axes, and the legend of what any plan may show.
fn frame(view: PlanView, plans: &[Plan]) -> Chart {
    const SECONDS: [u32; 14] = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 3 * 3600];
    let language = view.language;
    let end = plans.iter().map(|plan| plan.finish).max().unwrap_or_default();
    let top = plans.iter().map(|plan| plan.run.end.capacity.0).fold(0.0, f64::max);
    let round_amounts =
        (3..8).flat_map(|zeros| [1.0, 2.0, 5.0].map(|digit| digit * 10_f64.powi(zeros)));

    let has_span = |is: fn(Task) -> bool| {
        plans
            .iter()
            .any(|plan| plan.run.spans.iter().any(|span| is(plan.build.steps[span.step].task)))
    };
    let legend = [
        (true, Pen::Limit(palette::GREY), say!(language, "chart-capacity")),
        (
            plans.iter().any(|plan| !plan.shortfalls.is_empty()),
            Pen::Shade(palette::RED),
            say!(language, "chart-shortfall"),
        ),
        (
            has_span(|task| matches!(task, Task::Help(_))),
            Pen::Solid(HELPING),
            say!(language, "chart-helping"),
        ),
        (
            has_span(|task| matches!(task, Task::Wait(_))),
            Pen::Solid(WAITING),
            say!(language, "chart-waiting"),
        ),
    ];
    Chart {
        legend: legend
            .into_iter()
            .filter_map(|(is_shown, pen, label)| is_shown.then_some((pen, label)))
            .collect(),
        x: Axis::marked(
            end.0.into(),
            SECONDS.map(|step| f64::from(step * Tick::SECOND.0)),
            5,
            |tick| Tick(tick as u32).clock(),
        ),
        y: Axis::marked(top * 1.04, round_amounts, 5, |mana| grouped(language, mana)),
        ..Chart::default()
    }
}

fn shortfalls(plan: &Plan) -> impl Iterator<Item = Stretch> {
    plan.shortfalls.iter().map(|shortfall| (shortfall.start.0.into(), shortfall.end.0.into()))
}

fn curves(plan: &Plan, pen: Pen, capacity: Colour) -> [Curve; 2] {
    let point = |tick: Tick, mana: Mana| (f64::from(tick.0), mana.0);
    [
        Curve {
            pen: Pen::Limit(capacity),
            points: plan.curve.iter().map(|now| point(now.tick, now.capacity)).collect(),
        },
        Curve { pen, points: plan.curve.iter().map(|now| point(now.tick, now.mana)).collect() },
    ]
}

/// `colour` is told whether a job needs a site and whether it builds.
fn lanes(
    view: PlanView,
    plan: &Plan,
    prefix: &str,
    colour: impl Fn(bool, bool) -> Colour,
) -> Vec<Lane> {
    let look = |span: &WorkSpan| match plan.build.steps[span.step].task {
        Task::Make(job) => (job_name(view, job), colour(job.site.is_some(), job.becomes.is_some())),
        Task::Help(whom) => (format!("→ {}", builder_name(view, plan, whom)), HELPING),
        Task::Wait(_) => (say!(view.language, "chart-waiting"), WAITING),
    };
    let lane = |(builder, _)| {
        let stretch =
            |span: &WorkSpan| (f64::from(span.start.0), f64::from(span.finish.min(plan.finish).0));
        let spans: Vec<_> = plan.spans(builder).map(|span| (look(span), stretch(span))).collect();
        let (from, to) = (spans.first()?.1.0, spans.last()?.1.1);
        let bars = spans.chunk_by(|a, b| a.0 == b.0).map(|run| {
            let (name, colour) = run[0].0.clone();
            let label = if run.len() > 1 && colour != HELPING {
                format!("{name} ×{}", run.len())
            } else {
                name
            };
            Bars { label, colour, stretches: run.iter().map(|&(_, stretch)| stretch).collect() }
        });
        let trouble = shortfalls(plan).map(|(start, end)| (start.max(from), end.min(to)));
        Some(Lane {
            label: format!("{prefix}{}", builder_name(view, plan, builder)),
            bars: bars.collect(),
            trouble: trouble.filter(|(start, end)| start <= end).collect(),
        })
    };
    plan.build.builders(view.game).filter_map(lane).collect()
}
