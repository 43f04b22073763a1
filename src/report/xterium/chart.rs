//! What is left of both fleets, round by round.

use super::Account;
use crate::phrase::Choice;
use crate::report::chart::{Axis, Chart, Curve, Pen, palette};
use crate::report::{lookup, say};
use crate::xterium::{Side, Spread};

/// One battle with its ranges, or two with their means.
pub fn rounds(accounts: &[&Account], verdict: &str) -> Chart {
    let Some(first) = accounts.first() else { return Chart::default() };
    let language = first.language;
    let lengths = accounts.iter().map(|account| account.estimate.tolls.attacker.left.len());
    let rounds = lengths.max().unwrap_or_default().max(2) - 1;
    let mut chart = Chart {
        alt: say!(language, "battle-chart-alt", verdict = verdict),
        x: Axis::marked(rounds as f64, [1.0, 2.0, 5.0, 10.0], 5, |round| {
            say!(language, "battle-chart-round", round = round)
        }),
        y: Axis::marked(1.03, [0.25], 5, |share| first.percent(share)),
        ..Chart::default()
    };
    let sides = accounts
        .iter()
        .zip(["A", "B"])
        .flat_map(|it| Side::ALL.iter().map(move |&side| (it, side)));
    for (number, ((account, letter), side)) in sides.enumerate() {
        let curve = |pen, value: fn(&Spread) -> f64| {
            let left = account.estimate.tolls[side].left.iter().map(value);
            Curve { pen, points: (0..).map(f64::from).zip(left).collect() }
        };
        let pen = Pen::Series(number);
        let mut label =
            say!(language, "battle-chart-left", side = lookup(language, "choice", side));
        if accounts.len() == 1 {
            let limit = Pen::Limit(pen.colour());
            chart.curves.extend([curve(limit, |left| left.low), curve(limit, |left| left.high)]);
        } else {
            label = format!("{letter} · {label}");
        }
        chart.curves.push(curve(pen, |left| left.mean));
        chart.legend.push((pen, label));
    }
    if accounts.len() == 1 {
        chart.legend.push((Pen::Limit(palette::GREY), say!(language, "battle-chart-range")));
    }
    chart
}
