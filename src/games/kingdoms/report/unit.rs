//! One unit's figures, and a side's units.

use super::PlanView;
use crate::games::kingdoms::engine::{Kind, Rating, Tick, UnitId};
use crate::games::kingdoms::words::{MESSAGES, say};
use crate::phrase::Choice;
use crate::report::figures::decimal;
use crate::report::{Report, Section};

pub fn unit(view: PlanView, id: UnitId) -> Report {
    let (language, game) = (view.language, view.game);
    let unit = game.unit(id);
    let makers = game.roster.makers(id);

    let side = format!(
        "{} · {}",
        MESSAGES.choice(language, "choice", unit.side),
        MESSAGES.choice(language, "choice", game.setup.balance)
    );
    // A monarch's cost and time are placeholders in the game's files.
    let cost = (unit.kind != Kind::Monarch)
        .then(|| say!(language, "unit-cost", mana = view.mana(unit.cost)));
    let work = makers.first().map(|&maker| {
        let (ticks, drain) = (unit.ticks(game.unit(maker)), unit.drain(game.unit(maker)));
        [
            say!(language, "unit-time", ticks = ticks.0, time = ticks.to_string()),
            say!(language, "unit-drain", mana = view.rate(drain)),
        ]
    });
    let economy = [
        say!(language, "unit-income", mana = view.rate(unit.income)),
        say!(language, "unit-storage", mana = view.mana(unit.storage)),
    ];
    let unique = unit.is_unique.then(|| say!(language, "unit-unique"));
    let figures = [side]
        .into_iter()
        .chain(view.assumed())
        .chain(cost)
        .chain(work.into_iter().flatten())
        .chain(economy)
        .chain(unique);

    let payback = Rating::ALL.iter().filter(|_| unit.needs_site).map(|&site| {
        let (rating, income) =
            (decimal(language, site.factor(), 1), view.rate(unit.income_on(Some(site))));
        match unit.payback(site) {
            Some(ticks) => say!(
                language,
                "unit-pays-back",
                rating = rating,
                income = income,
                time = view.seconds(ticks)
            ),
            None => say!(language, "unit-never-pays-back"),
        }
    });
    let built_by =
        if makers.is_empty() { say!(language, "unit-nobody") } else { view.names(&makers) };
    let builds = unit.is_builder().then(|| view.names(&unit.menu));
    Report::new(
        view.name(id).to_owned(),
        [
            Section::text(figures),
            Section::text(payback).headed(say!(language, "unit-payback")),
            Section::text([built_by]).headed(say!(language, "unit-built-by")),
            Section::text(builds).headed(say!(language, "unit-builds")),
        ],
    )
}

/// A unit's figures stand under the first builder that makes it. Later ones only name it.
pub fn side(view: PlanView) -> Report {
    let (language, game) = (view.language, view.game);
    let balance = MESSAGES.choice(language, "choice", game.setup.balance);
    let mut sections = vec![Section::text([say!(language, "unit-columns", balance = balance)])];
    let mut listed = Vec::new();
    for builder in game.roster.builders(game.setup.side) {
        let (known, new): (Vec<_>, Vec<_>) =
            game.unit(builder).menu.iter().partition(|&unit| listed.contains(unit));
        let line = |&id: &UnitId| {
            let ticks = game.unit(id).ticks(game.unit(builder));
            let time = if ticks < Tick::MINUTE { view.seconds(ticks) } else { ticks.clock() };
            format!("{} · {} · {time}", view.name(id), view.mana(game.unit(id).cost))
        };
        let above =
            (!known.is_empty()).then(|| say!(language, "unit-above", units = view.names(&known)));
        sections.push(Section::text(new.iter().map(line).chain(above)).headed(view.name(builder)));
        listed.extend(new);
    }
    let side = MESSAGES.choice(language, "choice", game.setup.side);
    Report::new(say!(language, "unit-side", side = side), sections)
}
