//! `/counter`.

use super::battle;
use super::reading::{Target, mistake};
use crate::command::{
    Action, Answer, Command, Context, FieldMistake, Handler, Input, Question, Read, Request,
};
use crate::games::xterium::config::Config;
use crate::games::xterium::engine::{BOUNCE, Battle, COUNTER_OPTIONS, Fleet, Reading, Runs, Side};
use crate::games::xterium::json;
use crate::games::xterium::report::{self, Counters};
use crate::games::xterium::words::MESSAGES;
use crate::param::Values;

/// The buttons that fight the first, second and third option.
const FIGHT: [&str; 3] = ["fight-1", "fight-2", "fight-3"];

pub static COUNTER: Command = Command {
    inputs: &[Input::required("defender"), Input { is_flag: true, ..Input::optional("with") }],
    options: &COUNTER_OPTIONS,
    has_details: true,
    always_pinned: &[BOUNCE.any],
    has_completion: true,
    ..Command::new("counter", &MESSAGES, &CounterHandler)
};

struct CounterHandler;

impl Handler for CounterHandler {
    fn read(&self, request: &Request, cx: &Context) -> Read {
        read(request, cx)
    }

    fn complete(&self, input: usize, typed: &str, _: &Values, cx: &Context) -> Vec<String> {
        let side = if input == 0 { Side::Defender } else { Side::Attacker };
        Config::of(cx).catalog.complete(typed, side, cx.language)
    }

    /// Searches again, since a request has only one answer.
    fn button(&self, id: &str, request: &Request, cx: &Context) -> Option<Request> {
        let (place, (target, own)) =
            (FIGHT.iter().position(|&it| it == id)?, sides(request, cx).ok()?);
        let found = target.battle(&own, cx).counters().into_iter().nth(place)?.battle;
        Some(battle::replay(&Battle { runs: Runs::default(), ..found }, None, cx.language))
    }
}

/// The planet, and the player's own fleet, which may be empty.
fn sides(request: &Request, cx: &Context) -> Result<(Target, Vec<Reading>), FieldMistake> {
    let target = Target::read(request, 0, cx)?;
    let own = Config::of(cx).catalog.read_own(request.input(1));
    Ok((target, own.map_err(|it| mistake(request, 1, it, cx))?))
}

fn read(request: &Request, cx: &Context) -> Read {
    let (target, own) = sides(request, cx)?;
    Ok(Question::new(move |cx| {
        let battle = target.battle(&own, cx);
        let counters = battle.counters();
        let view = |battle: &_, estimate| target.view(&own, Battle::clone(battle), estimate, cx);
        // It only lends its words to the reply, so one run will do.
        let unaided = Battle { runs: Runs::ONE, ..battle.clone() };
        let found = Counters {
            asked: view(&unaided, unaided.estimate()),
            options: counters
                .iter()
                .map(|it| (it, view(&it.battle, it.estimate.clone())))
                .collect(),
        };
        let print = |side| {
            battle.catalog.print_side(&battle.players[side], &battle.players[side], cx.language)
        };
        // With no ships, the player's text still holds his bonuses for the types of weapon.
        let own_text = print(Side::Attacker);
        let is_needed = own_text != battle.catalog.print(&Fleet::default(), cx.language);
        let inputs = [print(Side::Defender)].into_iter().chain(is_needed.then_some(own_text));
        let fights = FIGHT.iter().take(counters.len()).map(|&id| Action::Run(id.to_owned()));
        Ok(Answer {
            report: report::counters(&found),
            json: cx.json(|| json::counters(&found)),
            replay: Some(Request::new(&COUNTER, inputs).pinned(&battle.values())),
            found: None,
            actions: [Action::Edit, Action::Details].into_iter().chain(fights).collect(),
        })
    }))
}
