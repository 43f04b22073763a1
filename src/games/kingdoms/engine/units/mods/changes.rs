//! What a mod does to one balance.

use std::collections::{BTreeMap, BTreeSet};

use crate::phrase::choices;

/// A kind of finding in a mod's summary. The order matters: those up to `Side` are changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Remark {
    Added,
    Changed,
    Removed,
    MenuEntry,
    /// A side that is new or has a new monarch.
    Side,
    DefaultTime,
    DefaultCost,
    DefaultWorkertime,
    NoFightFigures,
    UnknownBuilder,
    UnknownProduct,
    NotABuilder,
    /// A declared side whose monarch has no menu.
    Leaderless,
    /// A unit that no side reaches.
    Unreached,
    /// The path of a file that the game would not read.
    LeftOut,
    /// The path of the copy that the game uses, where several copies of a file differ.
    UsedCopy,
    /// The path of a differing copy that the game does not use.
    BeatenCopy,
}

choices!(Remark {
    Added => "added",
    Changed => "changed",
    Removed => "removed",
    MenuEntry => "menu_entries",
    Side => "own_sides",
    DefaultTime => "default_time",
    DefaultCost => "default_cost",
    DefaultWorkertime => "default_workertime",
    NoFightFigures => "no_fight_figures",
    UnknownBuilder => "unknown_builder",
    UnknownProduct => "unknown_product",
    NotABuilder => "not_a_builder",
    Leaderless => "leaderless",
    Unreached => "unreached",
    LeftOut => "left_out",
    UsedCopy => "used_copies",
    BeatenCopy => "beaten_copies",
});

impl Remark {
    /// Whether the remark is about a change to the game, rather than a gap in the mod's files.
    pub fn is_change(self) -> bool {
        self <= Self::Side
    }
}

/// The subjects of each remark: ids of units or sides, paths, or menu entries written as
/// `builder/product`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Changes(BTreeMap<Remark, BTreeSet<String>>);

impl Changes {
    pub(super) fn note(&mut self, remark: Remark, subject: impl Into<String>) {
        self.0.entry(remark).or_default().insert(subject.into());
    }

    pub fn subjects(&self, remark: Remark) -> impl Iterator<Item = &str> {
        self.0.get(&remark).into_iter().flatten().map(String::as_str)
    }

    /// Whether the mod changes anything in this balance.
    pub fn is_playable(&self) -> bool {
        self.0.keys().any(|remark| remark.is_change())
    }
}
