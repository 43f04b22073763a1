use serde_json::json;

use crate::loopback::{Discord, Reply};

fn values(form: &Reply) -> Vec<&str> {
    form.controls().map(|field| field["value"].as_str().unwrap_or_default()).collect()
}

fn content(reply: &Reply) -> &str {
    reply.line()
}

#[tokio::test]
async fn a_plan_is_optimized_and_the_result_keeps_its_goal_and_its_build() {
    let (discord, mut bot) = Discord::with_bot().await;
    let person = discord.member(1);
    let plan = person.plan("lodestone x4 / wall / rax / sword mana:4000").await;
    let found = person.press("Optimize", &plan).await;
    assert!(found.text().contains("sooner than your plan") && !found.is_private);
    bot.restart().await;

    let form = person.press("Edit", &found).await;
    let options = "sites:4 mana:4000 pace:guide";
    assert_eq!(values(&form), ["wall, swordsman", options]);
    let edited = person.submit(&form, &found, json!({ "goal": "wall" })).await;
    assert!(content(&edited).starts_with("/optimize goal:wall sites:4 mana:4000"));

    let form = person.press("Compare with…", &found).await;
    let compared = person.submit(&form, &found, json!({ "b": "wall / rax / sword" })).await;
    let details = person.press("Details", &found).await;
    let build =
        content(&details).split_once("\n/plan build:").unwrap().1.split_once(" mana:").unwrap().0;
    assert!(content(&compared).starts_with(&format!("/compare a:{build} b:wall / ")));
    assert!(!content(&found).contains('\n'));
    assert!(details.is_private && details.text().contains("The proof covers"));
    assert_eq!(details.title(), found.title());

    // A slash command's option has no line breaks.
    let pasted = content(&person.press("Details", &edited).await).replace('\n', " ");
    assert!(content(&person.plan(&pasted).await).starts_with("/plan build:wall mana:4000"));
    assert_eq!(content(&person.plan_this(&edited.body).await), content(&edited));
    assert_eq!(
        content(&person.slash("optimize", json!({ "goal": pasted })).await),
        content(&edited)
    );
}

#[tokio::test]
async fn one_tap_races_the_alternatives_even_after_a_restart() {
    let (discord, mut bot) = Discord::with_bot().await;
    let goal = json!({ "goal": "swordsman nonstop", "at": "1:40", "sites": "2" });
    let found = discord.member(1).slash("optimize", goal).await;
    bot.restart().await;
    let race = discord.member(2).press("Race them", &found).await;
    assert!(content(&race).starts_with("/compare") && content(&race).contains(" at:4:40 "));
    let details = discord.member(2).press("Details", &found).await;
    let builds = details
        .text()
        .lines()
        .filter(|line| line.contains("nonstop`") || line.contains("nonstop /"));
    let builds = Vec::from_iter(builds.map(|line| line.trim_matches('`')));
    assert!(builds.len() > 1);
    for (name, build) in ["a", "b", "c"].into_iter().zip(builds) {
        assert!(content(&race).contains(&format!(" {name}:{build} ")), "{build}");
    }
}

#[tokio::test]
async fn income_and_helping_bind_the_answer() {
    let (discord, _bot) = Discord::with_bot().await;
    let goal = json!({ "goal": "swordsman", "options": "income:30 helping:no" });
    let found = discord.member(1).slash("optimize", goal).await;
    let details = discord.member(1).press("Details", &found).await;
    let (asked, build) = content(&details).split_once('\n').unwrap();
    assert!(asked.contains("income:30 helping:no"), "{asked}");
    assert!(build.matches("lodestone").count() == 2 && !build.contains("help "), "{build}");
    assert!(found.controls().all(|button| button["label"] != "Race them"));
}

#[tokio::test]
async fn long_work_shows_a_bar_lets_other_work_through_and_ends_with_the_bot() {
    let (discord, mut bot) = Discord::with_bot().await;
    let long = |side| json!({ "goal": "army", "side": side, "at": "8:00" });
    let running = discord.member(1).slash("optimize", long("taros")).await;
    assert!(running.title().starts_with("Working on it") && running.text().contains('▱'));
    let second = discord.member(2).slash("optimize", long("zhon")).await;
    assert!(second.is_private && second.text().contains("running a long search already"));
    let shorter = discord.member(2).slash("optimize", json!({ "goal": "archer x5" })).await;
    assert!(shorter.title().starts_with("Done at"));
    bot.signal("TERM");
    assert!(bot.exit().await.success() && !bot.log().contains("gave up"));
}
