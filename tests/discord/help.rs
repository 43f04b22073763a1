//! What a newcomer meets: the pages of `/help`, the openings, and a side's units.

use serde_json::json;

use crate::loopback::{AWAY, Bot, Discord, Reply};

const SIDES: [&str; 5] = ["aramon", "taros", "veruna", "zhon", "creon"];

fn ids(reply: &Reply) -> Vec<&str> {
    reply.controls().map(|control| control["custom_id"].as_str().unwrap()).collect()
}

#[tokio::test]
async fn the_first_page_leads_to_each_game_and_back() {
    let (discord, mut bot) = Discord::with_bot().await;
    let person = discord.member(1);
    let first = person.slash("help", json!({})).await;
    assert!(first.is_private && first.text().len() < 700);
    assert!(
        ["magnetite x3 / barracks", "shortfall", "starting mana", "/settings"]
            .iter()
            .all(|it| first.text().contains(it))
    );
    let example = person.press("Run magnetite x3 / barracks", &first).await;
    assert_eq!((example.title(), example.is_private), ("Done at 1:27.80 · no shortfall", false));
    assert_eq!(ids(&first)[1..], ["v1:help:kingdoms", "v1:help:xterium", "v1:help:mill"]);

    bot.restart().await;
    for (game, example) in [("kingdoms", "nonstop"), ("xterium", "spy"), ("mill", "/mill wear")] {
        let page = person.press(&format!("v1:help:{game}"), &first).await;
        assert!(page.kind == Reply::UPDATE && page.text().contains(example), "{game}");
        let asked = person.slash("help", json!({ "game": game })).await;
        assert!(asked.is_private && asked.text() == page.text());
        assert_eq!(person.press("All games", &page).await.text(), first.text());
    }
}

#[tokio::test]
async fn an_opening_gives_the_same_plan_on_any_server() {
    let (discord, _bot) = Discord::with_bot().await;
    let odd = json!({ "side": "zhon", "mana": 0, "balance": "crusades", "site": 2.0, "walk": 9.0 });
    discord.manager(1).slash("settings set", odd).await;
    for (side, locale) in SIDES.into_iter().zip(["en-GB", "uk"].into_iter().cycle()) {
        let home = discord.member(2).with(|person| person.locale = locale);
        let away = home.with(|person| person.server = Some(AWAY));
        let page = home.slash("help", json!({ "game": "kingdoms" })).await;
        assert_eq!(ids(&page)[1], "v1:example:kingdoms:zhon:rush", "the server's side is first");

        let page = home.press(&format!("v1:help:kingdoms:{side}"), &page).await;
        assert!(page.body["components"].as_array().unwrap().len() <= 5);
        for (id, at) in [("rush", 3), ("standard", 5), ("economic", 8), ("race", 8)] {
            let id = format!("v1:example:kingdoms:{side}:{id}");
            assert!(ids(&page).contains(&&*id));
            let (here, there) = (home.press(&id, &page).await, away.press(&id, &page).await);
            assert_eq!((here.title(), here.text()), (there.title(), there.text()));
            let details = home.press("v1:details", &here).await;
            let line = details.line();
            assert!(
                !here.is_private
                    && line.contains("mana:5000 ")
                    && line.contains(&format!("side:{side}")),
                "{line}"
            );
            assert!(line.contains(&format!(" at:{at}:00 ")), "{line}");
            assert_eq!(line.contains(" c:"), id.ends_with("race"));
        }
    }
}

#[tokio::test]
async fn one_game_on_offer_is_the_first_page_and_other_buttons_are_stale() {
    let discord = Discord::start().await;
    let _bot = Bot::start(&discord, "games = ['kingdoms']");
    discord.online().await;
    let person = discord.member(1);
    let page = person.slash("help", json!({})).await;
    assert_eq!(page.title(), "Total Annihilation: Kingdoms");
    assert!(!ids(&page).contains(&"v1:help"));
    let footer = page.body["embeds"][0]["footer"]["text"].as_str().unwrap();
    assert!(footer.contains("by simulated matches") && footer.contains("No player has vouched"));

    let stale = person.press("v0:edit", &page).await;
    for id in ["help:mill", "help:kingdoms:elves", "example:kingdoms:zhon:turtle", "example:mill"] {
        assert_eq!(person.press(&format!("v1:{id}"), &page).await.title(), stale.title(), "{id}");
    }
}

#[tokio::test]
async fn every_side_is_offered_and_fits_one_message() {
    let (discord, _bot) = Discord::with_bot().await;
    assert_eq!(discord.member(1).complete("unit", "name", "тар").await[0], "Тарос");
    for locale in ["en-GB", "uk"] {
        let person = discord.member(1).with(|person| person.locale = locale);
        let choices = person.complete("unit", "name", "").await;
        for (name, side) in choices.iter().zip(SIDES) {
            for balance in ["standard", "crusades"] {
                let list = person.slash("unit", json!({ "name": name, "balance": balance })).await;
                assert!(list.title().contains(name) && list.text().chars().count() < 2_000);
                assert!(list.text().lines().count() <= 60 && !list.text().contains('…'));
                let by_option = json!({ "side": side, "balance": balance });
                assert_eq!(person.slash("unit", by_option).await.text(), list.text());
            }
        }
    }
}
