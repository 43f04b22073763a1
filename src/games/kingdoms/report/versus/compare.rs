//! The report that compares several plans: the verdict, then a few lines for each.

use super::race;
use super::story::Story;
use crate::games::kingdoms::engine::{Comparison, Mana, Match, Pace, Plan, State, Tick};
use crate::games::kingdoms::report::names::{differences, lettered, letters};
use crate::games::kingdoms::report::schedule::details::in_order;
use crate::games::kingdoms::report::schedule::{pace, plan, timed};
use crate::games::kingdoms::report::suggestions::advice::typed;
use crate::games::kingdoms::report::{LETTERS, PlanView, chart};
use crate::games::kingdoms::words::say;
use crate::report::chart::Image;
use crate::report::figures::columns;
use crate::report::{Report, Section};

/// Makes the report on two or more builds. `views` has one view for each plan of `comparison`.
pub fn comparison(views: &[PlanView], comparison: &Comparison, upsets: &[Match]) -> Report {
    let Some(&first) = views.first() else { return Report::default() };
    let (language, is_race) = (first.language, comparison.is_race(first.player.catalog));
    let (title, backing) = if is_race {
        race::verdict(first, views, comparison, upsets)
    } else {
        by_finish(first, views, comparison)
    };
    let contest = comparison.contest.as_ref();
    let story = comparison.main_match().map(|pair| race::story(views, pair));
    let is_disturbed =
        story.is_some_and(|story| views.len() == 2 && !story.played.attacks.is_empty());
    let builds = || views.iter().copied().zip(&comparison.plans).enumerate();
    let is_one_setup = views.iter().all(|view| view.plain_setup() == first.plain_setup());
    let summary = |(at, (view, plan)): (usize, (PlanView, &Plan))| {
        let state = &comparison.race.states[at];
        let result = match is_race {
            true => say!(
                language,
                "race-result",
                army = timed::army(view, state),
                mana = view.mana(state.army),
                income = view.rate(state.income)
            ),
            false => finish(view, plan),
        };
        let build = (view.label == LETTERS[at]).then(|| typed(view, &plan.build));
        let lines = (!is_race)
            .then(|| plan::mana(view, plan))
            .into_iter()
            .chain(build)
            .chain((!is_one_setup).then(|| differences(view, views)));
        let lines = lines
            .chain(view.notes(plan))
            .chain(contest.and_then(|_| race::rivals(views, &comparison.league, at)));
        // After an attack, the army that the build would have had if left alone would mislead, so
        // it is not shown.
        let head = if is_disturbed {
            lettered(at, view)
        } else {
            format!("{} · {result}", lettered(at, view))
        };
        let mut lines = Vec::from_iter([head].into_iter().chain(lines));
        if is_disturbed && lines.len() > 1 {
            lines[0] = format!("{} · {}", lines[0].clone(), lines.remove(1));
        }
        Section::text(lines)
    };
    let is_notable = is_race || first.player.setup.skirmish.pace == Pace::Game;
    let conditions = [
        first.inherited(),
        first.pace().filter(|_| is_notable),
        story.map(Story::footing),
        comparison
            .matches
            .iter()
            .any(|pair| !pair.played.is_whole)
            .then(|| say!(language, "match-cut")),
        contest
            .filter(|contest| contest.pairs.iter().any(|pair| pair.is_scaled))
            .map(|_| say!(language, "race-scaled")),
    ];
    let mut ranked = Vec::from_iter(builds());
    if contest.is_some() && views.len() > 2 {
        ranked = comparison.league.ranking.iter().map(|&build| ranked[build]).collect();
    }
    let sections = [Section::text(backing)].into_iter().chain(ranked.into_iter().map(summary));

    let mut details = if is_race {
        race::course(first, views, comparison).to_vec()
    } else {
        vec![standings(first, comparison)]
    };
    details.splice(..0, contest.map(|contest| race::fights(first, views, contest)));
    details.splice(..0, race::matches(views, comparison));
    for (at, (view, plan)) in builds() {
        let lines = [
            Some(typed(view, &plan.build)),
            Some(view.setup()),
            timed::first_troop(view, plan),
            Some(timed::mana(view, plan)),
        ];
        details.extend([
            Section::text(lines.into_iter().flatten()).headed(lettered(at, view)),
            in_order(view, plan),
        ]);
    }
    details.push(Section::text(
        [say!(language, "method-army")].into_iter().chain(pace::method(first)),
    ));
    let film = story
        .filter(|_| first.cx.wants_film)
        .and_then(|story| chart::match_film(views, comparison, story.title()))
        .map(Image::Film);
    Report {
        image: film.or_else(|| Some(chart::comparison(views, comparison, &title).into())),
        details,
        ..Report::new(title, sections.chain([Section::text(conditions.into_iter().flatten())]))
    }
}

/// Judges builds that make the same troops by their finish times. Returns the title, and a warning
/// if the winners would differ at the game's pace.
fn by_finish(
    first: PlanView,
    views: &[PlanView],
    comparison: &Comparison,
) -> (String, Vec<String>) {
    let language = first.language;
    let verdict = |finishes: &[Tick]| {
        let best = finishes.iter().copied().min().unwrap_or_default();
        let winners = views
            .iter()
            .zip(finishes)
            .filter(|&(_, &finish)| finish == best)
            .map(|(view, _)| view.label);
        let winners = Vec::from_iter(winners);
        let title = match finishes.iter().filter(|&&finish| finish > best).min() {
            None => say!(language, "compare-tie", time = best.to_string()),
            Some(next) => say!(
                language,
                "compare-sooner",
                winners = winners.join(", "),
                count = winners.len(),
                lead = first.seconds(next.since(best))
            ),
        };
        (winners, title)
    };
    let (winners, title) =
        verdict(&Vec::from_iter(comparison.plans.iter().map(|plan| plan.finish)));
    let title = Vec::from_iter([title].into_iter().chain(leads(views, comparison))).join(" · ");
    let in_game =
        views.iter().zip(&comparison.plans).map(|(view, plan)| plan.game_finish(view.player));
    let in_game = in_game
        .collect::<Option<Vec<_>>>()
        .map(|finishes| verdict(&finishes))
        .filter(|(game_winners, _)| *game_winners != winners);
    (
        title,
        in_game
            .map(|(_, verdict)| say!(language, "compare-in-a-game", verdict = verdict))
            .into_iter()
            .collect(),
    )
}

/// Says which build ends with the most income, and which with the most mana. Mana is compared only
/// if all builds finish together, since it says little otherwise.
fn leads<'a>(views: &'a [PlanView<'a>], comparison: &Comparison) -> impl Iterator<Item = String> {
    let lead = |figure: fn(&State) -> Mana| {
        let end =
            |(&view, plan): (&'a PlanView<'a>, &Plan)| (view, figure(&plan.state(view.player)).0);
        let mut ends = Vec::from_iter(views.iter().zip(&comparison.plans).map(end));
        ends.sort_by(|(_, a), (_, b)| b.total_cmp(a));
        let [(leader, most), (_, next), ..] = ends[..] else { return None };
        (most - next >= 1.0).then_some((leader, Mana(most.round() - next.round())))
    };
    let income = lead(|state| state.income).map(|(view, lead)| {
        say!(view.language, "compare-more-income", build = view.label, income = view.rate(lead))
    });
    let mana =
        lead(|state| state.mana).filter(|_| comparison.lead().is_none()).map(|(view, lead)| {
            say!(view.language, "compare-more-mana", build = view.label, mana = view.mana(lead))
        });
    income.into_iter().chain(mana)
}

fn finish(view: PlanView, plan: &Plan) -> String {
    let (language, time) = (view.language, plan.finish.to_string());
    match plan.shortfalls[..] {
        [] => say!(language, "compare-done", time = time),
        _ => say!(language, "compare-done-slowed", time = time, lost = view.seconds(plan.lost)),
    }
}

/// Tabulates each build's army value, income and mana at the moment when the first build finishes.
fn standings(view: PlanView, comparison: &Comparison) -> Section {
    let language = view.language;
    let row = |name: String, cell: &dyn Fn(&State) -> String| {
        [name].into_iter().chain(comparison.standings.iter().map(cell)).collect()
    };
    let table = [
        letters(comparison.plans.len()),
        row(say!(language, "compare-army"), &|standing| view.mana(standing.army)),
        row(say!(language, "compare-income"), &|standing| view.rate(standing.income)),
        row(say!(language, "compare-mana"), &|standing| view.mana(standing.mana)),
    ];
    let time = comparison.moment.to_string();
    Section::table(columns(&table)).headed(say!(language, "compare-moment", time = time))
}
