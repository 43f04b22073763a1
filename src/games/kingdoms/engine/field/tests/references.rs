//! Results of the open engines that the manual credits.

use serde_json::{Value, from_value, json};

use super::*;
use crate::games::kingdoms::engine::units::UnitId;

fn id(roster: &Roster, code: &str) -> UnitId {
    roster.ids().find(|&id| roster[id].code == code).unwrap()
}

#[test]
fn walks_casts_and_hits_match() {
    for line in include_str!("../../../../../../tests/data/fights.jsonl").lines() {
        let case: Value = line.parse().unwrap();
        let roster = CATALOG.roster(from_value(case["balance"].clone()).unwrap());
        let body = |field: &str| &roster[id(roster, case[field].as_str().unwrap())].body;
        let number = |field: &str| case[field].as_f64().unwrap();
        let found = match case["topic"].as_str().unwrap() {
            "walk" => json!({ "ticks": body("unit").walk(number("pixels")) }),
            "first_cast" => {
                let spell = body("unit").weapons.iter().find(|it| it.mana == number("manapershot"));
                json!({ "ticks": body("unit").first_cast(spell.unwrap()) })
            }
            _ => {
                let (shooter, target, level) =
                    (body("unit"), body("target"), number("level") as u8);
                let Kill { hits, ticks } = Kill::new(shooter, target, level).unwrap();
                let hit = target.hit_by(&shooter.weapons[0], level);
                json!({ "hit": hit, "hits": hits, "ticks_first_to_last": ticks })
            }
        };
        for (field, value) in found.as_object().unwrap() {
            assert_eq!(*value, case[field], "{field} of {line}");
        }
    }
}

/// Each case with the side that won more of our runs.
fn armies(scouts: Scouts) -> Vec<(Value, Option<usize>)> {
    let fought = |line: &str| {
        let case: Value = line.parse().unwrap();
        let unit = |(code, count): (&String, &Value)| {
            (id(roster(), code), count.as_u64().unwrap() as usize)
        };
        let armies =
            ["a", "b"].map(|side| case[side].as_object().unwrap().iter().map(unit).collect());
        let wins = charging(armies, scouts).runs.wins();
        (case, wins.iter().position(|&it| it > 0.5))
    };
    include_str!("../../../../../../tests/data/armies.jsonl").lines().map(fought).collect()
}

#[test]
fn with_scouts_the_winner_is_mostly_that_of_kbot() {
    let mut cases = armies(Scouts::Both);
    assert_eq!(cases.len(), 53);
    cases.retain(|(case, winner)| winner.is_none_or(|it| case["kbot"]["winner"] != ["a", "b"][it]));
    println!("{}", String::from_iter(cases.iter().map(|it| format!("{} {:?}\n", it.0, it.1))));
    assert!(cases.len() <= 53 - 47);
}

#[test]
fn without_them_it_is_mostly_that_of_a_simpler_model() {
    let clear =
        |case: &Value| (0..2).find(|&side| case["scouts_none"][side].as_f64().unwrap() >= 0.9);
    let mut cases = armies(Scouts::None);
    cases.retain(|it| clear(&it.0).is_some());
    let count = cases.len();
    cases.retain(|(case, winner)| clear(case) != *winner);
    println!(
        "of {count}:\n{}",
        String::from_iter(cases.iter().map(|it| format!("{} {:?}\n", it.0, it.1)))
    );
    assert!(count >= 40 && 10 * cases.len() <= count);
}

#[test]
fn published_results_hold_but_for_two_known_gaps() {
    let record = |fight: &Fight, figure: fn(&outcome::Record) -> f64| {
        fight.runs.mean(|it| figure(&it.sides[0]))
    };
    // All 8 survive, from 260 pixels.
    let left = record(&fight("8 swordsmen", "8 archers"), |it| it.survivors.size() as f64);
    // A known gap: 16 of 20 get to hit. Ours find no path, and queue behind the first rank.
    let strikers = record(&fight("20 swordsmen", "keep"), |it| it.strikers.into());
    // 17 of 17 hit one that stands.
    let standing = record(&fight("hunter", "barracks"), |it| it.misses.into());
    // A known gap: 998 in 3,600 ticks of attack runs, which is three hits. Ours hits twice in each pass.
    let gryphon = fight("gryphon", "keep");
    let dealt = gryphon.runs.mean(|it| {
        3_600.0 * it.sides[0].dealt.iter().map(|it| it.1).sum::<f64>() / f64::from(it.ticks.0)
    });
    // A quarter of Lokken's fireballs hit flyers on their runs.
    let (mut plain, armies) = (roster().clone(), [army("lokken"), army("gryphon x6")]);
    plain.units[id(roster(), "tarnecro").0].body.weapons.truncate(1);
    let lokken = Fight::new(&plain, armies, Scouts::None, Sampling::Full, FREE);
    let hits = 1.0 - record(&lokken, |it| it.misses.into()) / record(&lokken, |it| it.shots.into());
    println!("{left} {strikers} {standing} {dealt} {hits}");
    assert!(left >= 7.0 && (12.0..=13.0).contains(&strikers) && standing == 0.0);
    assert!((2_500.0..2_850.0).contains(&dealt) && (0.2..0.35).contains(&hits));
}
