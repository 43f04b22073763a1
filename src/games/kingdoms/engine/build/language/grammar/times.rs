//! Times: how long to wait, until when, and the time that is asked about.

use super::parser::{Parser, is_separator};
use crate::games::kingdoms::engine::build::language::line::Instruction;
use crate::games::kingdoms::engine::build::language::mistake::{Mistake, MistakeKind};
use crate::games::kingdoms::engine::build::language::passes::options::time_length;
use crate::games::kingdoms::engine::build::language::reading::Purpose;
use crate::games::kingdoms::engine::figures::Tick;
use crate::games::kingdoms::engine::options::{AT, Deadline};
use crate::games::kingdoms::engine::units::{Keyword, Part, Piece, Word};
use crate::param::{OptionMistake, Value};
use crate::phrase::{Lean, Span};

/// Returns how many pieces a leading `3:00` or `3 min` takes. A number alone is not a time.
fn clock_length(pieces: &[Piece]) -> Option<usize> {
    match &pieces[..time_length(pieces)] {
        [] | [_] => None,
        [_, colon, Piece { part: Part::Number(seconds), span }] => {
            (colon.span.end == span.start && seconds.is_clock_seconds()).then_some(3)
        }
        time => Some(time.len()),
    }
}

impl Parser<'_> {
    pub(super) fn is_at_time(&self) -> bool {
        clock_length(self.rest()).is_some()
    }

    /// Takes the time to report on, which may end a goal or follow the only endless step. Any other
    /// time is a mistake that asks what was meant. Returns false if no time comes next.
    pub(super) fn time(&mut self) -> Result<bool, Mistake> {
        // A time after "for" or "from" is not the one to report on.
        let (lead, may_be_asked) = match self.peek(0) {
            Some(Part::At | Part::Keyword(Keyword::By)) => (1, true),
            Some(&Part::Keyword(Keyword::Option(option))) if option == AT.any => (1, true),
            Some(Part::SoundsLike(4) | Part::Keyword(Keyword::With)) => (1, false),
            _ => (0, true),
        };
        let (pieces, first) = (self.rest(), self.rest()[0].span);
        let Some(length) = clock_length(&pieces[lead..]) else {
            let is_bare_at = pieces[0].part == Part::Keyword(Keyword::Option(AT.any));
            return if is_bare_at {
                Err(Mistake::new(MistakeKind::Misplaced, first))
            } else {
                Ok(false)
            };
        };
        let (time, later) =
            (pieces[lead].span.to(pieces[lead + length - 1].span), &pieces[lead + length..]);
        let is_own_step = self.scope.stretch.is_empty();
        self.end_list()?;
        let nonstops = self
            .pieces
            .iter()
            .filter(|piece| piece.part == Part::Keyword(Keyword::Mode(Word::Nonstop)))
            .count();
        let is_asked = match self.purpose {
            Purpose::Plan if is_own_step => {
                nonstops > 0 && later.iter().all(|piece| !matches!(piece.part, Part::Name(_)))
            }
            Purpose::Plan => {
                let follows_nonstop = self
                    .scope
                    .lines
                    .last()
                    .and_then(|line| line.mode)
                    .is_some_and(|mode| mode.word == Word::Nonstop);
                nonstops == 1
                    && follows_nonstop
                    && !matches!(
                        later.first(),
                        Some(Piece { part: Part::Name(_) | Part::Number(_), .. })
                    )
            }
            Purpose::Goal => true,
            Purpose::Army => false,
        };
        if !is_asked || !may_be_asked && self.purpose == Purpose::Plan {
            return Err(Mistake::new(MistakeKind::LooseTime, first.to(time))
                .replacing(self.text, &format!("at:{}", time.of(self.text))));
        } else if self.parsed.time.replace(time).is_some() {
            return Err(Mistake::new(
                MistakeKind::Option(OptionMistake::Twice(AT.any)),
                first.to(time),
            ));
        }
        self.at += lead + length;
        Ok(true)
    }

    /// Takes the length of a wait: `5s`, `1m30s`, `0:20`, or a bare number of seconds.
    pub(super) fn wait(&mut self, keyword: Span) -> Result<(Instruction<usize>, Span), Mistake> {
        self.skip(&Part::Colon);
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

    /// Takes the time after `until`.
    pub(super) fn until(&mut self, keyword: Span) -> Result<(Word, Span), Mistake> {
        self.skip(&Part::Colon);
        let length = time_length(self.rest());
        let [first, ..] = &self.rest()[..length] else {
            let clause = self.rest().iter().take_while(|piece| !is_separator(Some(&piece.part)));
            let span = clause.last().map_or(keyword, |last| keyword.to(last.span));
            return Err(Mistake::new(MistakeKind::Vague, span).replacing(self.text, "x10"));
        };
        let time = first.span.to(self.rest()[length - 1].span);
        self.at += length;
        let end = Deadline::parse(time.of(self.text));
        let end = end.or(Err(Mistake::new(MistakeKind::UntilWhen, keyword.to(time))))?;
        Ok((Word::Until(end), keyword.to(time)))
    }
}
