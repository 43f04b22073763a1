//! The poise commands: the games' own, such as `/plan`, and those of the bot itself.

mod access;
mod context;
mod fixed;
mod games;
mod registration;
mod slash;
mod upload;

use anyhow::{Result, bail};

pub use context::responder;
use context::{Ctx, PoiseCommand};
pub use registration::definitions;
use slash::Slash;

use crate::command::{Game, Games};

/// Lists all commands for the games on offer. The subcommands of a group are adjacent, which
/// [`for_poise`] and [`definitions`] rely on.
pub fn all(offered: &Games) -> Vec<Slash> {
    let of_game = |game: &&'static Game| {
        game.commands.iter().map(|command| games::slash(command)).chain(fixed::of_game(game))
    };
    let menus = offered.commands().filter(|command| command.is_in_menu).map(games::menu_entry);
    offered.0.iter().flat_map(of_game).chain(menus).chain(fixed::common(offered)).collect()
}

/// The commands as poise dispatches them, with subcommands inside their groups.
pub fn for_poise(slashes: Vec<Slash>) -> Vec<PoiseCommand> {
    let mut commands: Vec<PoiseCommand> = Vec::new();
    for slash in slashes {
        let name = slash.group();
        let command = access::restricted(slash.command, slash.audience);
        match (name, commands.last_mut()) {
            (None, _) => commands.push(command),
            (Some(name), Some(last)) if last.name == name => last.subcommands.push(command),
            (Some(name), _) => {
                commands.push(PoiseCommand {
                    name: name.into(),
                    subcommands: vec![command],
                    ..group()
                });
            }
        }
    }
    commands
}

#[poise::command(slash_command)]
async fn group(_: Ctx<'_>) -> Result<()> {
    bail!("Discord ran a group of commands, and not one of its subcommands")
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
        let definitions = super::definitions(&super::all(&crate::games::all()), installs);
        definitions.iter().for_each(|it| check(&serde_json::to_value(it).unwrap()));
    }
}
