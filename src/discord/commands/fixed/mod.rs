//! The bot's own commands, whose arguments are fixed.

mod builds;
mod forget;
mod hangar;
mod help;
mod mods;
mod setting_file;
mod settings;

use super::slash::Slash;
use crate::command::{Game, Games};

/// Lists the commands that manage a game's stored data: its setting file, hangar, saved builds and
/// mods, where it has them.
pub fn of_game(game: &Game) -> impl Iterator<Item = Slash> + use<> {
    let builds = game
        .library
        .map(|library| builds::commands(library).into_iter().chain(builds::file::commands()));
    let setting_file = game.setting_file.map(|file| setting_file::command(game.messages, file));
    let mods = game.mods.map(|_| mods::commands());
    let hangar = game.hangar.map(|_| hangar::command(game.messages));
    setting_file
        .into_iter()
        .chain(hangar)
        .chain(builds.into_iter().flatten())
        .chain(mods.into_iter().flatten())
}

pub fn common(offered: &Games) -> impl Iterator<Item = Slash> {
    [help::command(offered), forget::command()].into_iter().chain(settings::commands(offered))
}
