//! `/plan` and `/compare`, and the declaration of `/optimize`, since their buttons ask each other.

use super::builds::{Builds, ReadBuild};
use super::reading::{Reader, of_side, whole_mistake};
use super::{advice, complete, optimize};
use crate::command::{
    Action, Answer, Command, Context, FieldMistake, Handler, Input, Question, Read, Request, saved,
};
use crate::games::kingdoms::engine::{
    Advice, BALANCE, Build, Comparison, GOAL_OPTIONS, MANA, OPENINGS, PLAN_OPTIONS, Plan, Purpose,
    ROLLOUT, SIDE, WALK,
};
use crate::games::kingdoms::json;
use crate::games::kingdoms::report::{self, LETTERS, PlanView};
use crate::games::kingdoms::words::MESSAGES;
use crate::param::{AnyParam, Values};
use crate::phrase::Span;
use crate::report::Section;

pub static PLAN: Command = Command {
    inputs: &[Input::required("build")],
    options: PLAN_OPTIONS,
    always_pinned: &[MANA.any, BALANCE.any, WALK.any, ROLLOUT.any],
    has_details: true,
    has_chart: true,
    has_completion: true,
    is_in_menu: true,
    ..Command::new("plan", &MESSAGES, &Planner)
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
    is_in_menu: false,
    ..PLAN
};

pub static OPTIMIZE: Command = Command {
    id: "optimize",
    inputs: &[Input::required("goal")],
    options: GOAL_OPTIONS,
    is_in_menu: false,
    found: Some(&PLAN),
    handler: &optimize::Optimizer { replay },
    ..PLAN
};

struct Planner;

impl Handler for Planner {
    fn read(&self, request: &Request, cx: &Context) -> Read {
        let builds = Builds::read(request, cx)?;
        Ok(Question::new(move |cx| answer(&builds, cx)))
    }

    fn also_takes(&self) -> Option<&'static Command> {
        Some(&COMPARE)
    }

    /// Before anything is typed, the openings come first, so that saved names cannot crowd them out.
    fn complete(&self, _: usize, typed: &str, given: &Values, cx: &Context) -> Vec<String> {
        let mut choices = complete::text(typed, Purpose::Plan, given, cx);
        let at = if typed.trim().is_empty() { OPENINGS.min(choices.len()) } else { 0 };
        choices.splice(at..at, cx.server.build_names(typed));
        choices
    }

    fn complete_option(
        &self,
        it: AnyParam,
        typed: &str,
        given: &Values,
        cx: &Context,
    ) -> Vec<String> {
        complete::option(it, typed, given, cx)
    }

    fn find(&self, message: &str, cx: &Context) -> Option<Span> {
        let reader = Reader::for_text(message, &Values::default(), cx);
        reader.or_else(|| Reader::retail(cx).ok())?.catalog.find_build(message)
    }

    /// Leaves the side open, since the next build may be of another.
    fn comparison(&self, mut request: Request) -> Request {
        if let Some(at) = request.options.iter().position(|(option, _)| *option == SIDE.any) {
            let (_, side) = request.options.remove(at);
            request.inputs.iter_mut().for_each(|build| *build = of_side(&side, build));
        }
        Request { command: &COMPARE, ..request }
    }

    fn button(&self, id: &str, request: &Request, cx: &Context) -> Option<Request> {
        let Builds { reader, each } = Builds::read(request, cx).ok()?;
        let reading = &each.first()?.reading;
        let (view, build) = (reader.view(reading, cx), &reading.read);
        if id == optimize::BUTTON {
            return optimize::of_plan(
                &OPTIMIZE,
                view,
                &Plan::new(view.player, build.clone()).ok()?,
            );
        }
        Some(replay(&[(view, &advice::advised(id, view.player, build)?)]))
    }
}

fn answer(Builds { reader, each }: &Builds, cx: &Context) -> Result<Answer, FieldMistake> {
    let builds: Vec<_> =
        each.iter().map(|it| (reader.view(&it.reading, cx), &it.reading.read)).collect();
    let views: Vec<_> = builds.iter().map(|&(view, _)| view).collect();
    let plan = |(it, &view): (&ReadBuild, &PlanView)| {
        let plan = Plan::new(view.player, it.reading.read.clone());
        plan.map_err(|halt| whole_mistake(it.input, view, &halt.into()))
    };
    let plans: Vec<_> = each.iter().zip(&views).map(plan).collect::<Result<_, _>>()?;

    let mut actions = vec![Action::Edit];
    actions.extend((plans.len() < LETTERS.len()).then_some(Action::Compare));
    actions.push(Action::Details);
    let (report, json) = if let ([plan], &[view]) = (&plans[..], &views[..]) {
        let advice = Advice::new(view.player, plan);
        actions.extend(advice::buttons(&advice));
        let goal = optimize::of_plan(&OPTIMIZE, view, plan);
        actions.extend(goal.map(|_| Action::Run(optimize::BUTTON.to_owned())));
        let report = report::plan(view, plan, Some(report::advice(view, plan, &advice)));
        (report, cx.json(|| json::plan(view, plan, &advice)))
    } else {
        let comparison = Comparison::new(&reader.catalog, plans, &cx.budget);
        (report::comparison(&views, &comparison), cx.json(|| json::comparison(&views, &comparison)))
    };
    let credits = each.iter().filter_map(|it| Some(saved::credit(cx.language, it.saved.as_ref()?)));
    let mut credits = Vec::from_iter(credits);
    credits.dedup();
    let report = if credits.is_empty() { report } else { report.and(Section::text(credits)) };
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
        differing.fold(build.print(view.player, view.language), |text, &option| {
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
