//! The command that takes a setting from a game's own file.

use std::convert::Infallible;

use anyhow::{Context as _, Result};

use super::access::store_deferred;
use super::slash::{Arguments, Audience, Slash};
use super::upload::{self, Unread};
use crate::command::{Loaded, SettingFile};
use crate::discord::responder::Responder;
use crate::report::{Explained, Messages, Report, say};
use crate::store::{Server, Store};

pub fn command(messages: &'static Messages, file: SettingFile) -> Slash {
    Slash {
        messages,
        options: vec![upload::file_option(messages, file.command)],
        ..Slash::new(file.command, Audience::Managers, move |it, arguments| {
            set(it, arguments, file)
        })
    }
}

async fn set(responder: Responder, arguments: Arguments, file: SettingFile) -> Result<()> {
    let server = responder.server.context("a command for servers came from elsewhere")?;
    let language = responder.language();
    let load = move |bytes: Result<Vec<u8>, _>| {
        let loaded = match bytes {
            Ok(bytes) => file.load(&bytes, language),
            Err(Unread::TooLarge) => Err(SettingFile::too_large(language)),
            Err(Unread::Failed(why)) => Err(Explained::new(say!(language, "import-refused"), why)),
        };
        let unchanged = say!(language, "settings-unchanged");
        loaded
            .map_err(|why| Report::brief(why.title, why.hint.into_iter().chain([unchanged])).into())
    };
    let Some(Loaded { values, report }) =
        upload::read(&responder, &arguments, SettingFile::MOST_BYTES, load).await?
    else {
        return Ok(());
    };
    let change = |server: &mut Server| {
        server.settings = values.or(&server.settings);
        Ok::<_, Infallible>(())
    };
    store_deferred(&responder, move |it: &Store| it.change(server, change), |_| report, None).await
}
