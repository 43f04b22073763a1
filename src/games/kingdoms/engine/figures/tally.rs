//! Adds up the counts of equal items.

/// Returns each item once with the sum of its counts, in order of first appearance.
pub fn tally<T: PartialEq>(items: impl IntoIterator<Item = (T, usize)>) -> Vec<(T, usize)> {
    let mut counts: Vec<(T, usize)> = Vec::new();
    for (item, count) in items {
        match counts.iter_mut().find(|(known, _)| *known == item) {
            Some((_, sum)) => *sum += count,
            None => counts.push((item, count)),
        }
    }
    counts
}
