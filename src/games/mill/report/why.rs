//! A symptom's likely causes, and a build that works.

use super::{facts, picture, report};
use crate::games::mill::engine::{Cable, Cause, Figure, Grade, ServerConfig, Symptom, WetCells};
use crate::games::mill::words::{MESSAGES, say};
use crate::phrase::Language;
use crate::report::{Report, Section};

/// The less likely ones are in the details.
const MAX_CAUSES: usize = 4;

/// As a player would type it.
pub fn symptom(language: Language, symptom: Symptom) -> String {
    match symptom.label() {
        Some(status) => MESSAGES.choice(language, "status", status),
        None => MESSAGES.choice(language, "symptom", symptom),
    }
}

/// What is wrong, and what to check.
pub fn cause(language: Language, config: &ServerConfig, cause: Cause) -> String {
    match cause {
        Cause::NarrowCable => {
            let [tin, copper, gold] = [Cable::Tin, Cable::Copper, Cable::Gold]
                .map(|it| config.whole(Figure::Carries(it)));
            say!(language, "cause-narrow-cable", tin = tin, copper = copper, gold = gold)
        }
        Cause::LowGrade => {
            let [plain, reinforced, advanced] = [Grade::Plain, Grade::Reinforced, Grade::Advanced]
                .map(|it| config.eu_per_tick(it, WetCells::ALL));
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
    let line = |(number, &it): (usize, &Cause)| {
        let line = format!("{number}. {}", cause(language, config, it));
        // Where the causes have different labels, the screen tells which it is.
        match it.label().filter(|_| matches!(symptom, Symptom::Hidden | Symptom::Stopped)) {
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
    let (note, more) = notes(language, config, symptom);
    let mut lines = (1..).zip(symptom.causes()).map(line);
    let causes = Section::text(lines.by_ref().take(MAX_CAUSES));
    // The picture is the answer only where the water or the room is wrong.
    let is_shown = matches!(symptom, Symptom::NoWater | Symptom::Still | Symptom::Interference);
    let (shown, hidden) =
        if is_shown { (build, Section::default()) } else { (Section::default(), build) };
    let mut report = report(language, config, title, [causes, Section::text(note), shown]);
    // A server's own figures stay in sight.
    let source = config.changes().next().is_none().then(|| std::mem::take(&mut report.footnote));
    let rest =
        [say!(language, "why-screen"), say!(language, "why-order")].into_iter().chain(source);
    Report {
        details: vec![Section::text(lines), hidden, Section::text(more), Section::text(rest)],
        ..report
    }
}

/// Those for the reply, and those for its details.
fn notes(l: Language, config: &ServerConfig, symptom: Symptom) -> (Vec<String>, Vec<String>) {
    let (clear, water, wear) = (say!(l, "why-clear"), say!(l, "why-water"), say!(l, "why-wear"));
    let (mute, upgrades) = (say!(l, "creak-mute"), say!(l, "mill-upgrades"));
    let (output, full) = (facts::output(l, config), say!(l, "guide-full-buffer"));
    match symptom {
        Symptom::NoWheel => (vec![], vec![say!(l, "why-slots"), wear]),
        Symptom::Broke => (vec![say!(l, "why-spares")], vec![wear, full]),
        Symptom::Blocked | Symptom::Hidden => (vec![], vec![clear, say!(l, "guide-flower")]),
        Symptom::Interference => (vec![], vec![say!(l, "why-gaps"), say!(l, "guide-back-to-back")]),
        Symptom::NoWater | Symptom::Still => (vec![], vec![water, say!(l, "guide-fall")]),
        Symptom::NoCharge => (vec![], vec![output, full, say!(l, "guide-back-to-back")]),
        Symptom::NoConnection | Symptom::CableGone => (vec![], vec![output, say!(l, "farm-apart")]),
        Symptom::Repair => (vec![say!(l, "why-spares")], vec![say!(l, "wear-method"), wear]),
        Symptom::Night => (vec![], vec![say!(l, "mill-weather"), wear]),
        Symptom::Creaks => {
            (vec![facts::creak(l, config), mute], vec![say!(l, "creak-quiet"), wear])
        }
        Symptom::Noise => (vec![mute], vec![facts::creak(l, config), say!(l, "creak-quiet")]),
        Symptom::LowOutput => (vec![upgrades], vec![water, output, say!(l, "guide-sides")]),
        Symptom::Upgrades => (vec![], vec![say!(l, "why-slots"), mute]),
        Symptom::Stopped => (vec![], vec![say!(l, "mill-weather"), clear, water, output]),
    }
}
