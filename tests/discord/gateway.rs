//! The gateway connection is disturbed, and the bot comes back by itself.

use std::time::Duration;

use futures_util::future::join_all;
use serde_json::json;

use crate::loopback::{Bot, Discord, Fault, Frame, GatewayFault, eventually};

const HEALTH: &str = "health = '127.0.0.1:0'";

fn invalid_session() -> Frame {
    Frame::Json(json!({ "op": 9, "d": false }))
}

async fn answers(discord: &Discord) -> bool {
    discord.member(1).plan("wall").await.title().starts_with("Done")
}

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
async fn each_fatal_close_code_ends_it_and_says_what_to_fix() {
    let codes = [(4004, "Reset Token"), (4013, "intents"), (4014, "Bot page")];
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
async fn a_connection_that_shows_no_life_is_rebuilt_and_healthz_says_so() {
    let cases: [(fn() -> Frame, _); 4] = [
        (|| Frame::Drop, GatewayFault::Stall),
        (|| Frame::Drop, GatewayFault::NoReady),
        (invalid_session, GatewayFault::Stall),
        (invalid_session, GatewayFault::NoReady),
    ];
    join_all(cases.map(async |(disturbance, fault)| {
        let discord = Discord::start().await;
        let bot = Bot::start(&discord, HEALTH);
        bot.until_health(200).await;
        discord.state().gateway_faults = vec![fault];
        discord.disturb(disturbance);
        discord.until("the next dial", |state| state.gateway_faults.is_empty()).await;
        if fault == GatewayFault::NoReady {
            bot.until_health(503).await;
        }
        discord.online().await;
        bot.until_health(200).await;
        assert!(bot.log().contains("the gateway did not answer") && answers(&discord).await);
    }))
    .await;
}

#[tokio::test]
async fn it_comes_back_from_unanswered_heartbeats_and_from_closes_that_serenity_overlooks() {
    let closes: [Option<fn() -> Frame>; 4] =
        [None, Some(|| Frame::Close(4003)), Some(|| Frame::Close(4011)), Some(|| Frame::BareClose)];
    join_all(closes.map(async |close| {
        let discord = Discord::start().await;
        discord.state().heartbeat_interval = Some(Duration::from_secs(2));
        if close.is_none() {
            discord.state().gateway_faults = vec![GatewayFault::NoHeartbeatAck];
        }
        let _bot = Bot::start(&discord, "");
        discord.online().await;
        close.into_iter().for_each(|close| discord.disturb(close));
        discord.until("another session", |state| state.identifies.len() + state.resumes > 1).await;
        discord.online().await;
        assert!(answers(&discord).await);
    }))
    .await;
}

#[tokio::test]
async fn sessions_that_keep_ending_get_a_pause_outlive_a_refusal_and_stop_at_the_days_budget() {
    let (discord, bot) = Discord::with_bot().await;
    discord.state().faults = vec![("/gateway/bot", Fault::Status(403))];
    discord.state().out_of_sessions = Some(3_600_000);
    for sessions in 2..=5 {
        discord.online().await;
        discord.disturb(invalid_session);
        discord.until("the next session", |state| state.identifies.len() == sessions).await;
    }
    eventually("the warning", || bot.log().contains("sessions are nearly used up")).await;
    for line in ["sessions keep ending; connecting again in 2s", "finding the gateway failed (403"]
    {
        assert!(bot.log().contains(line), "{line}");
    }
    assert_eq!(discord.state().connections, 5);
}
