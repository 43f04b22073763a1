//! Counts like things.

/// Each item once with the sum of its counts, in the order of their first appearance.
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
