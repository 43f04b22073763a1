//! One mill: its status, a picture of its wheel, and what to do.

use super::picture::{Mark, picture};
use super::{facts, report, whole};
use crate::games::mill::engine::{Check, Fix, Layout, Pitfall, Spot, Status, Step, Ticks, Wheel};
use crate::games::mill::words::{MESSAGES, say};
use crate::phrase::Language;
use crate::report::{Report, Section};

pub fn check(language: Language, check: &Check) -> Report {
    let marks = Spot::plane().map(|spot| Mark::judged(check.plane[spot], spot)).collect();
    let settled = check.layout.is_build().then(|| say!(language, "mill-settled"));
    let hidden = check.hidden.iter().map(|&status| {
        say!(language, "mill-hidden", status = MESSAGES.choice(language, "status", status))
    });
    let pitfalls = check.pitfalls().into_iter().map(|it| pitfall(language, it));
    let fix = match &check.fix {
        Some(fix) => steps(language, fix, &[]),
        None if check.status == Status::Running || check.needs_dam => Section::default(),
        None => Section::text([say!(language, "mill-no-fix", layout = Layout::WORKING)]),
    };
    let better = check.better.as_ref().map(|better| match &check.fix {
        Some(fix) if better.steps.starts_with(&fix.steps) => {
            steps(language, better, &fix.steps).headed(say!(language, "mill-better-next"))
        }
        Some(_) => steps(language, better, &[]).headed(say!(language, "mill-better-instead")),
        None => steps(language, better, &[]).headed(say!(language, "mill-better")),
    });
    let pours = |fix: &Fix| fix.steps.contains(&Step::Pour(Spot::ABOVE));
    let is_guessed = !check.layout.is_build() && check.fix.iter().chain(&check.better).any(pours);
    let limit = facts::over_limit(language, &check.config, check.eu_per_tick);
    let dam = Section::text(check.needs_dam.then(|| say!(language, "mill-dam")));
    let sections = [
        Section::text(
            [output(language, check)].into_iter().chain(limit).chain(hidden).chain(settled),
        ),
        picture(language, 3, marks),
        fix.headed(say!(language, "mill-fix")),
        better.unwrap_or_default(),
        dam.headed(say!(language, "mill-dam-title")),
        Section::text(
            is_guessed.then(|| say!(language, "mill-bucket-assumes")).into_iter().chain(pitfalls),
        ),
    ];
    report(language, &check.config, title(language, check), sections)
}

/// A build that works, and how to describe one's own.
pub fn example(language: Language, check: &Check) -> Report {
    let marks: Vec<_> = check.layout.rows().flatten().map(|&cell| Mark::of(cell)).collect();
    let text = |message: String| Section::text(message.lines().map(str::to_owned));
    let built = picture(language, 3, marks).headed(say!(language, "mill-example"));
    let mut report = self::check(language, check);
    report.sections.splice(0..0, [built, text(say!(language, "mill-example-how"))]);
    report.and(text(say!(language, "mill-signs")))
}

fn title(language: Language, check: &Check) -> String {
    let status = MESSAGES.choice(language, "status", check.status);
    say!(language, "mill-status", status = status, eu = check.eu_per_tick)
}

fn output(language: Language, check: &Check) -> String {
    let a_day = whole(language, check.eu_per_tick * Ticks::DAY.0);
    let line = say!(language, "mill-output", eu = a_day, cells = check.cells.get());
    match check.wheel {
        Wheel::Fitted(grade) => format!("{} · {line}", MESSAGES.choice(language, "wheel", grade)),
        Wheel::None => line,
    }
}

/// Lists the steps of a fix and its result, leaving out the first steps that are already `done`.
fn steps(language: Language, fix: &Fix, done: &[Step]) -> Section {
    let place = |spot| MESSAGES.choice(language, "spot", spot);
    let text = |step: &Step| match *step {
        Step::FitWheel => say!(language, "step-fit-wheel"),
        Step::Clear(spot) => say!(language, "step-clear", place = place(spot)),
        Step::Drain(spot) => say!(language, "step-drain", place = place(spot)),
        Step::Pour(spot) => say!(language, "step-pour", place = place(spot)),
    };
    let texts = fix.steps.iter().skip(done.len()).map(text);
    let numbered = (1..).zip(texts).map(|(number, text)| format!("{number}. {text}"));
    let result = say!(language, "mill-then", cells = fix.cells.get(), eu = fix.eu_per_tick);
    Section::text(numbered.chain([result]))
}

fn pitfall(language: Language, pitfall: Pitfall) -> String {
    match pitfall {
        Pitfall::FlowerBlocks => say!(language, "guide-flower"),
        Pitfall::BeyondFourEu => say!(language, "guide-beyond-four"),
        Pitfall::SidesAreNotEnough => say!(language, "guide-sides"),
        Pitfall::BucketInWheelWorks => say!(language, "guide-bucket"),
        Pitfall::FallTurnedToSource => say!(language, "guide-fall"),
    }
}
