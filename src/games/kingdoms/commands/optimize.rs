//! `/optimize`.

use super::plan::replay;
use super::reading::{complete, mistake, options, view, whole_mistake};
use crate::command::{Action, Answer, Command, Context, Field, Input, Question, Read, Request};
use crate::games::kingdoms::engine::{CATALOG, GOAL_OPTIONS, MistakeKind, Plan, Purpose};
use crate::games::kingdoms::words::MESSAGES;
use crate::games::kingdoms::{json, report};

pub static OPTIMIZE: Command = Command {
    inputs: &[Input::required("goal")],
    options: GOAL_OPTIONS,
    has_details: true,
    complete: Some(|_, typed, given, cx| complete(typed, Purpose::Goal, given, cx)),
    ..Command::new("optimize", &MESSAGES, read)
};

fn read(request: &Request, cx: &Context) -> Read {
    let reading = CATALOG.read_goal(request.input(0), &options(request, cx)?);
    let reading = reading.map_err(|it| mistake(request, Field::Input(0), it, cx))?;
    Ok(Question::new(true, move |cx| {
        let (goal, view) = (&reading.read, view(&reading, cx));
        let too_slow = || whole_mistake(0, view, &MistakeKind::TooSlow);
        let optimum = goal.optimize(view.game).ok_or_else(too_slow)?;
        let plan = Plan::new(view.game, optimum.build.clone()).ok_or_else(too_slow)?;
        Ok(Answer {
            report: report::optimum(view, goal, &optimum, &plan),
            json: cx.json(|| json::optimum(view, &optimum, &plan)),
            replay: Some(replay(&[(view, &plan.build)])),
            actions: vec![Action::Edit, Action::Compare, Action::Details],
        })
    }))
}
