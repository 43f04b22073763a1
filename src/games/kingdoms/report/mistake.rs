//! What to say about each mistake in a build.

use super::side_name;
use crate::games::kingdoms::engine::{
    Label, MAX_CHARS, MAX_FINISHED, MAX_JOBS, MAX_TROOPS, MistakeKind, NOUNS, PLAN_OPTIONS, Roster,
    SIDE, Side, Suggestion, UnitId,
};
use crate::games::kingdoms::words::{MESSAGES, say};
use crate::phrase::{Amount, Case, Language};
use crate::report::{Explained, grouped, quote};

/// Words a mistake as a title and a hint. `word` is the text that the mistake points at, already
/// quoted.
pub fn explain(language: Language, roster: &Roster, kind: &MistakeKind, word: &str) -> Explained {
    let name = |unit: &UnitId| roster[*unit].name(language);
    let name_in = |case, unit: &UnitId| NOUNS.form(language, name(unit), case, Amount::One);
    let list = |units: &[UnitId]| {
        let mut names: Vec<_> = units.iter().map(name).collect();
        names.dedup();
        names.join(", ")
    };
    let labels = |labels: &[Label]| {
        labels.iter().map(|label| label.name(roster, language)).collect::<Vec<_>>().join(", ")
    };
    let side = |side: &Side| side_name(language, side);
    let makers = |unit: &UnitId| match &roster[*unit].makers[..] {
        [] => say!(language, "mistake-no-makers"),
        makers => say!(language, "mistake-makers", makers = list(makers)),
    };
    let (title, hint) = match kind {
        MistakeKind::Empty => (say!(language, "mistake-empty"), say!(language, "mistake-example")),
        MistakeKind::TooLongUnfolded => return Explained::too_long_unfolded(language, word),
        MistakeKind::TooLong(length) => {
            return Explained::too_long(
                language,
                *length,
                MAX_CHARS,
                say!(language, "mistake-too-long-hint"),
            );
        }
        MistakeKind::TooManyJobs => (
            say!(language, "mistake-too-many", most = MAX_JOBS),
            say!(language, "mistake-too-many-hint", most = MAX_JOBS),
        ),
        MistakeKind::TooSlow => {
            (say!(language, "mistake-too-slow"), say!(language, "mistake-too-slow-hint"))
        }

        MistakeKind::Unknown(Suggestion::Menu(menu)) => {
            return Explained::unknown(
                language,
                word,
                "",
                say!(language, "mistake-menu", names = list(menu)),
            );
        }
        MistakeKind::Unknown(Suggestion::Nearest(nearest)) => {
            return Explained::unknown(
                language,
                word,
                &list(nearest),
                say!(language, "mistake-example"),
            );
        }
        MistakeKind::Unknown(Suggestion::Example) => {
            return Explained::unknown(
                language,
                word,
                "",
                say!(language, "mistake-not-an-army-hint"),
            );
        }
        MistakeKind::Layout => {
            return Explained::unknown(language, word, "", say!(language, "mistake-layout"));
        }
        MistakeKind::Ambiguous(units) => return Explained::ambiguous(language, word, &list(units)),
        MistakeKind::Namesakes(units) => {
            let priced = |&unit: &UnitId| {
                let cost = grouped(language, roster[unit].cost.0);
                say!(language, "mistake-namesake", id = quote(&roster[unit].code), cost = cost)
            };
            let ids = Vec::from_iter(units.iter().map(priced)).join(", ");
            (
                say!(language, "mistake-namesakes", word = word),
                say!(language, "mistake-namesakes-hint", ids = ids),
            )
        }
        MistakeKind::NotInBalance(unit) => (
            say!(language, "mistake-not-in-balance", unit = name_in(Case::Genitive, unit)),
            say!(language, "mistake-not-in-balance-hint"),
        ),
        MistakeKind::NoSuchSide(name, sides) => {
            let word = quote(&format!("{}:{}", SIDE.any.id, name.as_str()));
            let ids = Vec::from_iter(sides.iter().map(|side| side.id.as_str())).join(", ");
            (
                say!(language, "mistake-bad-option", word = word),
                say!(language, "mistake-no-such-side-hint", sides = ids),
            )
        }
        MistakeKind::NeverEnds => {
            (say!(language, "mistake-never-ends"), say!(language, "mistake-never-ends-hint"))
        }
        MistakeKind::MixedSides { unit, own, side: rest } => (
            say!(language, "mistake-mixed-sides"),
            say!(
                language,
                "mistake-mixed-sides-hint",
                unit = name(unit),
                own = side(own),
                rest = side(rest)
            ),
        ),
        MistakeKind::WrongSide { unit, own, side: asked } => (
            say!(
                language,
                "mistake-wrong-side",
                unit = name_in(Case::Genitive, unit),
                side = side(asked)
            ),
            say!(language, "mistake-wrong-side-hint", own = side(own), id = own.id.as_str()),
        ),

        MistakeKind::Count(mistake) => return Explained::count(language, *mistake, word),
        MistakeKind::Vague => {
            (say!(language, "mistake-vague", word = word), say!(language, "mistake-vague-hint"))
        }
        MistakeKind::NthOrCount => (
            say!(language, "mistake-nth-or-count", word = word),
            say!(language, "mistake-nth-or-count-hint"),
        ),
        MistakeKind::NewOrSame => (
            say!(language, "mistake-new-or-same", word = word),
            say!(language, "mistake-new-or-same-hint"),
        ),
        MistakeKind::OneOrTwo => (
            say!(language, "mistake-one-or-two", word = word),
            say!(language, "mistake-one-or-two-hint"),
        ),
        MistakeKind::OrWhat => {
            (say!(language, "mistake-or-what", word = word), say!(language, "mistake-or-what-hint"))
        }
        MistakeKind::ManaOrLodestones => (
            say!(language, "mistake-mana-or-lodestones"),
            say!(language, "mistake-mana-or-lodestones-hint"),
        ),
        MistakeKind::Rating => {
            (say!(language, "mistake-rating", word = word), say!(language, "allowed-site"))
        }
        MistakeKind::NeedsNoSite(unit) => (
            say!(language, "mistake-needs-no-site", unit = name_in(Case::Dative, unit)),
            say!(language, "mistake-needs-no-site-hint"),
        ),
        MistakeKind::Time => (say!(language, "mistake-time"), say!(language, "mistake-time-hint")),
        MistakeKind::WhichStep => {
            (say!(language, "mistake-which-step", word = word), say!(language, "mistake-mode-hint"))
        }
        MistakeKind::BadMode => (
            say!(language, "mistake-bad-mode", word = word),
            say!(language, "mistake-bad-mode-hint"),
        ),
        MistakeKind::UntilWhen => {
            (say!(language, "mistake-until-when"), say!(language, "mistake-until-when-hint"))
        }
        MistakeKind::SwitchOrMix => {
            (say!(language, "mistake-switch", word = word), say!(language, "mistake-switch-hint"))
        }
        MistakeKind::NotNth(before) => (
            say!(language, "mistake-not-nth", word = word),
            say!(language, "mistake-not-nth-hint", count = *before),
        ),
        MistakeKind::LooseTime => (
            say!(language, "mistake-loose-time", word = word),
            say!(language, "mistake-loose-time-hint"),
        ),
        MistakeKind::Unshared(option) => (
            say!(language, "mistake-unshared", option = MESSAGES.name(language, option.id)),
            say!(language, "mistake-unshared-hint"),
        ),
        MistakeKind::TooManyUnits => (
            say!(language, "mistake-too-many-units", most = grouped(language, MAX_FINISHED as f64)),
            say!(language, "mistake-too-many-units-hint"),
        ),
        MistakeKind::HelpWhom => {
            (say!(language, "mistake-help-whom"), say!(language, "mistake-help-whom-hint"))
        }
        MistakeKind::Misplaced => {
            (say!(language, "mistake-misplaced", word = word), say!(language, "mistake-example"))
        }
        MistakeKind::Unclosed => {
            (say!(language, "mistake-unclosed"), say!(language, "mistake-unclosed-hint"))
        }
        MistakeKind::EmptyLabel => (
            say!(language, "mistake-empty-label", word = word),
            say!(language, "mistake-empty-label-hint"),
        ),

        MistakeKind::Option(kind) => {
            return Explained::option(language, &MESSAGES, *kind, word, PLAN_OPTIONS);
        }
        MistakeKind::ForeignOption(option) => (
            say!(language, "mistake-foreign-option", option = MESSAGES.name(language, option.id)),
            say!(language, "mistake-foreign-option-hint"),
        ),

        MistakeKind::NoMaker(unit) => (
            say!(language, "mistake-no-maker", unit = name_in(Case::Accusative, unit)),
            makers(unit),
        ),
        MistakeKind::OverLimit(unit) => match roster[*unit].limit {
            Some(most @ 2..) => (
                say!(language, "mistake-over-limit", unit = name(unit), most = most),
                say!(language, "mistake-over-limit-hint"),
            ),
            _ => (
                say!(language, "mistake-only-one", unit = name(unit)),
                say!(language, "mistake-only-one-hint"),
            ),
        },
        MistakeKind::NotABuilder(unit) => (
            say!(language, "mistake-not-a-builder", unit = name(unit)),
            say!(language, "mistake-not-a-builder-hint"),
        ),
        MistakeKind::NoSuchBuilder(label) => (
            say!(language, "mistake-no-such-builder", builder = label.name(roster, language)),
            say!(language, "mistake-no-such-builder-hint"),
        ),
        MistakeKind::NotOnMenu { builder, unit } => (
            say!(
                language,
                "mistake-not-on-menu",
                builder = name_in(Case::Genitive, builder),
                unit = name_in(Case::Genitive, unit)
            ),
            makers(unit),
        ),
        MistakeKind::Circle(builders) => (
            say!(language, "mistake-circle"),
            say!(language, "mistake-circle-hint", builders = labels(builders)),
        ),
        MistakeKind::Deadlock(builders) => (
            say!(language, "mistake-deadlock"),
            say!(language, "mistake-deadlock-hint", builders = labels(builders)),
        ),
        MistakeKind::BuildingHelps(unit) => (
            say!(language, "mistake-building-helps"),
            say!(language, "mistake-building-helps-hint", unit = name(unit)),
        ),
        MistakeKind::HelpsItself(unit) => (
            say!(language, "mistake-helps-itself"),
            say!(language, "mistake-helps-itself-hint", unit = name_in(Case::Dative, unit)),
        ),

        MistakeKind::NotOneUnit => {
            (say!(language, "mistake-not-one-unit"), say!(language, "mistake-not-one-unit-hint"))
        }
        MistakeKind::NotAnArmy => {
            (say!(language, "mistake-not-an-army"), say!(language, "mistake-not-an-army-hint"))
        }
        MistakeKind::ArmyTooLarge => (
            say!(language, "mistake-army-too-large", most = MAX_JOBS),
            say!(language, "mistake-army-too-large-hint"),
        ),
        MistakeKind::TooDear(unit) => {
            let (name, cost) = (
                roster[*unit].name(language),
                roster[*unit].price().map(|mana| grouped(language, mana.0)),
            );
            let hint = match cost {
                Some(cost) => say!(language, "mistake-too-dear-hint", unit = name, mana = cost),
                None => say!(language, "mistake-no-price-hint", unit = name),
            };
            (say!(language, "mistake-too-dear", word = word), hint)
        }
        MistakeKind::NotTwoArmies => (
            say!(language, "mistake-not-two-armies"),
            say!(language, "mistake-not-two-armies-hint"),
        ),
        MistakeKind::CountAgainst => {
            (say!(language, "mistake-count-against"), say!(language, "mistake-count-against-hint"))
        }
        MistakeKind::DistanceNeedsAgainst => (
            say!(language, "mistake-distance-needs-against"),
            say!(language, "mistake-distance-needs-against-hint"),
        ),
        MistakeKind::NoTroopInTime => (
            say!(language, "mistake-no-troop-in-time"),
            say!(language, "mistake-no-troop-in-time-hint"),
        ),
        MistakeKind::TwoBalances => {
            (say!(language, "mistake-two-balances"), say!(language, "mistake-two-balances-hint"))
        }
        MistakeKind::NotAGoal => {
            (say!(language, "mistake-not-a-goal"), say!(language, "mistake-not-a-goal-hint"))
        }
        MistakeKind::TooLittleIncome(most) => (
            say!(language, "mistake-too-little-income", most = most.0.floor() as u64),
            say!(language, "mistake-too-little-income-hint"),
        ),
        MistakeKind::NotATroop(unit) => (
            say!(language, "mistake-not-a-troop", unit = name(unit)),
            say!(language, "mistake-not-a-troop-hint"),
        ),
        MistakeKind::AtNeedsNonstop => (
            say!(language, "mistake-at-needs-nonstop"),
            say!(language, "mistake-at-needs-nonstop-hint"),
        ),
        MistakeKind::TooLate(soonest) => (
            say!(language, "mistake-too-late"),
            match soonest {
                Some(soonest) => {
                    say!(language, "mistake-too-late-hint", time = soonest.to_string())
                }
                None => say!(language, "mistake-too-slow-hint"),
            },
        ),
        MistakeKind::TooManyTroops => (
            say!(language, "mistake-too-many-troops", most = MAX_TROOPS),
            say!(language, "mistake-too-many-troops-hint"),
        ),
        MistakeKind::TooFewSites { needed, given } => (
            say!(language, "mistake-too-few-sites", needed = *needed, given = *given),
            say!(language, "mistake-too-few-sites-hint"),
        ),
    };
    Explained::new(title, hint)
}
