//! Hill climbing, for searches that only have a few counts to choose.

/// Moves from `start` to its best neighbour for as long as that raises the worth. Returns the final
/// worth and point, or `None` if `start` has no worth.
pub fn climb<T, I: IntoIterator<Item = T>>(
    start: T,
    neighbours: impl Fn(&T) -> I,
    mut worth: impl FnMut(&T) -> Option<f64>,
) -> Option<(f64, T)> {
    let mut best = (worth(&start)?, start);
    loop {
        let tried =
            neighbours(&best.1).into_iter().filter_map(|point| Some((worth(&point)?, point)));
        match tried.max_by(|(a, _), (b, _)| a.total_cmp(b)).filter(|&(highest, _)| highest > best.0)
        {
            Some(better) => best = better,
            None => return Some(best),
        }
    }
}
