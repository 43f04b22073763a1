//! A server's named openings, and who may change them.

use super::{Context, Refusal, Request, Server, Topic, kingdoms, read};
use crate::phrase::{Language, key};
use crate::report::{Report, Section, harmless, quote, say};

pub const MOST_BUILDS: usize = 200;
pub const LONGEST_NAME: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedBuild {
    pub name: String,
    /// As typed, so that it follows the options of whoever runs it.
    pub text: String,
    pub author: u64,
}

#[derive(Clone, Copy, Debug)]
pub struct Member {
    pub id: u64,
    pub is_manager: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Denied {
    BadName,
    NameIsBuild,
    SeveralBuilds,
    Unknown,
    NotYours,
    Full,
}

impl Server {
    pub fn build(&self, name: &str) -> Option<&SavedBuild> {
        self.builds.get(&key(&tidy_name(name)))
    }

    /// Adds a build or replaces one, which then stays its first author's.
    pub fn save(&mut self, member: Member, name: &str, text: &str) -> Result<(), Denied> {
        let author = match self.changeable(member, name) {
            Ok(replaced) => replaced.author,
            Err(Denied::Unknown) if self.builds.len() < MOST_BUILDS => member.id,
            Err(Denied::Unknown) => return Err(Denied::Full),
            Err(denied) => return Err(denied),
        };
        self.builds
            .insert(key(name), SavedBuild { name: name.to_owned(), text: text.to_owned(), author });
        Ok(())
    }

    pub fn delete(&mut self, member: Member, name: &str) -> Result<SavedBuild, Denied> {
        self.changeable(member, name)?;
        self.builds.remove(&key(&tidy_name(name))).ok_or(Denied::Unknown)
    }

    fn changeable(&self, member: Member, name: &str) -> Result<&SavedBuild, Denied> {
        let build = self.build(name).ok_or(Denied::Unknown)?;
        if member.is_manager || build.author == member.id {
            Ok(build)
        } else {
            Err(Denied::NotYours)
        }
    }
}

/// A name on one line and with single spaces.
pub fn tidy_name(name: &str) -> String {
    harmless(name).split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The text to save, after the checks that do not depend on who asks. A saved name gives its build.
pub fn check(name: &str, text: &str, cx: &Context) -> Result<Result<String, Denied>, Box<Refusal>> {
    let catalog = &cx.desk.kingdoms;
    if name.chars().count() > LONGEST_NAME || !name.contains(char::is_alphanumeric) {
        return Ok(Err(Denied::BadName));
    }
    if catalog.split_versus(name).into_iter().all(|part| catalog.is_build(part)) {
        return Ok(Err(Denied::NameIsBuild));
    }
    let request = kingdoms::spell_out(Request::new(Topic::Plan, [text.to_owned()]), cx);
    match (read(&request, cx), &request.inputs[..]) {
        (Err(slip), _) => Err(slip.refuse(request, cx)),
        (Ok(_), [text]) => Ok(Ok(text.clone())),
        (Ok(_), _) => Ok(Err(Denied::SeveralBuilds)),
    }
}

/// A build in full, to copy.
pub fn typed(language: Language, text: &str) -> Section {
    Section::table(text.lines().map(harmless)).headed(say!(language, "builds-yours"))
}

impl Denied {
    pub fn report(self, language: Language, name: &str) -> Report {
        let name = quote(name);
        let (title, hint) = match self {
            Self::BadName => (say!(language, "builds-bad-name", most = LONGEST_NAME), None),
            Self::SeveralBuilds => (say!(language, "builds-one-only"), None),
            Self::NameIsBuild => (
                say!(language, "builds-name-is-build", name = name),
                Some(say!(language, "builds-name-is-build-hint")),
            ),
            Self::Unknown => (
                say!(language, "builds-unknown", name = name),
                Some(say!(language, "builds-unknown-hint")),
            ),
            Self::NotYours => (
                say!(language, "builds-not-yours", name = name),
                Some(say!(language, "builds-not-yours-hint")),
            ),
            Self::Full => (
                say!(language, "builds-full", most = MOST_BUILDS),
                Some(say!(language, "builds-full-hint")),
            ),
        };
        Report::brief(title, hint)
    }
}

pub fn list(cx: &Context) -> Report {
    let builds = || cx.server.builds.values();
    let lines = builds().map(|build| format!("{} · {}", quote(&build.name), quote(&build.text)));
    let how = builds().next().is_none().then(|| say!(cx.language, "builds-how"));
    Report {
        details: builds().map(SavedBuild::in_full).collect(),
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
    Report::new(title, [note].into_iter().chain(builds.map(SavedBuild::in_full)))
}

impl SavedBuild {
    fn in_full(&self) -> Section {
        Section::table(self.text.lines().map(harmless)).headed(quote(&self.name))
    }
}
