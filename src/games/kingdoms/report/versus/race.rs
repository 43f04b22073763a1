//! Words a race: a comparison that is decided by the builds' armies, not by their finish times.

use super::duel;
use super::story::Story;
use crate::games::kingdoms::engine::{
    Comparison, Contest, Domain, League, Mana, Match, Pairing, Plan, PlayedPair, Sample, UnitId,
};
use crate::games::kingdoms::report::names::letters;
use crate::games::kingdoms::report::schedule::timed;
use crate::games::kingdoms::report::{LETTERS, PlanView};
use crate::games::kingdoms::words::say;
use crate::report::Section;
use crate::report::figures::columns;

/// Returns the title that says who wins, and the lines that support it. A match with attacks
/// decides if there is one, or else the fights between the finished troops. If the armies cannot
/// fight, their cost decides. `upsets` are matches at other distances that the other build wins.
pub fn verdict(
    view: PlanView,
    views: &[PlanView],
    comparison: &Comparison,
    upsets: &[Match],
) -> (String, Vec<String>) {
    let time = longest(comparison).map(timed::end).unwrap_or_default();
    let Some(contest) = &comparison.contest else {
        let (title, backing) = by_cost(view, views, comparison);
        let is_one_balance = views
            .iter()
            .all(|other| other.player.setup.skirmish.balance == view.player.setup.skirmish.balance);
        let why = backing.as_ref().map(|_| match is_one_balance {
            true => say!(view.language, "race-no-figures"),
            false => say!(view.language, "race-two-balances"),
        });
        return (title, why.into_iter().chain(backing).collect());
    };
    let (language, league) = (view.language, &comparison.league);
    let story = comparison.main_match().map(|pair| story(views, pair));
    let [pair] = &contest.pairs[..] else {
        let title = match league.winner() {
            Some(winner) => {
                say!(language, "race-wins-all", winner = views[winner].label, time = time)
            }
            None => {
                say!(language, "race-no-winner", best = views[league.ranking[0]].label, time = time)
            }
        };
        let method = if story.is_some() {
            say!(language, "match-ranked")
        } else {
            say!(language, "race-ranked")
        };
        return (title, [method].into_iter().chain(flyers(views, contest)).collect());
    };
    let upsets = story.iter().flat_map(|&story| {
        upsets.iter().filter_map(move |played| Story { played, ..story }.upset())
    });
    let (winner, tactic) = (contest.league.winner(), story.and_then(Story::tactic));
    if let Some(story) = story.filter(|story| !story.played.attacks.is_empty()) {
        // If the attacks changed the outcome, say who would have won without them.
        let alone = winner.zip(contest.from).filter(|_| winner != story.played.winner());
        let alone = alone.map(|(winner, from)| {
            say!(language, "match-left-alone", winner = views[winner].label, time = from.clock())
        });
        return (
            story.title(),
            story.lines().into_iter().chain(tactic).chain(alone).chain(upsets).collect(),
        );
    }
    let title = match (winner.map(|build| views[build].label), contest.from) {
        (Some(winner), Some(from)) => {
            say!(language, "race-wins-since", winner = winner, time = time, since = from.clock())
        }
        (Some(winner), None) => say!(language, "race-wins-all", winner = winner, time = time),
        (None, _) if pair.fight.runs.verdict().is_none() => {
            say!(language, "race-draw", time = time)
        }
        (None, _) => say!(language, "race-close", time = time),
    };
    let quiet = story.map(|_| say!(language, "match-quiet"));
    let lines = [Some(runs(view, views, pair)), tactic, flyers(views, contest), quiet];
    (title, lines.into_iter().flatten().chain(upsets).collect())
}

pub fn story<'a>(views: &[PlanView<'a>], pair: &'a PlayedPair) -> Story<'a> {
    Story { views: pair.plans.map(|at| views[at]), played: &pair.played }
}

/// Returns the sections on matches for the details: each pair's match if there are three or more
/// builds, and then how matches are played.
pub fn matches(views: &[PlanView], comparison: &Comparison) -> Vec<Section> {
    let told = |pair: &PlayedPair| {
        Section::text(story(views, pair).lines())
            .headed(pair.plans.map(|at| views[at].label).join("–"))
    };
    let method =
        comparison.main_match().map(|_| Section::text([say!(views[0].language, "match-method")]));
    comparison.matches.iter().filter(|_| views.len() > 2).map(told).chain(method).collect()
}

/// Says how the simulated runs of one pair's fight ended.
pub(crate) fn runs(view: PlanView, views: &[PlanView], pair: &Pairing) -> String {
    let (runs, [a, b]) = (&pair.fight.runs, pair.builds.map(|build| views[build].label));
    match runs.winner() {
        Some(side) if pair.fight.armies[1 - side].size() == 0 => {
            say!(view.language, "race-unopposed", loser = [a, b][1 - side])
        }
        Some(side) => {
            let kept = format!("{:.0}%", 100.0 * runs.mean(|run| run.sides[side].kept));
            say!(
                view.language,
                "race-kept",
                winner = [a, b][side],
                wins = runs.won_by(side),
                runs = runs.count(),
                kept = kept
            )
        }
        None => say!(
            view.language,
            "race-split",
            a = a,
            b = b,
            a_wins = runs.won_by(0),
            b_wins = runs.won_by(1),
            runs = runs.count()
        ),
    }
}

/// Names the builds whose troops face flyers that they cannot hit.
pub(super) fn flyers(views: &[PlanView], contest: &Contest) -> Option<String> {
    let view = views.first()?;
    let is_helpless = |&build: &usize| {
        contest.fights_of(build).any(|(side, pairing)| {
            let flies = |&unit: &UnitId| view.player.unit(unit).body.domain == Domain::Air;
            pairing.fight.armies[side].size() > 0
                && pairing.fight.cannot_hit[side].iter().any(flies)
        })
    };
    let builds =
        Vec::from_iter((0..views.len()).filter(is_helpless).map(|build| views[build].label));
    (!builds.is_empty()).then(|| {
        say!(view.language, "race-no-anti-air", builds = builds.join(", "), count = builds.len())
    })
}

/// Says which builds the one at index `at` beats, and which it is even with. Returns `None` for
/// fewer than three builds.
pub fn rivals(views: &[PlanView], league: &League, at: usize) -> Option<String> {
    let language = views.get(2)?.language;
    let letters = |result| {
        Some(
            Vec::from_iter(league.rivals(at, result).into_iter().map(|rival| LETTERS[rival]))
                .join(", "),
        )
        .filter(|it| !it.is_empty())
    };
    let beats = letters(Some(true))
        .filter(|_| league.winner() != Some(at))
        .map(|beaten| say!(language, "race-beats", letters = beaten));
    let parts = Vec::from_iter(
        beats
            .into_iter()
            .chain(letters(None).map(|even| say!(language, "race-even-with", letters = even))),
    );
    (!parts.is_empty()).then(|| parts.join(" · "))
}

/// Lists the result of each pair's fight, and what those fights leave out or assume.
pub fn fights(view: PlanView, views: &[PlanView], contest: &Contest) -> Section {
    let line = |pair: &Pairing| {
        format!(
            "{}–{}: {}",
            LETTERS[pair.builds[0]],
            LETTERS[pair.builds[1]],
            runs(view, views, pair)
        )
    };
    let pairs = contest.pairs.iter().map(line);
    let caveats = duel::caveats(view, contest.pairs.iter().flat_map(|pair| &pair.fight.armies));
    Section::text(pairs.chain([say!(view.language, "race-method")]).chain(caveats))
        .headed(say!(view.language, "race-undisturbed"))
}

/// Judges a race by the cost of the armies. Returns the title and, if any build has troops, a line
/// that supports it.
fn by_cost(
    view: PlanView,
    views: &[PlanView],
    comparison: &Comparison,
) -> (String, Option<String>) {
    let (language, race) = (view.language, &comparison.race);
    let time = longest(comparison).map(timed::end).unwrap_or_default();
    let Some(lead) = race.lead else {
        let most = race.states.iter().map(|state| state.army.0).fold(0.0, f64::max);
        if most == 0.0 {
            return (say!(language, "race-no-troops", time = time), None);
        }
        let level = views.iter().zip(&race.states).filter(|(_, state)| state.army.0 == most);
        let letters = Vec::from_iter(level.map(|(view, _)| view.label)).join(", ");
        let title = say!(language, "race-tie", time = time, letters = letters);
        return (title, Some(say!(language, "race-level", value = view.mana(Mana(most)))));
    };
    let (leader, since) = (views[lead.leader].label, lead.from.clock());
    let margin = say!(language, "race-margin", margin = view.mana(lead.margin));
    (say!(language, "race-leads", leader = leader, time = time, since = since), Some(margin))
}

/// Returns the plan that runs until the end of the race.
fn longest(comparison: &Comparison) -> Option<&Plan> {
    comparison.plans.iter().find(|plan| plan.run.end.tick == comparison.race.end)
}

/// Says how the lead in army value came about, and tabulates each build's army value over time.
pub fn course(view: PlanView, views: &[PlanView], comparison: &Comparison) -> [Section; 2] {
    let language = view.language;
    let worst = comparison.race.lead.map(|lead| match lead.worst {
        None => say!(language, "race-never-behind", leader = views[lead.leader].label),
        Some(worst) => say!(
            language,
            "race-worst",
            leader = views[lead.leader].label,
            gap = view.mana(worst.by),
            other = views[worst.behind].label,
            time = worst.tick.clock()
        ),
    });
    let end = longest(comparison).and_then(|plan| match plan.is_timed() {
        true => timed::assumed_end(views, plan),
        false => Some(say!(language, "race-last-finish")),
    });
    let row = |tick| {
        let army = |(view, plan): (&PlanView, &Plan)| {
            view.mana(plan.state_at(view.player, &Sample { tick, ..Sample::default() }).army)
        };
        [tick.clock()].into_iter().chain(views.iter().zip(&comparison.plans).map(army)).collect()
    };
    let table = Vec::from_iter(
        [letters(views.len())].into_iter().chain(timed::marks(comparison.race.end).map(row)),
    );
    [
        Section::text(worst.into_iter().chain(end)),
        Section::table(columns(&table)).headed(say!(language, "race-armies")),
    ]
}
