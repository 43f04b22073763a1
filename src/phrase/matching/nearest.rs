//! Picks, from a few texts, the one that was probably meant.

use crate::phrase::text::fold::key;

/// Returns the value that goes with the text most like `typed`. The texts must be in the form of a
/// [`key`], and `alike` is the least likeness that is accepted, from 0 to 1.
pub fn nearest<'a, T>(
    typed: &str,
    texts: impl Iterator<Item = (&'a str, T)>,
    alike: f64,
) -> Option<T> {
    let typed = key(typed);
    let comparable = texts.filter(|(text, _)| typed.len() <= 2 * text.len());
    let rated = comparable
        .map(|(text, value)| (strsim::normalized_damerau_levenshtein(text, &typed), value));
    let (likeness, found) = rated.max_by(|(left, _), (right, _)| left.total_cmp(right))?;
    (likeness >= alike).then_some(found)
}
