//! What autocomplete offers.

use super::reading::Reader;
use crate::command::{Context, mods};
use crate::games::kingdoms::engine::{Purpose, Side, SideName};
use crate::games::kingdoms::report::side_name;
use crate::param::{AnyParam, MOD, ModChoice, Value, Values};
use crate::phrase::{Choice, Language};

pub fn text(typed: &str, purpose: Purpose, given: &Values, cx: &Context) -> Vec<String> {
    let complete =
        |reader: Reader| reader.catalog.complete(typed, purpose, &reader.options, cx.language);
    Reader::for_text(typed, given, cx).map(complete).unwrap_or_default()
}

/// Offers the server's mods for the option `mod`, and otherwise the sides of the chosen mod.
pub fn option(option: AnyParam, typed: &str, given: &Values, cx: &Context) -> Vec<String> {
    if option == MOD.any {
        let none =
            Some(ModChoice::None.print()).filter(|word| word.starts_with(&typed.to_lowercase()));
        return mods::names(typed, cx).into_iter().chain(none).collect();
    }
    let Some(reader) = Reader::for_text("", given, cx) else { return Vec::new() };
    let roster = reader.roster();
    let is_begun = |side: &&Side| {
        let names =
            Language::ALL.iter().filter_map(|&language| SideName::new(&side_name(language, side)));
        let mut names = names.chain(SideName::new(&roster[side.monarch].code));
        SideName::new(typed)
            .is_none_or(|typed| names.any(|name| name.as_str().starts_with(typed.as_str())))
    };
    let name = |side: &Side| match cx.language {
        Language::Ukrainian if side.is_built_in() => side_name(cx.language, side),
        _ => side.id.print(),
    };
    roster.sides().map(|side| &roster[side]).filter(is_begun).map(name).collect()
}
