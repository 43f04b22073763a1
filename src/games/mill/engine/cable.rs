//! The kinds of cable.

use super::{Figure, ServerConfig};
use crate::phrase::choices;

/// In the order in which a player gets their materials.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cable {
    Tin,
    Copper,
    Gold,
    InsulatedTin,
    InsulatedCopper,
    InsulatedGold,
    Electrum,
    InsulatedElectrum,
}

choices!(Cable {
    Tin => "tin",
    Copper => "copper",
    Gold => "gold",
    InsulatedTin => "insulated_tin",
    InsulatedCopper => "insulated_copper",
    InsulatedGold => "insulated_gold",
    Electrum => "electrum",
    InsulatedElectrum => "insulated_electrum",
});

impl Cable {
    pub const BARE: [Self; 4] = [Self::Tin, Self::Copper, Self::Gold, Self::Electrum];

    pub fn bare(self) -> Self {
        match self {
            Self::InsulatedTin => Self::Tin,
            Self::InsulatedCopper => Self::Copper,
            Self::InsulatedGold => Self::Gold,
            Self::InsulatedElectrum => Self::Electrum,
            bare => bare,
        }
    }

    pub fn is_insulated(self) -> bool {
        self != self.bare()
    }
}

impl ServerConfig {
    /// The EU a tick in one line.
    pub fn carries(&self, cable: Cable) -> u64 {
        self.whole(Figure::Carries(cable.bare()))
    }

    /// The share of its energy that each block loses.
    pub(super) fn loss(&self, cable: Cable) -> f64 {
        let factor = if cable.is_insulated() { self.get(Figure::Insulation) } else { 1.0 };
        self.get(Figure::Loss(cable.bare())) * factor
    }

    /// The hearts that it takes from a player beside it while it carries energy.
    pub fn shock(&self, cable: Cable) -> Option<f64> {
        let tier = if cable == Cable::Tin { Cable::Copper } else { cable };
        (!cable.is_insulated() && self.get(Figure::ShockIsOn) > 0.0)
            .then(|| self.get(Figure::Shock(tier)) / 2.0)
    }
}
