//! A wheel's remaining life, and its next repair.

use super::{facts, materials, report, whole};
use crate::games::mill::engine::{Grade, Item, Output, Repair, Ticks, WetCells, Worn};
use crate::games::mill::words::{MESSAGES, say};
use crate::phrase::{Choice, Language};
use crate::report::figures::decimal;
use crate::report::{Report, Section};

pub fn wear(language: Language, worn: Worn, cells: WetCells, output: Output) -> Report {
    let (Worn { grade, config, .. }, life) = (worn, worn.time_left(output));
    let eu = whole(language, worn.eu_left(output));

    let threshold = worn.threshold();
    let creak = match worn.time_to_creak(output) {
        None => say!(language, "wear-no-creak"),
        Some(_) if worn.is_creaking() => say!(language, "wear-creaks", threshold = threshold),
        Some(time) => {
            say!(language, "wear-will-creak", time = clock(language, time), threshold = threshold)
        }
    };
    let days = decimal(language, life.days(), if life.days() < 0.1 { 4 } else { 2 });
    let now = [
        say!(language, "wear-left", time = clock(language, life), eu = eu),
        format!("{} · {}/{}", MESSAGES.choice(language, "wheel", grade), worn.left, worn.maximum()),
        say!(language, "wear-rate", cells = cells.get(), eu = output.eu),
        creak,
    ];
    let new = say!(
        language,
        "wear-new",
        eu = whole(language, Worn::unused(grade, config).worth(output)),
        materials = materials(language, &Item::from(grade).materials())
    );
    let repairs = match worn.repairs_left().zip(config.most_repairs()) {
        Some((count, most)) => say!(language, "wear-repairs", count = count, most = most),
        None => say!(language, "wear-repairs-unlimited"),
    };
    let sections = [
        Section::text(now.into_iter().chain(facts::over_limit(language, &config, output.eu))),
        Section::text(repair(language, worn, output).into_iter().chain([new])).headed(repairs),
        Section::text([say!(language, "wear-assumes")]),
    ];
    let wear = [
        Some(say!(language, "wear-days", days = days)),
        Some(say!(language, "wear-method")),
        Some(say!(language, "why-wear")),
        Some(say!(language, "mill-upgrades")),
        Some(say!(language, "guide-full-buffer")),
        (grade != Grade::Plain).then(|| say!(language, "guide-better-wheels")),
    ];
    let creak = [
        facts::creak(language, &config),
        say!(language, "creak-quiet"),
        say!(language, "creak-mute"),
    ];
    Report {
        details: vec![Section::text(wear.into_iter().flatten()), Section::text(creak)],
        ..report(language, &config, verdict(language, worn, output), sections)
    }
}

/// Says whether to repair or replace the wheel, and when. A repair is advised for when the wheel
/// creaks, because that is the last safe moment that a player notices.
fn verdict(language: Language, worn: Worn, output: Output) -> String {
    let breaks = clock(language, worn.time_left(output));
    match worn.time_to_creak(output) {
        _ if !worn.repair_pays(output) => say!(language, "wear-replace", time = breaks),
        None => say!(language, "wear-repair-before", time = breaks),
        Some(_) if worn.is_creaking() => say!(language, "wear-repair-now", time = breaks),
        Some(time) => say!(language, "wear-repair-later", time = clock(language, time)),
    }
}

fn repair(language: Language, worn: Worn, output: Output) -> Vec<String> {
    let Some(next) = worn.repaired() else { return vec![say!(language, "wear-limit")] };
    let offer = say!(
        language,
        "wear-next",
        material = worn.grade.id(),
        cost = whole(language, worn.config.repair_eu(worn.grade)),
        time = clock(language, worn.config.repair_time(worn.grade)),
        maximum = next.maximum(),
        eu = whole(language, next.worth(output))
    );
    let when = match worn.repair() {
        _ if !worn.repair_pays(output) => say!(language, "wear-poor-repair"),
        Repair::NotDamaged => say!(language, "wear-undamaged"),
        _ if worn.is_creaking() => say!(language, "wear-hurry"),
        _ => say!(language, "wear-wait", eu = whole(language, worn.worth(output))),
    };
    vec![offer, when]
}

/// Writes ticks as hours, minutes and seconds of real time, leaving out the parts that are zero.
fn clock(language: Language, ticks: Ticks) -> String {
    let all = (ticks.0 + Ticks::SECOND.0 / 2) / Ticks::SECOND.0;
    let (hours, minutes, seconds) = (all / 3_600, all / 60 % 60, all % 60);
    let parts = [
        (hours > 0).then(|| say!(language, "wear-hours", hours = whole(language, hours))),
        (minutes > 0).then(|| say!(language, "wear-minutes", minutes = minutes)),
        (seconds > 0 || all == 0).then(|| say!(language, "seconds", seconds = seconds)),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}
