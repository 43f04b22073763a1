use serde_json::{Value, json};

use crate::loopback::{APPLICATION, AWAY, Bot, Discord, Fault, TOKEN, eventually};

fn names(commands: &Value) -> Vec<&str> {
    commands.as_array().unwrap().iter().map(|command| command["name"].as_str().unwrap()).collect()
}

#[tokio::test]
async fn it_registers_its_commands_and_answers_plan() {
    let (discord, bot) = Discord::with_bot().await;
    let commands = discord.state().registered[0].clone();
    assert_eq!(
        names(&commands),
        [
            "plan",
            "compare",
            "optimize",
            "unit",
            "duel",
            "builds",
            "mod",
            "battle",
            "counter",
            "defend",
            "ship",
            "hangar",
            "mill",
            "Plan this",
            "Counter this",
            "help",
            "forget",
            "settings"
        ]
    );
    let reach = |command: &Value| {
        json!([
            command["integration_types"],
            command["contexts"],
            command["default_member_permissions"]
        ])
    };
    assert_eq!(reach(&commands[0]), json!([[0, 1], [0, 1, 2], null]));
    assert_eq!(reach(commands.as_array().unwrap().last().unwrap()), json!([[0], [0], null]));
    assert_eq!(discord.state().identifies[0]["intents"], 1, "only Guilds, which is not privileged");

    let reply = discord.member(1).plan("magnetite x3 / barracks").await.with_files().await;
    assert_eq!((reply.title(), reply.is_private), ("Done at 1:27.80 · no shortfall", false));
    assert!(
        reply
            .text()
            .contains("0:09.23 Lodestone\n0:18.50 Lodestone\n0:27.77 Lodestone\n1:27.80 Barracks")
    );
    assert!(reply.files["chart.png"].starts_with(b"\x89PNG"));
    assert!(
        reply.body["attachments"][0]["description"]
            .as_str()
            .unwrap()
            .starts_with("Done at 1:27.80 · no shortfall. Mana, income and spending")
    );
    assert!(bot.log().contains(&format!("client_id={APPLICATION}")) && !bot.log().contains(TOKEN));
}

#[tokio::test]
async fn plan_works_in_a_dm_and_where_only_the_user_has_the_bot() {
    let (discord, _bot) = Discord::with_bot().await;
    for server in [None, Some(77 << 22)] {
        let person =
            discord.manager(1).with(|person| (person.server, person.locale) = (server, "uk"));
        let options = json!({ "build": "магнетит", "mana": 0, "side": "zhon", "site": 1.5 });
        assert!(person.slash("plan", options).await.title().starts_with("Готово за 0:49"));
        let refused = person.slash("settings set", json!({ "mana": 0 })).await;
        assert!(refused.is_private && refused.title().contains("лише на сервері"));
    }
}

#[tokio::test]
async fn the_text_arrives_where_a_picture_may_not() {
    let (discord, bot) = Discord::with_bot().await;
    // Attach Files does not bind the reply to an interaction.
    let member = discord.member(1).with(|person| person.bot_may_attach = false);
    assert!(member.plan("wall").await.with_files().await.files.contains_key("chart.png"));
    discord.state().faults.push(("PATCH", Fault::Status(413)));
    let refused = discord.member(1).plan("wall").await;
    eventually("the warning", || bot.log().contains("goes without its files")).await;
    assert!(refused.title().starts_with("Done") && refused.files.is_empty());
    assert!(refused.body["embeds"][0]["image"].is_null());
}

#[tokio::test]
async fn compare_unit_help_and_autocomplete_answer() {
    let (discord, _bot) = Discord::with_bot().await;
    let person = discord.member(1);
    let options =
        json!({ "a": "barracks / magnetite x3", "b": "magnetite x3 / barracks", "mana": 1000 });
    assert_eq!(person.slash("compare", options).await.title(), "B finishes 55.8 s sooner");
    assert!(person.slash("unit", json!({ "name": "магнетит" })).await.text().contains("277 ticks"));
    assert!(person.slash("help", json!({})).await.text().contains("/optimize"));
    assert_eq!(person.complete("plan", "build", "rax / sw").await, ["rax / swordsman"]);
    assert_eq!(person.complete("optimize", "goal", "3 kni").await[0], "3 knight");
    assert!(
        person.complete("plan", "build", &format!("{}sw", "rax / ".repeat(16))).await.is_empty()
    );
}

#[tokio::test]
async fn optimize_runs_behind_a_fair_queue() {
    let (discord, _bot) = Discord::with_bot().await;
    let (greedy, other) =
        (discord.member(1), discord.member(2).with(|person| person.server = Some(AWAY)));
    let mistake = greedy.slash("optimize", json!({ "goal": "spaceship" })).await;
    assert!(mistake.is_private && mistake.kind == 4, "found before deferring");

    let searches: Vec<_> = (0..6)
        .map(|_| {
            tokio::spawn(greedy.slash("optimize", json!({ "goal": "knight x3", "sites": "8" })))
        })
        .collect();
    assert!(other.plan("wall").await.title().starts_with("Done"));
    let found = other
        .slash("optimize", json!({ "goal": "archer x5", "mana": 1000, "pace": "guide" }))
        .await;
    assert_eq!(found.title(), "Done at 1:52.97 · proven fastest");
    let details = other.press("Details", &found).await;
    assert!(other.plan(details.line()).await.title().starts_with("Done at 1:52.97"));

    let mut refused = 0;
    for search in searches {
        let reply = search.await.unwrap();
        assert_eq!(reply.is_private, reply.title() == "I'm busy just now");
        refused += usize::from(reply.is_private);
    }
    assert_eq!(refused, 4);
}

#[tokio::test]
async fn without_user_install_commands_are_for_servers_alone() {
    let discord = Discord::start().await;
    discord.state().lacks_user_install = true;
    let bot = Bot::start(&discord, "");
    discord.online().await;
    assert_eq!(discord.state().registered[0][0]["integration_types"], json!([0]));
    assert!(bot.log().contains("User Install is off"));
}

#[tokio::test]
async fn a_flood_from_one_user_does_not_keep_another_waiting() {
    let (discord, _bot) = Discord::with_bot().await;
    let (greedy, other) = (discord.member(1), discord.member(2));
    let heavy = "barracks / lodestone x249 / archer x250";
    let flood: Vec<_> = (0..300).map(|_| tokio::spawn(greedy.plan(heavy))).collect();
    assert!(other.plan("wall").await.title().starts_with("Done"));
    let ahead = flood.iter().filter(|reply| reply.is_finished()).count();
    assert!(ahead < flood.len() / 2, "{ahead} were answered first");
    for reply in flood {
        let reply = reply.await.unwrap();
        assert!(reply.title().starts_with("Done") || reply.title() == "I'm busy just now");
    }
}
