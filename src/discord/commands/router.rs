//! Takes a command to its handler.

use anyhow::{Context as _, Result};

use super::slash::{Handler, Slash};
use super::{access, fixed, games};
use crate::command::{Context, ask, posted};
use crate::discord::connection::{Framework, PoiseCommand};
use crate::discord::interaction::{Invocation, Responder};
use crate::discord::reply::{Destination, Posted};
use crate::phrase::Language;

const MAX_CHOICES: usize = 25;
const LONGEST_CHOICE: usize = 100;

pub struct Router {
    slashes: Vec<Slash>,
    framework: Framework<Responder>,
}

impl Router {
    pub async fn new(slashes: Vec<Slash>) -> Result<Self> {
        let typed = slashes.iter().filter_map(|slash| match slash.handler {
            Handler::Typed(command) => Some(PoiseCommand { name: slash.id.into(), ..command() }),
            _ => None,
        });
        Ok(Self { framework: Framework::new(typed.collect()).await?, slashes })
    }

    fn find(&self, name: &str) -> Result<&Slash> {
        self.slashes.iter().find(|slash| slash.id == name).context("no such command")
    }

    pub async fn run(&self, responder: Responder, invocation: Invocation) -> Result<()> {
        let slash = self.find(&invocation.name)?;
        if let Some(refusal) = access::refusal(&responder, slash.audience) {
            return responder.reply_private(refusal).await;
        }
        match slash.handler {
            Handler::Game(command) | Handler::Menu(command) => {
                responder.answer(games::request(command, &invocation), Destination::Public).await
            }
            Handler::SetSettings => fixed::set_settings(&responder, &invocation).await,
            Handler::Typed(_) => {
                let Invocation { name, options, attachments } = &invocation;
                self.framework.run(name, options, attachments, &responder).await
            }
        }
    }

    pub async fn run_menu(&self, responder: Responder, name: &str, target: Posted) -> Result<()> {
        let command = self.slashes.iter().find_map(|slash| match slash.handler {
            Handler::Menu(it) if it.messages.named(Language::English, "menu", it.id) == name => {
                Some(it)
            }
            _ => None,
        });
        let (command, games) =
            (command.context("no such menu entry")?, responder.bot.games.clone());
        let work =
            move |cx: &Context| Some(ask(posted::request(&games, command, &target.text, cx), cx));
        responder.work(work, Destination::Public).await
    }

    pub async fn complete(&self, responder: Responder, invocation: Invocation) -> Result<()> {
        let complete = self.find(&invocation.name)?.complete.clone();
        let fits =
            |text: &String| text.encode_utf16().count() <= LONGEST_CHOICE && !text.contains('\n');
        let choices = move |cx: &Context| {
            let focused = invocation.focused()?;
            invocation.argument(focused).filter(fits)?;
            Some(
                complete?(focused, &invocation, cx)
                    .into_iter()
                    .filter(fits)
                    .take(MAX_CHOICES)
                    .collect(),
            )
        };
        responder.offer(|cx| choices(cx).unwrap_or_default()).await
    }
}
