//! What to say about each mistake in a fleet.

use super::writing::MAX_SKIPPED;
use crate::games::xterium::engine::{
    Catalog, Fleet, MAX_CHARS, MAX_GROUPS, MAX_PLAYERS, MistakeKind, Percent, UnitId,
};
use crate::games::xterium::words::say;
use crate::phrase::Language;
use crate::report::{Explained, grouped, quote};

/// Words a mistake. `word` is the text that it points at, already quoted.
pub fn explain(language: Language, catalog: &Catalog, kind: &MistakeKind, word: &str) -> Explained {
    let name = |unit: &UnitId| catalog[*unit].name(language);
    let list = |units: &[UnitId]| units.iter().map(name).collect::<Vec<_>>().join(", ");
    let (title, hint) = match kind {
        MistakeKind::Empty => (say!(language, "fleet-empty"), say!(language, "fleet-example")),
        MistakeKind::NothingSeen => {
            (say!(language, "fleet-nothing-seen"), say!(language, "fleet-example"))
        }
        MistakeKind::NothingKnown(skipped) => {
            let entries: Vec<_> = skipped.iter().take(MAX_SKIPPED).map(|it| quote(it)).collect();
            (
                say!(language, "fleet-nothing-known"),
                say!(language, "battle-skipped", entries = entries.join(", ")),
            )
        }
        MistakeKind::BadBonus => (
            say!(language, "mistake-bad-option", word = word),
            say!(language, "fleet-bad-bonus-hint", most = grouped(language, Percent::MAX)),
        ),
        MistakeKind::TooLarge => {
            (say!(language, "fleet-too-large", word = word), say!(language, "fleet-too-large-hint"))
        }
        MistakeKind::TooManyPlayers => (
            say!(language, "fleet-too-many-players"),
            say!(
                language,
                "fleet-too-many-players-hint",
                players = MAX_PLAYERS,
                groups = MAX_GROUPS
            ),
        ),
        MistakeKind::SatellitesAttack => {
            (say!(language, "fleet-satellites"), say!(language, "fleet-satellites-hint"))
        }
        MistakeKind::NotOneUnit => {
            (say!(language, "ship-not-one"), say!(language, "ship-not-one-hint"))
        }
        MistakeKind::NoResearch => {
            (say!(language, "hangar-no-research"), say!(language, "hangar-no-research-hint"))
        }
        MistakeKind::NotTypes => {
            (say!(language, "fleet-not-types"), say!(language, "fleet-not-types-hint"))
        }
        MistakeKind::TwoFleets => {
            (say!(language, "fleet-two"), say!(language, "fleet-two-hint", word = word))
        }
        MistakeKind::NameOrUnit => (
            say!(language, "fleet-name-or-unit", word = word),
            say!(language, "fleet-name-or-unit-hint"),
        ),
        MistakeKind::UnevenTable => {
            (say!(language, "fleet-uneven-table"), say!(language, "fleet-example"))
        }
        MistakeKind::ChosenOrAll => {
            (say!(language, "fleet-chosen"), say!(language, "fleet-chosen-hint"))
        }
        MistakeKind::UnknownSuffix => {
            (say!(language, "fleet-suffix", word = word), say!(language, "fleet-suffix-hint"))
        }
        MistakeKind::TooLongUnfolded => return Explained::too_long_unfolded(language, word),
        MistakeKind::TooLong(length) => {
            return Explained::too_long(
                language,
                *length,
                MAX_CHARS,
                say!(language, "fleet-too-long-hint"),
            );
        }
        MistakeKind::Unknown(nearest) => {
            return Explained::unknown(
                language,
                word,
                &list(nearest),
                say!(language, "fleet-example"),
            );
        }
        MistakeKind::Layout => {
            return Explained::unknown(language, word, "", say!(language, "mistake-layout"));
        }
        MistakeKind::Ambiguous(units) => return Explained::ambiguous(language, word, &list(units)),
        MistakeKind::UnknownId => {
            (say!(language, "fleet-unknown-id", word = word), say!(language, "fleet-id-hint"))
        }
        MistakeKind::Count(mistake) => return Explained::count(language, *mistake, word),
        MistakeKind::IdOrCount => {
            (say!(language, "fleet-id-or-count", word = word), say!(language, "fleet-id-hint"))
        }
        MistakeKind::Misplaced => {
            (say!(language, "mistake-misplaced", word = word), say!(language, "fleet-example"))
        }
        MistakeKind::BonusInFleet => {
            (say!(language, "fleet-bonus"), say!(language, "fleet-bonus-hint"))
        }
        MistakeKind::OptionInFleet => {
            (say!(language, "fleet-option", word = word), say!(language, "fleet-option-hint"))
        }
        MistakeKind::TooMany(unit) => (
            say!(language, "fleet-too-many", unit = name(unit)),
            say!(language, "fleet-too-many-hint", most = grouped(language, Fleet::MAX as f64)),
        ),
        MistakeKind::DefenceAttacks(unit) => (
            say!(language, "fleet-defence"),
            say!(language, "fleet-defence-hint", unit = name(unit)),
        ),
    };
    Explained::new(title, hint)
}
