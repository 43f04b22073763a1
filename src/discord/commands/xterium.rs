//! `/battle`.
#![expect(clippy::too_many_arguments, reason = "poise takes each option as an argument")]

use anyhow::Result;

use super::{Context, answer, complete};
use crate::answer::{Request, Topic};

#[poise::command(slash_command)]
pub async fn battle(
    ctx: Context<'_>,
    #[autocomplete = "complete::input"] attacker: String,
    #[autocomplete = "complete::input"] defender: String,
    #[autocomplete = "complete::input"] alternative: Option<String>,
    #[min = 0]
    #[max = 200_000]
    attacker_attack: Option<f64>,
    #[min = 0]
    #[max = 200_000]
    attacker_shield: Option<f64>,
    #[min = 0]
    #[max = 200_000]
    attacker_armour: Option<f64>,
    #[min = 0]
    #[max = 200_000]
    defender_attack: Option<f64>,
    #[min = 0]
    #[max = 200_000]
    defender_shield: Option<f64>,
    #[min = 0]
    #[max = 200_000]
    defender_armour: Option<f64>,
    #[min = 0]
    #[max = 100]
    bounce: Option<f64>,
    how_many: Option<bool>,
    #[min = 1]
    #[max = 100_000]
    runs: Option<u32>,
    seed: Option<u64>,
) -> Result<()> {
    // With three decimals, `1.125` would read as a thousand and more.
    let percent = |bonus: Option<f64>| bonus.map(|bonus| (bonus * 100.0).round() / 100.0);
    let request = Request::new(Topic::Battle, [attacker, defender].into_iter().chain(alternative))
        .option("attacker_attack", percent(attacker_attack))
        .option("attacker_shield", percent(attacker_shield))
        .option("attacker_armour", percent(attacker_armour))
        .option("defender_attack", percent(defender_attack))
        .option("defender_shield", percent(defender_shield))
        .option("defender_armour", percent(defender_armour))
        .option("bounce", bounce)
        .option("how_many", how_many)
        .option("runs", runs)
        .option("seed", seed);
    answer(ctx, request).await
}
