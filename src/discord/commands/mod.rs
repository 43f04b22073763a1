//! The slash commands: the games' own, and those of the bot itself.

mod access;
mod builds;
mod forget;
mod games;
mod library;
mod mods;
mod registration;
mod setting_file;
mod settings;
mod slash;
mod upload;

pub use registration::{PoiseCommand, build};
use slash::Slash;

use crate::command::{Game, Games};

/// The commands for the games on offer.
pub fn all(offered: &Games) -> Vec<Slash> {
    let of_game = |game: &&'static Game| {
        let builds = game.library.into_iter().flat_map(builds::commands);
        let files = game.library.into_iter().flat_map(library::commands);
        game.commands
            .iter()
            .map(|command| games::command(command))
            .chain(game.setting_file.map(|file| setting_file::command(game.messages, file)))
            .chain(builds)
            .chain(files)
            .chain(game.mods.into_iter().flat_map(mods::commands))
    };
    let own =
        [games::help(offered), forget::command()].into_iter().chain(settings::commands(offered));
    let menus = offered.commands().filter_map(games::menu);
    offered.0.iter().flat_map(of_game).chain(menus).chain(own).collect()
}

#[cfg(test)]
mod tests {
    use serde_json::Value;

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
        let (_, definitions) = super::build(super::all(&crate::games::all()), true);
        serde_json::to_value(definitions).unwrap().as_array().unwrap().iter().for_each(check);
    }
}
