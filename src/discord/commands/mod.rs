//! The slash commands: the games' own, and those of the bot itself.

mod access;
mod fixed;
mod games;
mod registration;
mod router;
mod slash;
mod upload;

pub use registration::definitions;
pub use router::Router;
use slash::Slash;

use crate::command::{Game, Games};

/// The commands for the games on offer.
pub fn all(offered: &Games) -> Vec<Slash> {
    let of_game = |game: &&'static Game| {
        game.commands.iter().map(|command| games::command(command)).chain(fixed::of_game(game))
    };
    let menus = offered.commands().filter(|it| it.is_in_menu).map(games::menu);
    offered.0.iter().flat_map(of_game).chain(menus).chain(fixed::common(offered)).collect()
}

#[cfg(test)]
mod tests {
    use serde_json::Value;

    use crate::discord::connection::start::Installs;

    fn check(entry: &Value) {
        let name = entry["name_localizations"]["uk"].as_str().unwrap();
        if entry["type"] == 3 && entry["contexts"].is_array() {
            return assert!(name.chars().count() <= 32 && entry["name"] != name, "{name}");
        }
        assert!(
            name.chars().all(|c| c.is_lowercase() || c == '_') && name.chars().count() <= 32,
            "{name}"
        );
        for about in [&entry["description"], &entry["description_localizations"]["uk"]] {
            assert!((1..=100).contains(&about.as_str().unwrap().chars().count()), "{about}");
        }
        entry["options"].as_array().into_iter().flatten().for_each(check);
    }

    #[test]
    fn every_command_and_option_has_both_languages_within_limits() {
        let installs = Installs { servers: true, users: true };
        let definitions = super::definitions(&super::all(&crate::games::all()), installs).unwrap();
        definitions.iter().for_each(check);
    }
}
