//! The page that fleets are sent from: each ship and its count, `Min Max`, and how many are chosen.

use super::entry::entries;
use super::{Heading, Mistake, MistakeKind, Piece, Reader, Role};

impl Reader<'_> {
    pub(super) fn fleet_page(&mut self, pieces: &[Piece]) -> Result<(), Mistake> {
        self.reading.is_pasted = true;
        let is_button = |piece: &Piece| {
            piece.is(Heading::Min) || piece.is(Heading::Max) || piece.is(Heading::Select)
        };
        for row in pieces.split(is_button) {
            // Words without a count are the titles of groups.
            for entry in entries(self.text, row) {
                match entry.count {
                    None => {}
                    Some(chosen) if entry.label.is_empty() => {
                        if chosen.span.of(self.text) != "0" {
                            return Err(Mistake::new(MistakeKind::ChosenOrAll, chosen.span));
                        }
                    }

                    _ => self.entry(&entry)?,
                }
            }
        }
        Ok(())
    }
}
