//! The best mix of strategies in a game where one player's gain is the other's loss.

const ROUNDS: usize = 600;

/// Returns the share of each row in the mix that does best against its worst column.
/// `margins[row][column]` is the row player's result.
///
/// The method is regret matching+ (Tammelin, 2014). Both players repeatedly lean towards what would
/// have done better so far, and the average of their mixes approaches the equilibrium.
pub fn best_mix(margins: &[Vec<f64>]) -> Vec<f64> {
    let (rows, columns) = (margins.len(), margins.first().map_or(0, Vec::len));
    let (mut row_regrets, mut column_regrets) = (vec![0.0; rows], vec![0.0; columns]);
    let mut total = vec![0.0; rows];
    for round in 1..=ROUNDS {
        let column_mix = shares(&column_regrets);
        add_regrets(&mut row_regrets, |row| dot(&margins[row], &column_mix));
        let row_mix = shares(&row_regrets);
        add_regrets(&mut column_regrets, |column| {
            -margins.iter().zip(&row_mix).map(|(row, share)| row[column] * share).sum::<f64>()
        });
        // Later rounds are nearer to the equilibrium, so they get more weight.
        for (sum, share) in total.iter_mut().zip(row_mix) {
            *sum += share * round as f64;
        }
    }
    shares(&total)
}

/// Returns the mean of `margins`, weighted by `shares`.
pub fn dot(margins: &[f64], shares: &[f64]) -> f64 {
    margins.iter().zip(shares).map(|(margin, share)| margin * share).sum()
}

/// Adds how much better each strategy would have done than the present mix.
fn add_regrets(regrets: &mut [f64], margin_of: impl Fn(usize) -> f64) {
    let margins = Vec::from_iter((0..regrets.len()).map(margin_of));
    let mean = dot(&margins, &shares(regrets));
    for (regret, margin) in regrets.iter_mut().zip(margins) {
        *regret = (*regret + margin - mean).max(0.0);
    }
}

/// Scales weights to a sum of 1. If all are 0, they share equally.
fn shares(weights: &[f64]) -> Vec<f64> {
    let sum: f64 = weights.iter().sum();
    let share = |weight: &f64| if sum > 0.0 { weight / sum } else { 1.0 / weights.len() as f64 };
    weights.iter().map(share).collect()
}

#[cfg(test)]
mod tests {
    use super::best_mix;

    #[test]
    fn known_games_get_their_known_mixes() {
        let percent = |margins: &[Vec<f64>]| {
            Vec::from_iter(best_mix(margins).iter().map(|share| (share * 100.0).round()))
        };
        assert_eq!(percent(&[vec![0.5, 0.2], vec![0.1, -0.3]]), [100.0, 0.0]);
        assert_eq!(percent(&[vec![0.2, -0.1], vec![-0.1, 0.1]]), [40.0, 60.0]);
        // This is rock, paper and scissors, where rock's win counts twice.
        let margins = [vec![0.0, -0.5, 1.0], vec![0.5, 0.0, -0.5], vec![-1.0, 0.5, 0.0]];
        assert_eq!(percent(&margins), [25.0, 50.0, 25.0]);
    }
}
