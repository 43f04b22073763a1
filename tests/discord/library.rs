//! A server's saved builds in use, and as a file.

use std::time::Duration;

use serde_json::{Value, json};

use crate::loopback::{AWAY, Discord, Fault};

fn build(name: &str, build: &str) -> Value {
    json!({ "name": name, "build": build })
}

#[tokio::test]
async fn typed_options_beat_those_in_a_saved_build() {
    let (discord, _bot) = Discord::with_bot().await;
    let (author, other) = (discord.member(7), discord.member(2));
    author.slash("builds save", build("Fast start", "lodestone x3 / rax mana:900 walk:2")).await;
    for (options, mana) in [
        (json!({ "build": "fast start" }), "mana:900 "),
        (json!({ "build": "fast start", "mana": 50 }), "mana:50 "),
        (json!({ "build": "fast start mana:0", "mana": 50 }), "mana:0 "),
        (json!({ "build": "fast start з 300 мани" }), "mana:300 "),
    ] {
        let reply = other.slash("plan", options).await;
        let line = reply.line();
        assert!(line.contains(mana) && line.contains("walk:2"), "{line}");
        assert!(reply.text().ends_with("`Fast start`, saved by <@7>"));
    }
    let shown = other.slash("builds show", json!({ "name": "fast start" })).await;
    assert!(shown.text().contains("saved by <@7>"));
    assert!(other.plan("fast start mana:lots").await.title().contains("mana:lots"));
}

#[tokio::test]
async fn a_mistyped_name_gets_a_suggestion() {
    let (discord, _bot) = Discord::with_bot().await;
    let person = discord.member(1);
    person.slash("builds save", build("Fast start", "wall")).await;
    for command in ["builds show", "builds delete"] {
        let reply = person.slash(command, json!({ "name": "fast strat" })).await;
        assert!(reply.text().contains("Did you mean `Fast start`?"));
    }
    let refused = person.plan("fast strat mana:0").await;
    assert!(refused.text().contains("Did you mean `Fast start mana:0`?"));
    assert!(person.press("Run this", &refused).await.text().contains("saved by"));
}

#[tokio::test]
async fn a_member_has_a_limit_and_is_told_what_they_replace() {
    let (discord, _bot) = Discord::with_bot().await;
    let member = discord.member(1);
    for number in 0..=25 {
        let reply = member.slash("builds save", build(&format!("opening {number}"), "wall")).await;
        assert_eq!(reply.title().contains("your limit of 25"), number == 25);
    }
    for person in [discord.manager(1), discord.member(2)] {
        let saved =
            person.slash("builds save", build(&format!("opening by {}", person.id), "wall"));
        assert!(saved.await.title().starts_with("Saved"));
    }
    let reply = member.slash("builds save", build("opening 3", "gate")).await;
    assert!(reply.text().ends_with("**Replaced `opening 3`, which was**\n```\nwall\n```"));
}

#[tokio::test]
async fn a_library_moves_to_another_server_without_ids_or_formulas() {
    let (discord, _bot) = Discord::with_bot().await;
    let (author, manager) = (discord.member(987_654), discord.manager(2));
    author.slash("builds save", build("=швидкий старт", "- rax, 3 lodes\n- archer")).await;
    assert!(author.slash("builds export", json!({})).await.title().contains("Manage Server"));
    assert!(author.import("").await.title().contains("Manage Server"));

    let file =
        manager.slash("builds export", json!({})).await.with_files().await.files["builds.csv"]
            .clone();
    let start = "\u{feff}\"name\",\"build\",\"keep\"\n\"'=швидкий старт\",\"'- rax, 3 lodes\n- archer\",\"if-";
    assert!(file.starts_with(start.as_bytes()));
    let away = manager.with(|person| person.server = Some(AWAY));
    assert_eq!(
        away.import(file.clone()).await.title(),
        "Imported: 1 added, 0 replaced, 0 unchanged"
    );
    assert_eq!(
        away.slash("builds export", json!({})).await.with_files().await.files["builds.csv"],
        file
    );

    let misspelt = String::from_utf8_lossy(&file).replace("archer", "blorg");
    assert_eq!(away.import(misspelt).await.title(), "Nothing was imported");

    let edited = "```\r\nOur openings;\r\n;\r\nBuild;НАЗВА\r\n\r\nwall;=швидкий старт\r\nrax, wall;turtle up\r\n```";
    let reply = away.import(edited).await;
    assert_eq!(reply.title(), "Imported: 1 added, 1 replaced, 0 unchanged");
    assert!(reply.text().contains("`turtle up`") && reply.text().contains("- rax, 3 lodes"));
}

#[tokio::test]
async fn an_import_is_all_or_nothing() {
    let (discord, _bot) = Discord::with_bot().await;
    let manager = discord.manager(1);
    manager.slash("builds save", build("fast start", "wall")).await;
    let rows = |count| String::from_iter((0..count).map(|it| format!("opening {it},wall\n")));
    let after_one = |rest: &str| format!("name,build\n{}{rest}", rows(1)).into_bytes();
    for (file, why) in [
        (after_one("\n\nbroken,wall x0"), "Line 5: "),
        (after_one("commas,rax, wall"), "Line 3: A cell has no heading"),
        (after_one("Opening 0,gate"), "Line 3: `Opening 0` is on line 2 too"),
        (after_one(",gate\n,wall"), "Line 3: A name needs"),
        (after_one("rax,gate"), "Line 3: `rax` reads as a build"),
        (format!("name,build\n{}", rows(200)).into(), "Line 201: This server has 200"),
        (
            after_one(&format!("wide,wall{}", ",x".repeat(500_000))),
            "Line 3: The table has more than 100",
        ),
        (rows(1).into(), "No row has the headings"),
        (b"name,build\n\xe1\xb3,wall".into(), "not UTF-8"),
        (vec![b'\n'; 3 << 20], "larger than 2 MiB"),
    ] {
        let reply = manager.import(file).await;
        assert_eq!((reply.title(), reply.is_private), ("Nothing was imported", true));
        assert!(reply.text().contains(why), "{}", reply.text());
    }
    discord.state().faults.push(("GET /attachment", Fault::Status(404)));
    assert!(manager.import(after_one("")).await.text().contains("could not download"));
    assert_eq!(manager.slash("builds list", json!({})).await.title(), "One saved build");
}

#[tokio::test]
async fn saved_builds_are_ranked_with_a_picture_and_a_refusal_is_private() {
    let (discord, _bot) = Discord::with_bot().await;
    let member = discord.member(1);
    assert!(member.slash("builds rank", json!({})).await.is_private);
    member.slash("builds save", build("Far plan", "rax / archer nonstop")).await;
    member.slash("builds save", build("Near plan", "rax / sword nonstop")).await;
    let reply = member.slash("builds rank", json!({ "at": "3:00" })).await;
    assert_eq!((reply.title(), reply.is_private), ("Near plan beats every other at 3:00", false));
    assert!(reply.with_files().await.files.contains_key("chart.png"));
}

#[tokio::test]
async fn watch_shows_a_duel_as_a_gif() {
    let (discord, _bot) = Discord::with_bot().await;
    let member = discord.member(1);
    let duel = member.slash("duel", json!({ "a": "3 swords vs 3 archers", "scouts": "b" })).await;
    let watched = member.press("Watch", &duel).await.with_files().await;
    assert!(watched.title() == duel.title() && watched.files["film.gif"].starts_with(b"GIF89a"));
}

#[tokio::test]
async fn a_long_film_comes_short_first_and_whole_only_on_a_quick_link() {
    let (discord, _bot) = Discord::with_bot().await;
    let member = discord.member(1);
    let duel = member.slash("duel", json!({ "a": "30 swords vs 25 hunters" })).await;
    discord.state().link = Some((256, Duration::from_millis(300)));
    let short = member.press("Watch", &duel).await.with_files().await;
    assert!(short.files["film.gif"].len() <= 56_000);
    assert!(
        discord.member(2).plan("wall").await.with_files().await.files.contains_key("chart.png")
    );
    assert!(!short.has_more());

    discord.state().link = None;
    let whole = member.press("Watch", &duel).await.with_files().await.with_files().await;
    assert!(whole.files["film.gif"].len() > 100_000);
}

#[tokio::test]
async fn every_column_of_a_file_is_read_or_named() {
    let (discord, _bot) = Discord::with_bot().await;
    let manager = discord.manager(1);
    let file =
        "name, build, Mana, сторона, notes\nfast, \"lodestone x3, wall\", 0, taros, from Ann";
    assert!(manager.import(file).await.text().contains("`notes`, such as `from Ann`"));
    let line = "/plan build:lodestone x3 / wall mana:0 side:taros";
    assert!(manager.plan("fast").await.line().starts_with(line));
    for heading in ["notes", "step 2", "build"] {
        let reply =
            manager.import(format!("name,build,{heading}\ncut,lodestone x3, barracks")).await;
        assert!(reply.text().contains(&format!("`barracks` in the column `{heading}`")));
    }
}
