//! The `im[ID]=COUNT` pairs of a link to the game's simulator. The link is read, never fetched.

use std::ops::Range;

use super::{Mistake, MistakeKind, Reader};
use crate::games::xterium::engine::Tech;
use crate::phrase::{Choice, Found, Number, Span};

/// The ids of ships and defence. Buildings and research have lower ids, and missiles and resources
/// higher ones.
const FIGHTERS: Range<u64> = 200..500;
const RESOURCES: [u64; 3] = [901, 902, 903];
/// The ids of the research that counts in a battle, in the order of [`Tech::ALL`].
const RESEARCH: [u64; 7] = [109, 110, 111, 120, 121, 122, 199];

impl Reader<'_> {
    /// Reads every link, and returns the text with spaces in their place.
    pub(super) fn links(&mut self) -> Result<String, Mistake> {
        let text = self.text;
        let mut rest = text.to_owned();
        for chunk in Span::chunks(text) {
            let mut start = chunk.start;
            for field in chunk.of(text).split_inclusive(['?', '&', ';', '#']) {
                if let Some((code, count)) = pair(field) {
                    self.pair(code, count, Span::from(start..start + field.len()))?;
                    rest.replace_range(chunk.start..chunk.end, &" ".repeat(chunk.of(text).len()));
                }
                start += field.len();
            }
        }
        Ok(rest)
    }

    fn pair(&mut self, code: u64, count: &str, span: Span) -> Result<(), Mistake> {
        self.reading.is_pasted = true;
        self.reading.shows_levels |= code < FIGHTERS.start;
        let number = Number::parse(count).ok_or(Mistake::new(MistakeKind::Misplaced, span));
        if let Some(place) = RESOURCES.iter().position(|&it| it == code) {
            return self.resource(place, &number?, span);
        }
        if let Some((_, &tech)) = RESEARCH.iter().zip(Tech::ALL).find(|(id, _)| **id == code) {
            return self.level(tech, &number?, span);
        }
        let Some(unit) = self.catalog.by_code(code) else {
            let is_harmless = !FIGHTERS.contains(&code) || count == "0";
            return if is_harmless {
                Ok(())
            } else {
                Err(Mistake::new(MistakeKind::UnknownId, span))
            };
        };
        match number?.whole().map_err(|mistake| Mistake::new(MistakeKind::Count(mistake), span))? {
            0 => Ok(()),
            _ if self.reading.fleet.groups().any(|(earlier, _)| earlier == unit) => {
                Err(Mistake::new(MistakeKind::TwoFleets, span))
            }
            count => self.add(&Found::exactly(unit), span, Some(count)),
        }
    }
}

/// Parses the id and the count of `im[204]=500&`, whether or not its brackets are escaped.
fn pair(field: &str) -> Option<(u64, &str)> {
    let (key, count) = field.split_once('=')?;
    let key = key.to_ascii_lowercase().replace("%5b", "[").replace("%5d", "]");
    let code = key.strip_prefix("im[")?.strip_suffix(']')?.parse().ok()?;
    Some((code, count.trim_end_matches(|c: char| c.is_ascii_punctuation())))
}
