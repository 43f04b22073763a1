//! `/plan` and `/compare`, and the declaration of `/optimize`, since their buttons ask each other.

use super::reading::{Reader, of_side, whole_mistake};
use super::{advice, complete, optimize, saved};
use crate::command::{
    Action, Answer, Command, Context, Field, FieldMistake, Input, Question, Read, Request,
};
use crate::games::kingdoms::engine::{
    AT, Advice, Build, Catalog, Comparison, GOAL_OPTIONS, MistakeKind, OPENINGS, PLAN_OPTIONS,
    Plan, Purpose, Raid, Reading, SIDE, effort,
};
use crate::games::kingdoms::json;
use crate::games::kingdoms::report::{self, LETTERS, PlanView};
use crate::games::kingdoms::words::{MESSAGES, say};
use crate::param::Values;
use crate::phrase::Span;
use crate::report::Explained;

/// Simulator turns that take some hundredths of a second.
const LONG_EFFORT: u64 = 3_000_000;

pub static PLAN: Command = Command {
    inputs: &[Input::required("build")],
    options: PLAN_OPTIONS,
    has_details: true,
    has_chart: true,
    expand: expand_builds,
    complete: Some(complete_build),
    complete_option: complete::option,
    find: Some(find_build),
    comparison,
    button,
    has_long_buttons: |request, cx| {
        read_builds(request, cx).is_ok_and(|(reader, it)| is_long(&reader, &it, cx))
    },
    ..Command::new("plan", &MESSAGES, read)
};

pub static COMPARE: Command = Command {
    id: "compare",
    inputs: &[
        Input::required("a"),
        Input::required("b"),
        Input::optional("c"),
        Input::optional("d"),
        Input::optional("e"),
    ],
    find: None,
    ..PLAN
};

pub static OPTIMIZE: Command = Command {
    inputs: &[Input::required("goal")],
    options: GOAL_OPTIONS,
    has_details: true,
    has_chart: true,
    expand: optimize::expand,
    complete: Some(optimize::complete),
    complete_option: complete::option,
    button: |id, request, cx| optimize::race(id, request, cx, replay),
    has_long_buttons: |_, _| true,
    ..Command::new("optimize", &MESSAGES, |request, cx| optimize::read(request, cx, replay))
};

fn find_build(message: &str, cx: &Context) -> Option<Span> {
    let reader = Reader::for_text(message, &Values::default(), cx);
    reader.or_else(|| Reader::retail(cx).ok())?.catalog.find_build(message)
}

/// Before anything is typed, the openings come first, so that saved names cannot crowd them out.
fn complete_build(_: usize, typed: &str, given: &Values, cx: &Context) -> Vec<String> {
    let mut choices = complete::text(typed, Purpose::Plan, given, cx);
    let at = if typed.trim().is_empty() { OPENINGS.min(choices.len()) } else { 0 };
    choices.splice(at..at, cx.server.build_names(typed));
    choices
}

/// Writes out what a build only refers to: a pasted `/compare`, a saved name, `A vs B`.
fn expand_builds(request: Request, cx: &Context) -> Request {
    let request = if request.inputs.len() == 1 {
        request.with_pasted(&COMPARE, cx.language)
    } else {
        request
    };
    let Some(reader) = Reader::new(&request, cx).ok().or_else(|| Reader::retail(cx).ok()) else {
        return request;
    };
    // A saved name may have "or" in it.
    let builds = |input: &String| match saved::named(&reader.catalog, input, cx) {
        Some(_) => vec![input.clone()],
        None => split_sharing_options(&reader.catalog, input),
    };
    let inputs: Vec<_> = request.inputs.iter().flat_map(builds).collect();
    let request = match inputs.len() {
        1 => Request { command: &PLAN, inputs, ..request },
        count if count <= LETTERS.len() => Request { command: &COMPARE, inputs, ..request },
        _ => request,
    };
    saved::expand(&reader, request, cx)
}

/// The builds of `A vs B mana:0`, each with the options typed in that field that it lacks.
fn split_sharing_options(catalog: &Catalog, input: &str) -> Vec<String> {
    let parts = catalog.split_versus(input);
    let options = |text: &str| match parts.len() {
        1 => Values::default(),
        _ => catalog.scan(text).named_options(),
    };
    let typed: Vec<_> = parts.iter().map(|part| options(part)).collect();
    let shared = typed.iter().fold(Values::default(), Values::or);
    let build = |(&part, typed): (&&str, &Values)| {
        let lacking = shared.iter().filter(|(id, _)| typed.text(id).is_none());
        lacking.fold(part.to_owned(), |text, (id, value)| format!("{text} {id}={value}"))
    };
    parts.iter().zip(&typed).map(build).collect()
}

fn read_builds(
    request: &Request,
    cx: &Context,
) -> Result<(Reader, Vec<Reading<Build>>), FieldMistake> {
    let reader = Reader::new(request, cx)?;
    let texts: Vec<_> = request.inputs.iter().map(|input| reader.catalog.scan(input)).collect();
    if texts.iter().map(|text| text.split_versus().len()).sum::<usize>() > LETTERS.len() {
        let title = say!(cx.language, "mistake-too-many-builds", most = LETTERS.len());
        return Err(FieldMistake::in_input(0, Explained::new(title, None)));
    }

    let read = |(at, text)| {
        reader
            .catalog
            .read_scanned(text, &reader.options)
            .map_err(|it| reader.mistake(request, Field::Input(at), it, cx))
    };
    let mut builds: Vec<_> = texts.iter().enumerate().map(read).collect::<Result<_, _>>()?;
    // One race has one end. A time that was asked about beats a nonstop build's usual one.
    let mut asked = builds.iter().enumerate().filter_map(|(at, it)| Some((at, it.asked.get(&AT)?)));
    let end = asked.next().map(|(_, end)| end);
    if let Some((at, _)) = asked.find(|&(_, other)| Some(other) != end) {
        return Err(whole_mistake(at, reader.view(&builds[at], cx), &MistakeKind::TwoTimes));
    }
    let end = end.or(builds.iter().find_map(|it| it.setup.at));
    // A distance in one build holds for the others, since a raid needs a target.
    let distance = builds.iter().find_map(|it| it.setup.distance);
    for build in &mut builds {
        (build.setup.at, build.setup.distance) = (end, build.setup.distance.or(distance));
    }
    Ok((reader, builds))
}

fn is_long(reader: &Reader, builds: &[Reading<Build>], cx: &Context) -> bool {
    // A comparison has advice only in its JSON.
    let effort = if builds.len() == 1 || cx.wants_json { Advice::effort } else { effort };
    let efforts = builds.iter().map(|it| (reader.view(it, cx).game, &it.read));
    let efforts = efforts.map(|(game, build)| effort(game, build) + Raid::effort(game, build));
    efforts.sum::<u64>() > LONG_EFFORT
}

fn read(request: &Request, cx: &Context) -> Read {
    let (reader, builds) =
        read_builds(request, cx).map_err(|it| saved::mistyped(it, request, cx))?;
    Ok(Question::new(is_long(&reader, &builds, cx), move |cx| answer(&reader, &builds, cx)))
}

fn answer(
    reader: &Reader,
    readings: &[Reading<Build>],
    cx: &Context,
) -> Result<Answer, FieldMistake> {
    let builds: Vec<_> = readings.iter().map(|it| (reader.view(it, cx), &it.read)).collect();
    let views: Vec<_> = builds.iter().map(|&(view, _)| view).collect();
    let plan = |(at, &(view, build)): (usize, &(PlanView, &Build))| {
        Plan::new(view.game, build.clone()).map_err(|halt| whole_mistake(at, view, &halt.into()))
    };
    let plans: Vec<_> = builds.iter().enumerate().map(plan).collect::<Result<_, _>>()?;

    let mut actions = vec![Action::Edit];
    actions.extend((plans.len() < LETTERS.len()).then_some(Action::Compare));
    actions.push(Action::Details);
    let (report, json) = if let ([plan], &[view]) = (&plans[..], &views[..]) {
        let advice = Advice::new(view.game, plan);
        actions.extend(advice::buttons(&advice));
        let goal = optimize::of_plan(&OPTIMIZE, view, plan);
        actions.extend(goal.map(|_| Action::Run(optimize::BUTTON.to_owned())));
        let report = report::plan(view, plan, Some(report::advice(view, plan, &advice)));
        (report, cx.json(|| json::plan(view, plan, &advice)))
    } else {
        let comparison = Comparison::new(&reader.catalog, plans);
        (report::comparison(&views, &comparison), cx.json(|| json::comparison(&views, &comparison)))
    };
    Ok(Answer { report, json, replay: Some(replay(&builds)), found: None, actions })
}

/// The command that gives these builds the same ticks on any server.
/// A setting on which they differ stands inside each of them.
fn replay(builds: &[(PlanView, &Build)]) -> Request {
    let settings: Vec<_> = builds.iter().map(|(view, _)| view.pinned()).collect();
    let mut common = settings.first().cloned().unwrap_or_default();
    common.retain(|id, value| settings.iter().all(|each| each.text(id) == Some(value)));
    let input = |((view, build), own): (&(PlanView, &Build), &Values)| {
        let differing = PLAN_OPTIONS.iter().filter(|option| common.text(option.id).is_none());
        differing.fold(build.print(view.game, view.language), |text, &option| {
            match own.text(option.id) {
                Some(side) if option == SIDE.any => of_side(side, &text),
                Some(value) => format!("{text} {}={value}", option.id),
                None => text,
            }
        })
    };
    let command = if builds.len() == 1 { &PLAN } else { &COMPARE };
    Request::new(command, builds.iter().zip(&settings).map(input)).pinned(&common)
}

/// Leaves the side open, since the next build may be of another.
fn comparison(mut request: Request) -> Request {
    if let Some(at) = request.options.iter().position(|(option, _)| *option == SIDE.any) {
        let (_, side) = request.options.remove(at);
        request.inputs.iter_mut().for_each(|build| *build = of_side(&side, build));
    }
    Request { command: &COMPARE, ..request }
}

fn button(id: &str, request: &Request, cx: &Context) -> Option<Request> {
    let (reader, builds) = read_builds(request, cx).ok()?;
    let (view, build) = builds.first().map(|it| (reader.view(it, cx), &it.read))?;
    if id == optimize::BUTTON {
        return optimize::of_plan(&OPTIMIZE, view, &Plan::new(view.game, build.clone()).ok()?);
    }
    Some(replay(&[(view, &advice::advised(id, view.game, build)?)]))
}
