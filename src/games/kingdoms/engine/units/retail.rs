//! The game's own units and their names, read from the files in `data/` into the form of a mod.

use super::body::Body;
use super::body::Weapon;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::mods::{BadMod, DeclaredSide, ModFigures, UnitFile};
use super::unit::Kind;
use crate::games::kingdoms::engine::options::Balance;
use crate::phrase::Nouns;

/// The Ukrainian forms of the names of the game's units and sides.
pub const NOUNS: Nouns = Nouns(include_str!("data/uk-forms.csv"));

/// The tables of the game without a mod.
pub struct Retail {
    pub figures: ModFigures,
    pub names: Vec<NameRow>,
    /// The units that are on no menu, each as its id and its side's id.
    pub unbuildable: Vec<(String, String)>,
    pub doors: Vec<DoorRow>,
    pub pads: Vec<PadRow>,
    pub swings: Vec<SwingRow>,
}

/// The ticks that a factory takes to open its doors.
#[derive(Deserialize)]
pub struct DoorRow {
    pub id: String,
    pub ticks: u32,
}

/// The ticks from a unit's finish until its builder can start the next.
#[derive(Deserialize)]
pub struct PadRow {
    pub builder: String,
    pub unit: String,
    pub balance: Balance,
    pub ticks: u32,
}

/// The timing of a weapon's animation, in ticks.
#[derive(Deserialize)]
pub struct SwingRow {
    pub id: String,
    /// Which of the unit's weapons this is, counted from 1.
    pub slot: usize,
    pub wind_up: u32,
    pub cycle: u32,
}

#[derive(Deserialize)]
pub struct NameRow {
    pub id: String,
    pub ukrainian: String,
    /// The unit's other names, with `;` between them.
    pub aliases: String,
}

#[derive(Deserialize)]
struct UnitRow {
    id: String,
    side: String,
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

/// The unit and balance that a row of the bodies, weapons or auras belongs to.
#[derive(Deserialize)]
struct Owner {
    id: String,
    balance: Balance,
}

fn rows<Row: DeserializeOwned>(table: &str) -> Result<Vec<Row>, BadMod> {
    let reader = csv::ReaderBuilder::new().comment(Some(b'#')).from_reader(table.as_bytes());
    let rows: Result<_, _> = reader.into_deserialize().collect();
    rows.map_err(|error| BadMod::Damaged(error.to_string()))
}

/// Reads each row twice, once for its owner's columns and once for the rest.
fn owned_rows<Row: DeserializeOwned>(table: &str) -> Result<Vec<(Owner, Row)>, BadMod> {
    Ok(rows(table)?.into_iter().zip(rows(table)?).collect())
}

fn file<'a>(
    figures: &'a mut ModFigures,
    balance: Balance,
    id: &str,
) -> Result<&'a mut UnitFile, BadMod> {
    let files = match balance {
        Balance::Standard => &mut figures.standard,
        Balance::Crusades => &mut figures.crusades,
    };
    files.get_mut(id).and_then(Option::as_mut).ok_or_else(|| BadMod::Damaged(id.to_owned()))
}

impl Retail {
    pub fn read() -> Result<Self, BadMod> {
        let table: Vec<UnitRow> = rows(include_str!("data/units.csv"))?;
        let mut figures = ModFigures::default();
        for row in &table {
            let menu = Vec::from_iter(row.menu.split_whitespace().map(str::to_owned));
            figures.standard.insert(row.id.clone(), Some(row.file()));
            figures.menus.insert(row.id.clone(), menu);
            if row.kind == Kind::Monarch {
                let (name, commander) = (row.side.clone(), row.id.clone());
                figures.sides.push(DeclaredSide { name, commander });
            }
        }
        figures.crusades = figures.standard.clone();
        for row in rows::<CrusadesRow>(include_str!("data/crusades.csv"))? {
            let file = file(&mut figures, Balance::Crusades, &row.id)?;
            (file.name, file.buildcost, file.buildtime) = (row.name, row.cost, row.time);
            (file.mogriumincome, file.mogriumstorage) = (row.income, row.storage);
        }
        let bodies = include_str!("data/bodies.csv");
        for ((owner, body), traits) in owned_rows(bodies)?.into_iter().zip(rows(bodies)?) {
            file(&mut figures, owner.balance, &owner.id)?.body = Some(Body { traits, ..body });
        }
        let weapons = include_str!("data/weapons.csv");
        for ((owner, weapon), shot) in owned_rows(weapons)?.into_iter().zip(rows(weapons)?) {
            let file = file(&mut figures, owner.balance, &owner.id)?;
            file.body.get_or_insert_default().weapons.push(Weapon { shot, ..weapon });
        }
        for (owner, aura) in owned_rows(include_str!("data/auras.csv"))? {
            let file = file(&mut figures, owner.balance, &owner.id)?;
            file.body.get_or_insert_default().traits.auras.push(aura);
        }
        let is_on_menu = |id: &String| figures.menus.values().any(|menu| menu.contains(id));
        let unbuildable =
            table.into_iter().filter(|row| row.kind != Kind::Monarch && !is_on_menu(&row.id));
        let unbuildable = unbuildable.map(|row| (row.id, row.side)).collect();
        Ok(Self {
            figures,
            names: rows(include_str!("data/names.csv"))?,
            unbuildable,
            doors: rows(include_str!("data/doors.csv"))?,
            pads: rows(include_str!("data/pad.csv"))?,
            swings: rows(include_str!("data/swings.csv"))?,
        })
    }
}

impl UnitRow {
    fn file(&self) -> UnitFile {
        UnitFile {
            name: self.name.clone(),
            buildcost: self.cost,
            buildtime: self.time,
            workertime: self.workertime,
            mogriumincome: self.income,
            mogriumstorage: self.storage,
            totalallowed: self.unique.unwrap_or_default().into(),
            builder: !self.menu.is_empty(),
            builderlimited: self.kind != Kind::Monarch,
            commander: self.kind == Kind::Monarch,
            is_mobile: self.kind != Kind::Building,
            has_site: self.site.unwrap_or_default(),
            body: None,
            keys: String::new(),
        }
    }
}
