//! The figures that were read from a mod's files. They are stored as JSON, so fields may be added
//! but never renamed or removed.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::games::kingdoms::engine::units::body::Body;

/// The units' files by their ids. `None` stands for a file that removes the unit.
pub type UnitFiles = BTreeMap<String, Option<UnitFile>>;

/// Everything that a mod defines. All ids are in lower case.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ModFigures {
    pub standard: UnitFiles,
    pub crusades: UnitFiles,
    /// Each builder's products, in the order of their priority.
    pub menus: BTreeMap<String, Vec<String>>,
    /// The sides, in the order in which they are declared.
    pub sides: Vec<DeclaredSide>,
}

/// A unit's figures under the game's own keys. An absent number is 0.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct UnitFile {
    /// The unit's name as the file has it, or an empty string if it has none.
    pub name: String,
    pub buildcost: f64,
    pub buildtime: f64,
    pub workertime: Option<f64>,
    pub mogriumincome: f64,
    pub mogriumstorage: f64,
    pub totalallowed: f64,
    pub builder: bool,
    pub builderlimited: bool,
    pub commander: bool,
    /// Whether `bmcode` is 1.
    pub is_mobile: bool,
    /// Whether `yardmap` has a capital `S`, which makes a building need a sacred site.
    pub has_site: bool,
    /// Its figures for a fight, or `None` if they are missing or make no sense.
    pub body: Option<Body>,
    /// The whole file without its comments and spacing. It is stored so that a later release can
    /// read further keys without a new upload. It is empty for a mod in database format 3.
    #[serde(default)]
    pub keys: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DeclaredSide {
    /// The side's name as the file has it.
    pub name: String,
    pub commander: String,
}
