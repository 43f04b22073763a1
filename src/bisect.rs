//! Finds where a costly test turns from failing to passing. The test must pass for every number
//! above one that passes.

use std::ops::RangeInclusive;

/// [`least_near`] may overshoot by one part in this many, which is 4%.
const PRECISION: u64 = 25;

/// Returns the least number in `range` that is enough, or `None` if even the highest is not.
pub fn least(range: RangeInclusive<u64>, mut is_enough: impl FnMut(u64) -> bool) -> Option<u64> {
    is_enough(*range.end()).then(|| narrow(*range.start(), *range.end(), u64::MAX, is_enough))
}

/// Like [`least`], but starts at `guess`, and so needs few tests if the guess is good. An answer
/// below 50 is exact, and a larger one may be up to 4% too high.
pub fn least_near(
    range: RangeInclusive<u64>,
    guess: u64,
    mut is_enough: impl FnMut(u64) -> bool,
) -> Option<u64> {
    let (mut low, most) = range.into_inner();
    let (mut enough, mut next, mut step) =
        (most + 1, guess.min(most).max(low), 1 + guess / (2 * PRECISION));
    // The steps widen until they have gone past the answer.
    while (low..enough).contains(&next) {
        if is_enough(next) {
            (enough, next) = (next, next.saturating_sub(step).max(low));
        } else {
            (low, next) = (next + 1, (next + step).min(most));
        }
        step *= 2;
    }
    (enough <= most).then(|| narrow(low, enough, PRECISION, is_enough))
}

/// Halves the range from `low` to `enough` until its ends meet, or differ by less than one part in
/// `precision`. Returns the upper end, which is known to be enough.
fn narrow(
    mut low: u64,
    mut enough: u64,
    precision: u64,
    mut is_enough: impl FnMut(u64) -> bool,
) -> u64 {
    while enough - low >= (enough / precision).max(1) {
        let middle = low.midpoint(enough);
        if is_enough(middle) { enough = middle } else { low = middle + 1 }
    }
    enough
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_guess_leads_to_the_least_number() {
        for (answer, guess) in (4..=51).flat_map(|answer| (0..60).map(move |guess| (answer, guess)))
        {
            let found =
                [least_near(4..=49, guess, |it| it >= answer), least(4..=49, |it| it >= answer)];
            assert_eq!(found, [(answer < 50).then_some(answer); 2]);
        }
        assert!((300..=312).contains(&least_near(1..=500, 7, |it| it >= 300).unwrap()));
    }
}
