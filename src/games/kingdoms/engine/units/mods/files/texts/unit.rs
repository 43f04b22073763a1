//! The figures that a plan needs from a unit's file.

use super::body;
use super::tdf::Source;
use crate::games::kingdoms::engine::units::mods::figures::UnitFile;
use crate::games::kingdoms::engine::units::mods::files::error::BadMod;
use crate::games::kingdoms::engine::units::mods::files::limits::{MAX_FIGURE, MAX_NAME_CHARS, cut};
use crate::games::kingdoms::engine::units::mods::files::path::Text;

/// Reads a unit's file. Returns `None` for a file without `[UNITINFO]`, which removes the unit.
pub fn read(file: &Text, bytes: &[u8]) -> Result<Option<UnitFile>, BadMod> {
    let source = Source::new(bytes);
    let sections = source.sections()?;
    let Some(info) = sections.first("unitinfo") else {
        let broken = |line| Err(BadMod::Broken { file: file.path(), line });
        return source.line_with("unitinfo").map_or(Ok(None), broken);
    };
    let optional = |key| match info.number(key) {
        Some(number) if number.abs() > MAX_FIGURE => Err(BadMod::Figure { file: file.path(), key }),
        // The game holds these as 32-bit floats.
        number => Ok(number.map(|value| f64::from(value as f32))),
    };
    let figure = |key| optional(key).map(Option::unwrap_or_default);
    let is_mobile = info.number("bmcode").is_some_and(|it| it.trunc() == 1.0);
    Ok(Some(UnitFile {
        name: cut(info.text("name").unwrap_or_default(), MAX_NAME_CHARS),
        buildcost: figure("buildcost")?,
        buildtime: figure("buildtime")?,
        workertime: optional("workertime")?,
        mogriumincome: figure("mogriumincome")?,
        mogriumstorage: figure("mogriumstorage")?,
        totalallowed: figure("totalallowed")?,
        builder: info.flag("builder"),
        builderlimited: info.flag("builderlimited"),
        commander: info.flag("commander"),
        is_mobile,
        has_site: info.text("yardmap").is_some_and(|it| it.contains('S')),
        body: body::read(&sections, info, is_mobile),
        keys: sections.print(),
    }))
}
