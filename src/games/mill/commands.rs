//! `/mill check`, `spacing`, `wear` and `farm`.

use serde_json::Value;

use super::engine::{
    CELLS, Check, GRADE, Layout, Mill, Mistake, Target, WHEEL, WetCells, Worn, standings,
};
use super::words::MESSAGES;
use super::{json, report};
use crate::command::{
    Action, Answer, Command, Context, Field, FieldMistake, Input, Question, Read, Request,
};
use crate::param::Kind;
use crate::report::Report;

/// With more mills than this, finding their free spots may take a while.
const MANY_MILLS: usize = 30;

pub static CHECK: Command = Command {
    inputs: &[Input::optional("layout")],
    options: &[WHEEL.any],
    ..Command::new("mill check", &MESSAGES, check)
};

pub static SPACING: Command = Command {
    inputs: &[Input::required("mills")],
    ..Command::new("mill spacing", &MESSAGES, spacing)
};

pub static WEAR: Command = Command {
    inputs: &[Input::optional("durability")],
    options: &[GRADE.any, CELLS.any],
    ..Command::new("mill wear", &MESSAGES, wear)
};

pub static FARM: Command = Command {
    inputs: &[Input {
        kind: Kind::Whole { least: 1, most: Target::MAX as u64 },
        ..Input::required("eu")
    }],
    options: &[CELLS.any],
    ..Command::new("mill farm", &MESSAGES, farm)
};

fn input<T>(
    request: &Request,
    cx: &Context,
    read: impl FnOnce(&str) -> Result<T, Mistake>,
) -> Result<T, FieldMistake> {
    read(request.input(0)).map_err(|mistake| {
        request.mistake(Field::Input(0), mistake, |kind, word| {
            report::explain(cx.language, kind, word)
        })
    })
}

fn answer(report: Report, json: Value, replay: Request) -> Answer {
    Answer { report, json, replay: Some(replay), found: None, actions: vec![Action::Edit] }
}

fn check(request: &Request, cx: &Context) -> Read {
    let wheel = request.values(cx.language)?.get(&WHEEL).unwrap_or_default();
    let is_example = request.input(0).trim().is_empty();
    let layout =
        input(request, cx, |text| Layout::read(if is_example { Layout::WORKING } else { text }))?;
    Ok(Question::new(false, move |cx| {
        let replay = Request::new(&CHECK, [layout.to_string()]).with(&WHEEL, &wheel);
        let check = Check::new(layout, wheel);
        let report = if is_example { report::example } else { report::check };
        Ok(answer(report(cx.language, &check), cx.json(|| json::check(&check)), replay))
    }))
}

fn spacing(request: &Request, cx: &Context) -> Read {
    request.values(cx.language)?;
    let mills = input(request, cx, Mill::read_all)?;
    Ok(Question::new(mills.len() > MANY_MILLS, move |cx| {
        let replay =
            Request::new(&SPACING, [Vec::from_iter(mills.iter().map(Mill::to_string)).join("; ")]);
        let standings = standings(&mills);
        let report = report::spacing(cx.language, &mills, &standings);
        Ok(answer(report, cx.json(|| json::spacing(&mills, &standings)), replay))
    }))
}

fn wear(request: &Request, cx: &Context) -> Read {
    let values = request.values(cx.language)?;
    let cells = values.get(&CELLS).unwrap_or(WetCells::ALL);
    let worn = input(request, cx, |text| Worn::read(text, values.get(&GRADE)))?;
    Ok(Question::new(false, move |cx| {
        let replay = Request::new(&WEAR, [format!("{}/{}", worn.left, worn.maximum())]);
        let replay = replay.with(&GRADE, &worn.grade).with(&CELLS, &cells);
        Ok(answer(
            report::wear(cx.language, worn, cells),
            cx.json(|| json::wear(worn, cells)),
            replay,
        ))
    }))
}

fn farm(request: &Request, cx: &Context) -> Read {
    let cells = request.values(cx.language)?.get(&CELLS).unwrap_or(WetCells::ALL);
    let target = input(request, cx, Target::read)?;
    Ok(Question::new(false, move |cx| {
        let replay = Request::new(&FARM, [target.get().to_string()]).with(&CELLS, &cells);
        Ok(answer(
            report::farm(cx.language, target, cells),
            cx.json(|| json::farm(target, cells)),
            replay,
        ))
    }))
}
