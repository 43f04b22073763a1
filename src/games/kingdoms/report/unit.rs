//! One unit's figures, and a side's units.

use super::{PlanView, body};
use crate::games::kingdoms::engine::{
    CATALOG, Kind, Mana, Matchups, Rating, Side, Tick, Unit, UnitId,
};
use crate::games::kingdoms::words::{MESSAGES, say};
use crate::phrase::Choice;
use crate::report::figures::decimal;
use crate::report::{Report, Section};

/// The card names no more troops than this on a line, and the details name all.
const MOST_RIVALS: usize = 5;

/// `other_sides` have a unit of the same name.
pub fn unit(view: PlanView, id: UnitId, other_sides: &[Side]) -> Report {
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
        (unit.income.0 != 0.0)
            .then(|| say!(language, "unit-income", mana = view.rate(unit.income))),
        (unit.storage.0 != 0.0)
            .then(|| say!(language, "unit-storage", mana = view.mana(unit.storage))),
    ];
    let sides =
        Vec::from_iter(other_sides.iter().map(|&it| MESSAGES.choice(language, "choice", it)));
    let namesakes =
        (!sides.is_empty()).then(|| say!(language, "unit-other-sides", sides = sides.join(", ")));
    let unique = unit.is_unique.then(|| say!(language, "unit-unique"));
    let figures = [side]
        .into_iter()
        .chain(namesakes)
        .chain(view.assumed())
        .chain(cost)
        .chain(work.into_iter().flatten())
        .chain(economy.into_iter().flatten())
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
    let matchups = Matchups::new(game.roster, id);
    let details = Some(rivals(view, &matchups, usize::MAX));
    let is_cut = matchups.beats.len().max(matchups.loses_to.len()) > MOST_RIVALS;
    let report = Report::new(
        view.name(id).to_owned(),
        [
            Section::text(figures),
            Section::text(body::figures(view, &unit.body)).headed(say!(language, "unit-field")),
            rivals(view, &matchups, MOST_RIVALS),
            Section::text(payback).headed(say!(language, "unit-payback")),
            Section::text([built_by]).headed(say!(language, "unit-built-by")),
            Section::text(builds.into_iter().chain(upkeep(view, unit)))
                .headed(say!(language, "unit-builds")),
        ],
    );
    Report { details: details.into_iter().filter(|_| is_cut).collect(), ..report }
}

fn rivals(view: PlanView, matchups: &Matchups, most: usize) -> Section {
    let language = view.language;
    // Two sides have a Catapult.
    let name = |&id: &UnitId| match CATALOG.other_sides(view.name(id), id)[..] {
        [] => view.name(id).to_owned(),
        _ => format!(
            "{} ({})",
            view.name(id),
            MESSAGES.choice(language, "choice", view.game.unit(id).side)
        ),
    };
    let list = |units: &[UnitId]| Vec::from_iter(units.iter().map(name)).join(", ");
    let names = |units: &[UnitId]| match units.split_at_checked(most) {
        Some((named, rest @ [_, ..])) => {
            Some(say!(language, "unit-and-more", units = list(named), count = rest.len()))
        }
        _ => (!units.is_empty()).then(|| list(units)),
    };
    let beats = names(&matchups.beats).map(|units| say!(language, "unit-beats", units = units));
    let loses = names(&matchups.loses_to).map(|units| say!(language, "unit-loses", units = units));
    Section::text(beats.into_iter().chain(loses)).headed(say!(language, "unit-equal-cost"))
}

fn upkeep(view: PlanView, factory: &Unit) -> Option<String> {
    let (least, most) =
        view.game.roster.drains(factory).filter(|_| factory.kind != Kind::Monarch)?;
    let income = view.game.unit(view.game.roster.lodestone(factory.side)).income;
    let range = |each: f64| {
        let mut ends = [least, most].map(|drain| view.rate(Mana(drain.0 / each))).to_vec();
        ends.dedup();
        ends.join("–")
    };
    Some(say!(view.language, "unit-upkeep", mana = range(1.0), lodestones = range(income.0)))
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
