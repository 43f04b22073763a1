//! The page that fleets are sent from: each ship and its count, `Min Max`, and how many are chosen.

use super::entry::entries;
use super::{Heading, Mistake, MistakeKind, Part, Piece, Reader, Role};
use crate::games::xterium::engine::Side;

const SOLAR_SATELLITE: u64 = 212;

impl Reader<'_> {
    pub(super) fn fleet_page(&mut self, pieces: &[Piece]) -> Result<(), Mistake> {
        self.reading.is_pasted = true;
        let is_button =
            |it: &Piece| it.is(Heading::Min) || it.is(Heading::Max) || it.is(Heading::Select);
        for row in pieces.split(is_button) {
            // Words without a count are the titles of groups.
            for entry in entries(self.text, row) {
                match (entry.count, entry.only()) {
                    (None, _) => {}
                    (Some(chosen), _) if entry.label.is_empty() => {
                        if chosen.span.of(self.text) != "0" {
                            return Err(Mistake::new(MistakeKind::ChosenOrAll, chosen.span));
                        }
                    }
                    (_, Some(name)) if self.stays_home(name) => self.reading.has_satellites = true,
                    _ => self.entry(&entry)?,
                }
            }
        }
        Ok(())
    }

    fn stays_home(&self, name: &Piece) -> bool {
        let is_satellite = |unit: &_| self.catalog[*unit].code == SOLAR_SATELLITE;
        self.side == Side::Attacker
            && matches!(&name.part, Part::Name(found) if found.best(|_| true).iter().all(is_satellite))
    }
}
