use serde_json::json;

use crate::loopback::{Discord, Reply};

fn values(form: &Reply) -> Vec<&str> {
    form.controls().map(|field| field["value"].as_str().unwrap_or_default()).collect()
}

#[tokio::test]
async fn edit_works_after_a_restart_and_only_the_asker_changes_the_original() {
    let (discord, mut bot) = Discord::with_bot().await;
    let (asker, other) = (discord.member(1), discord.member(2));
    let plan = asker.plan("3 lodes, rax mana:0").await;
    bot.restart().await;

    for (person, is_update) in [(asker, true), (other, false)] {
        let form = person.press("Edit", &plan).await;
        assert_eq!(values(&form), ["lodestone x3 / barracks", "mana:0"]);
        let edited =
            person.submit(&form, &plan, json!({ "build": "lodestone" })).await.with_files().await;
        assert!(
            edited.title().starts_with("Done at 0:28.00")
                && edited.files.contains_key("chart.png")
                && !edited.is_private
        );
        assert_eq!(edited.kind == Reply::UPDATE, is_update);
        let typo = person.submit(&form, &plan, json!({ "options": "manna:0" })).await;
        assert!(typo.is_private && typo.kind != Reply::UPDATE);
        assert_eq!(
            values(&person.press("Edit", &typo).await),
            ["lodestone x3 / barracks", "manna:0"]
        );
    }
}

#[tokio::test]
async fn a_mistake_keeps_what_was_typed_and_runs_its_suggestion() {
    let (discord, _bot) = Discord::with_bot().await;
    let (person, typed) = (discord.member(1), "`5 swordsmen`\n**2 archers** mana:900");
    let mistake = person.slash("plan", json!({ "build": typed, "balance": "crusades" })).await;
    assert!(mistake.is_private);
    let form = person.press("Edit", &mistake).await;
    assert_eq!(values(&form), [typed, "balance:crusades"]);
    let mended = person.submit(&form, &mistake, json!({ "build": "wall" })).await;
    assert!(!mended.is_private && mended.kind != Reply::UPDATE);

    let suggested = person.press("Run this", &mistake).await;
    let expected = "/plan build:barracks / swordsman x5 / archer x2 mana:900 balance:crusades";
    assert!(suggested.line().starts_with(expected) && !suggested.is_private);
}

#[tokio::test]
async fn compare_details_and_advice_work_for_anyone() {
    let (discord, _bot) = Discord::with_bot().await;
    let plan = discord.member(1).plan("barracks / lodestone x3 mana:1000").await;
    let other = discord.member(2);

    let form = other.press("Compare with…", &plan).await;
    let comparison = other.submit(&form, &plan, json!({ "b": "lodestone / cabal" })).await;
    assert!(comparison.title().starts_with("B finishes") && comparison.text().contains("Taros"));
    assert!(other.press("Details", &comparison).await.text().contains("Lokken: Cabal"));

    let better = other.press("Run the better order", &plan).await;
    assert!(better.title().starts_with("Done at 1:27.80"));
    let details = other.press("Details", &better).await;
    // An answer ends with the short line, and Details has the whole one as text that can be copied.
    assert_eq!(better.line(), "/plan build:lodestone x3 / barracks mana:1000");
    let whole =
        "side:aramon balance:standard mod:none options:site:1 distance:0 pace:guide spread:1";
    assert_eq!(details.body["content"], format!("{} {whole}", better.line()));
    assert!(details.is_private && details.text().contains("0:27–1:27 Elsin: Barracks"));
    assert_eq!(
        other.press("v9:from-the-future", &plan).await.title(),
        "This button no longer works"
    );
}
