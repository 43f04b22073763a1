//! A server's mods, from the upload to their deletion.

use serde_json::json;

use crate::loopback::{AWAY, Bot, Discord, Fault, Person, Reply};

const MOSS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/moss");

/// What `mod pack` makes of some of the made-up mod's folders.
fn packed(bot: &Bot, parts: &[&str]) -> Vec<u8> {
    let out = bot.path(&format!("moss-{}.zip", parts.len()));
    let paths = parts.iter().map(|part| format!("{MOSS}/{part}"));
    let mut pack = bot.terminal();
    assert!(
        pack.args(["mod", "pack"])
            .args(paths)
            .arg("--out")
            .arg(&out)
            .output()
            .unwrap()
            .status
            .success()
    );
    std::fs::read(out).unwrap()
}

async fn add(person: &Person, name: &str, file: &[u8]) -> Reply {
    person.upload("mod add", json!({ "name": name }), file).await
}

#[tokio::test]
async fn a_mod_is_added_played_kept_replaced_and_removed() {
    let (discord, mut bot) = Discord::with_bot().await;
    let (manager, member, file) = (discord.manager(1), discord.member(2), packed(&bot, &[""]));
    let retail = member.plan("barracks / swordsman").await;
    assert!(add(&member, "moss", &file).await.title().contains("Manage Server"));
    let added = add(&manager, "Moss Mod", &file).await;
    assert_eq!((added.title(), added.is_private), ("Added the mod `moss-mod`", true));
    assert!(added.text().contains("Moss Folk `side:mossfolk`"), "{}", added.text());
    assert_eq!(member.complete("plan", "mod", "").await, ["moss-mod", "none"]);

    let set = |options| manager.slash("settings set", options);
    assert_eq!(set(json!({ "mod": "fern" })).await.title(), "There is no mod `fern` here");
    assert_eq!(set(json!({ "side": "elves" })).await.title(), "`side` cannot be `elves`");
    assert!(
        set(json!({ "mod": "moss mod", "side": "Moss Folk" })).await.text().contains("moss-mod")
    );
    bot.restart().await;
    assert!(member.slash("mod list", json!({})).await.text().contains("Creon, Moss Folk"));
    assert_eq!(member.complete("plan", "side", "mo").await, ["mossfolk"]);
    assert_eq!(
        member.complete("plan", "build", "t1 barracks / two").await,
        ["t1 barracks / two headed ogre"]
    );
    let plan = member.plan("t1 barracks / mosloud").await;
    let shown = plan.body.to_string();
    assert!(shown.contains("everyone ( 1) ' (Hi)(https a)") && !shown.contains("@e"), "{shown}");
    assert_eq!(member.press("Details", &plan).await.title(), plan.title());
    assert_eq!(member.press("Details", &retail).await.title(), retail.title());
    let away = member.with(|person| person.server = Some(AWAY));
    assert!(away.press("Details", &plan).await.title().contains("is gone"));

    let newer = packed(&bot, &["units", "canbuild"]);
    assert_eq!(add(&manager, "moss-mod", &newer).await.title(), "Replaced the mod `moss-mod`");
    assert_eq!(
        member.press("Details", &plan).await.title(),
        "That version of the mod `moss-mod` is gone"
    );
    let remove = json!({ "name": "moss-mod" });
    assert!(member.slash("mod remove", remove.clone()).await.title().contains("Manage Server"));
    assert!(manager.slash("mod remove", remove).await.text().contains("without a mod"));
    assert_eq!(member.plan("barracks / swordsman").await.title(), retail.title());
}

#[tokio::test]
async fn a_bad_upload_leaves_the_mods_as_they_were() {
    let (discord, bot) = Discord::with_bot().await;
    let (manager, file) = (discord.manager(1), packed(&bot, &[""]));
    add(&manager, "moss", &file).await;
    let before = manager.slash("mod list", json!({})).await;
    for (bad, why) in [
        (&b"MZ\x90\0 an installer"[..], "This is an installer"),
        (b"Rar!\x1a\x07\0 an archive", "This is a RAR archive"),
        (
            b"HAPI\0\0\x01\0 of the first game, with a header",
            "This archive is for the first Total Annihilation",
        ),
        (b"a letter", "This is not a zip, .hpi or .ufo"),
        (&file[..file.len() / 2], "The archive is damaged"),
        (&vec![0; 33 << 20], "The file is larger than 32 MiB"),
    ] {
        let reply = add(&manager, "moss", bad).await;
        assert_eq!(reply.title(), why);
        assert!(reply.text().ends_with("as they were."));
    }
    discord.state().faults.push(("GET /attachment", Fault::Status(404)));
    assert!(add(&manager, "moss", &file).await.text().contains("could not download"));
    assert!(add(&manager, "None", &file).await.title().contains("cannot be `none`"));
    assert_eq!(manager.slash("mod list", json!({})).await.text(), before.text());

    for number in 2..=11 {
        let reply = add(&manager, &format!("moss {number}"), &file).await;
        assert_eq!(reply.title() == "A server keeps at most 10 mods", number == 11);
    }
    assert!(add(&manager, "moss", &file).await.title().contains("already has these figures"));
}

#[tokio::test]
async fn side_still_offers_its_five_old_values() {
    let (discord, _bot) = Discord::with_bot().await;
    for command in ["plan", "optimize", "unit", "settings set"] {
        let offered = discord.manager(1).complete(command, "side", "").await;
        assert_eq!(offered, ["aramon", "taros", "veruna", "zhon", "creon"], "{command}");
    }
    assert_eq!(discord.member(1).complete("compare", "options", "side:t").await, ["side:taros"]);
}

#[tokio::test]
async fn an_export_imports_even_where_its_mod_is_gone() {
    let (discord, bot) = Discord::with_bot().await;
    let (manager, file) = (discord.manager(1), packed(&bot, &[""]));
    add(&manager, "moss", &file).await;
    manager.slash("settings set", json!({ "mod": "moss" })).await;
    manager.slash("builds save", json!({ "name": "green", "build": "t1 barracks" })).await;
    manager.slash("mod remove", json!({ "name": "moss" })).await;
    let export = manager.slash("builds export", json!({})).await.with_files().await;
    for server in [manager.server, Some(AWAY)] {
        let manager = manager.with(|person| person.server = server);
        let imported = manager.import(export.files["builds.csv"].clone()).await;
        assert!(imported.title().starts_with("Imported") && imported.text().contains("`moss`"));
        assert_eq!(manager.plan("green").await.title(), "There is no mod `moss` here");
        add(&manager, "moss", &file).await;
        assert!(manager.plan("green").await.title().starts_with("Done"));
    }
}

#[tokio::test]
async fn a_replay_line_ignores_the_defaults_that_came_later() {
    let (discord, bot) = Discord::with_bot().await;
    let manager = discord.manager(1);
    let first = manager.plan("barracks / swordsman").await;
    add(&manager, "moss", &packed(&bot, &[""])).await;
    manager.slash("settings set", json!({ "mod": "moss", "distance": 5.0 })).await;
    let earlier = "/plan build:barracks / swordsman mana:5000 side:aramon balance:standard site:1 walk:0 rollout:0";
    let posted = json!({ "content": earlier });
    for again in [
        manager.plan(earlier).await,
        manager.plan_this(&posted).await,
        manager.plan_this(&first.body).await,
    ] {
        assert!(
            again.title().starts_with("Done at 1:09.93")
                && again.line().contains("mod:none options:")
                && again.line().contains("distance:0")
        );
    }
}
