//! The one grammar of builds, goals and armies. It reads the pieces that are left once the options
//! are taken out.
//!
//! ```text
//! text    = { heading | table head | steps }                 each on a line of its own
//! heading = builder [":"] ["· done at"]                      holds for the lines below it
//! steps   = { label | list | wait | help | time | "/" }
//! label   = builder (":" | "-" | "makes" | before "help")    holds up to the next "/"
//! builder = [ordinal] name [number]
//! list    = step { ["," | "and"] step }
//! step    = ["spam" | "по"] [count] thing [count] [maker] [mode]
//! thing   = name ["@" rating] | "(" steps ")"
//! count   = number | number "mana"                           the latter only in an army
//! maker   = ("with" | "by") builder | "(" builder ")" | builder in the instrumental case
//! mode    = "nonstop" | "until" clock | "each" | "shared"    may cover its neighbours in the list
//! wait    = "wait" clock
//! help    = "help" [builder]
//! time    = ["at" | "by" | "@"] clock                        the time that is asked about
//! ```
//!
//! Whether a builder's name is a label or one more to build depends on the builders made so far.
//! Where it could be either, the mistake asks.

mod labels;
mod parser;
mod steps;
mod times;

pub use parser::Parsed;

use super::line::{Instruction, Line};
use super::mistake::{Mistake, MistakeKind, Suggestion};
use super::reading::Purpose;
use crate::games::kingdoms::engine::options::MANA;
use crate::games::kingdoms::engine::units::{Keyword, Part, Piece, Roster};
use crate::phrase::{CountMistake, Expect, Item, Span};
use parser::{Joint, Parser, Scope, Thing, is_separator};

/// How deeply brackets may nest.
const DEEPEST_GROUP: usize = 8;

pub fn parse(
    roster: &Roster,
    text: &str,
    pieces: &[Piece],
    purpose: Purpose,
) -> Result<Parsed, Mistake> {
    let mut parser = Parser::new(roster, text, pieces, purpose);
    parser.steps(0)?;
    parser.name_the_helped()?;
    if !parser.scope.lines.iter().any(|line| matches!(line.instruction, Instruction::Make(..))) {
        return Err(Mistake::new(MistakeKind::Empty, Span::from(0..text.len())));
    }
    Ok(Parsed { lines: parser.scope.lines, ..parser.parsed })
}

impl Parser<'_> {
    /// Reads up to the end of the text, or of the group that is `depth` deep.
    fn steps(&mut self, depth: usize) -> Result<(), Mistake> {
        while let Some(&Piece { ref part, span }) =
            self.rest().first().filter(|piece| depth == 0 || piece.part != Part::Close)
        {
            if self.time()? || self.maker()? || self.unit_or_label()? {
                continue;
            }
            self.next();
            match *part {
                Part::Number(_)
                    if self.peek(0) == Some(&Part::Keyword(Keyword::Option(MANA.any))) =>
                {
                    self.amount()?
                }
                Part::Number(ref number) => self.count(number, span)?,
                Part::Open
                    if !is_separator(self.peek(0))
                        || matches!(self.peek(0), Some(Part::Break | Part::Line(_))) =>
                {
                    self.group(depth, span)?
                }
                Part::Keyword(
                    keyword @ (Keyword::Mode(_) | Keyword::EachBefore | Keyword::Until),
                ) => self.mode(keyword, span)?,
                Part::At | Part::Keyword(Keyword::Option(_)) => self.site(span)?,
                Part::Keyword(keyword @ (Keyword::Wait | Keyword::Help)) => {
                    self.end_list()?;
                    let (instruction, span) =
                        if keyword == Keyword::Wait { self.wait(span)? } else { self.help(span)? };
                    self.write(&[Line::new(self.scope.label, instruction, span)], 1, span)?;
                }
                // These tie a name to its count: `мечники — 5`, `archers: 2`, `3 - lodestones`.
                Part::Dash | Part::Colon if self.ties_count(part) => {}
                Part::And if self.skip_delay() => {}
                Part::And | Part::Keyword(Keyword::With) => self.end_stretch(Joint::And)?,
                Part::Comma => self.end_stretch(Joint::Comma)?,
                Part::Line(start) if depth == 0 => self.line(start)?,
                Part::Line(_) | Part::Break | Part::Dash => self.end_label()?,
                // "For" is also what dictation writes for four, but not in `archers for 2000 mana`.
                Part::SoundsLike(4)
                    if matches!(self.peek(1), Some(Part::Keyword(Keyword::Option(_)))) => {}
                // These are verbs, smiles and stray punctuation.
                Part::Keyword(Keyword::Build) | Part::Open => {}
                Part::Close if is_separator(self.peek(0)) => {}
                Part::Colon if self.scope.stretch.is_empty() => {}
                _ => return Err(self.stray(part, span)),
            }
        }
        self.end_list()?;
        self.check_label_is_used()
    }

    /// Reads a bracketed group, whose opening bracket is already taken, as one thing to count.
    fn group(&mut self, depth: usize, open: Span) -> Result<(), Mistake> {
        if depth == DEEPEST_GROUP {
            return Err(Mistake::new(MistakeKind::Misplaced, open));
        }
        let inner =
            Scope { label: self.scope.label, outer_label: self.scope.label, ..Scope::default() };
        let outer = std::mem::replace(&mut self.scope, inner);
        self.steps(depth + 1)?;
        self.next().ok_or(Mistake::new(MistakeKind::Unclosed, open))?;
        let lines = std::mem::replace(&mut self.scope, outer).lines;
        let thing = Thing { lines, name: None, word: self.scope.leading_word.take() };
        self.scope.stretch.push(Item::Thing(thing, Expect::Many));
        Ok(())
    }

    /// Whether the dash or colon just taken joins a name and its count. A colon does so only after
    /// the name, since `barracks x2: 5 archers` is something else.
    fn ties_count(&self, part: &Part) -> bool {
        match (&self.scope.stretch[..], self.peek(0)) {
            ([.., last], Some(Part::Number(_))) => {
                *part == Part::Dash || matches!(last, Item::Thing(..))
            }
            (stretch, _) => *part == Part::Dash && matches!(stretch, [Item::Count(..)]),
        }
    }

    /// Returns the mistake for a piece that has no place where it stands.
    fn stray(&self, part: &Part, span: Span) -> Mistake {
        match *part {
            Part::SoundsLike(number) => {
                CountMistake::SoundsLike(number).at(self.text, span).map(MistakeKind::Count)
            }
            Part::Times => Mistake::new(MistakeKind::Count(CountMistake::Stray), span),
            Part::Keyword(Keyword::Some) => {
                Mistake::new(MistakeKind::Vague, span).replacing(self.text, "5")
            }
            Part::Keyword(Keyword::Or) => {
                Mistake::new(MistakeKind::OrWhat, span).with_fix(self.both_ways(span))
            }
            Part::Keyword(Keyword::As | Keyword::Column | Keyword::By) => {
                Mistake::new(MistakeKind::Unknown(Suggestion::Example), span)
            }
            _ => Mistake::new(MistakeKind::Misplaced, span),
        }
    }

    /// Rewrites the text as a comparison of two whole builds, one with the step before `or` and one
    /// with the step after it.
    fn both_ways(&self, or: Span) -> Option<String> {
        let is_in_step = |piece: &&Piece| !is_separator(Some(&piece.part));
        let first = self.pieces[..self.at - 1]
            .iter()
            .rev()
            .skip_while(|piece| !is_in_step(piece))
            .take_while(is_in_step)
            .last()?;
        let (next, last) =
            (self.rest().first()?, self.rest().iter().take_while(is_in_step).last()?);
        let [without_second, without_first] =
            [or.to(last.span), Span::from(first.span.start..next.span.start)]
                .map(|step| step.replace(self.text, ""));
        Some(format!(
            "{} vs {without_first}",
            without_second.replace(" ,", ",").trim_end_matches([' ', ','])
        ))
    }
}
