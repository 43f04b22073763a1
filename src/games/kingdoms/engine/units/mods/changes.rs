//! What a mod does to one balance.

use std::collections::{BTreeMap, BTreeSet};

use crate::phrase::choices;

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
    /// The paths of copies that differ, by the game's rule of precedence.
    UsedCopy,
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
    /// Whether it tells of something that plays differently, and not of a gap in the files.
    pub fn is_change(self) -> bool {
        self <= Self::Side
    }
}

/// What each remark is about: the ids of units or sides, paths, or menu entries as `builder/product`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Changes(BTreeMap<Remark, BTreeSet<String>>);

impl Changes {
    pub(super) fn note(&mut self, remark: Remark, subject: impl Into<String>) {
        self.0.entry(remark).or_default().insert(subject.into());
    }

    pub fn subjects(&self, remark: Remark) -> impl Iterator<Item = &str> {
        self.0.get(&remark).into_iter().flatten().map(String::as_str)
    }

    pub fn is_playable(&self) -> bool {
        self.0.keys().any(|remark| remark.is_change())
    }
}
