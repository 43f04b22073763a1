//! Turns pieces into lines, with counts and groups written out and labels attached.

use super::options::time_length;
use crate::games::kingdoms::engine::build::language::line::{Instruction, Line, Mode, Named};
use crate::games::kingdoms::engine::build::language::mistake::{MAX_JOBS, Mistake, MistakeKind};
use crate::games::kingdoms::engine::figures::{Rating, Tick};
use crate::games::kingdoms::engine::options::Deadline;
use crate::games::kingdoms::engine::units::{Keyword, Part, Piece, Roster, Unit, UnitId, Word};
use crate::param::Value;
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

type Lines = Vec<Line<usize>>;

/// What a count can multiply: a unit or a group.
struct Thing {
    lines: Lines,
    is_group: bool,
    word: Option<Said>,
}

/// A word such as `nonstop`, and where it stands.
#[derive(Clone, Copy)]
struct Said {
    word: Word,
    span: Span,
    is_before: bool,
}

impl Thing {
    fn unit(&mut self) -> Option<&mut Instruction<usize>> {
        self.lines.first_mut().filter(|_| !self.is_group).map(|line| &mut line.instruction)
    }
}

fn last_thing(stretch: &mut [Item<Thing>]) -> Option<&mut Thing> {
    stretch.iter_mut().rev().find_map(|item| match item {
        Item::Thing(thing, _) => Some(thing),
        Item::Count(..) => None,
    })
}

pub fn parse(
    roster: &Roster,
    text: &str,
    pieces: &[Piece],
) -> Result<(Lines, Vec<Mention>), Mistake> {
    let counts_lead = phrase::counts_lead(pieces);
    let mut parser = Parser { roster, text, pieces, counts_lead, mentions: Vec::new(), word: None };
    let lines = parser.sequence(None, 0)?;
    if !lines.iter().any(|line| matches!(line.instruction, Instruction::Make(..))) {
        return Err(Mistake::new(MistakeKind::Empty, Span::from(0..text.len())));
    }
    Ok((lines, parser.mentions))
}

struct Parser<'a> {
    roster: &'a Roster,
    text: &'a str,
    /// Those still to read.
    pieces: &'a [Piece],
    counts_lead: bool,
    mentions: Vec<Mention>,
    /// One that waits for its step: `spam swordsmen`.
    word: Option<Said>,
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
                        let lines = vec![Line::new(label, Instruction::Make(name, None), span)];
                        let thing = Thing { lines, is_group: false, word: self.word.take() };
                        stretch.push(Item::Thing(thing, self.expect(found)));
                    }
                }
                Part::Number(number) => {
                    self.check_not_rating(number, span, &mut stretch)?;
                    stretch.push(Item::Count(number.clone(), span));
                }
                Part::Open if self.is_at_separator() && self.peek(0) != Some(&Part::Break) => {}
                Part::Open => {
                    let (word, lines) = (self.word.take(), self.group(label, depth, span)?);
                    stretch.push(Item::Thing(Thing { lines, is_group: true, word }, Expect::Many));
                }
                &Part::Keyword(
                    keyword @ (Keyword::Mode(_) | Keyword::EachBefore | Keyword::Until),
                ) => {
                    self.mode(keyword, span, &mut stretch)?;
                }
                Part::At | Part::Keyword(Keyword::Option(_)) => self.site(&mut stretch, span)?,
                Part::Keyword(keyword @ (Keyword::Wait | Keyword::Help)) => {
                    self.flush(&mut stretch, &mut lines)?;
                    let (instruction, span) =
                        if *keyword == Keyword::Wait { self.wait(span)? } else { self.help(span)? };
                    extend(&mut lines, &[Line::new(label, instruction, span)], 1, span)?;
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
        found.best(|_| true).into_iter().any(|unit| is(&self.roster[unit]))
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
        let span = nth.map_or(span, |(_, last)| span.to(last));
        Some(Named { name, nth: nth.map(|(nth, _)| nth), span })
    }

    fn site(&mut self, stretch: &mut [Item<Thing>], at: Span) -> Result<(), Mistake> {
        let (number, span) = self.number().ok_or(Mistake::new(MistakeKind::Rating, at))?;
        let rating = rating(number).ok_or(Mistake::new(MistakeKind::Rating, span))?;
        match last_thing(stretch).and_then(Thing::unit) {
            Some(Instruction::Make(_, site @ None)) => *site = Some(rating),
            _ => return Err(Mistake::new(MistakeKind::Misplaced, at.to(span))),
        }
        Ok(())
    }

    /// `магнетит 1,5` is a rating that lacks its `@`.
    fn check_not_rating(
        &self,
        number: &Number,
        span: Span,
        stretch: &mut [Item<Thing>],
    ) -> Result<(), Mistake> {
        let Some(Item::Thing(thing, _)) = stretch.last_mut() else { return Ok(()) };
        let Some(Instruction::Make(name, None)) = thing.unit() else { return Ok(()) };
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
        let whom = Named { name: self.mention(found, span), nth: Some(nth), span: span.to(last) };
        Ok((Instruction::Help(whom), keyword.to(last)))
    }

    /// Gives `nonstop`, `until 3:00`, `each` or `shared` to the step that it stands beside.
    fn mode(
        &mut self,
        keyword: Keyword,
        span: Span,
        stretch: &mut [Item<Thing>],
    ) -> Result<(), Mistake> {
        let (word, span) = match keyword {
            Keyword::Mode(word) => (word, span),
            Keyword::Until => self.until(span)?,
            _ => (Word::Each, span),
        };
        let has_next = matches!(self.peek(0), Some(Part::Name(_) | Part::Open | Part::Number(_)));
        let may_lead = has_next && (word == Word::Nonstop || keyword == Keyword::EachBefore);
        let (place, is_before) = match last_thing(stretch) {
            // `barracks spam swordsmen`
            Some(_) if may_lead && word == Word::Nonstop => {
                let fix = span.replace(self.text, &format!(", {}", span.of(self.text)));
                let is_builder = |it: &Mention| self.may_be(&it.found, Unit::is_builder);
                let fix = self.mentions.last().is_some_and(is_builder).then_some(fix);
                return Err(Mistake::new(MistakeKind::WhichStep, span).with_fix(fix));
            }
            Some(thing) if keyword != Keyword::EachBefore => (&mut thing.word, false),
            _ if may_lead => (&mut self.word, true),
            _ => return Err(Mistake::new(MistakeKind::WhichStep, span)),
        };
        match (place.replace(Said { word, span, is_before }).map(|it| it.word), word) {
            // `nonstop until 3:00` and `spam swords nonstop` say one thing.
            (None, _) | (Some(Word::Nonstop), Word::Until(_) | Word::Nonstop) => Ok(()),
            _ => Err(Mistake::new(MistakeKind::BadMode, span)),
        }
    }

    fn until(&mut self, keyword: Span) -> Result<(Word, Span), Mistake> {
        if self.peek(0) == Some(&Part::Colon) {
            self.next();
        }
        let length = time_length(self.pieces);
        let [first, ..] = &self.pieces[..length] else {
            let clause =
                self.pieces.iter().take_while(|it| !matches!(it.part, Part::And | Part::Break));
            let span = clause.last().map_or(keyword, |last| keyword.to(last.span));
            return Err(Mistake::new(MistakeKind::Vague, span).replacing(self.text, "x10"));
        };
        let time = first.span.to(self.pieces[length - 1].span);
        self.pieces = &self.pieces[length..];
        let end = Deadline::parse(time.of(self.text));
        let end = end.or(Err(Mistake::new(MistakeKind::UntilWhen, keyword.to(time))))?;
        Ok((Word::Until(end), keyword.to(time)))
    }

    /// Gives each thing of the stretch its count and its word, and writes it out.
    fn flush(&mut self, stretch: &mut Vec<Item<Thing>>, lines: &mut Lines) -> Result<(), Mistake> {
        if let Some(said) = self.word.take() {
            return Err(Mistake::new(MistakeKind::WhichStep, said.span));
        }
        let things = phrase::pair(self.text, std::mem::take(stretch), self.counts_lead);
        for (mut thing, count) in things.map_err(|mistake| mistake.map(MistakeKind::Count))? {
            let Some(first) = thing.lines.first() else { continue };
            let (start, (times, span)) = (lines.len(), count.unwrap_or((1, first.span)));
            extend(lines, &thing.lines, times, span)?;
            if let Some(said) = thing.word {
                // `spam 10 swordsmen` may well mean ten.
                if said.is_before && said.word == Word::Nonstop && count.is_some() {
                    return Err(Mistake::new(MistakeKind::BadMode, said.span));
                }
                set_mode(&mut lines[start..], said)?;
            }
            if let Some(&mut Instruction::Make(name, _)) = thing.unit() {
                let mention = &mut self.mentions[name];
                mention.lacks_count = count.is_none() && mention.found.plural;
            }
            for line in lines[start..].iter().filter(|it| it.is_endless()) {
                if let Instruction::Make(name, _) = line.instruction {
                    self.mentions[name].lacks_count = false;
                }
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
            _ => Mistake::new(MistakeKind::Misplaced, span),
        }
    }
}

/// A word covers only jobs, of one builder, that have none yet.
fn set_mode(group: &mut [Line<usize>], Said { word, span, .. }: Said) -> Result<(), Mistake> {
    let label = |line: &Line<usize>| line.label.map(|label| label.span);
    let first = group.first().and_then(label);
    for (at, line) in group.iter_mut().enumerate() {
        let is_job = matches!(line.instruction, Instruction::Make(..));
        if !is_job || line.mode.is_some() || label(line) != first {
            return Err(Mistake::new(MistakeKind::BadMode, span));
        }
        line.mode = Some(Mode { word, follows: at > 0 });
    }
    Ok(())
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
