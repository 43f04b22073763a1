//! `/duel`, the fighting side of `/unit`, and raids.

use serde_json::json;

use super::*;
use crate::games::kingdoms::engine::{Balance, CATALOG};

#[test]
fn replies() {
    snapshot(
        "kingdoms",
        "kingdoms-fights",
        &[
            "/duel a:8 swordsmen b:8 archers",
            "/duel a:swordsman b:archer balance:crusades",
            "/duel a:troll x5, hunter x5 b:zombie x20",
            "/duel a:swordsman x20 b:gryphon",
            "/duel a:acolyte b:goblin",
            "/duel a:watch tower b:trebuchet",
            "/duel a:elsin b:lodestone",
            "/duel a:swordsman nonstop b:archer",
            "/unit name:archer",
            "/plan build:barracks / swordsman x3, horseman x4 distance:10",
            "/compare a:rax, sword nonstop b:lode x4, rax, archer nonstop at:3:00 distance:6",
            "/compare a:rax, 5 swords b:cabal, 9 zombies c:wall distance:2.5",
        ],
    );
}

#[test]
fn the_json_has_the_verdict_and_the_hits_each_way() {
    let duel = |armies: &str| answer(&format!("/duel {armies}")).json;
    let fields = |armies| ["verdict", "hits"].map(|field| duel(armies)[field].clone());
    assert_eq!(fields("a:8 swordsmen b:8 archers"), [json!("a"), json!([4, 12])]);
    assert_eq!(fields("a:archer b:swordsman"), [json!("b"), json!([12, 4])]);
    assert_eq!(fields("a:archer, swordsman b:archer, swordsman"), [json!("close"), json!(null)]);
    assert_eq!(fields("a:wall b:gate"), [json!(null), json!([null, null])]);
    assert_eq!(duel("a:8 swordsmen b:8 archers")["costs"][0], 2280.0);
}

#[test]
fn a_duel_replays_on_any_server_and_has_one_balance() {
    let elsewhere = server_with("side:zhon balance:crusades");
    for armies in ["a:lodestone b:taros: wall x2", "a:troll x2 b:archer crusades", "a:god b:elsin"]
    {
        let first = answer(&format!("/duel {armies}"));
        let again = outcome(&first.replay.unwrap().to_string(), &elsewhere).unwrap();
        assert_eq!(again.json, first.json, "{armies}");
    }
    assert_eq!(answer("/duel a:troll b:archer crusades").json["balance"], "crusades");
    let title = |line| refusal(line).report.title;
    assert!(title("/duel a:troll standard b:archer crusades").contains("different balances"));
    assert_eq!(title("/duel a:600 trolls b:archer"), "An army may have 500 units");
    assert!(title("/duel a:troll mana=5 b:archer").contains("not an option here"));
}

#[test]
fn every_card_fits_a_message_in_both_languages() {
    for (&language, &balance) in
        Language::ALL.iter().flat_map(|it| Balance::ALL.iter().map(move |b| (it, b)))
    {
        let roster = CATALOG.roster(balance);
        for unit in roster.ids().map(|id| &roster[id]) {
            let line = format!("/unit name:{} balance:{}", unit.code, balance.id());
            let card = outcome(&line, &context(language)).unwrap();
            let length = |lines: &[String]| lines.join("\n").chars().count();
            assert!(card.report.to_string().chars().count() <= 2_000, "{line}");
            assert!(card.report.sections.iter().all(|it| length(&it.lines) <= 1_024), "{line}");
            assert!(card.report.details.iter().all(|it| length(&it.lines) <= 1_024), "{line}");
            if let Some(replay) = card.replay {
                let again = outcome(&replay.to_string(), &server_with("side:zhon")).unwrap();
                assert_eq!(again.json["unit"], *unit.code, "{line}");
            }
        }
    }
}

#[test]
fn a_card_names_the_other_sides_only_while_the_side_is_open() {
    let sides = |line| answer(line).json["other_sides"].as_array().unwrap().len();
    assert!(sides("/unit name:lodestone") >= 3);
    assert_eq!(sides("/unit name:lodestone side:zhon"), 0);
    assert_eq!(sides("/unit name:troll"), 0);
    let rivals = answer("/unit name:archer").report.detailed().to_string();
    assert!(rivals.contains("Catapult (Aramon)") && rivals.contains("Catapult (Veruna)"));
}

#[test]
fn a_raid_walks_from_each_finish_and_meets_what_is_finished_by_then() {
    // 4 squares are 2,048 pixels, which take a Swordsman 1,862 ticks.
    let rush = "rax, sword nonstop";
    let json = answer(&format!("/compare a:{rush} b:rax, archer nonstop at:2:00 distance:4")).json;
    let (plan, attack) = (&json["plans"][0], &json["attacks"][0]);
    let arrival = |job: usize| plan["jobs"][job]["finish_tick"].as_u64().unwrap() + 1_862;
    let raid =
        json!({ "units": { "arasword": 5 }, "first_tick": arrival(1), "arrival_tick": arrival(5) });
    assert_eq!(plan["raid"], raid);

    let then = format!("/plan build:rax, archer nonstop at:{}s", arrival(5) as f64 / 30.0);
    let archers = &answer(&then).json["state"]["units"]["araarch"];
    assert_eq!(attack["at_home"], json!({ "araarch": archers }));
    let duel = answer(&format!("/duel a:swordsman x5 b:archer x{archers}")).json;
    assert!(duel["verdict"].is_string() && attack["verdict"] == duel["verdict"]);
}

#[test]
fn a_server_may_set_the_distance_and_0_turns_it_off() {
    let raid = |line| outcome(line, &server_with("distance:7.5")).unwrap().json["distance"].clone();
    assert_eq!(raid("/plan build:rax, sword"), 7.5);
    assert_eq!(raid("/plan build:distance 10 squares, rax, sword"), 10.0);
    assert_eq!(raid("/plan build:казарми, мечник, відстань 2,5 квадрати"), 2.5);
    assert!(refusal("/plan build:rax, 10 squares").report.title.contains("squares"));
    assert_eq!(raid("/plan build:rax, sword distance:0"), json!(null));
    assert!(
        answer("/plan build:rax distance:0").replay.unwrap().to_string().contains("distance:0")
    );
    assert!(refusal("/plan build:rax distance:101").report.to_string().contains("from 0 to 100"));
}

#[test]
fn a_far_raid_on_a_large_crew_counts_as_more_work() {
    let crew = "lodestone x20 / barracks x40 / swordsman nonstop";
    let is_quick = |distance: u32| {
        let line = format!("/compare a:{crew} b:{crew} at:5:00 distance:{distance} pace:guide");
        is_within(5_000_000, &line)
    };
    assert_eq!([0, 100].map(is_quick), [true, false]);
}
