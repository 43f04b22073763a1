//! Suggestions while a player types.

use super::{Context, Request, Topic, xterium};
use crate::kingdoms::Purpose;
use crate::phrase::{Language, key};

/// Ways to finish `typed`, which is the input `field` of a request that has only its options so far.
pub fn complete(request: &Request, field: usize, typed: &str, cx: &Context) -> Vec<String> {
    let catalog = &cx.desk.kingdoms;
    let defaults = cx.defaults().kingdoms;
    let given = |purpose| {
        catalog
            .read_options(&request.options, purpose)
            .map(|(options, _)| options)
            .unwrap_or_default()
    };
    let steps = |purpose| catalog.complete(typed, purpose, given(purpose), defaults, cx.language);
    match request.topic {
        Topic::Plan | Topic::Compare => [cx.saved_names(typed), steps(Purpose::Plan)].concat(),
        Topic::Optimize => steps(Purpose::Goal),
        Topic::Battle => cx.desk.xterium.complete(typed, xterium::side_of(field), cx.language),
        Topic::MillCheck | Topic::MillSpacing | Topic::MillWear | Topic::MillFarm => Vec::new(),
        Topic::Unit => {
            let given = given(Purpose::Plan);
            let roster = catalog.roster(given.or(defaults).settle().balance);
            let language = if typed.is_empty() { cx.language } else { Language::of(typed) };
            let units = catalog.units_starting(typed).into_iter().map(|unit| &roster[unit]);
            let mut names = Vec::new();
            for unit in units.filter(|unit| given.side.is_none_or(|side| side == unit.side)) {
                let name = unit.name(language).to_owned();
                if !names.contains(&name) {
                    names.push(name);
                }
            }
            names
        }
    }
}

impl Context {
    /// The names of the saved builds that hold `typed`.
    pub fn saved_names(&self, typed: &str) -> Vec<String> {
        let typed = key(typed);
        let found = self.server.builds.iter().filter(|(key, _)| key.contains(&typed));
        found.map(|(_, build)| build.name.clone()).collect()
    }
}
