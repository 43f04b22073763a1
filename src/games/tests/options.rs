//! The `options` field, and the short replay line.

use super::*;
use crate::games::all;

#[test]
fn no_command_crowds_the_picker() {
    for command in all().commands() {
        let listed = command.listed.map_or(command.options.len(), |listed| listed.len() + 1);
        let most = match command.id {
            "compare" => 9,
            "optimize" => 8,
            _ => 7,
        };
        assert!(command.inputs.len() + listed <= most, "{}", command.id);
    }
}

#[test]
fn options_takes_each_option_by_the_name_that_it_offers() {
    for line in [
        "/plan build:rax / sword site:2 walk:1 rollout:1 distance:3 pace:game spread:2 sites:3 helping:no",
        "/compare a:rax b:wall side:aramon balance:crusades mod:none attack:true",
        "/optimize goal:wall balance:crusades income:20 helping:no pace:guide",
        "/battle attacker:lf defender:lf attacker_attack:10 defender_armour:5 runs:9 seed:4 metal:900 plunder:75",
        "/mill farm eu:8 origin:1 2 3 facing:east",
    ] {
        let (apart, expected) = (request(line), answer(line).json);
        for &language in Language::ALL {
            let pair = |(option, value): &(crate::param::AnyParam, String)| {
                format!("{}:{value}", apart.command.messages.name(language, option.id))
            };
            let form_options = Vec::from_iter(apart.options.iter().map(pair)).join(" ");
            let together = Request { form_options, options: Vec::new(), ..apart.clone() };
            let outcome = ask(together, &context(Language::English));
            assert_eq!(
                outcome.map_err(|it| it.report.to_string()).map(|it| it.json),
                Ok(expected.clone()),
                "{line}"
            );
        }
    }
}

#[test]
fn autocomplete_offers_the_names_that_are_left_and_then_their_values() {
    let offers = |typed: &str, language| {
        let request = Request { form_options: typed.to_owned(), ..request("/plan build:wall") };
        request.complete_options(&Values::default(), &context(language))
    };
    assert_eq!(offers("", Language::English).len(), 8);
    assert_eq!(offers("site:2 s", Language::English), ["site:2 spread:", "site:2 sites:"]);
    assert_eq!(offers("pace:g", Language::English).len(), 2);
    assert_eq!(offers("те", Language::Ukrainian), ["темп:"]);
}

#[test]
fn a_short_line_names_what_differs_and_outlasts_any_change_of_settings() {
    let changed = server_with(
        "mana:700 side:zhon balance:crusades site:2 walk:9 pace:guide at:2:00 spread:3 distance:4 sites:2 helping:no bounce:0 moon_debris:5000000",
    );
    for (line, options) in [
        ("/plan build:magnetite x3 / barracks", ""),
        ("/plan build:cabal mana:0 site:2 pace:game", "mana:0 side:taros site:2 pace:game"),
        ("/plan build:rax / sword nonstop", "at:5:00"),
        ("/plan build:rax / sword until 2:00 pace:guide", "pace:guide"),
        ("/compare a:lodestone x2 b:cabal", ""),
        ("/optimize goal:wall", "sites:3"),
        ("/duel a:archer b:swordsman", ""),
        ("/unit name:archer side:aramon", "side:aramon"),
        ("/battle attacker:cruiser x9 defender:lf x90 runs:9", "runs:9"),
    ] {
        let (first, cx) = (answer(line), context(Language::English));
        let short = request(&first.replay.unwrap().shortened(&cx).to_string());
        assert_eq!(short.options_text(), options, "{line}");
        assert_eq!(ask(short.clone(), &cx).unwrap().json, first.json, "{line}");
        let mut later = ask(short.as_answered(), &changed).unwrap().json;
        // When a counter can be ready goes by the server's mana and pace, which are no options of `/unit`.
        if let Some(counters) = later.get_mut("counters") {
            counters.clone_from(&first.json["counters"]);
        }
        assert_eq!(later, first.json, "{line}");
    }
    let cx = server_with("mana:700");
    let usual = outcome("/plan build:wall mana:5000", &cx).unwrap().replay.unwrap();
    assert_eq!(usual.shortened(&cx).to_string(), "/plan build:wall mana:5000");
}
