//! One request in, one answer or refusal out.

use super::context::Context;
use super::request::field::{Field, FieldMistake};
use super::request::table::{Action, Answer, OPTIONS, Request};
use crate::phrase::{Language, Mistake};
use crate::report::{Report, Section, say};

/// How many mistakes in a row a suggestion may fix.
const MAX_FIXES: usize = 8;
/// What reading a suggestion again may take, to make sure that it reads.
const FIX_STEPS: u64 = 40_000_000;

/// A mistake, with all that is needed to fix it.
#[derive(Debug)]
pub struct Refusal {
    pub report: Report,
    /// As typed.
    pub request: Request,
    /// The likely request, which is known to read.
    pub fix: Option<Request>,
}

pub type Outcome = Result<Answer, Box<Refusal>>;

/// The front end gives `cx` the budget of one request, and then draws the picture on the same budget.
pub fn ask(request: Request, cx: &Context) -> Outcome {
    let request = request.with_pasted(cx.language);
    let cx = &context_of(&request, cx);
    match request.read(cx).and_then(|question| question.answer(cx)) {
        // What was cut short may have left something out.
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

fn noted(report: Report, request: &Request) -> Report {
    if request.notes.is_empty() { report } else { report.and(Section::text(request.notes.clone())) }
}

/// Does what a button asks of the request that its message shows. Forms are the front end's own.
/// `None` for a button that means nothing for this request.
pub fn act(action: &Action, request: Request, cx: &Context) -> Option<Outcome> {
    let cx = &Context { is_follow_up: true, ..context_of(&request, cx) };
    let detailed =
        |answer: Answer| Answer { report: answer.report.detailed(), actions: Vec::new(), ..answer };
    Some(match action {
        Action::Edit | Action::Compare | Action::Post => ask(request, cx),
        Action::Run(id) => match request.command.handler.button(id, &request, cx) {
            Some(next) => ask(next, cx),
            None if cx.budget.is_spent() => Err(give_up(request, cx)),
            // What the request needs may be gone, and its refusal says so.
            None => Err(refuse(request.read(cx).err()?, request, cx)),
        },
        Action::Details => {
            ask(request, &Context { wants_details: true, ..cx.clone() }).map(detailed)
        }
        Action::Watch => {
            ask(request, &Context { wants_film: true, ..cx.clone() }).map(|it| Answer {
                report: Report { image: it.report.image, ..Report::new(it.report.title, []) },
                actions: Vec::new(),
                ..it
            })
        }
        Action::Fix => {
            let mistake = request.read(cx).err();
            ask(mistake.and_then(|mistake| fix(&mistake, &request, cx)).unwrap_or(request), cx)
        }
    })
}

/// The request with this mistake fixed and those after it, if that is little work.
fn fix(first: &FieldMistake, request: &Request, cx: &Context) -> Option<Request> {
    let fixed = |it: &FieldMistake, request: &Request| {
        request.with_text(it.field, it.mistake.fix.as_ref()?)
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

/// Compares what a search finds with another input.
pub fn compare_found(search: Request, other: String, cx: &Context) -> Outcome {
    let answer = ask(search, &Context { is_follow_up: true, ..cx.clone() })?;
    let Some(found) = answer.found.as_ref().map(|found| found.shortened(cx)) else {
        return Ok(answer);
    };
    let mut comparison = found.command.handler.comparison(found);
    comparison.inputs.push(other);
    ask(comparison.as_answered(), cx)
}
