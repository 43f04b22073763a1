//! Two attacking fleets against one defender.

use super::{BattleView, battle, chart};
use crate::games::xterium::engine::Side;
use crate::games::xterium::words::say;
use crate::report::figures::columns;
use crate::report::{Report, Section};

/// Compares two attacks. The title names the likelier winner or, if their chances are close, the
/// more profitable.
pub fn comparison(a: &BattleView, b: &BattleView) -> Report {
    let language = a.language;
    let wins = |view: &BattleView| view.estimate.chances.wins.attacker;
    let profit = |view: &BattleView| view.estimate.profit.mean;
    // Chances this close may differ by the dice alone.
    let is_close = (wins(a) - wins(b)).abs() < 0.03;
    let leads = if is_close { profit(a) >= profit(b) } else { wins(a) > wins(b) };
    let (letter, best, other) = if leads { ("A", a, b) } else { ("B", b, a) };
    let title = if !is_close {
        let (best, other) = (a.percent(wins(best)), a.percent(wins(other)));
        say!(language, "battle-likelier", letter = letter, best = best, other = other)
    } else if a.amount(profit(a)) == a.amount(profit(b)) {
        say!(language, "battle-even")
    } else {
        let gain = a.amount(profit(best) - profit(other));
        say!(language, "battle-cheaper", letter = letter, gain = gain)
    };

    let row = |label: String, cell: &dyn Fn(&BattleView) -> String| vec![label, cell(a), cell(b)];
    let mut rows = vec![
        vec![String::new(), "A".into(), "B".into()],
        row(say!(language, "battle-row-wins"), &|view| view.percent(wins(view))),
        row(say!(language, "battle-row-draws"), &|view| view.percent(view.estimate.chances.draws)),
        row(say!(language, "battle-row-cost"), &|view| {
            view.amount(view.battle.fleet(Side::Attacker).cost(view.battle.catalog))
        }),
        row(say!(language, "battle-row-lost"), &|view| {
            view.amount(view.estimate.losses.attacker.cost.mean)
        }),
        row(say!(language, "battle-row-destroyed"), &|view| {
            view.percent(view.estimate.losses.defender.share)
        }),
        row(say!(language, "battle-row-debris"), &|view| view.amount(view.estimate.debris.total())),
    ];
    let loot =
        row(say!(language, "battle-row-loot"), &|view| view.amount(view.estimate.loot().total()));
    rows.extend(a.battle.resources.map(|_| loot));
    rows.push(row(say!(language, "battle-row-profit"), &|view| view.amount(profit(view))));
    let both = [("A", a), ("B", b)];
    let about = both.map(|(letter, view)| {
        let sized = view.sized().map(|(title, lines)| [vec![title], lines].concat());
        let fleet = view.fleet(&view.battle.fleet(Side::Attacker));
        let lines = [
            sized.unwrap_or(vec![fleet]),
            view.warnings(),
            view.alerts()
                .into_iter()
                .filter(|note| letter == "A" || !a.alerts().contains(note))
                .collect(),
        ];
        Section::text(lines.concat()).headed(letter)
    });
    let details = both.into_iter().flat_map(|(letter, view)| {
        let Report { sections, details, .. } = battle(view);
        let lettered = move |section: Section| match section.heading.clone() {
            Some(heading) => section.headed(format!("{letter} · {heading}")),
            None => section.headed(letter),
        };
        sections.into_iter().chain(details).map(lettered)
    });
    Report {
        footnote: say!(language, "battle-estimate"),
        image: (!a.battle.is_undefended()).then(|| chart::rounds(&[a, b], &title).into()),
        details: details.collect(),
        ..Report::new(
            a.qualified(title, Some(b)),
            [Section::table(columns(&rows))].into_iter().chain(about),
        )
    }
}
