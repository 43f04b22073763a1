//! `/unit`.

use super::reading::{mistake, options, view};
use crate::command::{
    Action, Answer, Command, Context, Field, FieldMistake, Input, Question, Read, Request,
};
use crate::games::kingdoms::engine::{
    BALANCE, CATALOG, Mistake, MistakeKind, Options, Reading, SIDE, Setup, Side, Suggestion,
};
use crate::games::kingdoms::words::{MESSAGES, say};
use crate::games::kingdoms::{json, report};
use crate::param::Values;
use crate::phrase::{Choice, Language, Names, key};
use crate::report::Explained;

pub static UNIT: Command = Command {
    inputs: &[Input::optional("name")],
    options: &[SIDE.any, BALANCE.any],
    has_details: true,
    complete: Some(complete),
    ..Command::new("unit", &MESSAGES, read)
};

fn read(request: &Request, cx: &Context) -> Read {
    let options = options(request, cx)?;
    if let Some(reading) = read_side(request.input(0), &options) {
        return Ok(Question::new(false, move |cx| {
            let view = view(&reading, cx);
            let (report, json) = (report::side(view), cx.json(|| json::side(view)));
            Ok(Answer { report, json, replay: None, found: None, actions: Vec::new() })
        }));
    }
    let reading = CATALOG.read_unit(request.input(0), &options);
    let reading = reading.map_err(|it| unit_mistake(request, it, cx))?;
    let mut other_sides = CATALOG.other_sides(request.input(0), reading.read);
    other_sides.retain(|_| reading.asked.get(&SIDE).is_none());
    Ok(Question::new(false, move |cx| {
        let (view, unit) = (view(&reading, cx), reading.read);
        let report = report::unit(view, unit, &other_sides);
        // Only Details needs a replay line.
        let name = view.game.unit(unit).name(cx.language).to_lowercase();
        let replay = Request::new(&UNIT, [name]).pinned(&reading.setup.values());
        let replay = (!report.details.is_empty()).then_some(replay);
        let actions = Vec::from_iter(replay.as_ref().map(|_| Action::Details));
        let json = cx.json(|| json::unit(view, unit, &other_sides));
        Ok(Answer { report, json, replay, found: None, actions })
    }))
}

/// A name that is a side's, or no name at all, asks for the whole side.
fn read_side(name: &str, options: &Options) -> Option<Reading<()>> {
    let typed = CATALOG.read_options(name, UNIT.options).ok();
    let typed = typed.filter(|typed| typed.get(&SIDE).is_some() || name.trim().is_empty())?;
    let asked = typed.or(&options.given);
    let setup = Setup::new(&asked.clone().or(&options.defaults));
    Some(Reading { read: (), setup, asked, assumptions: Vec::new() })
}

/// A word that is like no unit's name may be a side's.
fn unit_mistake(request: &Request, it: Mistake, cx: &Context) -> FieldMistake {
    let (field, text) = (Field::Input(0), request.input(0));
    if !matches!(it.kind, MistakeKind::Unknown(Suggestion::Menu(_))) {
        return mistake(request, field, it, cx);
    }
    let mut names = Names::default();
    for &side in Side::ALL {
        for &language in Language::ALL {
            names.add(&MESSAGES.choice(language, "choice", side), side);
        }
    }
    let nearest = names.nearest(it.span.of(text)).first().copied();
    let nearest = nearest.map(|side| MESSAGES.choice(cx.language, "choice", side));
    let fix = nearest.as_ref().map(|name| it.span.replace(text, name));
    request.mistake(field, it.with_fix(fix), |_, word| {
        let hint = say!(cx.language, "unit-unknown-hint");
        Explained::unknown(cx.language, word, &nearest.unwrap_or_default(), hint)
    })
}

fn complete(_: usize, typed: &str, given: &Values, cx: &Context) -> Vec<String> {
    let roster = CATALOG.roster(Setup::new(&given.clone().or(&cx.defaults())).balance);
    let language = if typed.is_empty() { cx.language } else { Language::of(typed) };
    let (units, side) = (CATALOG.units_starting(typed).into_iter(), given.get(&SIDE));
    let sides = Side::ALL.iter().filter(|&&it| side.is_none_or(|side| side == it));
    let sides = sides.map(|&side| MESSAGES.choice(language, "choice", side));
    let mut names: Vec<_> = sides.filter(|name| key(name).starts_with(&key(typed))).collect();
    for unit in units.map(|id| &roster[id]).filter(|unit| side.is_none_or(|it| it == unit.side)) {
        let name = unit.name(language).to_owned();
        if !names.contains(&name) {
            names.push(name);
        }
    }
    names
}
