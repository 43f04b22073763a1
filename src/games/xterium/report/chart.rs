//! What is left of both fleets, round by round.

use super::BattleView;
use crate::games::xterium::engine::{Side, Spread};
use crate::games::xterium::words::{MESSAGES, say};
use crate::phrase::Choice;
use crate::report::chart::{Axis, Chart, Curve, Panel, Pen, palette};

/// Charts one battle with its means and ranges, or two battles with their means alone.
pub fn rounds(views: &[&BattleView], verdict: &str) -> Chart {
    let Some(first) = views.first() else { return Chart::default() };
    let language = first.language;
    let lengths = views.iter().map(|view| view.estimate.losses.attacker.left.len());
    let rounds = (lengths.max().unwrap_or_default().max(2) - 1) as f64;
    let percent = |share| first.percent(share);
    let y = Axis::marked(say!(language, "battle-chart-left"), 1.03, [0.25], 4, percent);
    let (mut panel, mut series) = (Panel { y, ..Panel::default() }, Vec::new());
    let sides = views
        .iter()
        .zip(["A", "B"])
        .flat_map(|lettered| Side::ALL.iter().map(move |&side| (lettered, side)));
    for (number, ((view, letter), side)) in sides.enumerate() {
        let curve = |pen, value: fn(&Spread) -> f64| {
            let left = view.estimate.losses[side].left.iter().map(value);
            Curve::new(pen, (0..).map(f64::from).zip(left))
        };
        let pen = Pen::Series(number);
        let fleet = view.fleet(&view.battle.fleet(side)).replace(" ×", "\u{a0}×");
        let mut name = format!("{}: {fleet}", MESSAGES.choice(language, "choice", side));
        if views.len() == 1 {
            let limit = Pen::Limit(pen.colour());
            panel.curves.extend([curve(limit, |left| left.low), curve(limit, |left| left.high)]);
        } else {
            name = format!("{letter} · {name}");
        }
        panel.curves.push(curve(pen, |left| left.mean));
        series.push((pen, name));
    }
    if views.len() == 1 {
        panel.key.push((Pen::Limit(palette::PALE), say!(language, "battle-chart-range")));
    }
    let (title, steps) = (first.stage(), [1.0, 2.0, 5.0, 10.0]);
    Chart {
        alt: say!(language, "battle-chart-alt", verdict = verdict),
        title: verdict.to_owned(),
        series,
        x: Axis::marked(title, rounds, steps, 10, |round| round.to_string()),
        panels: vec![panel],
        ..Chart::default()
    }
}
