//! One job, wait or help as it was typed.

use crate::games::kingdoms::engine::figures::{Rating, Tick};
use crate::games::kingdoms::engine::units::{UnitId, Word};
use crate::phrase::{Found, Span};

/// A builder as named. `N` is a mention's number until the side is known, and then a unit.
#[derive(Clone, Copy, Debug)]
pub struct Named<N> {
    pub name: N,
    /// `None` where no number was typed.
    pub nth: Option<usize>,
    pub span: Span,
}

#[derive(Clone, Copy, Debug)]
pub enum Instruction<N> {
    Make(N, Option<Rating>),
    Wait(Tick),
    Help(Named<N>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mode {
    pub word: Word,
    /// Whether the line before it is of the same step or group.
    pub follows: bool,
}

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

/// The mana to spend on one unit of an army.
pub struct Amount {
    pub mana: u64,
    pub span: Span,
    /// That of the unit's name.
    pub name: Span,
}

/// A name in the text.
pub struct Mention {
    pub found: Found<UnitId>,
    pub span: Span,
    pub lacks_count: bool,
}
