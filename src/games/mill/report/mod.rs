//! Water mill results in words.

mod check;
mod farm;
mod mistake;
mod spacing;
mod wear;

pub use check::{check, example};
pub use farm::farm;
pub use mistake::explain;
pub use spacing::spacing;
pub use wear::wear;

use crate::games::mill::engine::Materials;
use crate::games::mill::words::{MESSAGES, say};
use crate::phrase::Language;
use crate::report::{Report, Section, grouped};

fn report(
    language: Language,
    title: String,
    sections: impl IntoIterator<Item = Section>,
) -> Report {
    Report { footnote: say!(language, "mill-footnote"), ..Report::new(title, sections) }
}

fn materials(language: Language, materials: &Materials) -> String {
    let amount = |(&material, &amount): (_, &u32)| {
        format!(
            "{} ×{}",
            MESSAGES.choice(language, "material", material),
            grouped(language, amount.into())
        )
    };
    materials.iter().map(amount).collect::<Vec<_>>().join(", ")
}
