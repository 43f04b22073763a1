//! The commands as Discord registers them.

use anyhow::Result;
use poise::serenity_prelude::{
    CommandOptionType, CommandType, CreateCommand, CreateCommandOption, InstallationContext,
    InteractionContext, Permissions,
};
use serde_json::Value;

use super::slash::{Audience, Handler, Slash, UKRAINIAN};
use crate::discord::connection::start::Installs;
use crate::phrase::Language::{English, Ukrainian};

/// Those for servers are left out if no server can add the bot.
pub fn definitions(slashes: &[Slash], installs: Installs) -> Result<Vec<Value>> {
    let is_same = |a: &Slash, b: &Slash| a.id.contains(' ') && group(a) == group(b);
    let families = slashes.chunk_by(is_same);
    let offered = families.filter(|it| installs.servers || it[0].audience == Audience::Everyone);
    let define = |family: &[Slash]| restricted(definition(family), family[0].audience, installs);
    offered.map(|family| Ok(serde_json::to_value(define(family))?)).collect()
}

fn group(slash: &Slash) -> &'static str {
    slash.id.split(' ').next().unwrap_or_default()
}

/// One command, or the subcommands of one group.
fn definition(family: &[Slash]) -> CreateCommand {
    let (first, name) = (&family[0], group(&family[0]));
    if let Handler::Menu(_) = first.handler {
        let name = |language| first.messages.named(language, "menu", first.id);
        let menu = CreateCommand::new(name(English)).kind(CommandType::Message);
        return menu.name_localized(UKRAINIAN, name(Ukrainian));
    }
    let options = if first.id == name {
        first.options.clone()
    } else {
        family.iter().map(subcommand).collect()
    };
    CreateCommand::new(name)
        .name_localized(UKRAINIAN, first.messages.name(Ukrainian, name))
        .description(first.messages.about(English, name, None))
        .description_localized(UKRAINIAN, first.messages.about(Ukrainian, name, None))
        .set_options(options)
}

fn subcommand(slash: &Slash) -> CreateCommandOption {
    let name = slash.id.rsplit(' ').next().unwrap_or_default();
    let about = |language| slash.messages.about(language, slash.id, None);
    CreateCommandOption::new(CommandOptionType::SubCommand, name, about(English))
        .name_localized(UKRAINIAN, slash.messages.name(Ukrainian, name))
        .description_localized(UKRAINIAN, about(Ukrainian))
        .set_sub_options(slash.options.clone())
}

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
    all.into_iter().filter_map(|(it, is_chosen)| is_chosen.then_some(it)).collect()
}
