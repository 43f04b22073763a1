//! Armies that are too large for the budget are scaled down together.

use crate::budget::Budget;

/// Does `work` with the largest of the `sizes` of an army at which it fits `steps`. Each smaller size
/// gets a third of the steps of the one before, and the last has no limit of its own.
pub fn fitted<T>(
    sizes: [usize; 3],
    steps: u64,
    budget: &Budget,
    work: impl Fn(usize, &Budget) -> T,
) -> T {
    let fits = |(size, steps)| {
        let part = budget.part(steps);
        Some(work(size, &part)).filter(|_| !part.is_spent())
    };
    [(sizes[0], steps), (sizes[1], steps / 3)]
        .into_iter()
        .find_map(fits)
        .unwrap_or_else(|| work(sizes[2], budget))
}
