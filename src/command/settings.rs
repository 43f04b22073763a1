//! A server's settings: the games' options that may have a default, and the language.

use super::context::Context;
use super::game::Games;
use crate::param::{AnyParam, Param};
use crate::phrase::Language;
use crate::report::{MESSAGES, Messages, Report, Section, say, shown};

/// It has no default, since without it each user gets their own.
pub const LANGUAGE: Param<Language> = Param::new("language");

/// Each with the messages that name it.
pub fn all(games: &Games) -> Vec<(AnyParam, &'static Messages)> {
    [games.settings(), vec![(LANGUAGE.any, &MESSAGES)]].concat()
}

/// Every setting, and whether it is the server's own.
pub fn report(title: String, games: &Games, cx: &Context) -> Report {
    let (language, defaults) = (cx.language, cx.defaults());
    let line = |(param, messages): (AnyParam, &Messages)| {
        let value = defaults.text(param.id).map(str::to_owned).or(param.default.map(|it| it()));
        let mut value = match value.as_deref() {
            None => say!(language, "settings-each-user"),
            Some("") => messages.named(language, "unset", param.id),
            Some(value) => shown(language, messages, param, value),
        };
        if cx.server.settings.text(param.id).is_none() {
            value = say!(language, "settings-default", value = value);
        }
        let setting = messages.named(language, "setting", param.id);
        say!(language, "settings-line", setting = setting, value = value)
    };
    let warnings = games.0.iter().filter_map(|game| (game.settings_warning)(cx));
    Report::new(title, [Section::text(all(games).into_iter().map(line)), Section::text(warnings)])
}
