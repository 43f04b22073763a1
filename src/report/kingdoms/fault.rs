//! What to say about each mistake in a build.

use crate::kingdoms::{
    Balance, Delay, Fault, Label, MAX_CHARS, MAX_JOBS, OptionName, Roster, Side, Sites,
    StartingMana, UnitId,
};
use crate::phrase::{Choice, Language};
use crate::report::{Explained, grouped, lookup, say};

/// `word` is what the mistake points at, quoted.
pub fn explain(l: Language, roster: &Roster, fault: &Fault, word: &str) -> Explained {
    let name = |unit: &UnitId| roster[*unit].name(l);
    let list = |units: &[UnitId]| {
        let mut names: Vec<_> = units.iter().map(name).collect();
        names.dedup();
        names.join(", ")
    };
    let labels = |labels: &[Label]| {
        labels.iter().map(|label| label.name(roster, l)).collect::<Vec<_>>().join(", ")
    };
    let side = |side: Side| lookup(l, "choice", side);
    let makers = |unit: &UnitId| match &roster.makers(*unit)[..] {
        [] => say!(l, "fault-no-makers"),
        makers => say!(l, "fault-makers", makers = list(makers)),
    };
    let (title, hint) = match fault {
        Fault::Empty => (say!(l, "fault-empty"), say!(l, "fault-example")),
        Fault::TooLongUnfolded => return Explained::too_long_unfolded(l, word),
        Fault::TooLong(length) => {
            return Explained::too_long(l, *length, MAX_CHARS, say!(l, "fault-too-long-hint"));
        }
        Fault::TooManyJobs => (
            say!(l, "fault-too-many", most = MAX_JOBS),
            say!(l, "fault-too-many-hint", most = MAX_JOBS),
        ),
        Fault::TooSlow => (say!(l, "fault-too-slow"), say!(l, "fault-too-slow-hint")),

        Fault::Unknown(nearest) => {
            return Explained::unknown(l, word, &list(nearest), say!(l, "fault-example"));
        }
        Fault::Layout => return Explained::unknown(l, word, "", say!(l, "fault-layout")),
        Fault::Ambiguous(units) => return Explained::ambiguous(l, word, &list(units)),
        Fault::MixedSides { unit, side: rest } => (
            say!(l, "fault-mixed-sides"),
            say!(
                l,
                "fault-mixed-sides-hint",
                unit = name(unit),
                own = side(roster[*unit].side),
                rest = side(*rest)
            ),
        ),
        Fault::WrongSide { unit, side: asked } => (
            say!(l, "fault-wrong-side", unit = name(unit), side = side(*asked)),
            say!(
                l,
                "fault-wrong-side-hint",
                own = side(roster[*unit].side),
                id = roster[*unit].side.id()
            ),
        ),

        Fault::Count(doubt) => return Explained::count(l, *doubt, word),
        Fault::Vague => (say!(l, "fault-vague", word = word), say!(l, "fault-vague-hint")),
        Fault::Rating => (say!(l, "fault-rating", word = word), say!(l, "fault-rating-hint")),
        Fault::NeedsNoSite(unit) => {
            (say!(l, "fault-needs-no-site", unit = name(unit)), say!(l, "fault-needs-no-site-hint"))
        }
        Fault::Time => (say!(l, "fault-time"), say!(l, "fault-time-hint")),
        Fault::HelpWhom => (say!(l, "fault-help-whom"), say!(l, "fault-help-whom-hint")),
        Fault::Misplaced => (say!(l, "fault-misplaced", word = word), say!(l, "fault-example")),
        Fault::Unclosed => (say!(l, "fault-unclosed"), say!(l, "fault-unclosed-hint")),
        Fault::EmptyLabel => {
            (say!(l, "fault-empty-label", word = word), say!(l, "fault-empty-label-hint"))
        }

        Fault::Option(fault) => {
            return Explained::option(l, *fault, word, &OptionName::ids(), |name| allowed(l, name));
        }
        Fault::ForeignOption(option) => (
            say!(l, "fault-foreign-option", option = option.id()),
            say!(l, "fault-foreign-option-hint"),
        ),

        Fault::NoMaker(unit) => (say!(l, "fault-no-maker", unit = name(unit)), makers(unit)),
        Fault::OnlyOne(unit) => {
            (say!(l, "fault-only-one", unit = name(unit)), say!(l, "fault-only-one-hint"))
        }
        Fault::NotABuilder(unit) => {
            (say!(l, "fault-not-a-builder", unit = name(unit)), say!(l, "fault-not-a-builder-hint"))
        }
        Fault::NoSuchBuilder(label) => (
            say!(l, "fault-no-such-builder", builder = label.name(roster, l)),
            say!(l, "fault-no-such-builder-hint"),
        ),
        Fault::NotOnMenu { builder, unit } => {
            (say!(l, "fault-not-on-menu", builder = name(builder), unit = name(unit)), makers(unit))
        }
        Fault::Circle(builders) => {
            (say!(l, "fault-circle"), say!(l, "fault-circle-hint", builders = labels(builders)))
        }
        Fault::Deadlock(builders) => {
            (say!(l, "fault-deadlock"), say!(l, "fault-deadlock-hint", builders = labels(builders)))
        }
        Fault::BuildingHelps(unit) => (
            say!(l, "fault-building-helps"),
            say!(l, "fault-building-helps-hint", unit = name(unit)),
        ),
        Fault::HelpsItself(unit) => {
            (say!(l, "fault-helps-itself"), say!(l, "fault-helps-itself-hint", unit = name(unit)))
        }

        Fault::NotOneUnit => (say!(l, "fault-not-one-unit"), say!(l, "fault-not-one-unit-hint")),
        Fault::NotAGoal => (say!(l, "fault-not-a-goal"), say!(l, "fault-not-a-goal-hint")),
        Fault::TooFewSites { needed, given } => (
            say!(l, "fault-too-few-sites", needed = *needed, given = *given),
            say!(l, "fault-too-few-sites-hint"),
        ),
    };
    Explained::new(title, hint)
}

fn allowed(l: Language, option: OptionName) -> String {
    match option {
        OptionName::Mana => {
            say!(l, "allowed-mana", most = grouped(l, StartingMana::MAX.get().into()))
        }
        OptionName::Side => say!(l, "allowed-one-of", values = Side::ids()),
        OptionName::Balance => say!(l, "allowed-one-of", values = Balance::ids()),
        OptionName::Site => say!(l, "fault-rating-hint"),
        OptionName::Sites => say!(l, "allowed-sites", most = Sites::MAX),
        OptionName::Walk | OptionName::Rollout => {
            say!(l, "allowed-seconds", most = Delay::MAX_SECONDS)
        }
    }
}
