mod properties;
mod references;
mod rules;

use super::*;
use crate::budget::Budget;
use crate::games::kingdoms::engine::build::Options;
use crate::games::kingdoms::engine::options::{Balance, Scouts};
use crate::games::kingdoms::engine::units::{CATALOG, Roster};

const FREE: &Budget = &Budget::UNLIMITED;

fn roster() -> &'static Roster {
    CATALOG.roster(Balance::Standard)
}

fn army(text: &str) -> Army {
    CATALOG.read_army(text, &Options::default()).unwrap().read
}

fn fight_with(a: &str, b: &str, scouts: Scouts) -> Fight {
    Fight::new(roster(), [army(a), army(b)], scouts, Effort::Full, FREE)
}

fn fight(a: &str, b: &str) -> Fight {
    fight_with(a, b, Scouts::None)
}
