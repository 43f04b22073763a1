//! `/plan` and `/compare`. `/optimize` is declared here too, because the buttons of each of these
//! commands run the others.

use super::builds::{Builds, ReadBuild};
use super::reading::{Reader, of_side, usual, whole_mistake};
use super::{advice, complete, optimize};
use crate::command::{
    Action, Answer, Command, Context, FieldMistake, Handler, Input, Question, Read, Request, saved,
};
use crate::games::kingdoms::engine::{
    AT, ATTACK, Advice, BALANCE, Build, COMPARE_OPTIONS, Comparison, DISTANCE, Distance,
    GOAL_OPTIONS, MANA, OPENINGS, PACE, PLAN_OPTIONS, Pace, Plan, Purpose, SIDE, SITE, SITES,
};
use crate::games::kingdoms::json;
use crate::games::kingdoms::report::{self, LETTERS, PlanView};
use crate::games::kingdoms::words::MESSAGES;
use crate::param::{AnyParam, MOD, Value, Values};
use crate::phrase::Span;
use crate::report::{Section, quote};

pub static PLAN: Command = Command {
    inputs: &[Input::required("build")],
    options: PLAN_OPTIONS,
    listed: Some(&[MANA.any, SIDE.any, BALANCE.any, AT.any, MOD.any]),
    always_pinned: &[MANA.any, BALANCE.any, SITE.any],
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
    options: COMPARE_OPTIONS,
    listed: Some(&[MANA.any, AT.any, DISTANCE.any]),
    is_in_menu: false,
    ..PLAN
};

pub static OPTIMIZE: Command = Command {
    id: "optimize",
    inputs: &[Input::optional("goal"), Input { is_flag: true, ..Input::optional("against") }],
    options: GOAL_OPTIONS,
    listed: Some(&[SITES.any, MANA.any, SIDE.any, AT.any, MOD.any]),
    always_pinned: &[MANA.any, BALANCE.any, SIDE.any],
    is_in_menu: false,
    found: Some(&PLAN),
    handler: &optimize::Optimizer { replay },
    ..PLAN
};

/// The button that runs plain lists at the game's pace.
const GAME_PACE: &str = "game-pace";

struct Planner;

impl Handler for Planner {
    fn read(&self, request: &Request, cx: &Context) -> Read {
        let mut builds = Builds::read(request, cx)?;
        let (wants_attack, is_comparison) =
            (builds.reader.options.given.get(&ATTACK) == Some(true), builds.each.len() > 1);
        for skirmish in builds.each.iter_mut().map(|build| &mut build.reading.setup.skirmish) {
            let chosen = if wants_attack { skirmish.enemy_distance() } else { skirmish.distance };
            skirmish.distance = chosen.or(is_comparison.then_some(Distance::USUAL));
        }
        if cx.wants_details {
            builds.recognise(cx);
        }
        Ok(Question::new(move |cx| answer(&builds, cx)))
    }

    fn also_takes(&self) -> Option<&'static Command> {
        Some(&COMPARE)
    }

    /// Before anything is typed, the openings come first, so that saved names cannot crowd them
    /// out.
    fn complete(&self, _: usize, typed: &str, given: &Values, cx: &Context) -> Vec<String> {
        let mut choices = complete::text(typed, Purpose::Plan, given, cx);
        let at = if typed.trim().is_empty() { OPENINGS.min(choices.len()) } else { 0 };
        choices.splice(at..at, cx.server.build_names(typed));
        choices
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

    fn find(&self, message: &str, cx: &Context) -> Option<Span> {
        let reader = Reader::for_text(message, &Values::default(), cx);
        reader.or_else(|| Reader::retail(cx).ok())?.catalog.find_build(message)
    }

    /// The default pace depends on the builds, so they are read again without the `pace` option to
    /// find it.
    fn usual(&self, line: &Request, cx: &Context) -> Values {
        let mut unpaced = line.clone();
        unpaced.options.retain(|(option, _)| *option != PACE.any);
        let builds = Builds::read(&unpaced, cx).ok();
        let pace = builds.and_then(|builds| Some(builds.each.first()?.reading.setup.skirmish.pace));
        usual(line).with(&PACE, pace).with(&DISTANCE, usual_distance(line.inputs.len()))
    }

    /// Moves the `side` option into the builds' texts, since the build to be added may be of
    /// another side.
    fn comparison(&self, mut request: Request) -> Request {
        if let Some(at) = request.options.iter().position(|(option, _)| *option == SIDE.any) {
            let (_, side) = request.options.remove(at);
            request.inputs.iter_mut().for_each(|build| *build = of_side(&side, build));
        }
        request.options.retain(|(option, value)| {
            *option != DISTANCE.any
                || *value != Distance::NONE.print()
                || request.command == &COMPARE
        });
        Request { command: &COMPARE, ..request }
    }

    fn button(&self, id: &str, request: &Request, cx: &Context) -> Option<Request> {
        if id == GAME_PACE {
            return Some(request.clone().with(&PACE, &Pace::Game));
        }
        if id == ATTACK.any.id {
            return Some(request.clone().with(&ATTACK, &true));
        }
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

/// Answers with a plan and its advice for one build, or with a comparison for several.
fn answer(Builds { reader, each }: &Builds, cx: &Context) -> Result<Answer, FieldMistake> {
    let labels = labels(each);
    let labelled = each.iter().zip(&labels);
    let builds = labelled.map(|(build, label)| {
        (PlanView { label, ..reader.view(&build.reading, cx) }, &build.reading.read)
    });
    let builds = Vec::from_iter(builds);
    let views: Vec<_> = builds.iter().map(|&(view, _)| view).collect();
    let plan = |(build, &view): (&ReadBuild, &PlanView)| {
        let plan = Plan::new(view.player, build.reading.read.clone());
        plan.map_err(|halt| whole_mistake(build.input, view, &halt.into()))
    };
    let plans: Vec<_> = each.iter().zip(&views).map(plan).collect::<Result<_, _>>()?;

    let (mut actions, has_room) = (Vec::new(), plans.len() < LETTERS.len());
    let is_slower = |(plan, view): (&Plan, &PlanView)| {
        plan.game_finish(view.player).is_some_and(|finish| finish != plan.finish)
    };
    let has_game_pace = plans.iter().zip(&views).any(is_slower);
    let (report, json) = if let ([plan], &[view]) = (&plans[..], &views[..]) {
        let advice = Advice::new(view.player, plan);
        actions.extend(advice::button(&advice));
        let goal = optimize::of_plan(&OPTIMIZE, view, plan)
            .filter(|goal| optimize::is_in_reach(goal, view, plan));
        actions.extend(goal.map(|_| Action::Run(optimize::BUTTON.to_owned())));
        let report = report::plan(view, plan, &advice);
        (report, cx.json(|| json::plan(view, plan, &advice)))
    } else {
        let comparison = Comparison::new(&reader.catalog, plans, &cx.budget);
        actions.extend(comparison.main_match().map(|_| Action::Watch));
        // The Watch button shows only the title and the film, so it needs no upsets.
        let upsets = if cx.wants_film && cx.is_follow_up {
            Vec::new()
        } else {
            comparison.upsets(&reader.catalog, &cx.budget)
        };
        (
            report::comparison(&views, &comparison, &upsets),
            cx.json(|| json::comparison(&views, &comparison, &upsets)),
        )
    };
    actions.extend(has_game_pace.then(|| Action::Run(GAME_PACE.to_owned())));
    actions.push(Action::Edit);
    actions.extend(has_room.then_some(Action::Compare).into_iter().chain([Action::Details]));
    let credits =
        each.iter().filter_map(|build| Some(saved::credit(cx.language, build.saved.as_ref()?)));
    let mut credits = Vec::from_iter(credits);
    credits.dedup();
    let mut report = if credits.is_empty() { report } else { report.and(Section::text(credits)) };
    if let [ReadBuild { name: Some(name), .. }] = &each[..] {
        report.details.insert(0, Section::text([quote(name)]));
    }
    Ok(Answer { report, json, replay: Some(replay(&builds)), found: None, actions })
}

/// Labels each build with its name. It gets a letter instead if it has no name, or if the name is
/// also another build's or is one of the letters.
fn labels(builds: &[ReadBuild]) -> Vec<String> {
    let names = Vec::from_iter(builds.iter().map(|build| build.name.as_deref().map(report::label)));
    let is_clear = |name: &&String| {
        names.iter().flatten().filter(|other| other == name).count() == 1
            && !LETTERS.contains(&name.as_str())
    };
    let label = |(name, letter): (&Option<String>, &str)| {
        name.as_ref().filter(is_clear).map_or(letter, String::as_str).to_owned()
    };
    names.iter().zip(LETTERS).map(label).collect()
}

/// The default distance to the enemy. A single build has no enemy, but several play matches.
fn usual_distance(builds: usize) -> Distance {
    if builds > 1 { Distance::USUAL } else { Distance::NONE }
}

/// The command that gives the same results for these builds on any server. A setting on which the
/// builds differ is written into each one's text.
fn replay(builds: &[(PlanView, &Build)]) -> Request {
    let distance = |view: &PlanView| {
        view.player.setup.skirmish.distance.unwrap_or(usual_distance(builds.len()))
    };
    let settings: Vec<_> =
        builds.iter().map(|(view, _)| view.pinned().with(&DISTANCE, distance(view))).collect();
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
