//! Kingdoms: how the starter openings are chosen, and how well the answers against a side hold up.

use std::time::Instant;

use magnetite::internals::kingdoms::{
    Build, Catalog, Choices, Comparison, Contender, Deadline, Ending, Opening, Options, Pace, Plan,
    Player, SIDES, Setup, best_reply,
};
use magnetite::internals::{Budget, Context, Language, Values};

use crate::timing::answer;

/// The steps of one search for a reply in the bot.
const REPLY_STEPS: u64 = 1_200_000_000;

fn player<'a>(catalog: &'a Catalog, side: &str, at: Deadline) -> Player<'a> {
    let roster = catalog.roster(Default::default());
    let side = roster.sides().find(|&it| roster[it].id.as_str() == side).expect("a side");
    Player::new(catalog, Setup::new(roster, side, &Values::default()))
        .with_at(Some(at))
        .at_pace(Pace::Game)
}

fn compared(catalog: &Catalog, both: [Contender; 2]) -> Comparison {
    let plans = both.map(|it| Plan::new(it.player, it.build.clone()).expect("a plan"));
    Comparison::new(catalog, plans.into(), &Budget::UNLIMITED)
}

/// The first one's margin, and whether he keeps his monarch and at least half of his lodestones.
fn played(catalog: &Catalog, both: [Contender; 2]) -> (f64, bool) {
    let played = &compared(catalog, both).matches[0].played;
    let destroyed = played
        .attacks
        .iter()
        .filter(|attack| attack.from == 1)
        .flat_map(|attack| attack.destroyed.units());
    let lost: usize = destroyed
        .filter(|&&(unit, _)| both[0].player.unit(unit).is_lodestone())
        .map(|&(_, count)| count)
        .sum();
    let is_alive = !matches!(played.ending, Ending::Monarch { winner: 1 });
    (played.margin(), is_alive && 2 * lost <= both[0].build.sites_used())
}

/// The candidates are the best replies to the other sides' present rushes and openings of the same kind.
/// They must use nearly all their sites, unless they are rushes, and hold against every rush at their own
/// time and at 8:00. Of the first few that do, the one whose worst and mean margins add up to most is chosen.
pub fn choose(_: &Context) {
    let catalog = &Catalog::retail().expect("the tables");
    let starters = |opening: Opening| {
        SIDES.map(|side| {
            player(catalog, side, opening.deadline()).starter(opening).expect("a starter")
        })
    };
    let mut rushes = starters(Opening::Rush);
    for opening in [Opening::Rush, Opening::Standard, Opening::Economic] {
        let (at, sites, mut alike) = (opening.deadline(), &opening.sites(), starters(opening));
        for (own, side) in SIDES.into_iter().enumerate() {
            let contender = |side: usize, build, at| Contender {
                player: player(catalog, SIDES[side], at),
                build,
            };
            let others = || (0..SIDES.len()).filter(|&other| other != own);
            let against = Vec::from_iter(others().flat_map(|other| {
                [&rushes[other], &alike[other]].map(|build| (contender(other, build, at), 0.125))
            }));
            let replies = |against: &[(Contender, f64)]| {
                let choices = Choices::any(player(catalog, side, at), sites, Vec::new());
                best_reply(choices, against, &Budget::UNLIMITED.part(2 * REPLY_STEPS))
            };
            let is_sound = |build: &Build| {
                let is_rich =
                    opening == Opening::Rush || build.sites_used() + 1 >= sites.ratings().len();
                let holds_at = |at| {
                    others().all(|other| {
                        played(
                            catalog,
                            [
                                Contender { player: player(catalog, side, at), build },
                                contender(other, &rushes[other], at),
                            ],
                        )
                        .1
                    })
                };
                is_rich && holds_at(Opening::Economic.deadline()) && holds_at(at)
            };
            let merit = |build: &Build| {
                let own = Contender { player: player(catalog, side, at), build };
                let margins = Vec::from_iter(
                    against.iter().map(|&(other, _)| played(catalog, [own, other]).0),
                );
                margins.iter().copied().fold(1.0, f64::min)
                    + margins.iter().sum::<f64>() / margins.len() as f64
            };
            // If none of those holds, the replies to each rush on its own are tried.
            let rounds = [against.clone()]
                .into_iter()
                .chain(others().map(|other| vec![(contender(other, &rushes[other], at), 1.0)]));
            let mut sound = rounds.map(|against| {
                let candidates = [alike[own].clone()].into_iter().chain(replies(&against));
                Vec::from_iter(
                    candidates.filter(is_sound).take(5).map(|build| (merit(&build), build)),
                )
            });
            let best =
                sound.find_map(|builds| builds.into_iter().max_by(|a, b| a.0.total_cmp(&b.0)));
            drop(sound);
            let Some((merit, chosen)) = best else {
                println!("{opening:?} {side}: none holds against every rush");
                continue;
            };
            println!(
                "{opening:?} {side}: {} ({merit:+.2})",
                chosen.print(player(catalog, side, at), Language::English)
            );
            if opening == Opening::Rush {
                rushes[own] = chosen.clone();
            }
            alike[own] = chosen;
        }
    }
}

/// For each pairing of sides, what a fresh search for his reply gains against the answer if it has ten times the steps.
pub fn pairings(cx: &Context) {
    let (catalog, at, sites) = (
        &Catalog::retail().expect("the tables"),
        Opening::Standard.deadline(),
        &Opening::Standard.sites(),
    );
    for (side, other) in
        (0..SIDES.len()).flat_map(|own| SIDES[own..].iter().map(move |&other| (SIDES[own], other)))
    {
        let began = Instant::now();
        let json = answer(
            &format!("/optimize side:{side} against:{other}"),
            &Context { wants_json: true, ..cx.clone() },
        )
        .expect("an answer");
        let (seconds, claimed) =
            (began.elapsed().as_secs_f64(), json["his_reply"]["margin"].as_f64().expect("a reply"));
        let read = |opening: &serde_json::Value| {
            let text = format!("{side}: {}", opening["build"].as_str().expect("a build"));
            (
                catalog.read(&text, &Options::default()).expect("a build").read,
                opening["share"].as_f64().expect("a share"),
            )
        };
        let builds = Vec::from_iter(json["mix"].as_array().expect("a mix").iter().map(read));
        let mix = Vec::from_iter(builds.iter().map(|(build, share)| {
            (Contender { player: player(catalog, side, at), build }, *share)
        }));
        let his = player(catalog, other, at);
        let replies = best_reply(
            Choices::any(his, sites, Vec::new()),
            &mix,
            &Budget::UNLIMITED.part(10 * REPLY_STEPS),
        );
        let margin = |build| -> f64 {
            let of_one = |&(own, share): &(Contender, f64)| {
                share
                    * compared(catalog, [own, Contender { player: his, build }]).matches[0]
                        .played
                        .margin()
            };
            mix.iter().map(of_one).sum()
        };
        let worst = replies.iter().take(3).map(margin).fold(claimed, f64::min);
        println!(
            "{seconds:>6.1} s  {side} against {other}: {} openings, margin {:+.0}, a fresh search gains {:.0}",
            mix.len(),
            100.0 * claimed,
            100.0 * (claimed - worst)
        );
    }
}

/// Opponents, each with the length of the match and some numbers of sites in rising order.
const SITE_QUESTIONS: [(&str, &str, &[usize]); 16] = [
    ("zhon rush", "60:00", &[6, 20, 35, 50]),
    ("zhon rush", "13:00", &[4, 9, 45]),
    ("zhon rush", "8:00", &[4, 6, 12, 50]),
    ("zhon standard", "12:00", &[4, 7, 15, 40]),
    ("zhon economic", "25:00", &[5, 14, 33]),
    ("aramon standard", "15:00", &[4, 8, 20, 50]),
    ("aramon economic", "18:00", &[4, 10, 40]),
    ("taros rush", "20:00", &[3, 6, 18, 44]),
    ("taros standard", "35:00", &[5, 22, 48]),
    ("taros economic", "30:00", &[6, 12, 25]),
    ("veruna rush", "5:00", &[2, 4, 10]),
    ("veruna standard", "60:00", &[6, 16, 50]),
    ("veruna economic", "10:00", &[6, 9, 24]),
    ("creon rush", "7:00", &[3, 6, 20]),
    ("creon economic", "45:00", &[6, 10, 30, 50]),
    ("lodestone x12 / barracks x5 / swordsman nonstop", "20:00", &[6, 14, 30]),
];

/// Counts the questions whose answer is worse than that to the same question with fewer sites.
pub fn sites(cx: &Context) {
    let cx = &Context { wants_json: true, ..cx.clone() };
    let (mut wider, mut lost, mut worse) = (0, 0, 0);
    for ((against, at, counts), side) in
        SITE_QUESTIONS.into_iter().flat_map(|question| SIDES.map(|side| (question, side)))
    {
        let (mut has_won, mut best) = (false, f64::MIN);
        for sites in counts {
            let line = format!("/optimize against:{against} side:{side} at:{at} sites:{sites}");
            let played = &answer(&line, cx).expect("an answer")["match"];
            let (wins, margin) =
                (played["winner"] == 0, played["margin"].as_f64().expect("a match"));
            if has_won && !wins {
                lost += 1;
                println!("no win: {line}");
            } else if margin < best - 0.1 {
                worse += 1;
                println!("{:.0} points worse: {line}", 100.0 * (best - margin));
            }
            (has_won, best) = (has_won || wins, best.max(margin));
        }
        wider += counts.len() - 1;
    }
    println!(
        "Of {wider} wider questions, {lost} miss a win and {worse} more are over 10 points worse"
    );
}
