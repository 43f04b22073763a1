//! A wheel's remaining life, and its next repair.

use super::{materials, report};
use crate::games::mill::engine::{Grade, Repair, Ticks, WetCells, Worn};
use crate::games::mill::words::{MESSAGES, say};
use crate::phrase::{Choice, Language};
use crate::report::figures::decimal;
use crate::report::{Report, Section, grouped};

pub fn wear(language: Language, worn: Worn, cells: WetCells) -> Report {
    let eu = |eu: u32| grouped(language, eu.into());
    let life = worn.time_left(cells);
    let title =
        say!(language, "wear-title", time = clock(language, life), eu = eu(worn.eu_left(cells)));
    let creak = if worn.is_creaking() {
        say!(language, "wear-creaks", threshold = worn.threshold())
    } else {
        let time = clock(language, worn.time_to_creak(cells));
        say!(language, "wear-will-creak", time = time, threshold = worn.threshold())
    };
    let now = [
        format!(
            "{} · {}/{}",
            MESSAGES.choice(language, "wheel", worn.grade),
            worn.left,
            worn.maximum()
        ),
        say!(language, "wear-rate", cells = cells.get(), eu = worn.grade.eu_per_tick(cells)),
        say!(
            language,
            "wear-days",
            days = decimal(language, life.days(), if life.days() < 0.1 { 4 } else { 2 })
        ),
        creak,
    ];
    let new = say!(
        language,
        "wear-new",
        eu = eu(worn.grade.eu_per_wheel()),
        materials = materials(language, &worn.grade.materials())
    );
    let notes = [
        Some(say!(language, "wear-assumes")),
        Some(say!(language, "guide-full-buffer")),
        (worn.grade != Grade::Plain).then(|| say!(language, "guide-better-wheels")),
    ];
    let sections = [
        Section::text(now),
        Section::text(repair(language, worn).into_iter().chain([new])).headed(say!(
            language,
            "wear-repairs",
            count = worn.repairs_left()
        )),
        Section::text(notes.into_iter().flatten()),
    ];
    report(language, title, sections)
}

fn repair(language: Language, worn: Worn) -> Vec<String> {
    let Some(next) = worn.repaired() else { return vec![say!(language, "wear-limit")] };
    let worth = |points: u32| grouped(language, (points * worn.grade.eu_per_point()).into());
    let offer = say!(
        language,
        "wear-next",
        material = worn.grade.id(),
        cost = grouped(language, worn.grade.repair_eu().into()),
        time = clock(language, worn.grade.repair_time()),
        maximum = next.maximum(),
        eu = worth(next.left)
    );
    let when = match worn.repair() {
        Repair::NotDamaged => say!(language, "wear-undamaged"),
        _ => say!(language, "wear-wait", eu = worth(worn.left)),
    };
    vec![offer, when]
}

/// Real time, without the parts that are zero.
fn clock(language: Language, ticks: Ticks) -> String {
    let all = (ticks.0 + Ticks::SECOND.0 / 2) / Ticks::SECOND.0;
    let (hours, minutes, seconds) = (all / 3_600, all / 60 % 60, all % 60);
    let parts = [
        (hours > 0).then(|| say!(language, "wear-hours", hours = hours)),
        (minutes > 0).then(|| say!(language, "wear-minutes", minutes = minutes)),
        (seconds > 0 || all == 0).then(|| say!(language, "seconds", seconds = seconds)),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}
