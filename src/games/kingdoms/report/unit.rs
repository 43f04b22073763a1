//! One unit's figures, and a side's units.

use std::collections::BTreeSet;

use super::{PlanView, body, side_name};
use crate::games::kingdoms::engine::{
    Game, Kind, Mana, Matchups, Rating, SideId, Tick, Unit, UnitId,
};
use crate::games::kingdoms::words::{MESSAGES, say};
use crate::phrase::Choice;
use crate::report::figures::decimal;
use crate::report::{Report, Section, quote};

/// The card names no more troops than this on a line, and the details name all.
const MOST_RIVALS: usize = 5;

/// `other_sides` have a unit of the same name.
pub fn unit(view: PlanView, id: UnitId, other_sides: &[SideId]) -> Report {
    let (language, game) = (view.language, view.game);
    let unit = game.unit(id);
    let makers = game.makers(id);

    let balance = MESSAGES.choice(language, "choice", game.setup.balance);
    let side = [side_name(language, game.side()), balance].into_iter().chain(view.mod_name());
    let side = Vec::from_iter(side).join(" · ");
    let cost = unit.price().map(|cost| say!(language, "unit-cost", mana = view.mana(cost)));
    let economy = [
        (unit.income.0 != 0.0)
            .then(|| say!(language, "unit-income", mana = view.rate(unit.income))),
        (unit.storage.0 != 0.0)
            .then(|| say!(language, "unit-storage", mana = view.mana(unit.storage))),
    ];
    let sides = Vec::from_iter(other_sides.iter().map(|&it| side_name(language, &game.roster[it])));
    let namesakes =
        (!sides.is_empty()).then(|| say!(language, "unit-other-sides", sides = sides.join(", ")));
    let unique = unit.limit.map(|most| match most {
        1 => say!(language, "unit-unique"),
        _ => say!(language, "unit-limit", most = most),
    });
    let figures = [side]
        .into_iter()
        .chain(namesakes)
        .chain(view.assumed())
        .chain(cost)
        .chain(work(view, unit, &makers))
        .chain(economy.into_iter().flatten())
        .chain(unique);

    let payback = Rating::ALL.iter().filter(|_| unit.is_lodestone()).map(|&site| {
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
            None if site == Rating::Missed => say!(language, "unit-never-pays-back"),
            None => say!(language, "unit-pays-back-late", rating = rating),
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

/// Its time and drain, once for each work rate among its makers.
fn work(view: PlanView, unit: &Unit, makers: &[UnitId]) -> Vec<String> {
    let (language, game) = (view.language, view.game);
    let mut makers = makers.to_vec();
    makers.sort_by(|&a, &b| game.unit(a).workertime.total_cmp(&game.unit(b).workertime));
    let crews = Vec::from_iter(
        makers.chunk_by(|&a, &b| game.unit(a).workertime == game.unit(b).workertime),
    );
    let lines = |crew: &[UnitId]| {
        let (ticks, drain) = (unit.ticks(game.unit(crew[0])), unit.drain(game.unit(crew[0])));
        [
            say!(language, "unit-time", ticks = ticks.0, time = ticks.to_string()),
            say!(language, "unit-drain", mana = view.rate(drain)),
        ]
    };
    match crews[..] {
        [crew] => lines(crew).into(),
        _ => crews
            .iter()
            .map(|crew| format!("{} · {}", view.names(crew), lines(crew).join(" · ")))
            .collect(),
    }
}

fn rivals(view: PlanView, matchups: &Matchups, most: usize) -> Section {
    let (language, Game { catalog, roster, .. }) = (view.language, view.game);
    // Two sides have a Catapult.
    let name = |&id: &UnitId| match roster[id].sides.iter().next() {
        Some(side) if !catalog.other_sides(roster, view.name(id), id).is_empty() => {
            format!("{} ({})", view.name(id), side_name(language, &roster[side]))
        }
        _ => view.name(id).to_owned(),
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
    let income = view.game.unit(view.game.side().lodestone?).income;
    let range = |each: f64| {
        let mut ends = [least, most].map(|drain| view.rate(Mana(drain.0 / each))).to_vec();
        ends.dedup();
        ends.join("–")
    };
    Some(say!(view.language, "unit-upkeep", mana = range(1.0), lodestones = range(income.0)))
}

/// A unit's figures stand under the first builder that makes it. Later ones of the same work
/// rate only name it.
pub fn side(view: PlanView) -> Report {
    let (language, game) = (view.language, view.game);
    let balance = MESSAGES.choice(language, "choice", game.setup.balance);
    let columns =
        [say!(language, "unit-columns", balance = balance)].into_iter().chain(view.mod_name());
    let mut sections = vec![Section::text([Vec::from_iter(columns).join(" · ")])];
    let mut listed = BTreeSet::new();
    for builder in game.roster.builders(game.setup.side) {
        let rate = game.unit(builder).workertime.to_bits();
        let (known, new): (Vec<_>, Vec<_>) =
            game.unit(builder).menu.iter().partition(|&&unit| !listed.insert((unit, rate)));
        let line = |&id: &UnitId| {
            let ticks = game.unit(id).ticks(game.unit(builder));
            let time = if ticks < Tick::MINUTE { view.seconds(ticks) } else { ticks.clock() };
            let namesakes = game.catalog.namesakes(game.roster, view.name(id), id);
            let code = namesakes
                .into_iter()
                .any(|it| game.has(it))
                .then(|| format!(" {}", quote(&game.unit(id).code)));
            format!(
                "{}{} · {} · {time}",
                view.name(id),
                code.unwrap_or_default(),
                view.mana(game.unit(id).cost)
            )
        };
        let above =
            (!known.is_empty()).then(|| say!(language, "unit-above", units = view.names(&known)));
        sections.push(Section::text(new.iter().map(line).chain(above)).headed(view.name(builder)));
    }
    let side = side_name(language, game.side());
    Report::new(say!(language, "unit-side", side = side), sections)
}
