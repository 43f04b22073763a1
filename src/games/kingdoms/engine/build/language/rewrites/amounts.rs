//! `2000 mana of swordsmen`, in an army.

use crate::games::kingdoms::engine::build::language::mistake::{Mistake, MistakeKind};
use crate::games::kingdoms::engine::build::language::read::Scanned;
use crate::games::kingdoms::engine::options::MANA;
use crate::games::kingdoms::engine::units::{Keyword, Part, Piece};
use crate::phrase::{Number, Span};

/// The mana to spend on one unit.
pub struct Amount {
    pub mana: u64,
    pub span: Span,
    /// That of the unit's name.
    pub name: Span,
}

impl Scanned<'_> {
    /// Leaves one of each such unit in the text, since its cost is not known yet.
    pub fn take_amounts(&mut self) -> Result<Vec<Amount>, Mistake> {
        let (mut amounts, Ok(pieces)) = (Vec::new(), &mut self.pieces) else {
            return Ok(Vec::new());
        };
        pieces.retain(|it| it.part != Part::Keyword(Keyword::Build));
        for at in 0..pieces.len() {
            let part = |at: usize| pieces.get(at).map(|it| &it.part);
            let (Some(Part::Number(number)), Some(Part::Keyword(Keyword::Option(option)))) =
                (part(at), part(at + 1))
            else {
                continue;
            };
            // "For" is also what dictation writes for four.
            let before = at.checked_sub(
                1 + usize::from(part(at.wrapping_sub(1)) == Some(&Part::SoundsLike(4))),
            );
            let is_name =
                |&at: &usize| *option == MANA.any && matches!(part(at), Some(Part::Name(_)));
            let Some(name) = [Some(at + 2), before].into_iter().flatten().find(is_name) else {
                continue;
            };
            let span = pieces[at].span.to(pieces[at + 1].span);
            let mana = number.whole().map_err(|it| Mistake::new(MistakeKind::Count(it), span))?;
            amounts.push(Amount { mana, span, name: pieces[name].span });
            let one = [Piece { part: Part::Number(Number::new(1)), span }, pieces[name].clone()];
            pieces.splice(name.min(at)..=name.max(at + 1), one);
        }
        Ok(amounts)
    }
}
