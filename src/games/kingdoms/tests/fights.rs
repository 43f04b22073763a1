//! `/duel`, the fighting side of `/unit`, races and attacks.

use proptest::prelude::*;
use proptest::sample::subsequence;
use serde_json::json;

use super::*;
use crate::games::kingdoms::engine::{
    Balance, BestCounter, CATALOG, Domain, Matchups, Options, Player, Unit,
};
use crate::games::kingdoms::report::{self, PlanView};
use crate::seeded::seeded;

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
            "/duel a:5 catapults vs 3000 mana of zombies",
            "/duel a:100 mana of trolls b:archer",
            "/unit name:archer",
            "/unit name:swordsman side:taros",
            "/compare a:lodestone x3 / beast handler x3 / troll nonstop b:lodestone x12 / barracks x4 / swordsman nonstop at:10:00 distance:0 attack:true",
            "/compare a:taros economic b:zhon rush distance:6",
            "/duel a:13 hunters b:26 zombies",
            "/duel a:kirenna b:15 trolls",
            "/unit name:assassin",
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
    assert!(title("/duel a:troll mana=5 b:archer").contains("only units and counts"));
}

#[test]
fn every_card_fits_a_message_in_both_languages() {
    for (&language, &balance) in
        Language::ALL.iter().flat_map(|it| Balance::ALL.iter().map(move |b| (it, b)))
    {
        let (roster, cx) = (CATALOG.roster(balance), context(language));
        // More than any unit has.
        let is_rival = |it: &Unit| {
            it.is_troop()
                && it.body.is_armed()
                && !it.is_unique()
                && !it.makers.is_empty()
                && it.body.domain != Domain::Water
        };
        let (beats, loses_to) =
            roster.ids().filter(|&it| is_rival(&roster[it])).partition(|it| it.0 % 2 == 0);
        let dearer = |side| BestCounter { side, unit: roster[side].monarch, wins: false };
        let matchups = Matchups {
            beats,
            loses_to,
            best_counters: roster.sides().map(dearer).collect(),
            is_whole: true,
        };
        for id in roster.ids() {
            let asked = values(&format!("balance:{}", balance.id()));
            let options = Options { given: asked.clone(), ..Options::default() };
            let player =
                Player::new(&CATALOG, CATALOG.read_unit(&roster[id].code, &options).unwrap().setup);
            let view =
                PlanView { player, language, cx: &cx, asked: &asked, assumptions: &[], label: "" };
            let (card, code) = (report::unit(view, id, &[], &matchups), &roster[id].code);
            let length = |lines: &[String]| lines.join("\n").chars().count();
            assert!(card.to_string().chars().count() <= 2_000, "{code}");
            assert!(
                card.sections.iter().chain(&card.details).all(|it| length(&it.lines) <= 1_024),
                "{code}"
            );
            let pinned = Options { given: view.pinned(), defaults: values("side:zhon"), ..options };
            assert_eq!(
                CATALOG.read_unit(&player.spelling(id, language), &pinned).unwrap().read,
                id
            );
        }
    }
}

#[test]
fn a_side_that_lacks_the_unit_gets_its_counters_and_duel_agrees() {
    let first = answer("/unit name:swordsman side:taros");
    let counters = first.json["counters"].as_array().unwrap();
    assert!(
        counters
            .iter()
            .any(|it| it["unit"] == "tartroop" && it["earliest_tick"].as_u64() < Some(2_400))
    );
    for it in counters {
        let verdict = |less| {
            let count = it["needed"].as_u64().unwrap() - less;
            let armies = format!(
                "a:swordsman x{} b:{} x{count}",
                it["against"],
                it["unit"].as_str().unwrap()
            );
            (count > 0).then(|| answer(&format!("/duel {armies}")).json["verdict"] == "b")
        };
        assert!(verdict(0) == Some(true) && verdict(1) != Some(true), "{it}");
    }
    assert_eq!(
        outcome(&first.replay.unwrap().to_string(), &server_with("side:zhon")).unwrap().json,
        first.json
    );
}

#[test]
fn both_armies_may_stand_in_one_field_and_scouts_in_a_form() {
    let json = answer("/duel a:8 swordsmen b:8 archers scouts:b").json;
    assert_eq!(answer("/duel a:8 swords vs 8 archers scouts:b").json, json);
    assert_eq!(
        answer("/duel a:8 swords b:2600 mana of archers options:scouts:B balance:standard").json,
        json
    );
    assert_ne!(answer("/duel a:8 swords vs 8 archers").json["ticks"], json["ticks"]);
    for line in ["/duel a:troll", "/duel a:troll vs goblin b:archer"] {
        assert_eq!(refusal(line).report.title, "A duel takes two armies");
    }
}

#[test]
fn watch_gives_a_small_gif_and_no_other_reply_draws_one() {
    let line = "/duel a:30 swordsmen, 4 catapults b:25 hunters, 2 drakes";
    assert!(answer(line).report.image.is_none());
    let image = press(Action::Watch, request(line)).report.image.unwrap();
    let file = image.encode(&Budget::UNLIMITED).unwrap();
    assert!(file.len() < 300_000 && image.file_name().ends_with(".gif"));
    let frames = gif::DecodeOptions::new().read_info(&file[..]).unwrap().into_iter();
    assert!(frames.map(Result::unwrap).count() >= 30);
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
fn all_troops_leave_together_and_meet_what_is_finished_by_then() {
    // 4 squares are 2,048 pixels, which take a Swordsman 1,862 ticks.
    let json = answer("/plan build:rax, sword x6 distance:4").json;
    let finish = |job: usize| json["jobs"][job]["finish_tick"].as_u64().unwrap();
    let raid = json!({ "units": { "arasword": 6 }, "departure_tick": finish(6), "first_tick": finish(1) + 1_862, "arrival_tick": finish(6) + 1_862 });
    assert_eq!(json["raid"], raid);
}

#[test]
fn a_race_is_a_match_unless_the_distance_is_0() {
    let line = "/compare a:lodestone x6 / temple x2 / lich nonstop b:handler / lodestone / (hunter x2, troll) nonstop / help handler at:9:00";
    let (played, field) =
        (answer(&format!("{line} distance:4")), answer(&format!("{line} distance:0")));
    assert_eq!(played.json["fight"], field.json["fight"]);
    assert!(field.json["match"].is_null() && !field.actions.contains(&Action::Watch));
    let (result, attack) = (&played.json["match"], &played.json["match"]["attacks"][0]);
    assert_eq!(
        [&result["winner"], &result["ended_by"], &attack["from"]],
        [&json!(1), &json!("monarch"), &json!(1)]
    );
    assert_eq!(attack["destroyed"]["tarnecro"], 1);

    // The Attack button of an earlier release stands under a line with `distance:0`.
    let usual = answer(line);
    assert!(
        usual.json["match"]["distance"] == 7.0 && usual.report.to_string().contains("(assumed)")
    );
    assert_eq!(
        press(Action::Run("attack".into()), field.replay.unwrap()).json["match"],
        usual.json["match"]
    );
    let film = press(Action::Watch, usual.replay.unwrap()).report.image.unwrap();
    assert!(
        film.file_name() == "film.gif" && film.encode(&Budget::UNLIMITED).unwrap().len() < 500_000
    );
}

#[test]
fn a_winner_that_changes_with_the_distance_is_what_that_distance_gives() {
    let mut upsets = 0;
    for builds in [
        "a:taros economic b:zhon rush",
        "a:lodestone x6 / rax x3 / sword nonstop b:enclave / lodestone / (warrior x2, crossbowman) nonstop / help enclave at:7:00",
    ] {
        for upset in answer(&format!("/compare {builds}")).json["upsets"].as_array().unwrap() {
            let there = answer(&format!("/compare {builds} distance:{}", upset["distance"]));
            assert_eq!(there.json["match"]["winner"], upset["winner"], "{builds}");
            upsets += 1;
        }
    }
    assert!(upsets > 0);
}

#[test]
fn the_fight_decides_a_race_and_leader_still_goes_by_cost() {
    let json = answer("/compare a:lodestone x3 / cabal x2 / black knight nonstop b:lodestone x3 / cabal x2 / executioner nonstop").json;
    assert_eq!([&json["leader"], &json["fight"]["winner"]], [0, 1]);

    let line = "/compare a:barracks / lodestone x3 / swordsman nonstop b:lodestone x4 / barracks x2 / swordsman nonstop";
    let fight = |tick: f64| answer(&format!("{line} at:{}s", tick / 30.0)).json["fight"].clone();
    let from = fight(12_600.0)["from_tick"].as_f64().unwrap();
    assert!(
        fight(from)["winner"] == 1
            && fight(from - 1.0)["winner"] != 1
            && fight(5_400.0)["winner"] == 0
    );
    assert!(answer("/compare a:rax, sword b:lode, rax, sword").json["fight"].is_null());
}

#[test]
fn armies_past_every_limit_are_scaled_and_still_judged() {
    let crew = |troop| format!("lodestone x150 / barracks x60 / {troop} nonstop");
    let line = format!(
        "/compare a:barracks / swordsman x3 b:{} at:60:00 distance:100 pace:guide site:2",
        crew("swordsman")
    );
    let reply = answer(&line);
    assert!(reply.report.to_string().contains("scaled down") && reply.json["fight"]["winner"] == 1);
    assert_eq!(reply.json["match"]["winner"], 1);
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn compare_and_duel_agree_on_the_same_armies(
        builds in subsequence(vec!["rax / archer", "rax / horseman", "cabal / zombie", "cabal / ghost ship", "enclave / warrior", "beast handler / hunter", "smithy / automaton"], 2).prop_shuffle(),
        seconds in 100..200,
    ) {
        let json = answer(&format!("/compare a:{} nonstop b:{} nonstop at:{seconds}s", builds[0], builds[1])).json;
        let army = |at: usize| {
            let units = json["plans"][at]["state"]["units"].as_object().unwrap().iter();
            let troop = units.filter(|it| CATALOG.read_unit(it.0, &Options::default()).is_ok_and(|it| CATALOG.roster(Balance::Standard)[it.read].is_troop()));
            String::from_iter(troop.map(|(code, count)| format!("{code} x{count}")))
        };
        prop_assume!(!army(0).is_empty() && !army(1).is_empty());
        prop_assert_eq!(&answer(&format!("/duel a:{} b:{}", army(0), army(1))).json["wins"], &json["fight"]["wins"]);
    }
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
