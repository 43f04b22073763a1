//! The command that takes a setting from a game's own file.

use std::convert::Infallible;

use anyhow::{Context as _, Result};
use serenity::all::Attachment;

use crate::command::{Context, Loaded, SettingFile};
use crate::discord::commands::access::change_server;
use crate::discord::commands::context::{Ctx, responder};
use crate::discord::commands::slash::{Audience, Slash};
use crate::discord::commands::upload::{self, Unread};
use crate::report::{Explained, Messages, Report, say};
use crate::store::Server;

pub fn command(messages: &'static Messages, setting: SettingFile) -> Slash {
    Slash::new(messages, setting.command, Audience::Managers, set())
}

#[poise::command(slash_command)]
async fn set(ctx: Ctx<'_>, file: Attachment) -> Result<()> {
    let responder = &responder(ctx).await;
    let (language, id) = (responder.language(), &ctx.command().identifying_name);
    let setting = ctx.data().games.setting_files().find(|file| file.command == id);
    let setting = setting.context("no game on offer has this setting")?;
    let load = move |bytes: Result<Vec<u8>, _>, _: &Context| {
        let loaded = match bytes {
            Ok(bytes) => setting.load(&bytes, language),
            Err(Unread::TooLarge) => Err(SettingFile::too_large(language)),
            Err(Unread::Failed(why)) => Err(Explained::new(say!(language, "import-refused"), why)),
        };
        let unchanged = say!(language, "settings-unchanged");
        loaded
            .map_err(|why| Report::brief(why.title, why.hint.into_iter().chain([unchanged])).into())
    };
    let Some(Loaded { values, report, .. }) =
        upload::read(responder, &file, SettingFile::MAX_BYTES, load).await?
    else {
        return Ok(());
    };
    let change = |server: &mut Server| {
        server.settings = values.or(&server.settings);
        Ok::<_, Infallible>(())
    };
    change_server(responder, change, |_| report, None).await
}
