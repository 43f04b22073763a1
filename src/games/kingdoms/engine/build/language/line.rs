//! One job, wait or help as it was typed.

use crate::games::kingdoms::engine::figures::{Rating, Tick};
use crate::games::kingdoms::engine::units::{UnitId, Word};
use crate::phrase::{Found, Span};

/// A builder as the text names it, such as `barracks 2`. `N` is an index into the mentions until
/// the side is known, and a unit after that.
#[derive(Clone, Copy, Debug)]
pub struct Named<N> {
    pub name: N,
    /// Which builder of that type is meant, from 1. It is `None` if no number was typed.
    pub nth: Option<usize>,
    pub span: Span,
}

#[derive(Clone, Copy, Debug)]
pub enum Instruction<N> {
    Make(N, Option<Rating>),
    Wait(Tick),
    Help(Named<N>),
}

/// The `nonstop`, `until`, `each` or `shared` that applies to a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mode {
    pub word: Word,
    /// Whether the same word also covers the line before, so that both are in one group.
    pub follows: bool,
}

/// One job, wait or help. Counts are already written out, so `archer x3` is three lines.
#[derive(Clone, Copy, Debug)]
pub struct Line<N> {
    pub label: Option<Named<N>>,
    pub instruction: Instruction<N>,
    pub mode: Option<Mode>,
    pub span: Span,
}

impl<N> Line<N> {
    pub fn new(label: Option<Named<N>>, instruction: Instruction<N>, span: Span) -> Self {
        Self { label, instruction, mode: None, span }
    }

    pub fn is_endless(&self) -> bool {
        self.mode.is_some_and(|mode| matches!(mode.word, Word::Nonstop | Word::Until(_)))
    }

    /// Converts every name in the line.
    pub fn map<M>(self, into: impl Fn(N) -> M) -> Line<M> {
        let named = |Named { name, nth, span }| Named { name: into(name), nth, span };
        let instruction = match self.instruction {
            Instruction::Make(name, site) => Instruction::Make(into(name), site),
            Instruction::Wait(ticks) => Instruction::Wait(ticks),
            Instruction::Help(whom) => Instruction::Help(named(whom)),
        };
        Line { label: self.label.map(named), instruction, mode: self.mode, span: self.span }
    }
}

/// The mana to spend on one type of unit in an army, as in `2000 mana of swordsmen`.
pub struct Amount {
    pub mana: u64,
    pub span: Span,
    /// Where the unit's name stands in the text.
    pub name: Span,
}

/// A unit's name in the text, with all the units that it could mean.
pub struct Mention {
    pub found: Found<UnitId>,
    pub span: Span,
    /// Whether the name is a plural with no count, such as a bare `archers`.
    pub lacks_count: bool,
}
