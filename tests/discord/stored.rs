use std::sync::{Arc, Mutex};

use magnetite::internals::{ServerId, open_store};
use rusqlite::Connection;
use serde_json::{Value, json};

use crate::loopback::{AWAY, Bot, Discord, Fault, HOME, Reply, eventually};

const OPENING: &str = "magnetite x3 / barracks";

#[tokio::test]
async fn settings_need_the_permission_stay_apart_and_survive_a_kill() {
    let (discord, mut bot) = Discord::with_bot().await;
    let (member, manager) = (discord.member(1), discord.manager(2));
    assert_eq!(member.slash("settings show", json!({})).await.title(), "This server's settings");
    for command in ["settings set", "settings reset"] {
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
    manager.slash("settings reset", json!({ "setting": "language" })).await;
    let shown = manager.slash("settings show", json!({})).await;
    assert!(
        shown.text().contains("Starting mana: 9,000\n") && shown.text().contains("seconds: 1.5\n")
    );
    assert!(
        manager
            .slash("settings reset", json!({}))
            .await
            .text()
            .contains("Starting mana: 9,000 → 5,000")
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
            .manager(1)
            .slash("builds save", json!({ "name": format!("opening {number}"), "build": "wall" }));
        let confirmed = Arc::clone(&confirmed);
        tokio::spawn(async move {
            if reply.await.title().starts_with("Saved") {
                confirmed.lock().unwrap().push(number);
            }
        });
    }
    eventually("some writes", || confirmed.lock().unwrap().len() >= 20).await;
    bot.kill();
    let stored = open_store(&bot.path("magnetite.db")).unwrap().server(ServerId(HOME));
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
    bot.kill();
    let store = open_store(&bot.path("magnetite.db")).unwrap();
    assert_eq!([HOME, AWAY].map(|id| store.server(ServerId(id)) == Arc::default()), [false, true]);
}

/// A manager's command that the server authorised, though the bot user is not on Discord's list.
async fn without_bot_user(discord: &Discord, command: &str, options: Value) -> Reply {
    discord.state().servers.push(HOME);
    let reply = discord.manager(1).slash(command, options);
    discord.state().servers.pop();
    reply.await
}

/// Restarts the bot, and waits until it has heard Discord's list.
async fn restart(bot: &mut Bot) {
    let starts = |bot: &Bot| bot.log().matches("is online with").count();
    eventually("the first list", || starts(bot) > 0).await;
    let before = starts(bot);
    bot.restart().await;
    eventually("the list", || starts(bot) > before).await;
}

#[tokio::test]
async fn a_server_without_the_bot_user_is_never_removed() {
    let discord = Discord::start().await;
    discord.state().servers = vec![AWAY];
    let mut bot = Bot::start(&discord, "");
    discord.online().await;
    without_bot_user(&discord, "settings set", json!({ "mana": 0 })).await;
    restart(&mut bot).await;
    // Through a user install, which proves nothing and would not see a removed server's data.
    assert!(discord.member(1).plan(OPENING).await.title().starts_with("Done at 1:51.37"));
    assert!(removals(&bot).is_empty());
}

#[tokio::test]
async fn an_authorised_interaction_ends_a_removal_until_the_bot_user_is_seen_anew() {
    let (discord, mut bot) = Discord::with_bot().await;
    let slowed = |reply: Reply| reply.title().starts_with("Done at 1:51.37");
    discord.manager(1).slash("settings set", json!({ "mana": 0 })).await;
    discord.state().servers = vec![AWAY];
    restart(&mut bot).await;
    eventually("the removal", || removals(&bot) == [HOME]).await;
    assert!(!slowed(discord.member(1).plan(OPENING).await));

    let blocker = Connection::open(bot.path("magnetite.db")).unwrap();
    blocker.execute_batch("BEGIN EXCLUSIVE").unwrap();
    assert!(slowed(without_bot_user(&discord, "plan", json!({ "build": OPENING })).await));
    eventually("a failed write", || bot.log().contains("cannot store which servers")).await;
    drop(blocker);
    eventually("the return", || removals(&bot).is_empty()).await;
    restart(&mut bot).await;
    assert!(slowed(discord.member(1).plan(OPENING).await));

    discord.state().servers = vec![HOME];
    restart(&mut bot).await;
    discord.dispatch(Some(HOME), "GUILD_DELETE", json!({ "id": HOME.to_string() }));
    eventually("the second removal", || removals(&bot) == [HOME]).await;
}

#[tokio::test]
async fn a_removal_of_the_first_release_hides_and_deletes_nothing() {
    let (discord, folder) = (Discord::start().await, tempfile::tempdir().unwrap());
    let path = folder.path().join("magnetite.db");
    std::fs::write(&path, include_bytes!("../data/format-1.db")).unwrap();
    Connection::open(&path).unwrap().execute("UPDATE removals SET unix_seconds = 1", []).unwrap();
    let mut bot = Bot::start_in(&discord, folder);
    restart(&mut bot).await;
    let member = discord.member(1).with(|person| person.server = Some(1_200_000_000_000_000_009));
    assert!(member.plan(OPENING).await.title().starts_with("Done at 1:51.37"));
}

#[tokio::test]
async fn writes_that_wait_for_a_locked_database_hold_up_no_plan() {
    let (discord, bot) = Discord::with_bot().await;
    let blocker = Connection::open(bot.path("magnetite.db")).unwrap();
    blocker.execute_batch("BEGIN EXCLUSIVE").unwrap();
    let save = |id| discord.manager(id).slash("settings set", json!({ "mana": 0 }));
    let saves: Vec<_> = (1..=30).map(save).collect();
    let failures = || bot.log().matches("cannot write to the database").count();
    eventually("the first failure", || failures() > 0).await;
    assert!(discord.member(99).plan(OPENING).await.title().starts_with("Done at 1:27.80"));
    assert!(failures() <= 10, "the plan waited for the saves");
    for save in saves {
        assert_eq!(save.await.title(), "Nothing was saved");
    }
    drop(blocker);
    assert!(discord.member(99).plan(OPENING).await.title().starts_with("Done at 1:27.80"));
}

#[tokio::test]
async fn an_unreadable_setting_costs_only_itself() {
    let (discord, mut bot) = Discord::with_bot().await;
    let manager = discord.manager(1);
    let ignored = |bot: &Bot| bot.log().matches("ignoring a stored setting").count();
    manager.slash("settings set", json!({ "mana": 0 })).await;
    let spoil = format!(
        "INSERT INTO settings VALUES ({HOME}, 'walk', 'far'), ({HOME}, 'colour', 'red'), ({HOME}, 'side', CAST(x'ff' AS TEXT))"
    );
    Connection::open(bot.path("magnetite.db")).unwrap().execute(&spoil, []).unwrap();
    bot.restart().await;
    assert!(manager.plan(OPENING).await.title().starts_with("Done at 1:51.37"));
    assert_eq!(ignored(&bot), 3);
    assert!(bot.log().contains(&format!(r#"server {HOME} has "walk" set to "far""#)));

    manager.slash("settings reset", json!({ "setting": "side" })).await;
    manager.slash("settings set", json!({ "walk": 1.5 })).await;
    bot.restart().await;
    assert!(manager.slash("settings show", json!({})).await.text().contains("seconds: 1.5\n"));
    assert_eq!(ignored(&bot), 3);
}

#[tokio::test]
async fn forget_deletes_a_members_builds_everywhere_and_hands_them_back() {
    const ID: u64 = 1_100_000_000_000_000_777;
    let (discord, mut bot) = Discord::with_bot().await;
    let at = |server| discord.member(ID).with(|person| person.server = server);
    let save = |name: &str, build: &str| json!({ "name": name, "build": build });
    at(Some(HOME)).slash("builds save", save("secret one", OPENING)).await;
    at(Some(AWAY)).slash("builds save", save("secret two", "wall x7")).await;
    discord.member(2).slash("builds save", save("theirs", "wall")).await;

    let reply = at(None).slash("forget", json!({})).await.amended().await;
    assert_eq!(
        (reply.title(), reply.is_private),
        ("Deleted your id and your 2 saved builds", true)
    );
    assert!(["secret one", OPENING, "wall x7"].iter().all(|text| reply.text().contains(text)));
    let file = std::fs::read(bot.path("magnetite.db")).unwrap();
    assert!(
        !file.windows(8).any(|bytes| bytes == ID.to_be_bytes() || bytes.starts_with(b"secret"))
    );
    bot.restart().await;
    assert_eq!(discord.member(2).complete("builds show", "name", "").await, ["theirs"]);
    let again = at(Some(77 << 22)).with(|person| person.locale = "uk").slash("forget", json!({}));
    assert_eq!(again.await.title(), "Я нічого про вас не зберігаю");
}

#[tokio::test]
async fn forget_deletes_only_what_has_arrived_whole_unless_no_copy_is_wanted() {
    let (discord, bot) = Discord::with_bot().await;
    let (member, long) = (discord.member(1), ["wall"; 150].join(", "));
    for number in 0..6 {
        member
            .slash("builds save", json!({ "name": format!("opening {number}"), "build": long }))
            .await;
    }
    let has_builds = async || !member.complete("builds show", "name", "").await.is_empty();
    discord.state().faults = vec![("/callback", Fault::Status(502)); 5];
    assert!(member.slash("forget", json!({})).await.title().contains("went wrong"));
    assert!(has_builds().await);
    discord.state().faults = vec![("PATCH", Fault::Status(502)); 5];
    assert_eq!(member.slash("forget", json!({})).await.title(), "Nothing was deleted yet");
    eventually("the warning", || bot.log().contains("goes without its files")).await;
    assert!(has_builds().await);

    let reply = member.slash("forget", json!({})).await.with_files().await.amended().await;
    assert_eq!(reply.title(), "Deleted your id and your 6 saved builds");
    assert_eq!(String::from_utf8_lossy(&reply.files["answer.txt"]).matches(&long).count(), 6);
    assert!(!has_builds().await);

    member.slash("builds save", json!({ "name": "last one", "build": "wall x7" })).await;
    let bare = member.slash("forget", json!({ "copy": false })).await;
    assert!(bare.title().starts_with("Deleted") && !bare.text().contains("wall"));
    assert!(!has_builds().await);
}
