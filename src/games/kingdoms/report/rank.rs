//! Saved builds in tiers, with a picture of who beats whom.

use super::label;
use crate::games::kingdoms::engine::Contest;
use crate::games::kingdoms::words::say;
use crate::phrase::Language;
use crate::report::chart::{Image, Matrix, Pen, palette};
use crate::report::{Report, Section};

/// Each takes a fifth of the range from losing all fights to winning all.
const TIERS: [&str; 5] = ["S", "A", "B", "C", "D"];

pub fn ranking(
    language: Language,
    names: &[String],
    contest: &Contest,
    left_out: &[&str],
) -> Report {
    let (others, time) = (names.len().cast_signed() - 1, contest.at.clock());
    let tier =
        |build| ((others - contest.league.points(build)) * 5 / (2 * others).max(1)).min(4) as usize;
    let entry = |&build: &usize| {
        let [wins, losses] = [true, false].map(|it| contest.league.rivals(build, Some(it)).len());
        format!("{} · {wins}–{losses}", names[build])
    };
    let tiers = contest.league.ranking.chunk_by(|&a, &b| tier(a) == tier(b));
    let tiers = tiers.map(|it| {
        Section::text(it.iter().map(entry)).headed(say!(
            language,
            "rank-tier",
            tier = TIERS[tier(it[0])]
        ))
    });
    let best = contest.league.ranking.first().map_or("", |&it| &names[it]);
    let title = match contest.league.winner() {
        Some(_) => say!(language, "race-wins-all", winner = best, time = time.as_str()),
        None => say!(language, "race-no-winner", best = best, time = time.as_str()),
    };
    let notes = [
        Some(say!(language, "rank-method")),
        contest.pairs.iter().any(|it| it.is_scaled).then(|| say!(language, "race-scaled")),
        (!left_out.is_empty()).then(|| {
            say!(
                language,
                "rank-left-out",
                names = Vec::from_iter(left_out.iter().map(|it| label(it))).join(", ")
            )
        }),
    ];

    let pens = [palette::BLUE, palette::GREY, palette::RED];
    let row = |&build: &usize| {
        let results = [Some(true), None, Some(false)].map(|it| contest.league.rivals(build, it));
        let cell = |other| results.iter().position(|it| it.contains(other)).map(|it| pens[it]);
        (names[build].clone(), contest.league.ranking.iter().map(cell).collect())
    };
    let key =
        [say!(language, "rank-beats"), say!(language, "rank-even"), say!(language, "rank-loses")];
    let matrix = Matrix {
        alt: say!(language, "rank-alt", verdict = title.as_str()),
        title: say!(language, "rank-picture", time = time),
        rows: contest.league.ranking.iter().map(row).collect(),
        key: pens.map(Pen::Solid).into_iter().zip(key).collect(),
    };
    Report {
        image: Some(Image::Matrix(matrix)),
        ..Report::new(title, tiers.chain([Section::text(notes.into_iter().flatten())]))
    }
}
