use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use magnetite::internals::{Config, serve};
use serde_json::json;

use crate::loopback::{Bot, Discord, Fault, Frame, TOKEN, eventually};

const SORRY: &str = "Something went wrong on my side";

#[tokio::test]
async fn it_comes_back_from_a_drop_a_reconnect_and_an_invalid_session() {
    let (discord, _bot) = Discord::with_bot().await;
    let disturbances: [fn() -> Frame; 3] = [
        || Frame::Drop,
        || Frame::Json(json!({ "op": 7 })),
        || Frame::Json(json!({ "op": 9, "d": false })),
    ];
    for disturbance in disturbances {
        assert!(discord.member(1).plan("wall").await.title().starts_with("Done"));
        discord.disturb(disturbance);
        discord.online().await;
    }
    assert!(discord.member(1).plan("wall").await.title().starts_with("Done"));
    let state = discord.state();
    assert_eq!(
        (state.registered.len(), state.identifies.len(), state.resumes, state.connections),
        (1, 2, 2, 4)
    );
}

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
async fn with_no_sessions_left_it_waits_for_more() {
    for (milliseconds, is_over) in [(1, true), (3_600_000, false)] {
        let discord = Discord::start().await;
        discord.state().out_of_sessions = Some(milliseconds);
        let bot = Bot::start(&discord, "");
        eventually("the warning", || bot.log().contains("sessions are nearly used up")).await;
        if is_over {
            discord.online().await;
        } else {
            tokio::time::sleep(Duration::from_millis(300)).await;
        }
        assert_eq!(discord.state().connections, usize::from(is_over));
    }
}

#[tokio::test]
async fn a_failed_gateway_lookup_does_not_send_it_to_the_real_discord() {
    let discord = Discord::start().await;
    discord.state().faults = vec![("GET /gateway\n", Fault::Status(500))];
    let _bot = Bot::start(&discord, "");
    discord.online().await;
    assert!(discord.state().faults.is_empty());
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

#[tokio::test]
async fn each_fatal_close_code_ends_it_and_says_what_to_fix() {
    let codes = [
        (4004, "Reset Token"),
        (4010, "start it again"),
        (4011, "more shards"),
        (4012, "upgrade Magnetite"),
        (4013, "intents"),
        (4014, "Bot page"),
    ];
    for (code, advice) in codes {
        let (discord, mut bot) = Discord::with_bot().await;
        discord.member(1).plan("wall").await;
        discord.disturb(|| Frame::Close(code));
        assert_eq!(bot.exit().await.code(), Some(1), "{code}");
        assert!(bot.log().split_once("magnetite: ").unwrap().1.contains(advice), "{code}");
        assert_eq!(discord.state().identifies.len(), 1, "{code}");
    }
}

#[tokio::test]
async fn a_failed_reply_is_logged_and_apologised_for() {
    let (discord, bot) = Discord::with_bot().await;
    let person = discord.member(1);
    discord.state().faults = vec![("/callback", Fault::Status(500)), ("PATCH", Fault::Status(502))];
    for reply in
        [person.plan("wall").await, person.slash("optimize", json!({ "goal": "wall" })).await]
    {
        assert_eq!((reply.title(), reply.is_private), (SORRY, true));
    }
    assert_eq!(bot.log().matches("failed to handle an event").count(), 2);
    assert!(person.plan("wall").await.title().starts_with("Done"));
}

/// No input makes the binary panic, so this one bot runs in the test's own process.
#[tokio::test(flavor = "multi_thread")]
async fn a_panic_in_a_command_button_or_autocomplete_costs_one_reply() {
    static ARMED: AtomicBool = AtomicBool::new(false);
    let (discord, folder) = (Discord::start().await, tempfile::tempdir().unwrap());
    let file = folder.path().join("config.toml");
    std::fs::write(&file, format!("token = '{TOKEN}'")).unwrap();
    let config = Config::load(Some(&file), |name| {
        (name == "DISCORD_API_URL").then(|| format!("http://{}", discord.address))
    })
    .unwrap();
    let probe = |_: &str| assert!(!ARMED.load(Ordering::SeqCst), "on purpose");

    let visit = async {
        discord.online().await;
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
    };
    let mut has_visited = false;
    let stop = async {
        visit.await;
        has_visited = true;
    };
    serve(config, probe, stop).await.unwrap();
    assert!(has_visited);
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
