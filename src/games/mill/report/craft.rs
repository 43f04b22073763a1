//! Crafting grids in emoji.

use super::materials;
use crate::games::mill::engine::{Ingredient, Item, Material};
use crate::games::mill::words::{MESSAGES, say};
use crate::phrase::Language;
use crate::report::{Report, Section};

pub fn craft(language: Language, item: Item) -> Report {
    let title = say!(
        language,
        "craft-title",
        item = name(language, item),
        materials = materials(language, &item.materials())
    );
    let note = match item {
        Item::Mill => Some(say!(language, "craft-mill")),
        Item::ReinforcedWheel | Item::AdvancedWheel => Some(say!(language, "craft-upgrade")),
        Item::RepairBench => Some(say!(language, "craft-bench")),
        _ => None,
    };
    let grids = item.with_parts().into_iter().map(|it| grid(language, it));
    let report = Report::new(title, grids.chain([Section::text(note)]));
    Report { footnote: say!(language, "craft-footnote"), ..report }
}

/// Returns the item's name, followed by a count such as `×3` if one crafting gives several.
fn name(language: Language, item: Item) -> String {
    match (MESSAGES.choice(language, "item", item), item.made_at_once()) {
        (name, 1) => name,
        (name, count) => format!("{name} ×{count}"),
    }
}

fn grid(language: Language, item: Item) -> Section {
    let rows = item.grid().map(|row| String::from_iter(row.map(|cell| cell.map_or('⬜', emoji))));
    let entry = |(ingredient, count): (Ingredient, u64)| {
        let family = if matches!(ingredient, Ingredient::Raw(_)) { "material" } else { "item" };
        format!(
            "{} {} ×{count}",
            emoji(ingredient),
            MESSAGES.named(language, family, ingredient.id())
        )
    };
    let legend = Vec::from_iter(item.ingredients().into_iter().map(entry)).join(" · ");
    Section::text(rows.into_iter().chain([legend])).headed(name(language, item))
}

/// Ingredients that share a grid get emoji of different shapes, so colour is never the only clue.
fn emoji(ingredient: Ingredient) -> char {
    match ingredient {
        Ingredient::Crafted(Item::WoodenGear | Item::IronGear | Item::SilverGear) => '🔩',
        Ingredient::Crafted(Item::MachineCasing) => '📦',
        Ingredient::Crafted(Item::PlainWheel | Item::ReinforcedWheel) => '🎡',
        Ingredient::Crafted(_) => '🔌',
        Ingredient::Raw(Material::DiamondDust) => '💎',
        Ingredient::Raw(Material::Rubber) => '⚫',
        Ingredient::Raw(Material::Planks) => '🟫',
        Ingredient::Raw(Material::Sticks) => '🥢',
        Ingredient::Raw(Material::Copper) => '🔶',
        Ingredient::Raw(_) => '🔷',
        Ingredient::Button => '🔘',
        Ingredient::IronPlate | Ingredient::TemperedPlate => '🔳',
        Ingredient::Circuit => '💾',
    }
}
