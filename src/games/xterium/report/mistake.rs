//! What to say about each mistake in a fleet.

use super::writing::MAX_SKIPPED;
use crate::games::xterium::engine::{
    Catalog, Fleet, MAX_CHARS, MAX_GROUPS, MAX_PLAYERS, MistakeKind, Percent, UnitId,
};
use crate::games::xterium::words::say;
use crate::phrase::Language;
use crate::report::{Explained, grouped, quote};

/// `word` is what the mistake points at, quoted.
pub fn explain(l: Language, catalog: &Catalog, kind: &MistakeKind, word: &str) -> Explained {
    let name = |unit: &UnitId| catalog[*unit].name(l);
    let list = |units: &[UnitId]| units.iter().map(name).collect::<Vec<_>>().join(", ");
    let (title, hint) = match kind {
        MistakeKind::Empty => (say!(l, "fleet-empty"), say!(l, "fleet-example")),
        MistakeKind::NothingSeen => (say!(l, "fleet-nothing-seen"), say!(l, "fleet-example")),
        MistakeKind::NothingKnown(skipped) => {
            let entries: Vec<_> = skipped.iter().take(MAX_SKIPPED).map(|it| quote(it)).collect();
            (
                say!(l, "fleet-nothing-known"),
                say!(l, "battle-skipped", entries = entries.join(", ")),
            )
        }
        MistakeKind::BadBonus => (
            say!(l, "mistake-bad-option", word = word),
            say!(l, "fleet-bad-bonus-hint", most = grouped(l, Percent::MAX)),
        ),
        MistakeKind::TooLarge => {
            (say!(l, "fleet-too-large", word = word), say!(l, "fleet-too-large-hint"))
        }
        MistakeKind::TooManyPlayers => (
            say!(l, "fleet-too-many-players"),
            say!(l, "fleet-too-many-players-hint", players = MAX_PLAYERS, groups = MAX_GROUPS),
        ),
        MistakeKind::SatellitesAttack => {
            (say!(l, "fleet-satellites"), say!(l, "fleet-satellites-hint"))
        }
        MistakeKind::NotOneUnit => (say!(l, "ship-not-one"), say!(l, "ship-not-one-hint")),
        MistakeKind::NoResearch => {
            (say!(l, "hangar-no-research"), say!(l, "hangar-no-research-hint"))
        }
        MistakeKind::NotTypes => (say!(l, "fleet-not-types"), say!(l, "fleet-not-types-hint")),
        MistakeKind::TwoFleets => (say!(l, "fleet-two"), say!(l, "fleet-two-hint", word = word)),
        MistakeKind::NameOrUnit => {
            (say!(l, "fleet-name-or-unit", word = word), say!(l, "fleet-name-or-unit-hint"))
        }
        MistakeKind::UnevenTable => (say!(l, "fleet-uneven-table"), say!(l, "fleet-example")),
        MistakeKind::ChosenOrAll => (say!(l, "fleet-chosen"), say!(l, "fleet-chosen-hint")),
        MistakeKind::UnknownSuffix => {
            (say!(l, "fleet-suffix", word = word), say!(l, "fleet-suffix-hint"))
        }
        MistakeKind::TooLongUnfolded => return Explained::too_long_unfolded(l, word),
        MistakeKind::TooLong(length) => {
            return Explained::too_long(l, *length, MAX_CHARS, say!(l, "fleet-too-long-hint"));
        }
        MistakeKind::Unknown(nearest) => {
            return Explained::unknown(l, word, &list(nearest), say!(l, "fleet-example"));
        }
        MistakeKind::Layout => return Explained::unknown(l, word, "", say!(l, "mistake-layout")),
        MistakeKind::Ambiguous(units) => return Explained::ambiguous(l, word, &list(units)),
        MistakeKind::UnknownId => {
            (say!(l, "fleet-unknown-id", word = word), say!(l, "fleet-id-hint"))
        }
        MistakeKind::Count(mistake) => return Explained::count(l, *mistake, word),
        MistakeKind::IdOrCount => {
            (say!(l, "fleet-id-or-count", word = word), say!(l, "fleet-id-hint"))
        }
        MistakeKind::Misplaced => {
            (say!(l, "mistake-misplaced", word = word), say!(l, "fleet-example"))
        }
        MistakeKind::BonusInFleet => (say!(l, "fleet-bonus"), say!(l, "fleet-bonus-hint")),
        MistakeKind::OptionInFleet => {
            (say!(l, "fleet-option", word = word), say!(l, "fleet-option-hint"))
        }
        MistakeKind::TooMany(unit) => (
            say!(l, "fleet-too-many", unit = name(unit)),
            say!(l, "fleet-too-many-hint", most = grouped(l, Fleet::MAX as f64)),
        ),
        MistakeKind::DefenceAttacks(unit) => {
            (say!(l, "fleet-defence"), say!(l, "fleet-defence-hint", unit = name(unit)))
        }
    };
    Explained::new(title, hint)
}
