//! Crafting grids, and the raw materials that each item takes from scratch.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use crate::games::mill::engine::mistake::check_length;
use crate::games::mill::engine::{Cable, Grade, Mistake, MistakeKind};
use crate::phrase::{self, Choice, Glossary, Span, choices};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Material {
    Planks,
    Sticks,
    Copper,
    Iron,
    Silver,
    Nickel,
    Quartz,
    Emeralds,
    Tin,
    Gold,
    Electrum,
    DiamondDust,
    Rubber,
}

choices!(Material {
    Planks => "planks",
    Sticks => "sticks",
    Copper => "copper_ingots",
    Iron => "iron_ingots",
    Silver => "silver_ingots",
    Nickel => "nickel_ingots",
    Quartz => "quartz",
    Emeralds => "emeralds",
    Tin => "tin_ingots",
    Gold => "gold_ingots",
    Electrum => "electrum_ingots",
    DiamondDust => "diamond_dust",
    Rubber => "rubber",
});

pub type Materials = BTreeMap<Material, u64>;

/// An item whose crafting grid can be shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Mill,
    PlainWheel,
    ReinforcedWheel,
    AdvancedWheel,
    WoodenGear,
    IronGear,
    SilverGear,
    TinCable,
    CopperCable,
    GoldCable,
    ElectrumCable,
    InsulatedTinCable,
    InsulatedCopperCable,
    InsulatedGoldCable,
    InsulatedElectrumCable,
    RepairBench,
    MachineCasing,
}

choices!(Item {
    Mill => "mill",
    PlainWheel => "wheel",
    ReinforcedWheel => "reinforced_wheel",
    AdvancedWheel => "advanced_wheel",
    WoodenGear => "gear",
    IronGear => "iron_gear",
    SilverGear => "silver_gear",
    TinCable => "tin_cable",
    CopperCable => "copper_cable",
    GoldCable => "gold_cable",
    ElectrumCable => "electrum_cable",
    InsulatedTinCable => "insulated_tin_cable",
    InsulatedCopperCable => "insulated_copper_cable",
    InsulatedGoldCable => "insulated_gold_cable",
    InsulatedElectrumCable => "insulated_electrum_cable",
    RepairBench => "repair_bench",
    MachineCasing => "machine_casing",
});

/// What one cell of a crafting grid holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ingredient {
    Crafted(Item),
    Raw(Material),
    Button,
    IronPlate,
    TemperedPlate,
    Circuit,
}

impl Ingredient {
    pub fn id(self) -> &'static str {
        match self {
            Self::Crafted(item) => item.id(),
            Self::Raw(material) => material.id(),
            Self::Button => "button",
            Self::IronPlate => "iron_plate",
            Self::TemperedPlate => "tempered_iron_plate",
            Self::Circuit => "electronic_circuit",
        }
    }

    pub(crate) fn materials(self, count: u64) -> Materials {
        use Material::*;
        let each: &[_] = match self {
            Self::Crafted(item) => return item.share_for(count),
            Self::Raw(material) => &[(material, 1)],
            Self::Button => &[(Planks, 1)],
            Self::IronPlate | Self::TemperedPlate => &[(Iron, 1)],
            Self::Circuit => &[(Silver, 4), (Nickel, 2), (Quartz, 2), (Emeralds, 1)],
        };
        each.iter().map(|&(material, amount)| (material, amount * count)).collect()
    }
}

impl From<Cable> for Item {
    fn from(cable: Cable) -> Self {
        match cable {
            Cable::Tin => Self::TinCable,
            Cable::Copper => Self::CopperCable,
            Cable::Gold => Self::GoldCable,
            Cable::Electrum => Self::ElectrumCable,
            Cable::InsulatedTin => Self::InsulatedTinCable,
            Cable::InsulatedCopper => Self::InsulatedCopperCable,
            Cable::InsulatedGold => Self::InsulatedGoldCable,
            Cable::InsulatedElectrum => Self::InsulatedElectrumCable,
        }
    }
}

impl From<Grade> for Item {
    fn from(grade: Grade) -> Self {
        match grade {
            Grade::Plain => Self::PlainWheel,
            Grade::Reinforced => Self::ReinforcedWheel,
            Grade::Advanced => Self::AdvancedWheel,
        }
    }
}

impl Item {
    /// Reads an item's name. An empty text means the mill.
    pub fn read(text: &str) -> Result<Self, Mistake> {
        static NAMES: LazyLock<Glossary<Item>> =
            LazyLock::new(|| Glossary::embedded(include_str!("items.txt"), Item::from_id));
        check_length(text)?;
        let named = NAMES.find(&phrase::undecorate(text).text);
        let item = named.or(text.trim().is_empty().then_some(Self::Mill));
        item.ok_or(Mistake::new(MistakeKind::UnknownItem, Span::from(0..text.len())))
    }

    /// Returns the crafting grid, row by row from the top.
    pub fn grid(self) -> [[Option<Ingredient>; 3]; 3] {
        use {Ingredient::*, Material::*};
        let [planks, sticks, copper] = [Planks, Sticks, Copper].map(|it| Some(Raw(it)));
        let [plate, tempered, circuit] = [IronPlate, TemperedPlate, Circuit].map(Some);
        let made = |item| Some(Crafted(item));
        let [cable, iron, dust, electrum] =
            [made(Self::CopperCable), Some(Raw(Iron)), Some(Raw(DiamondDust)), Some(Raw(Electrum))];
        let row = |metal| [[None; 3], [Some(Raw(metal)); 3], [None; 3]];
        let insulated = |bare| [[made(bare); 3], [Some(Raw(Rubber)); 3], [made(bare); 3]];
        let gear = made(Self::WoodenGear);
        let cross = |arm, middle| [[None, arm, None], [arm, middle, arm], [None, arm, None]];
        let upgrade = |top, wheel, gear| {
            [[tempered, top, tempered], [copper, made(wheel), copper], [None, made(gear), None]]
        };
        match self {
            Self::Mill => {
                [[planks, copper, planks], [cable, gear, cable], [planks, copper, planks]]
            }
            Self::PlainWheel => {
                [[planks, copper, planks], [sticks, gear, sticks], [planks, copper, planks]]
            }
            Self::ReinforcedWheel => upgrade(tempered, Self::PlainWheel, Self::IronGear),
            Self::AdvancedWheel => upgrade(circuit, Self::ReinforcedWheel, Self::SilverGear),
            Self::WoodenGear => cross(sticks, Some(Button)),
            Self::IronGear => cross(iron, gear),
            Self::SilverGear => cross(Some(Raw(Silver)), gear),
            Self::TinCable => row(Tin),
            Self::CopperCable => row(Copper),
            Self::GoldCable => row(Gold),
            Self::ElectrumCable => {
                [[electrum, dust, electrum], [dust, electrum, dust], [electrum, dust, electrum]]
            }
            Self::InsulatedTinCable => insulated(Self::TinCable),
            Self::InsulatedCopperCable => insulated(Self::CopperCable),
            Self::InsulatedGoldCable => insulated(Self::GoldCable),
            Self::InsulatedElectrumCable => insulated(Self::ElectrumCable),
            Self::RepairBench => {
                [[plate; 3], [iron, made(Self::MachineCasing), iron], [iron, circuit, iron]]
            }
            Self::MachineCasing => [[plate; 3], [plate, None, plate], [plate; 3]],
        }
    }

    /// Returns each ingredient with its count, in the order in which the grid first has them.
    pub fn ingredients(self) -> Vec<(Ingredient, u64)> {
        let mut counts: Vec<(Ingredient, u64)> = Vec::new();
        for ingredient in self.grid().into_iter().flatten().flatten() {
            match counts.iter_mut().find(|(counted, _)| *counted == ingredient) {
                Some((_, count)) => *count += 1,
                None => counts.push((ingredient, 1)),
            }
        }
        counts
    }

    /// Returns this item, followed by the others whose grids a player needs along with it.
    pub fn with_parts(self) -> Vec<Self> {
        let parts: &[Self] = match self {
            Self::Mill => &[Self::PlainWheel, Self::WoodenGear],
            Self::ReinforcedWheel => &[Self::IronGear],
            Self::AdvancedWheel => &[Self::SilverGear],
            Self::PlainWheel | Self::IronGear | Self::SilverGear => &[Self::WoodenGear],
            Self::RepairBench => &[Self::MachineCasing],
            Self::InsulatedTinCable => &[Self::TinCable],
            Self::InsulatedCopperCable => &[Self::CopperCable],
            Self::InsulatedGoldCable => &[Self::GoldCable],
            Self::InsulatedElectrumCable => &[Self::ElectrumCable],
            _ => &[],
        };
        [&[self], parts].concat()
    }

    /// How many of the item one crafting gives.
    pub fn made_at_once(self) -> u64 {
        match Cable::ALL.iter().find(|&&cable| Self::from(cable) == self) {
            Some(cable) if cable.is_insulated() => 6,
            Some(_) => 3,
            None => 1,
        }
    }

    /// The raw materials for crafting the item once, including those of its ingredients.
    pub fn materials(self) -> Materials {
        sum(self
            .ingredients()
            .into_iter()
            .flat_map(|(ingredient, count)| ingredient.materials(count)))
    }

    /// The raw materials for `count` items, rounded up to whole craftings.
    pub(crate) fn materials_for(self, count: u64) -> Materials {
        self.share_for(count.next_multiple_of(self.made_at_once()))
    }

    /// The raw materials that go into exactly `count` items. Two cables of a batch of three count
    /// as two ingots, for example.
    fn share_for(self, count: u64) -> Materials {
        let shares = self
            .materials()
            .into_iter()
            .map(|(material, amount)| (material, (amount * count).div_ceil(self.made_at_once())));
        shares.filter(|&(_, amount)| amount > 0).collect()
    }
}

pub(crate) fn sum(amounts: impl IntoIterator<Item = (Material, u64)>) -> Materials {
    let mut materials = Materials::new();
    for (material, amount) in amounts {
        *materials.entry(material).or_default() += amount;
    }
    materials
}
