//! A unit's hit points, speed and weapons.

use super::PlanView;
use crate::games::kingdoms::engine::{Body, Distance, Effect, Weapon};
use crate::games::kingdoms::words::{MESSAGES, say};
use crate::report::figures::decimal;
use crate::report::grouped;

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

fn weapon(view: PlanView, body: &Body, weapon: &Weapon) -> String {
    let language = view.language;
    let (damage, reload) = (grouped(language, weapon.damage), decimal(language, weapon.reload, 2));
    let effect = match weapon.effect {
        // Mana sets a spell's pace, and not its reload.
        Effect::Hit if weapon.mana > 0.0 => say!(language, "body-spell-hit", damage = damage),
        Effect::Hit => {
            let rate = grouped(language, weapon.damage / weapon.reload);
            say!(language, "body-hit", rate = rate, damage = damage, reload = reload)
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
    let name = if weapon.name.is_empty() { &say!(language, "body-weapon") } else { &weapon.name };
    format!("{name}: {}", Vec::from_iter(parts.chain(spell)).join(" · "))
}
