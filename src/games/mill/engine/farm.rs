//! What it takes to make so many EU a tick.

use std::collections::BTreeMap;

use super::{Grade, Target, Ticks, WetCells};
use crate::phrase::{Choice, choices};

/// Two wheels in a row need two empty blocks between their mills.
const WIDTH: u32 = 3;
const SOLAR_EU_A_DAY: f64 = 12_000.0;
const FUEL_EU_A_TICK: f64 = 8.0;
const EU_A_COAL: f64 = 12_800.0;

impl Target {
    fn a_day(self) -> f64 {
        self.get() * f64::from(Ticks::DAY.0)
    }

    /// Over a whole day, night included.
    pub fn solar_panels(self) -> u32 {
        (self.a_day() / SOLAR_EU_A_DAY).ceil() as u32
    }

    pub fn fuel_generators(self) -> u32 {
        (self.get() / FUEL_EU_A_TICK).ceil() as u32
    }

    pub fn coal_a_day(self) -> f64 {
        self.a_day() / EU_A_COAL
    }
}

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

pub type Materials = BTreeMap<Material, u32>;

impl Grade {
    /// For one wheel from scratch, the lower grades in it included.
    pub fn materials(self) -> Materials {
        let amounts: &[u32] = match self {
            Self::Plain => &[5, 6, 2],
            Self::Reinforced => &[6, 10, 4, 7],
            Self::Advanced => &[7, 14, 6, 9, 8, 2, 2, 1],
        };
        Material::ALL.iter().copied().zip(amounts.iter().copied()).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cable {
    Tin,
    Copper,
    Gold,
    Electrum,
}

choices!(Cable { Tin => "tin", Copper => "copper", Gold => "gold", Electrum => "electrum" });

impl Cable {
    fn eu_per_tick(self) -> u32 {
        match self {
            Self::Tin => 8,
            Self::Copper => 12,
            Self::Gold => 48,
            Self::Electrum => 192,
        }
    }
}

/// One row of equal mills.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Farm {
    pub grade: Grade,
    pub mills: u32,
    each: u32,
}

impl Farm {
    pub fn new(target: Target, grade: Grade, cells: WetCells) -> Self {
        let each = grade.eu_per_tick(cells).max(1);
        Self { grade, mills: (target.get() / f64::from(each)).ceil() as u32, each }
    }

    pub fn eu_per_tick(self) -> u32 {
        self.mills * self.each
    }

    pub fn row_width(self) -> u32 {
        self.mills * WIDTH
    }

    /// Without repairs.
    pub fn wheels_a_day(self) -> f64 {
        f64::from(self.eu_per_tick()) * f64::from(Ticks::DAY.0)
            / f64::from(self.grade.eu_per_wheel())
    }

    /// A mill feeds one line, so a line holds whole mills.
    pub fn lines(self, cable: Cable) -> u32 {
        self.mills.div_ceil(cable.eu_per_tick() / self.each)
    }

    /// For the mills and their first wheels.
    pub fn materials(self) -> Materials {
        let mut materials = self.grade.materials();
        materials.values_mut().for_each(|amount| *amount *= self.mills);
        // A mill holds two cables, which are made three at a time from three ingots.
        let cables = (2 * self.mills).next_multiple_of(3);
        let casings = [
            (Material::Planks, 5 * self.mills),
            (Material::Sticks, 4 * self.mills),
            (Material::Copper, 2 * self.mills + cables),
        ];
        for (material, amount) in casings {
            *materials.entry(material).or_default() += amount;
        }
        materials
    }
}
