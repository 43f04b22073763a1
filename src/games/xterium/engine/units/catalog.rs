//! The units, their names and their rapid fire: the tables in `data/`, or an operator's own.

use std::collections::HashMap;
use std::ops::Index;

use super::table::{Row, TableError, rows};
use crate::games::xterium::engine::language::Heading;
use crate::games::xterium::engine::{Resources, Unit, UnitId};
use crate::phrase::{Names, Nouns, Vocabulary};

const UNITS: &str = include_str!("../data/units.csv");
const RAPID_FIRE: &str = include_str!("../data/rapid-fire.csv");
/// The Ukrainian forms of the names in [`UNITS`].
pub const NOUNS: Nouns = Nouns(include_str!("../data/uk-forms.csv"));
const RAPID_FIRE_COLUMNS: [&str; 3] = ["shooter", "target", "value"];
const MAX_UNITS: usize = 200;
/// The Recycler and the Battle Recycler.
const RECYCLERS: [u64; 2] = [209, 219];
/// The Heavy Cargo and the Battle Transporter.
const TRANSPORTS: [u64; 2] = [203, 217];

pub struct Catalog {
    units: Vec<Unit>,
    /// For each shooter and target, the mean number of shots that one shot becomes.
    rapid_fire: HashMap<(UnitId, UnitId), u64>,
    pub(crate) vocabulary: Vocabulary<UnitId, Heading>,
}

impl Catalog {
    pub fn embedded() -> Self {
        Self::from_units(UNITS).expect("the embedded table is well formed")
    }

    /// Reads a table of units. They get those rows of the embedded rapid fire whose shooter and
    /// target are both in the table.
    pub fn from_units(table: &str) -> Result<Self, TableError> {
        const COLUMNS: [&str; 10] = [
            "id",
            "name_en",
            "kind",
            "class",
            "metal",
            "crystal",
            "deuterium",
            "attack",
            "shield",
            "hull",
        ];
        let mut vocabulary = Vocabulary::new(Names::default(), Heading::glossary());
        vocabulary.names.add_synonyms(&["cannon", "gun", "turret"]);
        vocabulary.names.add_synonyms(&["гармата", "пушка", "орудие", "турель"]);
        let mut catalog = Self { units: Vec::new(), rapid_fire: HashMap::new(), vocabulary };
        let table = rows(table, &COLUMNS)?;
        for row in &table {
            catalog.add(row)?;
        }
        if table.is_empty() {
            return Err(TableError::empty());
        }
        catalog.rapid_fire = rows(RAPID_FIRE, &RAPID_FIRE_COLUMNS)?
            .iter()
            .filter_map(|row| catalog.pair(row).ok())
            .collect();
        Ok(catalog)
    }

    /// Replaces all rapid fire with that of `table`.
    pub fn with_rapid_fire(mut self, table: &str) -> Result<Self, TableError> {
        self.rapid_fire.clear();
        for row in rows(table, &RAPID_FIRE_COLUMNS)? {
            let (pair, value) = self.pair(&row)?;
            if self.rapid_fire.insert(pair, value).is_some() {
                return Err(row.error("this shooter and target have a row already"));
            }
        }
        Ok(self)
    }

    fn add(&mut self, row: &Row) -> Result<(), TableError> {
        let (id, unit) = (UnitId(self.units.len()), unit(row)?);
        if self.by_code(unit.code).is_some() {
            return Err(row.error(format_args!("the id {} has a row already", unit.code)));
        }
        if self.units.len() == MAX_UNITS {
            return Err(row.error(format_args!("a table may have {MAX_UNITS} units")));
        }
        let names = ["name_en", "name_uk", "name_ru", "short_ru"].map(|column| row.text(column));
        for name in names.into_iter().chain(row.text("aliases").split('/')) {
            // An abbreviation is added without endings, or "Лин. Кр." would also match "линкоры".
            let add = if name.ends_with('.') { Names::add_id } else { Names::add };
            add(&mut self.vocabulary.names, name, id);
        }
        self.units.push(unit);
        Ok(())
    }

    /// Reads a row of the rapid-fire table as `((shooter, target), value)`.
    fn pair(&self, row: &Row) -> Result<((UnitId, UnitId), u64), TableError> {
        let unit = |column| {
            let code = row.number(column, 1)?;
            self.by_code(code).ok_or_else(|| row.error(format_args!("no unit has the id {code}")))
        };
        Ok(((unit("shooter")?, unit("target")?), row.number("value", 1)?))
    }

    pub fn ids(&self) -> impl Iterator<Item = UnitId> + Clone + use<> {
        (0..self.units.len()).map(UnitId)
    }

    pub fn by_code(&self, code: u64) -> Option<UnitId> {
        self.units.iter().position(|unit| unit.code == code).map(UnitId)
    }

    /// Returns the mean number of shots that one shot becomes, which is 1 without rapid fire.
    pub fn rapid_fire(&self, shooter: UnitId, target: UnitId) -> u64 {
        self.rapid_fire.get(&(shooter, target)).copied().unwrap_or(1)
    }

    /// Returns each kind of recycler, with how many of it are needed to collect `debris`.
    pub fn recyclers(&self, debris: Resources) -> Vec<(UnitId, f64)> {
        self.carriers(RECYCLERS, debris.total())
    }

    /// Returns each kind of transport, with how many of it give `holds` of cargo space.
    pub fn transports(&self, holds: f64) -> Vec<(UnitId, f64)> {
        self.carriers(TRANSPORTS, holds)
    }

    fn carriers(&self, codes: [u64; 2], holds: f64) -> Vec<(UnitId, f64)> {
        let kinds = codes.into_iter().filter_map(|code| self.by_code(code));
        let with_holds = kinds.filter(|&unit| self[unit].cargo > 0.0);
        with_holds.map(|unit| (unit, (holds / self[unit].cargo).ceil())).collect()
    }
}

impl Index<UnitId> for Catalog {
    type Output = Unit;

    fn index(&self, UnitId(place): UnitId) -> &Unit {
        &self.units[place]
    }
}

fn unit(row: &Row) -> Result<Unit, TableError> {
    let figure = |column| row.number(column, 0).map(|figure| figure as f64);
    let share = |column| row.optional_number(column).map(|percent| percent as f64 / 100.0);
    let unit = Unit {
        code: row.number("id", 1)?,
        english: row.name("name_en")?,
        ukrainian: row.name(if row.text("name_uk").is_empty() { "name_en" } else { "name_uk" })?,
        aliases: row.text("aliases").split_terminator('/').map(str::to_owned).collect(),
        kind: row.choice("kind")?,
        class: row.choice("class")?,
        cost: Resources {
            metal: figure("metal")?,
            crystal: figure("crystal")?,
            deuterium: figure("deuterium")?,
        },
        attack: figure("attack")?,
        shield: figure("shield")?,
        hull: row.number("hull", 1)? as f64,
        cargo: row.optional_number("cargo")? as f64,
        weapons: [
            share("laser_pct")?,
            share("ion_pct")?,
            share("plasma_pct")?,
            share("gravity_pct")?,
        ],
    };
    if unit.cost.total() == 0.0 {
        return Err(row.error("the unit costs nothing, and losses are weighed by cost"));
    }
    if unit.weapons.iter().sum::<f64>() > 1.001 {
        return Err(row.error("the weapons' shares add up to more than 100"));
    }
    Ok(unit)
}
