//! The kinds of cable.

use crate::phrase::choices;

/// The kinds of cable, ordered by how early in the game a player gets their materials.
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
