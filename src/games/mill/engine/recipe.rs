//! Crafting grids, and what they take from scratch.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::mistake::check_length;
use super::{Grade, Mistake, MistakeKind};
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
});

pub type Materials = BTreeMap<Material, u64>;

/// What we have a grid for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Mill,
    PlainWheel,
    ReinforcedWheel,
    AdvancedWheel,
    WoodenGear,
    IronGear,
    SilverGear,
}

choices!(Item {
    Mill => "mill",
    PlainWheel => "wheel",
    ReinforcedWheel => "reinforced_wheel",
    AdvancedWheel => "advanced_wheel",
    WoodenGear => "gear",
    IronGear => "iron_gear",
    SilverGear => "silver_gear",
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ingredient {
    Crafted(Item),
    Raw(Material),
    Button,
    CopperCable,
    TemperedPlate,
    Circuit,
}

impl Ingredient {
    pub fn id(self) -> &'static str {
        match self {
            Self::Crafted(item) => item.id(),
            Self::Raw(material) => material.id(),
            Self::Button => "button",
            Self::CopperCable => "copper_cable",
            Self::TemperedPlate => "tempered_iron_plate",
            Self::Circuit => "electronic_circuit",
        }
    }

    fn materials(self) -> Materials {
        use Material::*;
        match self {
            Self::Crafted(item) => item.materials(),
            Self::Raw(material) => [(material, 1)].into(),
            Self::Button => [(Planks, 1)].into(),
            Self::CopperCable => [(Copper, 1)].into(),
            Self::TemperedPlate => [(Iron, 1)].into(),
            Self::Circuit => [(Silver, 4), (Nickel, 2), (Quartz, 2), (Emeralds, 1)].into(),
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
    /// No text is the mill.
    pub fn read(text: &str) -> Result<Self, Mistake> {
        static NAMES: LazyLock<Glossary<Item>> =
            LazyLock::new(|| Glossary::embedded(include_str!("items.txt"), Item::from_id));
        check_length(text)?;
        let named = NAMES.find(&phrase::undecorate(text).text);
        let item = named.or(text.trim().is_empty().then_some(Self::Mill));
        item.ok_or(Mistake::new(MistakeKind::UnknownItem, Span::from(0..text.len())))
    }

    /// Rows from the top.
    pub fn grid(self) -> [[Option<Ingredient>; 3]; 3] {
        use {Ingredient::*, Material::*};
        let [p, s, u] = [Planks, Sticks, Copper].map(|it| Some(Raw(it)));
        let [c, t, e] = [CopperCable, TemperedPlate, Circuit].map(Some);
        let made = |item| Some(Crafted(item));
        let gear = made(Self::WoodenGear);
        let cross = |arm, middle| [[None, arm, None], [arm, middle, arm], [None, arm, None]];
        let upgrade =
            |top, wheel, gear| [[t, top, t], [u, made(wheel), u], [None, made(gear), None]];
        match self {
            Self::Mill => [[p, u, p], [c, gear, c], [p, u, p]],
            Self::PlainWheel => [[p, u, p], [s, gear, s], [p, u, p]],
            Self::ReinforcedWheel => upgrade(t, Self::PlainWheel, Self::IronGear),
            Self::AdvancedWheel => upgrade(e, Self::ReinforcedWheel, Self::SilverGear),
            Self::WoodenGear => cross(s, Some(Button)),
            Self::IronGear => cross(Some(Raw(Iron)), gear),
            Self::SilverGear => cross(Some(Raw(Silver)), gear),
        }
    }

    /// With their counts, in the order of the grid.
    pub fn ingredients(self) -> Vec<(Ingredient, u64)> {
        let mut counts: Vec<(Ingredient, u64)> = Vec::new();
        for ingredient in self.grid().into_iter().flatten().flatten() {
            match counts.iter_mut().find(|it| it.0 == ingredient) {
                Some((_, count)) => *count += 1,
                None => counts.push((ingredient, 1)),
            }
        }
        counts
    }

    /// Itself, and the other grids that a player needs with it.
    pub fn with_parts(self) -> Vec<Self> {
        let parts: &[Self] = match self {
            Self::Mill => &[Self::PlainWheel, Self::WoodenGear],
            Self::ReinforcedWheel => &[Self::IronGear],
            Self::AdvancedWheel => &[Self::SilverGear],
            Self::PlainWheel | Self::IronGear | Self::SilverGear => &[Self::WoodenGear],
            Self::WoodenGear => &[],
        };
        [&[self], parts].concat()
    }

    /// For one from scratch.
    pub fn materials(self) -> Materials {
        sum(self.grid().into_iter().flatten().flatten().flat_map(Ingredient::materials))
    }
}

pub(super) fn sum(amounts: impl IntoIterator<Item = (Material, u64)>) -> Materials {
    let mut materials = Materials::new();
    for (material, amount) in amounts {
        *materials.entry(material).or_default() += amount;
    }
    materials
}
