//! Takes the options out of a build: `mana:0`, `side=zhon`, `with 2.5k mana`.

use super::{Fault, Keyword, Mistake, OptionName, Part, Piece, Purpose};
use crate::kingdoms::{Delay, Options, Rating, Side, Sites, StartingMana};
use crate::phrase::{Choice, Lean, Number, OptionFault, Span};

/// The options found in a text.
#[derive(Clone, Debug, Default)]
pub struct Typed {
    pub named: Options,
    /// A side's name alone, which speaks only for the build that it stands in.
    pub own_side: Option<Side>,
    pub sites: Option<Sites>,
}

impl Typed {
    pub fn all(&self) -> Options {
        Options { side: self.own_side.or(self.named.side), ..self.named }
    }
}

/// The options, and the other pieces with a comma in the place of each option.
pub fn take(
    text: &str,
    pieces: Vec<Piece>,
    purpose: Purpose,
) -> Result<(Typed, Vec<Piece>), Mistake> {
    let mut typed = Typed::default();
    let mut rest: Vec<Piece> = Vec::with_capacity(pieces.len());
    let mut at = 0;
    while let Some(piece) = pieces.get(at) {
        let colon = usize::from(part_at(&pieces, at + 1) == Some(&Part::Colon));
        let mut taken = 1 + colon;
        match piece.part {
            Part::Keyword(Keyword::Build) => {
                at += taken;
                continue;
            }
            Part::Keyword(Keyword::Side(side)) => {
                set(&mut typed.own_side, side, OptionName::Side, piece.span)?
            }
            Part::Keyword(Keyword::Balance(balance)) => {
                set(&mut typed.named.balance, balance, OptionName::Balance, piece.span)?
            }
            // Without a colon, `site 2` rates the lodestone before it.
            Part::Keyword(Keyword::Option(name)) if colon == 1 || name != OptionName::Site => {
                let foreign =
                    if purpose == Purpose::Plan { OptionName::Sites } else { OptionName::Site };
                if name == foreign {
                    return Err(Mistake::new(Fault::ForeignOption(name), piece.span));
                }
                let after = &pieces[at + taken..];
                if colon == 0
                    && has_value_before(&rest, after)
                    && let Some(value) = rest.pop()
                {
                    typed.read(text, name, value.span.to(piece.span), &[value])?;
                } else {
                    let shown =
                        after.iter().find(|value| value.part != Part::Dash).unwrap_or(piece);
                    taken += typed.read(text, name, piece.span.to(shown.span), after)?;
                }
            }
            _ => {
                rest.push(piece.clone());
                at += 1;
                continue;
            }
        }
        rest.push(Piece { part: Part::And, span: piece.span });
        at += taken;
    }
    Ok((typed, rest))
}

fn part_at(pieces: &[Piece], at: usize) -> Option<&Part> {
    pieces.get(at).map(|piece| &piece.part)
}

fn number_at(pieces: &[Piece], at: usize) -> Option<&Number> {
    match part_at(pieces, at)? {
        Part::Number(number) => Some(number),
        _ => None,
    }
}

/// `2500 mana` rather than `mana 2500`.
fn has_value_before(before: &[Piece], after: &[Piece]) -> bool {
    let value_before = before.len().checked_sub(1).and_then(|last| number_at(before, last));
    let is_count = matches!(part_at(after, 1), Some(Part::Name(_)));
    value_before.is_some_and(|value| value.lean != Lean::Back)
        && (number_at(after, 0).is_none() || is_count)
}

fn set<T: PartialEq>(
    option: &mut Option<T>,
    value: T,
    name: OptionName,
    span: Span,
) -> Result<(), Mistake> {
    if option.as_ref().is_some_and(|earlier| *earlier != value) {
        return Err(Mistake::new(Fault::Option(OptionFault::Twice(name)), span));
    }
    *option = Some(value);
    Ok(())
}

impl Typed {
    /// Reads the value that `pieces` start with, and says how many that took.
    fn read(
        &mut self,
        text: &str,
        name: OptionName,
        span: Span,
        pieces: &[Piece],
    ) -> Result<usize, Mistake> {
        let bad = || Mistake::new(Fault::Option(OptionFault::BadValue(name)), span);
        let number = number_at(pieces, 0);
        let named = &mut self.named;
        match (name, part_at(pieces, 0)) {
            (OptionName::Side, Some(&Part::Keyword(Keyword::Side(side)))) => {
                set(&mut named.side, side, name, span)?
            }
            (OptionName::Balance, Some(&Part::Keyword(Keyword::Balance(balance)))) => {
                set(&mut named.balance, balance, name, span)?
            }
            (OptionName::Side | OptionName::Balance, _) => return Err(bad()),
            (OptionName::Mana, _) => {
                let whole = number.ok_or_else(bad)?.whole();
                let mana =
                    whole.map_err(|doubt| doubt.at(text, pieces[0].span).map(Fault::Count))?;
                set(&mut named.mana, StartingMana::new(mana).ok_or_else(bad)?, name, span)?;
            }
            (OptionName::Site, _) => {
                set(&mut named.site, number.and_then(rating).ok_or_else(bad)?, name, span)?
            }
            (OptionName::Walk | OptionName::Rollout, _) => {
                let delay = number
                    .and_then(Number::decimal)
                    .and_then(Delay::from_seconds)
                    .ok_or_else(bad)?;
                let option =
                    if name == OptionName::Walk { &mut named.walk } else { &mut named.rollout };
                set(option, delay, name, span)?;
                return Ok(1 + usize::from(
                    part_at(pieces, 1) == Some(&Part::Keyword(Keyword::SECONDS)),
                ));
            }
            (OptionName::Sites, _) => {
                let (sites, taken) = sites(pieces).ok_or_else(bad)?;
                set(&mut self.sites, sites, name, span)?;
                return Ok(taken);
            }
        }
        Ok(1)
    }
}

pub fn rating(number: &Number) -> Option<Rating> {
    Rating::new(number.decimal()?)
}

/// `4`, or ratings such as `@2, @1.5 x2` and `2 @1.5`.
fn sites(pieces: &[Piece]) -> Option<(Sites, usize)> {
    let is_rated = |at: usize| {
        part_at(pieces, at + usize::from(number_at(pieces, at).is_some())) == Some(&Part::At)
    };
    let (mut ratings, mut at) = (Vec::new(), 0);
    loop {
        let mut count = number_at(pieces, at);
        at += usize::from(count.is_some());
        let mut rated = Rating::Single;
        if part_at(pieces, at) == Some(&Part::At) {
            rated = rating(number_at(pieces, at + 1)?)?;
            at += 2;
            if let Some(after) =
                number_at(pieces, at).filter(|after| count.is_none() && after.lean == Lean::Back)
            {
                (count, at) = (Some(after), at + 1);
            }
        } else {
            count?;
        }
        let count = usize::try_from(count.map_or(Ok(1), Number::whole).ok()?).ok()?;
        if count > Sites::MAX - ratings.len() {
            return None;
        }
        ratings.extend(vec![rated; count]);
        let comma = usize::from(part_at(pieces, at) == Some(&Part::And));
        if !is_rated(at + comma) {
            return Some((Sites::new(ratings), at));
        }
        at += comma;
    }
}

impl Options {
    /// The options that are set, by name, as they are typed.
    pub fn pairs(self) -> Vec<(OptionName, String)> {
        let values = [
            (OptionName::Mana, self.mana.map(|mana| mana.to_string())),
            (OptionName::Side, self.side.map(|side| side.id().to_owned())),
            (OptionName::Balance, self.balance.map(|balance| balance.id().to_owned())),
            (OptionName::Site, self.site.map(|site| site.id().to_owned())),
            (OptionName::Walk, self.walk.map(|walk| walk.to_string())),
            (OptionName::Rollout, self.rollout.map(|rollout| rollout.to_string())),
        ];
        values.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
    }
}
