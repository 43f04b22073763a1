//! `/duel`.

use super::complete;
use super::reading::{Reader, of_side, whole_mistake};
use crate::command::{
    Action, Answer, Command, Context, Field, FieldMistake, Handler, Input, Question, Read, Request,
};
use crate::games::kingdoms::engine::{
    Army, BALANCE, Fight, Mistake, MistakeKind, Player, Purpose, SCOUTS, Sampling, Scouts,
};
use crate::games::kingdoms::report::{Duel, PlanView};
use crate::games::kingdoms::words::MESSAGES;
use crate::games::kingdoms::{json, report};
use crate::param::{AnyParam, MOD, Values};
use crate::phrase::Span;

pub static DUEL: Command = Command {
    inputs: &[Input::required("a"), Input::optional("b")],
    options: &[BALANCE.any, MOD.any, SCOUTS.any],
    always_pinned: &[BALANCE.any],
    has_details: true,
    has_chart: true,
    has_completion: true,
    ..Command::new("duel", &MESSAGES, &Dueller)
};

/// The budget steps that the search for a turning point leaves for drawing the film.
const FILM_STEPS: u64 = 300_000_000;

struct Dueller;

impl Handler for Dueller {
    fn read(&self, request: &Request, cx: &Context) -> Read {
        read(request, cx)
    }

    fn complete(&self, _: usize, typed: &str, given: &Values, cx: &Context) -> Vec<String> {
        complete::text(typed, Purpose::Army, given, cx)
    }

    fn complete_option(
        &self,
        option: AnyParam,
        typed: &str,
        given: &Values,
        cx: &Context,
    ) -> Vec<String> {
        complete::option(option, typed, given, cx)
    }
}

fn read(request: &Request, cx: &Context) -> Read {
    let mut reader = Reader::new(request, cx)?;
    let [first, second] = parts(&reader, request, cx)?;
    let text = |(input, span): (usize, Span)| span.of(request.input(input));
    // A balance typed in one army holds for both.
    if let Some(balance) =
        [first, second].into_iter().find_map(|part| reader.catalog.balance_in(text(part)))
    {
        reader.options.given = reader.options.given.with(&BALANCE, balance);
    }
    let army = |part @ (input, span)| {
        reader.catalog.read_army(text(part), &reader.options).map_err(|mistake| {
            let mistake =
                reader.explain(text(part), mistake, cx).within(request.input(input), span);
            FieldMistake { field: Field::Input(input), mistake: Box::new(mistake) }
        })
    };
    let (mut a, b) = (army(first)?, army(second)?);
    if a.setup.skirmish.balance != b.setup.skirmish.balance {
        return Err(whole_mistake(second.0, reader.view(&b, cx), &MistakeKind::TwoBalances));
    }
    a.assumptions.extend(b.assumptions.clone());
    let scouts = reader.options.given.get(&SCOUTS).filter(|&it| it != Scouts::None);
    let inputs = [&a, &b].map(|army| print(reader.view(army, cx), &army.read));
    let replay = Request::new(request.command, inputs)
        .pinned(&reader.view(&a, cx).pinned().with(&SCOUTS, scouts));
    Ok(Question::new(move |cx| {
        let (view, armies) = (reader.view(&a, cx), [a.read.clone(), b.read]);
        let (roster, budget) = (view.player.roster, &cx.budget);
        let fight = Fight::new(roster, armies, scouts.unwrap_or_default(), Sampling::Full, budget);
        let watch = fight.runs.typical().map(|_| Action::Watch);
        // The Watch button shows only the title and the film, so it needs no turning point.
        let budget = &if cx.is_follow_up && cx.wants_film {
            budget.part(0)
        } else {
            budget.all_but(FILM_STEPS)
        };
        let duel = Duel {
            decider: fight.decider(roster, budget),
            turn: fight.turn(roster, budget),
            scout: fight.turn_by_scout(roster, budget),
            fight,
        };
        Ok(Answer {
            report: report::duel(view, &duel),
            json: cx.json(|| json::duel(view, &duel)),
            replay: Some(replay),
            found: None,
            actions: watch.into_iter().chain([Action::Edit, Action::Details]).collect(),
        })
    }))
}

/// Finds each army's input index and its span in that input. Both armies may stand in one input,
/// with "vs" between them.
fn parts(
    reader: &Reader,
    request: &Request,
    cx: &Context,
) -> Result<[(usize, Span); 2], FieldMistake> {
    let inputs = request
        .inputs
        .iter()
        .enumerate()
        .filter(|&(input, text)| input == 0 || text.contains(char::is_alphanumeric));
    let parts = inputs.flat_map(|(input, text)| {
        reader.catalog.split_versus(text).into_iter().map(move |span| (input, span))
    });
    Vec::from_iter(parts).try_into().map_err(|_| {
        reader.mistake(
            request,
            Field::Input(0),
            Mistake::new(MistakeKind::NotTwoArmies, Span::default()),
            cx,
        )
    })
}

/// Writes an army for the replay line. It names the side in a mod, and where the units' names alone
/// would leave the side to a server's default.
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
