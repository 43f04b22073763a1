//! The replies about a server's saved builds, and the checks before saving one.

use super::ask::{Refusal, refuse};
use super::{Context, Library, Request};
use crate::phrase::{Language, Span};
use crate::report::{Explained, Report, Section, harmless, quote, say};
use crate::store::{Denied, MOST_BUILDS, MOST_BUILDS_EACH, SavedBuild};

const LONGEST_NAME: usize = 40;

/// The text to save or why not, after the checks that do not depend on who asks.
/// A saved name gives its build.
pub fn check(
    library: Library,
    name: &str,
    text: &str,
    cx: &Context,
) -> Result<Result<String, Report>, Box<Refusal>> {
    let language = cx.language;
    if name.chars().count() > LONGEST_NAME || !name.contains(char::is_alphanumeric) {
        return Ok(Err(Report::brief(say!(language, "builds-bad-name", most = LONGEST_NAME), [])));
    }
    if (library.is_build)(name) {
        let title = say!(language, "builds-name-is-build", name = quote(name));
        return Ok(Err(Report::brief(title, [say!(language, "builds-name-is-build-hint")])));
    }
    let request = (library.command.expand)(Request::new(library.command, [text.to_owned()]), cx);
    match ((request.command.read)(&request, cx), &request.inputs[..]) {
        (Err(mistake), _) => Err(refuse(mistake, request, cx)),
        (Ok(_), [text]) => Ok(Ok(text.clone())),
        (Ok(_), _) => Ok(Err(Report::brief(say!(language, "builds-one-only"), []))),
    }
}

/// A build in full, to copy.
pub fn typed(language: Language, text: &str) -> Section {
    Section::table(text.lines().map(harmless)).headed(say!(language, "builds-yours"))
}

/// Says whose build a reply is about. No message of the bot lets a mention ping.
pub fn credit(language: Language, build: &SavedBuild) -> String {
    let author = format!("<@{}>", build.author);
    say!(language, "builds-credit", name = quote(&build.name), author = author)
}

/// Shows a replaced build one last time, so that a wrong save can be undone.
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

/// For a name that no build has, with the likely one.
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
            say!(language, "builds-your-limit", most = MOST_BUILDS_EACH),
            say!(language, "builds-full-hint"),
        ),
        Denied::Full => {
            (say!(language, "builds-full", most = MOST_BUILDS), say!(language, "builds-full-hint"))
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

/// Tells a member that they are forgotten, and hands back their deleted builds in full.
pub fn forgotten<'a>(
    language: Language,
    builds: impl ExactSizeIterator<Item = &'a SavedBuild>,
) -> Report {
    let title = say!(language, "forget-title", count = builds.len());
    let note = Section::text([say!(language, "forget-done")]);
    Report::new(title, [note].into_iter().chain(builds.map(in_full)))
}

pub(super) fn in_full(build: &SavedBuild) -> Section {
    Section::table(build.text.lines().map(harmless)).headed(quote(&build.name))
}
