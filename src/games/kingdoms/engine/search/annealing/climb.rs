//! Hill climbing, for the few counts of a plain build.

/// The point that `start` leads to by always taking the best neighbour, with its worth.
pub fn climb<T, I: IntoIterator<Item = T>>(
    start: T,
    neighbours: impl Fn(&T) -> I,
    mut worth: impl FnMut(&T) -> Option<f64>,
) -> Option<(f64, T)> {
    let mut best = (worth(&start)?, start);
    loop {
        let tried = neighbours(&best.1).into_iter().filter_map(|it| Some((worth(&it)?, it)));
        match tried.max_by(|a, b| a.0.total_cmp(&b.0)).filter(|it| it.0 > best.0) {
            Some(better) => best = better,
            None => return Some(best),
        }
    }
}
