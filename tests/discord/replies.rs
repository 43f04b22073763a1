//! Replies get through a slow or failing link, and their tokens stay out of the log.

use std::time::Duration;

use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::loopback::{Discord, Fault, eventually};

const SORRY: &str = "Something went wrong on my side";
/// An import is always deferred, so its reply is an edit.
const LIBRARY: &str = "name,build\nfast,wall";
const OPENING: &str = "magnetite x3 / barracks";

#[tokio::test]
async fn four_plans_on_a_slow_link_get_text_and_chart_and_let_a_fifth_through() {
    let (discord, _bot) = Discord::with_bot().await;
    discord.member(1).plan(OPENING).await.with_files().await;
    discord.state().link = Some((256, Duration::from_millis(300)));
    let mut replies = join_all((1..=4).map(|id| discord.member(id).plan(OPENING))).await;
    replies.push(discord.member(5).plan(OPENING).await);
    for reply in replies {
        assert_eq!((reply.kind, reply.title()), (4, "Done at 1:27.80 · no shortfall"));
        assert!(reply.with_files().await.files["chart.png"].len() < 35_000);
    }
}

#[tokio::test]
async fn a_server_error_or_a_broken_connection_is_retried() {
    let (discord, bot) = Discord::with_bot().await;
    let manager = discord.manager(1);
    for fault in [Fault::Status(502), Fault::Drop, Fault::DropAnswer] {
        let mut faults = vec![("/callback", fault)];
        if !matches!(fault, Fault::DropAnswer) {
            faults.extend([("PATCH", fault); 2]);
        }
        discord.state().faults = faults.clone();
        assert!(manager.plan("wall").await.with_files().await.files.contains_key("chart.png"));
        discord.state().faults = faults.clone();
        let found = manager.slash("optimize", json!({ "goal": "wall" })).await.with_files().await;
        assert!(found.title().starts_with("Done"));
        discord.state().faults = faults;
        assert!(manager.import(LIBRARY).await.title().starts_with("Imported"));
        assert!(discord.state().faults.is_empty());
    }
    assert!(!bot.log().contains("ERROR"));
}

#[tokio::test]
async fn a_rate_limit_is_waited_out_and_holds_up_others_only_if_it_lasts() {
    let (discord, bot) = Discord::with_bot().await;
    let limited = Fault::Status(429);
    discord.state().faults = vec![("/callback", limited), ("PATCH", limited), ("PATCH", limited)];
    let held = discord.member(1).plan("wall").await;
    discord.until("the limit", |state| state.faults.is_empty()).await;
    for reply in [discord.member(2).plan("wall").await, held] {
        assert!(reply.with_files().await.files.contains_key("chart.png"));
    }

    discord.state().faults = vec![("PATCH", limited); 6];
    let given_up = || bot.log().matches("goes without its files").count();
    for replies in 1..=2 {
        assert!(discord.member(1).plan("wall").await.title().starts_with("Done"));
        eventually("the warning", || given_up() == replies).await;
        assert_eq!(discord.state().faults.len(), 1, "only the first reply may try, five times");
    }
    // Only first responses get through now, and they are enough to save a build or to refuse slow work.
    let build = json!({ "name": "fast", "build": "wall" });
    let saved = discord.member(1).slash("builds save", build).await;
    assert_eq!((saved.kind, saved.title()), (4, "Saved as `fast`"));
    assert!(discord.manager(1).import(LIBRARY).await.title().contains("busy"));
}

#[tokio::test]
async fn a_stop_does_not_wait_for_a_rate_limit_to_pass() {
    let (discord, mut bot) = Discord::with_bot().await;
    discord.state().faults = vec![("PATCH", Fault::Status(429)); 5];
    let _reply = discord.member(1).plan("wall").await;
    discord.until("the limit", |state| state.faults.len() < 5).await;
    bot.signal("TERM");
    assert!(bot.exit().await.success());
    assert!(!discord.state().faults.is_empty(), "it went on trying");
}

#[tokio::test]
async fn a_follow_up_whose_answer_is_lost_is_not_posted_again() {
    let (discord, bot) = Discord::with_bot().await;
    discord.state().faults = vec![("PATCH", Fault::Status(502)); 5];
    discord.state().faults.push(("POST /webhooks", Fault::DropAnswer));
    let saved = discord.manager(1).import(LIBRARY).await;
    eventually("the log line", || bot.log().contains("failed to handle")).await;
    assert!(saved.title().starts_with("Imported: 1 added"));
    tokio::time::sleep(Duration::from_millis(300)).await;
    assert!(!saved.has_more());
}

#[tokio::test]
async fn a_stored_change_is_never_reported_as_failed() {
    let (discord, _bot) = Discord::with_bot().await;
    discord.state().faults = vec![("PATCH", Fault::Status(502)); 5];
    let saved = discord.manager(1).import(LIBRARY).await;
    assert!(saved.title().starts_with("Imported: 1 added"));
}

#[tokio::test]
async fn a_reply_that_keeps_failing_is_logged_without_its_token_and_apologised_for() {
    let (discord, bot) = Discord::with_bot().await;
    for fault in [Fault::Status(500), Fault::Drop] {
        discord.state().faults = vec![("/callback", fault); 5];
        let reply = discord.member(1).plan("wall").await;
        assert_eq!((reply.title(), reply.is_private), (SORRY, true));
    }
    assert_eq!(bot.log().matches("did not get through").count(), 2);
    assert!(!bot.log().contains("secret-"));
}

#[tokio::test]
async fn after_discord_says_too_late_one_edit_tells_whether_it_was() {
    let (discord, bot) = Discord::with_bot().await;
    discord.state().faults = vec![("/callback", Fault::WronglyTooLate)];
    let shown = discord.member(1).plan("wall").await.amended().await;
    assert!(shown.with_files().await.files.contains_key("chart.png"));

    discord.state().faults = vec![("/callback", Fault::TooLate)];
    discord.state().faults.extend([("secret-", Fault::Status(404)); 2]);
    drop(discord.member(1).plan("wall"));
    eventually("the log line", || bot.log().contains("missed Discord's three seconds")).await;
    tokio::time::sleep(Duration::from_millis(500)).await;
    assert_eq!(discord.state().faults.len(), 1);
}

#[tokio::test]
async fn a_webhook_that_keeps_giving_404_is_left_alone() {
    let (discord, bot) = Discord::with_bot().await;
    discord.state().faults = vec![("/webhooks", Fault::Status(404))];
    assert!(
        discord.member(1).plan("wall").await.with_files().await.files.contains_key("chart.png")
    );

    discord.state().faults = vec![("/webhooks", Fault::Status(404)); 3];
    discord.member(1).plan("wall").await;
    eventually("the log line", || bot.log().contains("its interaction is gone")).await;
    assert_eq!(discord.state().faults.len(), 1);
}

#[tokio::test]
async fn an_interaction_with_a_surprise_in_it_is_answered_or_apologised_for() {
    let (discord, bot) = Discord::with_bot().await;
    let decorated = discord.member(1).with(|person| {
        person.tamper = |payload: &mut Value| {
            let decoration =
                json!({ "asset": "a_fed43ab12698df65902ba06727e20c0e", "sku_id": null });
            for user in ["/member", "/member/user", "/message/interaction_metadata/user"] {
                if let Some(user) = payload.pointer_mut(user) {
                    user["avatar_decoration_data"] = decoration.clone();
                }
            }
        }
    });
    let plan = decorated.plan(OPENING).await;
    assert!(plan.title().starts_with("Done at 1:27.80"));
    assert!(decorated.press("Details", &plan).await.text().contains("0:27–1:27 Elsin: Barracks"));
    assert_eq!(decorated.complete("plan", "build", "wal").await, ["wall"]);

    let garbled = discord.member(1).with(|person| person.tamper = |it| it["data"] = json!(7));
    assert_eq!(garbled.plan(OPENING).await.title(), SORRY);
    assert!(bot.log().contains("cannot decode an interaction") && !bot.log().contains("secret-"));
}
