//! What a mod's files say, as figures. Servers store this, so its JSON form only ever gains fields.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::games::kingdoms::engine::units::body::Body;

/// Units by their ids. `None` is a file that removes the unit.
pub type UnitFiles = BTreeMap<String, Option<UnitFile>>;

/// All ids are in lower case.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ModFigures {
    pub standard: UnitFiles,
    pub crusades: UnitFiles,
    /// Each builder's products, in the order of their priority.
    pub menus: BTreeMap<String, Vec<String>>,
    /// In the order declared.
    pub sides: Vec<DeclaredSide>,
}

/// A unit's figures under the game's own keys. An absent number is 0.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct UnitFile {
    /// As written, and empty if absent.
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
    /// `bmcode` is 1.
    pub is_mobile: bool,
    /// `yardmap` has a capital `S`.
    pub has_site: bool,
    /// `None` where its figures for a fight are missing or make no sense.
    pub body: Option<Body>,
    /// The whole file without its comments and spacing, so that reading a further key needs no
    /// upload. Empty in format 3.
    #[serde(default)]
    pub keys: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DeclaredSide {
    /// As written.
    pub name: String,
    pub commander: String,
}
