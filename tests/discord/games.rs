//! Xterium and the water mill, and the operator's choice of games.

use serde_json::json;

use crate::loopback::Discord;

#[tokio::test]
async fn a_battle_has_a_chart_and_buttons_that_outlive_the_bot() {
    let (discord, mut bot) = Discord::with_bot().await;
    let (manager, player) = (discord.manager(1), discord.member(2));
    let fleets = json!({ "attacker": "lf x1b", "defender": "galleon x100" });
    let battle = player.slash("battle", fleets.clone()).await;
    assert_eq!(battle.title(), "A draw in 100% of runs");
    assert!(battle.files.contains_key("chart.png") && battle.text().contains("bounce share"));

    manager.slash("settings set", json!({ "bounce": 0.0 })).await;
    bot.restart().await;
    assert_eq!(player.slash("battle", fleets).await.title(), "The attacker wins 100% of runs");
    let sized = player.press("How many do I need?", &battle).await;
    assert_eq!(sized.title(), "No size of this fleet wins 95% of runs", "its own bounce holds");
    let details = player.press("Details", &battle).await;
    assert!(details.is_private && details.text().contains("attack 30, shield 20"));
    let form = player.press("Compare with…", &battle).await;
    let compared = player.submit(&form, &battle, json!({ "alternative": "frigate x20" })).await;
    assert_eq!(compared.title(), "B wins more often: 100% against 0%");

    assert_eq!(player.complete("battle", "defender", "lf 5, gaus").await, ["lf 5, gauss cannon"]);
    assert!(player.complete("battle", "attacker", "lf 5, gaus").await.is_empty());
}
