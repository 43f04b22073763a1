//! A fight: the verdict, and why.

use super::{LETTERS, PlanView, body};
use crate::games::kingdoms::engine::{
    Army, BALANCE, Balance, Basis, Fight, Kill, TOP_LEVEL, Tick, TurningPoint, UnitId, Verdict,
};
use crate::games::kingdoms::words::{MESSAGES, say};
use crate::report::figures::decimal;
use crate::report::{Report, Section};

/// More units than this that the formula does not cover have their figures only in the details.
const MAX_SHOWN: usize = 2;
/// A lead of more times than this is only called overwhelming.
const MAX_RATIO: f64 = 100.0;

pub fn duel(view: PlanView, fight: &Fight) -> Report {
    let language = view.language;
    let balance = MESSAGES.choice(language, "choice", view.player.setup.skirmish.balance);
    let balance = (view.player.setup.skirmish.balance != Balance::default())
        .then(|| view.sourced(BALANCE.any, balance));
    let armies = LETTERS.iter().zip(&fight.armies).map(|(letter, it)| army(view, letter, it));
    let mut sections =
        vec![Section::text(armies.chain(balance).chain(view.mod_name()).chain(view.assumed()))];
    let figures = |unit: UnitId| {
        Section::text(body::figures(view, &view.player.unit(unit).body)).headed(view.name(unit))
    };
    let mut details = Vec::new();
    if let Basis::Uncovered(units) = &fight.basis {
        let (casters, unknown): (Vec<_>, Vec<_>) =
            units.iter().partition(|&&it| view.player.unit(it).body.is_known());
        let lines = [
            (!casters.is_empty())
                .then(|| say!(language, "duel-uncovered", units = view.names(&casters))),
            (!unknown.is_empty())
                .then(|| say!(language, "duel-unknown", units = view.names(&unknown))),
        ];
        sections.push(Section::text(lines.into_iter().flatten()));
        sections.extend(casters.iter().take(MAX_SHOWN).copied().map(figures));
    } else {
        sections.push(Section::text(reasons(view, fight).into_iter().chain(outlook(view, fight))));
        details.push(Section::text(hits(view, fight, 0)));
        let veteran = hits(view, fight, TOP_LEVEL);
        details
            .extend(veteran.map(|it| Section::text([it]).headed(say!(language, "duel-veteran"))));
    }
    let units: Army = fight.armies.iter().flat_map(Army::types).map(|unit| (unit, 1)).collect();
    details.extend(units.types().map(figures));
    details.push(Section::text([say!(language, "duel-method")]));
    Report { details, ..Report::new(title(view, fight), sections) }
}

fn title(view: PlanView, fight: &Fight) -> String {
    let language = view.language;
    let verdict = match fight.verdict.map(Verdict::winner) {
        None => return say!(language, "duel-no-verdict"),
        Some(None) => say!(language, "duel-close"),
        Some(Some(side)) => {
            let title = say!(language, "duel-wins", letter = LETTERS[side]);
            let unit =
                fight.armies[side].only_type().map(|it| view.noun(it, fight.armies[side].size()));
            unit.map_or(title.clone(), |unit| format!("{title}: {unit}"))
        }
    };
    say!(language, "duel-estimate", verdict = verdict)
}

fn army(view: PlanView, letter: &str, army: &Army) -> String {
    let line = format!("{letter} · {}", view.list(army.units()));
    let Some(cost) = army.cost(view.player.roster) else { return line };
    say!(view.language, "duel-army", army = line, mana = view.mana(cost))
}

fn hits(view: PlanView, fight: &Fight, level: u8) -> Option<String> {
    let kills = fight.kills(view.player.roster, level)?;
    let part = |(kill, army): (Option<Kill>, &Army)| {
        let (unit, hits) = (view.name(army.only_type()?), kill?.hits);
        Some(say!(view.language, "duel-needs", unit = unit, hits = hits))
    };
    let parts = Vec::from_iter(kills.into_iter().zip(&fight.armies).filter_map(part));
    (!parts.is_empty()).then(|| say!(view.language, "duel-hits", parts = parts.join(", ")))
}

fn reasons(view: PlanView, fight: &Fight) -> Vec<String> {
    let language = view.language;
    let mut lines = Vec::new();
    for (side, letter) in LETTERS.into_iter().enumerate().take(fight.armies.len()) {
        let is_armed =
            fight.armies[side].types().any(|unit| view.player.unit(unit).body.is_armed());
        let safe = &fight.cannot_hit[side];
        if !is_armed {
            lines.push(say!(language, "duel-unarmed", letter = letter));
        } else if !safe.is_empty() {
            lines.push(say!(
                language,
                "duel-cannot-hit",
                letter = letter,
                units = view.names(safe)
            ));
        }
        match fight.closing[side] {
            Some(Tick::ZERO) => {}
            Some(ticks) => {
                lines.push(say!(
                    language,
                    "duel-closing",
                    letter = letter,
                    time = view.seconds(ticks)
                ));
            }
            None if safe.len() == fight.armies[1 - side].units().len() => {}
            None => lines.push(say!(language, "duel-outranged", letter = letter)),
        }
    }
    lines.extend(measure(view, fight).filter(|_| fight.verdict.is_some()));
    lines
}

/// The figures that the verdict compares, where both sides get to hit.
fn measure(view: PlanView, fight: &Fight) -> Option<String> {
    let language = view.language;
    fight.closing[0].and(fight.closing[1])?;
    match fight.basis {
        Basis::Times([a, b]) => {
            Some(say!(language, "duel-times", a = view.seconds(a?), b = view.seconds(b?)))
        }
        Basis::Strengths([a, b]) => {
            let (letter, ratio) = (LETTERS[usize::from(b > a)], a.max(b) / a.min(b));
            // Rounded down, so that a close fight never reads as 2.
            let shown = decimal(language, (ratio * 10.0).floor() / 10.0, 1);
            Some(match ratio {
                ..1.1 => say!(language, "duel-even"),
                ..MAX_RATIO => say!(language, "duel-ratio", letter = letter, ratio = shown),
                _ => say!(language, "duel-overwhelming", letter = letter),
            })
        }
        Basis::Uncovered(_) => None,
    }
}

/// What would turn the verdict, and how far it can be trusted.
fn outlook(view: PlanView, fight: &Fight) -> Vec<String> {
    let (language, roster) = (view.language, view.player.roster);
    let turn = fight.turn(roster, view.player.budget).and_then(
        |TurningPoint { side, unit, close_from, wins_from }| {
            let (letter, units) = (LETTERS[side], |count| view.list(&[(unit, count)]));
            Some(match (close_from.map(units), wins_from.map(units)) {
                (Some(close), Some(wins)) => {
                    say!(language, "duel-turn", letter = letter, close = close, wins = wins)
                }
                (Some(close), None) => {
                    say!(language, "duel-turn-close", letter = letter, close = close)
                }
                (None, wins) => say!(language, "duel-turn-wins", letter = letter, wins = wins?),
            })
        },
    );
    let kinds = fight.untested(roster).into_iter();
    let kinds = Vec::from_iter(kinds.map(|kind| MESSAGES.choice(language, "untested", kind)));
    let untested = (!kinds.is_empty() && fight.verdict.is_some())
        .then(|| say!(language, "duel-untested", kinds = kinds.join(", ")));
    turn.into_iter().chain(untested).collect()
}
