//! The sides that a file declares.

use super::tdf::Source;
use crate::games::kingdoms::engine::units::mods::figures::DeclaredSide;
use crate::games::kingdoms::engine::units::mods::files::error::BadMod;
use crate::games::kingdoms::engine::units::mods::files::limits::{MAX_NAME_CHARS, cut};
use crate::games::kingdoms::engine::units::mods::files::path::id;

/// Reads each `[SIDEn]` section that has both a name and a commander.
pub fn read(bytes: &[u8]) -> Result<Vec<DeclaredSide>, BadMod> {
    let source = Source::new(bytes);
    let mut sides = Vec::new();
    for section in source.sections()?.iter().filter(|it| is_side(it.name)) {
        let text = |key| section.text(key).filter(|it| !it.is_empty());
        if let (Some(name), Some(commander)) = (text("name"), text("commander")) {
            sides.push(DeclaredSide { name: cut(name, MAX_NAME_CHARS), commander: id(commander)? });
        }
    }
    Ok(sides)
}

fn is_side(heading: &str) -> bool {
    heading.trim_end_matches(|it: char| it.is_ascii_digit()).eq_ignore_ascii_case("side")
}
