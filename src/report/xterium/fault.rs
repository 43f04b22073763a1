//! What to say about each mistake in a fleet.

use crate::phrase::{Choice, Language};
use crate::report::{Explained, grouped, say};
use crate::xterium::{Catalog, Fault, Fleet, MAX_CHARS, OptionName, Percent, Runs, UnitId};

/// `word` is what the mistake points at, quoted.
pub fn explain(l: Language, catalog: &Catalog, fault: &Fault, word: &str) -> Explained {
    let name = |unit: &UnitId| catalog[*unit].name(l);
    let list = |units: &[UnitId]| units.iter().map(name).collect::<Vec<_>>().join(", ");
    let (title, hint) = match fault {
        Fault::Empty => (say!(l, "fleet-empty"), say!(l, "fleet-example")),
        Fault::NothingSeen => (say!(l, "fleet-nothing-seen"), say!(l, "fleet-example")),
        Fault::TooLongUnfolded => return Explained::too_long_unfolded(l, word),
        Fault::TooLong(length) => {
            return Explained::too_long(l, *length, MAX_CHARS, say!(l, "fleet-too-long-hint"));
        }
        Fault::Unknown(nearest) => {
            return Explained::unknown(l, word, &list(nearest), say!(l, "fleet-example"));
        }
        Fault::Layout => return Explained::unknown(l, word, "", say!(l, "fault-layout")),
        Fault::Ambiguous(units) => return Explained::ambiguous(l, word, &list(units)),
        Fault::UnknownId => (say!(l, "fleet-unknown-id", word = word), say!(l, "fleet-id-hint")),
        Fault::Count(doubt) => return Explained::count(l, *doubt, word),
        Fault::IdOrCount => (say!(l, "fleet-id-or-count", word = word), say!(l, "fleet-id-hint")),
        Fault::Misplaced => (say!(l, "fault-misplaced", word = word), say!(l, "fleet-example")),
        Fault::BonusInFleet => (say!(l, "fleet-bonus"), say!(l, "fleet-bonus-hint")),
        Fault::TooMany(unit) => (
            say!(l, "fleet-too-many", unit = name(unit)),
            say!(l, "fleet-too-many-hint", most = grouped(l, Fleet::MOST as f64)),
        ),
        Fault::DefenceAttacks(unit) => {
            (say!(l, "fleet-defence"), say!(l, "fleet-defence-hint", unit = name(unit)))
        }
        Fault::Option(fault) => {
            return Explained::option(l, *fault, word, &OptionName::ids(), |name| allowed(l, name));
        }
    };
    Explained::new(title, hint)
}

fn allowed(l: Language, option: OptionName) -> String {
    match option {
        OptionName::Attack(_) | OptionName::Shield(_) | OptionName::Armour(_) => {
            say!(l, "allowed-percent", option = option.id(), most = grouped(l, Percent::MAX))
        }
        OptionName::Bounce => say!(l, "allowed-percent", option = option.id(), most = 100),
        OptionName::HowMany => say!(l, "allowed-one-of", values = "true, false"),
        OptionName::Runs => say!(l, "allowed-runs", most = grouped(l, Runs::MAX.get().into())),
        OptionName::Seed => say!(l, "allowed-seed"),
    }
}
