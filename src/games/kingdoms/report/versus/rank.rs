//! Saved builds in tiers, with a picture of who beats whom.

use crate::games::kingdoms::engine::{Distance, League, Tick};
use crate::games::kingdoms::report::label;
use crate::games::kingdoms::words::say;
use crate::phrase::Language;
use crate::report::chart::{Image, Matrix, Pen, palette};
use crate::report::figures::decimal;
use crate::report::{Report, Section};

/// The names of the tiers, best first. The last tier takes all builds that are left.
const TIERS: [&str; 5] = ["S", "A", "B", "C", "D"];

/// The result of playing several builds against each other.
#[derive(Clone)]
pub struct Ranked {
    /// The time of the fights.
    pub at: Tick,
    /// The distance between the bases in the matches, or `None` if field fights decided instead.
    pub distance: Option<Distance>,
    pub league: League,
    /// Whether some armies were too large to fight whole, and were scaled down.
    pub is_scaled: bool,
    /// Whether some match skipped attacks because trying them was too much work.
    pub is_cut: bool,
}

pub fn ranking(language: Language, names: &[String], ranked: &Ranked, left_out: &[&str]) -> Report {
    let (league, time) = (&ranked.league, ranked.at.clock());
    let entry = |&build: &usize| {
        let [wins, losses] = [true, false].map(|is_won| league.rivals(build, Some(is_won)).len());
        format!("{} · {wins}–{losses}", names[build])
    };
    let mut tiers =
        TIERS.map(|tier| Section::text([]).headed(say!(language, "rank-tier", tier = tier)));
    for (nth, builds) in league.tiers().enumerate() {
        tiers[nth.min(TIERS.len() - 1)].lines.extend(builds.iter().map(entry));
    }
    let best = league.ranking.first().map_or("", |&build| &names[build]);
    let title = match league.winner() {
        Some(winner) => {
            say!(language, "race-wins-all", winner = names[winner].as_str(), time = time.as_str())
        }
        None => say!(language, "race-no-winner", best = best, time = time.as_str()),
    };
    let method = match ranked.distance {
        Some(distance) => {
            say!(language, "rank-by-matches", squares = decimal(language, distance.squares(), 2))
        }
        None => say!(language, "rank-by-fights"),
    };
    let notes = [
        Some(method),
        Some(say!(language, "rank-method")),
        ranked.is_cut.then(|| say!(language, "match-cut")),
        ranked.is_scaled.then(|| say!(language, "race-scaled")),
        (!left_out.is_empty()).then(|| {
            say!(
                language,
                "rank-left-out",
                names = Vec::from_iter(left_out.iter().map(|name| label(name))).join(", ")
            )
        }),
    ];

    let pens = [palette::BLUE, palette::GREY, palette::RED];
    let row = |&build: &usize| {
        let results = [Some(true), None, Some(false)].map(|is_won| league.rivals(build, is_won));
        let cell = |other| {
            results.iter().position(|rivals| rivals.contains(other)).map(|result| pens[result])
        };
        (names[build].clone(), league.ranking.iter().map(cell).collect())
    };
    let key =
        [say!(language, "rank-beats"), say!(language, "rank-even"), say!(language, "rank-loses")];
    let matrix = Matrix {
        alt: say!(language, "rank-alt", verdict = title.as_str()),
        title: say!(language, "rank-picture", time = time),
        rows: league.ranking.iter().map(row).collect(),
        key: pens.map(Pen::Solid).into_iter().zip(key).collect(),
    };
    Report {
        image: Some(Image::Matrix(matrix)),
        ..Report::new(title, tiers.into_iter().chain([Section::text(notes.into_iter().flatten())]))
    }
}
