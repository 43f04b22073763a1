//! A unit's hit points, speed and weapons.

use crate::games::kingdoms::engine::{Body, Distance, Effect, Weapon};
use crate::games::kingdoms::report::PlanView;
use crate::games::kingdoms::words::{MESSAGES, say};
use crate::report::figures::decimal;
use crate::report::{grouped, quote};

/// A splash is shown only if its radius is above this many pixels. A smaller one stays inside the
/// footprint of the unit that it strikes.
const LEAST_SPLASH: f64 = 16.0;
/// The most damage factors that a weapon's line names.
const MAX_FACTORS: usize = 3;
/// The most kinds of target that are named for one factor.
const MAX_KINDS: usize = 3;

pub fn figures(view: PlanView, body: &Body) -> Vec<String> {
    let language = view.language;
    if !body.is_known() {
        return vec![say!(language, "body-unknown")];
    }
    let points = grouped(language, body.hit_points.into());
    let speed = body.walk(Distance::PIXELS_A_SQUARE).map(|square| {
        let speed = decimal(language, body.speed, 2);
        say!(language, "body-speed", speed = speed, time = view.seconds(square))
    });
    let weapons = body.weapons.iter().map(|it| weapon(view, body, it));
    let switches = body.switches_weapons.then(|| say!(language, "body-switches"));
    let points = say!(language, "body-hit-points", points = points);
    let sight = say!(language, "body-sight", sight = grouped(language, body.traits.sight));
    [points].into_iter().chain(speed).chain([sight]).chain(weapons).chain(switches).collect()
}

/// Describes a weapon in one line: its effect, range, splash, damage factors and mana cost.
fn weapon(view: PlanView, body: &Body, weapon: &Weapon) -> String {
    let language = view.language;
    let (damage, reload) =
        (grouped(language, weapon.damage), decimal(language, weapon.interval(), 2));
    let effect = match weapon.effect {
        // Mana limits how often a spell is cast, so its reload and damage a second are not shown.
        Effect::Hit if weapon.mana > 0.0 => say!(language, "body-spell-hit", damage = damage),
        Effect::Hit => {
            let rate = grouped(language, weapon.damage / weapon.interval());
            say!(language, "body-hit", rate = rate, damage = damage, reload = reload)
        }
        Effect::Repeating if weapon.shot.hits() > 1 => {
            say!(language, "body-hits", damage = damage, count = weapon.shot.hits())
        }
        Effect::Repeating => say!(language, "body-repeating", damage = damage),
        Effect::Death => return say!(language, "body-death", damage = damage),
        other => MESSAGES.choice(language, "effect", other),
    };
    let range = match weapon.range.map(|range| grouped(language, range)) {
        None => say!(language, "body-melee"),
        Some(range) if weapon.min_range > 0.0 => {
            let range = format!("{}–{range}", grouped(language, weapon.min_range));
            say!(language, "body-range", range = range)
        }
        Some(range) => say!(language, "body-range", range = range),
    };
    let is_grounded = weapon.range.is_some() && !weapon.hits_air;
    let spell = body.first_cast(weapon).map(|ready| {
        let (mana, time) = (grouped(language, weapon.mana), view.seconds(ready));
        say!(language, "body-spell", mana = mana, time = time)
    });
    let parts =
        [effect, range].into_iter().chain(is_grounded.then(|| say!(language, "body-no-air")));
    let radius = Some(weapon.shot.area / 2.0).filter(|&radius| radius > LEAST_SPLASH);
    let splash =
        radius.map(|radius| say!(language, "body-splash", radius = grouped(language, radius)));
    let parts = parts.chain(splash).chain(factors(view, weapon)).chain(spell);
    format!("{}: {}", weapon_name(view, weapon), Vec::from_iter(parts).join(" · "))
}

pub fn weapon_name(view: PlanView, weapon: &Weapon) -> String {
    match weapon.name.as_str() {
        "" => say!(view.language, "body-weapon"),
        name => MESSAGES.translated(view.language, "weapon", name),
    }
}

/// Lists a weapon's damage factors, largest first, as in `×6 against human, monster`. The
/// categories are those of the game's files.
fn factors(view: PlanView, weapon: &Weapon) -> Vec<String> {
    let mut factors =
        Vec::from_iter(weapon.multipliers.iter().filter(|&(_, factor)| factor != 1.0));
    factors.sort_by(|(_, a), (_, b)| b.total_cmp(a));
    let line = |alike: &[(&str, f64)]| {
        let category =
            |&(kind, _): &(&str, f64)| MESSAGES.translated(view.language, "category", kind);
        let kinds = Vec::from_iter(alike.iter().take(MAX_KINDS).map(category)).join(", ");
        let kinds = quote(&if alike.len() > MAX_KINDS { format!("{kinds}, …") } else { kinds });
        say!(
            view.language,
            "body-factor",
            factor = decimal(view.language, alike[0].1, 2),
            kinds = kinds
        )
    };
    factors.chunk_by(|(_, a), (_, b)| a == b).take(MAX_FACTORS).map(line).collect()
}
