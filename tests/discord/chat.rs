//! What people post and paste.

use serde_json::json;

use crate::loopback::Discord;

const DONE: &str = "Done at 1:27.80 · no shortfall";

#[tokio::test]
async fn plan_this_skips_the_talk_and_says_so() {
    let (discord, _bot) = Discord::with_bot().await;
    let person = discord.member(1).with(|person| person.server = None);
    for (message, skipped) in [
        ("lodestone x3 / barracks", &[][..]),
        ("try this: lodestone x3 / barracks", &["try this:"]),
        (
            "hey @everyone!\n1. lodestone x3\n2. barracks\nworks for me",
            &["hey @everyone!", "works for me"],
        ),
        ("archers are bad. lodestone x3, barracks", &["archers are bad."]),
        ("lodestone x3, barracks\narchers are bad", &["archers are bad"]),
        (
            "спробуй таке:\n```\nмагнетит х3\nказарми\n```\nщо скажете?",
            &["спробуй таке:", "що скажете?"],
        ),
        ("look `/plan build:lodestone x3 / barracks mana:5000` neat", &["look", "neat"]),
        ("/план білд: магнетит х3 / казарми мана: 5000\nщо скажете?", &["що скажете?"]),
    ] {
        let reply = person.plan_this(&json!({ "content": message })).await;
        assert_eq!((reply.title(), reply.is_private), (DONE, false), "{message}");
        let said = reply.text().lines().filter_map(|line| line.strip_prefix("Skipped: "));
        assert_eq!(Vec::from_iter(said.map(|it| it.trim_matches('`'))), skipped, "{message}");
    }
}

#[tokio::test]
async fn plan_this_reads_a_forwarded_message() {
    let (discord, _bot) = Discord::with_bot().await;
    let person = discord.member(1);
    let own = person.plan("lodestone x3 / barracks").await.body;
    for message in [json!({ "content": "lodestone x3 / barracks" }), own] {
        let forward = json!({ "message_snapshots": [{ "message": message }] });
        assert_eq!(person.plan_this(&forward).await.title(), DONE);
    }
}

#[tokio::test]
async fn plan_this_asks_when_it_is_unsure() {
    let (discord, _bot) = Discord::with_bot().await;
    for message in [
        "",
        "archers are bad",
        "lodestone x3\nscout around somewhere\nbarracks",
        "barracks\nthen archers whenever possible",
        "barracks\n5 archers would surely suffice",
        "barracks\n3 blorgs",
        "barracks. assuming roughly 500 mana",
    ] {
        let reply = discord.member(1).plan_this(&json!({ "content": message })).await;
        assert!(reply.is_private && reply.controls().any(|it| it["label"] == "Edit"), "{message}");
    }
}

#[tokio::test]
async fn every_replay_line_runs_from_its_message_and_from_its_first_option() {
    let (discord, _bot) = Discord::with_bot().await;
    let person = discord.member(1);
    for (command, first, mut options, ukrainian) in [
        (
            "plan",
            "build",
            json!({ "build": "cabal", "mana": 0, "balance": "crusades" }),
            "/план білд: cabal мана: 0 баланс: Хрестові походи",
        ),
        (
            "compare",
            "a",
            json!({ "a": "wall", "b": "rax", "mana": 0 }),
            "/порівняти б:rax а:wall мана:0",
        ),
        (
            "battle",
            "attacker",
            json!({ "attacker": "cruiser x9", "defender": "gauss", "runs": 5 }),
            "/бій нападник: cruiser x9 захисник: gauss бої: 5",
        ),
        (
            "mill check",
            "layout",
            json!({ "layout": ".f./f.f/.x." }),
            "/млин перевірити схема: .f./f.f/.x.",
        ),
        (
            "mill wear",
            "durability",
            json!({ "durability": "212/800" }),
            "/млин знос міцність:212/800",
        ),
    ] {
        let asked = person.slash(command, options.clone()).await;
        assert!(!asked.is_private, "{command}");
        let line = asked.line();
        assert_eq!(person.plan_this(&asked.body).await.line(), line);
        for value in options.as_object_mut().unwrap().values_mut() {
            match value.as_str() {
                None => *value = 77.into(),
                Some("crusades") => *value = "standard".into(),
                Some(_) => *value = "-".into(),
            }
        }
        for pasted in [line, &format!("```text\n{line}\n```"), &format!("`{ukrainian}`")] {
            options[first] = pasted.into();
            assert_eq!(person.slash(command, options.clone()).await.line(), line, "{pasted}");
        }
    }
}

#[tokio::test]
async fn a_pasted_line_beats_a_form_and_says_what_it_displaced() {
    let (discord, _bot) = Discord::with_bot().await;
    let person = discord.member(1);
    let farm = person.slash("mill farm", json!({ "eu": 5 })).await;
    let form = person.press("Edit", &farm).await;
    let edited =
        person.submit(&form, &farm, json!({ "eu": "/млин ферма eu: 32 клітини: 2" })).await;
    assert_eq!(edited.line(), "/mill farm eu:32 cells:2");

    let options = json!({ "attacker": "/battle attacker:lf defender:lf", "defender": "gauss" });
    assert!(person.slash("battle", options).await.text().contains("so `gauss` is not used"));
    assert!(person.plan("/порівняти а: rax б: wall").await.title().starts_with("B finishes"));
    let options = json!({ "a": "/plan build:rax mana:5000 side:aramon", "b": "wall" });
    assert!(person.slash("compare", options).await.title().starts_with("B finishes"));
}

#[tokio::test]
async fn empty_autocomplete_starts_with_openings_that_run() {
    let (discord, _bot) = Discord::with_bot().await;
    let manager = discord.manager(1);
    manager.slash("builds save", json!({ "name": "fast start", "build": "wall" })).await;
    let choices = manager.complete("plan", "build", "").await;
    assert_eq!(
        choices[..3],
        ["lodestone", "barracks", "barracks / (swordsman x2, archer) nonstop / help barracks"]
    );
    for side in ["aramon", "taros", "veruna", "zhon", "creon"] {
        for (locale, balance) in [("en-GB", "standard"), ("uk", "crusades")] {
            manager.slash("settings set", json!({ "side": side, "balance": balance })).await;
            let person = manager.with(|person| person.locale = locale);
            let choices = person.complete("plan", "build", "").await;
            // An opening that is too long for a choice is left out.
            let saved = choices.iter().position(|it| it == "fast start").unwrap();
            assert!((3..=5).contains(&saved), "{choices:?}");
            for choice in &choices[..saved] {
                let reply = person.plan(choice).await;
                let details = person.press("v1:details", &reply).await;
                let line = details.line();
                assert!(!reply.is_private && line.contains(side), "{choice} gives {line}");
            }
        }
    }
}

#[tokio::test]
async fn a_saved_build_that_is_compared_with_itself_is_credited_once() {
    let (discord, _bot) = Discord::with_bot().await;
    let person = discord.member(1);
    person.slash("builds save", json!({ "name": "fast start", "build": "wall" })).await;
    let builds = json!({ "a": "fast start", "b": "fast start mana:0" });
    assert_eq!(person.slash("compare", builds).await.text().matches("saved by").count(), 1);
}
