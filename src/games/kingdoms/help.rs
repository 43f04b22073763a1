//! The game's page of `/help`. Its topics are the sides, and its examples are their openings.

use super::commands::{COMPARE, PLAN};
use super::engine::{Assumption, Catalog, Opening, Options, Pace, Player, SIDE, SIDES, SideName};
use super::report::{opening_name, side_name};
use super::words::{MESSAGES, say};
use crate::command::{Button, Context, FIRST_EXAMPLE, Link, Page, Request};
use crate::param::{MOD, ModChoice, Values};
use crate::phrase::{Choice, Language};
use crate::report::{Report, Section};

pub const ID: &str = "kingdoms";
/// The id of the example that compares all of a side's openings, as in `taros:race`.
const RACE: &str = "race";

/// Returns a player of `side` with the game's own settings, for which the openings were chosen.
fn player<'a>(catalog: &'a Catalog, side: &str) -> Option<Player<'a>> {
    let side = Values::default().with(&SIDE, SideName::new(side));
    Some(Player::new(catalog, catalog.setup(&side, &side).ok()?))
}

/// Adds a side's openings and their buttons to the help page. The side is `topic`, or else the
/// default one.
pub fn page(page: Page, topic: Option<&str>, cx: &Context) -> Option<Page> {
    let (catalog, defaults) = (Catalog::retail().ok()?, cx.defaults());
    let default = defaults.text(SIDE.any.id).filter(|side| SIDES.contains(side));
    let side = topic.or(default).unwrap_or(SIDES[0]);
    let language = cx.language;
    let more = say!(language, "help-more");
    let more = Section::text(more.lines().map(str::to_owned));
    let has_mod = defaults.get(&MOD).is_some_and(|it| it.name().is_some());
    let more = more.headed(say!(language, "help-more-title"));
    // The openings were chosen for the unmodded game, so they are left out if a mod is the default.
    if has_mod {
        return Some(Page { report: page.report.and(more), buttons: Vec::new() });
    }
    let mut report = page.report.and(openings(player(&catalog, side)?, language)).and(more);
    report.footnote = say!(language, "help-chosen");
    Some(Page { report, buttons: buttons(side, language) })
}

fn openings(player: Player, language: Language) -> Section {
    let lines = |&opening: &Opening| {
        let name = opening_name(language, player.side(), opening);
        [
            say!(language, "help-opening", name = name, time = opening.deadline().to_string()),
            format!("`{}`", player.opening(opening, language).unwrap_or_default()),
        ]
    };
    let title = say!(language, "help-openings", side = side_name(language, player.side()));
    Section::text(Opening::ALL.iter().flat_map(lines)).headed(title)
}

/// Returns two rows of buttons. The first runs this side's examples, and the second turns to the
/// other sides' pages.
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

/// Returns the request that an example's button runs. The first example uses the server's starting
/// mana. An opening, such as `taros:rush` or `taros:race`, runs with the settings that it was
/// chosen for, whatever the server's defaults.
pub fn example(id: &str, cx: &Context) -> Option<Request> {
    if id == FIRST_EXAMPLE {
        let request = Request::new(&PLAN, [say!(cx.language, "help-first-build")]);
        return Some(request.with(&SIDE, &SideName::default()).with(&MOD, &ModChoice::None));
    }
    let (side, id) = id.split_once(':')?;
    let (command, openings) = match id {
        RACE => (&COMPARE, Opening::ALL.to_vec()),
        _ => (&PLAN, vec![Opening::from_id(id)?]),
    };
    let at = openings.iter().map(|opening| opening.deadline()).max();
    let catalog = Catalog::retail().ok()?;
    let player = player(&catalog, side)?.with_at(at).at_pace(Pace::Game);
    let builds = openings.into_iter().filter_map(|opening| player.opening(opening, cx.language));
    Some(
        Request::new(command, builds)
            .pinned(&player.values().with(&MOD, ModChoice::None))
            .as_answered(),
    )
}

/// Points the user to this game's commands if another game's command was given Kingdoms armies or
/// builds. Every input that is not blank must read as one without a spelling correction.
pub fn redirect(inputs: &[String], cx: &Context) -> Option<Report> {
    let (catalog, options) = (Catalog::retail().ok()?, Options::default());
    let is_sure = |notes: &[Assumption]| {
        !notes.iter().any(|note| matches!(note, Assumption::Spelling { .. }))
    };
    let is_army =
        |text: &str| catalog.read_army(text, &options).is_ok_and(|army| is_sure(&army.assumptions));
    let is_build =
        |text: &str| catalog.read(text, &options).is_ok_and(|build| is_sure(&build.assumptions));
    let mut texts = inputs.iter().filter(|it| !it.trim().is_empty()).peekable();
    let is_ours = texts.peek().is_some() && texts.all(|text| is_army(text) || is_build(text));
    let hint = say!(cx.language, "redirect-hint");
    is_ours.then(|| {
        Report::brief(say!(cx.language, "redirect-title"), hint.lines().map(str::to_owned))
    })
}
