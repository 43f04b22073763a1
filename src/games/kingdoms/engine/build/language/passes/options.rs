//! Takes the options out of a build: `mana:0`, `side=zhon`, `with 2.5k mana`.

use crate::games::kingdoms::engine::build::language::mistake::{Mistake, MistakeKind};
use crate::games::kingdoms::engine::options::{
    AT, BALANCE, DISTANCE, MANA, SIDE, SITE, SITES, SPREAD, leading_sites,
};
use crate::games::kingdoms::engine::units::{Keyword, Part, Piece};
use crate::param::{AnyParam, BadValue, Kind, MOD, ModChoice, OptionMistake, Value, Values};
use crate::phrase::{Lean, Span};

/// A number in this range beside "mana", as in `3 mana`, may be a count of lodestones.
const LIKELY_LODESTONES: std::ops::RangeInclusive<u64> = 1..=20;

/// The options found in a text.
#[derive(Clone, Debug, Default)]
pub struct Typed {
    pub named: Values,
    /// The side, if its name stands on its own, as in `taros`. Unlike `side:taros`, it is not
    /// passed on to the other builds of a comparison.
    own: Values,
    /// The word "mana" beside a number so small that it may count lodestones.
    pub doubtful_mana: Option<Span>,
    /// Where each option stands, with its value.
    pub places: Vec<(AnyParam, Span)>,
}

impl Typed {
    pub fn all(&self) -> Values {
        self.own.clone().or(&self.named)
    }
}

/// Splits `pieces` into the options and the rest. A separator is left where each option stood.
pub fn take(
    text: &str,
    pieces: &[Piece],
    allowed: &[AnyParam],
) -> Result<(Typed, Vec<Piece>), Mistake> {
    let mut typed = Typed::default();
    let mut rest: Vec<Piece> = Vec::with_capacity(pieces.len());
    let mut at = 0;
    while let Some(piece) = pieces.get(at) {
        let has_colon = part_at(pieces, at + 1) == Some(&Part::Colon);
        let mut taken = 1 + usize::from(has_colon);
        let (span, named) = (piece.span, &mut typed.named);
        let mut first = span;
        match piece.part {
            // A pasted command brings along `build:`.
            Part::Keyword(Keyword::Build) if has_colon => {
                at += taken;
                continue;
            }
            // "For" is also what dictation writes for four.
            Part::Keyword(Keyword::As) | Part::SoundsLike(4)
                if matches!(part_at(pieces, at + 1), Some(Part::Keyword(Keyword::Side))) => {}
            Part::Keyword(Keyword::Side) => read(&mut typed.own, SIDE.any, text, span, span)?,
            Part::Keyword(Keyword::Balance) => read(named, BALANCE.any, text, span, span)?,
            Part::Keyword(Keyword::Option(option))
                if has_colon || !is_for_grammar(option, &rest, allowed) =>
            {
                if !allowed.contains(&option) {
                    return Err(Mistake::new(MistakeKind::ForeignOption(option), span));
                }
                let after = &pieces[at + taken..];
                let is_value_before =
                    !has_colon && *option.kind != Kind::Name && has_value_before(&rest, after);
                let value = if is_value_before { rest.last() } else { after.first() };
                // "Starting mana" leaves no doubt.
                let is_bare = !has_colon && !span.of(text).contains(' ');
                if option == MANA.any && is_bare && value.is_some_and(may_count_lodestones) {
                    typed.doubtful_mana = Some(span);
                }
                if is_value_before && let Some(value) = rest.pop() {
                    first = value.span;
                    read(named, option, text, value.span, value.span.to(span))?;
                } else if *option.kind == Kind::Name {
                    let (value, length) = name_after(text, pieces[at + taken - 1].span, after);
                    read(named, option, text, value, span.to(value))?;
                    taken += length;
                } else {
                    let value = &after[..value_length(option, after)];
                    let last = value.last().map_or(span, |last| last.span);
                    let value_span =
                        value.first().map_or(Span::default(), |piece| piece.span.to(last));
                    read(named, option, text, value_span, span.to(last))?;
                    taken += value.len();
                }
            }
            _ => {
                rest.push(piece.clone());
                at += 1;
                continue;
            }
        }
        rest.push(Piece { part: Part::And, span });
        at += taken;
        let option = match piece.part {
            Part::Keyword(Keyword::Option(option)) => option,
            Part::Keyword(Keyword::Balance) => BALANCE.any,
            _ => SIDE.any,
        };
        typed.places.push((option, first.to(pieces[at - 1].span)));
    }
    Ok((typed, rest))
}

/// Whether an option's name without a colon is part of a step, and so is left to the grammar:
/// `lodestone site 2`, `swords nonstop at 3:00`, or in an army `2000 mana of swordsmen`.
fn is_for_grammar(option: AnyParam, before: &[Piece], allowed: &[AnyParam]) -> bool {
    let follows_number = matches!(before.last(), Some(Piece { part: Part::Number(_), .. }));
    [SITE.any, AT.any].contains(&option)
        || option == MANA.any && follows_number && !allowed.contains(&option)
}

/// Returns the mod that a text names. It ignores the other words, whose meaning depends on the mod.
pub fn named_mod(text: &str, pieces: &[Piece]) -> Option<ModChoice> {
    let at =
        pieces.iter().position(|piece| piece.part == Part::Keyword(Keyword::Option(MOD.any)))?;
    let (name, _) = name_after(text, pieces[at].span, &pieces[at + 1..]);
    ModChoice::parse(name.of(text)).ok()
}

/// Parses the text at `value` into `values`. `whole` spans the option's name and its value, for a
/// mistake to point at.
pub fn read(
    values: &mut Values,
    option: AnyParam,
    text: &str,
    value: Span,
    whole: Span,
) -> Result<(), Mistake> {
    values.read_at(option, text, value).map_err(|mistake| match mistake.kind {
        OptionMistake::BadValue(_, BadValue::Count(count)) => {
            mistake.map(|_| MistakeKind::Count(count))
        }
        kind => Mistake::new(MistakeKind::Option(kind), whole),
    })
}

/// Returns the word after `option` as it was typed, whatever it was looked up as, and how many
/// pieces lie in it.
fn name_after(text: &str, option: Span, after: &[Piece]) -> (Span, usize) {
    let rest = Span::from(option.end..text.len()).of(text);
    let rest = rest.trim_start_matches(|c: char| !c.is_alphanumeric() && !",;/".contains(c));
    let is_end = |c: char| !c.is_alphanumeric() && !"-_@'".contains(c);
    let start = text.len() - rest.len();
    let word = Span::from(start..start + rest.find(is_end).unwrap_or(rest.len()));
    let length = after.partition_point(|piece| piece.span.start < word.end);
    let end = after[..length].last().map_or(word.end, |last| last.span.end.max(word.end));
    (Span::from(start..end), length)
}

/// How many of the pieces after an option's name are its value.
fn value_length(option: AnyParam, after: &[Piece]) -> usize {
    let has_unit = part_at(after, 1) == Some(&Part::Keyword(Keyword::SECONDS));
    let length = match (option.kind, part_at(after, 0)) {
        _ if option == SITES.any => leading_sites(after).map_or(1, |(_, length)| length),
        _ if option == AT.any => time_length(after).max(1),
        (_, Some(Part::Dash)) => 2,
        (Kind::Seconds { .. }, _) if has_unit => 2,
        _ if [DISTANCE.any, SPREAD.any].contains(&option)
            && part_at(after, 1) == Some(&Part::Keyword(Keyword::Squares)) =>
        {
            2
        }
        _ => 1,
    };
    length.min(after.len())
}

/// Returns how many pieces a leading `3:00`, `3 min`, `2m30s` or bare number takes.
pub fn time_length(pieces: &[Piece]) -> usize {
    let is_number = |at| matches!(part_at(pieces, at), Some(Part::Number(_)));
    let is_unit = |at| matches!(part_at(pieces, at), Some(Part::Keyword(Keyword::Time(_))));
    match part_at(pieces, 1) {
        _ if !is_number(0) => 0,
        Some(Part::Colon) if is_number(2) => 3,
        _ if is_unit(1) && is_number(2) && is_unit(3) => 4,
        _ => 1 + usize::from(is_unit(1)),
    }
}

fn may_count_lodestones(value: &Piece) -> bool {
    matches!(&value.part, Part::Number(number)
        if number.whole().is_ok_and(|count| LIKELY_LODESTONES.contains(&count)))
}

fn part_at(pieces: &[Piece], at: usize) -> Option<&Part> {
    pieces.get(at).map(|piece| &piece.part)
}

/// Whether an option's value comes before its name, as in `2500 mana`, and not after it.
fn has_value_before(before: &[Piece], after: &[Piece]) -> bool {
    let is_value =
        |piece: &Piece| matches!(&piece.part, Part::Number(number) if number.lean != Lean::Back);
    let has_number_after = matches!(part_at(after, 0), Some(Part::Number(_)));
    let is_count = matches!(part_at(after, 1), Some(Part::Name(_)));
    before.last().is_some_and(is_value) && (!has_number_after || is_count)
}
