//! Finds where a costly test turns.

/// A count is found to within one in so many, and so exactly up to twice this.
const PRECISION: usize = 25;

/// The least count above `short` and up to `most` that is enough, in widening steps from `guess`.
pub fn least(
    mut short: usize,
    guess: usize,
    most: usize,
    mut is_enough: impl FnMut(usize) -> bool,
) -> Option<usize> {
    let (mut enough, mut next, mut step) = (most + 1, guess, 1 + guess / (2 * PRECISION));
    while enough > short + if enough > most { 1 } else { (enough / PRECISION).max(1) } {
        let count = if (short + 1..enough).contains(&next) {
            next
        } else if enough > most && next > most {
            most
        } else {
            short.midpoint(enough)
        };
        if is_enough(count) {
            (enough, next) = (count, count.saturating_sub(step));
        } else {
            (short, next) = (count, count + step);
        }
        step = (2 * step).min(most);
    }
    (enough <= most).then_some(enough)
}

#[cfg(test)]
mod tests {
    use super::least;

    #[test]
    fn any_guess_leads_to_the_least_count() {
        for (answer, guess) in (4..=51).flat_map(|answer| (0..60).map(move |it| (answer, it))) {
            assert_eq!(least(3, guess, 49, |it| it >= answer), (answer < 50).then_some(answer));
        }
        assert!((300..=312).contains(&least(0, 7, 500, |it| it >= 300).unwrap()));
    }
}
