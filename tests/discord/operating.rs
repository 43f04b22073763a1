use magnetite::internals::{ServerId, open_store};
use serde_json::json;

use crate::loopback::{AWAY, Bot, Discord, Fault, Frame, GatewayFault, HOME};

#[tokio::test]
async fn shards_follow_discords_count() {
    let discord = Discord::start().await;
    discord.state().shards = 2;
    let _bot = Bot::start(&discord, "");
    discord.online().await;
    assert_ne!((HOME >> 22) % 2, (AWAY >> 22) % 2);
    for server in [HOME, AWAY] {
        assert!(
            discord
                .member(1)
                .with(|person| person.server = Some(server))
                .plan("wall")
                .await
                .title()
                .starts_with("Done")
        );
    }
    assert_eq!(discord.state().registered.len(), 1);
}

#[tokio::test]
async fn healthz_follows_the_gateway() {
    let discord = Discord::start().await;
    discord.state().faults = vec![("/commands", Fault::Status(500)); 100];
    let bot = Bot::start(&discord, "health = '127.0.0.1:0'");
    assert_eq!([bot.status_of("/healthz").await, bot.status_of("/").await], [503, 404]);
    discord.state().faults.clear();
    bot.until_health(200).await;
    discord.state().gateway_faults = vec![GatewayFault::Invalid];
    discord.disturb(|| Frame::Json(json!({ "op": 9, "d": false })));
    bot.until_health(503).await;
    bot.until_health(200).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn check_and_backup_work_while_the_bot_writes() {
    let (discord, bot) = Discord::with_bot().await;
    let save = |number| {
        discord
            .manager(1)
            .slash("builds save", json!({ "name": format!("opening {number}"), "build": "wall" }))
    };
    save(0).await;
    let writes: Vec<_> = (1..40).map(save).collect();
    assert!(bot.terminal().args(["backup", "copy.db"]).output().unwrap().status.success());
    let check = bot.terminal().arg("check").output().unwrap();
    assert!(String::from_utf8(check.stdout).unwrap().contains("is sound; servers with data: 1"));
    for write in writes {
        assert!(write.await.title().starts_with("Saved"));
    }
    assert!(
        open_store(&bot.path("copy.db"))
            .unwrap()
            .server(ServerId(HOME))
            .build("opening 0")
            .is_some()
    );
}

#[tokio::test]
async fn a_corrupt_database_stops_the_start_and_is_left_alone() {
    let (discord, folder) = (Discord::start().await, tempfile::tempdir().unwrap());
    let junk = "a shopping list, saved under the wrong name";
    std::fs::write(folder.path().join("magnetite.db"), junk).unwrap();
    let mut bot = Bot::start_in(&discord, folder);
    assert_eq!(bot.exit().await.code(), Some(1));
    assert!(bot.log().contains("magnetite.db is corrupt"));
    assert_eq!(bot.terminal().arg("check").output().unwrap().status.code(), Some(1));
    assert_eq!(std::fs::read_to_string(bot.path("magnetite.db")).unwrap(), junk);
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_running_bot_keeps_other_writers_off_its_database() {
    let (discord, mut bot) = Discord::with_bot().await;
    let database = bot.path("magnetite.db");
    let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
    std::os::unix::fs::symlink(&database, folders[0].path().join("magnetite.db")).unwrap();
    std::fs::hard_link(&database, folders[1].path().join("magnetite.db")).unwrap();
    for folder in folders {
        let mut second = Bot::start_in(&discord, folder);
        assert_eq!(second.exit().await.code(), Some(1));
        assert!(second.log().contains("is in use by a running bot"));
    }
    assert!(bot.terminal().args(["backup", "copy.db"]).output().unwrap().status.success());
    for args in [&["restore", "copy.db"][..], &["forget", "--user", "1"]] {
        let refused = bot.terminal().args(args).output().unwrap();
        assert_eq!(refused.status.code(), Some(1));
        assert!(String::from_utf8(refused.stderr).unwrap().contains("is in use by a running bot"));
    }
    bot.restart().await;
    let saved = discord.manager(1).slash("settings set", json!({ "mana": 0 })).await;
    assert_eq!(saved.title(), "Settings saved");
}
