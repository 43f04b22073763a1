//! A server's settings: the games' options that may have a default, and the language.

use crate::command::context::Context;
use crate::command::game::Games;
use crate::param::{AnyParam, Param, Values};
use crate::phrase::Language;
use crate::report::{MESSAGES, Messages, Report, Section, say, shown};

/// The language of a server's replies. It has no default: while it is unset, each user is answered
/// in their own language.
pub const LANGUAGE: Param<Language> = Param::new("language");

/// Returns every setting, each with the messages that name it.
pub fn all(games: &Games) -> Vec<(AnyParam, &'static Messages)> {
    [games.settings(), vec![(LANGUAGE.any, &MESSAGES)]].concat()
}

/// Lists the settings that the server has chosen, and then those that are left at their defaults.
pub fn report(games: &Games, cx: &Context) -> Report {
    let language = cx.language;
    let line = |(param, messages): (AnyParam, &Messages)| {
        let setting = messages.named(language, "setting", param.id);
        say!(
            language,
            "settings-line",
            setting = setting,
            value = value(param, messages, &cx.defaults(), language)
        )
    };
    let (own, others): (Vec<_>, Vec<_>) =
        all(games).into_iter().partition(|(param, _)| cx.server.settings.text(param.id).is_some());
    let own = match own.is_empty() {
        true => Section::text([say!(language, "settings-none")]),
        false => Section::text(own.into_iter().map(line)).headed(say!(language, "settings-own")),
    };
    let others =
        Section::text(others.into_iter().map(line)).headed(say!(language, "settings-defaults"));
    Report {
        footnote: if games.0.len() > 1 { say!(language, "settings-hide") } else { String::new() },
        ..Report::new(say!(language, "settings-title"), [own, warnings(games, cx), others])
    }
}

/// Reports how the server's settings differ from `before`.
pub fn changes(title: String, before: &Values, games: &Games, cx: &Context) -> Report {
    let (language, before) = (cx.language, before.clone().or(&cx.operator.defaults));
    let change = |(param, messages): (AnyParam, &Messages)| {
        let [old, new] =
            [&before, &cx.defaults()].map(|values| value(param, messages, values, language));
        let setting = messages.named(language, "setting", param.id);
        (old != new)
            .then(|| say!(language, "settings-change", setting = setting, old = old, new = new))
    };
    let mut lines = Vec::from_iter(all(games).into_iter().filter_map(change));
    lines.extend(lines.is_empty().then(|| say!(language, "settings-unchanged")));
    Report::new(title, [Section::text(lines), warnings(games, cx)])
}

fn value(param: AnyParam, messages: &Messages, values: &Values, language: Language) -> String {
    match values
        .text(param.id)
        .map(str::to_owned)
        .or(param.default.map(|default| default()))
        .as_deref()
    {
        None => say!(language, "settings-each-user"),
        Some("") => messages.named(language, "unset", param.id),
        Some(value) => shown(language, messages, param, value),
    }
}

fn warnings(games: &Games, cx: &Context) -> Section {
    Section::text(games.0.iter().filter_map(|game| (game.settings_warning)(cx)))
}
