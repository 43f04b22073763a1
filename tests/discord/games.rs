//! Xterium and the water mill, and the operator's choice of games.

use serde_json::json;

use crate::loopback::{Bot, Discord};

#[tokio::test]
async fn a_battle_has_a_chart_and_buttons_that_outlive_the_bot() {
    let (discord, mut bot) = Discord::with_bot().await;
    let (manager, player) = (discord.manager(1), discord.member(2));
    let fleets = json!({ "attacker": "lf x1b", "defender": "galleon x100" });
    let battle = player.slash("battle", fleets.clone()).await.with_files().await;
    let guessed = |verdict| format!("{verdict}, if the guessed bounce share is right");
    assert_eq!(battle.title(), guessed("A draw in 100% of runs"));
    assert!(battle.files.contains_key("chart.png") && battle.text().contains("If nothing bounces"));

    manager.slash("settings set", json!({ "bounce": 0.0 })).await;
    bot.restart().await;
    assert_eq!(player.slash("battle", fleets).await.title(), "The attacker wins 100% of runs");
    let sized = player.press("How many do I need?", &battle).await;
    assert_eq!(
        sized.title(),
        guessed("No size of this fleet wins 95% of runs"),
        "its own bounce holds"
    );
    let details = player.press("Details", &battle).await;
    assert!(details.is_private && details.text().contains("attack 30, shield 20"));
    let form = player.press("Compare with…", &battle).await;
    let compared = player.submit(&form, &battle, json!({ "alternative": "frigate x20" })).await;
    assert_eq!(compared.title(), guessed("B wins more often: 100% against 0%"));

    assert_eq!(player.complete("battle", "defender", "lf 5, gaus").await, ["lf 5, gauss cannon"]);
    assert!(player.complete("battle", "attacker", "lf 5, gaus").await.is_empty());
}

#[tokio::test]
async fn a_mill_config_is_uploaded_kept_and_reset_and_never_changes_an_old_answer() {
    let (discord, mut bot) = Discord::with_bot().await;
    let (manager, player) = (discord.manager(1), discord.member(2));
    let file = br#"{ "generators": { "waterMillEuPerTick": 2 } }"#;
    let check = async || player.slash("mill check", json!({})).await;
    let usual = check().await;
    assert!(player.upload("mill config", json!({}), file).await.title().contains("Manage Server"));
    let saved = manager.upload("mill config", json!({}), file).await;
    assert!(saved.is_private && saved.text().contains("`waterMillEuPerTick` 1 → 2"));
    let bad = manager.upload("mill config", json!({}), br#"{ "waterMillEuPerTick": 2.5 }"#).await;
    assert_eq!(bad.title(), "`waterMillEuPerTick` cannot be `2.5`");

    bot.restart().await;
    let doubled = check().await;
    assert_eq!(doubled.title(), "Running · 8 EU/t");
    let edited = async |reply| {
        let form = player.press("Edit", reply).await;
        player.submit(&form, reply, json!({})).await.title().to_owned()
    };
    assert_eq!(edited(&usual).await, "Running · 4 EU/t");
    manager.slash("settings reset", json!({ "setting": "server_config" })).await;
    assert_eq!(check().await.title(), "Running · 4 EU/t");
    assert_eq!(edited(&doubled).await, "Running · 8 EU/t");
}

#[tokio::test]
async fn a_mill_is_checked_and_a_mistake_mended() {
    let (discord, _bot) = Discord::with_bot().await;
    let player = discord.member(1).with(|person| person.locale = "uk");
    let ragged =
        player.slash("mill check", json!({ "layout": ".f./ff/.x.", "wheel": "advanced" })).await;
    assert_eq!((ragged.title(), ragged.is_private), ("Рядок 2 має ширину 2, а не 3", true));
    let form = player.press("Змінити", &ragged).await;
    let check = player.submit(&form, &ragged, json!({ "layout": ".f./f.f/.x." })).await;
    assert_eq!((check.title(), check.is_private), ("Перешкода · 0 EU/т", false));
    assert!(check.text().contains("⬜🌊⬜\n🌊⬜🌊\n⬜❌⬜") && check.text().contains("5 EU/т"));

    for (command, options, title) in [
        ("mill why", json!({ "symptom": "перешкоди колеса" }), "Завади колеса"),
        ("mill craft", json!({ "item": "gear" }), "Дерев'яна шестірня"),
        ("mill check", json!({}), "Працює · 4 EU/т"),
        ("mill spacing", json!({ "mills": "0 0 0 n; 2 0 0 n" }), "Працює 0 з 2"),
        (
            "mill wear",
            json!({ "durability": "212/800", "cells": 2 }),
            "Відремонтуйте, коли заскрипить: за 17 хв",
        ),
        ("mill farm", json!({ "eu": 32 }), "На 32 EU/т треба 8"),
    ] {
        let reply = player.slash(command, options).await;
        assert!(reply.title().starts_with(title), "{}", reply.title());
    }
}

#[tokio::test]
async fn only_the_games_on_offer_are_registered_and_explained() {
    let discord = Discord::start().await;
    let _bot = Bot::start(&discord, "games = ['mill']");
    discord.online().await;
    let commands = discord.state().registered[0].clone();
    let names = commands.as_array().unwrap().iter().map(|command| &command["name"]);
    assert_eq!(Vec::from_iter(names), ["mill", "help", "forget", "settings"]);
    let help = discord.member(1).slash("help", json!({})).await;
    assert!(
        help.text().contains("/mill")
            && !help.text().contains("/plan")
            && !help.text().contains("/battle")
    );
    let changed = discord.manager(1).slash("settings set", json!({ "language": "en" })).await;
    assert_eq!(changed.text(), "Language: each user's own → English");
    let settings = discord.member(2).slash("settings show", json!({})).await;
    assert_eq!(
        settings.text(),
        "**Set for this server**\nLanguage: English\n\n**Defaults**\nThe water mill's config: the mod's own"
    );
}

#[tokio::test]
async fn a_posted_report_is_countered_from_the_menu() {
    let (discord, _bot) = Discord::with_bot().await;
    let posted = "can my cruisers take this?\nSpy Report Home [1:2:3]\nMetal 900k\nShips\nDefence\nGauss Cannon 3";
    let reply = discord.member(1).menu("Counter this", &json!({ "content": posted })).await;
    assert!(
        reply.line().starts_with("/counter defender:gauss cannon x3 ")
            && reply.text().contains("profit")
    );
    assert!(!reply.title().contains("left out"));
}

#[tokio::test]
async fn a_symptom_that_is_not_understood_or_misread_has_a_menu_under_it() {
    let (discord, _bot) = Discord::with_bot().await;
    let player = discord.member(1);
    let refused = player.slash("mill why", json!({ "symptom": "it smells funny" })).await;
    let answer = player.choose("It creaks", &refused).await;
    assert!(refused.is_private && !answer.is_private && answer.title().starts_with("It creaks: "));
    assert!(player.choose("No water", &answer).await.title().starts_with("No water: "));
    assert_eq!(player.complete("mill why", "symptom", "in a river").await[0], "No water");
}

#[tokio::test]
async fn a_farms_target_may_have_a_unit_or_be_the_number_that_an_older_client_sends() {
    let (discord, _bot) = Discord::with_bot().await;
    for (eu, read) in [
        (json!(32), "32"),
        (json!("2.5"), "2.5"),
        (json!("640 EU/s"), "32"),
        (json!("4 EU/FE/такт"), "4"),
        (json!("128 FE/t"), "128"),
    ] {
        let reply = discord.member(1).slash("mill farm", json!({ "eu": eu })).await;
        assert!(reply.title().starts_with(&format!("{read} EU/t takes")), "{eu}");
    }
}

#[tokio::test]
async fn a_saved_hangar_is_used_everywhere_in_private_until_it_is_posted_or_forgotten() {
    let (discord, mut bot) = Discord::with_bot().await;
    let (raider, other) = (discord.member(1), discord.member(2));
    let saved = raider
        .slash("hangar", json!({ "ships": "bs x900, 217 bombers", "research": "weapons level 20" }))
        .await;
    assert!(
        saved.is_private
            && saved.text().contains("planet bomber x217")
            && saved.text().contains("attack:110%")
    );
    assert!(
        raider
            .slash("hangar", json!({ "ships": "blorg x5" }))
            .await
            .text()
            .contains("Nothing was saved")
    );
    bot.restart().await;

    let (planet, in_dm) =
        (json!({ "defender": "gauss x30" }), raider.with(|person| person.server = None));
    let counter = in_dm.slash("counter", planet.clone()).await;
    assert!(
        counter.is_private
            && counter.line().contains("x217")
            && counter.line().contains("attacker_attack:110")
    );
    assert!(raider.menu("Counter this", &json!({ "content": "gauss x30" })).await.is_private);
    let battle =
        raider.slash("battle", json!({ "attacker": "hangar", "defender": "gauss x30" })).await;
    assert!(battle.is_private && battle.line().contains("x217"));
    assert!(raider.press("Battle with 1", &counter).await.is_private);
    let form = raider.press("Edit", &counter).await;
    assert!(raider.submit(&form, &counter, json!({ "defender": "gauss x40" })).await.is_private);
    let posted = raider.press("Post it, with my fleet", &counter).await;
    assert!(!posted.is_private && posted.title() == counter.title());

    // A button under someone else's answer uses nothing of the one who presses it.
    let theirs =
        other.slash("battle", json!({ "attacker": "cruiser x50", "defender": "gauss x30" })).await;
    let sized = raider.press("How many do I need?", &theirs).await;
    assert!(!theirs.is_private && !sized.is_private && !sized.line().contains("110"));

    assert_eq!(raider.slash("forget", json!({})).await.title(), "Deleted your id and your hangar");
    bot.restart().await;
    assert_eq!(raider.slash("hangar", json!({})).await.title(), "You have saved no hangar");
}
