//! `/duel`.

use super::complete;
use super::reading::{Reader, of_side, whole_mistake};
use crate::command::{
    Action, Answer, Command, Context, Field, Handler, Input, Question, Read, Request,
};
use crate::games::kingdoms::engine::{Army, BALANCE, Fight, MistakeKind, Player, Purpose};
use crate::games::kingdoms::report::PlanView;
use crate::games::kingdoms::words::MESSAGES;
use crate::games::kingdoms::{json, report};
use crate::param::{AnyParam, MOD, Values};

pub static DUEL: Command = Command {
    inputs: &[Input::required("a"), Input::required("b")],
    options: &[BALANCE.any, MOD.any],
    always_pinned: &[BALANCE.any],
    has_details: true,
    has_completion: true,
    ..Command::new("duel", &MESSAGES, &Duel)
};

struct Duel;

impl Handler for Duel {
    fn read(&self, request: &Request, cx: &Context) -> Read {
        read(request, cx)
    }

    fn complete(&self, _: usize, typed: &str, given: &Values, cx: &Context) -> Vec<String> {
        complete::text(typed, Purpose::Army, given, cx)
    }

    fn complete_option(
        &self,
        it: AnyParam,
        typed: &str,
        given: &Values,
        cx: &Context,
    ) -> Vec<String> {
        complete::option(it, typed, given, cx)
    }
}

fn read(request: &Request, cx: &Context) -> Read {
    let mut reader = Reader::new(request, cx)?;
    // A balance typed in one army holds for both.
    let typed = [0, 1].map(|at| reader.catalog.balance_in(request.input(at)));
    if let Some(balance) = typed[0].or(typed[1]) {
        reader.options.given = reader.options.given.with(&BALANCE, balance);
    }
    let army = |at| {
        let reading = reader.catalog.read_army(request.input(at), &reader.options);
        reading.map_err(|it| reader.mistake(request, Field::Input(at), it, cx))
    };
    let (mut a, b) = (army(0)?, army(1)?);
    if a.setup.skirmish.balance != b.setup.skirmish.balance {
        return Err(whole_mistake(1, reader.view(&b, cx), &MistakeKind::TwoBalances));
    }
    a.assumptions.extend(b.assumptions.clone());
    let inputs = [&a, &b].map(|army| print(reader.view(army, cx), &army.read));
    let replay = Request::new(request.command, inputs).pinned(&reader.view(&a, cx).pinned());
    Ok(Question::new(move |cx| {
        let view = reader.view(&a, cx);
        let fight = Fight::new(view.player.roster, [a.read.clone(), b.read], &cx.budget);
        Ok(Answer {
            report: report::duel(view, &fight),
            json: cx.json(|| json::duel(view, &fight)),
            replay: Some(replay),
            found: None,
            actions: vec![Action::Edit, Action::Details],
        })
    }))
}

/// With its side, where the names alone would leave that to a server's default.
fn print(view: PlanView, army: &Army) -> String {
    let player @ Player { catalog, roster, .. } = view.player;
    let name = |unit| player.spelling(unit, view.language);
    let counted = |&(unit, count): &_| match count {
        1 => name(unit),
        _ => format!("{} x{count}", name(unit)),
    };
    let text = Vec::from_iter(army.units().iter().map(counted)).join(", ");
    let is_open = |unit| !catalog.other_sides(roster, &name(unit), unit).is_empty();
    if !catalog.is_retail() || army.types().all(is_open) {
        of_side(player.side().id.as_str(), &text)
    } else {
        text
    }
}
