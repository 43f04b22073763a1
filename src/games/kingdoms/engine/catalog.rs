//! The game's units and their names, read from the files in `data/`.

use std::collections::VecDeque;
use std::ops::Index;
use std::sync::LazyLock;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::language::Keyword;
use super::{Balance, Body, Kind, Mana, Side, Unit, UnitId};
use crate::phrase::{Choice, Glossary, Names, Vocabulary};

pub static CATALOG: LazyLock<Catalog> = LazyLock::new(Catalog::embedded);

/// Every unit in both balances, and the words for them.
pub struct Catalog {
    standard: Roster,
    crusades: Roster,
    pub(super) vocabulary: Vocabulary<UnitId, Keyword>,
}

/// Every unit in one balance.
#[derive(Clone)]
pub struct Roster {
    units: Vec<Unit>,
}

#[derive(Deserialize)]
struct UnitRow {
    id: String,
    side: Side,
    kind: Kind,
    name: String,
    cost: f64,
    time: f64,
    income: f64,
    storage: f64,
    site: Option<bool>,
    unique: Option<bool>,
    workertime: Option<f64>,
    menu: String,
}

#[derive(Deserialize)]
struct CrusadesRow {
    id: String,
    name: String,
    cost: f64,
    time: f64,
    income: f64,
    storage: f64,
}

#[derive(Deserialize)]
struct NameRow {
    id: String,
    ukrainian: String,
    aliases: String,
}

/// Whose a row of the bodies or the weapons is.
#[derive(Deserialize)]
struct Owner {
    id: String,
    balance: Balance,
}

fn owned_rows<Row: DeserializeOwned>(table: &str) -> impl Iterator<Item = (Owner, Row)> {
    rows(table).into_iter().zip(rows(table))
}

fn rows<Row: DeserializeOwned>(table: &str) -> Vec<Row> {
    let reader = csv::ReaderBuilder::new().comment(Some(b'#')).from_reader(table.as_bytes());
    let rows: Result<_, _> = reader.into_deserialize().collect();
    rows.expect("the embedded tables are well formed")
}

impl Catalog {
    pub fn embedded() -> Self {
        let table: Vec<UnitRow> = rows(include_str!("data/units.csv"));
        let id = |code: &str| {
            let place = table.iter().position(|row| row.id == code);
            UnitId(place.expect("the embedded tables name only listed units"))
        };
        let unit = |row: &UnitRow| Unit {
            code: row.id.clone(),
            english: row.name.clone(),
            ukrainian: String::new(),
            side: row.side,
            kind: row.kind,
            cost: Mana(row.cost),
            time: row.time,
            income: Mana(row.income),
            storage: Mana(row.storage),
            needs_site: row.site.unwrap_or_default(),
            is_unique: row.unique.unwrap_or_default(),
            workertime: row.workertime.unwrap_or_default(),
            menu: row.menu.split_whitespace().map(id).collect(),
            body: Body::default(),
        };
        let mut standard = Roster { units: table.iter().map(unit).collect() };

        let mut names = Names::default();
        for row in rows::<NameRow>(include_str!("data/names.csv")) {
            let id = id(&row.id);
            names.add_id(&row.id, id);
            for name in
                [&*standard[id].english, &row.ukrainian].into_iter().chain(row.aliases.split(';'))
            {
                names.add(name, id);
                names.add_in_latin(name, id);
            }
            standard.units[id.0].ukrainian = row.ukrainian;
        }

        let mut crusades = standard.clone();
        for row in rows::<CrusadesRow>(include_str!("data/crusades.csv")) {
            let unit = &mut crusades.units[id(&row.id).0];
            (unit.english, unit.cost, unit.time) = (row.name, Mana(row.cost), row.time);
            (unit.income, unit.storage) = (Mana(row.income), Mana(row.storage));
        }

        let keywords = Glossary::embedded(include_str!("data/keywords.txt"), Keyword::from_role);
        let mut catalog = Self { standard, crusades, vocabulary: Vocabulary { names, keywords } };
        for (owner, body) in owned_rows(include_str!("data/bodies.csv")) {
            *catalog.body(owner.balance, id(&owner.id)) = body;
        }
        for (owner, weapon) in owned_rows(include_str!("data/weapons.csv")) {
            catalog.body(owner.balance, id(&owner.id)).weapons.push(weapon);
        }
        catalog
    }

    fn body(&mut self, balance: Balance, id: UnitId) -> &mut Body {
        let roster = match balance {
            Balance::Standard => &mut self.standard,
            Balance::Crusades => &mut self.crusades,
        };
        &mut roster.units[id.0].body
    }

    pub fn roster(&self, balance: Balance) -> &Roster {
        match balance {
            Balance::Standard => &self.standard,
            Balance::Crusades => &self.crusades,
        }
    }

    /// The other sides that have a unit which `typed`, or else the unit's own name, fits as well.
    pub fn other_sides(&self, typed: &str, unit: UnitId) -> Vec<Side> {
        let fitting = |name| Some(self.vocabulary.names.find(name)?.best(|_| true));
        let names = [typed, &self.unit(unit).english].into_iter();
        let units =
            names.filter_map(fitting).find(|units| units.contains(&unit)).unwrap_or_default();
        let has_one = |&side: &Side| units.iter().any(|&it| self.unit(it).side == side);
        Side::ALL
            .iter()
            .copied()
            .filter(|&side| side != self.unit(unit).side)
            .filter(has_one)
            .collect()
    }

    /// A unit, for what both balances share: its side, kind and menu.
    pub(super) fn unit(&self, id: UnitId) -> &Unit {
        &self.standard[id]
    }
}

impl Roster {
    pub fn ids(&self) -> impl Iterator<Item = UnitId> + use<> {
        (0..self.units.len()).map(UnitId)
    }

    pub fn monarch(&self, side: Side) -> UnitId {
        let is_monarch = |&id: &UnitId| self[id].side == side && self[id].kind == Kind::Monarch;
        self.ids().find(is_monarch).expect("every side has a monarch")
    }

    pub fn lodestone(&self, side: Side) -> UnitId {
        let mut menu = self[self.monarch(side)].menu.iter().copied();
        menu.find(|&id| self[id].needs_site).expect("every monarch builds a lodestone")
    }

    /// The least and the most that a builder spends in a second on the troops of its menu.
    pub fn drains(&self, builder: &Unit) -> Option<(Mana, Mana)> {
        let troops = builder.menu.iter().map(|&id| &self[id]);
        let drains =
            troops.filter(|it| it.is_troop() && !it.is_unique).map(|it| it.drain(builder).0);
        Some((Mana(drains.clone().reduce(f64::min)?), Mana(drains.reduce(f64::max)?)))
    }

    pub fn makers(&self, unit: UnitId) -> Vec<UnitId> {
        self.ids().filter(|&maker| self[maker].makes(unit)).collect()
    }

    /// A side's builders, from its monarch on, each after one that makes it.
    pub fn builders(&self, side: Side) -> Vec<UnitId> {
        let (mut builders, mut at) = (vec![self.monarch(side)], 0);
        while let Some(&builder) = builders.get(at) {
            for &unit in &self[builder].menu {
                if self[unit].is_builder() && !builders.contains(&unit) {
                    builders.push(unit);
                }
            }
            at += 1;
        }
        builders
    }

    /// The fewest builders to add to those `at_hand` so that one makes `unit`, in building order.
    /// Of equally short chains, the quickest.
    pub fn chain_to(&self, unit: UnitId, at_hand: &[UnitId]) -> Option<Vec<UnitId>> {
        let mut chains: VecDeque<_> =
            at_hand.iter().map(|&builder| (builder, Vec::new())).collect();
        let mut seen = at_hand.to_vec();
        let mut found = Vec::new();
        while let Some((builder, chain)) = chains.pop_front() {
            if self[builder].makes(unit) {
                found.push(chain);
                continue;
            }
            for &next in &self[builder].menu {
                if self[next].is_builder() && next != unit && !seen.contains(&next) {
                    seen.push(next);
                    chains.push_back((next, [&chain[..], &[next]].concat()));
                }
            }
        }
        let time = |chain: &[UnitId]| chain.iter().map(|&link| self[link].time).sum::<f64>();
        found.into_iter().min_by(|a, b| a.len().cmp(&b.len()).then(time(a).total_cmp(&time(b))))
    }
}

#[cfg(test)]
impl Roster {
    /// The same units, whose builders take these work rates in turn.
    pub fn with_workertimes(&self, workertimes: &[f64]) -> Self {
        let mut roster = self.clone();
        let builders = roster.units.iter_mut().filter(|unit| unit.is_builder());
        builders.zip(workertimes.iter().cycle()).for_each(|(unit, &it)| unit.workertime = it);
        roster
    }
}

impl Index<UnitId> for Roster {
    type Output = Unit;

    fn index(&self, id: UnitId) -> &Unit {
        &self.units[id.0]
    }
}
