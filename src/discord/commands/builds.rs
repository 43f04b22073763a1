//! `/builds save`, `show`, `list` and `delete`.

use anyhow::Result;

use super::access::change_server;
use super::games;
use super::slash::{Arguments, Audience, Slash, option};
use crate::command::{Context, Library, Request, Work, saved};
use crate::discord::delivery::Place;
use crate::discord::queue::Busy;
use crate::discord::responder::Responder;
use crate::param::Kind;
use crate::report::{MESSAGES, Report, Section, quote, say};
use crate::store::{Denied, SavedBuild, Server, tidy_name};

const NAME: &str = "name";
const BUILD: &str = "build";

fn text(arguments: &Arguments, id: &str) -> String {
    arguments.get(id).cloned().unwrap_or_default()
}

pub fn commands(library: Library) -> [Slash; 4] {
    let name = || option(&MESSAGES, "builds", NAME, Kind::Text).required(true);
    let build = option(library.command.messages, "builds", BUILD, Kind::Text).required(true);
    let by_name = |slash| Slash {
        options: vec![name().set_autocomplete(true)],
        complete: Box::new(|_, arguments, cx| cx.server.build_names(&text(arguments, NAME))),
        ..slash
    };
    let complete = move |focused: &str, arguments: &Arguments, cx: &Context| {
        games::complete(library.command, focused, arguments, cx)
    };
    [
        Slash {
            options: vec![name(), build.set_autocomplete(true)],
            complete: Box::new(complete),
            ..Slash::new("builds save", Audience::Members, move |it, arguments| {
                save(it, arguments, library)
            })
        },
        by_name(Slash::new("builds show", Audience::Members, move |it, arguments| {
            show(it, arguments, library)
        })),
        Slash::new("builds list", Audience::Members, |responder, _| async move {
            responder.reply_private(saved::list(&responder.context())).await
        }),
        by_name(Slash::new("builds delete", Audience::Members, delete)),
    ]
}

async fn save(responder: Responder, arguments: Arguments, library: Library) -> Result<()> {
    let (name, build) = (tidy_name(&text(&arguments, NAME)), text(&arguments, BUILD));
    let (language, member) = (responder.language(), responder.member);
    let typed = saved::typed(language, &build);

    let checked_name = name.clone();
    let check = responder.run_blocking(move |cx| saved::check(library, &checked_name, &build, cx));
    let build = match check.await? {
        None => return responder.busy(Busy::Everyone).await,
        Some(Ok(Ok(build))) => build,
        Some(Ok(Err(why))) => return responder.reply_private(why.and(typed)).await,
        Some(Err(refusal)) => {
            return responder
                .work(|_| Some(Work::Done(Box::new(Err(refusal)))), Place::Private)
                .await;
        }
    };
    let report = |outcome: Result<Option<SavedBuild>, Denied>| match outcome {
        Ok(replaced) => saved::stored(language, &name, replaced.as_ref()),
        Err(why) => saved::denied(language, why, &name).and(typed.clone()),
    };
    let stored_name = name.clone();
    let change = move |server: &mut Server| server.save(member, &stored_name, &build);
    change_server(&responder, change, report, Some(typed.clone())).await
}

async fn show(responder: Responder, arguments: Arguments, library: Library) -> Result<()> {
    let (cx, name) = (responder.context(), text(&arguments, NAME));
    match cx.server.build(&name) {
        Some(build) => {
            responder
                .answer(Request::new(library.command, [build.name.clone()]), Place::Public)
                .await
        }
        None => responder.reply_private(saved::not_found(&name, &cx)).await,
    }
}

async fn delete(responder: Responder, arguments: Arguments) -> Result<()> {
    let (language, member, name) = (responder.language(), responder.member, text(&arguments, NAME));
    let report = |outcome: Result<SavedBuild, Denied>| match outcome {
        // Showing it one last time lets a wrong deletion be undone.
        Ok(build) => Report::new(
            say!(language, "builds-deleted", name = quote(&build.name)),
            [Section { heading: None, ..saved::typed(language, &build.text) }],
        ),
        Err(Denied::Unknown) => saved::not_found(&name, &responder.context()),
        Err(why) => saved::denied(language, why, &name),
    };
    let stored_name = name.clone();
    change_server(&responder, move |server| server.delete(member, &stored_name), report, None).await
}
