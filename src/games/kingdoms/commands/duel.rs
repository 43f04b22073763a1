//! `/duel`.

use super::reading::{complete, mistake, options, view, whole_mistake};
use crate::command::{Action, Answer, Command, Context, Field, Input, Question, Read, Request};
use crate::games::kingdoms::engine::{
    Army, BALANCE, CATALOG, Fight, MistakeKind, Purpose, Reading,
};
use crate::games::kingdoms::words::MESSAGES;
use crate::games::kingdoms::{json, report};
use crate::phrase::{Choice, Language};

pub static DUEL: Command = Command {
    inputs: &[Input::required("a"), Input::required("b")],
    options: &[BALANCE.any],
    has_details: true,
    complete: Some(|_, typed, given, cx| complete(typed, Purpose::Army, given, cx)),
    ..Command::new("duel", &MESSAGES, read)
};

fn read(request: &Request, cx: &Context) -> Read {
    let options = options(request, cx)?;
    let army = |at| {
        let reading = CATALOG.read_army(request.input(at), &options);
        reading.map_err(|it| mistake(request, Field::Input(at), it, cx))
    };
    let (mut a, b) = (army(0)?, army(1)?);
    // A balance typed in one army holds for both.
    let typed = [0, 1].map(|at| CATALOG.scan(request.input(at)).named_options().get(&BALANCE));
    match typed {
        [Some(own), Some(other)] if own != other => {
            return Err(whole_mistake(1, view(&b, cx), &MistakeKind::TwoBalances));
        }
        [None, Some(_)] => (a.setup.balance, a.asked) = (b.setup.balance, b.asked.clone()),
        _ => {}
    }
    a.assumptions.extend(b.assumptions.clone());
    let inputs = [&a, &b].map(|army| print(army, cx.language));
    let replay = Request::new(request.command, inputs).pinned(&a.setup.values());
    Ok(Question::new(false, move |cx| {
        let view = view(&a, cx);
        let fight = Fight::new(view.game.roster, [a.read.clone(), b.read]);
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
fn print(army: &Reading<Army>, language: Language) -> String {
    let name = |unit| CATALOG.roster(army.setup.balance)[unit].name(language).to_lowercase();
    let counted = |&(unit, count): &_| match count {
        1 => name(unit),
        _ => format!("{} x{count}", name(unit)),
    };
    let text = Vec::from_iter(army.read.units().iter().map(counted)).join(", ");
    let is_open = army.read.types().all(|unit| !CATALOG.other_sides(&name(unit), unit).is_empty());
    if is_open { format!("{}: {text}", army.setup.side.id()) } else { text }
}
