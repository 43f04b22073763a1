//! What to say about each mistake in a build.

use super::side_name;
use crate::games::kingdoms::engine::{
    Label, MAX_CHARS, MAX_FINISHED, MAX_JOBS, MAX_TROOPS, MistakeKind, NOUNS, PLAN_OPTIONS, Roster,
    SIDE, Side, Suggestion, UnitId,
};
use crate::games::kingdoms::words::{MESSAGES, say};
use crate::phrase::{Amount, Case, Language};
use crate::report::{Explained, grouped, quote};

/// `word` is what the mistake points at, quoted.
pub fn explain(l: Language, roster: &Roster, kind: &MistakeKind, word: &str) -> Explained {
    let name = |unit: &UnitId| roster[*unit].name(l);
    let name_in = |case, unit: &UnitId| NOUNS.form(l, name(unit), case, Amount::One);
    let list = |units: &[UnitId]| {
        let mut names: Vec<_> = units.iter().map(name).collect();
        names.dedup();
        names.join(", ")
    };
    let labels = |labels: &[Label]| {
        labels.iter().map(|label| label.name(roster, l)).collect::<Vec<_>>().join(", ")
    };
    let side = |side: &Side| side_name(l, side);
    let makers = |unit: &UnitId| match &roster[*unit].makers[..] {
        [] => say!(l, "mistake-no-makers"),
        makers => say!(l, "mistake-makers", makers = list(makers)),
    };
    let (title, hint) = match kind {
        MistakeKind::Empty => (say!(l, "mistake-empty"), say!(l, "mistake-example")),
        MistakeKind::TooLongUnfolded => return Explained::too_long_unfolded(l, word),
        MistakeKind::TooLong(length) => {
            return Explained::too_long(l, *length, MAX_CHARS, say!(l, "mistake-too-long-hint"));
        }
        MistakeKind::TooManyJobs => (
            say!(l, "mistake-too-many", most = MAX_JOBS),
            say!(l, "mistake-too-many-hint", most = MAX_JOBS),
        ),
        MistakeKind::TooSlow => (say!(l, "mistake-too-slow"), say!(l, "mistake-too-slow-hint")),

        MistakeKind::Unknown(Suggestion::Menu(menu)) => {
            return Explained::unknown(l, word, "", say!(l, "mistake-menu", names = list(menu)));
        }
        MistakeKind::Unknown(Suggestion::Nearest(nearest)) => {
            return Explained::unknown(l, word, &list(nearest), say!(l, "mistake-example"));
        }
        MistakeKind::Unknown(Suggestion::Example) => {
            return Explained::unknown(l, word, "", say!(l, "mistake-not-an-army-hint"));
        }
        MistakeKind::Layout => return Explained::unknown(l, word, "", say!(l, "mistake-layout")),
        MistakeKind::Ambiguous(units) => return Explained::ambiguous(l, word, &list(units)),
        MistakeKind::Namesakes(units) => {
            let priced = |&unit: &UnitId| {
                let cost = grouped(l, roster[unit].cost.0);
                say!(l, "mistake-namesake", id = quote(&roster[unit].code), cost = cost)
            };
            let ids = Vec::from_iter(units.iter().map(priced)).join(", ");
            (
                say!(l, "mistake-namesakes", word = word),
                say!(l, "mistake-namesakes-hint", ids = ids),
            )
        }
        MistakeKind::NotInBalance(unit) => (
            say!(l, "mistake-not-in-balance", unit = name_in(Case::Genitive, unit)),
            say!(l, "mistake-not-in-balance-hint"),
        ),
        MistakeKind::NoSuchSide(name, sides) => {
            let word = quote(&format!("{}:{}", SIDE.any.id, name.as_str()));
            let ids = Vec::from_iter(sides.iter().map(|side| side.id.as_str())).join(", ");
            (
                say!(l, "mistake-bad-option", word = word),
                say!(l, "mistake-no-such-side-hint", sides = ids),
            )
        }
        MistakeKind::NeverEnds => {
            (say!(l, "mistake-never-ends"), say!(l, "mistake-never-ends-hint"))
        }
        MistakeKind::MixedSides { unit, own, side: rest } => (
            say!(l, "mistake-mixed-sides"),
            say!(
                l,
                "mistake-mixed-sides-hint",
                unit = name(unit),
                own = side(own),
                rest = side(rest)
            ),
        ),
        MistakeKind::WrongSide { unit, own, side: asked } => (
            say!(l, "mistake-wrong-side", unit = name_in(Case::Genitive, unit), side = side(asked)),
            say!(l, "mistake-wrong-side-hint", own = side(own), id = own.id.as_str()),
        ),

        MistakeKind::Count(mistake) => return Explained::count(l, *mistake, word),
        MistakeKind::Vague => {
            (say!(l, "mistake-vague", word = word), say!(l, "mistake-vague-hint"))
        }
        MistakeKind::NthOrCount => {
            (say!(l, "mistake-nth-or-count", word = word), say!(l, "mistake-nth-or-count-hint"))
        }
        MistakeKind::NewOrSame => {
            (say!(l, "mistake-new-or-same", word = word), say!(l, "mistake-new-or-same-hint"))
        }
        MistakeKind::OneOrTwo => {
            (say!(l, "mistake-one-or-two", word = word), say!(l, "mistake-one-or-two-hint"))
        }
        MistakeKind::OrWhat => {
            (say!(l, "mistake-or-what", word = word), say!(l, "mistake-or-what-hint"))
        }
        MistakeKind::ManaOrLodestones => {
            (say!(l, "mistake-mana-or-lodestones"), say!(l, "mistake-mana-or-lodestones-hint"))
        }
        MistakeKind::Rating => (say!(l, "mistake-rating", word = word), say!(l, "allowed-site")),
        MistakeKind::NeedsNoSite(unit) => (
            say!(l, "mistake-needs-no-site", unit = name_in(Case::Dative, unit)),
            say!(l, "mistake-needs-no-site-hint"),
        ),
        MistakeKind::Time => (say!(l, "mistake-time"), say!(l, "mistake-time-hint")),
        MistakeKind::WhichStep => {
            (say!(l, "mistake-which-step", word = word), say!(l, "mistake-mode-hint"))
        }
        MistakeKind::BadMode => {
            (say!(l, "mistake-bad-mode", word = word), say!(l, "mistake-bad-mode-hint"))
        }
        MistakeKind::UntilWhen => {
            (say!(l, "mistake-until-when"), say!(l, "mistake-until-when-hint"))
        }
        MistakeKind::SwitchOrMix => {
            (say!(l, "mistake-switch", word = word), say!(l, "mistake-switch-hint"))
        }
        MistakeKind::NotNth(before) => (
            say!(l, "mistake-not-nth", word = word),
            say!(l, "mistake-not-nth-hint", count = *before),
        ),
        MistakeKind::LooseTime => {
            (say!(l, "mistake-loose-time", word = word), say!(l, "mistake-loose-time-hint"))
        }
        MistakeKind::Unshared(option) => (
            say!(l, "mistake-unshared", option = MESSAGES.name(l, option.id)),
            say!(l, "mistake-unshared-hint"),
        ),
        MistakeKind::TooManyUnits => (
            say!(l, "mistake-too-many-units", most = grouped(l, MAX_FINISHED as f64)),
            say!(l, "mistake-too-many-units-hint"),
        ),
        MistakeKind::HelpWhom => (say!(l, "mistake-help-whom"), say!(l, "mistake-help-whom-hint")),
        MistakeKind::Misplaced => {
            (say!(l, "mistake-misplaced", word = word), say!(l, "mistake-example"))
        }
        MistakeKind::Unclosed => (say!(l, "mistake-unclosed"), say!(l, "mistake-unclosed-hint")),
        MistakeKind::EmptyLabel => {
            (say!(l, "mistake-empty-label", word = word), say!(l, "mistake-empty-label-hint"))
        }

        MistakeKind::Option(kind) => {
            return Explained::option(l, &MESSAGES, *kind, word, PLAN_OPTIONS);
        }
        MistakeKind::ForeignOption(option) => (
            say!(l, "mistake-foreign-option", option = MESSAGES.name(l, option.id)),
            say!(l, "mistake-foreign-option-hint"),
        ),

        MistakeKind::NoMaker(unit) => {
            (say!(l, "mistake-no-maker", unit = name_in(Case::Accusative, unit)), makers(unit))
        }
        MistakeKind::OverLimit(unit) => match roster[*unit].limit {
            Some(most @ 2..) => (
                say!(l, "mistake-over-limit", unit = name(unit), most = most),
                say!(l, "mistake-over-limit-hint"),
            ),
            _ => (say!(l, "mistake-only-one", unit = name(unit)), say!(l, "mistake-only-one-hint")),
        },
        MistakeKind::NotABuilder(unit) => (
            say!(l, "mistake-not-a-builder", unit = name(unit)),
            say!(l, "mistake-not-a-builder-hint"),
        ),
        MistakeKind::NoSuchBuilder(label) => (
            say!(l, "mistake-no-such-builder", builder = label.name(roster, l)),
            say!(l, "mistake-no-such-builder-hint"),
        ),
        MistakeKind::NotOnMenu { builder, unit } => (
            say!(
                l,
                "mistake-not-on-menu",
                builder = name_in(Case::Genitive, builder),
                unit = name_in(Case::Genitive, unit)
            ),
            makers(unit),
        ),
        MistakeKind::Circle(builders) => {
            (say!(l, "mistake-circle"), say!(l, "mistake-circle-hint", builders = labels(builders)))
        }
        MistakeKind::Deadlock(builders) => (
            say!(l, "mistake-deadlock"),
            say!(l, "mistake-deadlock-hint", builders = labels(builders)),
        ),
        MistakeKind::BuildingHelps(unit) => (
            say!(l, "mistake-building-helps"),
            say!(l, "mistake-building-helps-hint", unit = name(unit)),
        ),
        MistakeKind::HelpsItself(unit) => (
            say!(l, "mistake-helps-itself"),
            say!(l, "mistake-helps-itself-hint", unit = name_in(Case::Dative, unit)),
        ),

        MistakeKind::NotOneUnit => {
            (say!(l, "mistake-not-one-unit"), say!(l, "mistake-not-one-unit-hint"))
        }
        MistakeKind::NotAnArmy => {
            (say!(l, "mistake-not-an-army"), say!(l, "mistake-not-an-army-hint"))
        }
        MistakeKind::ArmyTooLarge => (
            say!(l, "mistake-army-too-large", most = MAX_JOBS),
            say!(l, "mistake-army-too-large-hint"),
        ),
        MistakeKind::TooDear(unit) => {
            let (name, cost) =
                (roster[*unit].name(l), roster[*unit].price().map(|it| grouped(l, it.0)));
            let hint = match cost {
                Some(cost) => say!(l, "mistake-too-dear-hint", unit = name, mana = cost),
                None => say!(l, "mistake-no-price-hint", unit = name),
            };
            (say!(l, "mistake-too-dear", word = word), hint)
        }
        MistakeKind::NotTwoArmies => {
            (say!(l, "mistake-not-two-armies"), say!(l, "mistake-not-two-armies-hint"))
        }
        MistakeKind::CountAgainst => {
            (say!(l, "mistake-count-against"), say!(l, "mistake-count-against-hint"))
        }
        MistakeKind::DistanceNeedsAgainst => (
            say!(l, "mistake-distance-needs-against"),
            say!(l, "mistake-distance-needs-against-hint"),
        ),
        MistakeKind::NoTroopInTime => {
            (say!(l, "mistake-no-troop-in-time"), say!(l, "mistake-no-troop-in-time-hint"))
        }
        MistakeKind::TwoBalances => {
            (say!(l, "mistake-two-balances"), say!(l, "mistake-two-balances-hint"))
        }
        MistakeKind::NotAGoal => {
            (say!(l, "mistake-not-a-goal"), say!(l, "mistake-not-a-goal-hint"))
        }
        MistakeKind::TooLittleIncome(most) => (
            say!(l, "mistake-too-little-income", most = most.0.floor() as u64),
            say!(l, "mistake-too-little-income-hint"),
        ),
        MistakeKind::NotATroop(unit) => {
            (say!(l, "mistake-not-a-troop", unit = name(unit)), say!(l, "mistake-not-a-troop-hint"))
        }
        MistakeKind::AtNeedsNonstop => {
            (say!(l, "mistake-at-needs-nonstop"), say!(l, "mistake-at-needs-nonstop-hint"))
        }
        MistakeKind::TooLate(soonest) => (
            say!(l, "mistake-too-late"),
            match soonest {
                Some(soonest) => say!(l, "mistake-too-late-hint", time = soonest.to_string()),
                None => say!(l, "mistake-too-slow-hint"),
            },
        ),
        MistakeKind::TooManyTroops => (
            say!(l, "mistake-too-many-troops", most = MAX_TROOPS),
            say!(l, "mistake-too-many-troops-hint"),
        ),
        MistakeKind::TooFewSites { needed, given } => (
            say!(l, "mistake-too-few-sites", needed = *needed, given = *given),
            say!(l, "mistake-too-few-sites-hint"),
        ),
    };
    Explained::new(title, hint)
}
