//! Tells what kind of text a fleet is, before any of it is counted.

use super::columns::Columns;
use super::{Heading, Piece, Role, Section};

pub enum Layout<'a> {
    /// A typed list, or a table with a row for each unit.
    List,
    Columns(Columns<'a>),
    SpyReport,
    FleetPage,
}

impl<'a> Layout<'a> {
    pub fn of(text: &str, pieces: &'a [Piece]) -> Self {
        let has = |heading| pieces.iter().any(|piece| piece.is(heading));
        let shows = |is: fn(Section) -> bool| pieces.iter().filter_map(Piece::section).any(is);
        let has_gap = pieces.iter().any(|it| it.span.of(text) == "?");
        let is_report = has(Heading::Title)
            || shows(|it| it > Section::Defence)
            || has(Heading::Coordinates) && shows(|_| true)
            || shows(Section::has_units) && (has_gap || shows(|it| it == Section::Resources));
        if has(Heading::Min) && has(Heading::Max) {
            Self::FleetPage
        } else if let Some(columns) = Columns::find(text, pieces) {
            Self::Columns(columns)
        } else if is_report {
            Self::SpyReport
        } else {
            Self::List
        }
    }
}
