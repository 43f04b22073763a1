//! The slash commands. Each reads its options, calls down and sends.

mod builds;
mod complete;
mod forget;
mod kingdoms;
mod managed;
mod mill;
mod pick;
mod settings;
mod xterium;

use std::sync::Arc;

use anyhow::Result;
use poise::serenity_prelude::{InstallationContext, InteractionContext};

use super::Bot;
use super::exchange::{Exchange, Place};
use crate::answer::{Request, Setting};
use crate::phrase::{Choice, Language};
use crate::report::help::{self, Offer};
use crate::report::message;

pub(super) type Command = poise::Command<Arc<Bot>, anyhow::Error>;
pub(super) type Context<'a> = poise::ApplicationContext<'a, Arc<Bot>, anyhow::Error>;

/// The commands of the games on offer, in both languages.
pub(super) fn all(offers: &[Offer], has_user_install: bool) -> Vec<Command> {
    let of_game = |offer: &Offer| match offer {
        Offer::Kingdoms => vec![
            kingdoms::plan(),
            kingdoms::compare(),
            kingdoms::optimize(),
            kingdoms::unit(),
            builds::builds(),
        ],
        Offer::Xterium => vec![xterium::battle()],
        Offer::Mill => vec![mill::mill()],
    };
    let mut commands: Vec<_> = offers
        .iter()
        .flat_map(of_game)
        .chain([help(), forget::forget(), settings::settings()])
        .collect();
    for command in &mut commands {
        let mut installs = vec![InstallationContext::Guild];
        let mut places = vec![InteractionContext::Guild];
        if !matches!(&*command.name, "settings" | "builds") {
            places.push(InteractionContext::BotDm);
            installs.extend(has_user_install.then_some(InstallationContext::User));
            places.extend(has_user_install.then_some(InteractionContext::PrivateChannel));
        }
        (command.install_context, command.interaction_context) = (Some(installs), Some(places));
        if command.name == "settings" {
            let is_offered = |name: &str| {
                Setting::from_id(name)
                    .and_then(Setting::offer)
                    .is_none_or(|offer| offers.contains(&offer))
            };
            command.subcommands.iter_mut().for_each(|subcommand| {
                subcommand.parameters.retain(|option| is_offered(&option.name))
            });
        }
        localize(command, "");
    }
    commands
}

/// Takes names and descriptions from the messages. `parent` is empty or ends in a hyphen.
fn localize(command: &mut Command, parent: &str) {
    let path = format!("{parent}{}", command.name);
    let ukrainian = |text: Option<String>| {
        Vec::from_iter(text.map(|text| (Language::Ukrainian.id().into(), text.into()))).into()
    };
    let name = |name: &str| {
        ukrainian(message(Language::Ukrainian, &format!("name-{}", name.replace('_', "-")), None))
    };
    let about =
        |language, key: &str| message(language, &format!("about-{}", key.replace('_', "-")), None);

    command.name_localizations = name(&command.name);
    command.description = about(Language::English, &path).map(Into::into);
    command.description_localizations = ukrainian(about(Language::Ukrainian, &path));
    for option in &mut command.parameters {
        let about = |language| {
            about(language, &format!("{path}-{}", option.name))
                .or_else(|| about(language, &option.name))
        };
        (option.description, option.description_localizations) =
            (about(Language::English).map(Into::into), ukrainian(about(Language::Ukrainian)));
        option.name_localizations = name(&option.name);
    }
    for subcommand in &mut command.subcommands {
        localize(subcommand, &format!("{path}-"));
    }
}

async fn answer(ctx: Context<'_>, request: Request) -> Result<()> {
    Exchange::from(ctx).answer(request, None, Place::Public).await
}

#[poise::command(slash_command)]
async fn help(ctx: Context<'_>) -> Result<()> {
    let exchange = Exchange::from(ctx);
    exchange.tell(help::help(exchange.language(), &ctx.data().desk.offers)).await
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::answer::Topic;

    fn every(commands: &[Command]) -> Vec<&Command> {
        commands
            .iter()
            .flat_map(|command| [command].into_iter().chain(&command.subcommands))
            .collect()
    }

    #[test]
    fn every_command_and_option_has_both_languages_within_limits() {
        let commands = all(Offer::ALL, true);
        for command in every(&commands) {
            let own = (
                &command.name,
                &command.name_localizations,
                &command.description,
                &command.description_localizations,
            );
            let options = command.parameters.iter().map(|it| {
                (&it.name, &it.name_localizations, &it.description, &it.description_localizations)
            });
            for (name, names, about, abouts) in options.chain([own]) {
                let ([(_, ukrainian)], Some(about), [(_, ukrainian_about)]) =
                    (&names[..], about, &abouts[..])
                else {
                    panic!("{name} of {} lacks a text", command.name);
                };
                assert!(
                    ukrainian.chars().all(|c| c.is_lowercase() || c == '_')
                        && ukrainian.chars().count() <= 32,
                    "{ukrainian}"
                );
                assert!(
                    about.chars().count() <= 100 && ukrainian_about.chars().count() <= 100,
                    "{name} of {}",
                    command.name
                );
            }
        }
    }

    #[test]
    fn a_replay_line_names_the_options_that_its_command_has() {
        let mut commands = all(Offer::ALL, true);
        poise::set_qualified_names(&mut commands);
        for topic in Topic::ALL {
            let command = every(&commands)
                .into_iter()
                .find(|command| command.qualified_name == topic.id())
                .unwrap();
            let names: Vec<_> = command.parameters.iter().map(|option| &*option.name).collect();
            assert_eq!(names, [topic.inputs(), topic.options()].concat());
        }
    }
}
