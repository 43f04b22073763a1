//! The results of pairs of builds, and the ranking that follows from them.

/// Builds go by their places in a list.
#[derive(Clone, Copy, Debug)]
pub struct Score {
    pub builds: [usize; 2],
    pub winner: Option<usize>,
    /// For the first of the two, from -1 to 1.
    pub margin: f64,
}

#[derive(Clone, Debug, Default)]
pub struct League {
    pub scores: Vec<Score>,
    /// The best first.
    pub ranking: Vec<usize>,
}

impl League {
    pub fn new(count: usize, scores: Vec<Score>) -> Self {
        let mut league = Self { scores, ranking: Vec::new() };
        let merit = |build| {
            let margins = league.of(build).map(|(side, it)| it.margin * [1.0, -1.0][side]);
            (league.points(build), margins.sum::<f64>())
        };
        let mut ranking = Vec::from_iter((0..count).map(|build| (merit(build), build)));
        ranking.sort_by(|(a, _), (b, _)| b.0.cmp(&a.0).then(b.1.total_cmp(&a.1)));
        league.ranking = ranking.into_iter().map(|(_, build)| build).collect();
        league
    }

    /// Each with the side that `build` is in it.
    fn of(&self, build: usize) -> impl Iterator<Item = (usize, &Score)> {
        self.scores.iter().filter_map(move |score| {
            Some((score.builds.iter().position(|&it| it == build)?, score))
        })
    }

    /// The others against which `build` has this result: a win, a loss, or neither.
    pub fn rivals(&self, build: usize, is_won: Option<bool>) -> Vec<usize> {
        let alike =
            self.of(build).filter(|(_, score)| score.winner.map(|it| it == build) == is_won);
        alike.map(|(side, score)| score.builds[1 - side]).collect()
    }

    /// Its wins less its losses.
    pub fn points(&self, build: usize) -> isize {
        self.rivals(build, Some(true)).len().cast_signed()
            - self.rivals(build, Some(false)).len().cast_signed()
    }

    /// The build that beats every other.
    pub fn winner(&self) -> Option<usize> {
        let others = self.ranking.len().saturating_sub(1);
        self.ranking.first().copied().filter(|&it| self.rivals(it, Some(true)).len() == others)
    }
}
