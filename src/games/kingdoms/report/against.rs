//! The opening that does best against a build, or against the starter openings.

use super::advice::typed;
use super::plan::details;
use super::{PlanView, chart, duel, timed};
use crate::games::kingdoms::engine::{Build, Candidate, CounterBuild, Pairing, Plan};
use crate::games::kingdoms::words::say;
use crate::report::{Report, Section};

pub struct Countered<'a> {
    pub found: &'a CounterBuild,
    /// Of the best.
    pub plan: Plan,
    /// Of the opponents. A typed build has an empty one.
    pub names: Vec<String>,
    /// `None` against the starter openings.
    pub opponent: Option<(PlanView<'a>, &'a Build)>,
    pub sites: usize,
}

pub fn counter_build(view: PlanView, countered: &Countered) -> Report {
    let Countered { found, plan, names, opponent, sites } = countered;
    let (language, best, time) = (view.language, &found.best, timed::end(plan));
    let Some(worst) = best.worst() else { return Report::default() };
    let (own, is_won) = (timed::army(view, &plan.state(view.player)), worst.winner() == Some(0));
    let mut head = Vec::new();
    let title = if opponent.is_some() {
        let his = view.army(&worst.fight.armies[1]);
        head.push(result(view, worst));
        head.extend(
            (!worst.fight.cannot_hit[1].is_empty()).then(|| say!(language, "against-no-anti-air")),
        );
        match is_won {
            _ if worst.fight.armies[1].size() == 0 => {
                say!(language, "against-unopposed", time = time, own = own)
            }
            true if worst.is_scaled => {
                say!(language, "against-wins-scaled", time = time, own = own)
            }
            true => say!(language, "against-wins", time = time, own = own, his = his),
            false => say!(language, "against-nothing", time = time, own = own),
        }
    } else {
        let (beaten, name) =
            (best.contest.league.rivals(0, Some(true)).len(), &*names[worst.builds[1] - 1]);
        head.push(say!(language, "against-starters", beaten = beaten, count = names.len()));
        head.push(say!(language, "against-hardest", name = name, result = result(view, worst)));
        say!(language, "against-strongest", time = time, own = own)
    };
    head.extend(safety(view, best));
    head.extend(worst.is_scaled.then(|| say!(language, "race-scaled")));
    head.extend(view.assumed().into_iter().chain(opponent.iter().flat_map(|it| it.0.assumed())));

    let mut sections = vec![Section::text(head)];
    sections.extend(timed::orders(view, plan));
    sections.extend(found.on_ground.iter().filter_map(|it| {
        let fight = it.worst()?;
        let line = say!(
            language,
            "against-ground",
            own = view.army(&fight.fight.armies[0]),
            result = result(view, fight)
        );
        Some(Section::text(
            [line, typed(view, &it.build)]
                .into_iter()
                .chain(safety(view, it).filter(|_| it.is_safe != Some(true))),
        ))
    }));
    let used = say!(language, "optimum-sites", used = plan.build.sites_used(), given = *sites);
    sections.push(Section::text([used].into_iter().chain(view.inherited()).chain(view.pace())));

    let each = best.contest.pairs.iter().filter(|_| opponent.is_none());
    let each = each.map(|it| {
        format!(
            "{} · {}: {}",
            names[it.builds[1] - 1],
            view.army(&it.fight.armies[1]),
            result(view, it)
        )
    });
    let his =
        opponent.map(|(view, build)| say!(language, "against-his", build = typed(view, build)));
    let caveats = duel::caveats(view, best.contest.pairs.iter().flat_map(|it| &it.fight.armies));
    let lines =
        [typed(view, &plan.build), timed::mana(view, plan)].into_iter().chain(his).chain(each);
    let method = [say!(language, "against-method"), say!(language, "race-method")];
    Report {
        image: Some(chart::plan(view, plan, &title).into()),
        details: details(view, plan, Section::text(lines.chain(method).chain(caveats))),
        ..Report::new(title, sections)
    }
}

fn result(view: PlanView, pair: &Pairing) -> String {
    let (runs, language) = (&pair.fight.runs, view.language);
    let (wins, count) = (runs.won_by(0), runs.count());
    match runs.winner() {
        Some(0) => {
            let kept = format!("{:.0}%", 100.0 * runs.mean(|it| it.sides[0].kept));
            say!(language, "against-kept", wins = wins, runs = count, kept = kept)
        }
        _ => say!(language, "against-runs", wins = wins, runs = count),
    }
}

fn safety(view: PlanView, candidate: &Candidate) -> Option<String> {
    view.player.setup.skirmish.enemy_distance()?;
    Some(match candidate.is_safe {
        Some(true) => say!(view.language, "against-safe"),
        Some(false) => say!(view.language, "against-unsafe"),
        None => say!(view.language, "against-unchecked"),
    })
}
