use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, from_value, json};

use super::*;
use crate::budget::Budget;
use crate::games::kingdoms::engine::build::Options;
use crate::games::kingdoms::engine::figures::Tick;
use crate::games::kingdoms::engine::options::Balance;
use crate::games::kingdoms::engine::units::{CATALOG, Roster, UnitId};
use crate::phrase::Choice;
use crate::seeded::seeded;

fn roster() -> &'static Roster {
    CATALOG.roster(Balance::Standard)
}

fn fight(a: &str, b: &str) -> Fight {
    let army = |text| CATALOG.read_army(text, &Options::default()).unwrap().read;
    Fight::new(roster(), [army(a), army(b)], &Budget::UNLIMITED)
}

/// Worked out from the published rules of the open engines that the manual credits.
#[test]
fn the_reference_cases_match() {
    for line in include_str!("../../../../../tests/data/fights.jsonl").lines() {
        let case: Value = line.parse().unwrap();
        let roster = CATALOG.roster(from_value(case["balance"].clone()).unwrap());
        let id = |code: &Value| roster.ids().find(|&id| roster[id].code == *code).unwrap();
        let body = |field: &str| &roster[id(&case[field])].body;
        let number = |field: &str| case[field].as_f64().unwrap();
        let army = |at: usize| {
            let count = case["counts"][at].as_u64().unwrap_or(1) as usize;
            Army::from_iter([(id(&case["units"][at]), count)])
        };
        let winner = |fight: &Fight| fight.verdict.unwrap().winner().map(|at| &case["units"][at]);
        let found = match case["topic"].as_str().unwrap() {
            "walk" => json!({ "ticks": body("unit").walk(number("pixels")) }),
            "first_cast" => {
                let spell = body("unit").weapons.iter().find(|it| it.mana == number("manapershot"));
                json!({ "ticks": body("unit").first_cast(spell.unwrap()) })
            }
            "kill" => {
                let (shooter, target, level) =
                    (body("unit"), body("target"), number("level") as u8);
                let Kill { hits, ticks } = Kill::new(shooter, target, level).unwrap();
                let hit = shooter.weapons[0].hit(target, level);
                json!({ "hit": hit, "hits": hits, "ticks_first_to_last": ticks })
            }
            "duel" => {
                let fight = Fight::new(roster, [army(0), army(1)], &Budget::UNLIMITED);
                let Basis::Times(times) = fight.basis else { panic!("{line}") };
                let hits = fight.kills(roster, 0).unwrap().map(|kill| kill.unwrap().hits);
                json!({ "closing_ticks": fight.closing, "hits": hits, "kill_tick": times, "winner": winner(&fight) })
            }
            _ => {
                let fight = Fight::from_apart(roster, [army(0), army(1)], number("pixels"));
                let Basis::Strengths([a, b]) = fight.basis else { panic!("{line}") };
                let (ratio, verdict) = ((a / b * 100.0).round() / 100.0, winner(&fight));
                let verdict = verdict.cloned().unwrap_or(json!("too close"));
                json!({ "closing_ticks": fight.closing[0], "ratio": ratio, "verdict": verdict })
            }
        };
        for (field, value) in found.as_object().unwrap() {
            assert_eq!(*value, case[field], "{field} of {line}");
        }
    }
}

#[test]
fn every_unit_has_a_body_and_the_formula_covers_98_of_the_112_armed() {
    for &balance in Balance::ALL {
        let roster = CATALOG.roster(balance);
        assert!(roster.ids().all(|id| roster[id].body.hit_points > 0));
    }
    let bodies = roster().ids().map(|id| &roster()[id].body);
    let armed = Vec::from_iter(bodies.filter(|body| body.is_armed()));
    assert_eq!((armed.len(), armed.iter().filter(|body| body.is_covered()).count()), (112, 98));
}

#[test]
fn what_cannot_hit_or_reach_loses_and_what_is_not_covered_has_no_verdict() {
    let melee = fight("swordsman x20", "gryphon");
    assert_eq!((melee.verdict, melee.cannot_hit[0].len()), (Some(Verdict::B), 1));
    assert_eq!(fight("swordsman x50", "gryphon, goblin").verdict, None);
    assert_eq!(fight("wall", "lodestone").verdict, None);
    assert_eq!(fight("watch tower", "trebuchet").closing, [None, Some(Tick::ZERO)]);
    let spell = fight("acolyte", "goblin");
    assert!(spell.verdict.is_none() && matches!(spell.basis, Basis::Uncovered(_)));
    assert_eq!(fight("swordsman", "swordsman").verdict, Some(Verdict::Close));
}

#[test]
fn the_verdict_turns_at_the_counts_given() {
    let TurningPoint { side, close_from, wins_from, .. } =
        fight("swordsman x8", "archer x8").turn(roster(), &Budget::UNLIMITED).unwrap();
    let (close, wins) = (close_from.unwrap(), wins_from.unwrap());
    let verdict = |count| fight("swordsman x8", &format!("archer x{count}")).verdict.unwrap();
    assert_eq!(side, 1);
    assert_eq!(
        [close - 1, close, wins - 1, wins].map(verdict),
        [Verdict::A, Verdict::Close, Verdict::Close, Verdict::B]
    );
}

fn units() -> impl Strategy<Value = (UnitId, usize)> {
    (select(Vec::from_iter(roster().ids())), prop_oneof![Just(1), 1..30_usize])
}

fn armies() -> impl Strategy<Value = Army> {
    prop::collection::vec(units(), 1..4).prop_map(Army::from_iter)
}

proptest! {
    #![proptest_config(seeded(2_000))]

    #[test]
    fn swapping_the_sides_swaps_the_verdict(a in armies(), b in armies(), balance in select(Balance::ALL)) {
        let winner = |armies| Fight::new(CATALOG.roster(balance), armies, &Budget::UNLIMITED).verdict.map(Verdict::winner);
        let swapped = winner([b.clone(), a.clone()]).map(|it| it.map(|side| 1 - side));
        prop_assert_eq!(winner([a, b]), swapped);
    }

    #[test]
    fn more_of_the_same_troops_never_do_worse(a in armies(), b in armies(), times in 2..5_usize) {
        let verdict = |a| Fight::new(roster(), [a, b.clone()], &Budget::UNLIMITED).verdict;
        let more = |&(unit, count): &(UnitId, usize)| {
            (unit, if a.only_type().is_some() { count + times - 1 } else { count * times })
        };
        let (before, after) = (verdict(a.clone()), verdict(a.units().iter().map(more).collect()));
        // No verdict stands between a loss and a win, as a close fight does.
        prop_assert!(after.unwrap_or(Verdict::Close) >= before.unwrap_or(Verdict::Close));
    }
}
