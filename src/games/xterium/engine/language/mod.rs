//! Fleets as text: a list, a table, a spy report, the fleet page, or a simulator's link.
//!
//! Decoration, links, bonuses and coordinates are taken out first. What remains has one of several
//! layouts, and each layout has its own reader. A typed list has this grammar:
//!
//! ```text
//! side  = list { "ally" list }
//! list  = { bonus | heading | entry | group | separator }
//! entry = [count] name [count] | id ("x" | ":") count | id
//! group = count "(" list ")" | "(" list ")" count
//! ```

mod allies;
mod bonus;
mod columns;
mod entry;
mod group;
mod header;
mod heading;
mod layout;
mod link;
mod list;
mod mistake;
mod page;
mod planet;
mod reader;
mod rows;
mod spy;

pub use heading::Heading;
pub use mistake::{MAX_CHARS, MAX_GROUPS, MAX_PLAYERS, Mistake, MistakeKind};
pub use reader::Reading;

use super::{Catalog, Fleet, Kind, Side, UnitId};
use crate::phrase::{self, Language, Span};
use heading::{Part, Piece, Role, Section};
use layout::Layout;
use mistake::check_length;
use reader::Reader;

/// A printed fleet of more types than this uses short forms.
const MAX_SPELLED_OUT: usize = 4;

impl Catalog {
    /// Reads one player's fleet. If it has an unknown word, but would read well had it been typed
    /// in the other keyboard layout, the mistake suggests that text.
    pub fn read(&self, text: &str, side: Side) -> Result<Reading, Mistake> {
        check_length(text)?;
        self.read_as_typed(text, side).map_err(|mistake| {
            let retyped =
                matches!(mistake.kind, MistakeKind::Unknown(_)).then(|| phrase::other_layout(text));
            match retyped.filter(|retyped| self.read_as_typed(retyped, side).is_ok()) {
                Some(retyped) => mistake.map(|_| MistakeKind::Layout).with_fix(retyped),
                None => mistake,
            }
        })
    }

    fn read_as_typed(&self, text: &str, side: Side) -> Result<Reading, Mistake> {
        // These emoji would be stripped as decoration, but they may be all that a report's section
        // holds. `???` has as many bytes, so spans stay valid.
        let text = &phrase::undecorate(&text.replace(['❓', '❔'], "???")).text;
        let mut reader =
            Reader { catalog: self, text, side, has_link: false, reading: Reading::default() };
        let mut rest = reader.links()?;
        reader.has_link = reader.reading.is_pasted;
        reader.bonuses(&mut rest)?;
        let coordinates = header::coordinates(&rest);
        header::hide(&mut rest, &coordinates);
        let rest = list::part_ids(self, &rest);
        let mut pieces = header::mark(text, self.vocabulary.read(&rest), &coordinates)?;
        reader.correct_resources(&mut pieces);
        header::check_single(&pieces)?;
        let resources = pieces
            .iter()
            .find(|piece| matches!(piece.part, Part::Keyword(Heading::Resource(_))))
            .map(|it| it.span);
        let mut pieces = reader.planet(&pieces)?;
        let is_said_empty = pieces.extract_if(.., |it| it.is(Heading::Nothing)).count() > 0;
        match Layout::of(text, &pieces) {
            Layout::List => reader.list(&pieces)?,
            Layout::Columns(table) => reader.columns(&table)?,
            Layout::SpyReport => reader.spy_report(&pieces)?,
            Layout::FleetPage => reader.fleet_page(&pieces)?,
        }
        let whole = Span::from(0..text.len());
        match reader.reading {
            reading
                if side == Side::Attacker
                    && !reading.is_pasted
                    && reading.resources != [None; 3] =>
            {
                Err(Mistake::new(MistakeKind::OptionInFleet, resources.unwrap_or_default()))
            }
            reading if reading.fleet.types() > 0 => Ok(reading),
            Reading { skipped, resources: [None, None, None], .. } if !skipped.is_empty() => {
                Err(Mistake::new(MistakeKind::NothingKnown(skipped), whole))
            }
            reading if reading.has_satellites => {
                Err(Mistake::new(MistakeKind::SatellitesAttack, whole))
            }
            reading if side == Side::Defender && (is_said_empty || reading.is_empty_planet) => {
                Ok(reading)
            }
            // A report from too few probes shows only the resources, and so may an empty planet's
            // link.
            reading if side == Side::Defender && reading.resources != [None; 3] => Ok(Reading {
                lacks_defence: reading.lacks_defence || !reading.shows_levels,
                ..reading
            }),
            reading if reading.is_pasted => Err(Mistake::new(MistakeKind::NothingSeen, whole)),
            _ => Err(Mistake::new(MistakeKind::Empty, whole)),
        }
    }

    /// Reads a text that has to name exactly one type of unit.
    pub fn read_unit(&self, text: &str) -> Result<(UnitId, Reading), Mistake> {
        let reading = self.read(text, Side::Defender)?;
        match Vec::from_iter(reading.fleet.groups())[..] {
            [(unit, _)] => Ok((unit, reading)),
            _ => Err(Mistake::new(MistakeKind::NotOneUnit, Span::default())),
        }
    }

    fn can_fight(&self, side: Side, unit: UnitId) -> bool {
        side == Side::Defender || self[unit].kind == Kind::Ship
    }

    /// Returns a word that reads back as `unit`: its name or, if another unit shares that, its id.
    pub fn word(&self, unit: UnitId, language: Language) -> String {
        let name = Some(self[unit].name(language).to_lowercase());
        name.filter(|it| self.reads_as(it, unit)).unwrap_or_else(|| self[unit].code.to_string())
    }

    /// Returns the shortest of the unit's name and its aliases in that language.
    fn short_word(&self, unit: UnitId, language: Language) -> String {
        let name = self[unit].name(language).to_lowercase();
        let initials = String::from_iter(name.split(' ').filter_map(|word| word.chars().next()));
        // Russian aliases have the same alphabet, so a Ukrainian one has to come from the name.
        let is_own = |alias: &String| match language {
            Language::English => Language::of(alias) == language,
            Language::Ukrainian => name.contains(alias) || *alias == initials,
        };
        let aliases = self[unit].aliases.iter().map(|alias| alias.to_lowercase());
        let aliases = aliases.filter(is_own).filter(|alias| self.reads_as(alias, unit));
        let shorter =
            |best: String, alias: String| if alias.len() < best.len() { alias } else { best };
        aliases.fold(self.word(unit, language), shorter)
    }

    fn reads_as(&self, word: &str, unit: UnitId) -> bool {
        matches!(&self.vocabulary.read(word)[..], [Piece { part: Part::Name(found), .. }] if found.best(|_| true) == [unit])
    }

    /// Returns text that reads back as `fleet`.
    pub fn print(&self, fleet: &Fleet, language: Language) -> String {
        print_groups(fleet, language, |unit, count| (self.word(unit, language), count.to_string()))
    }

    /// Prints like [`Self::print`], but shortens the names and counts of a fleet of many types.
    pub fn print_short(&self, fleet: &Fleet, language: Language) -> String {
        if fleet.types() <= MAX_SPELLED_OUT {
            return self.print(fleet, language);
        }
        print_groups(fleet, language, |unit, count| {
            let count = if count.is_multiple_of(1_000) {
                format!("{}k", count / 1_000)
            } else {
                count.to_string()
            };
            (self.short_word(unit, language), count)
        })
    }

    /// Returns the ways to finish the last name of `text`, for autocomplete.
    pub fn complete(&self, text: &str, side: Side, language: Language) -> Vec<String> {
        let begun = check_length(text).ok().and_then(|()| self.vocabulary.unfinished(text));
        let Some(begun) = begun else { return Vec::new() };
        let language = begun.language.unwrap_or(language);
        let units = begun
            .candidates
            .into_iter()
            .filter(|&unit| side == Side::Defender || self[unit].can_attack());
        units.map(|unit| format!("{}{}", begun.before, self.word(unit, language))).collect()
    }
}

/// Joins a fleet's groups into a list. `write` gives the text of a group's name and of its count.
fn print_groups(
    fleet: &Fleet,
    language: Language,
    write: impl Fn(UnitId, u64) -> (String, String),
) -> String {
    let (times, nothing) =
        if language == Language::Ukrainian { ('х', "нічого") } else { ('x', "nothing") };
    let groups = fleet.groups().map(|(unit, count)| write(unit, count));
    let groups = groups.map(|(name, count)| format!("{name} {times}{count}"));
    groups.reduce(|all, next| format!("{all}, {next}")).unwrap_or_else(|| nothing.to_owned())
}
