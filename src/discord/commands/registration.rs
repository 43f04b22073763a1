//! The commands as Discord registers them.
//!
//! poise's own registration would leave out the tables' ranges and choices, and the Ukrainian names
//! of the entries in a message's menu.

use serenity::all::{
    CommandOptionType, CommandType, CreateCommand, CreateCommandOption, InstallationContext,
    InteractionContext, Permissions,
};

use super::slash::{Audience, Slash, UKRAINIAN};
use crate::discord::connection::start::Installs;
use crate::phrase::Language::{English, Ukrainian};

/// Makes the definitions to register. Commands that need a server are left out if no server can add
/// the bot.
pub fn definitions(slashes: &[Slash], installs: Installs) -> Vec<CreateCommand> {
    let families = slashes.chunk_by(|a, b| a.group().is_some() && a.group() == b.group());
    let offered =
        families.filter(|family| installs.servers || family[0].audience == Audience::Everyone);
    offered.map(|family| restricted(definition(family), family[0].audience, installs)).collect()
}

/// Defines one top-level command. `family` is either that command alone or all of its subcommands.
fn definition(family: &[Slash]) -> CreateCommand {
    let first = &family[0];
    if let Some(name) = first.command.context_menu_name.as_deref() {
        let menu = CreateCommand::new(name).kind(CommandType::Message);
        return menu.name_localized(UKRAINIAN, first.messages.named(Ukrainian, "menu", first.id));
    }
    let (name, options) = match first.group() {
        None => (first.id, first.options.clone()),
        Some(group) => (group, family.iter().map(subcommand).collect()),
    };
    CreateCommand::new(name)
        .name_localized(UKRAINIAN, first.messages.name(Ukrainian, name))
        .description(first.messages.about(English, name, None))
        .description_localized(UKRAINIAN, first.messages.about(Ukrainian, name, None))
        .set_options(options)
}

fn subcommand(slash: &Slash) -> CreateCommandOption {
    let name = &*slash.command.name;
    let about = |language| slash.messages.about(language, slash.id, None);
    CreateCommandOption::new(CommandOptionType::SubCommand, name, about(English))
        .name_localized(UKRAINIAN, slash.messages.name(Ukrainian, name))
        .description_localized(UKRAINIAN, about(Ukrainian))
        .set_sub_options(slash.options.clone())
}

/// Sets which installations offer the command, where it can be used and who sees it by default.
fn restricted(command: CreateCommand, audience: Audience, installs: Installs) -> CreateCommand {
    let is_open = audience == Audience::Everyone;
    let for_users = is_open && installs.users;
    let owners =
        [(InstallationContext::Guild, installs.servers), (InstallationContext::User, for_users)];
    let places = [
        (InteractionContext::Guild, true),
        (InteractionContext::BotDm, is_open),
        (InteractionContext::PrivateChannel, for_users),
    ];
    let command = command.integration_types(chosen(owners)).contexts(chosen(places));
    match audience {
        Audience::Managers => command.default_member_permissions(Permissions::MANAGE_GUILD),
        Audience::Everyone | Audience::Members => command,
    }
}

fn chosen<T>(all: impl IntoIterator<Item = (T, bool)>) -> Vec<T> {
    all.into_iter().filter_map(|(item, is_chosen)| is_chosen.then_some(item)).collect()
}
