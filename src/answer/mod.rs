//! One question in, one answer out, for both front ends: defaults, game, report.

mod complete;
mod context;
mod json;
mod kingdoms;
mod mill;
mod request;
pub mod saved;
mod settings;
mod xterium;

pub use complete::complete;
pub use context::{Context, Desk, Server};
pub use request::{Request, Topic};
pub use settings::{Setting, Settings};

use crate::kingdoms::Change;
use crate::phrase::{Mistake, Span, letters};
use crate::report::{Explained, Report, field_label, quote};

/// How many mistakes in a row a suggestion may mend.
const MOST_FIXES: usize = 8;
/// How many letters may be read again, in all, to make sure that a suggestion reads.
const MOST_REREAD: usize = 12_000;

pub struct Answer {
    pub report: Report,
    pub json: serde_json::Value,
    /// The same question with every default pinned, for those that have buttons.
    pub replay: Option<Request>,
    pub actions: Vec<Action>,
}

/// What a player can do next with an answer or a refusal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Edit,
    Compare,
    Details,
    /// Run the suggestion for a mistake.
    Fix,
    /// Run the build that a line of advice describes.
    Advice(Tip),
    /// Find the smallest attacking fleet that wins.
    HowMany,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tip {
    Reorder,
    Lodestone,
    Help,
}

impl From<Change> for Tip {
    fn from(change: Change) -> Self {
        match change {
            Change::Reorder => Self::Reorder,
            Change::Lodestone => Self::Lodestone,
            Change::Help { .. } => Self::Help,
        }
    }
}

/// A mistake, with all that is needed to mend it.
#[derive(Debug)]
pub struct Refusal {
    pub report: Report,
    /// As typed.
    pub request: Request,
    /// The likely request, which is known to read.
    pub fix: Option<Request>,
}

pub type Outcome = Result<Answer, Box<Refusal>>;

/// A question that has been read. Mistakes come before the long work, so they can stay private.
pub enum Work {
    Done(Box<Outcome>),
    Long(Box<dyn FnOnce() -> Outcome + Send>),
}

impl Work {
    pub fn finish(self) -> Outcome {
        match self {
            Self::Done(outcome) => *outcome,
            Self::Long(work) => work(),
        }
    }
}

/// A mistake in one field of a request. The field after the last input is the options.
struct Slip {
    field: usize,
    mistake: Box<Mistake<Explained>>,
}

impl Slip {
    /// `explain` gets the mistake's kind and the word that it points at, quoted.
    fn new<K>(
        request: &Request,
        field: usize,
        mistake: Mistake<K>,
        explain: impl FnOnce(&K, &str) -> Explained,
    ) -> Self {
        let word = quote(mistake.span.of(request.field(field)));
        Self { field, mistake: Box::new(mistake.map(|kind| explain(&kind, &word))) }
    }

    /// A mistake with no one word to blame.
    fn whole(field: usize, explained: Explained) -> Self {
        Self { field, mistake: Box::new(Mistake::new(explained, Span::default())) }
    }

    fn mended(&self, request: &Request) -> Option<Request> {
        Some(request.with_field(self.field, self.mistake.fix.clone()?))
    }

    /// The request with this mistake mended and those after it, if that is little work.
    fn fix(&self, request: &Request, cx: &Context) -> Option<Request> {
        let (mut tried, mut budget) = (self.mended(request)?, MOST_REREAD);
        for _ in 0..MOST_FIXES {
            let texts = tried.inputs.iter().chain([&tried.options]);
            budget = budget.checked_sub(texts.map(|text| letters(text).len()).sum())?;
            match read(&tried, cx) {
                Ok(_) => return Some(tried),
                Err(slip) => tried = slip.mended(&tried)?,
            }
        }
        None
    }

    fn refuse(self, request: Request, cx: &Context) -> Box<Refusal> {
        let fix = self.fix(&request, cx);
        let name = request.field_name(self.field);
        let has_others = request.inputs.len() > 1 || self.field > 0;
        let place = has_others.then(|| field_label(cx.language, name));
        let likely = fix.as_ref().map(|fix| fix.field(self.field));
        let Mistake { kind, span, .. } = *self.mistake;
        let report = kind.report(cx.language, request.field(self.field), span, place, likely);
        Box::new(Refusal { report, request, fix })
    }
}

/// A request that has been read and only needs working out.
trait Question: Send {
    /// Whether it could keep a core for more than a few hundredths of a second.
    fn is_long(&self, _: &Context) -> bool {
        false
    }

    fn answer(self: Box<Self>, cx: &Context) -> Result<Answer, Slip>;
}

fn read(request: &Request, cx: &Context) -> Result<Box<dyn Question>, Slip> {
    Ok(match request.topic {
        Topic::Plan | Topic::Compare => Box::new(kingdoms::Builds::read(request, cx)?),
        Topic::Optimize => Box::new(kingdoms::Search::read(request, cx)?),
        Topic::Unit => Box::new(kingdoms::Lookup::read(request, cx)?),
        Topic::Battle => Box::new(xterium::Battles::read(request, cx)?),
        Topic::MillCheck | Topic::MillSpacing | Topic::MillWear | Topic::MillFarm => {
            Box::new(mill::Query::read(request, cx)?)
        }
    })
}

pub fn ask(request: Request, cx: &Context) -> Work {
    let request = kingdoms::spell_out(request, cx);
    let question = match read(&request, cx) {
        Ok(question) => question,
        Err(slip) => return Work::Done(Box::new(Err(slip.refuse(request, cx)))),
    };
    let (is_long, cx) = (question.is_long(cx), cx.clone());
    let work = move || question.answer(&cx).map_err(|slip| slip.refuse(request, &cx));
    if is_long { Work::Long(Box::new(work)) } else { Work::Done(Box::new(work())) }
}

/// A replay with an empty input at its end, for what it is to be compared with.
pub fn with_room_to_compare(mut request: Request) -> Request {
    if request.topic != Topic::Battle {
        request = kingdoms::as_comparison(&request);
    }
    request.inputs.push(String::new());
    request
}

/// Does what a button asks of the request that its message shows. Forms are the front end's own.
pub fn act(action: Action, request: Request, cx: &Context) -> Work {
    let detailed = |answer: Answer| Answer {
        report: answer.report.detailed(),
        replay: None,
        actions: Vec::new(),
        ..answer
    };
    match action {
        Action::Edit | Action::Compare => ask(request, cx),
        Action::Advice(tip) => ask(kingdoms::improved(&request, tip, cx).unwrap_or(request), cx),
        Action::HowMany => ask(request.option("how_many", Some(true)), cx),
        Action::Details => match ask(request, cx) {
            Work::Done(outcome) => Work::Done(Box::new(outcome.map(detailed))),
            Work::Long(work) => Work::Long(Box::new(move || work().map(detailed))),
        },
        Action::Fix => {
            let fix = read(&request, cx).err().and_then(|slip| slip.fix(&request, cx));
            ask(fix.unwrap_or(request), cx)
        }
    }
}

#[cfg(test)]
pub mod tests;
