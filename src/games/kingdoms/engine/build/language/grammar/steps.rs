//! Steps and their lists: counts, ratings, and the words that cover one step or several.

use std::ops::Range;

use super::parser::{Joint, Parser, Said, Step, Thing};
use crate::games::kingdoms::engine::build::language::line::{Amount, Instruction, Line, Mode};
use crate::games::kingdoms::engine::build::language::mistake::{MAX_JOBS, Mistake, MistakeKind};
use crate::games::kingdoms::engine::figures::Rating;
use crate::games::kingdoms::engine::units::{Keyword, Part, Piece, Unit, Word};
use crate::phrase::{self, CountMistake, Item, Number, Span};

/// The most jobs, waits and helps that a build may have together.
const MAX_STEPS: usize = 2 * MAX_JOBS;

impl Parser<'_> {
    pub(super) fn count(&mut self, number: &Number, span: Span) -> Result<(), Mistake> {
        // `магнетит 1,5` is a rating that lacks its `@`.
        if let Some(Item::Thing(thing, _)) = self.scope.stretch.last()
            && rating(number) == Some(Rating::ONE_AND_A_HALF)
            && self.is_unit(thing, |unit| unit.needs_site)
            && matches!(thing.lines[0].instruction, Instruction::Make(_, None))
        {
            return Err(Mistake::new(MistakeKind::Count(CountMistake::NotWhole), span)
                .replacing(self.text, "@1.5"));
        }
        self.scope.stretch.push(Item::Count(number.clone(), span));
        Ok(())
    }

    /// Takes the rest of `2000 mana`. The amount is for the name after it, or else the one before.
    pub(super) fn amount(&mut self) -> Result<(), Mistake> {
        let [Piece { part: Part::Number(number), span }, word, after @ ..] =
            &self.pieces[self.at - 1..]
        else {
            return Ok(());
        };
        let (span, next) = (
            span.to(word.span),
            after.iter().find(|piece| piece.part != Part::Keyword(Keyword::Build)),
        );
        let before = self
            .scope
            .last_thing()
            .and_then(|thing| thing.name)
            .map(|name| self.parsed.mentions[name].span);
        let name = next
            .filter(|piece| matches!(piece.part, Part::Name(_)))
            .map(|piece| piece.span)
            .or(before);
        let mana = number.whole().map_err(|kind| Mistake::new(MistakeKind::Count(kind), span))?;
        self.parsed.amounts.push(Amount {
            mana,
            span,
            name: name.ok_or(Mistake::new(MistakeKind::NotAnArmy, span))?,
        });
        self.at += 1;
        Ok(())
    }

    /// Takes the number after `@` or `site`, and makes it the rating of the unit before.
    pub(super) fn site(&mut self, at: Span) -> Result<(), Mistake> {
        let (number, span) = self.number().ok_or(Mistake::new(MistakeKind::Rating, at))?;
        let rating = rating(number).ok_or(Mistake::new(MistakeKind::Rating, span))?;
        match self
            .scope
            .last_thing()
            .filter(|thing| thing.name.is_some())
            .map(|thing| &mut thing.lines[0].instruction)
        {
            Some(Instruction::Make(_, site @ None)) => *site = Some(rating),
            _ => return Err(Mistake::new(MistakeKind::Misplaced, at.to(span))),
        }
        Ok(())
    }

    /// Gives `nonstop`, `until 3:00`, `each` or `shared` to the step that it stands beside.
    pub(super) fn mode(&mut self, keyword: Keyword, span: Span) -> Result<(), Mistake> {
        let (word, span) = match keyword {
            Keyword::Mode(word) => (word, span),
            Keyword::Until => self.until(span)?,
            _ => (Word::Each, span),
        };
        self.skip(&Part::Keyword(Keyword::Build));
        let has_next = matches!(self.peek(0), Some(Part::Name(_) | Part::Open | Part::Number(_)))
            && !self.is_at_time();
        let leads = has_next && (word == Word::Nonstop || keyword == Keyword::EachBefore);
        let last = self.scope.last_thing().map(|thing| thing.name);
        // `barracks spam swordsmen` is clear, but `swordsmen spam archers` is not.
        let follows_builder = last
            .flatten()
            .is_some_and(|name| self.may_be(&self.parsed.mentions[name].found, Unit::is_builder));
        let place = match self.scope.last_thing() {
            Some(_) if leads && word == Word::Nonstop && !follows_builder => None,
            _ if leads => Some(&mut self.scope.leading_word),
            thing => thing.filter(|_| keyword != Keyword::EachBefore).map(|thing| &mut thing.word),
        };
        let earlier = place.ok_or(Mistake::new(MistakeKind::WhichStep, span))?.replace(Said {
            word,
            span,
            is_before: leads,
        });
        match (earlier.map(|said| said.word), word) {
            // `nonstop until 3:00` and `spam swords nonstop` say one thing.
            (None, _) | (Some(Word::Nonstop), Word::Until(_) | Word::Nonstop) => Ok(()),
            _ => Err(Mistake::new(MistakeKind::BadMode, span)),
        }
    }

    /// Pairs the things since the last separator with their counts, and adds them to the list.
    pub(super) fn end_stretch(&mut self, next: Joint) -> Result<(), Mistake> {
        if let Some(said) = self.scope.leading_word.take() {
            return Err(Mistake::new(MistakeKind::WhichStep, said.span));
        }
        let things =
            phrase::pair(self.text, std::mem::take(&mut self.scope.stretch), self.counts_lead);
        for (thing, count) in things.map_err(|mistake| mistake.map(MistakeKind::Count))? {
            self.scope.list.push(Step {
                thing,
                count,
                joint: std::mem::take(&mut self.scope.joint),
            });
        }
        self.scope.joint = next;
        Ok(())
    }

    /// Extends each word such as `nonstop` to the neighbouring steps that it covers, and writes the
    /// list out as lines.
    pub(super) fn end_list(&mut self) -> Result<(), Mistake> {
        self.end_stretch(Joint::Space)?;
        let (mut list, mut at) = (std::mem::take(&mut self.scope.list), 0);
        while let Some(step) = list.get(at) {
            let covered =
                step.thing.word.map_or(Ok(at..at + 1), |said| self.covered(&list, at, said))?;
            at = covered.end;
            match step.thing.word.filter(|_| covered.len() > 1) {
                Some(said @ Said { word: Word::Each, .. }) => {
                    let count = list[covered.clone()].iter().find_map(|step| step.count);
                    list[covered].iter_mut().for_each(|step| {
                        (step.thing.word, step.count) = (Some(said), step.count.or(count))
                    });
                }
                Some(said) => {
                    at = covered.start + 1;
                    let mut group = Thing { lines: Vec::new(), name: None, word: Some(said) };
                    for Step { thing, count, .. } in list.drain(covered) {
                        let (times, span) = count.unwrap_or((1, said.span));
                        repeat(&mut group.lines, &thing.lines, times, span)?;
                        group.word = thing.word.or(group.word);
                    }
                    list.insert(at - 1, Step { thing: group, count: None, joint: Joint::And });
                }
                None => {}
            }
        }
        list.windows(2).try_for_each(|pair| self.check_are_two(&pair[0], &pair[1]))?;
        list.into_iter().try_for_each(|step| self.write_step(step))
    }

    /// Returns the range of steps that the word on step `at` applies to. It covers two in
    /// `swords and archers nonstop` and in `по 5 лучників і мечників`.
    fn covered(&self, list: &[Step], at: usize, said: Said) -> Result<Range<usize>, Mistake> {
        let (own, mut covered) = (&list[at], at..at + 1);
        let is_troop = |step: &Step| self.is_unit(&step.thing, Unit::is_troop);
        while let Some(next) =
            if said.is_before { Some(covered.end) } else { covered.start.checked_sub(1) }
                .filter(|&next| next < list.len())
        {
            let (other, later) = (&list[next], &list[if said.is_before { next } else { next + 1 }]);
            let may_end_group = said.is_before
                && other.thing.word.is_some_and(|closing| {
                    !closing.is_before && matches!(closing.word, Word::Nonstop | Word::Until(_))
                });
            let is_covered = match (said.word, later.joint) {
                (Word::Shared, _) => false,
                (Word::Each, joint) => {
                    let is_alike = self.is_unit(&other.thing, |unit| !unit.is_builder())
                        && is_troop(other) == is_troop(own);
                    is_alike
                        && other.thing.word.is_none()
                        && own.thing.name.is_some()
                        && (joint == Joint::And || later.count.is_none())
                }
                _ if !is_troop(own)
                    || !is_troop(other)
                    || other.thing.word.is_some() && !may_end_group =>
                {
                    false
                }
                // In `5 swords and archers nonstop`, the five swordsmen are made only once.
                (_, Joint::And) => own.count.is_some() || other.count.is_none(),
                (_, Joint::Space) => own.count.is_some() == other.count.is_some(),
                // Across a comma, the word skips a step that has its own count, and an unarmed
                // unit, since nobody wants scouts nonstop.
                (_, Joint::Comma) => {
                    other.count.is_none()
                        && self.is_unit(&other.thing, |unit| {
                            unit.body.is_armed() || !unit.body.is_known()
                        })
                }
            };
            // Under a label, commas separate the steps, so the word does not reach across one. A
            // plural there may still be meant as nonstop, so the player is asked.
            if is_covered
                && said.word != Word::Each
                && later.joint == Joint::Comma
                && own.thing.lines[0].label.is_some()
            {
                let is_plural =
                    other.thing.name.is_some_and(|name| self.parsed.mentions[name].found.plural);
                return if is_plural {
                    Err(Mistake::new(MistakeKind::WhichStep, said.span))
                } else {
                    Ok(covered)
                };
            } else if !is_covered {
                break;
            }
            covered = covered.start.min(next)..covered.end.max(next + 1);
            if may_end_group {
                break;
            }
        }
        Ok(covered)
    }

    /// Refuses two names in a row that may be one. `5 archer towers` is more likely a name that we
    /// lack than five Archers and a tower.
    fn check_are_two(&self, first: &Step, second: &Step) -> Result<(), Mistake> {
        let Some(names) = first.thing.name.zip(second.thing.name).map(<[usize; 2]>::from) else {
            return Ok(());
        };
        let [a, b] = names.map(|name| &self.parsed.mentions[name]);
        let is_bare_plural = b.found.plural
            && second.count.is_none()
            && second.thing.word.is_none()
            && self.parsed.amounts.is_empty();
        if !is_bare_plural
            || second.joint != Joint::Space
            || first.count.is_none_or(|(_, count)| count.start > a.span.start)
            || self.may_be(&a.found, |unit| unit.is_builder() || unit.needs_site)
        {
            return Ok(());
        }
        let building = [a, b].into_iter().find(|name| !self.may_be(&name.found, Unit::is_troop));
        let fix =
            building.map(|name| a.span.to(b.span).replace(self.text, name.span.of(self.text)));
        Err(Mistake::new(MistakeKind::OneOrTwo, a.span.to(b.span)).with_fix(fix))
    }

    /// Writes a step out as lines, as often as its count says, and marks plurals that lack a count.
    fn write_step(&mut self, Step { thing, count, .. }: Step) -> Result<(), Mistake> {
        let Some(first) = thing.lines.first() else { return Ok(()) };
        let (start, (times, span)) = (self.scope.lines.len(), count.unwrap_or((1, first.span)));
        self.write(&thing.lines, times, span)?;
        if let Some(said) = thing.word {
            // `spam 10 swordsmen` may well mean ten.
            if said.is_before && said.word == Word::Nonstop && count.is_some() {
                return Err(Mistake::new(MistakeKind::BadMode, said.span));
            }
            set_mode(&mut self.scope.lines[start..], said)?;
        }
        for line in &self.scope.lines[start..] {
            let Instruction::Make(name, _) = line.instruction else { continue };
            let mention = &mut self.parsed.mentions[name];
            let has_amount = self.parsed.amounts.iter().any(|amount| amount.name == mention.span);
            if let Some((_, typed)) = count.filter(|_| has_amount && thing.name.is_some()) {
                return Err(Mistake::new(MistakeKind::Count(CountMistake::Stray), typed));
            }
            let is_bare = if thing.name.is_some() {
                count.is_none() && mention.found.plural && !has_amount
            } else {
                mention.lacks_count
            };
            mention.lacks_count = is_bare && !line.is_endless();
        }
        Ok(())
    }

    pub(super) fn write(
        &mut self,
        lines: &[Line<usize>],
        times: u64,
        span: Span,
    ) -> Result<(), Mistake> {
        self.scope.unused_label = None;
        repeat(&mut self.scope.lines, lines, times, span)
    }
}

/// Gives a word such as `nonstop` to every line of `group`. They must all be jobs, have the same
/// label, and have no such word yet.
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

/// Appends `repeated` to `lines` so many `times`. It checks the limits first, so that a huge count
/// costs nothing.
fn repeat(
    lines: &mut Vec<Line<usize>>,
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
