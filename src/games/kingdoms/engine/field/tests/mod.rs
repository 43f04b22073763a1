mod play;
mod properties;
mod references;
mod rules;

use super::*;
use crate::budget::Budget;
use crate::games::kingdoms::engine::build::Options;
use crate::games::kingdoms::engine::options::{Balance, Scouts};
use crate::games::kingdoms::engine::units::{CATALOG, Effect, Roster};

const FREE: &Budget = &Budget::UNLIMITED;

fn roster() -> &'static Roster {
    CATALOG.roster(Balance::Standard)
}

fn army(text: &str) -> Army {
    CATALOG.read_army(text, &Options::default()).unwrap().read
}

fn fight_with(a: &str, b: &str, scouts: Scouts) -> Fight {
    Fight::new(roster(), [army(a), army(b)], scouts, Sampling::Full, FREE)
}

/// The other engines give no order but to attack: all charge, and nobody switches to another weapon.
fn charging(armies: [Army; 2], scouts: Scouts) -> Fight {
    let mut plain = roster().clone();
    plain.units.iter_mut().filter(|it| it.body.switches_weapons).for_each(|it| {
        let first = it.body.weapons.first().cloned();
        it.body
            .weapons
            .retain(|weapon| Some(weapon) == first.as_ref() || weapon.effect == Effect::Death);
    });
    Fight::with_tactics(&plain, armies, scouts, Some([Tactic::Charge; 2]), Sampling::Full, FREE)
}

fn winner(a: &str, b: &str) -> Option<usize> {
    fight(a, b).runs.winner()
}

fn fight(a: &str, b: &str) -> Fight {
    fight_with(a, b, Scouts::None)
}
