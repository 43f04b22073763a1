//! Water mill results in words.

mod check;
mod farm;
mod fault;
mod spacing;
mod wear;

pub use check::{check, example};
pub use farm::farm;
pub use fault::explain;
pub use spacing::spacing;
pub use wear::wear;

use super::{Report, Section, grouped, lookup, say};
use crate::mill::Materials;
use crate::phrase::Language;

fn report(
    language: Language,
    title: String,
    sections: impl IntoIterator<Item = Section>,
) -> Report {
    Report { footnote: say!(language, "mill-footnote"), ..Report::new(title, sections) }
}

fn materials(language: Language, materials: &Materials) -> String {
    let amount = |(&material, &amount): (_, &u32)| {
        format!("{} ×{}", lookup(language, "material", material), grouped(language, amount.into()))
    };
    materials.iter().map(amount).collect::<Vec<_>>().join(", ")
}
