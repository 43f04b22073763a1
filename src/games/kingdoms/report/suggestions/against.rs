//! The opening that does best against a build, against a side, or against all sides.

use super::advice::typed;
use crate::games::kingdoms::engine::{
    Army, Build, Comparison, CounterBuild, Encounter, Ending, Plan, Player, Reply,
};
use crate::games::kingdoms::report::schedule::plan::details;
use crate::games::kingdoms::report::schedule::timed;
use crate::games::kingdoms::report::versus::duel;
use crate::games::kingdoms::report::versus::story::Story;
use crate::games::kingdoms::report::{LETTERS, PlanView, chart, side_name};
use crate::games::kingdoms::words::say;
use crate::phrase::{Case, Choice};
use crate::report::chart::Chart;
use crate::report::{Report, Section};

/// A mix of openings counts as even with a reply if the margin either way is smaller than this.
const EVEN: f64 = 0.1;

/// What the search was asked to beat.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Against {
    Build,
    Side,
    AllSides,
}

/// The result of a search against an opponent, with what the report on it needs.
pub struct Countered<'a> {
    pub found: &'a CounterBuild,
    /// The plan of the first opening in the mix, which is the one to play most often.
    pub plan: Plan,
    pub against: Against,
    /// The opponent's view. In a search against all sides, it has the player's own side.
    pub his: PlanView<'a>,
    /// The name of the opponent's build in each encounter. It is empty for a build that was typed
    /// out.
    pub names: Vec<String>,
    /// The number of sacred sites that the search could use.
    pub sites: usize,
}

impl<'a> Countered<'a> {
    /// Returns the opponent's view with the settings that he has in `encounter`.
    pub fn his_view(&self, encounter: &Encounter) -> PlanView<'a> {
        PlanView {
            player: Player { setup: encounter.opponent.setup, ..self.his.player },
            label: LETTERS[1],
            ..self.his
        }
    }

    /// Returns the encounter that the report tells and draws. Against one build it is the encounter
    /// with that build. Otherwise it is the one with the opponent's best reply, if that was found.
    pub fn main_encounter(&self) -> Option<&'a Encounter> {
        let with_reply = self.found.reply.as_ref().filter(|_| self.against != Against::Build);
        with_reply.map_or(&self.found.encounters, |reply| &reply.encounters).first()
    }
}

pub fn best_so_far(view: PlanView, build: &Build) -> String {
    say!(view.language, "against-so-far", build = typed(view, build))
}

pub fn counter_build(view: PlanView, countered: &Countered) -> Report {
    let Countered { found, plan, his, sites, .. } = countered;
    let (language, main) = (view.language, countered.main_encounter());
    let (title, mut head) = match (countered.against, main) {
        (Against::Build, Some(encounter)) => against_build(view, plan, encounter),
        _ => against_side(view, countered),
    };
    head.insert(head.len().min(1), reply(view, countered));
    head.extend(
        main.filter(|encounter| encounter.field().is_scaled).map(|_| say!(language, "race-scaled")),
    );
    head.extend((!found.untried.is_empty()).then(|| {
        say!(language, "against-untried", units = view.some_kinds(Case::Nominative, &found.untried))
    }));
    head.extend(found.is_cut.then(|| say!(language, "against-cut")));
    head.extend(view.assumed().into_iter().chain(his.assumed()));

    let mut sections = vec![Section::text(head)];
    if found.mix.len() == 1 {
        sections.extend(timed::orders(view, plan));
    } else {
        let opening = |(build, share): &(Build, f64)| {
            Section::text([typed(view, build)]).headed(say!(
                language,
                "against-share",
                games = (share * 10.0).round() as usize
            ))
        };
        sections.extend(found.mix.iter().map(opening));
    }
    let used = say!(language, "optimum-sites", used = plan.build.sites_used(), given = *sites);
    let footing = main.and_then(|encounter| story(view, countered, encounter)).map(Story::footing);
    let conditions =
        [Some(used).filter(|_| found.mix.len() == 1), view.inherited(), view.pace(), footing];
    sections.push(Section::text(conditions.into_iter().flatten()));
    let picture = main.and_then(|encounter| picture(view, countered, encounter, &title));
    Report {
        image: Some(picture.unwrap_or_else(|| chart::plan(view, plan, &title)).into()),
        details: [in_full(view, countered), details(view, plan, method(view, countered))].concat(),
        ..Report::new(title, sections)
    }
}

/// Returns the title and the first lines of an answer to one build. Player 0 is the user.
fn against_build(view: PlanView, plan: &Plan, encounter: &Encounter) -> (String, Vec<String>) {
    let (language, time, field) = (view.language, timed::end(plan), encounter.field());
    let (own, his) = (timed::army(view, &plan.state(view.player)), &field.fight.armies[1]);
    let is_disturbed = encounter.played().is_some_and(|played| !played.attacks.is_empty());
    let title = match encounter.winner() {
        Some(0) if is_disturbed => {
            say!(language, "against-wins-with", troops = troops(view, &field.fight.armies[0]))
        }
        Some(0) if his.size() == 0 => say!(language, "against-unopposed", time = time, own = own),
        Some(0) if field.is_scaled => say!(language, "against-wins-scaled", time = time, own = own),
        Some(0) => say!(
            language,
            "against-wins",
            time = time,
            own = own,
            his = view.army(Case::Nominative, his)
        ),
        _ => say!(language, "against-nothing", time = time, own = own),
    };
    let no_anti_air =
        encounter.is_unopposed_in_the_air().then(|| say!(language, "against-no-anti-air"));
    (
        title,
        vec![Vec::from_iter([result(view, encounter)].into_iter().chain(no_anti_air)).join(" ")],
    )
}

/// Returns the title and the first lines of an answer to one side or to all sides.
fn against_side(view: PlanView, countered: &Countered) -> (String, Vec<String>) {
    let (language, found, side) =
        (view.language, countered.found, side_name(view.language, view.player.side()));
    let made = Army::from_iter(
        countered
            .plan
            .finishes()
            .map(|(_, job)| (job.unit, 1))
            .filter(|&(unit, _)| view.player.unit(unit).is_troop()),
    );
    let answer = match found.mix.len() {
        1 => troops(view, &made),
        count => say!(language, "against-mix", count = count),
    };
    let title = match countered.against {
        Against::Side => say!(
            language,
            "against-side",
            side = side,
            other = crate::games::kingdoms::report::names::enemy_side(countered.his),
            answer = answer
        ),
        _ => say!(language, "against-all-sides", side = side, answer = answer),
    };
    let beaten = found.encounters.iter().filter(|encounter| encounter.winner() == Some(0)).count();
    let starters = say!(
        language,
        "against-starters",
        beaten = beaten,
        count = found.encounters.len(),
        time = timed::end(&countered.plan)
    );
    let gain = found
        .reply_gain
        .map(|gain| say!(language, "against-gain", points = (gain * 100.0).round() as usize));
    (
        title,
        [Some(starters).filter(|_| !found.encounters.is_empty()), gain]
            .into_iter()
            .flatten()
            .collect(),
    )
}

/// Names up to three of an army's types without counts, as in `Hunters and Trolls`.
fn troops(view: PlanView, army: &Army) -> String {
    let names =
        Vec::from_iter(army.types().take(3).map(|unit| view.plural(Case::Nominative, unit)));
    match names.split_last() {
        Some((last, others @ [_, ..])) => {
            say!(view.language, "against-and", first = others.join(", "), last = last.as_str())
        }
        _ => names.concat(),
    }
}

/// Says how the opening that was found does against the opponent's best reply.
fn reply(view: PlanView, countered: &Countered) -> String {
    let language = view.language;
    let Some(reply @ Reply { margin, .. }) = &countered.found.reply else {
        return say!(language, "against-reply-unknown");
    };
    let (troops, winner) = (
        troops(view, reply.army()),
        match &reply.encounters[..] {
            [only] => only.winner(),
            _ => (margin.abs() >= EVEN).then_some(usize::from(*margin < 0.0)),
        },
    );
    match winner {
        _ if reply.army().size() == 0 => say!(language, "against-reply-none"),
        Some(0) => say!(language, "against-reply-loses", troops = troops),
        Some(_) => say!(language, "against-reply-wins", troops = troops),
        None => say!(language, "against-reply-even", troops = troops),
    }
}

/// How one encounter ends for the player.
fn result(view: PlanView, encounter: &Encounter) -> String {
    let language = view.language;
    let runs = match encounter.played().map(|played| (&played.ending, played.end.clock())) {
        Some((Ending::Monarch { winner: 0 }, time)) => {
            return say!(language, "against-kills", time = time);
        }
        Some((Ending::Monarch { .. }, time)) => {
            return say!(language, "against-killed", time = time);
        }
        Some((Ending::Field(fight), _)) => &fight.runs,
        None => &encounter.field().fight.runs,
    };
    let kept = |side: usize| format!("{:.0}%", 100.0 * runs.mean(|run| run.sides[side].kept));
    let end = match runs.winner() {
        Some(0) => say!(language, "against-kept", kept = kept(0)),
        Some(_) => say!(language, "against-lost", kept = kept(1)),
        None => say!(language, "against-even"),
    };
    let attack =
        encounter.played().and_then(|played| played.attacks.iter().find(|attack| attack.from == 0));
    let attack = attack.map(|attack| {
        say!(language, "against-attack", aim = attack.aim.id(), time = attack.departure.clock())
    });
    Vec::from_iter(attack.into_iter().chain([end])).join(" ")
}

fn story<'a>(
    view: PlanView<'a>,
    countered: &Countered<'a>,
    encounter: &'a Encounter,
) -> Option<Story<'a>> {
    Some(Story {
        views: [PlanView { label: LETTERS[0], ..view }, countered.his_view(encounter)],
        played: encounter.played()?,
    })
}

/// The chart that `/compare` draws for the two builds.
fn picture(
    view: PlanView,
    countered: &Countered,
    encounter: &Encounter,
    title: &str,
) -> Option<Chart> {
    let views = [PlanView { label: LETTERS[0], ..view }, countered.his_view(encounter)];
    let plans = vec![
        countered.plan.clone(),
        Plan::new(views[1].player, encounter.opponent.build.clone()).ok()?,
    ];
    let comparison = Comparison::without_fights(view.player.catalog, plans, view.player.budget);
    Some(chart::comparison(
        &views,
        &comparison.with_fights(encounter.contest.clone(), encounter.matches.clone()),
        title,
    ))
}

/// Returns the sections for the details: the opponent's builds, and how each match goes.
fn in_full(view: PlanView, countered: &Countered) -> Vec<Section> {
    let (language, found) = (view.language, countered.found);
    let told = |encounter: &Encounter, heading: String| {
        let builds = [
            typed(view, &encounter.build),
            typed(countered.his_view(encounter), &encounter.opponent.build),
        ];
        let builds =
            LETTERS.iter().zip(builds).map(|(letter, build)| format!("{letter} · {build}"));
        let course = story(view, countered, encounter)
            .map_or_else(|| vec![result(view, encounter)], Story::lines);
        Section::text(builds.chain(course)).headed(heading)
    };
    let given = found.encounters.iter().zip(&countered.names);
    let mut sections = match countered.against {
        Against::Build => Vec::from_iter(
            given.map(|(encounter, _)| told(encounter, say!(language, "against-his"))),
        ),
        _ => vec![Section::text(
            given.map(|(encounter, name)| format!("{name}: {}", result(view, encounter))),
        )],
    };
    let with_reply = found.reply.iter().flat_map(|reply| &reply.encounters);
    sections
        .extend(with_reply.map(|encounter| told(encounter, say!(language, "against-his-reply"))));
    sections.extend(
        found.on_ground.iter().map(|encounter| told(encounter, say!(language, "against-ground"))),
    );
    sections
}

fn method(view: PlanView, countered: &Countered) -> Section {
    let (language, main) = (view.language, countered.main_encounter());
    let methods = [
        Some(timed::mana(view, &countered.plan)),
        Some(say!(language, "against-method")),
        (countered.against != Against::Build).then(|| say!(language, "against-method-side")),
        Some(if main.and_then(Encounter::played).is_some() {
            say!(language, "match-method")
        } else {
            say!(language, "race-method")
        }),
    ];
    let caveats =
        duel::caveats(view, main.iter().flat_map(|encounter| &encounter.field().fight.armies));
    Section::text(methods.into_iter().flatten().chain(caveats))
}
