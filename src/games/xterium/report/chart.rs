//! What is left of both fleets, round by round.

use super::BattleView;
use crate::games::xterium::engine::{Side, Spread};
use crate::games::xterium::words::{MESSAGES, say};
use crate::phrase::Choice;
use crate::report::chart::{Axis, Chart, Curve, Pen, palette};

/// One battle with its ranges, or two with their means.
pub fn rounds(views: &[&BattleView], verdict: &str) -> Chart {
    let Some(first) = views.first() else { return Chart::default() };
    let language = first.language;
    let lengths = views.iter().map(|view| view.estimate.losses.attacker.left.len());
    let rounds = lengths.max().unwrap_or_default().max(2) - 1;
    let mut chart = Chart {
        alt: say!(language, "battle-chart-alt", verdict = verdict),
        x: Axis::marked(rounds as f64, [1.0, 2.0, 5.0, 10.0], 5, |round| {
            say!(language, "battle-chart-round", round = round)
        }),
        y: Axis::marked(1.03, [0.25], 5, |share| first.percent(share)),
        ..Chart::default()
    };
    let sides =
        views.iter().zip(["A", "B"]).flat_map(|it| Side::ALL.iter().map(move |&side| (it, side)));
    for (number, ((view, letter), side)) in sides.enumerate() {
        let curve = |pen, value: fn(&Spread) -> f64| {
            let left = view.estimate.losses[side].left.iter().map(value);
            Curve { pen, points: (0..).map(f64::from).zip(left).collect() }
        };
        let pen = Pen::Series(number);
        let mut label =
            say!(language, "battle-chart-left", side = MESSAGES.choice(language, "choice", side));
        if views.len() == 1 {
            let limit = Pen::Limit(pen.colour());
            chart.curves.extend([curve(limit, |left| left.low), curve(limit, |left| left.high)]);
        } else {
            label = format!("{letter} · {label}");
        }
        chart.curves.push(curve(pen, |left| left.mean));
        chart.legend.push((pen, label));
    }
    if views.len() == 1 {
        chart.legend.push((Pen::Limit(palette::GREY), say!(language, "battle-chart-range")));
    }
    chart
}
