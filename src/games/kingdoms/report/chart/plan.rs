//! The chart of one plan: its army, its mana pool, and its income and spending, above a lane for
//! each builder.

use std::slice;

use super::curves::{army, conditions, income, panel, printed, shortfalls, spending, time_axis};
use super::lanes::Lanes;
use crate::games::kingdoms::engine::Plan;
use crate::games::kingdoms::report::PlanView;
use crate::games::kingdoms::words::say;
use crate::report::chart::{Chart, Curve, Panel, Pen, palette};

pub fn plan(view: PlanView, plan: &Plan, verdict: &str) -> Chart {
    let (language, end) = (view.language, plan.run.end.tick);
    let army = plan.first_troop(view.player).map(|_| {
        let curve = Curve::new(Pen::Line(palette::INK), army(view, plan, end));
        panel(language, say!(language, "chart-army"), vec![curve])
    });
    let painter = Lanes::new(view, slice::from_ref(plan), end);
    let lanes = painter.by_builder(plan);
    Chart {
        alt: say!(
            language,
            "chart-plan-alt",
            verdict = verdict,
            armies = usize::from(army.is_some()),
            shortfalls = plan.shortfalls.len()
        ),
        title: verdict.to_owned(),
        captions: vec![printed(view, plan), conditions(view)],
        series: Vec::new(),
        x: time_axis(language, end),
        panels: army.into_iter().chain([pool(view, plan), rates(view, plan)]).collect(),
        key: painter.key(&lanes),
        lanes,
    }
}

fn pool(view: PlanView, plan: &Plan) -> Panel {
    let language = view.language;
    let (mana, capacity) = (Pen::Line(palette::BLUE), Pen::Limit(palette::PALE));
    let curves = vec![
        Curve::new(capacity, plan.curve.iter().map(|now| (now.tick.0.into(), now.capacity.0))),
        Curve::new(mana, plan.curve.iter().map(|now| (now.tick.0.into(), now.mana.0))),
    ];
    Panel {
        key: vec![
            (mana, say!(language, "chart-pool")),
            (capacity, say!(language, "chart-capacity")),
        ],
        trouble: shortfalls(plan),
        ..panel(language, say!(language, "chart-mana"), curves)
    }
}

fn rates(view: PlanView, plan: &Plan) -> Panel {
    let language = view.language;
    let (earned, spent) = (Pen::Line(palette::GREEN), Pen::Dashed(palette::INK));
    let curves = vec![
        Curve::new(earned, income(view, plan, plan.run.end.tick)),
        Curve::new(spent, spending(plan)),
    ];
    Panel {
        key: vec![
            (earned, say!(language, "chart-income")),
            (spent, say!(language, "chart-spending")),
        ],
        trouble: shortfalls(plan),
        ..panel(language, say!(language, "chart-rate"), curves)
    }
}
