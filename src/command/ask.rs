//! Answers a request, or refuses it with an explanation and, where possible, a suggested fix.

use super::context::Context;
use super::request::field::{Field, FieldMistake};
use super::request::table::{Action, Answer, OPTIONS, Request};
use crate::phrase::{Language, Mistake};
use crate::report::{Report, Section, say};

/// How many mistakes in a row a suggestion may fix.
const MAX_FIXES: usize = 8;
/// The budget for reading a suggested fix, which makes sure that it has no mistake left.
const FIX_STEPS: u64 = 40_000_000;

/// The reply to a request that cannot be answered, with all that is needed to correct the request.
#[derive(Debug)]
pub struct Refusal {
    pub report: Report,
    /// The request as it was typed.
    pub request: Request,
    /// The request that was probably meant. It has been read again without a mistake.
    pub fix: Option<Request>,
}

pub type Outcome = Result<Answer, Box<Refusal>>;

/// Reads and answers a request. The front end gives `cx` the budget of one request, and afterwards
/// draws the answer's picture on the same budget.
pub fn ask(request: Request, cx: &Context) -> Outcome {
    let request = request.with_pasted(cx.language);
    let cx = &context_of(&request, cx);
    match request.read(cx).and_then(|question| question.answer(cx)) {
        // Work that ran out of budget may be incomplete, so its result cannot be trusted.
        _ if cx.budget.is_spent() => Err(give_up(request, cx)),
        Ok(answer) => Ok(Answer { report: noted(answer.report, &request), ..answer }),
        Err(mistake) => Err(refuse(mistake, request, cx)),
    }
}

fn context_of(request: &Request, cx: &Context) -> Context {
    if request.is_replay { cx.for_replay(request.command.options) } else { cx.clone() }
}

pub fn too_much_work(language: Language) -> Report {
    Report::brief(say!(language, "too-much-work"), [say!(language, "too-much-work-hint")])
}

fn give_up(request: Request, cx: &Context) -> Box<Refusal> {
    Box::new(Refusal { report: too_much_work(cx.language), request, fix: None })
}

/// Adds the request's notes to the end of the report.
fn noted(report: Report, request: &Request) -> Report {
    if request.notes.is_empty() { report } else { report.and(Section::text(request.notes.clone())) }
}

/// Runs a button's action on the request that the button's message shows. Opening a form is left to
/// the front end. Returns `None` if the button does not apply to this request.
pub fn act(action: &Action, request: Request, cx: &Context) -> Option<Outcome> {
    let cx = &Context { is_follow_up: true, ..context_of(&request, cx) };
    let detailed =
        |answer: Answer| Answer { report: answer.report.detailed(), actions: Vec::new(), ..answer };
    Some(match action {
        Action::Edit | Action::Compare | Action::Post => ask(request, cx),
        Action::Run(id) => match request.command.handler.button(id, &request, cx) {
            Some(next) => ask(next, cx),
            None if cx.budget.is_spent() => Err(give_up(request, cx)),
            // Something that the request needs, such as a mod, may have been removed since it was
            // answered. Reading it again gives the refusal that says so.
            None => Err(refuse(request.read(cx).err()?, request, cx)),
        },
        Action::Details => {
            ask(request, &Context { wants_details: true, ..cx.clone() }).map(detailed)
        }
        Action::Watch => {
            ask(request, &Context { wants_film: true, ..cx.clone() }).map(|answer| Answer {
                report: Report {
                    image: answer.report.image,
                    ..Report::new(answer.report.title, [])
                },
                actions: Vec::new(),
                ..answer
            })
        }
        Action::Fix => {
            let mistake = request.read(cx).err();
            ask(mistake.and_then(|mistake| fix(&mistake, &request, cx)).unwrap_or(request), cx)
        }
    })
}

/// Applies the suggested fix for `first`, and then for each further mistake, until the request can
/// be read. Returns `None` if a mistake has no fix, or `MAX_FIXES` or `FIX_STEPS` is used up.
fn fix(first: &FieldMistake, request: &Request, cx: &Context) -> Option<Request> {
    let fixed = |found: &FieldMistake, request: &Request| {
        request.with_text(found.field, found.mistake.fix.as_ref()?)
    };
    let cx = &Context { budget: cx.budget.part(FIX_STEPS), ..cx.clone() };
    let mut tried = fixed(first, request)?;
    for _ in (0..MAX_FIXES).take_while(|_| !cx.budget.is_spent()) {
        match tried.read(cx) {
            Ok(_) => return Some(tried),
            Err(next) => tried = fixed(&next, &tried)?,
        }
    }
    None
}

pub(super) fn refuse(mistake: FieldMistake, request: Request, cx: &Context) -> Box<Refusal> {
    let (field, fix) = (mistake.field, fix(&mistake, &request, cx));
    let name = match field {
        Field::Input(_) if request.inputs.len() == 1 => None,
        Field::Input(at) => request.command.inputs.get(at).map(|input| input.id),
        Field::Option(_) | Field::FormOptions => Some(OPTIONS),
    };
    let place =
        name.map(|name| request.command.messages.field(cx.language, request.command.id, name));
    let likely = fix.as_ref().map(|fix| fix.text(field));
    let Mistake { kind, span, .. } = *mistake.mistake;
    let report = kind.report(cx.language, &request.text(field), span, place, likely.as_deref());
    Box::new(Refusal { report: noted(report, &request), request, fix })
}

/// Runs a search, and compares what it finds with the input `other`. If the search finds nothing,
/// its own answer is returned.
pub fn compare_found(search: Request, other: String, cx: &Context) -> Outcome {
    let answer = ask(search, &Context { is_follow_up: true, ..cx.clone() })?;
    let Some(found) = answer.found.as_ref().map(|found| found.shortened(cx)) else {
        return Ok(answer);
    };
    let mut comparison = found.command.handler.comparison(found);
    comparison.inputs.push(other);
    ask(comparison.as_answered(), cx)
}
