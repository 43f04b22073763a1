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
    /// No name is near, so: all that the build can make at that point.
    Menu(Vec<UnitId>),
    /// No name is near, in an army.
    Example,
}

#[derive(Clone, Debug, PartialEq)]
pub enum MistakeKind {
    Empty,
    /// With the number of characters.
    TooLong(usize),
    /// Its characters stand for too many letters.
    TooLongUnfolded,
    TooManyJobs,
    /// It would take more than twelve game hours.
    TooSlow,
    /// Its endless steps would finish too many units.
    TooManyUnits,
    /// It runs out of mana and has no income.
    NeverEnds,

    Unknown(Suggestion),
    /// Typed with the other keyboard layout on.
    Layout,
    Ambiguous(Vec<UnitId>),
    /// A mod gives these one name.
    Namesakes(Vec<UnitId>),
    /// Only the other balance has it.
    NotInBalance(UnitId),
    /// With those that there are.
    NoSuchSide(SideName, Vec<Side>),
    /// `unit`, which is of the side `own`, is not of the one that the words before it settle on.
    MixedSides {
        unit: UnitId,
        own: Box<Side>,
        side: Box<Side>,
    },
    /// `unit` is not of the side that was asked for.
    WrongSide {
        unit: UnitId,
        own: Box<Side>,
        side: Box<Side>,
    },

    Count(CountMistake),
    /// "Some" or "until" in place of a count.
    Vague,
    /// `rax 2`: the second one, or two more.
    NthOrCount,
    /// A builder that may be one more, or the doer of what follows.
    NewOrSame,
    /// Two names in a row may be one name that we lack.
    OneOrTwo,
    /// "Or" seems to offer another step, and not another build.
    OrWhat,
    /// `3 mana`: the starting mana, or lodestones.
    ManaOrLodestones,
    Rating,
    NeedsNoSite(UnitId),
    Time,
    HelpWhom,
    /// `nonstop` or its like, with no one step beside it.
    WhichStep,
    /// It is on a wait, a help, several builders' steps, or a step that has such a word already.
    BadMode,
    UntilWhen,
    /// A time that may be asked about, or be a step's start or end.
    LooseTime,
    /// A builder's second endless step, in a build with times beside its steps.
    SwitchOrMix,
    /// `3rd barracks`, with the number of those before it.
    NotNth(u64),
    /// Builds that are compared differ in it.
    Unshared(AnyParam),
    Misplaced,
    Unclosed,
    EmptyLabel,

    Option(OptionMistake),
    /// An option of the other command.
    ForeignOption(AnyParam),

    NoMaker(UnitId),
    OverLimit(UnitId),
    NotABuilder(UnitId),
    NoSuchBuilder(Label),
    NotOnMenu {
        builder: UnitId,
        unit: UnitId,
    },
    /// Each has to be made by the next.
    Circle(Vec<Label>),
    /// Each waits on the next.
    Deadlock(Vec<Label>),
    BuildingHelps(UnitId),
    HelpsItself(UnitId),

    NotOneUnit,
    /// A label, wait, help, rating or word such as `nonstop` in an army.
    NotAnArmy,
    ArmyTooLarge,
    /// So much mana buys none of it, or it has no price.
    TooDear(UnitId),
    /// A fight with one army, or with more than two.
    NotTwoArmies,
    /// The two armies of a fight name different balances.
    TwoBalances,
    /// A label, wait, help or rating in a goal, where the search chooses those.
    NotAGoal,
    TooFewSites {
        needed: usize,
        given: usize,
    },
    /// The most income that lodestones on the given sites reach.
    TooLittleIncome(Mana),
    /// `nonstop` in a goal, on a builder or a building.
    NotATroop(UnitId),
    /// A counted unit or an income in a goal against another build.
    CountAgainst,
    /// A distance in a goal without a build to defend against.
    DistanceNeedsAgainst,
    /// No troop is finished by the time asked about.
    NoTroopInTime,
    /// A time with a goal that has no `nonstop`.
    AtNeedsNonstop,
    /// Not one round of the goal is done by its time. With the soonest finish that was found.
    TooLate(Option<Tick>),
    /// A goal would have more troops by its time than a build can list.
    TooManyTroops,
}
