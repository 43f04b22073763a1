//! The ships and the research that a user has saved.

use crate::command::{Context, FieldMistake, Hangar, ProfileChanges};
use crate::games::xterium::config::Config;
use crate::games::xterium::engine::{Fleet, Mistake, Reading, Side};
use crate::games::xterium::report;
use crate::games::xterium::words::say;
use crate::phrase::key;
use crate::report::{Explained, Report, Section, quote};
use crate::store::Profile;

pub const HANGAR: Hangar = Hangar { read, show };

/// The keys of the saved ships and research in a user's profile. Each text has at most one entry
/// for each type of ship or research.
pub const SHIPS: &str = "xterium ships";
pub const RESEARCH: &str = "xterium research";

/// These words stand for the saved ships in a command's input.
const MINE: [&str; 6] = ["hangar", "my hangar", "mine", "ангар", "мій ангар", "мій флот"];
/// These words empty an entry of `/hangar`, and keep the saved ships out of `/counter`.
const NONE: [&str; 6] = ["none", "nothing", "any", "немає", "нічого", "будь-які"];

pub fn is_mine(text: &str) -> bool {
    MINE.contains(&&*key(text))
}

pub fn is_none(text: &str) -> bool {
    NONE.contains(&&*key(text))
}

/// Reads the inputs of `/hangar` into changes to the profile. Any mistake refuses them all.
fn read(
    ships: Option<&str>,
    research: Option<&str>,
    cx: &Context,
) -> Result<ProfileChanges, Box<Report>> {
    let (catalog, mut changes) = (&Config::of(cx).catalog, Vec::new());
    let refusal = |text: &str, Mistake { kind, span, fix }| {
        let why = report::explain(cx.language, catalog, &kind, &quote(span.of(text)));
        Box::new(
            why.report(cx.language, text, span, None, fix.as_deref())
                .and(Section::text([say!(cx.language, "hangar-unchanged")])),
        )
    };
    if let Some(text) = ships {
        let reading =
            if is_none(text) { Ok(Reading::default()) } else { catalog.read(text, Side::Attacker) };
        let reading = reading.map_err(|mistake| refusal(text, mistake))?;
        if let Some(entry) = reading.skipped.first() {
            return Err(Report::brief(
                say!(cx.language, "hangar-unread", entry = quote(entry)),
                [say!(cx.language, "hangar-unchanged")],
            )
            .into());
        }
        // Ships are saved by id, which still reads correctly if a name changes.
        let groups =
            reading.fleet.groups().map(|(unit, count)| format!("{} x{count}", catalog[unit].code));
        changes.push((SHIPS, Vec::from_iter(groups).join(", ")));
        changes.extend(
            Some((RESEARCH, reading.typed.or(&reading.research).print()))
                .filter(|(_, text)| !text.is_empty()),
        );
    }
    if let Some(text) = research {
        let bonus =
            if is_none(text) { Ok(Default::default()) } else { catalog.read_research(text) };
        changes.push((RESEARCH, bonus.map_err(|mistake| refusal(text, mistake))?.print()));
    }
    Ok(changes)
}

fn show(cx: &Context) -> Report {
    let (catalog, language) = (&Config::of(cx).catalog, cx.language);
    let ships = saved_ships(cx).ok().flatten().map(|fleet| {
        say!(language, "hangar-ships", ships = quote_all(&catalog.print(&fleet, language)))
    });
    let research = cx
        .profile
        .get(RESEARCH)
        .map(|text| say!(language, "hangar-research", research = quote_all(text)));
    let title = if has_any(&cx.profile) {
        say!(language, "hangar-title")
    } else {
        say!(language, "hangar-empty")
    };
    Report::new(
        title,
        [
            Section::text(ships.into_iter().chain(research)),
            Section::text([say!(language, "hangar-how")]),
        ],
    )
}

fn quote_all(text: &str) -> String {
    format!("`{text}`")
}

pub fn has_any(profile: &Profile) -> bool {
    [SHIPS, RESEARCH].iter().any(|name| profile.get(name).is_some())
}

/// Reads the saved ships, if there are any. It fails if the operator's table has lost one of them
/// since they were saved.
pub fn saved_ships(cx: &Context) -> Result<Option<Fleet>, FieldMistake> {
    let read =
        |text| Config::of(cx).catalog.read(text, Side::Attacker).map(|reading| reading.fleet);
    cx.profile.get(SHIPS).map(read).transpose().map_err(|_| missing(cx))
}

/// Returns the mistake for a request that needs saved ships when none can be read.
pub fn missing(cx: &Context) -> FieldMistake {
    FieldMistake::in_input(
        0,
        Explained::new(say!(cx.language, "hangar-empty"), say!(cx.language, "hangar-how")),
    )
}

/// Gives the first attacker the saved research, where his own text has none.
pub fn add_research(attackers: &mut [Reading], cx: &Context) {
    let saved =
        cx.profile.get(RESEARCH).and_then(|text| Config::of(cx).catalog.read_research(text).ok());
    if let Some((own, saved)) = attackers.first_mut().zip(saved) {
        (own.research, own.is_from_profile) = (own.research.or(&saved), true);
    }
}
