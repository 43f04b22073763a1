//! The game's page of `/help`. Its topics are the sides, and its examples are their openings.

use super::commands::{COMPARE, PLAN};
use super::engine::{CATALOG, Opening, SIDE, Setup, Side};
use super::words::{MESSAGES, say};
use crate::command::{Button, Context, Link, Page, Request};
use crate::param::Values;
use crate::phrase::{Choice, Language};
use crate::report::Section;

pub const ID: &str = "kingdoms";
/// The example that compares a side's openings.
const RACE: &str = "race";

/// The game's own settings, with which the openings were chosen.
fn setup(side: Side) -> Setup {
    Setup { side, ..Setup::new(&Values::default()) }
}

pub fn page(page: Page, topic: Option<&str>, cx: &Context) -> Option<Page> {
    let side = match topic {
        Some(id) => Side::from_id(id)?,
        None => cx.defaults().get(&SIDE).unwrap_or_default(),
    };
    let language = cx.language;
    let more = say!(language, "help-more");
    let more = Section::text(more.lines().map(str::to_owned));
    let mut report = page
        .report
        .and(openings(side, language))
        .and(more.headed(say!(language, "help-more-title")));
    report.footnote = say!(
        language,
        "help-chosen",
        lodestones = Opening::MOST_LODESTONES,
        factories = Opening::MOST_FACTORIES
    );
    Some(Page { report, buttons: buttons(side, language) })
}

fn openings(side: Side, language: Language) -> Section {
    let lines = |&opening: &Opening| {
        let name = MESSAGES.choice(language, "help", opening);
        [
            say!(language, "help-opening", name = name, time = opening.deadline().to_string()),
            format!("`{}`", CATALOG.opening(opening, setup(side), language)),
        ]
    };
    let title = say!(language, "help-openings", side = MESSAGES.choice(language, "choice", side));
    Section::text(Opening::ALL.iter().flat_map(lines)).headed(title)
}

fn buttons(side: Side, language: Language) -> Vec<Vec<Button>> {
    let run = |id: &str| Button {
        label: MESSAGES.named(language, "help", id),
        link: Link::Example { game: ID.to_owned(), id: format!("{}:{id}", side.id()) },
    };
    let turn_to = |&other: &Side| Button {
        label: MESSAGES.choice(language, "choice", other),
        link: Link::Page { game: ID.to_owned(), topic: Some(other.id().to_owned()) },
    };
    vec![
        Opening::IDS.iter().copied().chain([RACE]).map(run).collect(),
        Side::ALL.iter().filter(|&&other| other != side).map(turn_to).collect(),
    ]
}

/// `taros:rush` or `taros:race`, with every option pinned so that no server's defaults count.
pub fn example(id: &str, cx: &Context) -> Option<Request> {
    let (side, id) = id.split_once(':')?;
    let (command, openings) = match id {
        RACE => (&COMPARE, Opening::ALL.to_vec()),
        _ => (&PLAN, vec![Opening::from_id(id)?]),
    };
    let at = openings.iter().map(|opening| opening.deadline()).max();
    let setup = Setup { at, ..setup(Side::from_id(side)?) };
    let builds = openings.into_iter().map(|opening| CATALOG.opening(opening, setup, cx.language));
    Some(Request::new(command, builds).pinned(&setup.values()))
}
