//! What replies call a side.

use crate::games::kingdoms::engine::{Opening, Side};
use crate::games::kingdoms::words::MESSAGES;
use crate::phrase::Language;

/// Names a side. The game's own sides are translated, but a mod's has one name in every language.
pub fn side_name(language: Language, side: &Side) -> String {
    match side.is_built_in() {
        true => MESSAGES.named(language, "choice", side.id.as_str()),
        false => side.name.clone(),
    }
}

/// Names a starter opening, such as `taros rush`. The name can be typed as a build.
pub fn opening_name(language: Language, side: &Side, opening: Opening) -> String {
    format!("{} {}", side_name(language, side), MESSAGES.choice(language, "help", opening))
        .to_lowercase()
}
