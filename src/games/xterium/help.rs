//! The game's page of `/help`, with the rules that players ask about.

use super::config::Config;
use super::words::say;
use crate::command::{Context, Page};
use crate::report::Section;
use crate::report::figures::{decimal, percent};

pub fn page(page: Page, topic: Option<&str>, cx: &Context) -> Option<Page> {
    let (language, rules) = (cx.language, &Config::of(cx).rules);
    let [light, _, heavy] = rules.regen;
    let text = say!(
        language,
        "help-rules",
        rounds = rules.max_rounds,
        damage = decimal(language, rules.rapid_fire_damage, 2),
        least = percent(language, light),
        most = percent(language, heavy),
        ships = percent(language, rules.debris_ships),
        defence = percent(language, rules.debris_defence)
    );
    let rules =
        Section::text(text.lines().map(str::to_owned)).headed(say!(language, "help-rules-title"));
    topic.is_none().then(|| Page { report: page.report.and(rules), ..page })
}
