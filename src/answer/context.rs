//! What an answer depends on besides the question.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Settings;
use super::saved::SavedBuild;
use crate::phrase::{Choice, Language};
use crate::report::help::Offer;
use crate::{kingdoms, xterium};

/// The games' tables and the operator's choices.
pub struct Desk {
    pub kingdoms: kingdoms::Catalog,
    pub xterium: xterium::Catalog,
    pub combat: xterium::Rules,
    pub defaults: Settings,
    pub offers: Vec<Offer>,
}

impl Default for Desk {
    fn default() -> Self {
        Self {
            kingdoms: kingdoms::Catalog::embedded(),
            xterium: xterium::Catalog::embedded(),
            combat: xterium::Rules::default(),
            defaults: Settings::default(),
            offers: Offer::ALL.to_vec(),
        }
    }
}

/// All that one server has stored.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Server {
    pub settings: Settings,
    /// By the key of their names.
    pub builds: BTreeMap<String, SavedBuild>,
}

#[derive(Clone)]
pub struct Context {
    pub desk: Arc<Desk>,
    pub server: Arc<Server>,
    pub language: Language,
}

impl Context {
    /// Outside any server.
    pub fn new(desk: Arc<Desk>, language: Language) -> Self {
        Self { desk, server: Arc::default(), language }
    }

    /// The server's settings over the operator's.
    pub fn defaults(&self) -> Settings {
        self.server.settings.or(self.desk.defaults)
    }
}
