//! A saved build's name in the place of a build.

use super::reading::Reader;
use crate::command::{Context, Field, FieldMistake, Request, saved};
use crate::games::kingdoms::engine::{Catalog, Game, PLAN_OPTIONS};
use crate::param::Values;
use crate::phrase::{Mistake, Span};
use crate::store::SavedBuild;

/// The most words that a name has.
const MOST_WORDS: usize = 20;

/// Writes out each input that names a saved build, and notes whose it is.
pub fn expand(reader: &Reader, mut request: Request, cx: &Context) -> Request {
    for (at, input) in request.inputs.clone().iter().enumerate() {
        let Some((build, after)) = named(&reader.catalog, input, cx) else { continue };

        let typed = reader
            .catalog
            .read_options(after, PLAN_OPTIONS)
            .unwrap_or_default()
            .or(&reader.options.given);
        let text = without(&typed, &build.text, cx).unwrap_or_else(|| build.text.clone());
        request.inputs[at] = if after.is_empty() { text } else { format!("{text} / {after}") };
        let credit = saved::credit(cx.language, build);
        if !request.notes.contains(&credit) {
            request.notes.push(credit);
        }
    }
    request
}

/// The saved build that `text` names, and the options after the name.
pub fn named<'a>(
    catalog: &Catalog,
    text: &'a str,
    cx: &'a Context,
) -> Option<(&'a SavedBuild, &'a str)> {
    if cx.server.builds.is_empty() {
        return None;
    }
    splits(text).find_map(|(name, after)| {
        let build = cx.server.build(name).or_else(|| cx.server.build(name.trim_end_matches(',')));
        build.filter(|_| is_options(catalog, after)).zip(Some(after))
    })
}

/// Each way to cut `text` after a word, the longest start first.
fn splits(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let words: Vec<_> = Span::chunks(text).take(MOST_WORDS).collect();
    words.into_iter().rev().map(|word| (&text[..word.end], text[word.end..].trim()))
}

/// An option with a bad value counts, so that the mistake is about the value.
fn is_options(catalog: &Catalog, text: &str) -> bool {
    let name = text.split_once([':', '=']).map(|(name, _)| name);
    PLAN_OPTIONS.iter().any(|option| Some(option.id) == name)
        && catalog.split_versus(text).len() == 1
        || catalog.read_options(text, PLAN_OPTIONS).is_ok()
}

/// The build without its own values for the `typed` options, if it has any.
fn without(typed: &Values, text: &str, cx: &Context) -> Option<String> {
    typed.iter().next()?;
    let own = Reader::for_text(text, &Values::default(), cx)?;
    let Reader { catalog, options } = match own.catalog.read(text, &own.options) {
        Ok(_) => own,
        // It may be a build for the mod that is asked for now.
        Err(_) => Reader { options: own.options, ..Reader::for_text("", typed, cx)? },
    };
    let reading = catalog.read(text, &options).ok()?;
    let (beaten, kept): (Vec<_>, Vec<_>) =
        reading.asked.iter().partition(|(id, _)| typed.text(id).is_some());
    let steps = reading.read.print(Game::new(&catalog, reading.setup), cx.language);
    let with = |text, (id, value): (&str, &str)| format!("{text} / {id}={value}");
    (!beaten.is_empty()).then(|| kept.into_iter().fold(steps, with))
}

/// For an input that is no build but is close to a saved name, that is the better mistake.
pub fn mistyped(mistake: FieldMistake, request: &Request, cx: &Context) -> FieldMistake {
    let Field::Input(at) = mistake.field else { return mistake };
    let (text, Ok(Reader { catalog, .. })) = (request.input(at), &Reader::new(request, cx)) else {
        return mistake;
    };
    let near = splits(text).find_map(|(name, after)| {
        Some((name, cx.server.nearest_build(name).filter(|_| is_options(catalog, after))?))
    });
    let Some((name, build)) = near.filter(|&(name, _)| !catalog.is_build(name)) else {
        return mistake;
    };
    let unknown = Mistake::new(saved::unknown(cx.language, name), Span::from(0..name.len()));
    FieldMistake { mistake: Box::new(unknown.replacing(text, &build.name)), ..mistake }
}
