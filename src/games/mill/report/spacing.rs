//! The reply about several mills: which ones run, which are in the way, and where there is room.

use super::{facts, report, whole};
use crate::games::mill::engine::{Mill, ServerConfig, Standing, Status};
use crate::games::mill::words::{MESSAGES, say};
use crate::phrase::Language;
use crate::report::{Report, Section};

/// The most neighbours that one line names.
const MAX_NAMED: usize = 6;

pub fn spacing(
    language: Language,
    config: &ServerConfig,
    mills: &[Mill],
    standings: &[Standing],
) -> Report {
    let running = standings.iter().filter(|it| it.status == Status::Running).count();
    let eu = whole(language, standings.iter().map(|it| it.eu_per_tick).sum());
    let strongest = standings.iter().map(|it| it.eu_per_tick).max().unwrap_or(0);
    let mut title =
        say!(language, "spacing-title", running = running, count = mills.len(), eu = eu);
    let covered = standings.iter().filter(|it| it.covered_by.is_some()).count();
    if covered > 0 {
        title = say!(language, "spacing-title-covered", title = title, count = covered);
    }

    let all = (1..).zip(mills.iter().zip(standings));
    let (troubled, fine): (Vec<_>, Vec<_>) = all.partition(|(_, (_, standing))| {
        standing.is_in_trouble() || standing.status != Status::Running
    });
    let lines = |mills: Vec<(usize, (&Mill, &Standing))>| {
        Section::text(
            mills
                .into_iter()
                .flat_map(|(number, (mill, standing))| tell(language, number, mill, standing)),
        )
    };
    let is_back_to_back = |(at, standing): (usize, &Standing)| {
        standing.covered_by.is_some_and(|other| standings[other].covered_by == Some(at))
    };
    let notes = [
        facts::over_limit(language, config, strongest),
        standings.iter().any(|it| it.free_spot.is_some()).then(|| say!(language, "spacing-spots")),
        standings
            .iter()
            .enumerate()
            .any(is_back_to_back)
            .then(|| say!(language, "guide-back-to-back")),
        Some(say!(language, "spacing-assumes")),
    ];
    report(
        language,
        config,
        title,
        [lines(troubled), lines(fine), Section::text(notes.into_iter().flatten())],
    )
}

/// Returns a line with one mill's status, followed by a line for each problem and its free spot.
fn tell(language: Language, number: usize, mill: &Mill, standing: &Standing) -> Vec<String> {
    let named = |mills: &[usize]| {
        let numbers =
            mills.iter().take(MAX_NAMED).map(|at| say!(language, "spacing-mill", number = at + 1));
        let more = (mills.len() > MAX_NAMED).then(|| "…".to_owned());
        (!mills.is_empty()).then(|| numbers.chain(more).collect::<Vec<_>>().join(", "))
    };
    let emoji = match standing.status {
        Status::Running if standing.is_in_trouble() => '🔌',
        Status::Running => '✅',
        _ => '❌',
    };
    let mut status = MESSAGES.choice(language, "status", standing.status);
    if standing.status == Status::Running {
        status = say!(language, "mill-status", status = status, eu = standing.eu_per_tick);
    }
    let facts = [
        named(&standing.blocked_by).map(|names| say!(language, "spacing-blocked", mills = names)),
        named(&standing.interfered_by).map(|names| match standing.status {
            Status::NoWheel => say!(language, "spacing-would-interfere", mills = names),
            _ => say!(language, "spacing-interferes", mills = names),
        }),
        named(standing.covered_by.as_slice())
            .map(|names| say!(language, "spacing-covered", mills = names)),
        named(&standing.cable_would_block)
            .map(|names| say!(language, "spacing-cable", mills = names)),
        standing.free_spot.map(|spot| say!(language, "spacing-free", spot = spot.to_string())),
    ];
    let facts = facts.into_iter().flatten().map(|fact| format!("↳ {fact}"));
    let facing = MESSAGES.choice(language, "facing", mill.facing);
    let name = say!(language, "spacing-mill", number = number);
    let head = format!("{emoji} {name} `{}` {facing}: {status}", mill.position);
    [head].into_iter().chain(facts).collect()
}
