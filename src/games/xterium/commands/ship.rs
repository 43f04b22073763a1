//! `/ship`.

use super::reading::mistake;
use crate::command::{Action, Answer, Command, Context, Handler, Input, Question, Read, Request};
use crate::games::xterium::config::Config;
use crate::games::xterium::engine::{BOUNCE, Card, Side};
use crate::games::xterium::words::MESSAGES;
use crate::games::xterium::{json, report};
use crate::param::Values;
use crate::report::Source;

pub static SHIP: Command = Command {
    inputs: &[Input::required("name")],
    options: &[BOUNCE.any],
    has_details: true,
    has_completion: true,
    ..Command::new("ship", &MESSAGES, &ShipHandler)
};

struct ShipHandler;

impl Handler for ShipHandler {
    fn read(&self, request: &Request, cx: &Context) -> Read {
        read(request, cx)
    }

    fn complete(&self, _: usize, typed: &str, _: &Values, cx: &Context) -> Vec<String> {
        Config::of(cx).catalog.complete(typed, Side::Defender, cx.language)
    }
}

fn read(request: &Request, cx: &Context) -> Read {
    let (config, asked) = (Config::of(cx), request.values(cx.language)?);
    let read = config.catalog.read_unit(request.input(0));
    let (unit, reading) = read.map_err(|it| mistake(request, 0, it, cx))?;
    Ok(Question::new(move |cx| {
        let Config { catalog, rules } = &*config;
        let bounce = asked.clone().or(&cx.defaults()).get(&BOUNCE).unwrap_or_default();
        let card = Card::new(catalog, rules, bounce, unit);
        let source = cx.source(&asked, BOUNCE.any.id).unwrap_or(Source::Guess);
        Ok(Answer {
            report: report::ship(cx.language, catalog, &card, &reading, source),
            json: cx.json(|| json::ship(cx.language, catalog, &card)),
            replay: Some(
                Request::new(&SHIP, [catalog.word(unit, cx.language)]).with(&BOUNCE, &bounce),
            ),
            found: None,
            actions: vec![Action::Details],
        })
    }))
}
