//! What all kinds of interaction have in common: who asks, from where, and how to answer.

use serde::Deserialize;
use serde_json::Value;
use serenity::all::{
    AuthorizingIntegrationOwner, AuthorizingIntegrationOwners, CommandInteraction,
    ComponentInteraction, InteractionId, ModalInteraction, Permissions, User,
};

use crate::store::{Member, ServerId};

pub struct Origin<'a> {
    pub id: InteractionId,
    pub token: &'a str,
    pub locale: &'a str,
    pub member: Member,
    pub server: Option<ServerId>,
    /// The server whose installation of the app authorised the interaction, if any did.
    pub authoriser: Option<ServerId>,
}

impl<'a> Origin<'a> {
    /// Reads just enough of an interaction that serenity could not decode to send an apology.
    pub fn of_undecoded(payload: &'a Value) -> Option<Self> {
        Some(Self {
            id: InteractionId::deserialize(&payload["id"]).ok()?,
            token: payload["token"].as_str()?,
            locale: payload["locale"].as_str().unwrap_or_default(),
            member: Member { id: 0, is_manager: false },
            server: None,
            authoriser: None,
        })
    }
}

impl<'a> From<&'a CommandInteraction> for Origin<'a> {
    fn from(command: &'a CommandInteraction) -> Self {
        Self {
            id: command.id,
            token: &command.token,
            locale: &command.locale,
            member: member(&command.user, command.member.as_deref()),
            server: command.guild_id.map(|id| ServerId(id.get())),
            authoriser: authoriser(&command.authorizing_integration_owners),
        }
    }
}

impl<'a> From<&'a ComponentInteraction> for Origin<'a> {
    fn from(click: &'a ComponentInteraction) -> Self {
        Self {
            id: click.id,
            token: &click.token,
            locale: &click.locale,
            member: member(&click.user, click.member.as_ref()),
            server: click.guild_id.map(|id| ServerId(id.get())),
            authoriser: authoriser(&click.authorizing_integration_owners),
        }
    }
}

impl<'a> From<&'a ModalInteraction> for Origin<'a> {
    /// serenity does not say who authorised a form.
    fn from(form: &'a ModalInteraction) -> Self {
        Self {
            id: form.id,
            token: &form.token,
            locale: &form.locale,
            member: member(&form.user, form.member.as_ref()),
            server: form.guild_id.map(|id| ServerId(id.get())),
            authoriser: None,
        }
    }
}

fn member(user: &User, in_server: Option<&serenity::all::Member>) -> Member {
    let permissions = in_server.and_then(|member| member.permissions).unwrap_or_default();
    let is_manager = permissions.intersects(Permissions::MANAGE_GUILD | Permissions::ADMINISTRATOR);
    Member { id: user.id.get(), is_manager }
}

fn authoriser(owners: &AuthorizingIntegrationOwners) -> Option<ServerId> {
    owners.0.iter().find_map(|owner| match owner {
        AuthorizingIntegrationOwner::GuildInstall(id) => id.map(|id| ServerId(id.get())),
        _ => None,
    })
}
