//! The game as it is played: both balances, with a mod or without, and the words for its units.

use super::body::Swing;
use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use super::keyword::Keyword;
use super::mods::{BadMod, Changes, Layers, ModFigures};
use super::retail::Retail;
use super::roster::Roster;
use super::side::SideId;
use super::unit::{Unit, UnitId};
use crate::games::kingdoms::engine::figures::Tick;
use crate::games::kingdoms::engine::options::Balance;
use crate::param::ModChoice;
use crate::phrase::{Fit, Glossary, Names, Vocabulary, key};

#[cfg(test)]
pub static CATALOG: LazyLock<Arc<Catalog>> = LazyLock::new(|| Catalog::retail().unwrap());

pub struct Catalog {
    /// The rosters, indexed by [`Balance`].
    rosters: [Roster; 2],
    pub(crate) vocabulary: Vocabulary<UnitId, Keyword>,
    /// The mod that it was made with.
    pub source: ModChoice,
}

impl Catalog {
    /// The game without a mod.
    pub fn retail() -> Result<Arc<Self>, BadMod> {
        static RETAIL: LazyLock<Result<Arc<Catalog>, BadMod>> = LazyLock::new(|| {
            Catalog::new(&ModFigures::default(), ModChoice::None)
                .map(|(catalog, _)| Arc::new(catalog))
        });
        RETAIL.clone()
    }

    /// Applies a mod to the game. Also returns what the mod changes in each balance.
    pub fn new(figures: &ModFigures, source: ModChoice) -> Result<(Self, [Changes; 2]), BadMod> {
        let retail = Retail::read()?;
        let layers = Layers::new(&retail, figures);
        let (standard, in_standard) = layers.roster(Balance::Standard)?;
        let (crusades, in_crusades) = layers.roster(Balance::Crusades)?;
        let keywords = Glossary::embedded(include_str!("data/keywords.txt"), Keyword::from_role);
        let vocabulary = Vocabulary::new(Names::default(), keywords);
        let mut catalog = Self { rosters: [standard, crusades], vocabulary, source };
        catalog.add_retail_names(&retail, &layers);
        catalog.add_own_names();
        catalog.add_timings(&retail, &layers);
        Ok((catalog, [in_standard, in_crusades]))
    }

    /// A retail unit that keeps its name keeps its translation. A mod's unit with a retail name
    /// answers to the same words, so that `lodestone` and `магнетит` never mean different units.
    fn add_retail_names(&mut self, retail: &Retail, layers: &Layers) {
        let mut namesakes = HashMap::<String, Vec<UnitId>>::new();
        for (id, unit) in self.rosters.iter().flat_map(units).filter(|(_, unit)| unit.is_from_mod) {
            namesakes.entry(key(&unit.english)).or_default().push(id);
        }
        for row in &retail.names {
            let files = [&retail.figures.standard, &retail.figures.crusades];
            let english =
                Vec::from_iter(files.iter().filter_map(|by_id| by_id.get(&row.id)?.as_ref()));
            let (Some(id), Some(first)) = (layers.id(&row.id), english.first()) else { continue };
            let mut named = namesakes.remove(&key(&first.name)).unwrap_or_default();
            for unit in self.rosters.iter_mut().map(|roster| &mut roster.units[id.0]) {
                if english.iter().any(|file| key(&file.name) == key(&unit.english)) {
                    unit.ukrainian.clone_from(&row.ukrainian);
                    named.extend((!unit.sides.is_empty()).then_some(id));
                }
            }
            named.sort();
            named.dedup();
            for name in [&*first.name, &row.ukrainian].into_iter().chain(row.aliases.split(';')) {
                for &id in &named {
                    self.vocabulary.names.add(name, id);
                    self.vocabulary.names.add_in_latin(name, id);
                }
            }
        }
    }

    /// Adds the timings of doors, swings and pads. They depend on the units' scripts, and a mod's
    /// scripts are not read, so a unit of the game keeps its timings in any mod.
    fn add_timings(&mut self, retail: &Retail, layers: &Layers) {
        for row in &retail.doors {
            let Some(id) = layers.id(&row.id) else { continue };
            self.rosters
                .iter_mut()
                .for_each(|roster| roster.units[id.0].doors = Some(Tick(row.ticks)));
        }
        for row in &retail.swings {
            let Some(id) = layers.id(&row.id) else { continue };
            let weapons = self
                .rosters
                .iter_mut()
                .filter_map(|roster| roster.units[id.0].body.weapons.get_mut(row.slot - 1));
            weapons.for_each(|weapon| {
                weapon.swing = Swing { wind_up: Tick(row.wind_up + 1), cycle: Tick(row.cycle) }
            });
        }
        for row in &retail.pads {
            let Some((builder, unit)) = layers.id(&row.builder).zip(layers.id(&row.unit)) else {
                continue;
            };
            self.rosters[row.balance as usize].units[builder.0].pad.push((unit, Tick(row.ticks)));
        }
    }

    /// Adds every unit's id, the names of a mod's units, and the sides' names to the vocabulary.
    fn add_own_names(&mut self) {
        let (mut ids, mut names) = (Vec::new(), Vec::new());
        for (id, unit) in self.rosters.iter().flat_map(units) {
            ids.push((id, &*unit.code));
            names.extend(unit.is_from_mod.then_some((id, &*unit.english)));
        }
        for list in [&mut ids, &mut names] {
            list.sort();
            list.dedup();
        }
        let vocabulary = &mut self.vocabulary;
        ids.iter().for_each(|&(id, code)| vocabulary.names.add_id(code, id));
        names.iter().for_each(|&(id, name)| vocabulary.names.add(name, id));
        let own = self.rosters.iter().flat_map(units).filter(|(_, unit)| unit.is_from_mod);
        let own = own.flat_map(|(_, unit)| [&unit.code, &unit.english]);
        own.filter(|name| !Keyword::is_reserved(name)).for_each(|name| vocabulary.keep_whole(name));
        for side in self.rosters.iter().flat_map(|roster| &roster.sides) {
            // A side's name becomes a keyword unless it is a unit's name, or a form of one.
            if vocabulary.names.find(&side.name).is_none_or(|unit| unit.fit() > Fit::Inflected) {
                vocabulary.keywords.add(&side.name, Keyword::Side);
            }
        }
    }

    pub fn roster(&self, balance: Balance) -> &Roster {
        &self.rosters[balance as usize]
    }

    pub fn is_retail(&self) -> bool {
        self.source == ModChoice::None
    }

    /// How many units it holds, as a measure of its memory.
    pub fn size(&self) -> usize {
        self.roster(Balance::Standard).units.len()
    }

    /// Returns the other units that `typed` fits as well as it fits `unit`. If `unit` is not among
    /// the best fits of `typed`, its English name is looked up instead.
    pub fn namesakes(&self, roster: &Roster, typed: &str, unit: UnitId) -> Vec<UnitId> {
        let is_present = |unit: UnitId| !roster[unit].sides.is_empty();
        let fitting = |name| Some(self.vocabulary.names.find(name)?.best(is_present));
        let names = [typed, &roster[unit].english].into_iter();
        let mut units =
            names.filter_map(fitting).find(|units| units.contains(&unit)).unwrap_or_default();
        units.retain(|&other| other != unit);
        units
    }

    /// The sides that lack `unit` but have one of its [`Self::namesakes`].
    pub fn other_sides(&self, roster: &Roster, typed: &str, unit: UnitId) -> Vec<SideId> {
        let namesakes = self.namesakes(roster, typed, unit);
        let has = |side, unit: UnitId| roster[unit].sides.contains(side);
        let is_other = |&side: &SideId| {
            !has(side, unit) && namesakes.iter().any(|&namesake| has(side, namesake))
        };
        roster.sides().filter(is_other).collect()
    }
}

fn units(roster: &Roster) -> impl Iterator<Item = (UnitId, &Unit)> {
    roster.ids().map(|id| (id, &roster[id]))
}
