//! The figures that a server can change, and the output that follows from them.

use std::num::NonZeroU64;

use crate::games::mill::engine::parts::wheel::Conditions;
use crate::games::mill::engine::{Cable, Grade, WetCells};

/// The meaning of a key in the server's config.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    EuPerCell,
    Buffer,
    /// The factor on the energy of every generator. It does not affect wear.
    GlobalFactor,
    /// The durability of a new wheel.
    Points(Grade),
    /// The EU that a wheel makes for each point of durability that it loses.
    EuPerPoint(Grade),
    /// The factor on a wheel's output.
    Factor(Grade),
    CreakIsOn,
    /// A wheel creaks below this percentage of its maximum durability.
    CreakPercent,
    /// The upper limit on the creak's threshold, in points of durability.
    CreakCap,
    /// The ticks between creaks when they begin.
    LongestPause,
    /// The ticks between creaks when the wheel is about to break.
    ShortestPause,
    /// The EU a tick that the repair bench uses.
    BenchDraw,
    MachineSpeed,
    RepairEu(Grade),
    /// The percentage of a new wheel's maximum durability that each repair takes away.
    RepairDecay,
    SolarEu,
    FuelEu,
    /// The EU a tick that one line of this cable carries.
    Carries(Cable),
    /// The share of the energy that each block of this cable loses.
    Loss(Cable),
    /// The factor on the loss of an insulated cable.
    Insulation,
    ShockIsOn,
    /// The damage of a bare cable's shock, in half hearts.
    Shock(Cable),
}

/// The values that a key accepts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Allowed {
    Whole {
        least: u32,
        most: u32,
    },
    /// A number between the two [`Self::FACTORS`].
    Factor,
    /// A number from 0 to 1.
    Share,
    /// `true` or `false`, which is stored as 1 or 0.
    Flag,
}

impl Allowed {
    pub const FACTORS: [f64; 2] = [0.001, 1_000.0];

    fn holds(self, value: f64) -> bool {
        match self {
            Self::Whole { least, most } => {
                value.fract() == 0.0 && (f64::from(least)..=f64::from(most)).contains(&value)
            }
            Self::Factor => (Self::FACTORS[0]..=Self::FACTORS[1]).contains(&value),
            Self::Share | Self::Flag => (0.0..=1.0).contains(&value),
        }
    }
}

/// A key of `alaindustrial.json`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Key {
    pub name: &'static str,
    pub default: f64,
    pub allowed: Allowed,
    figure: Figure,
}

#[rustfmt::skip]
const KEYS: [Key; 38] = {
    use Allowed::{Flag, Share};
    use Figure::*;
    use {Cable::*, Grade::*};
    const fn key(name: &'static str, figure: Figure, default: f64, allowed: Allowed) -> Key {
        Key { name, default, allowed, figure }
    }
    let [any, positive] = [Allowed::Whole { least: 0, most: JAVA_MAX }, Allowed::Whole { least: 1, most: JAVA_MAX }];
    let (percent, factor) = (Allowed::Whole { least: 0, most: 100 }, Allowed::Factor);
    [
        key("waterMillEuPerTick", EuPerCell, 1.0, any),
        key("waterMillBuffer", Buffer, 4_000.0, positive),
        key("globalEuRateMultiplier", GlobalFactor, 1.0, factor),
        key("waterMillWheelMaxDamage", Points(Plain), 1_000.0, positive),
        key("waterMillWheelEuPerDamage", EuPerPoint(Plain), 320.0, positive),
        key("waterMillWheelOutputMultiplier", Factor(Plain), 1.0, factor),
        key("waterMillWheelReinforcedMaxDamage", Points(Reinforced), 3_000.0, positive),
        key("waterMillWheelReinforcedEuPerDamage", EuPerPoint(Reinforced), 400.0, positive),
        key("waterMillWheelReinforcedOutputMultiplier", Factor(Reinforced), 1.25, factor),
        key("waterMillWheelAdvancedMaxDamage", Points(Advanced), 6_000.0, positive),
        key("waterMillWheelAdvancedEuPerDamage", EuPerPoint(Advanced), 480.0, positive),
        key("waterMillWheelAdvancedOutputMultiplier", Factor(Advanced), 1.5, factor),
        key("wornComponentCueEnabled", CreakIsOn, 1.0, Flag),
        key("wornComponentCueThresholdPercent", CreakPercent, 10.0, percent),
        key("wornComponentCueCapPoints", CreakCap, 120.0, any),
        key("wornComponentCueSlowTicks", LongestPause, 200.0, positive),
        key("wornComponentCueFastTicks", ShortestPause, 40.0, positive),
        key("repairBenchEuPerTick", BenchDraw, 8.0, positive),
        key("globalMachineSpeedMultiplier", MachineSpeed, 1.0, factor),
        key("repairBenchTier1EuCost", RepairEu(Plain), 9_600.0, any),
        key("repairBenchTier2EuCost", RepairEu(Reinforced), 19_200.0, any),
        key("repairBenchTier3EuCost", RepairEu(Advanced), 28_800.0, any),
        key("repairBenchMaxDamageDecayPercent", RepairDecay, 20.0, percent),
        key("solarEuPerTick", SolarEu, 1.0, any),
        key("fuelEuPerTick", FuelEu, 8.0, any),
        key("tinCableBuffer", Carries(Tin), 8.0, positive),
        key("cableBuffer", Carries(Copper), 12.0, positive),
        key("goldCableBuffer", Carries(Gold), 48.0, positive),
        key("electrumCableBuffer", Carries(Electrum), 192.0, positive),
        key("tinCableLossPerBlock", Loss(Tin), 0.006, Share),
        key("copperCableLossPerBlock", Loss(Copper), 0.02, Share),
        key("goldCableLossPerBlock", Loss(Gold), 0.03, Share),
        key("electrumCableLossPerBlock", Loss(Electrum), 0.005, Share),
        key("insulationLossMultiplier", Insulation, 0.5, Share),
        key("bareCableShockEnabled", ShockIsOn, 1.0, Flag),
        key("bareCableShockLvDamage", Shock(Copper), 2.0, factor),
        key("bareCableShockMvDamage", Shock(Gold), 6.0, factor),
        key("bareCableShockHvDamage", Shock(Electrum), 10.0, factor),
    ]
};
const JAVA_MAX: u32 = i32::MAX as u32;

impl Key {
    pub(crate) fn named(name: &str) -> Option<Self> {
        KEYS.into_iter().find(|key| key.name.eq_ignore_ascii_case(name.trim()))
    }

    /// Writes a value as the config file would, so that a flag is `true` or `false`.
    pub fn print(self, value: f64) -> String {
        match self.allowed {
            Allowed::Flag => (value != 0.0).to_string(),
            _ => value.to_string(),
        }
    }
}

/// A Minecraft server's value for each key, in the order of `KEYS`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ServerConfig([f64; KEYS.len()]);

impl Default for ServerConfig {
    fn default() -> Self {
        Self(KEYS.map(|key| key.default))
    }
}

/// What a turning wheel does each tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Output {
    /// The EU that the mill makes, as its screen shows them.
    pub eu: u64,
    /// The EU that count towards the wheel's wear, which is the output before the global factor.
    pub wear: NonZeroU64,
}

impl ServerConfig {
    /// The most EU that can leave a mill in a tick. No key changes this.
    const MAX_OUT: u64 = 32;

    /// Sets a key, or returns `None` if the key does not allow the value. The value is rounded to
    /// nine decimals to keep a replay line short.
    pub(crate) fn with(mut self, key: Key, value: f64) -> Option<Self> {
        let own = self.0.get_mut(KEYS.iter().position(|&it| it == key)?)?;
        *own = if value.fract() == 0.0 { value.abs() } else { (value * 1e9).round() / 1e9 };
        key.allowed.holds(value).then_some(self)
    }

    /// The keys that differ from the mod's defaults, with their values.
    pub fn changes(&self) -> impl Iterator<Item = (Key, f64)> {
        KEYS.into_iter().zip(self.0).filter(|(key, value)| key.default != *value)
    }

    pub fn get(&self, figure: Figure) -> f64 {
        KEYS.iter()
            .zip(self.0)
            .find(|(key, _)| key.figure == figure)
            .map_or(0.0, |(_, value)| value)
    }

    pub fn whole(&self, figure: Figure) -> u64 {
        self.get(figure) as u64
    }

    /// Multiplies `number` by a factor as Java does: in single precision, with halves rounded up.
    pub(crate) fn times(&self, number: u64, factor: Figure) -> u64 {
        ((number as f32 * self.get(factor) as f32).round() as u64).min(JAVA_MAX.into())
    }

    /// Applies the global factor to a generator's EU a tick. A positive output stays at least 1.
    pub(crate) fn generated(&self, eu: u64) -> u64 {
        self.times(eu, Figure::GlobalFactor).max(eu.min(1))
    }

    /// Returns the output of a turning wheel, or `None` if that rounds to 0.
    pub fn output(&self, grade: Grade, cells: WetCells) -> Option<Output> {
        let driven = u64::from(cells.get()) * self.whole(Figure::EuPerCell);
        let wear = NonZeroU64::new(self.times(driven, Figure::Factor(grade)))?;
        Some(Output { eu: self.generated(wear.get()), wear })
    }

    pub fn eu_per_tick(&self, grade: Grade, cells: WetCells) -> u64 {
        self.output(grade, cells).map_or(0, |output| output.eu)
    }

    pub(crate) fn eu_under(&self, conditions: Conditions) -> u64 {
        conditions.running().map_or(0, |grade| self.eu_per_tick(grade, conditions.cells))
    }

    /// The most EU that leave a mill in a tick. They all pass through its buffer, so a small buffer
    /// lowers the limit.
    pub fn most_out(&self) -> u64 {
        self.whole(Figure::Buffer).min(Self::MAX_OUT)
    }

    /// The EU a tick that one line of `cable` carries.
    pub fn carries(&self, cable: Cable) -> u64 {
        self.whole(Figure::Carries(cable.bare()))
    }

    /// The share of the energy that each block of `cable` loses.
    pub(crate) fn loss(&self, cable: Cable) -> f64 {
        let factor = if cable.is_insulated() { self.get(Figure::Insulation) } else { 1.0 };
        self.get(Figure::Loss(cable.bare())) * factor
    }

    /// The hearts that a live cable takes from a player beside it. Returns `None` if the cable is
    /// insulated or the server has turned shocks off.
    pub fn shock(&self, cable: Cable) -> Option<f64> {
        // Tin and copper share the key for low voltage.
        let tier = if cable == Cable::Tin { Cable::Copper } else { cable };
        (!cable.is_insulated() && self.get(Figure::ShockIsOn) > 0.0)
            .then(|| self.get(Figure::Shock(tier)) / 2.0)
    }
}
