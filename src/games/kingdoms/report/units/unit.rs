//! One unit's figures, and a side's units.

use std::collections::BTreeSet;

use super::body;
use crate::games::kingdoms::engine::{
    BestCounter, Counter, Domain, Kind, Mana, Matchups, Player, Rating, SideId, Tick, Unit, UnitId,
};
use crate::games::kingdoms::report::{PlanView, side_name};
use crate::games::kingdoms::words::{MESSAGES, say};
use crate::phrase::Case;
use crate::report::figures::decimal;
use crate::report::{Report, Section, quote};

/// The most counters to a unit that a reply lists. Its details list them all.
const MAX_RIVALS: usize = 5;
/// The most sides whose best counter is listed, since a mod may have many sides.
const MAX_COUNTERED_SIDES: usize = 8;

/// Makes the report on one unit. `other_sides` are the sides that have a unit of the same name.
pub fn unit(view: PlanView, id: UnitId, other_sides: &[SideId], matchups: &Matchups) -> Report {
    let (language, player) = (view.language, view.player);
    let unit = player.unit(id);
    let makers = player.makers(id);

    let balance = MESSAGES.choice(language, "choice", player.setup.skirmish.balance);
    let side = [side_name(language, player.side()), balance].into_iter().chain(view.mod_name());
    let side = Vec::from_iter(side).join(" · ");
    let cost = unit.price().map(|cost| say!(language, "unit-cost", mana = view.mana(cost)));
    let economy = [
        (unit.income.0 != 0.0)
            .then(|| say!(language, "unit-income", mana = view.rate(unit.income))),
        (unit.storage.0 != 0.0)
            .then(|| say!(language, "unit-storage", mana = view.mana(unit.storage))),
    ];
    let sides =
        Vec::from_iter(other_sides.iter().map(|&other| side_name(language, &player.roster[other])));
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

    let payback = Rating::USUAL.iter().filter(|_| unit.is_lodestone()).map(|&site| {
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
            None if site == Rating::MISSED => say!(language, "unit-never-pays-back"),
            None => say!(language, "unit-pays-back-late", rating = rating),
        }
    });
    let built_by =
        if makers.is_empty() { say!(language, "unit-nobody") } else { view.names(&makers) };
    let builds = unit.is_builder().then(|| view.names(&unit.menu));
    let details = Some(rivals(view, matchups)).filter(|it| !it.lines.is_empty());
    let report = Report::new(
        view.name(id).to_owned(),
        [
            Section::text(figures),
            Section::text(body::figures(view, &unit.body)).headed(say!(language, "unit-field")),
            best_counters(view, matchups),
            Section::text(payback).headed(say!(language, "unit-payback")),
            Section::text([built_by]).headed(say!(language, "unit-built-by")),
            Section::text(builds.into_iter().chain(upkeep(view, unit)))
                .headed(say!(language, "unit-builds")),
        ],
    );
    Report { details: details.into_iter().collect(), ..report }
}

/// The units with which the side of `view` can beat the unit `against`.
pub struct Counters<'a> {
    pub view: PlanView<'a>,
    pub against: UnitId,
    /// Each counter, with the time by which the first such unit can be finished.
    pub each: Vec<(Counter, Option<Tick>)>,
}

pub fn counters(&Counters { view, against, ref each }: &Counters) -> Report {
    let (language, unit) = (view.language, view.player.unit(against));
    let side = side_name(language, view.player.side());
    let name = view.plural(Case::Genitive, against);
    let line = |(counter, earliest): &(Counter, Option<Tick>)| {
        let units = counter_name(view, counter.unit, view.list(&[(counter.unit, counter.needed)]));
        let line = say!(
            language,
            "counters-line",
            units = units,
            count = counter.needed,
            enemies = counter.enemies
        );
        let line =
            if counter.is_safe { say!(language, "counters-safe", line = line) } else { line };
        earliest.map_or(line.clone(), |tick| {
            say!(language, "counters-first", line = line, time = tick.clock())
        })
    };
    let Some((best, _)) = each.first() else {
        let hint = match unit.body.is_armed() && !unit.is_one_of_a_kind() {
            true => say!(language, "counters-none-hint"),
            false => {
                return Report::brief(
                    say!(
                        language,
                        "counters-unmatched",
                        unit = view.name_in(Case::Accusative, against)
                    ),
                    [say!(language, "counters-unmatched-hint")],
                );
            }
        };
        return Report::brief(say!(language, "counters-none", side = side, unit = name), [hint]);
    };
    let title = say!(
        language,
        "counters-title",
        side = side,
        unit = name,
        best = view.plural(Case::Nominative, best.unit)
    );
    let more = each
        .len()
        .checked_sub(MAX_RIVALS)
        .filter(|&count| count > 0)
        .map(|count| say!(language, "counters-more", count = count));
    let lines = each.iter().take(MAX_RIVALS).map(line).chain(more);
    let details = vec![
        Section::text(each.iter().map(line)),
        Section::text([say!(language, "counters-method"), view.setup()]),
    ];
    Report {
        details,
        ..Report::new(
            title,
            [
                Section::text(lines),
                Section::text(
                    view.mod_name().into_iter().chain([say!(language, "counters-estimate")]),
                ),
            ],
        )
    }
}

/// Says how long the unit takes to make and how much mana that drains a second, once for each work
/// rate among its makers.
fn work(view: PlanView, unit: &Unit, makers: &[UnitId]) -> Vec<String> {
    let (language, player) = (view.language, view.player);
    let mut makers = makers.to_vec();
    makers.sort_by(|&a, &b| player.unit(a).workertime.total_cmp(&player.unit(b).workertime));
    let crews = Vec::from_iter(
        makers.chunk_by(|&a, &b| player.unit(a).workertime == player.unit(b).workertime),
    );
    let lines = |crew: &[UnitId]| {
        let (ticks, drain) = (unit.ticks(player.unit(crew[0])), unit.drain(player.unit(crew[0])));
        [
            match ticks {
                Some(ticks) => {
                    say!(language, "unit-time", ticks = ticks.0, time = ticks.to_string())
                }
                None => say!(language, "unit-time-over"),
            },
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

/// Adds "needs water" to `name` if the unit does.
fn counter_name(view: PlanView, unit: UnitId, name: String) -> String {
    match view.player.unit(unit).body.domain {
        Domain::Water => say!(view.language, "unit-needs-water", unit = name),
        _ => name,
    }
}

fn best_counters(view: PlanView, matchups: &Matchups) -> Section {
    let language = view.language;
    let line = |best: &BestCounter| {
        let side = side_name(language, &view.player.roster[best.side]);
        let unit = counter_name(view, best.unit, view.name(best.unit).to_owned());
        if best.wins {
            format!("{side}: {unit}")
        } else {
            say!(language, "unit-dearer-counter", side = side, unit = unit)
        }
    };
    let cut = (!matchups.is_whole).then(|| say!(language, "unit-rivals-cut"));
    let lines = matchups.best_counters.iter().take(MAX_COUNTERED_SIDES).map(line).chain(cut);
    Section::text(lines).headed(say!(language, "unit-best-counters"))
}

/// Lists the units that this one beats at equal cost, and those that it loses to.
fn rivals(view: PlanView, matchups: &Matchups) -> Section {
    let (language, Player { catalog, roster, .. }) = (view.language, view.player);
    // A name that several sides use, such as Catapult, is followed by its side.
    let name = |case, id: UnitId| match roster[id].sides.iter().next() {
        Some(side) if !catalog.other_sides(roster, view.name(id), id).is_empty() => {
            format!("{} ({})", view.kind(case, id), side_name(language, &roster[side]))
        }
        _ => view.kind(case, id),
    };
    let names = |case, units: &[UnitId]| {
        let names = Vec::from_iter(units.iter().map(|&unit| name(case, unit)));
        (!names.is_empty()).then(|| names.join(", "))
    };
    let beats = names(Case::Accusative, &matchups.beats)
        .map(|units| say!(language, "unit-beats", units = units));
    let loses = names(Case::Dative, &matchups.loses_to)
        .map(|units| say!(language, "unit-loses", units = units));
    Section::text(beats.into_iter().chain(loses)).headed(say!(language, "unit-equal-cost"))
}

/// Says how much mana a second a builder takes if it is kept busy on troops, and how many
/// lodestones earn that much.
fn upkeep(view: PlanView, factory: &Unit) -> Option<String> {
    let (least, most) =
        view.player.roster.drains(factory).filter(|_| factory.kind != Kind::Monarch)?;
    let income = view.player.unit(view.player.side().lodestone?).income;
    let range = |each: f64| {
        let mut ends = [least, most].map(|drain| view.rate(Mana(drain.0 / each))).to_vec();
        ends.dedup();
        ends.join("–")
    };
    Some(say!(view.language, "unit-upkeep", mana = range(1.0), lodestones = range(income.0)))
}

/// Lists a side's units by builder. A unit's cost and time appear under the first builder that
/// makes it. Later builders with the same work rate only name it.
pub fn side(view: PlanView) -> Report {
    let (language, player) = (view.language, view.player);
    let balance = MESSAGES.choice(language, "choice", player.setup.skirmish.balance);
    let columns =
        [say!(language, "unit-columns", balance = balance)].into_iter().chain(view.mod_name());
    let mut sections = vec![Section::text([Vec::from_iter(columns).join(" · ")])];
    let mut listed = BTreeSet::new();
    for builder in player.roster.builders(player.setup.side) {
        let rate = player.unit(builder).workertime.to_bits();
        let (known, new): (Vec<_>, Vec<_>) =
            player.unit(builder).menu.iter().partition(|&&unit| !listed.insert((unit, rate)));
        let line = |&id: &UnitId| {
            let ticks = player.unit(id).ticks(player.unit(builder));
            let time = match ticks {
                None => say!(language, "unit-over"),
                Some(ticks) if ticks < Tick::MINUTE => view.seconds(ticks),
                Some(ticks) => ticks.clock(),
            };
            let namesakes = player.catalog.namesakes(player.roster, view.name(id), id);
            let code = namesakes
                .into_iter()
                .any(|namesake| player.has(namesake))
                .then(|| format!(" {}", quote(&player.unit(id).code)));
            format!(
                "{}{} · {} · {time}",
                view.name(id),
                code.unwrap_or_default(),
                view.mana(player.unit(id).cost)
            )
        };
        let above =
            (!known.is_empty()).then(|| say!(language, "unit-above", units = view.names(&known)));
        sections.push(Section::text(new.iter().map(line).chain(above)).headed(view.name(builder)));
    }
    let side = side_name(language, player.side());
    Report::new(say!(language, "unit-side", side = side), sections)
}
