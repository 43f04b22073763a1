//! The bonuses that stand in a fleet: `attack:120`, `Weapons 120%` or `weapons level 20`.

use std::sync::LazyLock;

use super::{Heading, Mistake, MistakeKind, Part, Piece, Reader, Role};
use crate::games::xterium::engine::{Bonus, Catalog, Percent, Side, Tech};
use crate::param::Value;
use crate::phrase::{Choice, Glossary, Number, Span, key};

const LEVEL: [&str; 9] = ["level", "lvl", "lv", "l", "рівень", "рів", "уровень", "ур", "лвл"];
/// After these labels, a number needs no `%` to be a percentage, as in `attack:120`. "Weapons" is
/// not among them, since `weapons:20` is more likely a level.
const PLAIN: [&str; 7] = ["attack", "shield", "armour", "armor", "атака", "щит", "броня"];

/// Returns the bonus that a label such as "attack" or "laser" names.
pub fn tech(label: &str) -> Option<Tech> {
    static LABELS: LazyLock<Glossary<Tech>> =
        LazyLock::new(|| Glossary::embedded(include_str!("../data/bonuses.txt"), Tech::from_id));
    LABELS.find(label)
}

/// A bonus or a level that was found in the text. `whole` spans its label and its value.
struct Typed {
    tech: Tech,
    whole: Span,
    value: Span,
    is_level: bool,
}

impl Reader<'_> {
    /// Reads every bonus of `text`, and leaves a separator in its place.
    pub(super) fn bonuses(&mut self, text: &mut String) -> Result<(), Mistake> {
        let words =
            text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|it| !it.is_empty());
        let mut typed: Vec<Typed> = Vec::new();
        for word in words {
            let start = word.as_ptr().addr() - text.as_ptr().addr();
            // In `weapons level 12, ion 10`, the word "level" holds for the whole row of technologies.
            let follows_level = typed.last().is_some_and(|last| {
                last.is_level
                    && !Span::from(last.whole.end..start).of(text).contains(char::is_alphanumeric)
            });
            typed.extend(after_label(text, start, word, follows_level));
        }
        for Typed { tech, whole, value, is_level } in typed {
            let bad = || Mistake::new(MistakeKind::BadBonus, whole);
            if is_level {
                self.level(tech, &Number::parse(value.of(text)).ok_or_else(bad)?, whole)?;
            } else if !self
                .reading
                .typed
                .set(tech, Percent::parse(value.of(text)).map_err(|_| bad())?)
            {
                return Err(Mistake::new(MistakeKind::TwoFleets, whole));
            }
            text.replace_range(
                whole.start..whole.end,
                &format!("{:1$}", ";", whole.end - whole.start),
            );
        }
        Ok(())
    }
}

/// Reads the bonus that begins with the `label` at `start`, if there is one. `follows_level` says
/// that a level came just before, so that a bare number is a level too.
fn after_label(text: &str, start: usize, label: &str, follows_level: bool) -> Option<Typed> {
    let (tech, place) = (tech(label)?, |rest: &str| text.len() - rest.len());
    let after = &text[start + label.len()..];
    let word = after.trim_start_matches([':', '=', ' ', '\t']);
    let digits = word.trim_start_matches(char::is_alphabetic);
    let word = key(&word[..word.len() - digits.len()]);
    let is_level = LEVEL.iter().any(|it| key(it) == word);
    let digits = if is_level { digits.trim_start_matches(['.', ':', ' ']) } else { digits };
    let rest = digits.trim_start_matches(|c: char| c.is_ascii_digit() || "+-.,".contains(c));
    let value = digits[..digits.len() - rest.len()].trim_end_matches(['+', '-', '.', ',']);
    (!value.is_empty() && (is_level || word.is_empty())).then_some(())?;

    let rest = &digits[value.len()..];
    let sign = rest.trim_start_matches(' ').strip_prefix('%').filter(|_| !is_level);
    // Without a `%`, `plasma:50` counts cannons and `Shield: 200` is a row of a table.
    let is_plain = PLAIN.contains(&&*label.to_lowercase())
        && after.strip_prefix([':', '=']) == Some(digits)
        && !rest.starts_with(char::is_alphabetic);
    let is_bare =
        !rest.trim_start_matches(' ').starts_with(|c: char| c.is_alphanumeric() || c == '%');
    let is_level = is_level || follows_level && is_bare && !is_plain && value.len() <= 2;
    let end = place(sign.or((is_plain || is_level).then_some(rest))?);
    let value = Span::from(place(digits)..place(rest));
    Some(Typed { tech, whole: Span::from(start..end), value, is_level })
}

impl Bonus {
    /// Prints the known bonuses as text that [`Catalog::read_research`] reads back.
    pub fn print(&self) -> String {
        print(self, Tech::ALL.iter().copied().filter(|&tech| self.has(tech)))
            .trim_start()
            .to_owned()
    }
}

impl Catalog {
    /// Reads bonuses and levels as they are typed in a fleet, or else the game's page of research. There
    /// each name is followed by its level, and then by costs and other figures that mean nothing here.
    pub fn read_research(&self, text: &str) -> Result<Bonus, Mistake> {
        super::mistake::check_length(text)?;
        let typed = self.read(&format!("{text}\nnothing"), Side::Defender);
        let typed =
            typed.map(|reading| (reading.fleet.types(), reading.typed.or(&reading.research)));
        if let Ok((0, bonus)) = typed.as_ref().map(|(types, bonus)| (*types, bonus))
            && bonus.is_known()
        {
            return Ok(bonus.clone());
        }
        let (pieces, mut bonus) = (self.vocabulary.read(text), Bonus::default());
        for (at, piece) in pieces.iter().enumerate() {
            let Part::Keyword(Heading::Level(tech)) = piece.part else { continue };
            let is_level_word =
                |piece: &Piece| LEVEL.iter().any(|word| key(word) == key(piece.span.of(text)));
            let next = pieces[at + 1..].iter().find(|later| {
                !later.is_punctuation()
                    && later.part != Part::Open
                    && later.part != piece.part
                    && !is_level_word(later)
            });
            if let Some(Piece { part: Part::Number(level), span }) = next {
                let percent = level.whole().ok().and_then(|level| tech.at_level(level));
                bonus.set(tech, percent.ok_or(Mistake::new(MistakeKind::TooLarge, *span))?);
            }
        }
        let whole = Mistake::new(MistakeKind::NoResearch, Span::from(0..text.len()));
        Some(bonus).filter(Bonus::is_known).ok_or(whole)
    }
}

/// Prints the bonuses of `techs` as text that reads back, each with a space before it.
pub fn print(bonus: &Bonus, techs: impl Iterator<Item = Tech>) -> String {
    techs.map(|tech| format!(" {}:{}%", tech.id(), bonus.get(tech).print())).collect()
}
