//! The questions about water mills.

use super::{Action, Answer, Context, Question, Request, Slip, Topic, json};
use crate::mill::{self, Check, Layout, Mill, Mistake, Options, Target, WetCells, Wheel, Worn};
use crate::phrase::Choice;
use crate::report::mill as report;

/// With more mills than this, finding their free spots may take a while.
const MANY_MILLS: usize = 30;

pub enum Query {
    Check { layout: Layout, wheel: Wheel, is_example: bool },
    Spacing(Vec<Mill>),
    Wear(Worn, WetCells),
    Farm(Target, WetCells),
}

impl Query {
    pub fn read(request: &Request, cx: &Context) -> Result<Self, Slip> {
        let (topic, text) = (request.topic, request.field(0));
        let slip = |field, mistake: Mistake| {
            Slip::new(request, field, mistake, |fault, word| {
                report::explain(cx.language, fault, word, topic.options())
            })
        };
        let Options { wheel, cells } =
            Options::read(&request.options, topic.options(), topic == Topic::MillWear)
                .map_err(|mistake| slip(request.inputs.len(), mistake))?;
        let query = match topic {
            Topic::MillSpacing => Mill::read_all(text).map(Self::Spacing),
            Topic::MillWear => {
                Worn::read(text, wheel.and_then(Wheel::grade)).map(|worn| Self::Wear(worn, cells))
            }
            Topic::MillFarm => Target::read(text).map(|target| Self::Farm(target, cells)),
            _ => {
                let (is_example, wheel) = (text.trim().is_empty(), wheel.unwrap_or_default());
                let layout = Layout::read(if is_example { Layout::WORKING } else { text });
                layout.map(|layout| Self::Check { layout, wheel, is_example })
            }
        };
        query.map_err(|mistake| slip(0, mistake))
    }

    fn replay(&self) -> Request {
        match self {
            Self::Check { layout, wheel, .. } => {
                Request::new(Topic::MillCheck, [layout.to_string()])
                    .option("wheel", Some(wheel.id()))
            }
            Self::Spacing(mills) => {
                let mills: Vec<_> = mills.iter().map(Mill::to_string).collect();
                Request::new(Topic::MillSpacing, [mills.join("; ")])
            }
            Self::Wear(worn, cells) => {
                Request::new(Topic::MillWear, [format!("{}/{}", worn.left, worn.maximum())])
                    .option("wheel", Some(worn.grade.id()))
                    .option("cells", Some(cells.get()))
            }
            Self::Farm(target, cells) => Request::new(Topic::MillFarm, [target.get().to_string()])
                .option("cells", Some(cells.get())),
        }
    }
}

impl Question for Query {
    fn is_long(&self, _: &Context) -> bool {
        matches!(self, Self::Spacing(mills) if mills.len() > MANY_MILLS)
    }

    fn answer(self: Box<Self>, cx: &Context) -> Result<Answer, Slip> {
        let (language, replay) = (cx.language, Some(self.replay()));
        let (report, json) = match *self {
            Self::Check { layout, wheel, is_example } => {
                let check = Check::new(layout, wheel);
                let tell = if is_example { report::example } else { report::check };
                (tell(language, &check), json::check(&check))
            }
            Self::Spacing(mills) => {
                let standings = mill::standings(&mills);
                (report::spacing(language, &mills, &standings), json::spacing(&mills, &standings))
            }
            Self::Wear(worn, cells) => {
                (report::wear(language, worn, cells), json::wear(worn, cells))
            }
            Self::Farm(target, cells) => {
                (report::farm(language, target, cells), json::farm(target, cells))
            }
        };
        Ok(Answer { report, json, replay, actions: vec![Action::Edit] })
    }
}
