//! The operator's tables and model: `[xterium]` in the config file.

use std::path::PathBuf;
use std::sync::{Arc, LazyLock};

use anyhow::{Context as _, Result};
use serde::Deserialize;

use super::engine::{Catalog, Rules};
use crate::command::{ConfigSection, Context, GameConfig};

/// The unit tables and the model's parameters that battles are fought with.
pub struct Config {
    pub catalog: Catalog,
    pub rules: Rules,
}

impl Config {
    /// Returns the operator's configuration, or the built-in one if there is none.
    pub fn of(cx: &Context) -> Arc<Self> {
        static BUILT_IN: LazyLock<Arc<Config>> = LazyLock::new(|| {
            Arc::new(Config { catalog: Catalog::embedded(), rules: Rules::default() })
        });
        cx.game_config().unwrap_or_else(|| Arc::clone(&BUILT_IN))
    }
}

/// The `[xterium]` section as it is written. The paths name tables that replace the built-in ones.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Keys {
    units: Option<PathBuf>,
    rapid_fire: Option<PathBuf>,
    model: Rules,
}

pub fn read(section: ConfigSection) -> Result<GameConfig> {
    let keys: Keys = section.parse()?;
    let mut catalog = match &keys.units {
        Some(path) => section.file(path, |text| Ok(Catalog::from_units(text)?))?,
        None => Catalog::embedded(),
    };
    if let Some(path) = &keys.rapid_fire {
        catalog = section.file(path, |text| Ok(catalog.with_rapid_fire(text)?))?;
    }
    Ok(Arc::new(Config { catalog, rules: keys.model.checked().context("under [xterium.model]")? }))
}
