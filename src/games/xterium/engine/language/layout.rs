//! Tells what kind of text a fleet is, before any of it is counted.

use super::columns::Columns;
use super::{Heading, Piece, Role, Section};

pub enum Layout<'a> {
    /// Typed, or a table with a row for each unit.
    List,
    Columns(Columns<'a>),
    SpyReport,
    FleetPage,
}

impl<'a> Layout<'a> {
    pub fn of(text: &str, pieces: &'a [Piece]) -> Self {
        let has = |heading| pieces.iter().any(|piece| piece.is(heading));
        let mut sections = pieces.iter().filter_map(Piece::section);
        let has_place = has(Heading::Coordinates);
        if has(Heading::Min) && has(Heading::Max) {
            Self::FleetPage
        } else if let Some(columns) = Columns::find(text, pieces) {
            Self::Columns(columns)
        } else if has(Heading::Title) || sections.any(|it| has_place || !Section::has_units(it)) {
            Self::SpyReport
        } else {
            Self::List
        }
    }
}
