use std::sync::{Arc, Mutex};

use magnetite::internals::{ServerId, Store};
use rusqlite::Connection;
use serde_json::json;

use crate::loopback::{AWAY, Bot, Discord, HOME, eventually};

const OPENING: &str = "magnetite x3 / barracks";

#[tokio::test]
async fn settings_need_the_permission_stay_apart_and_survive_a_kill() {
    let (discord, mut bot) = Discord::with_bot().await;
    let (member, manager) = (discord.member(1), discord.manager(2));
    for command in ["settings set", "settings reset", "settings show"] {
        let refused = member.slash(command, json!({ "mana": 0 })).await;
        assert_eq!(
            (refused.title(), refused.is_private),
            ("You need the Manage Server permission", true)
        );
    }
    assert!(member.plan(OPENING).await.title().starts_with("Done at 1:27.80"));

    assert_eq!(manager.slash("settings set", json!({ "mana": 0 })).await.title(), "Settings saved");
    bot.restart().await;
    let slowed = member.plan(OPENING).await;
    assert!(
        slowed.title().starts_with("Done at 1:51.37")
            && slowed.text().contains("0:00–0:51 down to 33% speed")
    );
    assert!(
        member
            .with(|person| person.server = Some(AWAY))
            .plan(OPENING)
            .await
            .title()
            .starts_with("Done at 1:27.80")
    );
}

#[tokio::test]
async fn settings_warn_switch_language_and_reset() {
    let (discord, _bot) = Discord::with_bot().await;
    let manager = discord.manager(1);
    assert!(
        manager
            .slash("settings set", json!({ "mana": 9000, "walk": 1.5 }))
            .await
            .text()
            .contains("lost at once")
    );
    assert!(
        manager
            .slash("settings set", json!({ "mana": 1_000_001, "walk": 9.0 }))
            .await
            .title()
            .contains("cannot be")
    );
    assert_eq!(manager.slash("settings set", json!({})).await.title(), "Nothing to set");
    assert_eq!(
        manager.slash("settings set", json!({ "language": "uk" })).await.title(),
        "Налаштування збережено"
    );
    let shown = manager.slash("settings reset", json!({ "setting": "language" })).await;
    assert!(
        shown.text().contains("Starting mana: 9,000\n") && shown.text().contains("seconds: 1.5\n")
    );
    assert!(
        manager
            .slash("settings reset", json!({}))
            .await
            .text()
            .contains("Starting mana: 5,000 (default)")
    );
}

#[tokio::test]
async fn saved_builds_last_and_belong_to_their_author() {
    let (discord, mut bot) = Discord::with_bot().await;
    let (author, other, manager) = (discord.member(1), discord.member(2), discord.manager(3));
    let save = |name: &str, build: &str| json!({ "name": name, "build": build });
    assert_eq!(
        author.slash("builds save", save("Fast start", OPENING)).await.title(),
        "Saved as `Fast start`"
    );
    assert!(
        author.slash("builds save", save("rax", "wall")).await.title().contains("reads as a build")
    );
    assert!(author.slash("builds save", save("broken", "wall x0")).await.title().contains("x0"));
    assert!(
        other
            .slash("builds save", save("fast start", "wall"))
            .await
            .title()
            .contains("someone else")
    );
    manager.slash("settings reset", json!({})).await;
    bot.restart().await;

    assert_eq!(other.complete("plan", "build", "fas").await, ["Fast start"]);
    assert!(other.plan("FAST START").await.title().starts_with("Done at 1:27.80"));
    assert!(
        other
            .slash("compare", json!({ "a": "fast start", "b": "wall" }))
            .await
            .title()
            .starts_with("B finishes")
    );
    assert!(
        other
            .slash("builds show", json!({ "name": "fast start" }))
            .await
            .with_files()
            .await
            .files
            .contains_key("chart.png")
    );
    assert_eq!(other.slash("builds list", json!({})).await.title(), "One saved build");
    assert!(other.with(|person| person.server = Some(AWAY)).plan("fast start").await.is_private);
    assert!(
        other
            .slash("builds delete", json!({ "name": "fast start" }))
            .await
            .title()
            .contains("someone else")
    );
    assert!(
        manager
            .slash("builds delete", json!({ "name": "fast start" }))
            .await
            .text()
            .contains(OPENING)
    );
    assert!(other.complete("builds show", "name", "").await.is_empty());
}

#[tokio::test]
async fn every_confirmed_change_survives_a_kill_in_a_stream_of_writes() {
    let (discord, mut bot) = Discord::with_bot().await;
    let confirmed = Arc::new(Mutex::new(Vec::new()));
    for number in 0..190 {
        let reply = discord
            .member(1)
            .slash("builds save", json!({ "name": format!("opening {number}"), "build": "wall" }));
        let confirmed = Arc::clone(&confirmed);
        tokio::spawn(async move {
            if reply.await.title().starts_with("Saved") {
                confirmed.lock().unwrap().push(number);
            }
        });
    }
    eventually("some writes", || confirmed.lock().unwrap().len() >= 20).await;
    bot.restart().await;
    let stored = Store::open(&bot.path("magnetite.db")).unwrap().server(ServerId(HOME));
    for number in confirmed.lock().unwrap().iter() {
        assert!(
            stored.build(&format!("opening {number}")).is_some(),
            "opening {number} was confirmed"
        );
    }
}

#[tokio::test]
async fn two_managers_at_once_both_keep_their_change() {
    let (discord, mut bot) = Discord::with_bot().await;
    let (first, second) = (discord.manager(1), discord.manager(2));
    for round in 1..=15 {
        tokio::join!(
            first.slash("settings set", json!({ "mana": round })),
            second.slash("settings set", json!({ "walk": f64::from(round) }))
        );
        if round == 15 {
            bot.restart().await;
        }
        let shown = first.slash("settings show", json!({})).await;
        assert!(
            shown.text().contains(&format!("mana: {round}\n"))
                && shown.text().contains(&format!("Walk, in seconds: {round}\n"))
        );
    }
}

#[tokio::test]
async fn a_failing_database_is_owned_up_to_and_changes_nothing() {
    let (discord, bot) = Discord::with_bot().await;
    let manager = discord.manager(1);
    let blocker = Connection::open(bot.path("magnetite.db")).unwrap();
    blocker.execute_batch("BEGIN EXCLUSIVE").unwrap();
    assert_eq!(
        manager.slash("settings set", json!({ "mana": 0 })).await.title(),
        "Nothing was saved"
    );
    assert!(manager.plan(OPENING).await.title().starts_with("Done at 1:27.80"));
    assert!(bot.log().contains("cannot write to the database"));
    drop(blocker);
    assert_eq!(manager.slash("settings set", json!({ "mana": 0 })).await.title(), "Settings saved");
}

fn removals(bot: &Bot) -> Vec<u64> {
    let file = Connection::open(bot.path("magnetite.db")).unwrap();
    let mut servers = file.prepare("SELECT server FROM removals").unwrap();
    servers
        .query_map([], |row| row.get(0).map(i64::cast_unsigned))
        .unwrap()
        .map(Result::unwrap)
        .collect()
}

#[tokio::test]
async fn a_removal_deletes_after_its_grace_and_an_outage_never() {
    let (discord, mut bot) = Discord::with_bot().await;
    let managers =
        [HOME, AWAY].map(|server| discord.manager(1).with(|person| person.server = Some(server)));
    for manager in &managers {
        manager.slash("settings set", json!({ "mana": 0 })).await;
    }
    discord.dispatch(
        Some(HOME),
        "GUILD_DELETE",
        json!({ "id": HOME.to_string(), "unavailable": true }),
    );
    discord.dispatch(Some(AWAY), "GUILD_DELETE", json!({ "id": AWAY.to_string() }));
    eventually("the removal", || removals(&bot) == [AWAY]).await;

    discord.introduce(AWAY);
    eventually("the return", || removals(&bot).is_empty()).await;
    discord.dispatch(Some(AWAY), "GUILD_DELETE", json!({ "id": AWAY.to_string() }));
    eventually("the second removal", || removals(&bot) == [AWAY]).await;

    // Added again while the bot was offline: nothing is lost, however long ago the removal was.
    let age = |bot: &Bot| {
        Connection::open(bot.path("magnetite.db"))
            .unwrap()
            .execute("UPDATE removals SET unix_seconds = unix_seconds - 31 * 86400", [])
            .unwrap()
    };
    age(&bot);
    bot.restart().await;
    eventually("the return", || removals(&bot).is_empty()).await;
    assert!(managers[1].plan(OPENING).await.title().starts_with("Done at 1:51.37"));

    // Removed while the bot was offline.
    discord.state().servers = vec![HOME];
    bot.restart().await;
    eventually("the gap in the list", || removals(&bot) == [AWAY]).await;
    age(&bot);
    bot.restart().await;
    eventually("the deletion", || removals(&bot).is_empty()).await;
    let store = Store::open(&bot.path("magnetite.db")).unwrap();
    assert_eq!([HOME, AWAY].map(|id| store.server(ServerId(id)) == Arc::default()), [false, true]);
}
