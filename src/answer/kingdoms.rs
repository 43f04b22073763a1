//! The questions about Kingdoms.

use super::{Action, Answer, Context, Question, Request, Slip, Tip, Topic, json};
use crate::kingdoms::{
    Advice, Build, Comparison, Fault, Game, Goal, Mistake, OptionName, Options, Plan, Purpose,
    Reading, Sites, UnitId, effort,
};
use crate::phrase::Choice;
use crate::report::kingdoms::{self as report, LETTERS, Sources, Voice};
use crate::report::{Explained, say};

/// Simulator turns that take some hundredths of a second.
const LONG_EFFORT: u64 = 3_000_000;

/// Makes plain what a build only points to: a pasted `/compare`, a saved name, `A vs B`.
pub fn spell_out(request: Request, cx: &Context) -> Request {
    if !matches!(request.topic, Topic::Plan | Topic::Compare) {
        return request;
    }
    let pasted = match &request.inputs[..] {
        [only] => Request::parse(only.trim_matches(|c: char| c.is_whitespace() || c == '`')),
        _ => None,
    };
    let request = match pasted.filter(|pasted| pasted.topic == Topic::Compare) {
        Some(pasted) => Request {
            options: [&*pasted.options, &request.options].join(" ").trim().to_owned(),
            ..pasted
        },
        None => request,
    };
    let saved = |text: &str| cx.server.build(text).map(|build| build.text.clone());
    let builds = |input: &String| match saved(input) {
        Some(text) => vec![text],
        None => cx
            .desk
            .kingdoms
            .split_versus(input)
            .into_iter()
            .map(|part| saved(part).unwrap_or_else(|| part.to_owned()))
            .collect(),
    };
    let inputs: Vec<_> = request.inputs.iter().flat_map(builds).collect();
    match inputs.len() {
        1 => Request { topic: Topic::Plan, inputs, ..request },
        count if count <= LETTERS.len() => Request { topic: Topic::Compare, inputs, ..request },
        _ => request,
    }
}

fn slip(request: &Request, field: usize, cx: &Context, mistake: Mistake) -> Slip {
    let roster = cx.desk.kingdoms.roster(cx.defaults().kingdoms.settle().balance);
    Slip::new(request, field, mistake, |fault, word| {
        report::explain(cx.language, roster, fault, word)
    })
}

fn too_slow(field: usize, voice: Voice) -> Slip {
    Slip::whole(field, report::explain(voice.language, voice.game.roster, &Fault::TooSlow, ""))
}

fn options(
    request: &Request,
    purpose: Purpose,
    cx: &Context,
) -> Result<(Options, Option<Sites>), Slip> {
    let options = cx.desk.kingdoms.read_options(&request.options, purpose);
    options.map_err(|mistake| slip(request, request.inputs.len(), cx, mistake))
}

fn voice<'a, T>(reading: &'a Reading<T>, cx: &'a Context) -> Voice<'a> {
    Voice {
        game: Game::new(&cx.desk.kingdoms, reading.setup),
        language: cx.language,
        sources: Sources {
            asked: reading.asked,
            server: cx.server.settings.kingdoms,
            operator: cx.desk.defaults.kingdoms,
        },
        assumptions: &reading.assumptions,
    }
}

/// The command that gives these builds the same ticks on any server.
/// A setting on which they differ stands inside each of them.
fn replay(builds: &[(Voice, &Build)]) -> Request {
    let pairs = |voice: &Voice| Options::from(voice.game.setup).pairs();
    let is_common =
        |pair: &(OptionName, String)| builds.iter().all(|(voice, _)| pairs(voice).contains(pair));
    let input = |(voice, build): &(Voice, &Build)| {
        let own = pairs(voice).into_iter().filter(|pair| !is_common(pair));
        own.fold(build.print(voice.game, voice.language), |text, (name, value)| match name {
            OptionName::Side => of_side(&value, &text),
            _ => format!("{text} {}={value}", name.id()),
        })
    };
    let topic = if builds.len() == 1 { Topic::Plan } else { Topic::Compare };
    let common = builds.iter().take(1).flat_map(|(voice, _)| pairs(voice)).filter(is_common);
    common.fold(Request::new(topic, builds.iter().map(input)), |request, (name, value)| {
        request.option(name.id(), Some(value))
    })
}

/// A side's name alone speaks only for the build that it stands in.
fn of_side(side: &str, build: &str) -> String {
    format!("{side}: {build}")
}

/// A replay whose options leave the side open, since the next build may be of another.
pub fn as_comparison(request: &Request) -> Request {
    let (side, others): (Vec<_>, Vec<_>) =
        request.options.split(' ').partition(|pair| pair.starts_with("side:"));
    let side = side.first().and_then(|pair| pair.strip_prefix("side:"));
    let builds =
        request.inputs.iter().map(|build| side.map_or(build.clone(), |side| of_side(side, build)));
    Request { options: others.join(" "), ..Request::new(Topic::Compare, builds) }
}

/// One build to plan, or several to compare.
pub struct Builds(Vec<Reading<Build>>);

impl Builds {
    pub fn read(request: &Request, cx: &Context) -> Result<Self, Slip> {
        let catalog = &cx.desk.kingdoms;
        let texts: Vec<_> = request.inputs.iter().map(|input| catalog.scan(input)).collect();
        if texts.iter().map(|text| text.split_versus().len()).sum::<usize>() > LETTERS.len() {
            return Err(Slip::whole(
                0,
                Explained::new(
                    say!(cx.language, "fault-too-many-builds", most = LETTERS.len()),
                    None,
                ),
            ));
        }
        let (given, _) = options(request, Purpose::Plan, cx)?;
        // `A vs B mana:0` means it for both.
        let given = texts.iter().fold(given, |given, text| given.or(text.shared_options()));
        let read = |(field, text)| {
            catalog
                .read_scanned(text, given, cx.defaults().kingdoms)
                .map_err(|mistake| slip(request, field, cx, mistake))
        };
        texts.iter().enumerate().map(read).collect::<Result<_, _>>().map(Self)
    }
}

impl Question for Builds {
    fn is_long(&self, cx: &Context) -> bool {
        self.0.iter().map(|reading| effort(voice(reading, cx).game, &reading.read)).sum::<u64>()
            > LONG_EFFORT
    }

    fn answer(self: Box<Self>, cx: &Context) -> Result<Answer, Slip> {
        let voices: Vec<_> = self.0.iter().map(|reading| voice(reading, cx)).collect();
        let builds: Vec<_> =
            voices.iter().copied().zip(self.0.iter().map(|reading| &reading.read)).collect();
        let plan = |(field, &(voice, build)): (usize, &(Voice, &Build))| {
            Plan::new(voice.game, build.clone()).ok_or_else(|| too_slow(field, voice))
        };
        let plans: Vec<_> = builds.iter().enumerate().map(plan).collect::<Result<_, _>>()?;

        let mut actions = vec![Action::Edit];
        actions.extend((plans.len() < LETTERS.len()).then_some(Action::Compare));
        actions.push(Action::Details);
        let (report, json) = if let ([plan], &[voice]) = (&plans[..], &voices[..]) {
            let advice = Advice::new(voice.game, plan);
            actions.extend(advice.tips.iter().map(|tip| Action::Advice(tip.change.into())));
            (
                report::plan(voice, plan, Some(report::advice(voice, plan, &advice))),
                json::plan(voice, plan, &advice),
            )
        } else {
            let comparison = Comparison::new(&cx.desk.kingdoms, plans);
            (report::comparison(&voices, &comparison), json::comparison(&voices, &comparison))
        };
        Ok(Answer { report, json, replay: Some(replay(&builds)), actions })
    }
}

/// The request for the build that a line of a plan's advice describes.
pub fn improved(request: &Request, wanted: Tip, cx: &Context) -> Option<Request> {
    let builds = Builds::read(request, cx).ok().filter(|builds| !builds.is_long(cx))?;
    let reading = builds.0.first()?;
    let voice = voice(reading, cx);
    let advice = Advice::new(voice.game, &Plan::new(voice.game, reading.read.clone())?);
    let tip = advice.tips.iter().find(|tip| Tip::from(tip.change) == wanted)?;
    Some(replay(&[(voice, &tip.build)]))
}

pub struct Search(Reading<Goal>);

impl Search {
    pub fn read(request: &Request, cx: &Context) -> Result<Self, Slip> {
        let (given, sites) = options(request, Purpose::Goal, cx)?;
        let goal =
            cx.desk.kingdoms.read_goal(request.field(0), given, sites, cx.defaults().kingdoms);
        goal.map(Self).map_err(|mistake| slip(request, 0, cx, mistake))
    }
}

impl Question for Search {
    fn is_long(&self, _: &Context) -> bool {
        true
    }

    fn answer(self: Box<Self>, cx: &Context) -> Result<Answer, Slip> {
        let (goal, voice) = (&self.0.read, voice(&self.0, cx));
        let optimum = goal.optimize(voice.game).ok_or_else(|| too_slow(0, voice))?;
        let plan =
            Plan::new(voice.game, optimum.build.clone()).ok_or_else(|| too_slow(0, voice))?;
        Ok(Answer {
            report: report::optimum(voice, goal, &optimum, &plan),
            json: json::optimum(voice, &optimum, &plan),
            replay: Some(replay(&[(voice, &plan.build)])),
            actions: vec![Action::Edit, Action::Compare, Action::Details],
        })
    }
}

pub struct Lookup(Reading<UnitId>);

impl Lookup {
    pub fn read(request: &Request, cx: &Context) -> Result<Self, Slip> {
        let (given, _) = options(request, Purpose::Plan, cx)?;
        let unit = cx.desk.kingdoms.read_unit(request.field(0), given, cx.defaults().kingdoms);
        unit.map(Self).map_err(|mistake| slip(request, 0, cx, mistake))
    }
}

impl Question for Lookup {
    fn answer(self: Box<Self>, cx: &Context) -> Result<Answer, Slip> {
        let (voice, unit) = (voice(&self.0, cx), self.0.read);
        Ok(Answer {
            report: report::unit(voice, unit),
            json: json::unit(voice, unit),
            replay: None,
            actions: Vec::new(),
        })
    }
}
