//! When a build's first troops arrive, and how they would fare.

use super::{LETTERS, PlanView};
use crate::games::kingdoms::engine::{Attack, Comparison, DISTANCE, Plan, Raid, Verdict};
use crate::games::kingdoms::words::say;
use crate::report::Section;
use crate::report::figures::decimal;

fn heading(view: PlanView) -> Option<String> {
    let squares = decimal(view.language, view.player.setup.skirmish.distance?.squares(), 2);
    Some(view.sourced(DISTANCE.any, say!(view.language, "raid-heading", squares = squares)))
}

pub fn of_plan(view: PlanView, plan: &Plan) -> Option<Section> {
    let language = view.language;
    let line = match Raid::new(view.player, plan) {
        None => plan.setup.skirmish.distance.map(|_| say!(language, "raid-no-troops"))?,
        Some(raid) => say!(
            language,
            "raid-about",
            units = view.list(raid.army.units()),
            time = raid.arrival.clock()
        ),
    };
    Some(Section::text([line]))
}

/// When its first troop arrives, and what that assumes.
pub fn details(view: PlanView, plan: &Plan) -> Option<Section> {
    let (tick, unit) = Raid::new(view.player, plan)?.first;
    let first = say!(view.language, "raid-first", unit = view.name(unit), time = tick.clock());
    Some(Section::text([first, say!(view.language, "raid-walk")]).headed(heading(view)?))
}

fn arrival(view: PlanView, raid: &Raid) -> String {
    let (units, time) = (view.list(raid.army.units()), raid.arrival.clock());
    say!(view.language, "raid-arrival", units = units, time = time)
}

/// One line for the raid of the build at `from`, with the builds that it meets by outcome.
pub fn in_short(views: &[PlanView], comparison: &Comparison, from: usize) -> Option<String> {
    let (view, time) = (views[from], comparison.raids[from].as_ref()?.arrival.clock());
    let mut groups: Vec<(Option<Verdict>, Vec<&str>)> = Vec::new();
    for attack in comparison.attacks.iter().filter(|attack| attack.from == from) {
        let verdict = attack.fight.as_ref().map_or(Some(Verdict::A), |fight| fight.runs.verdict());
        match groups.iter_mut().find(|group| group.0 == verdict) {
            Some((_, letters)) => letters.push(LETTERS[attack.on]),
            None => groups.push((verdict, vec![LETTERS[attack.on]])),
        }
    }
    let outcome = |(verdict, letters): (_, Vec<_>)| {
        let (language, letters) = (view.language, letters.join(", "));
        match verdict {
            Some(Verdict::A) => say!(language, "raid-beats", letters = letters),
            Some(Verdict::B) => say!(language, "raid-loses-to", letters = letters),
            Some(Verdict::Close) => say!(language, "raid-close-with", letters = letters),
            None => say!(language, "raid-open-with", letters = letters),
        }
    };
    let parts = [say!(view.language, "raid-at", time = time)]
        .into_iter()
        .chain(groups.into_iter().map(outcome));
    Some(Vec::from_iter(parts).join(" · "))
}

pub fn in_full(views: &[PlanView], comparison: &Comparison) -> Option<Section> {
    let (first, mut lines) = (*views.first()?, Vec::new());
    for (from, (&view, raid)) in views.iter().zip(&comparison.raids).enumerate() {
        let line = raid
            .as_ref()
            .map_or_else(|| say!(view.language, "raid-no-troops"), |it| arrival(view, it));
        let own =
            raid.as_ref().filter(|it| Some(it.distance) != first.player.setup.skirmish.distance);
        let own = own.and_then(|_| heading(view)).map(|it| format!(" ({it})"));
        lines.push(format!("{} · {line}{}", LETTERS[from], own.unwrap_or_default()));
        let attacks = comparison.attacks.iter().filter(|attack| attack.from == from);
        lines.extend(attacks.map(|it| format!("{} {}.", at_home(view, it), verdict(view, it))));
    }
    lines.push(say!(first.language, "raid-estimate"));
    Some(Section::text(lines).headed(heading(first)?))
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
    let outcome = outcome(view, attack);
    say!(view.language, "raid-verdict", outcome = outcome)
}

fn outcome(view: PlanView, attack: &Attack) -> String {
    match attack.fight.as_ref().map(|fight| fight.runs.verdict()) {
        None => say!(view.language, "raid-unopposed"),
        Some(Some(Verdict::A)) => say!(view.language, "raid-wins"),
        Some(Some(Verdict::B)) => say!(view.language, "raid-loses"),
        Some(Some(Verdict::Close)) => say!(view.language, "raid-close"),
        Some(None) => say!(view.language, "raid-no-verdict"),
    }
}
