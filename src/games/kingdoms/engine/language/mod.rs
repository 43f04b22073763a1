//! The build language: text to [`Build`] and back.
//!
//! ```text
//! build  = { label | step | separator | option }
//! label  = name [nth] ":"
//! step   = [count] ( name ["@" rating] | "(" build ")" ) [count]
//!        | "wait" time
//!        | "help" name [nth]
//! option = ("mana" | "side" | …) ":" value
//! ```
//!
//! Reading goes in passes: options come out, the grammar makes lines, the side turns their names
//! into units, and each line gets its builder.

mod assign;
mod complete;
mod grammar;
mod keyword;
mod mistake;
mod options;
mod print;
mod side;

pub(super) use assign::check_unique;
pub(super) use grammar::Instruction;
pub use keyword::Keyword;
pub use mistake::{Mistake, MistakeKind};

use super::{Build, Catalog, GOAL_OPTIONS, Game, PLAN_OPTIONS, SIDE, Setup, UnitId};
use crate::param::{AnyParam, OptionMistake, Values};
use crate::phrase::{self, Language, Span};
use keyword::{Part, Piece};

pub const MAX_CHARS: usize = 2_000;
pub const MAX_JOBS: usize = 500;

pub type Assumption = phrase::Assumption<UnitId>;

/// What a text is read for. Each takes one option that the other does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Plan,
    Goal,
}

impl Purpose {
    fn options(self) -> &'static [AnyParam] {
        match self {
            Self::Plan => PLAN_OPTIONS,
            Self::Goal => GOAL_OPTIONS,
        }
    }
}

/// A text, understood.
#[derive(Clone, Debug)]
pub struct Reading<T> {
    pub read: T,
    pub setup: Setup,
    /// The part of `setup` that the player asked for.
    pub asked: Values,
    pub assumptions: Vec<Assumption>,
}

/// A text whose words are all known, before anyone is set to work.
pub(super) struct Draft {
    pub lines: Vec<grammar::Line<UnitId>>,
    /// The options in the text itself.
    pub typed: options::Typed,
    /// What to write a corrected text in.
    pub language: Language,
}

/// A text with its words looked up, which is the costly part of reading and is done once.
pub struct Scanned<'a> {
    text: &'a str,
    pieces: Result<Vec<Piece>, Mistake>,
}

impl<'a> Scanned<'a> {
    /// The options in a build that also hold for the builds it is compared with.
    pub fn shared_options(&self) -> Values {
        self.options(PLAN_OPTIONS).map(|(typed, _)| typed.named).unwrap_or_default()
    }

    /// The builds on either side of each "vs".
    pub fn split_versus(&self) -> Vec<&'a str> {
        let mut builds = Vec::new();
        let mut start = 0;
        for piece in self.pieces.iter().flatten() {
            if piece.part == Part::Keyword(Keyword::Versus) {
                builds.push(Span::from(start..piece.span.start).of(self.text).trim());
                start = piece.span.end;
            }
        }
        builds.push(Span::from(start..self.text.len()).of(self.text).trim());
        builds
    }

    fn options(&self, allowed: &[AnyParam]) -> Result<(options::Typed, Vec<Piece>), Mistake> {
        options::take(self.text, self.pieces.as_ref().map_err(Clone::clone)?, allowed)
    }
}

impl Catalog {
    pub fn scan<'a>(&self, text: &'a str) -> Scanned<'a> {
        Scanned { text, pieces: check_length(text).map(|()| self.vocabulary.read(text)) }
    }

    /// Reads a build. Options in `text` beat those `given`, which beat the `defaults`.
    pub fn read(
        &self,
        text: &str,
        given: &Values,
        defaults: &Values,
    ) -> Result<Reading<Build>, Mistake> {
        self.read_scanned(&self.scan(text), given, defaults)
    }

    pub fn read_scanned(
        &self,
        scanned: &Scanned,
        given: &Values,
        defaults: &Values,
    ) -> Result<Reading<Build>, Mistake> {
        let draft = self.draft_scanned(scanned, Purpose::Plan, given, defaults)?;
        let build = assign::assign(Game::new(self, draft.setup), &draft.read)?;
        Ok(draft.with(build))
    }

    /// Whether every word of `text` is one of the language, whatever else may be wrong with it.
    pub fn is_build(&self, text: &str) -> bool {
        let none = &Values::default();
        self.draft_as_typed(&self.scan(text), Purpose::Plan, none, none).is_ok()
    }

    /// Reads a text that holds nothing but options.
    pub fn read_options(&self, text: &str, allowed: &[AnyParam]) -> Result<Values, Mistake> {
        let (typed, rest) = self.scan(text).options(allowed)?;
        match rest.iter().find(|piece| !matches!(piece.part, Part::And | Part::Break)) {
            Some(stray) => {
                Err(Mistake::new(MistakeKind::Option(OptionMistake::NotAnOption), stray.span))
            }
            None => Ok(typed.all()),
        }
    }

    /// As [`Scanned::split_versus`], without reading a text that has no "vs".
    pub fn split_versus<'a>(&self, text: &'a str) -> Vec<&'a str> {
        if check_length(text).is_ok() && self.vocabulary.may_hold(text, Keyword::Versus) {
            self.scan(text).split_versus()
        } else {
            vec![text.trim()]
        }
    }

    /// Reads the name of one unit.
    pub fn read_unit(
        &self,
        text: &str,
        given: &Values,
        defaults: &Values,
    ) -> Result<Reading<UnitId>, Mistake> {
        let draft = self.draft(text, Purpose::Plan, given, defaults)?;
        match draft.read.lines[..] {
            [grammar::Line { label: None, instruction: Instruction::Make(unit, _), .. }] => {
                Ok(draft.with(unit))
            }
            _ => Err(Mistake::new(MistakeKind::NotOneUnit, Span::from(0..text.len()))),
        }
    }

    pub(super) fn draft(
        &self,
        text: &str,
        purpose: Purpose,
        given: &Values,
        defaults: &Values,
    ) -> Result<Reading<Draft>, Mistake> {
        self.draft_scanned(&self.scan(text), purpose, given, defaults)
    }

    fn draft_scanned(
        &self,
        scanned: &Scanned,
        purpose: Purpose,
        given: &Values,
        defaults: &Values,
    ) -> Result<Reading<Draft>, Mistake> {
        let draft = |scanned: &Scanned| self.draft_as_typed(scanned, purpose, given, defaults);
        draft(scanned).map_err(|mistake| {
            let retyped = matches!(mistake.kind, MistakeKind::Unknown(_))
                .then(|| phrase::other_layout(scanned.text))
                .filter(|retyped| self.vocabulary.knows(retyped));
            match retyped.filter(|retyped| draft(&self.scan(retyped)).is_ok()) {
                Some(retyped) => mistake.map(|_| MistakeKind::Layout).with_fix(retyped),
                None => mistake,
            }
        })
    }

    fn draft_as_typed(
        &self,
        scanned: &Scanned,
        purpose: Purpose,
        given: &Values,
        defaults: &Values,
    ) -> Result<Reading<Draft>, Mistake> {
        let (text, (typed, pieces)) = (scanned.text, scanned.options(purpose.options())?);
        let asked = typed.all().or(given);
        let setup = Setup::new(&asked.clone().or(defaults));
        let names = side::Resolver::new(self, text, &pieces, asked.get(&SIDE), setup);
        names.check_known(&pieces)?;
        let (lines, mentions) = grammar::parse(self, text, &pieces)?;
        let (side, units) = names.resolve(&mentions)?;

        let mut assumptions = Vec::new();
        for (mention, &unit) in mentions.iter().zip(&units) {
            let (typed, fit) = (mention.span.of(text), mention.found.fit());
            Assumption::note(&mut assumptions, typed, fit, unit, mention.lacks_count);
        }
        let lines = lines.into_iter().map(|line| line.map(|mention| units[mention])).collect();
        Ok(Reading {
            read: Draft { lines, typed, language: Language::of(text) },
            setup: Setup { side, ..setup },
            asked,
            assumptions,
        })
    }
}

fn check_length(text: &str) -> Result<(), Mistake> {
    phrase::check_length(text, MAX_CHARS, MistakeKind::TooLong)?;
    phrase::check_unfolded(text, MAX_CHARS, MistakeKind::TooLongUnfolded)
}

impl<T> Reading<T> {
    pub(super) fn with<U>(self, read: U) -> Reading<U> {
        let Self { setup, asked, assumptions, .. } = self;
        Reading { read, setup, asked, assumptions }
    }
}
