//! The order of a builder's products.

use std::collections::BTreeMap;

use super::tdf::Source;
use crate::games::kingdoms::engine::units::mods::files::limits::Limit;

/// Each builder's products, with their priorities.
#[derive(Default)]
pub struct Menus<'a>(BTreeMap<&'a str, Vec<(f32, &'a str)>>);

impl<'a> Menus<'a> {
    pub fn add(&mut self, builder: &'a str, product: &'a str, bytes: &[u8]) -> Result<(), Limit> {
        let source = Source::new(bytes);
        let priority =
            source.sections()?.first("menu").and_then(|section| section.number("priority"));
        let menu = self.0.entry(builder).or_default();
        menu.push((priority.map_or(f32::INFINITY, |it| it as f32), product));
        Limit::Menu.check(menu.len())
    }

    /// Sorts each menu by priority and then by id. A product without a priority goes last.
    pub fn sorted(self) -> BTreeMap<String, Vec<String>> {
        let menus = self.0.into_iter().map(|(builder, mut menu)| {
            menu.sort_by(|&(priority, id), &(other_priority, other_id)| {
                priority.total_cmp(&other_priority).then(id.cmp(other_id))
            });
            (builder.to_owned(), menu.into_iter().map(|(_, id)| id.to_owned()).collect())
        });
        menus.collect()
    }
}
