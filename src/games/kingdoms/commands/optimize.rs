//! `/optimize`, and the button that asks it about a plan.

use super::against::Replay;
use super::reading::{Reader, usual, whole_mistake};
use super::recent::searched;
use super::{against, complete};
use crate::command::{
    Action, Answer, Command, Context, Field, FieldMistake, Handler, Question, Read, Request,
};
use crate::games::kingdoms::engine::{
    AT, Build, DISTANCE, Deadline, Distance, Goal, HELPING, MistakeKind, Opening, Options, PACE,
    Pace, Plan, Player, Purpose, Rating, Reach, Reading, SIDE, SITE, SITES, Setup, Tick, Wanted,
};
use crate::games::kingdoms::json;
use crate::games::kingdoms::report::{self, Found, PlanView};
use crate::games::kingdoms::words::say;
use crate::param::{AnyParam, Values};
use crate::phrase::Language;
use crate::report::Explained;

/// The id of the Optimize button on a plan.
pub const BUTTON: &str = "optimize";
/// The id of the button that compares the best opening with its alternatives.
const RACE: &str = "race";
/// The most words that a unit's name is expected to have.
const MAX_WORDS: usize = 4;

pub struct Optimizer {
    /// The function is passed in because its module imports this one.
    pub replay: Replay,
}

impl Handler for Optimizer {
    fn read(&self, request: &Request, cx: &Context) -> Read {
        if against::is_asked(request) {
            against::read(request, cx, self.replay)
        } else {
            read(request, cx, self.replay)
        }
    }

    /// For the goal, this also offers a troop with `nonstop`: the side's basic troop before
    /// anything is typed, and then the one being typed. For `against`, it offers sides and builds.
    fn complete(&self, input: usize, typed: &str, given: &Values, cx: &Context) -> Vec<String> {
        if input > 0 {
            let builds = complete::text(typed, Purpose::Plan, &given.clone().with(&SIDE, None), cx);
            let sides = complete::option(SIDE.any, typed, given, cx);
            return sides.into_iter().chain(cx.server.build_names(typed)).chain(builds).collect();
        }
        let mut choices = complete::text(typed, Purpose::Goal, given, cx);
        let Some(reader) = Reader::for_text(typed, given, cx) else { return choices };
        if typed.trim().is_empty() {
            let setup = reader.catalog.setup(given, &reader.options.defaults).ok();
            let basic = setup
                .and_then(|setup| basic_troop(Player::new(&reader.catalog, setup), cx.language));
            choices.splice(..0, basic.and_then(|troop| with_nonstop(&troop, &reader, cx.language)));
        } else if let Some(first) = choices.first() {
            let endless = with_nonstop(first, &reader, cx.language);
            choices.splice(1..1, endless);
        }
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

    fn usual(&self, line: &Request, _: &Context) -> Values {
        let distance = if against::is_asked(line) { Distance::USUAL } else { Distance::NONE };
        usual(line).with(&PACE, Pace::Game).with(&DISTANCE, distance)
    }

    /// The three builds of a race may not fit in a message, so the button gets them from the
    /// search, which is remembered or else repeated.
    fn button(&self, id: &str, request: &Request, cx: &Context) -> Option<Request> {
        if against::is_asked(request) {
            return against::button(id, request, cx, self.replay);
        }
        let (reader, reading) = read_goal(request, cx).ok().filter(|_| id == RACE)?;
        let view = reader.view(&reading, cx);
        let optimum = searched(&line(request.command, view, &reading.read), cx, || {
            reading.read.optimize(view.player)
        })
        .ok()?;
        // The richer openings pay off only after the goal's time, so the race runs for longer.
        let at = view.player.setup.skirmish.at?.tick();
        let later = Deadline::new(at + Tick(at.0.max(3 * Tick::MINUTE.0))).unwrap_or(Deadline::MAX);
        let view = PlanView { player: view.player.with_at(Some(later)), ..view };
        let racers = [&optimum.build].into_iter().chain(&optimum.alternatives);
        Some((self.replay)(&Vec::from_iter(racers.map(|build| (view, build)))))
    }
}

/// The name of the cheapest troop in the side's rush.
fn basic_troop(player: Player, language: Language) -> Option<String> {
    let rush = player.starter(Opening::Rush)?;
    let troops = rush.jobs().map(|job| job.unit).filter(|&unit| player.unit(unit).is_troop());
    let cheapest =
        troops.min_by(|&a, &b| player.unit(a).cost.0.total_cmp(&player.unit(b).cost.0))?;
    Some(player.spelling(cheapest, language))
}

/// The replay line of a search for `goal`.
fn line(command: &'static Command, view: PlanView, goal: &Goal) -> Request {
    let values =
        view.pinned().with(&SITES, Reach::new(goal.sites.clone())).with(&HELPING, goal.helping);
    let values = values.or(view.asked).with(&DISTANCE, None);
    Request::new(command, [Wanted::of_goal(goal).print(view.player, view.language)]).pinned(&values)
}

fn read(request: &Request, cx: &Context, replay: Replay) -> Read {
    let (reader, reading) = read_goal(request, cx)?;
    let (command, baseline) = (request.command, request.baseline.clone());
    Ok(Question::new(move |cx| {
        let (goal, view) = (&reading.read, reader.view(&reading, cx));
        let line = line(command, view, goal);
        let optimum = searched(&line, cx, || goal.optimize(view.player))
            .map_err(|kind| whole_mistake(0, view, &kind))?;
        let plan = |build: &Build| Plan::new(view.player, build.clone()).ok();
        let too_slow = || whole_mistake(0, view, &MistakeKind::TooSlow);
        let found = Found {
            goal,
            optimum: &optimum,
            plan: plan(&optimum.build).ok_or_else(too_slow)?,
            alternatives: optimum.alternatives.iter().filter_map(plan).collect(),
            own: baseline.and_then(|text| plan(&own_build(&text, view)?)),
        };
        let mut actions = vec![Action::Edit, Action::Compare, Action::Details];
        actions.extend((!optimum.alternatives.is_empty()).then(|| Action::Run(RACE.to_owned())));
        Ok(Answer {
            report: report::optimum(view, &found),
            json: cx.json(|| json::optimum(view, &found)),
            replay: Some(line),
            found: Some(replay(&[(view, &optimum.build)])),
            actions,
        })
    }))
}

fn read_goal(request: &Request, cx: &Context) -> Result<(Reader, Reading<Goal>), FieldMistake> {
    let (text, reader) = (request.input(0), Reader::new(request, cx)?);
    if text.trim().is_empty() {
        let (title, hint) =
            (say!(cx.language, "mistake-no-goal"), say!(cx.language, "mistake-no-goal-hint"));
        return Err(FieldMistake::in_input(0, Explained::new(title, hint)));
    }
    let reading = reader.catalog.read_goal(text, &reader.options).map_err(|mut mistake| {
        if mistake.kind == MistakeKind::AtNeedsNonstop {
            mistake.fix = with_nonstop(text, &reader, cx.language);
        }
        reader.mistake(request, Field::Input(0), mistake, cx)
    })?;
    Ok((reader, reading))
}

/// Inserts `nonstop` after the troop's name, so that `archer` becomes `archer nonstop`. Returns
/// `None` unless the result is a goal of just that one troop.
fn with_nonstop(text: &str, reader: &Reader, language: Language) -> Option<String> {
    let word = say!(language, "optimum-nonstop");
    let ends = text.match_indices(' ').map(|(at, _)| at).take(MAX_WORDS).chain([text.len()]);
    ends.map(|at| format!("{} {word}{}", &text[..at], &text[at..])).find(|text| {
        let goal = reader.catalog.read_goal(text, &reader.options).map(|it| it.read);
        goal.is_ok_and(|goal| goal.units.is_empty() && goal.mix.len() == 1)
    })
}

/// Reads the player's own build, against which the search's answer is measured.
fn own_build(text: &str, view: PlanView) -> Option<Build> {
    let options = Options { given: view.player.values(), ..Options::default() };
    view.player.catalog.read(text, &options).ok().map(|it| it.read)
}

/// The request that asks `command` to optimise what a plan makes. Returns `None` if that is not a
/// legal goal.
pub fn of_plan(command: &'static Command, view: PlanView, plan: &Plan) -> Option<Request> {
    let wanted = Wanted::of_plan(view.player, plan)?;
    let at = plan.setup.skirmish.at.filter(|_| !wanted.mix.is_empty());
    let given = view.chosen().get(&SITES).and_then(|reach| reach.sites(plan.setup.site));
    let sites = Reach::new(given.unwrap_or_else(|| plan.sites()));
    let values = view
        .pinned()
        .with(&AT, at)
        .with(&SITES, sites)
        .with(&SITE, Rating::SINGLE)
        .with(&DISTANCE, None);
    // A goal's setup has no default site rating, so the build's text must spell its ratings out.
    let rated = Player { setup: Setup { site: Rating::SINGLE, ..plan.setup }, ..view.player };
    let request = Request {
        baseline: Some(plan.build.print(rated, Language::English)),
        ..Request::new(command, [wanted.print(view.player, view.language)]).pinned(&values)
    };
    read_goal(&request, view.cx).is_ok().then_some(request)
}

/// Whether the search for the goal of a plan is sure to have an answer.
pub fn is_in_reach(request: &Request, view: PlanView, plan: &Plan) -> bool {
    read_goal(request, view.cx).is_ok_and(|(_, Reading { read: goal, .. })| {
        let made = |unit| plan.finishes().filter(|(_, job)| job.unit == unit).count();
        !goal.is_endless()
            || goal.troops(made).is_some_and(|troops| troops > 0)
                && !goal.may_have_too_many(view.player)
    })
}
