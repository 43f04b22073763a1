//! What the rules of the grammar share: the place in the text, and what has been read so far.

use std::collections::BTreeMap;

use crate::games::kingdoms::engine::build::language::line::{Amount, Line, Mention, Named};
use crate::games::kingdoms::engine::build::language::reading::Purpose;
use crate::games::kingdoms::engine::units::{Part, Piece, Roster, Unit, UnitId, Word};
use crate::phrase::{self, Found, Item, Number, Span};

/// Lines whose names are still indices into [`Parsed::mentions`].
pub type Lines = Vec<Line<usize>>;

#[derive(Default)]
pub struct Parsed {
    pub lines: Lines,
    pub mentions: Vec<Mention>,
    pub amounts: Vec<Amount>,
    /// Where the text gives the time to report on, as in `swords nonstop by 3:00`.
    pub time: Option<Span>,
}

/// A unit or a bracketed group: anything that a count can multiply.
pub struct Thing {
    pub lines: Lines,
    /// The index of the unit's name in the mentions. A group has none.
    pub name: Option<usize>,
    pub word: Option<Said>,
}

/// A word such as `nonstop`, and where it stands.
#[derive(Clone, Copy)]
pub struct Said {
    pub word: Word,
    pub span: Span,
    /// Whether the word comes before its step, as in `spam swordsmen`.
    pub is_before: bool,
}

/// What stands between a step of a list and the one before it.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Joint {
    #[default]
    Space,
    And,
    Comma,
}

/// A thing of a list, once it is paired with its count.
pub struct Step {
    pub thing: Thing,
    pub count: Option<(u64, Span)>,
    pub joint: Joint,
}

/// The state of the whole text, or of one group in it.
#[derive(Default)]
pub struct Scope {
    pub lines: Lines,
    /// The steps that a mode may still cover. They become lines when the list ends.
    pub list: Vec<Step>,
    /// The things and counts since the last separator, which are not paired up yet.
    pub stretch: Vec<Item<Thing>>,
    /// The separator before `stretch`.
    pub joint: Joint,
    /// A word that waits for its step, as in `spam swordsmen`.
    pub leading_word: Option<Said>,
    pub label: Option<Named<usize>>,
    /// The heading, or the label that the group stands under.
    pub outer_label: Option<Named<usize>>,
    /// Where the last label stands, for as long as no step has followed it.
    pub unused_label: Option<Span>,
}

pub struct Parser<'a> {
    pub roster: &'a Roster,
    pub text: &'a str,
    pub purpose: Purpose,
    pub pieces: &'a [Piece],
    /// The index of the next piece.
    pub at: usize,
    /// Whether the text opens with a count, which settles the name that a bare number belongs to.
    pub counts_lead: bool,
    pub scope: Scope,
    pub parsed: Parsed,
    /// About how many of each unit the text has made so far.
    pub made: BTreeMap<UnitId, u64>,
    /// Whether the monarch's name has stood alone on a line, which shows that this text writes its
    /// headings without a colon.
    pub has_bare_headings: bool,
    /// The placeholder mentions of each `help` that names no builder. They are filled in at the
    /// end.
    pub unnamed: Vec<usize>,
}

/// Whether `part` ends a step. The end of the text (`None`) and a closing bracket do so too.
pub fn is_separator(part: Option<&Part>) -> bool {
    matches!(part, None | Some(Part::And | Part::Comma | Part::Break | Part::Line(_) | Part::Close))
}

impl<'a> Parser<'a> {
    pub fn new(roster: &'a Roster, text: &'a str, pieces: &'a [Piece], purpose: Purpose) -> Self {
        let ((scope, parsed, made, unnamed), counts_lead) =
            (Default::default(), phrase::counts_lead(pieces));
        Self {
            roster,
            text,
            purpose,
            pieces,
            at: 0,
            counts_lead,
            scope,
            parsed,
            made,
            has_bare_headings: false,
            unnamed,
        }
    }

    pub fn rest(&self) -> &'a [Piece] {
        &self.pieces[self.at..]
    }

    pub fn peek(&self, ahead: usize) -> Option<&'a Part> {
        self.rest().get(ahead).map(|piece| &piece.part)
    }

    pub fn previous(&self) -> Option<&'a Part> {
        self.pieces[..self.at].last().map(|piece| &piece.part)
    }

    pub fn next(&mut self) -> Option<&'a Piece> {
        self.rest().first().inspect(|_| self.at += 1)
    }

    /// Takes the next piece if it is this one.
    pub fn skip(&mut self, part: &Part) -> bool {
        self.peek(0) == Some(part) && self.next().is_some()
    }

    pub fn number(&mut self) -> Option<(&'a Number, Span)> {
        let Part::Number(number) = self.peek(0)? else { return None };
        Some((number, self.next()?.span))
    }

    /// Records a name, and returns its index in the mentions.
    pub fn mention(&mut self, found: &Found<UnitId>, span: Span) -> usize {
        self.parsed.mentions.push(Mention { found: found.clone(), span, lacks_count: false });
        self.parsed.mentions.len() - 1
    }

    /// Whether any unit that the name may mean passes the test `is`. There can be several, because
    /// the side is not known yet.
    pub fn may_be(&self, found: &Found<UnitId>, is: impl Fn(&Unit) -> bool) -> bool {
        found.best(|_| true).into_iter().any(|unit| is(&self.roster[unit]))
    }

    pub fn is_unit(&self, thing: &Thing, is: impl Fn(&Unit) -> bool) -> bool {
        thing.name.is_some_and(|name| self.may_be(&self.parsed.mentions[name].found, is))
    }

    pub fn makes(&self, maker: &Found<UnitId>, job: &Found<UnitId>) -> bool {
        job.best(|_| true).into_iter().any(|job| self.may_be(maker, |unit| unit.makes(job)))
    }
}

impl Scope {
    pub fn last_thing(&mut self) -> Option<&mut Thing> {
        self.stretch.iter_mut().rev().find_map(|item| match item {
            Item::Thing(thing, _) => Some(thing),
            Item::Count(..) => None,
        })
    }
}
