//! Turns pieces into lines, with counts and groups written out and labels attached.

use super::{Keyword, MAX_JOBS, Mistake, MistakeKind, Part, Piece};
use crate::games::kingdoms::engine::{Catalog, Rating, Tick, Unit, UnitId};
use crate::phrase::{self, CountMistake, Expect, Found, Item, Lean, Number, Span};

const DEEPEST_GROUP: usize = 8;
/// Jobs, waits and helps together.
const MAX_STEPS: usize = 2 * MAX_JOBS;

/// A name in the text.
pub struct Mention {
    pub found: Found<UnitId>,
    pub span: Span,
    pub lacks_count: bool,
}

/// A builder as named. `N` is a mention's number until the side is known, and then a unit.
#[derive(Clone, Copy, Debug)]
pub struct Named<N> {
    pub name: N,
    pub nth: usize,
    pub span: Span,
}

#[derive(Clone, Copy, Debug)]
pub enum Instruction<N> {
    Make(N, Option<Rating>),
    Wait(Tick),
    Help(Named<N>),
}

#[derive(Clone, Copy, Debug)]
pub struct Line<N> {
    pub label: Option<Named<N>>,
    pub instruction: Instruction<N>,
    pub span: Span,
}

impl<N> Line<N> {
    pub fn map<M>(self, into: impl Fn(N) -> M) -> Line<M> {
        let named = |Named { name, nth, span }| Named { name: into(name), nth, span };
        let instruction = match self.instruction {
            Instruction::Make(name, site) => Instruction::Make(into(name), site),
            Instruction::Wait(ticks) => Instruction::Wait(ticks),
            Instruction::Help(whom) => Instruction::Help(named(whom)),
        };
        Line { label: self.label.map(named), instruction, span: self.span }
    }
}

type Lines = Vec<Line<usize>>;

/// What a count can multiply.
enum Thing {
    Unit(Line<usize>),
    Group(Lines),
}

pub fn parse(
    catalog: &Catalog,
    text: &str,
    pieces: &[Piece],
) -> Result<(Lines, Vec<Mention>), Mistake> {
    let counts_lead = phrase::counts_lead(pieces);
    let mut parser = Parser { catalog, text, pieces, counts_lead, mentions: Vec::new() };
    let lines = parser.sequence(None, 0)?;
    if !lines.iter().any(|line| matches!(line.instruction, Instruction::Make(..))) {
        return Err(Mistake::new(MistakeKind::Empty, Span::from(0..text.len())));
    }
    Ok((lines, parser.mentions))
}

struct Parser<'a> {
    catalog: &'a Catalog,
    text: &'a str,
    /// Those still to read.
    pieces: &'a [Piece],
    counts_lead: bool,
    mentions: Vec<Mention>,
}

impl<'a> Parser<'a> {
    fn peek(&self, ahead: usize) -> Option<&'a Part> {
        self.pieces.get(ahead).map(|piece| &piece.part)
    }

    fn next(&mut self) -> Option<&'a Piece> {
        self.pieces.split_off_first()
    }

    fn number(&mut self) -> Option<(&'a Number, Span)> {
        let Part::Number(number) = self.peek(0)? else { return None };
        Some((number, self.next()?.span))
    }

    fn is_at_separator(&self) -> bool {
        matches!(self.peek(0), None | Some(Part::And | Part::Break | Part::Close))
    }

    /// Reads up to the end of the text or of the group. `outer` is the label that the group stands under.
    fn sequence(
        &mut self,
        mut outer: Option<Named<usize>>,
        depth: usize,
    ) -> Result<Lines, Mistake> {
        let mut lines = Vec::new();
        let mut stretch: Vec<Item<Thing>> = Vec::new();
        let mut label = outer;
        // A label, and how many lines there were when it began.
        let mut opened: Option<(Span, usize)> = None;
        let unused = |opened: Option<(Span, usize)>, lines: &Lines| {
            opened.filter(|&(_, from)| from == lines.len())
        };
        let check_used = |opened, lines: &Lines| match unused(opened, lines) {
            Some((span, _)) => Err(Mistake::new(MistakeKind::EmptyLabel, span)),
            None => Ok(()),
        };

        while let Some(&Piece { ref part, span }) =
            self.pieces.first().filter(|piece| depth == 0 || piece.part != Part::Close)
        {
            self.next();
            match part {
                Part::Name(found) => {
                    let name = self.mention(found, span);
                    if let Some(named) = self.label(name, span) {
                        self.flush(&mut stretch, &mut lines)?;
                        check_used(opened, &lines)?;
                        (label, opened) = (Some(named), Some((named.span, lines.len())));
                    } else {
                        let line = Line { label, instruction: Instruction::Make(name, None), span };
                        stretch.push(Item::Thing(Thing::Unit(line), self.expect(found)));
                    }
                }
                Part::Number(number) => {
                    self.check_not_rating(number, span, &stretch)?;
                    stretch.push(Item::Count(number.clone(), span));
                }
                Part::Open if self.is_at_separator() && self.peek(0) != Some(&Part::Break) => {}
                Part::Open => stretch
                    .push(Item::Thing(Thing::Group(self.group(label, depth, span)?), Expect::Many)),
                Part::At | Part::Keyword(Keyword::Option(_)) => self.site(&mut stretch, span)?,
                Part::Keyword(keyword @ (Keyword::Wait | Keyword::Help)) => {
                    self.flush(&mut stretch, &mut lines)?;
                    let (instruction, span) =
                        if *keyword == Keyword::Wait { self.wait(span)? } else { self.help(span)? };
                    extend(&mut lines, &[Line { label, instruction, span }], 1, span)?;
                }
                // These tie a name to its count: `мечники — 5`, `archers: 2`, `3 - lodestones`.
                Part::Dash | Part::Colon
                    if !stretch.is_empty()
                        && matches!(self.peek(0), Some(Part::Number(_)))
                        && self.links(part, &stretch) => {}
                Part::Dash if matches!(stretch[..], [Item::Count(..)]) => {}
                Part::Keyword(Keyword::HeadingBegins) => outer = label,
                Part::Keyword(Keyword::HeadingEnds) => {
                    self.flush(&mut stretch, &mut lines)?;
                    (outer, label) = (None, None);
                }
                Part::And => self.flush(&mut stretch, &mut lines)?,
                Part::Break | Part::Dash => {
                    self.flush(&mut stretch, &mut lines)?;
                    if unused(opened, &lines).is_none() {
                        label = outer;
                    }
                }
                // Smiles and stray punctuation.
                Part::Close if self.is_at_separator() => {}
                Part::Colon if stretch.is_empty() => {}
                _ => return Err(self.stray(part, span)),
            }
        }
        self.flush(&mut stretch, &mut lines)?;
        check_used(opened, &lines)?;
        Ok(lines)
    }

    /// A colon links only a name; `barracks x2: 5 archers` is something else.
    fn links(&self, part: &Part, stretch: &[Item<Thing>]) -> bool {
        *part == Part::Dash || matches!(stretch.last(), Some(Item::Thing(..)))
    }

    fn group(
        &mut self,
        label: Option<Named<usize>>,
        depth: usize,
        open: Span,
    ) -> Result<Lines, Mistake> {
        if depth == DEEPEST_GROUP {
            return Err(Mistake::new(MistakeKind::Misplaced, open));
        }
        let lines = self.sequence(label, depth + 1)?;
        self.next().map(|_| lines).ok_or(Mistake::new(MistakeKind::Unclosed, open))
    }

    fn mention(&mut self, found: &Found<UnitId>, span: Span) -> usize {
        self.mentions.push(Mention { found: found.clone(), span, lacks_count: false });
        self.mentions.len() - 1
    }

    fn may_be(&self, found: &Found<UnitId>, is: impl Fn(&Unit) -> bool) -> bool {
        found.best(|_| true).into_iter().any(|unit| is(self.catalog.unit(unit)))
    }

    fn expect(&self, found: &Found<UnitId>) -> Expect {
        match found.plural {
            true => Expect::Many,
            false if self.may_be(found, Unit::is_builder) => Expect::One,
            false => Expect::Any,
        }
    }

    /// The number that follows a builder's name, unless it is written as a count.
    fn nth(&self) -> Option<(usize, Span)> {
        let Piece { part: Part::Number(number), span } = self.pieces.first()? else { return None };
        let is_plain = span.of(self.text).chars().all(|c| c.is_numeric() || "()".contains(c));
        let nth = usize::try_from(number.whole().ok()?).unwrap_or(usize::MAX);
        is_plain.then_some((nth, *span))
    }

    /// Takes the rest of `name [nth] :`, unless the colon only leads to the name's count.
    fn label(&mut self, name: usize, span: Span) -> Option<Named<usize>> {
        let nth = self.nth();
        let colon = usize::from(nth.is_some());
        self.peek(colon).filter(|&part| *part == Part::Colon)?;
        let has_count = nth.is_none() && matches!(self.peek(1), Some(Part::Number(_)));
        let has_step = matches!(self.peek(2), Some(Part::Name(_) | Part::Open));
        if has_count && !(has_step && self.may_be(&self.mentions[name].found, Unit::is_builder)) {
            return None;
        }
        self.pieces = &self.pieces[colon + 1..];
        let (nth, last) = nth.unwrap_or((1, span));
        Some(Named { name, nth, span: span.to(last) })
    }

    fn site(&mut self, stretch: &mut [Item<Thing>], at: Span) -> Result<(), Mistake> {
        let (number, span) = self.number().ok_or(Mistake::new(MistakeKind::Rating, at))?;
        let rating = rating(number).ok_or(Mistake::new(MistakeKind::Rating, span))?;
        match stretch.iter_mut().rfind(|item| matches!(item, Item::Thing(..))) {
            Some(Item::Thing(
                Thing::Unit(Line { instruction: Instruction::Make(_, site @ None), .. }),
                _,
            )) => *site = Some(rating),
            _ => return Err(Mistake::new(MistakeKind::Misplaced, at.to(span))),
        }
        Ok(())
    }

    /// `магнетит 1,5` is a rating that lacks its `@`.
    fn check_not_rating(
        &self,
        number: &Number,
        span: Span,
        stretch: &[Item<Thing>],
    ) -> Result<(), Mistake> {
        let Some(Item::Thing(
            Thing::Unit(Line { instruction: Instruction::Make(name, None), .. }),
            _,
        )) = stretch.last()
        else {
            return Ok(());
        };
        let is_rating = rating(number) == Some(Rating::OneAndAHalf);
        if is_rating && self.may_be(&self.mentions[*name].found, |unit| unit.needs_site) {
            return Err(Mistake::new(MistakeKind::Count(CountMistake::NotWhole), span)
                .replacing(self.text, "@1.5"));
        }
        Ok(())
    }

    /// `5s`, `1m30s`, `0:20`, or seconds with no unit.
    fn wait(&mut self, keyword: Span) -> Result<(Instruction<usize>, Span), Mistake> {
        if self.peek(0) == Some(&Part::Colon) {
            self.next();
        }
        let (mut span, mut ticks, mut clock) = (keyword, 0.0, 0.0);
        loop {
            let number = self.number();
            span = number.map_or(span, |(_, last)| keyword.to(last));
            let bad = Mistake::new(MistakeKind::Time, span);
            let value = number
                .filter(|(number, _)| number.lean != Lean::Back)
                .and_then(|(number, _)| number.decimal());
            let value = clock + value.ok_or(bad.clone())?;
            match (self.peek(0), self.peek(1), self.peek(2)) {
                (Some(Part::Colon), ..) => clock = value * 60.0,
                (
                    Some(&Part::Keyword(Keyword::Time(unit))),
                    Some(Part::Number(_)),
                    Some(Part::Keyword(Keyword::Time(_))),
                ) => {
                    ticks += value * f64::from(unit);
                }
                (Some(Part::Name(_)), ..) if clock == 0.0 => return Err(bad),
                (last, ..) => {
                    let unit = match last {
                        Some(&Part::Keyword(Keyword::Time(unit))) => {
                            self.next().map_or(unit, |_| unit)
                        }
                        _ => Tick::SECOND.0,
                    };
                    let seconds = (ticks + value * f64::from(unit)) / f64::from(Tick::SECOND.0);
                    let ticks = Tick::from_seconds(seconds)
                        .ok_or(Mistake::new(MistakeKind::TooSlow, span))?;
                    return Ok((Instruction::Wait(ticks), span));
                }
            }
            self.next();
        }
    }

    fn help(&mut self, keyword: Span) -> Result<(Instruction<usize>, Span), Mistake> {
        if self.peek(0) == Some(&Part::Colon) {
            self.next();
        }
        let Some(&Piece { part: Part::Name(ref found), span }) = self.next() else {
            return Err(Mistake::new(MistakeKind::HelpWhom, keyword));
        };
        let is_count = matches!(self.peek(1), Some(Part::Name(next)) if next.plural);
        let (nth, last) = match self.nth().filter(|_| !is_count) {
            Some(nth) => self.next().map_or(nth, |_| nth),
            None => (1, span),
        };
        let whom = Named { name: self.mention(found, span), nth, span: span.to(last) };
        Ok((Instruction::Help(whom), keyword.to(last)))
    }

    /// Gives each thing of the stretch its count, and writes it out.
    fn flush(&mut self, stretch: &mut Vec<Item<Thing>>, lines: &mut Lines) -> Result<(), Mistake> {
        let things = phrase::pair(self.text, std::mem::take(stretch), self.counts_lead);
        for (thing, count) in things.map_err(|mistake| mistake.map(MistakeKind::Count))? {
            let repeated = match thing {
                Thing::Group(group) => group,
                Thing::Unit(line) => {
                    if let (Instruction::Make(name, _), None) = (line.instruction, count) {
                        self.mentions[name].lacks_count = self.mentions[name].found.plural;
                    }
                    vec![line]
                }
            };
            if let Some(first) = repeated.first() {
                let (times, span) = count.unwrap_or((1, first.span));
                extend(lines, &repeated, times, span)?;
            }
        }
        Ok(())
    }

    /// A piece that has no place where it stands.
    fn stray(&self, part: &Part, span: Span) -> Mistake {
        match part {
            &Part::SoundsLike(number) => {
                CountMistake::SoundsLike(number).at(self.text, span).map(MistakeKind::Count)
            }
            Part::Times => Mistake::new(MistakeKind::Count(CountMistake::Stray), span),
            Part::Keyword(Keyword::Some) => {
                Mistake::new(MistakeKind::Vague, span).replacing(self.text, "5")
            }
            Part::Keyword(Keyword::Until) => {
                let clause = self
                    .pieces
                    .iter()
                    .take_while(|piece| !matches!(piece.part, Part::And | Part::Break));
                let span = clause.last().map_or(span, |last| span.to(last.span));
                Mistake::new(MistakeKind::Vague, span).replacing(self.text, "x10")
            }
            _ => Mistake::new(MistakeKind::Misplaced, span),
        }
    }
}

/// Checks the limits before it repeats anything, so that a huge count costs nothing.
fn extend(
    lines: &mut Lines,
    repeated: &[Line<usize>],
    times: u64,
    span: Span,
) -> Result<(), Mistake> {
    let jobs = |lines: &[Line<usize>]| {
        lines.iter().filter(|line| matches!(line.instruction, Instruction::Make(..))).count()
    };
    let times = usize::try_from(times).unwrap_or(usize::MAX).min(MAX_STEPS + 1);
    if jobs(lines) + jobs(repeated) * times > MAX_JOBS
        || lines.len() + repeated.len() * times > MAX_STEPS
    {
        return Err(Mistake::new(MistakeKind::TooManyJobs, span));
    }
    lines.extend(repeated.repeat(times));
    Ok(())
}

fn rating(number: &Number) -> Option<Rating> {
    Rating::new(number.decimal()?)
}
