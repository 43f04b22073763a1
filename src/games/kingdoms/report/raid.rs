//! When a build's first troops arrive, and how they would fare.

use super::{LETTERS, PlanView};
use crate::games::kingdoms::engine::{Attack, Comparison, DISTANCE, Plan, Raid, Verdict};
use crate::games::kingdoms::words::say;
use crate::report::Section;
use crate::report::figures::decimal;

/// More builds than this have their attacks only in the details.
const MAX_SPELLED_OUT: usize = 2;

fn heading(view: PlanView) -> Option<String> {
    let squares = decimal(view.language, view.player.setup.skirmish.distance?.squares(), 2);
    Some(view.sourced(DISTANCE.any, say!(view.language, "raid-heading", squares = squares)))
}

pub fn of_plan(view: PlanView, plan: &Plan) -> Option<Section> {
    let language = view.language;
    let lines = match Raid::new(view.player, plan) {
        None => vec![say!(language, "raid-no-troops")],
        Some(raid) => {
            let (unit, time) = (view.name(raid.first.1), raid.first.0.clock());
            let all = (raid.army.size() > 1).then(|| arrival(view, &raid));
            let first = say!(language, "raid-first", unit = unit, time = time);
            [first].into_iter().chain(all).chain([say!(language, "raid-walk")]).collect()
        }
    };
    Some(Section::text(lines).headed(heading(view)?))
}

fn arrival(view: PlanView, raid: &Raid) -> String {
    let (units, time) = (view.list(raid.army.units()), raid.arrival.clock());
    say!(view.language, "raid-arrival", units = units, time = time)
}

/// The section for the reply, and one for the details if that leaves something out.
pub fn of_comparison(views: &[PlanView], comparison: &Comparison) -> [Option<Section>; 2] {
    let section = |is_whole: bool| {
        let first = *views.first()?;
        let mut lines = Vec::new();
        for (from, (&view, raid)) in views.iter().zip(&comparison.raids).enumerate() {
            let line = match raid {
                None => say!(view.language, "raid-no-troops"),
                Some(raid) => arrival(view, raid),
            };
            let own = raid
                .as_ref()
                .filter(|raid| Some(raid.distance) != first.player.setup.skirmish.distance);
            let own = own.and_then(|_| heading(view)).map(|it| format!(" ({it})"));
            lines.push(format!("{} · {line}{}", LETTERS[from], own.unwrap_or_default()));
            let attacks = comparison.attacks.iter().filter(|attack| attack.from == from);
            if is_whole {
                lines.extend(
                    attacks.map(|it| format!("{} {}.", at_home(view, it), verdict(view, it))),
                );
            } else {
                let short = |it: &Attack| {
                    say!(
                        view.language,
                        "raid-against",
                        letter = LETTERS[it.on],
                        outcome = outcome(view, it)
                    )
                };
                let attacks = Vec::from_iter(attacks.map(short));
                lines.extend((!attacks.is_empty()).then(|| attacks.join(" ")));
            }
        }
        lines.push(say!(first.language, "raid-estimate"));
        Some(Section::text(lines).headed(heading(first)?))
    };
    let is_short = views.len() <= MAX_SPELLED_OUT;
    [section(is_short), if is_short { None } else { section(true) }]
}

fn at_home(view: PlanView, attack: &Attack) -> String {
    let letter = LETTERS[attack.on];
    match &attack.fight {
        None => say!(view.language, "raid-undefended", letter = letter),
        Some(fight) => {
            let units = view.list(fight.armies[1].units());
            say!(view.language, "raid-at-home", letter = letter, units = units)
        }
    }
}

fn verdict(view: PlanView, attack: &Attack) -> String {
    let untested =
        attack.fight.as_ref().is_some_and(|it| !it.untested(view.player.roster).is_empty());
    let outcome = outcome(view, attack);
    if untested {
        return say!(view.language, "raid-verdict-untested", outcome = outcome);
    }
    say!(view.language, "raid-verdict", outcome = outcome)
}

fn outcome(view: PlanView, attack: &Attack) -> String {
    match attack.fight.as_ref().map(|fight| fight.verdict) {
        None => say!(view.language, "raid-unopposed"),
        Some(Some(Verdict::A)) => say!(view.language, "raid-wins"),
        Some(Some(Verdict::B)) => say!(view.language, "raid-loses"),
        Some(Some(Verdict::Close)) => say!(view.language, "raid-close"),
        Some(None) => say!(view.language, "raid-no-verdict"),
    }
}
