//! The replies about a server's saved builds, and the checks before saving one.

use crate::command::ask::{Refusal, refuse};
use crate::command::{Context, Library, Request};
use crate::param::{MOD, ModChoice, Value};
use crate::phrase::{Language, Span};
use crate::report::{Explained, Report, Section, harmless, quote, say};
use crate::store::{Denied, MAX_BUILDS, MAX_BUILDS_EACH, SavedBuild, ServerId};

const LONGEST_NAME: usize = 40;

/// Why a build is not saved.
pub enum Unsaved {
    Because(Box<Report>),
    Mistake(Box<Refusal>),
}

impl Unsaved {
    pub fn report(self) -> Report {
        match self {
            Self::Because(report) => *report,
            Self::Mistake(refusal) => refusal.report,
        }
    }
}

/// Runs the checks that do not depend on who asks, and returns the text to save. A saved name in
/// the text is replaced with its build, and the server's default mod is added if the text names
/// none.
pub fn check(library: Library, name: &str, text: &str, cx: &Context) -> Result<String, Unsaved> {
    let language = cx.language;
    let because = |title, hint| Unsaved::Because(Report::brief(title, hint).into());
    if !is_name(name) {
        return Err(because(say!(language, "builds-bad-name", most = LONGEST_NAME), None));
    }
    if (library.is_build)(name) {
        let title = say!(language, "builds-name-is-build", name = quote(name));
        return Err(because(title, Some(say!(language, "builds-name-is-build-hint"))));
    }
    let text = (library.in_full)(text, cx);
    let text = text.ok_or_else(|| because(say!(language, "builds-one-only"), None))?;
    let default = cx.defaults().get(&MOD).filter(|it| it.name().is_some());
    let text = match default.filter(|_| (library.mod_in)(&text).is_none()) {
        Some(default) => with_mod(&text, &default),
        None => text,
    };
    let request = Request::new(library.command, [text.clone()]);
    request.read(cx).map(|_| text).map_err(|mistake| Unsaved::Mistake(refuse(mistake, request, cx)))
}

pub(crate) fn is_name(name: &str) -> bool {
    name.chars().count() <= LONGEST_NAME && name.contains(char::is_alphanumeric)
}

pub(crate) fn with_mod(text: &str, choice: &ModChoice) -> String {
    with_options(text, &format!("{}={}", MOD.any.id, choice.print()))
}

/// Appends options to a build's text. Only the text is stored, so its options have to be in it.
pub fn with_options(text: &str, options: &str) -> String {
    let separator = if text.contains('\n') { "\n\n" } else { " / " };
    format!("{text}{separator}{options}")
}

/// Shows a build in full, so that the player can copy it.
pub fn typed(language: Language, text: &str) -> Section {
    Section::table(text.lines().map(harmless)).headed(say!(language, "builds-yours"))
}

/// Says whose build a reply is about. The mention notifies nobody, since the bot turns mentions off
/// in every message.
pub fn credit(language: Language, build: &SavedBuild) -> String {
    let author = format!("<@{}>", build.author);
    say!(language, "builds-credit", name = quote(&build.name), author = author)
}

/// Confirms a save. A replaced build is shown one last time, so that a wrong save can be undone.
pub fn stored(language: Language, name: &str, replaced: Option<&SavedBuild>) -> Report {
    let hint = Section::text([say!(language, "builds-saved-hint")]);
    let was = replaced
        .map(|old| in_full(old).headed(say!(language, "builds-replaced", name = quote(&old.name))));
    Report::new(say!(language, "builds-saved", name = quote(name)), [hint].into_iter().chain(was))
}

pub fn unknown(language: Language, name: &str) -> Explained {
    Explained::new(
        say!(language, "builds-unknown", name = quote(name)),
        say!(language, "builds-unknown-hint"),
    )
}

/// Reports that no build has this name, and suggests the one that was probably meant.
pub fn not_found(name: &str, cx: &Context) -> Report {
    let nearest = cx.server.nearest_build(name).map(|build| build.name.clone());
    let likely = nearest.or_else(|| cx.server.build_names(name).into_iter().next());
    unknown(cx.language, name).report(cx.language, name, Span::default(), None, likely.as_deref())
}

pub fn denied(language: Language, why: Denied, name: &str) -> Report {
    let name = quote(name);
    let (title, hint) = match why {
        Denied::Unknown => {
            (say!(language, "builds-unknown", name = name), say!(language, "builds-unknown-hint"))
        }
        Denied::NotYours => (
            say!(language, "builds-not-yours", name = name),
            say!(language, "builds-not-yours-hint"),
        ),
        Denied::TooManyOfYours => (
            say!(language, "builds-your-limit", most = MAX_BUILDS_EACH),
            say!(language, "builds-full-hint"),
        ),
        Denied::Full => {
            (say!(language, "builds-full", most = MAX_BUILDS), say!(language, "builds-full-hint"))
        }
    };
    Report::brief(title, [hint])
}

pub fn list(cx: &Context) -> Report {
    let builds = || cx.server.builds.values();
    let lines = builds().map(|build| format!("{} · {}", quote(&build.name), quote(&build.text)));
    let how = builds().next().is_none().then(|| say!(cx.language, "builds-how"));
    Report {
        details: builds().map(in_full).collect(),
        ..Report::brief(say!(cx.language, "builds-title", count = builds().len()), lines.chain(how))
    }
}

/// Lists a member's builds in full, under a title and a note that say what has become of them.
pub fn handed_back(title: String, note: String, builds: &[(ServerId, SavedBuild)]) -> Report {
    let builds = builds.iter().map(|(_, build)| in_full(build));
    Report::new(title, [Section::text([note])].into_iter().chain(builds))
}

pub(crate) fn in_full(build: &SavedBuild) -> Section {
    Section::table(build.text.lines().map(harmless)).headed(quote(&build.name))
}
