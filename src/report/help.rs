//! The languages in one phone screen.

use super::{Report, Section, say};
use crate::phrase::{Language, choices};

/// A game that the operator can offer or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    Kingdoms,
    Xterium,
    Mill,
}

choices!(Offer { Kingdoms => "kingdoms", Xterium => "xterium", Mill => "mill" });

pub fn help(language: Language, offers: &[Offer]) -> Report {
    let section = |offer: &Offer| {
        let (game, text) = match offer {
            Offer::Kingdoms => ("Total Annihilation: Kingdoms", say!(language, "help-kingdoms")),
            Offer::Xterium => ("Xterium", say!(language, "help-xterium")),
            Offer::Mill => ("Ala Industrial", say!(language, "help-mill")),
        };
        Section::text(text.lines().map(str::to_owned)).headed(game)
    };
    Report::new(say!(language, "help-title"), offers.iter().map(section))
}
