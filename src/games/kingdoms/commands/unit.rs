//! `/unit`.

use super::reading::{mistake, options, view};
use crate::command::{Answer, Command, Context, Field, Input, Question, Read, Request};
use crate::games::kingdoms::engine::{BALANCE, CATALOG, SIDE, Setup};
use crate::games::kingdoms::words::MESSAGES;
use crate::games::kingdoms::{json, report};
use crate::param::Values;
use crate::phrase::Language;

pub static UNIT: Command = Command {
    inputs: &[Input::required("name")],
    options: &[SIDE.any, BALANCE.any],
    complete: Some(complete),
    ..Command::new("unit", &MESSAGES, read)
};

fn read(request: &Request, cx: &Context) -> Read {
    let reading = CATALOG.read_unit(request.input(0), &options(request, cx)?);
    let reading = reading.map_err(|it| mistake(request, Field::Input(0), it, cx))?;
    Ok(Question::new(false, move |cx| {
        let (view, unit) = (view(&reading, cx), reading.read);
        let (report, json) = (report::unit(view, unit), cx.json(|| json::unit(view, unit)));
        Ok(Answer { report, json, replay: None, actions: Vec::new() })
    }))
}

fn complete(_: usize, typed: &str, given: &Values, cx: &Context) -> Vec<String> {
    let roster = CATALOG.roster(Setup::new(&given.clone().or(&cx.defaults())).balance);
    let language = if typed.is_empty() { cx.language } else { Language::of(typed) };
    let (units, side) = (CATALOG.units_starting(typed).into_iter(), given.get(&SIDE));
    let mut names = Vec::new();
    for unit in units.map(|id| &roster[id]).filter(|unit| side.is_none_or(|it| it == unit.side)) {
        let name = unit.name(language).to_owned();
        if !names.contains(&name) {
            names.push(name);
        }
    }
    names
}
