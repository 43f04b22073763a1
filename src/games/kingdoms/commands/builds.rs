//! Reads the builds of a request, which may be typed out or named. An input holds one build, or
//! several with "vs" between them.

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

/// The budget steps that [`Builds::recognise`] may take.
const RECOGNISING_STEPS: u64 = 200_000_000;

pub struct Builds {
    pub reader: Reader,
    pub each: Vec<ReadBuild>,
}

pub struct ReadBuild {
    /// The index of the input that holds the build.
    pub input: usize,
    pub reading: Reading<Build>,
    pub name: Option<String>,
    pub saved: Option<SavedBuild>,
}

/// The stretch of an input that stands for one build.
struct Part<'a> {
    input: usize,
    span: Span,
    /// The part of `span` after the build's name, or all of it if the build is typed out.
    typed: Span,
    named: Option<Named<'a>>,
}

/// A build that goes by a name.
pub(super) enum Named<'a> {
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

    /// Reads the builds of the inputs from index `first` on. `adjust` changes the options that they
    /// are read with.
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
        let mut readings = Vec::from_iter(each.iter_mut().map(|build| &mut build.reading));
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
                    .is_ok_and(|reading| reading.read == build.reading.read)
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

/// Reads the builds of one input. An option that is typed beside one of them also holds for those
/// that do not set it.
fn read_input(
    reader: &Reader,
    text: &str,
    parts: &[Part],
    cx: &Context,
) -> Result<Vec<ReadBuild>, FieldMistake> {
    let catalog = &reader.catalog;
    let scans = Vec::from_iter(parts.iter().map(|part| catalog.scan(part.typed.of(text))));
    let shared = scans.iter().filter(|_| parts.len() > 1).map(|scan| scan.named_options());
    let given =
        shared.fold(Values::default(), |all, values| all.or(&values)).or(&reader.options.given);
    let options = Options { given, ..reader.options.clone() };
    let read = |(part, scan): (&Part, _)| {
        let typed = part.typed.of(text);
        let in_typed = |mistake| reader.explain(typed, mistake, cx).within(text, part.typed);
        let reading = match &part.named {
            None => catalog.read_scanned(scan, &options).map_err(|mistake| {
                let near_name = mistyped_name(catalog, typed, cx);
                near_name
                    .map_or_else(|| in_typed(mistake), |misspelt| misspelt.within(text, part.typed))
            }),
            Some(build) => {
                catalog.read_options(typed, PLAN_OPTIONS).map_err(in_typed).and_then(|own| {
                    let mut options =
                        Options { overrides: own.or(&options.given), ..options.clone() };
                    if let Named::Starter { opening, .. } = build {
                        options.defaults = options.defaults.with(&AT, opening.deadline());
                    }
                    reader.charge(build.text(), cx);
                    catalog.read(build.text(), &options).map_err(|mistake| {
                        Mistake::new(reader.explain(build.text(), mistake, cx).kind, part.span)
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
        let in_field =
            |mistake| FieldMistake { field: Field::Input(input), mistake: Box::new(mistake) };
        Ok(ReadBuild { input, reading: reading.map_err(in_field)?, name, saved })
    };
    parts.iter().zip(&scans).map(read).collect()
}

/// Splits the inputs from index `first` on into one part for each build.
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
        // The whole input is tried as a name first, since a saved name may contain a separator such
        // as "or".
        let whole = part(Span::from(0..text.len()).trimmed(text));
        match whole.named {
            Some(_) => parts.push(whole),
            None => parts.extend(catalog.split_versus(text).into_iter().map(part)),
        }
    }
    parts
}

/// The text to store when `text` is saved. A build's name is replaced by that build, with any
/// options that follow the name. Returns `None` if `text` holds several builds.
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
pub(super) fn named<'a, 'b>(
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

/// Whether `text` is only options. An option with a bad value counts as one, so that the mistake
/// reported is about the value.
fn is_options(catalog: &Catalog, text: &str) -> bool {
    let name = text.split_once([':', '=']).map(|(name, _)| name);
    PLAN_OPTIONS.iter().any(|option| Some(option.id) == name)
        && catalog.split_versus(text).len() == 1
        || catalog.read_options(text, PLAN_OPTIONS).is_ok()
}

/// If `text` is no build but is close to a saved build's name, returns a mistake that suggests the
/// name. That helps more than one about an unknown word.
fn mistyped_name(catalog: &Catalog, text: &str, cx: &Context) -> Option<Mistake<Explained>> {
    let near = splits(text).find_map(|(name, after)| {
        Some((name, cx.server.nearest_build(name).filter(|_| is_options(catalog, after))?))
    });
    let (name, build) = near.filter(|&(name, _)| !catalog.is_build(name))?;
    let unknown = Mistake::new(saved::unknown(cx.language, name), Span::from(0..name.len()));
    Some(unknown.replacing(text, &build.name))
}
