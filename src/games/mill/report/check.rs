//! One mill: its status, a picture of its wheel, and what to do.

use super::report;
use crate::games::mill::engine::{
    Cell, Check, Fix, Layout, Pitfall, Spot, Status, Step, Ticks, Wheel,
};
use crate::games::mill::words::{MESSAGES, say};
use crate::phrase::Language;
use crate::report::{Report, Section, grouped};

/// What a cell of the picture shows. Each has a shape of its own, so colour is never the only clue.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Mark {
    Blocker,
    Flower,
    Dry,
    Still,
    Flowing,
    Source,
    Block,
    Grass,
    Air,
}

impl Mark {
    fn of(cell: Cell) -> Self {
        match cell {
            Cell::Air => Self::Air,
            Cell::Flowing => Self::Flowing,
            Cell::Source => Self::Source,
            Cell::Block => Self::Block,
            Cell::Grass => Self::Grass,
            Cell::Flower => Self::Flower,
        }
    }

    /// In the wheel's plane, a cell may be guilty.
    fn judged(cell: Cell, spot: Spot) -> Self {
        match (cell, Spot::WORKING.contains(&spot)) {
            (Cell::Block, _) => Self::Blocker,
            (Cell::Source, true) => Self::Still,
            (Cell::Air | Cell::Grass, true) => Self::Dry,
            _ => Self::of(cell),
        }
    }

    fn emoji(self) -> char {
        match self {
            Self::Blocker => '❌',
            Self::Flower => '🌷',
            Self::Dry => '⭕',
            Self::Still => '🟠',
            Self::Flowing => '🌊',
            Self::Source => '🟦',
            Self::Block => '🧱',
            Self::Grass => '🌿',
            Self::Air => '⬜',
        }
    }

    fn meaning(self, language: Language) -> Option<String> {
        Some(match self {
            Self::Blocker => say!(language, "mark-blocker"),
            Self::Flower => say!(language, "mark-flower"),
            Self::Dry => say!(language, "mark-dry"),
            Self::Still => say!(language, "mark-still"),
            Self::Flowing => say!(language, "mark-flowing"),
            Self::Source => say!(language, "mark-source"),
            Self::Block => say!(language, "mark-block"),
            Self::Grass => say!(language, "mark-grass"),
            Self::Air => return None,
        })
    }
}

fn picture(language: Language, width: usize, mut marks: Vec<Mark>) -> Section {
    let rows = marks.chunks(width).map(|row| row.iter().map(|mark| mark.emoji()).collect());
    let rows: Vec<String> = rows.collect();
    marks.sort_unstable();
    marks.dedup();
    let legend =
        marks.iter().filter_map(|it| Some(format!("{} {}", it.emoji(), it.meaning(language)?)));
    Section::text(rows.into_iter().chain(legend))
}

pub fn check(language: Language, check: &Check) -> Report {
    let marks = Spot::plane().map(|spot| Mark::judged(check.plane[spot], spot)).collect();
    let settled = check.layout.is_build().then(|| say!(language, "mill-settled"));
    let hidden = check.hidden.iter().map(|&status| {
        say!(language, "mill-hidden", status = MESSAGES.choice(language, "status", status))
    });
    let pitfalls = check.pitfalls().into_iter().map(|it| pitfall(language, it));
    let fix = match &check.fix {
        Some(fix) => steps(language, check, fix, &[]),
        None if check.status == Status::Running => Section::default(),
        None => Section::text([say!(language, "mill-no-fix", layout = Layout::WORKING)]),
    };
    let better = check.better.as_ref().map(|better| match &check.fix {
        Some(fix) if fix.steps.iter().all(|step| better.steps.contains(step)) => {
            steps(language, check, better, &fix.steps).headed(say!(language, "mill-better-next"))
        }
        Some(_) => {
            steps(language, check, better, &[]).headed(say!(language, "mill-better-instead"))
        }
        None => steps(language, check, better, &[]).headed(say!(language, "mill-better")),
    });
    let pours = |fix: &Fix| fix.steps.contains(&Step::Pour(Spot::ABOVE));
    let is_guessed = !check.layout.is_build() && check.fix.iter().chain(&check.better).any(pours);
    let sections = [
        Section::text([output(language, check)].into_iter().chain(hidden).chain(settled)),
        picture(language, 3, marks),
        fix.headed(say!(language, "mill-fix")),
        better.unwrap_or_default(),
        Section::text(
            is_guessed.then(|| say!(language, "mill-bucket-assumes")).into_iter().chain(pitfalls),
        ),
    ];
    report(language, title(language, check), sections)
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
    let a_day = grouped(language, (check.eu_per_tick * Ticks::DAY.0).into());
    let line = say!(language, "mill-output", eu = a_day, cells = check.cells.get());
    match check.wheel {
        Wheel::Fitted(grade) => format!("{} · {line}", MESSAGES.choice(language, "wheel", grade)),
        Wheel::None => line,
    }
}

/// The steps of a fix but those that are `done`.
fn steps(language: Language, check: &Check, fix: &Fix, done: &[Step]) -> Section {
    let sources = Spot::plane().filter(|&spot| check.plane[spot] == Cell::Source);
    let drains: Vec<_> = sources.map(Step::Drain).collect();
    let drains_all = drains.len() > 1 && drains.iter().all(|drain| fix.steps.contains(drain));
    let place = |spot| MESSAGES.choice(language, "spot", spot);
    let text = |step: &Step| match *step {
        Step::FitWheel => say!(language, "step-fit-wheel"),
        Step::Clear(spot) => say!(language, "step-clear", place = place(spot)),
        Step::Drain(_) if drains_all && drains.contains(step) => say!(language, "step-drain-all"),
        Step::Drain(spot) => say!(language, "step-drain", place = place(spot)),
        Step::Pour(spot) => say!(language, "step-pour", place = place(spot)),
    };
    let mut texts: Vec<_> = fix.steps.iter().filter(|it| !done.contains(it)).map(text).collect();
    texts.dedup();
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
