//! All that can be wrong with a build.

use crate::games::kingdoms::engine::build::steps::Label;
use crate::games::kingdoms::engine::figures::{Mana, Tick};
use crate::games::kingdoms::engine::options::SideName;
use crate::games::kingdoms::engine::units::{Side, UnitId};
use crate::param::{AnyParam, OptionMistake};
use crate::phrase::{self, CountMistake};

pub const MAX_CHARS: usize = 2_000;
pub const MAX_JOBS: usize = 500;

pub type Mistake = phrase::Mistake<MistakeKind>;

/// What to offer for an unknown word.
#[derive(Clone, Debug, PartialEq)]
pub enum Suggestion {
    Nearest(Vec<UnitId>),
    /// No name is near, so the reply lists all that the build can make at that point.
    Menu(Vec<UnitId>),
    /// No name is near and there is no menu to list, as in an army, so the reply shows an example.
    Example,
}

#[derive(Clone, Debug, PartialEq)]
pub enum MistakeKind {
    Empty,
    /// The text is too long. This holds its number of characters.
    TooLong(usize),
    /// The text is too long once signs such as `…` are spelled out.
    TooLongUnfolded,
    TooManyJobs,
    /// The build would take more than twelve game hours.
    TooSlow,
    /// The build's endless steps would finish too many units.
    TooManyUnits,
    /// The build runs out of mana and has no income.
    NeverEnds,

    Unknown(Suggestion),
    /// The text was typed with the other keyboard layout on.
    Layout,
    Ambiguous(Vec<UnitId>),
    /// A mod gives all these units the same name.
    Namesakes(Vec<UnitId>),
    /// Only the other balance has this unit.
    NotInBalance(UnitId),
    /// No side has this name. The list holds the sides that exist.
    NoSuchSide(SideName, Vec<Side>),
    /// `unit` belongs to `own`, but the names before it belong to `side`.
    MixedSides {
        unit: UnitId,
        own: Box<Side>,
        side: Box<Side>,
    },
    /// `unit` belongs to `own`, but the player asked for `side`.
    WrongSide {
        unit: UnitId,
        own: Box<Side>,
        side: Box<Side>,
    },

    Count(CountMistake),
    /// A word such as "some", or an "until" with no time, stands in place of a count.
    Vague,
    /// `rax 2` may mean the second Barracks or two more.
    NthOrCount,
    /// A builder's name may mean one more to build, or the builder that does what follows.
    NewOrSame,
    /// Two names in a row may be one name that we lack.
    OneOrTwo,
    /// "Or" seems to offer another step, and not another build.
    OrWhat,
    /// `3 mana` may mean the starting mana or three lodestones.
    ManaOrLodestones,
    /// A site's rating is missing or out of range.
    Rating,
    NeedsNoSite(UnitId),
    /// A `wait` has no readable length.
    Time,
    HelpWhom,
    /// It is not clear which step a word such as `nonstop` is for.
    WhichStep,
    /// A word such as `nonstop` is on a wait, a help, several builders' steps, or a step that has
    /// such a word already.
    BadMode,
    UntilWhen,
    /// A time may be the one to report on, or the start or end of a step.
    LooseTime,
    /// In a build with times beside its steps, a builder's second `nonstop` step may replace the
    /// first or alternate with it.
    SwitchOrMix,
    /// An ordinal such as `3rd barracks` does not fit. This holds how many come before it.
    NotNth(u64),
    /// Builds that are compared must share this option, but differ in it.
    Unshared(AnyParam),
    Misplaced,
    Unclosed,
    EmptyLabel,

    Option(OptionMistake),
    /// The option belongs to another command.
    ForeignOption(AnyParam),

    NoMaker(UnitId),
    OverLimit(UnitId),
    NotABuilder(UnitId),
    NoSuchBuilder(Label),
    NotOnMenu {
        builder: UnitId,
        unit: UnitId,
    },
    /// Each of these builders has to be made by the next, so none can come first.
    Circle(Vec<Label>),
    /// Each of these builders would wait for the next for ever.
    Deadlock(Vec<Label>),
    BuildingHelps(UnitId),
    HelpsItself(UnitId),

    NotOneUnit,
    /// An army has a label, wait, help, rating or a word such as `nonstop`.
    NotAnArmy,
    ArmyTooLarge,
    /// The mana given for this unit buys none of it, or the unit has no price.
    TooDear(UnitId),
    /// A fight has only one army, or more than two.
    NotTwoArmies,
    /// The two armies of a fight name different balances.
    TwoBalances,
    /// A goal has a label, wait, help or rating, which are for the search to choose.
    NotAGoal,
    TooFewSites {
        needed: usize,
        given: usize,
    },
    /// The goal's income is out of reach. This holds the most that the given sites allow.
    TooLittleIncome(Mana),
    /// A goal has `nonstop` on a builder or a building.
    NotATroop(UnitId),
    /// A goal against another build has a count or an income.
    CountAgainst,
    /// A goal has a distance, but no build to defend against.
    DistanceNeedsAgainst,
    /// No troop is finished by the time asked about.
    NoTroopInTime,
    /// A goal has a time, but no `nonstop`.
    AtNeedsNonstop,
    /// Not even one round of the goal is done in time. This holds the soonest finish that was
    /// found.
    TooLate(Option<Tick>),
    /// A goal would have more troops by its time than a build can list.
    TooManyTroops,
}
