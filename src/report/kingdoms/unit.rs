//! One unit's figures.

use super::Voice;
use crate::kingdoms::{Kind, Rating, UnitId};
use crate::phrase::Choice;
use crate::report::figures::decimal;
use crate::report::{Report, Section, lookup, say};

pub fn unit(voice: Voice, id: UnitId) -> Report {
    let (language, game) = (voice.language, voice.game);
    let unit = game.unit(id);
    let makers = game.roster.makers(id);

    let side = format!(
        "{} · {}",
        lookup(language, "choice", unit.side),
        lookup(language, "choice", game.setup.balance)
    );
    // A monarch's cost and time are placeholders in the game's files.
    let cost = (unit.kind != Kind::Monarch)
        .then(|| say!(language, "unit-cost", mana = voice.mana(unit.cost)));
    let work = makers.first().map(|&maker| {
        let (ticks, drain) = (unit.ticks(game.unit(maker)), unit.drain(game.unit(maker)));
        [
            say!(language, "unit-time", ticks = ticks.0, time = ticks.to_string()),
            say!(language, "unit-drain", mana = voice.rate(drain)),
        ]
    });
    let economy = [
        say!(language, "unit-income", mana = voice.rate(unit.income)),
        say!(language, "unit-storage", mana = voice.mana(unit.storage)),
    ];
    let unique = unit.is_unique.then(|| say!(language, "unit-unique"));
    let figures = [side]
        .into_iter()
        .chain(voice.assumed())
        .chain(cost)
        .chain(work.into_iter().flatten())
        .chain(economy)
        .chain(unique);

    let payback = Rating::ALL.iter().filter(|_| unit.needs_site).map(|&site| {
        let (rating, income) =
            (decimal(language, site.factor(), 1), voice.rate(unit.income_on(Some(site))));
        match unit.payback(site) {
            Some(ticks) => say!(
                language,
                "unit-pays-back",
                rating = rating,
                income = income,
                time = voice.seconds(ticks)
            ),
            None => say!(language, "unit-never-pays-back"),
        }
    });
    let built_by =
        if makers.is_empty() { say!(language, "unit-nobody") } else { voice.names(&makers) };
    let builds = unit.is_builder().then(|| voice.names(&unit.menu));
    Report::new(
        voice.name(id).to_owned(),
        [
            Section::text(figures),
            Section::text(payback).headed(say!(language, "unit-payback")),
            Section::text([built_by]).headed(say!(language, "unit-built-by")),
            Section::text(builds).headed(say!(language, "unit-builds")),
        ],
    )
}
