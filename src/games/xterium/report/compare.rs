//! Two attacking fleets against one defender.

use super::{BattleView, battle, chart};
use crate::games::xterium::engine::Side;
use crate::games::xterium::words::say;
use crate::report::figures::columns;
use crate::report::{Report, Section};

/// The title names the likelier winner, or the cheaper.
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
        row(say!(language, "battle-row-wins"), &|it| it.percent(wins(it))),
        row(say!(language, "battle-row-draws"), &|it| it.percent(it.estimate.chances.draws)),
        row(say!(language, "battle-row-cost"), &|it| {
            it.amount(it.battle.fleet(Side::Attacker).cost(it.battle.catalog))
        }),
        row(say!(language, "battle-row-lost"), &|it| {
            it.amount(it.estimate.losses.attacker.cost.mean)
        }),
        row(say!(language, "battle-row-destroyed"), &|it| {
            it.percent(it.estimate.losses.defender.share)
        }),
        row(say!(language, "battle-row-debris"), &|it| it.amount(it.estimate.debris.total())),
    ];
    let loot = row(say!(language, "battle-row-loot"), &|it| it.amount(it.estimate.loot().total()));
    rows.extend(a.battle.resources.map(|_| loot));
    rows.push(row(say!(language, "battle-row-profit"), &|it| it.amount(profit(it))));
    let both = [("A", a), ("B", b)];
    let about = both.map(|(letter, it)| {
        let sized = it.sized().map(|(title, lines)| [vec![title], lines].concat());
        let fleet = it.fleet(&it.battle.fleet(Side::Attacker));
        let lines = [
            sized.unwrap_or(vec![fleet]),
            it.warnings(),
            it.alerts()
                .into_iter()
                .filter(|note| letter == "A" || !a.alerts().contains(note))
                .collect(),
        ];
        Section::text(lines.concat()).headed(letter)
    });
    let details = both.into_iter().flat_map(|(letter, it)| {
        let Report { sections, details, .. } = battle(it);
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
