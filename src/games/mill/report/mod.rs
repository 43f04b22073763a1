//! Water mill results in words.

mod check;
mod config;
mod craft;
mod diagram;
mod facts;
mod farm;
mod mistake;
mod picture;
mod spacing;
mod wear;
mod why;

pub use check::{check, example};
pub use config::{explain_file, ignored, saved};
pub use craft::craft;
pub use farm::farm;
pub use mistake::explain;
pub use spacing::spacing;
pub use wear::wear;
pub use why::{cause, symptom, why};

use crate::games::mill::engine::{Materials, ServerConfig};
use crate::games::mill::words::{MESSAGES, say};
use crate::phrase::Language;
use crate::report::{Report, Section, grouped};

/// Makes a report whose footnote names the mod's version and any changes in the server's config.
fn report(
    language: Language,
    config: &ServerConfig,
    title: String,
    sections: impl IntoIterator<Item = Section>,
) -> Report {
    let footnote = match config.changes().count() {
        0 => say!(language, "mill-footnote"),
        count => say!(language, "mill-footnote-config", count = count),
    };
    Report { footnote, ..Report::new(title, sections) }
}

fn whole(language: Language, number: u64) -> String {
    grouped(language, number as f64)
}

fn materials(language: Language, materials: &Materials) -> String {
    let amount = |(&material, &amount): (_, &u64)| {
        format!("{} ×{}", MESSAGES.choice(language, "material", material), whole(language, amount))
    };
    materials.iter().map(amount).collect::<Vec<_>>().join(", ")
}
