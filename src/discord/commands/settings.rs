//! `/settings show`, `set` and `reset`.

use anyhow::Result;

use super::Context;
use super::managed::{Open, Visit};
use super::pick::Pick;
use crate::answer::{Server, Setting, Settings};
use crate::kingdoms::{Balance, Rating, Side};
use crate::phrase::{Choice, Language};
use crate::report::{Report, quote, say};

#[poise::command(
    slash_command,
    subcommands("show", "set", "reset"),
    subcommand_required,
    default_member_permissions = "MANAGE_GUILD"
)]
#[expect(clippy::unused_async, reason = "poise awaits it")]
pub async fn settings(_: Context<'_>) -> Result<()> {
    Ok(())
}

#[poise::command(slash_command)]
async fn show(ctx: Context<'_>) -> Result<()> {
    let Some(Visit { exchange, .. }) = Visit::begin(ctx, Open::ToManagers).await? else {
        return Ok(());
    };
    let cx = exchange.context();
    exchange.tell(cx.settings_report(say!(cx.language, "settings-title"))).await
}

#[poise::command(slash_command)]
#[expect(clippy::too_many_arguments, reason = "poise takes each option as an argument")]
async fn set(
    ctx: Context<'_>,
    #[max = 1_000_000] mana: Option<u32>,
    side: Option<Pick<Side>>,
    balance: Option<Pick<Balance>>,
    site: Option<Pick<Rating>>,
    language: Option<Pick<Language>>,
    #[min = 0]
    #[max = 600]
    walk: Option<f64>,
    #[min = 0]
    #[max = 600]
    rollout: Option<f64>,
    #[min = 0]
    #[max = 100]
    bounce: Option<f64>,
) -> Result<()> {
    fn given(setting: Setting, value: Option<impl ToString>) -> Option<(Setting, Option<String>)> {
        value.map(|value| (setting, Some(value.to_string())))
    }
    let changes = [
        given(Setting::Mana, mana),
        given(Setting::Side, side),
        given(Setting::Balance, balance),
        given(Setting::Site, site),
        given(Setting::Language, language),
        given(Setting::Walk, walk),
        given(Setting::Rollout, rollout),
        given(Setting::Bounce, bounce),
    ];
    apply(ctx, changes.into_iter().flatten().collect(), |language| say!(language, "settings-saved"))
        .await
}

#[poise::command(slash_command)]
async fn reset(ctx: Context<'_>, setting: Option<Pick<Setting>>) -> Result<()> {
    let chosen = setting.map_or(Setting::ALL.to_vec(), |Pick(setting)| vec![setting]);
    apply(ctx, chosen.into_iter().map(|setting| (setting, None)).collect(), |language| {
        say!(language, "settings-reset")
    })
    .await
}

/// Makes all of the changes or none.
async fn apply(
    ctx: Context<'_>,
    changes: Vec<(Setting, Option<String>)>,
    title: fn(Language) -> String,
) -> Result<()> {
    let Some(visit) = Visit::begin(ctx, Open::ToManagers).await? else { return Ok(()) };
    let language = visit.exchange.language();
    if changes.is_empty() {
        return visit
            .exchange
            .tell(Report::brief(
                say!(language, "settings-nothing-title"),
                [say!(language, "settings-nothing")],
            ))
            .await;
    }
    let change = move |server: &mut Server| {
        let apply = |settings: Settings, (setting, value): (Setting, Option<String>)| {
            settings.with(setting, value.as_deref()).ok_or((setting, value))
        };
        changes
            .into_iter()
            .try_fold(server.settings, apply)
            .map(|settings| server.settings = settings)
    };
    let report = |outcome: Result<(), (Setting, Option<String>)>| match outcome {
        Ok(()) => {
            let cx = visit.exchange.context();
            cx.settings_report(title(cx.language))
        }
        Err((setting, value)) => Report::brief(
            say!(
                language,
                "settings-bad",
                setting = setting.id(),
                value = quote(&value.unwrap_or_default())
            ),
            [],
        ),
    };
    visit.change(change, report, None).await
}
