//! Tells a builder that is named as the doer, as in `builder make lodestone`, from one to be built.

use std::collections::BTreeMap;

use super::layout::{builders, is_on_menu, plain_number, units};
use crate::games::kingdoms::engine::build::language::mistake::{Mistake, MistakeKind};
use crate::games::kingdoms::engine::units::{Keyword, Kind, Part, Piece, Roster, UnitId};
use crate::phrase::{Found, Number, Span};

/// What a name stands for.
enum Role {
    Job,
    Doer,
    /// It could be either.
    Doubtful,
}

/// A name, with what stands around it.
struct Occurrence<'a> {
    text: &'a str,
    before: &'a [Piece],
    name: &'a Piece,
    nth: Option<u64>,
    /// From the piece after the name and its `nth`.
    after: &'a [Piece],
}

/// Writes each doer as a label, and asks where a name may be a doer or a new builder.
pub fn label(roster: &Roster, text: &str, pieces: &[Piece]) -> Result<Vec<Piece>, Mistake> {
    let mut labelled = Vec::with_capacity(pieces.len());
    let mut made = BTreeMap::<UnitId, u64>::new();
    let mut at = 0;
    while let Some(name) = pieces.get(at) {
        if let Some((nth, length)) = ordinal(text, &pieces[at..]) {
            let (name, after) = (&pieces[at + length], &pieces[at + length + 1..]);
            let occurrence =
                Occurrence { text, before: &pieces[..at], name, nth: Some(nth), after };
            let so_far = count_in(&made, &units(name));
            let is_label = occurrence.is_reference();
            if is_label || nth <= so_far && !matches!(occurrence.role(roster, true), Role::Job) {
                let mark = |part| Piece { part, span: Span::from(name.span.end..name.span.end) };
                labelled.extend([name.clone(), mark(Part::Number(Number::new(nth)))]);
                labelled.extend((!is_label).then(|| mark(Part::Colon)));
                at += 1;
            } else if nth.checked_sub(1) != Some(so_far) {
                return Err(Mistake::new(
                    MistakeKind::NotNth(so_far),
                    pieces[at].span.to(name.span),
                ));
            }
            at += length;
            continue;
        }
        let units = units(name);
        let nth = pieces.get(at + 1).and_then(|it| plain_number(text, it));
        let end = at + 1 + usize::from(nth.is_some() && !units.is_empty());
        let occurrence =
            Occurrence { text, before: &pieces[..at], name, nth, after: &pieces[end..] };
        let span = name.span.to(pieces[end - 1].span);
        labelled.extend_from_slice(&pieces[at..end]);
        at = end;
        if units.is_empty() || occurrence.is_reference() {
            continue;
        }

        let so_far = count_in(&made, &units);
        if occurrence.may_be_nth(roster, &units, so_far) {
            return Err(Mistake::new(MistakeKind::NthOrCount, span));
        }
        if so_far > 0 && occurrence.is_maker_in_brackets(roster) {
            return Err(Mistake::new(MistakeKind::NewOrSame, span));
        }
        match occurrence.role(roster, so_far > 0) {
            Role::Job => {
                for unit in units {
                    let count = made.entry(unit).or_default();
                    *count = count.saturating_add(occurrence.count());
                }
            }
            Role::Doer => {
                labelled.push(Piece { part: Part::Colon, span: Span::from(span.end..span.end) });
                at += usize::from(occurrence.next() == Some(&Part::Dash));
            }
            Role::Doubtful => {
                let label = format!("{}:", span.of(text));
                return Err(Mistake::new(MistakeKind::NewOrSame, span).replacing(text, &label));
            }
        }
    }
    made.retain(|&unit, _| roster[unit].is_builder());
    if let [(&only, 1)] = Vec::from_iter(&made)[..] {
        name_helped(roster, &mut labelled, only);
    }
    Ok(labelled)
}

fn count_in(made: &BTreeMap<UnitId, u64>, units: &[UnitId]) -> u64 {
    units.iter().filter_map(|unit| made.get(unit)).copied().max().unwrap_or(0)
}

/// The number of the `2nd` or `second` that stands before a name, and how many pieces it takes.
fn ordinal(text: &str, pieces: &[Piece]) -> Option<(u64, usize)> {
    let length = pieces.iter().take(4).position(|it| matches!(it.part, Part::Name(_)))?;
    let nth = match &pieces[..length] {
        [Piece { part: Part::Keyword(Keyword::Nth(nth)), .. }] => (*nth)?,
        [word] if word.span.of(text).eq_ignore_ascii_case("second") => 2,
        [number, ending] | [number, Piece { part: Part::Dash, .. }, ending]
            if ending.part == Part::Keyword(Keyword::Nth(None)) =>
        {
            plain_number(text, number)?
        }
        _ => return None,
    };
    Some((nth, length))
}

/// Gives the monarch's bare `help` the build's only builder.
fn name_helped(roster: &Roster, pieces: &mut Vec<Piece>, only: UnitId) {
    for at in (0..pieces.len()).rev() {
        let is_bare = pieces[at].part == Part::Keyword(Keyword::Help)
            && pieces.get(at + 1).is_none_or(|it| matches!(it.part, Part::And | Part::Break));
        let is_monarch = match &pieces[..at] {
            [.., label, Piece { part: Part::Colon, .. }] => {
                units(label).iter().any(|&it| roster[it].kind == Kind::Monarch)
            }
            _ => true,
        };
        if is_bare && is_monarch {
            let name = Piece { part: Part::Name(Found::exactly(only)), span: pieces[at].span };
            pieces.insert(at + 1, name);
        }
    }
}

impl Occurrence<'_> {
    fn previous(&self) -> Option<&Part> {
        self.before.last().map(|it| &it.part)
    }

    fn next(&self) -> Option<&Part> {
        self.after.first().map(|it| &it.part)
    }

    /// A label already, or the one to be helped.
    fn is_reference(&self) -> bool {
        let mut before = self.before.iter().rev().filter(|it| it.part != Part::Colon);
        let is_count = matches!(
            self.after,
            [_, Piece { part: Part::Number(_), .. }]
                | [
                    _,
                    Piece { part: Part::Number(_), .. },
                    Piece { part: Part::And | Part::Break, .. },
                    ..
                ]
        );
        self.next() == Some(&Part::Colon) && !is_count
            || before.next().is_some_and(|it| it.part == Part::Keyword(Keyword::Help))
    }

    /// The number beside it. The grammar has the last word on counts; this one only raises doubts.
    fn count(&self) -> u64 {
        let beside = [self.next(), self.previous()].into_iter().find_map(|part| match part {
            Some(Part::Number(number)) => number.whole().ok(),
            _ => None,
        });
        self.nth.or(beside).unwrap_or(1)
    }

    /// After one Barracks, `rax 2` is the second as likely as two more.
    fn may_be_nth(&self, roster: &Roster, units: &[UnitId], so_far: u64) -> bool {
        let Some(nth) = self.nth.filter(|&nth| nth > 1 && so_far > 0) else { return false };
        let is_numbered = |&unit: &UnitId| match &roster[unit] {
            unit if unit.is_builder() => nth - 1 <= so_far,
            unit => unit.needs_site && nth - 1 == so_far,
        };
        let is_plural = matches!(&self.name.part, Part::Name(found) if found.plural);
        // A table's row has lost its bar by now, but not its place in the text.
        let is_cell = Span::from(self.name.span.end..self.text.len())
            .of(self.text)
            .trim_start_matches(' ')
            .starts_with(['|', '\t']);
        matches!(self.next(), None | Some(Part::And | Part::Break))
            && !is_plural
            && !is_cell
            && units.iter().any(is_numbered)
    }

    /// `keep (mage builder)`.
    fn is_maker_in_brackets(&self, roster: &Roster) -> bool {
        matches!(self.before, [.., job, Piece { part: Part::Open, .. }] if is_on_menu(roster, &builders(roster, self.name), std::slice::from_ref(job)))
            && self.next() == Some(&Part::Close)
    }

    fn opens_line(&self) -> bool {
        let word = self.before.iter().rfind(|it| !matches!(it.part, Part::Break | Part::Dash));
        word.is_none_or(|it| {
            Span::from(it.span.end..self.name.span.start).of(self.text).contains('\n')
        })
    }

    fn role(&self, roster: &Roster, exists: bool) -> Role {
        let makers = builders(roster, self.name);
        let any = |kind| makers.iter().any(|&unit| roster[unit].kind == kind);
        let is_object =
            matches!(self.previous(), Some(Part::Keyword(Keyword::Build) | Part::Number(_)));
        let Some((next, rest)) = self.after.split_first() else { return Role::Job };
        if makers.is_empty() || is_object && !self.opens_line() {
            return Role::Job;
        }
        let (is_monarch, opens_line) = (any(Kind::Monarch), self.opens_line());
        let exists = exists || is_monarch;
        let opens_step = opens_line
            || matches!(
                self.previous(),
                Some(Part::And | Part::Break | Part::Keyword(Keyword::HeadingEnds))
            );
        let has_job = |pieces| exists && opens_step && is_on_menu(roster, &makers, pieces);
        match next.part {
            Part::Keyword(verb @ (Keyword::Build | Keyword::Help | Keyword::Wait)) => {
                // A first factory gets its own units anyway, but the monarch would take a walker's.
                let is_walker = any(Kind::Mobile) && verb != Keyword::Wait && self.nth.is_none();
                match (exists || is_walker, opens_step || is_monarch) {
                    (false, _) => Role::Job,
                    (true, true) => Role::Doer,
                    (true, false) => Role::Doubtful,
                }
            }
            Part::Dash if has_job(rest) => Role::Doer,
            Part::Name(_) if is_monarch && has_job(self.after) => Role::Doer,
            Part::Name(_) if has_job(self.after) => Role::Doubtful,
            // The monarch would take the jobs of a first walking builder.
            Part::Open
                if has_job(rest) || any(Kind::Mobile) && is_on_menu(roster, &makers, rest) =>
            {
                Role::Doubtful
            }
            Part::Break if opens_line && !is_line_break(self.text, next) && has_job(rest) => {
                Role::Doubtful
            }
            _ => Role::Job,
        }
    }
}

fn is_line_break(text: &str, piece: &Piece) -> bool {
    piece.span.of(text).contains(['\n', '\r'])
}
