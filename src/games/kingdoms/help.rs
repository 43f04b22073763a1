//! The game's page of `/help`. Its topics are the sides, and its examples are their openings.

use super::commands::{COMPARE, PLAN};
use super::engine::{Catalog, Opening, Pace, Player, SIDE, SIDES, SideName};
use super::report::side_name;
use super::words::{MESSAGES, say};
use crate::command::{Button, Context, Link, Page, Request};
use crate::param::Values;
use crate::phrase::{Choice, Language};
use crate::report::Section;

pub const ID: &str = "kingdoms";
/// The example that compares a side's openings.
const RACE: &str = "race";

/// The game's own settings, with which the openings were chosen.
fn player<'a>(catalog: &'a Catalog, side: &str) -> Option<Player<'a>> {
    let side = Values::default().with(&SIDE, SideName::new(side));
    Some(Player::new(catalog, catalog.setup(&side, &side).ok()?))
}

pub fn page(page: Page, topic: Option<&str>, cx: &Context) -> Option<Page> {
    let (catalog, defaults) = (Catalog::retail().ok()?, cx.defaults());
    let default = defaults.text(SIDE.any.id).filter(|side| SIDES.contains(side));
    let side = topic.or(default).unwrap_or(SIDES[0]);
    let language = cx.language;
    let more = say!(language, "help-more");
    let more = Section::text(more.lines().map(str::to_owned));
    let mut report = page
        .report
        .and(openings(player(&catalog, side)?, language))
        .and(more.headed(say!(language, "help-more-title")));
    report.footnote = say!(
        language,
        "help-chosen",
        lodestones = Opening::MAX_LODESTONES,
        factories = Opening::MAX_FACTORIES
    );
    Some(Page { report, buttons: buttons(side, language) })
}

fn openings(player: Player, language: Language) -> Section {
    let lines = |&opening: &Opening| {
        let name = MESSAGES.choice(language, "help", opening);
        [
            say!(language, "help-opening", name = name, time = opening.deadline().to_string()),
            format!("`{}`", player.opening(opening, language).unwrap_or_default()),
        ]
    };
    let title = say!(language, "help-openings", side = side_name(language, player.side()));
    Section::text(Opening::ALL.iter().flat_map(lines)).headed(title)
}

fn buttons(side: &str, language: Language) -> Vec<Vec<Button>> {
    let run = |id: &str| Button {
        label: MESSAGES.named(language, "help", id),
        link: Link::Example { game: ID.to_owned(), id: format!("{side}:{id}") },
    };
    let turn_to = |other: &str| Button {
        label: MESSAGES.named(language, "choice", other),
        link: Link::Page { game: ID.to_owned(), topic: Some(other.to_owned()) },
    };
    vec![
        Opening::IDS.iter().copied().chain([RACE]).map(run).collect(),
        SIDES.into_iter().filter(|&other| other != side).map(turn_to).collect(),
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
    let catalog = Catalog::retail().ok()?;
    let player = player(&catalog, side)?.with_at(at).at_pace(Pace::Game);
    let builds = openings.into_iter().filter_map(|opening| player.opening(opening, cx.language));
    Some(Request::new(command, builds).pinned(&player.values()))
}
