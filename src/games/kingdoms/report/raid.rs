//! When a build's troops arrive, and whether they kill the other's monarch.

use super::names::lettered;
use super::{PlanView, chart, duel};
use crate::games::kingdoms::engine::{Assault, Comparison, DISTANCE, Distance, Plan, Window};
use crate::games::kingdoms::words::say;
use crate::report::figures::decimal;
use crate::report::{Report, Section};

fn squares(view: PlanView, distance: Distance) -> String {
    decimal(view.language, distance.squares(), 2)
}

fn heading(view: PlanView, distance: Distance) -> String {
    view.sourced(
        DISTANCE.any,
        say!(view.language, "raid-heading", squares = squares(view, distance)),
    )
}

pub fn of_plan(view: PlanView, plan: &Plan) -> Option<Section> {
    let line = match plan.raid(view.player) {
        None => plan.setup.skirmish.distance.map(|_| say!(view.language, "raid-no-troops"))?,
        Some(raid) => {
            say!(view.language, "raid-about", count = raid.army.size(), time = raid.arrival.clock())
        }
    };
    Some(Section::text([line]))
}

/// When its first troop arrives, and what that assumes.
pub fn details(view: PlanView, plan: &Plan) -> Option<Section> {
    let (tick, unit) = plan.raid(view.player)?.first;
    let first = say!(view.language, "raid-first", unit = view.name(unit), time = tick.clock());
    Some(
        Section::text([first, say!(view.language, "raid-walk")])
            .headed(heading(view, plan.setup.skirmish.distance?)),
    )
}

/// The answer to `attack`: from how far each build can kill another's monarch.
pub fn attacks(views: &[PlanView], comparison: &Comparison) -> Report {
    let Some(&first) = views.first() else { return Report::default() };
    let language = first.language;
    let reaches = comparison.attacks.iter().rev().filter_map(|it| Some((it, it.longest?)));
    let title = match reaches.max_by(|a, b| a.1.squares().total_cmp(&b.1.squares())) {
        Some((it, longest)) => {
            let (from, on) = (views[it.from].label, views[it.on].label);
            say!(language, "attack-title", from = from, on = on, reach = reach(first, longest))
        }
        None if comparison.attacks.is_empty() => say!(language, "attack-title-cannot"),
        None => say!(language, "attack-title-none", time = comparison.race.end.clock()),
    };
    let own = |from: usize| {
        let view = views[from];
        let line = |it: &Assault| {
            let reach = it.longest.map(|longest| {
                say!(
                    language,
                    "attack-reach",
                    on = views[it.on].label,
                    reach = reach(view, longest)
                )
            });
            reach.into_iter().chain((views.len() == 2).then(|| in_words(views, it)))
        };
        let lines =
            Vec::from_iter(comparison.attacks.iter().filter(|it| it.from == from).flat_map(line));
        let none = lines.is_empty().then(|| say!(language, "attack-none"));
        Section::text([lettered(from, view)].into_iter().chain(lines).chain(none))
    };
    let sections = (0..views.len()).map(own).chain([Section::text(
        [say!(language, "attack-estimate")].into_iter().chain(scaled(first, comparison)),
    )]);
    Report {
        details: in_full(views, comparison),
        image: Some(chart::comparison(views, comparison, &title).into()),
        ..Report::new(title, sections)
    }
}

fn reach(view: PlanView, longest: Distance) -> String {
    match longest.squares() {
        Distance::MAX_SQUARES => say!(view.language, "attack-any-distance"),
        squares => say!(view.language, "attack-up-to", squares = squares as usize),
    }
}

pub fn scaled(view: PlanView, comparison: &Comparison) -> Option<String> {
    let is_scaled = comparison.attacks.iter().any(|it| it.attack.best.is_scaled)
        || comparison.contest.iter().flat_map(|it| &it.pairs).any(|it| it.is_scaled);
    is_scaled.then(|| say!(view.language, "race-scaled"))
}

fn windows(view: PlanView, windows: &[Window]) -> String {
    let window = |it: &Window| match [it.from, it.to].map(|it| it.clock()) {
        [from, to] if from == to => say!(view.language, "attack-window-at", time = from),
        [from, to] => say!(view.language, "attack-window", from = from, to = to),
    };
    Vec::from_iter(windows.iter().map(window))
        .join(&format!(" {} ", say!(view.language, "attack-or")))
}

/// When to leave, or else what the best attempt meets.
fn in_words(views: &[PlanView], Assault { on, attack, .. }: &Assault) -> String {
    let (view, best) = (views[*on], &attack.best);
    let (language, monarch) = (view.language, view.name(view.player.monarch()));
    if best.kills {
        let (time, units) = (best.raid.departure.clock(), view.army(&best.raid.army));
        return say!(
            language,
            "attack-leave",
            windows = windows(view, &attack.windows),
            time = time,
            units = units
        );
    }
    match best.at_home.size() {
        0 => say!(language, "attack-fails-alone", monarch = monarch),
        _ => say!(
            language,
            "attack-fails",
            monarch = monarch,
            time = best.raid.arrival.clock(),
            units = view.army(&best.at_home)
        ),
    }
}

/// One line for the attacks of the build at `from`.
pub fn in_short(views: &[PlanView], comparison: &Comparison, from: usize) -> Option<String> {
    let (language, own) =
        (views[from].language, comparison.attacks.iter().filter(|it| it.from == from));
    if views.len() == 2 {
        return own.map(|it| in_words(views, it)).next();
    }
    let first = |it: &Assault| {
        Some(say!(
            language,
            "attack-from",
            on = views[it.on].label,
            time = it.attack.windows.first()?.from.clock()
        ))
    };
    let working = Vec::from_iter(own.filter_map(first));
    (!working.is_empty()).then(|| say!(language, "attack-works", list = working.join(", ")))
}

/// What a comparison with a distance says below its builds.
pub fn footing(views: &[PlanView], comparison: &Comparison) -> Option<String> {
    let (view, attacks) = (*views.first()?, &comparison.attacks);
    views.iter().find_map(|it| it.player.setup.skirmish.distance)?;
    match attacks.iter().any(|it| it.attack.best.kills) {
        _ if attacks.is_empty() => Some(say!(view.language, "attack-title-cannot")),
        false if views.len() > 2 => {
            Some(say!(view.language, "attack-title-none", time = comparison.race.end.clock()))
        }
        _ => None,
    }
}

pub fn in_full(views: &[PlanView], comparison: &Comparison) -> Vec<Section> {
    let Some(&first) = views.first().filter(|_| !comparison.attacks.is_empty()) else {
        return Vec::new();
    };
    let lines = |it: &Assault| {
        let (raid, view) = (&it.attack.best.raid, views[it.from]);
        let (units, home) = (view.list(raid.army.units()), it.attack.best.at_home.units());
        let monarch = [(views[it.on].player.monarch(), 1)];
        let attempt = say!(
            view.language,
            "attack-attempt",
            units = units,
            time = raid.arrival.clock(),
            home = view.list(&[&monarch, home].concat())
        );
        let head = say!(
            view.language,
            "attack-heading",
            from = view.label,
            on = views[it.on].label,
            squares = squares(view, it.attack.distance)
        );
        [format!("{head}: {}", in_words(views, it)), attempt]
    };
    let armies = comparison
        .attacks
        .iter()
        .flat_map(|it| [&it.attack.best.raid.army, &it.attack.best.at_home]);
    let method =
        [say!(first.language, "attack-method")].into_iter().chain(duel::caveats(first, armies));
    let by_attacker = comparison.attacks.chunk_by(|a, b| a.from == b.from);
    by_attacker
        .map(|it| Section::text(it.iter().flat_map(lines)))
        .chain([Section::text(method)])
        .collect()
}
