//! The one text of a few that was probably meant.

use crate::phrase::text::fold::key;

/// What goes with the text that `typed` is a likely slip of. The texts are in the form of a [`key`],
/// and `alike` is the least likeness, from 0 to 1.
pub fn nearest<'a, T>(
    typed: &str,
    texts: impl Iterator<Item = (&'a str, T)>,
    alike: f64,
) -> Option<T> {
    let typed = key(typed);
    let comparable = texts.filter(|(text, _)| typed.len() <= 2 * text.len());
    let rated =
        comparable.map(|(text, it)| (strsim::normalized_damerau_levenshtein(text, &typed), it));
    let (likeness, found) = rated.max_by(|a, b| a.0.total_cmp(&b.0))?;
    (likeness >= alike).then_some(found)
}
