//! The builds of a request: typed or saved, one to an input or several with "vs" between them.

use super::reading::{Reader, whole_mistake};
use crate::command::{Context, Field, FieldMistake, Request, saved};
use crate::games::kingdoms::engine::{
    AT, Build, Catalog, Opening, Options, PLAN_OPTIONS, Reading, meet,
};
use crate::games::kingdoms::report::{LETTERS, opening_name};
use crate::games::kingdoms::words::say;
use crate::param::Values;
use crate::phrase::{Choice, Mistake, Span};
use crate::report::Explained;
use crate::store::SavedBuild;

/// The most words that a saved name has.
const MAX_WORDS: usize = 20;

/// What looking for the names of builds may take.
const RECOGNISING_STEPS: u64 = 200_000_000;

pub struct Builds {
    pub reader: Reader,
    pub each: Vec<ReadBuild>,
}

pub struct ReadBuild {
    /// The place of the input that it stands in.
    pub input: usize,
    pub reading: Reading<Build>,
    pub name: Option<String>,
    pub saved: Option<SavedBuild>,
}

/// The stretch of an input that stands for one build.
struct Part<'a> {
    input: usize,
    span: Span,
    /// What is typed there, less a saved build's name.
    typed: Span,
    named: Option<Named<'a>>,
}

/// A build that goes by a name.
enum Named<'a> {
    Saved(&'a SavedBuild),
    Starter { name: String, text: String, opening: Opening },
}

impl Named<'_> {
    fn text(&self) -> &str {
        match self {
            Self::Saved(SavedBuild { text, .. }) | Self::Starter { text, .. } => text,
        }
    }
}

impl Builds {
    pub fn read(request: &Request, cx: &Context) -> Result<Self, FieldMistake> {
        Self::read_from(0, request, cx, |_| {})
    }

    /// Those of the inputs from `first` on. `adjust` changes the options that they are read with.
    pub fn read_from<'a>(
        first: usize,
        request: &Request,
        cx: &'a Context,
        adjust: impl FnOnce(&mut Options),
    ) -> Result<Self, FieldMistake> {
        let saved_texts = |catalog: &Catalog| {
            let parts = parts(catalog, first, request, cx).into_iter();
            let saved = |part: Part<'a>| match part.named? {
                Named::Saved(build) => Some((part.input, build.text.as_str())),
                Named::Starter { .. } => None,
            };
            parts.filter_map(saved).collect()
        };
        let reader = Reader::with_saved(request, cx, saved_texts)?;
        let mut adjusted = reader.clone();
        adjust(&mut adjusted.options);
        let parts = parts(&reader.catalog, first, request, cx);
        if parts.len() > LETTERS.len() {
            let title = say!(cx.language, "mistake-too-many-builds", most = LETTERS.len());
            return Err(FieldMistake::in_input(0, Explained::new(title, None)));
        }
        let mut each: Vec<ReadBuild> = Vec::new();
        for parts in parts.chunk_by(|a, b| a.input == b.input) {
            each.extend(read_input(&adjusted, request.input(parts[0].input), parts, cx)?);
        }
        let mut readings = Vec::from_iter(each.iter_mut().map(|it| &mut it.reading));
        if let Err((at, kind)) = meet(&mut readings) {
            return Err(whole_mistake(each[at].input, reader.view(&each[at].reading, cx), &kind));
        }
        Ok(Self { reader, each })
    }

    /// A replay line spells its builds out. This gives their names back to those that are saved
    /// builds or starter openings.
    pub fn recognise(&mut self, cx: &Context) {
        let cx = &Context { budget: cx.budget.part(RECOGNISING_STEPS), ..cx.clone() };
        let reader = &self.reader;
        for build in self.each.iter_mut().filter(|build| build.name.is_none()) {
            let player = reader.view(&build.reading, cx).player;
            let options = Options { given: player.values(), ..Options::default() };
            let is_same = |saved: &&SavedBuild| {
                reader.charge(&saved.text, cx);
                reader
                    .catalog
                    .read(&saved.text, &options)
                    .is_ok_and(|it| it.read == build.reading.read)
            };
            let saved =
                cx.server.builds.values().take_while(|_| !cx.budget.is_spent()).find(is_same);
            let is_starter = |&&opening: &&Opening| {
                player.starter(opening).as_ref() == Some(&build.reading.read)
            };
            let starter = || {
                Some(opening_name(
                    cx.language,
                    player.side(),
                    *Opening::ALL.iter().find(is_starter)?,
                ))
            };
            build.name = saved.map(|saved| saved.name.clone()).or_else(starter);
        }
    }
}

/// An option that is typed beside one build of an input holds for those that lack it.
fn read_input(
    reader: &Reader,
    text: &str,
    parts: &[Part],
    cx: &Context,
) -> Result<Vec<ReadBuild>, FieldMistake> {
    let catalog = &reader.catalog;
    let scans = Vec::from_iter(parts.iter().map(|part| catalog.scan(part.typed.of(text))));
    let shared = scans.iter().filter(|_| parts.len() > 1).map(|scan| scan.named_options());
    let given = shared.fold(Values::default(), |all, it| all.or(&it)).or(&reader.options.given);
    let options = Options { given, ..reader.options.clone() };
    let read = |(part, scan): (&Part, _)| {
        let typed = part.typed.of(text);
        let in_typed = |it| reader.explain(typed, it, cx).within(text, part.typed);
        let reading = match &part.named {
            None => catalog.read_scanned(scan, &options).map_err(|it| {
                let near_name = mistyped_name(catalog, typed, cx);
                near_name.map_or_else(|| in_typed(it), |it| it.within(text, part.typed))
            }),
            Some(build) => {
                catalog.read_options(typed, PLAN_OPTIONS).map_err(in_typed).and_then(|own| {
                    let mut options =
                        Options { overrides: own.or(&options.given), ..options.clone() };
                    if let Named::Starter { opening, .. } = build {
                        options.defaults = options.defaults.with(&AT, opening.deadline());
                    }
                    reader.charge(build.text(), cx);
                    catalog.read(build.text(), &options).map_err(|it| {
                        Mistake::new(reader.explain(build.text(), it, cx).kind, part.span)
                    })
                })
            }
        };
        let (input, (name, saved)) = (
            part.input,
            match &part.named {
                Some(Named::Saved(build)) => (Some(build.name.clone()), Some((*build).clone())),
                Some(Named::Starter { name, .. }) => (Some(name.clone()), None),
                None => (None, None),
            },
        );
        let in_field = |it| FieldMistake { field: Field::Input(input), mistake: Box::new(it) };
        Ok(ReadBuild { input, reading: reading.map_err(in_field)?, name, saved })
    };
    parts.iter().zip(&scans).map(read).collect()
}

fn parts<'a>(catalog: &Catalog, first: usize, request: &Request, cx: &'a Context) -> Vec<Part<'a>> {
    let mut parts = Vec::new();
    for (input, text) in request.inputs.iter().enumerate().skip(first) {
        let part = |span: Span| match named(catalog, span.of(text), cx) {
            None => Part { input, span, typed: span, named: None },
            Some((build, after)) => {
                let typed = Span::from(span.end - after.len()..span.end);
                Part { input, span, typed, named: Some(build) }
            }
        };
        // A saved name may have "or" in it.
        let whole = part(Span::from(0..text.len()).trimmed(text));
        match whole.named {
            Some(_) => parts.push(whole),
            None => parts.extend(catalog.split_versus(text).into_iter().map(part)),
        }
    }
    parts
}

/// The text to save for `text`, which may be a saved name with options. `None` for several builds.
pub fn in_full(text: &str, cx: &Context) -> Option<String> {
    let catalog = Catalog::retail().ok()?;
    let Some((build, after)) = named(&catalog, text.trim(), cx) else {
        return (catalog.split_versus(text).len() == 1).then(|| text.trim().to_owned());
    };
    let typed = catalog.read_options(after, PLAN_OPTIONS).unwrap_or_default();
    let kept = catalog.without_options(build.text(), &typed);
    Some(if after.is_empty() { kept } else { saved::with_options(&kept, after) })
}

/// The saved build or the starter opening that `text` names, and the options after the name.
fn named<'a, 'b>(
    catalog: &Catalog,
    text: &'a str,
    cx: &'b Context,
) -> Option<(Named<'b>, &'a str)> {
    splits(text).find_map(|(name, after)| {
        let build = cx.server.build(name).or_else(|| cx.server.build(name.trim_end_matches(',')));
        let starter = || {
            let (opening, text) = Opening::named(name.trim_end_matches(','))?;
            Some(Named::Starter { name: name.to_owned(), text, opening })
        };
        build
            .map(Named::Saved)
            .or_else(starter)
            .filter(|_| is_options(catalog, after))
            .zip(Some(after))
    })
}

/// Each way to cut `text` after a word, the longest start first.
fn splits(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let words: Vec<_> = Span::chunks(text).take(MAX_WORDS).collect();
    words.into_iter().rev().map(|word| (&text[..word.end], text[word.end..].trim()))
}

/// An option with a bad value counts, so that the mistake is about the value.
fn is_options(catalog: &Catalog, text: &str) -> bool {
    let name = text.split_once([':', '=']).map(|(name, _)| name);
    PLAN_OPTIONS.iter().any(|option| Some(option.id) == name)
        && catalog.split_versus(text).len() == 1
        || catalog.read_options(text, PLAN_OPTIONS).is_ok()
}

/// For a text that is no build but is close to a saved name, that is the better mistake.
fn mistyped_name(catalog: &Catalog, text: &str, cx: &Context) -> Option<Mistake<Explained>> {
    let near = splits(text).find_map(|(name, after)| {
        Some((name, cx.server.nearest_build(name).filter(|_| is_options(catalog, after))?))
    });
    let (name, build) = near.filter(|&(name, _)| !catalog.is_build(name))?;
    let unknown = Mistake::new(saved::unknown(cx.language, name), Span::from(0..name.len()));
    Some(unknown.replacing(text, &build.name))
}
