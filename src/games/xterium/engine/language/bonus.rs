//! The bonuses that stand in a fleet: `attack:120`, or a combat report's `Weapons: 120%`.

use std::sync::LazyLock;

use super::{Mistake, MistakeKind, Reader};
use crate::games::xterium::engine::{Bonus, Percent, Tech};
use crate::param::Value;
use crate::phrase::{Choice, Glossary, Span};

static LABELS: LazyLock<Glossary<Tech>> =
    LazyLock::new(|| Glossary::embedded(include_str!("../data/bonuses.txt"), Tech::from_id));

impl Reader<'_> {
    /// Reads every bonus of `text`, and leaves a separator in its place.
    pub(super) fn bonuses(&mut self, text: &mut String) -> Result<(), Mistake> {
        for (tech, whole, value) in
            Vec::from_iter(text.match_indices([':', '=']).filter_map(|it| at_colon(text, it.0)))
        {
            let percent = Percent::parse(value.of(text))
                .or(Err(Mistake::new(MistakeKind::BadBonus, whole)))?;
            if !self.reading.typed.set(tech, percent) {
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

/// What the bonus is for, where it stands, and where its value does.
fn at_colon(text: &str, colon: usize) -> Option<(Tech, Span, Span)> {
    let start = text[..colon].trim_end_matches(|c: char| c.is_alphanumeric() || c == '_').len();
    let tech = LABELS.find(&text[start..colon])?;
    let from = text.len() - text[colon + 1..].trim_start_matches(' ').len();
    let after = text[from..].trim_start_matches(|c: char| c.is_ascii_digit() || "+-.,".contains(c));
    let value = text[from..text.len() - after.len()].trim_end_matches(['+', '-', '.', ',']);
    let rest = &text[from + value.len()..];
    let sign = rest.trim_start_matches(' ').strip_prefix('%').map(|rest| text.len() - rest.len());
    // Without the sign, `plasma:50` counts cannons and `Shields: 200` is a row of a table.
    let is_plain =
        Tech::MAIN.contains(&tech) && from == colon + 1 && !rest.starts_with(char::is_alphabetic);
    let end = sign.or(is_plain.then_some(from + value.len())).filter(|_| !value.is_empty())?;
    Some((tech, Span::from(start..end), Span::from(from..from + value.len())))
}

/// Those of `techs` as text that reads back.
pub fn print(bonus: &Bonus, techs: impl Iterator<Item = Tech>) -> String {
    techs.map(|tech| format!(" {}:{}%", tech.id(), bonus.get(tech).print())).collect()
}
