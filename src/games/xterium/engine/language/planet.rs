//! What a report shows beside its units: resources and research.

use super::{Heading, Mistake, MistakeKind, Part, Piece, Reader, Role, Section};
use crate::games::xterium::engine::{Amount, Tech};
use crate::phrase::{Number, Span};

impl Reader<'_> {
    /// Notes the resources. Before the buildings, "Metal" is not the start of "Metal Mine".
    pub(super) fn resources(&mut self, pieces: &[Piece]) -> Result<(), Mistake> {
        let end = pieces.iter().position(|it| it.section() == Some(Section::Buildings));
        let pieces = Vec::from_iter(
            pieces[..end.unwrap_or(pieces.len())].iter().filter(|it| !it.is_punctuation()),
        );
        for (at, label) in pieces.iter().enumerate() {
            let numbers = pieces[at + 1..].iter().map_while(|it| Some((number(it)?, it.span)));
            match (&label.part, &Vec::from_iter(numbers.take(3))[..]) {
                (&Part::Keyword(Heading::Resource(place)), &[(amount, span), ..]) => {
                    self.resource(place, amount, span)?
                }
                // Their icons may have been lost in copying.
                (Part::Keyword(Heading::Section(Section::Resources)), all @ [_, _, _]) => {
                    all.iter().zip(0..).try_for_each(|(&(amount, span), place)| {
                        self.resource(place, amount, span)
                    })?;
                }
                _ => {}
            }
        }
        Ok(())
    }

    pub(super) fn resource(
        &mut self,
        place: usize,
        number: &Number,
        span: Span,
    ) -> Result<(), Mistake> {
        let whole = number.amount().map_or_else(|| number.whole(), |amount| Ok(amount as u64));
        let amount =
            Amount::new(whole.map_err(|it| it.at(self.text, span).map(MistakeKind::Count))?);
        self.reading.resources[place]
            .get_or_insert(amount.ok_or(Mistake::new(MistakeKind::TooLarge, span))?);
        Ok(())
    }

    /// Notes the research, and gives the other pieces.
    pub(super) fn research(&mut self, pieces: Vec<Piece>) -> Result<Vec<Piece>, Mistake> {
        let (mut rest, mut open) = (Vec::with_capacity(pieces.len()), None);
        for piece in pieces {
            match (&piece.part, open) {
                (&Part::Keyword(Heading::Level(tech)), _) => open = Some(tech),
                (Part::Number(level), Some(tech)) => {
                    self.level(tech, level, piece.span)?;
                    open = None;
                    rest.push(Piece { part: Part::Break, ..piece });
                }
                (_, Some(_)) if piece.is_punctuation() => {}
                (_, Some(_)) => return Err(Mistake::new(MistakeKind::Misplaced, piece.span)),
                (_, None) => rest.push(piece),
            }
        }
        Ok(rest)
    }

    pub(super) fn level(&mut self, tech: Tech, level: &Number, span: Span) -> Result<(), Mistake> {
        let level = level.whole().map_err(|it| it.at(self.text, span).map(MistakeKind::Count))?;
        let percent = tech.at_level(level).ok_or(Mistake::new(MistakeKind::TooLarge, span))?;
        let is_first = self.reading.research.set(tech, percent);
        if is_first { Ok(()) } else { Err(Mistake::new(MistakeKind::TwoFleets, span)) }
    }
}

fn number(piece: &Piece) -> Option<&Number> {
    match &piece.part {
        Part::Number(number) => Some(number),
        _ => None,
    }
}
