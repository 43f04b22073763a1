use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use futures_util::future::join_all;
use magnetite::internals::{
    Command, Config, Context, Game, Games, Handler, Read, Request, Values, games, serve,
};
use serde_json::json;

use crate::loopback::{Bot, Discord, Fault, TOKEN};

const SORRY: &str = "Something went wrong on my side";

#[tokio::test]
async fn registration_is_retried_and_the_bot_stays_offline_until_it_works() {
    let discord = Discord::start().await;
    discord.state().faults = vec![
        ("/commands", Fault::Status(502)),
        ("/commands", Fault::Hang),
        ("/gateway/bot", Fault::Status(503)),
    ];
    let bot = Bot::start(&discord, "");
    discord.until("the hang", |state| state.faults.len() == 1).await;
    assert_eq!(discord.state().connections, 0);
    discord.online().await;
    assert!(discord.member(1).plan("wall").await.title().starts_with("Done"));
    assert!(
        bot.log().contains("trying again in 500ms")
            && bot.log().contains("(no answer); trying again in 1s")
    );
}

#[tokio::test]
async fn registration_keeps_an_entry_point_and_drops_other_old_commands() {
    let discord = Discord::start().await;
    let entry_point = json!({ "id": "7", "type": 4, "name": "launch", "handler": 2 });
    discord.state().commands =
        vec![json!({ "id": "8", "type": 1, "name": "old" }), entry_point.clone()];
    let _bot = Bot::start(&discord, "");
    discord.online().await;
    let commands = discord.state().registered[0].as_array().unwrap().clone();
    assert!(commands.contains(&entry_point) && commands.iter().all(|it| it["name"] != "old"));
}

#[tokio::test]
async fn a_stand_in_cannot_send_it_to_another_host() {
    let discord = Discord::start().await;
    discord.state().gateway_url = Some("ws://gateway.invalid");
    let mut bot = Bot::start(&discord, "");
    assert_eq!(bot.exit().await.code(), Some(1));
    assert!(bot.log().contains("names a gateway that is not on this machine"));
}

#[tokio::test]
async fn the_start_logs_why_a_request_failed_and_warns_of_an_endpoint_url() {
    let discord = Discord::start().await;
    discord.state().faults = vec![("/@me", Fault::Drop), ("/@me", Fault::Status(503))];
    discord.state().endpoint_url = Some("https://endpoint.invalid");
    let bot = Bot::start(&discord, "");
    discord.online().await;
    for line in ["(connection closed before", "(503 Service", "Interactions Endpoint URL is set"] {
        assert!(bot.log().contains(line), "{line}");
    }
}

#[tokio::test]
async fn without_guild_install_it_registers_what_users_can_install() {
    let discord = Discord::start().await;
    discord.state().lacks_guild_install = true;
    let bot = Bot::start(&discord, "");
    discord.online().await;
    let commands = discord.state().registered[0].as_array().unwrap().clone();
    assert!(
        commands.iter().all(|it| it["integration_types"] == json!([1]) && it["name"] != "settings")
    );
    assert!(
        commands.iter().any(|it| it["name"] == "plan")
            && bot.log().contains("Guild Install is off")
    );
}

#[tokio::test]
async fn a_rejected_token_ends_it_with_the_way_to_a_new_one() {
    let discord = Discord::start().await;
    discord.state().faults = vec![("/@me", Fault::Status(401))];
    let mut bot = Bot::start(&discord, "");
    assert_eq!(bot.exit().await.code(), Some(1));
    assert!(
        bot.log().contains("rejected the bot token")
            && bot.log().contains("Reset Token")
            && !bot.log().contains(TOKEN)
    );
}

/// `/plan`, with something else done before each request.
struct Faulty(fn());

impl Handler for Faulty {
    fn read(&self, request: &Request, cx: &Context) -> Read {
        self.0();
        games().command("plan").unwrap().handler.read(request, cx)
    }

    fn complete(&self, at: usize, typed: &str, given: &Values, cx: &Context) -> Vec<String> {
        self.0();
        games().command("plan").unwrap().handler.complete(at, typed, given, cx)
    }
}

/// No input makes the binary panic or take a known time, so this bot runs in the test's own process.
async fn with_faulty_bot(handler: &'static Faulty, visit: impl AsyncFnOnce(&Discord)) {
    let (discord, folder) = (Discord::start().await, tempfile::tempdir().unwrap());
    let file = folder.path().join("config.toml");
    std::fs::write(&file, format!("token = '{TOKEN}'")).unwrap();
    let env =
        |name: &str| (name == "DISCORD_API_URL").then(|| format!("http://{}", discord.address));
    let plan = Box::leak(Box::new(Command { handler, ..*games().command("plan").unwrap() }));
    let game = Game::new("faulty", "Faulty", plan.messages, Vec::leak(vec![&*plan]));
    let games = Games(vec![Box::leak(Box::new(game))]);
    let mut has_visited = false;
    let stop = async {
        discord.online().await;
        visit(&discord).await;
        has_visited = true;
    };
    serve(Config { games, ..Config::load(Some(&file), env).unwrap() }, stop).await.unwrap();
    assert!(has_visited);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_panic_in_a_command_button_or_autocomplete_costs_one_reply() {
    static ARMED: AtomicBool = AtomicBool::new(false);
    static PANICKING: Faulty = Faulty(|| assert!(!ARMED.load(Ordering::SeqCst), "on purpose"));
    with_faulty_bot(&PANICKING, async |discord| {
        let person = discord.member(1);
        let plan = person.plan("wall").await;
        ARMED.store(true, Ordering::SeqCst);
        for _ in 0..4 {
            for reply in [person.plan("wall").await, person.press("Details", &plan).await] {
                assert_eq!((reply.title(), reply.is_private), (SORRY, true));
            }
            assert!(person.complete("plan", "build", "wal").await.is_empty());
        }
        ARMED.store(false, Ordering::SeqCst);
        assert_eq!(person.complete("plan", "build", "wal").await, ["wall"]);
        assert_eq!(person.plan("wall").await.title(), plan.title());
    })
    .await;
}

#[tokio::test(flavor = "multi_thread")]
async fn slow_work_is_deferred_frees_its_quick_place_and_keeps_a_mistake_private() {
    static SLOW: Faulty = Faulty(|| std::thread::sleep(Duration::from_secs(2)));
    with_faulty_bot(&SLOW, async |discord| {
        // One more than the server has quick places.
        let asked = [(1, "wall"), (2, "gate"), (3, "blorg")];
        let replies = join_all(asked.map(|(id, build)| discord.member(id).plan(build))).await;
        let seen =
            replies.iter().map(|it| (it.kind, it.is_private, it.title().starts_with("Done")));
        assert_eq!(Vec::from_iter(seen), [(5, false, true), (5, false, true), (5, true, false)]);
    })
    .await;
}

#[cfg(unix)]
#[tokio::test]
async fn a_signal_finishes_the_replies_under_way_and_exits_cleanly() {
    for signal in ["TERM", "INT"] {
        let (discord, mut bot) = Discord::with_bot().await;
        let search =
            discord.member(1).slash("optimize", json!({ "goal": "knight x3", "sites": "8" }));
        // Events come in order, so the search has begun once this is answered.
        discord.member(2).plan("wall").await;
        bot.signal(signal);
        assert!(search.await.title().ends_with("best found"));
        assert_eq!(bot.exit().await.code(), Some(0));
    }
}

#[cfg(unix)]
#[tokio::test]
async fn a_signal_also_ends_a_start_that_hangs() {
    let discord = Discord::start().await;
    discord.state().faults = vec![("/commands", Fault::Hang)];
    let mut bot = Bot::start(&discord, "");
    discord.until("the hang", |state| state.faults.is_empty()).await;
    bot.signal("TERM");
    assert_eq!(bot.exit().await.code(), Some(0));
}
