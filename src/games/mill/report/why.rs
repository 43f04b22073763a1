//! A symptom's likely causes, and a build that works.

use super::{facts, picture, report};
use crate::games::mill::engine::{Cable, Cause, Figure, Grade, ServerConfig, Symptom, WetCells};
use crate::games::mill::words::{MESSAGES, say};
use crate::phrase::Language;
use crate::report::{Report, Section};

/// The most causes in the reply itself. The less likely ones go in its details.
const MAX_CAUSES: usize = 4;

/// Returns the symptom's name, as a player would type it.
pub fn symptom(language: Language, symptom: Symptom) -> String {
    match symptom.label() {
        Some(status) => MESSAGES.choice(language, "status", status),
        None => MESSAGES.choice(language, "symptom", symptom),
    }
}

/// Says what is wrong and what to check.
pub fn cause(language: Language, config: &ServerConfig, cause: Cause) -> String {
    match cause {
        Cause::NarrowCable => {
            let [tin, copper, gold] = [Cable::Tin, Cable::Copper, Cable::Gold]
                .map(|cable| config.whole(Figure::Carries(cable)));
            say!(language, "cause-narrow-cable", tin = tin, copper = copper, gold = gold)
        }
        Cause::LowGrade => {
            let [plain, reinforced, advanced] = [Grade::Plain, Grade::Reinforced, Grade::Advanced]
                .map(|grade| config.eu_per_tick(grade, WetCells::ALL));
            say!(
                language,
                "cause-low-grade",
                plain = plain,
                reinforced = reinforced,
                advanced = advanced
            )
        }
        _ => MESSAGES.choice(language, "cause", cause),
    }
}

pub fn why(language: Language, config: &ServerConfig, symptom: Symptom) -> Report {
    let gist = MESSAGES.choice(language, "gist", symptom);
    let title = format!("{}: {gist}", self::symptom(language, symptom));
    let line = |(number, &likely): (usize, &Cause)| {
        let line = format!("{number}. {}", cause(language, config, likely));
        // These symptoms' causes show different statuses, so the mill's screen tells them apart.
        match likely.label().filter(|_| matches!(symptom, Symptom::Hidden | Symptom::Stopped)) {
            Some(status) => {
                let status = MESSAGES.choice(language, "status", status);
                say!(language, "why-label", line = line, status = status)
            }
            None => line,
        }
    };
    let mut build =
        picture::working(language, if symptom == Symptom::Interference { 2 } else { 1 });
    build.lines.extend(
        matches!(symptom, Symptom::NoCharge | Symptom::NoConnection)
            .then(|| say!(language, "why-from-the-side")),
    );
    let Notes { for_reply, for_details } = notes(language, config, symptom);
    let mut lines = (1..).zip(symptom.causes()).map(line);
    let causes = Section::text(lines.by_ref().take(MAX_CAUSES));
    // The picture answers the question only where the water or the spacing is wrong. Otherwise it
    // goes in the details.
    let is_shown = matches!(symptom, Symptom::NoWater | Symptom::Still | Symptom::Interference);
    let (shown, hidden) =
        if is_shown { (build, Section::default()) } else { (Section::default(), build) };
    let mut report = report(language, config, title, [causes, Section::text(for_reply), shown]);
    // The footnote moves to the details, unless it says that the server's config changed figures.
    let source = config.changes().next().is_none().then(|| std::mem::take(&mut report.footnote));
    let rest =
        [say!(language, "why-screen"), say!(language, "why-order")].into_iter().chain(source);
    Report {
        details: vec![
            Section::text(lines),
            hidden,
            Section::text(for_details),
            Section::text(rest),
        ],
        ..report
    }
}

/// The rules of the mill that bear on a symptom.
struct Notes {
    for_reply: Vec<String>,
    for_details: Vec<String>,
}

fn notes(language: Language, config: &ServerConfig, symptom: Symptom) -> Notes {
    let (clear, water, wear) =
        (say!(language, "why-clear"), say!(language, "why-water"), say!(language, "why-wear"));
    let (mute, upgrades) = (say!(language, "creak-mute"), say!(language, "mill-upgrades"));
    let (output, full) = (facts::output(language, config), say!(language, "guide-full-buffer"));
    let (for_reply, for_details) = match symptom {
        Symptom::NoWheel => (vec![], vec![say!(language, "why-slots"), wear]),
        Symptom::Broke => (vec![say!(language, "why-spares")], vec![wear, full]),
        Symptom::Blocked | Symptom::Hidden => (vec![], vec![clear, say!(language, "guide-flower")]),
        Symptom::Interference => {
            (vec![], vec![say!(language, "why-gaps"), say!(language, "guide-back-to-back")])
        }
        Symptom::NoWater | Symptom::Still => (vec![], vec![water, say!(language, "guide-fall")]),
        Symptom::NoCharge => (vec![], vec![output, full, say!(language, "guide-back-to-back")]),
        Symptom::NoConnection | Symptom::CableGone => {
            (vec![], vec![output, say!(language, "farm-apart")])
        }
        Symptom::Repair => {
            (vec![say!(language, "why-spares")], vec![say!(language, "wear-method"), wear])
        }
        Symptom::Night => (vec![], vec![say!(language, "mill-weather"), wear]),
        Symptom::Creaks => {
            (vec![facts::creak(language, config), mute], vec![say!(language, "creak-quiet"), wear])
        }
        Symptom::Noise => {
            (vec![mute], vec![facts::creak(language, config), say!(language, "creak-quiet")])
        }
        Symptom::LowOutput => (vec![upgrades], vec![water, output, say!(language, "guide-sides")]),
        Symptom::Upgrades => (vec![], vec![say!(language, "why-slots"), mute]),
        Symptom::Stopped => (vec![], vec![say!(language, "mill-weather"), clear, water, output]),
    };
    Notes { for_reply, for_details }
}
