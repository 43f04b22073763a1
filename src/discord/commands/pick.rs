//! Options that offer a list of choices.
//!
//! poise's own choices travel as positions in the list; these travel as their ids, which stay put.

use std::fmt;

use poise::serenity_prelude::{
    self as serenity, CommandOptionType, CreateCommandOption, ResolvedValue,
};
use poise::{SlashArgError, SlashArgument};

use crate::answer::Setting;
use crate::kingdoms::{Balance, Rating, Side};
use crate::mill::{Grade, Wheel};
use crate::phrase::{Choice, Language};
use crate::report::lookup;

pub struct Pick<T>(pub T);

impl<T: Choice> fmt::Display for Pick<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.id())
    }
}

pub trait Listed: Choice {
    /// The family of the messages that name its values.
    const FAMILY: &str = "choice";

    /// The English name is the id, so that a pasted replay line matches it.
    fn list(option: CreateCommandOption) -> CreateCommandOption {
        Self::ALL.iter().fold(option.kind(CommandOptionType::String), |option, &choice| {
            let ukrainian =
                (Language::Ukrainian.id(), lookup(Language::Ukrainian, Self::FAMILY, choice));
            option.add_string_choice_localized(choice.id(), choice.id(), [ukrainian])
        })
    }
}

impl Listed for Side {}
impl Listed for Balance {}

impl Listed for Wheel {
    const FAMILY: &str = "wheel";
}

impl Listed for Grade {
    const FAMILY: &str = "wheel";
}

impl Listed for Setting {
    const FAMILY: &str = "setting";
}

impl Listed for Language {
    fn list(option: CreateCommandOption) -> CreateCommandOption {
        let add = |option: CreateCommandOption, &language| {
            option.add_string_choice(lookup(language, Self::FAMILY, language), language.id())
        };
        Self::ALL.iter().fold(option.kind(CommandOptionType::String), add)
    }
}

impl Listed for Rating {
    fn list(option: CreateCommandOption) -> CreateCommandOption {
        let add = |option: CreateCommandOption, rating: &Self| {
            option.add_number_choice(rating.id(), rating.factor())
        };
        Self::ALL.iter().fold(option.kind(CommandOptionType::Number), add)
    }
}

#[serenity::async_trait]
impl<T: Listed> SlashArgument for Pick<T> {
    async fn extract(
        _: &serenity::Context,
        _: &serenity::CommandInteraction,
        value: &ResolvedValue<'_>,
    ) -> Result<Self, SlashArgError> {
        let choice = match *value {
            ResolvedValue::String(id) => T::from_id(id),
            ResolvedValue::Number(number) => T::from_id(&number.to_string()),
            _ => None,
        };
        choice
            .map(Self)
            .ok_or(SlashArgError::new_command_structure_mismatch("not one of the choices"))
    }

    fn create(option: CreateCommandOption) -> CreateCommandOption {
        T::list(option)
    }
}
