//! Pasted reports, and what to bring against them.

use proptest::prelude::*;
use serde_json::{Value, json};

use crate::games::tests::*;
use crate::seeded::seeded;

const DEFENDER: &str = "light cargo x1200, light fighter x25000, cruiser x4000, battleship x1500, \
    solar satellite x8000, m-19 x300, galleon x12";
const DEFENCE: &str = ", missile launcher x40000, light laser turret x20000, gauss cannon x1500, \
    plasma cannon x200, small shield dome x1";

fn paste(name: &str) -> String {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/pastes");
    std::fs::read_to_string(format!("{folder}/{name}.txt")).unwrap()
}

fn asked(command: &str, inputs: [&str; 2]) -> Answer {
    let request =
        Request::new(crate::games::all().command(command).unwrap(), inputs.map(str::to_owned));
    ask(request, &context(Language::English)).unwrap()
}

fn replayed(answer: &Answer) -> Value {
    let line = answer.replay.as_ref().unwrap().to_string();
    outcome(&line, &server_with("bounce:0 plunder:75")).unwrap().json
}

#[test]
fn replies() {
    let link = paste("link");
    snapshot(
        "xterium",
        "raids",
        &[
            &format!("/battle attacker:destroyer x900, heavy cargo x9k defender:{link}"),
            &format!(
                "/battle attacker:heavy cargo x9k defender:{}",
                paste("spy-en-undefended").replace('\n', " ")
            ),
            "/battle attacker:bs x9k ally: galleon x50 attack:120 defender:gauss x900 waves:3 metal:9m",
            "/battle attacker:cruiser x1m defender:small dome",
            "/battle attacker:satellite x5 defender:probe",
            "/counter defender:small dome",
            "/counter defender:gauss x300, ml x20k with:cruiser x500",
            "/counter defender:nothing metal:900k",
            "/ship name:crusier",
            "/ship name:cruiser, gauss",
        ],
    );
}

#[test]
fn every_form_of_a_report_gives_its_units_resources_and_research() {
    let loot =
        json!({ "metal": 456_172_839.0, "crystal": 228_394_506.0, "deuterium": 61_728_394.0 });
    let bonus = json!({
        "attack": 110.0, "shield": 100.0, "armour": 121.0,
        "laser": 44.0, "ion": 36.0, "plasma": 30.0, "gravity": 16.0,
    });
    for name in ["spy-en", "spy-en-with-header", "spy-ru", "link"] {
        for text in [paste(name), paste(name).replace(['\n', '\t'], " ")] {
            let answer = asked("battle", ["avatar x900", &text]);
            let json = &answer.json;
            assert_eq!(json["defender"], format!("{DEFENDER}{DEFENCE}"), "{name}");
            assert_eq!(
                (&json["loot"], &json["sides"]["defender"]["players"][0]["bonus"]),
                (&loot, &bonus),
                "{name}"
            );
            assert_eq!(json["assumes_research"], true);
            assert_eq!(replayed(&answer)["sides"], json["sides"]);
            assert_eq!(replayed(&answer)["loot"], loot);
        }
    }
}

#[test]
fn an_undefended_planet_is_a_raid_and_an_unseen_defence_is_a_warning() {
    let empty = asked("battle", ["battle transporter x3", &paste("spy-en-undefended")]);
    assert_eq!(empty.report.title, "Nothing to fight · loot 746M");
    assert_eq!(empty.json["profit"]["mean"], 746_295_739.0);
    let unseen = asked("battle", ["avatar x900", &paste("spy-en-no-defence-section")]);
    assert_eq!(unseen.json["defender"], DEFENDER);
    assert!(unseen.report.title.ends_with("but the report does not show the defence"));
}

#[test]
fn the_fleet_page_gets_cheap_additions_where_a_multiple_of_it_is_dear() {
    let (page, planet) = (paste("fleet-en"), "small dome");
    let first = &asked("counter", [planet, &page]).json["options"][0];
    assert!(first["cost"].as_f64().unwrap() <= 52_500_000.0, "{first}");
    assert!(!first["fleet"].as_str().unwrap().contains("satellite"));
}

#[test]
fn a_shield_that_no_ship_can_hurt_is_named_until_a_bonus_gets_through() {
    // An Avatar's 10 million is half of the platform's 1% of 2 billion.
    let line = "/counter defender:orbital defence platform, gauss x5 attacker_attack:";
    let none = answer(&format!("{line}0"));
    assert!(none.report.title.ends_with("if the guessed bounce share is right"));
    assert!(none.report.to_string().contains("shots bounce off Orbital Defence Platform."));
    assert_eq!(none.json["options"], serde_json::json!([]));
    assert!(answer(&format!("{line}100")).report.title.starts_with("Bring "));
}

#[test]
fn a_counter_button_fights_its_option_with_the_same_research() {
    let request = request(&format!("/counter defender:{}", paste("link")));
    let found = ask(request, &context(Language::English)).unwrap();
    let fought = press(Action::Run("fight-2".into()), found.replay.unwrap());
    assert_eq!(fought.json["attacker"], found.json["options"][1]["fleet"]);
    assert!(fought.json["attacker_wins"].as_f64().unwrap() >= 0.95);
}

fn fleets(
    ids: impl Strategy<Value = u32>,
    types: std::ops::Range<usize>,
) -> impl Strategy<Value = String> {
    let group = (ids, 0.0..7.0).prop_map(|(id, zeros)| format!("{id} x{:.0}", 10_f64.powf(zeros)));
    prop::collection::vec(group, types).prop_map(|groups| groups.join(", "))
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn raising_a_bonus_above_the_assumed_one_never_worsens_a_result(
        tech in prop::sample::select(&["attack", "shield", "armour"][..]),
        more in 1..200_u32,
        bombers in 1_200..2_400_u32,
    ) {
        let line = format!("/battle attacker:bomber x{bombers}, galleon x40, m-7 x27000 defender:{}", paste("link"));
        let bonus = |json: &Value| json["sides"]["attacker"]["players"][0]["bonus"].clone();
        let assumed = answer(&line).json;
        let mut expected = bonus(&assumed);
        expected[tech] = (expected[tech].as_f64().unwrap() + f64::from(more)).into();
        let raised = answer(&format!("{line} attacker_{tech}:{}", expected[tech])).json;
        prop_assert_eq!(bonus(&raised), expected);
        // Other dice may move a chance by two points.
        prop_assert!(raised["attacker_wins"].as_f64().unwrap() >= assumed["attacker_wins"].as_f64().unwrap() - 0.02);
    }

    #[test]
    fn every_counter_and_its_safe_size_win_when_typed_back(
        defender in fleets(prop_oneof![202..=230_u32, 401..=422_u32], 1..5),
        own in fleets(202..=211_u32, 0..3),
    ) {
        let found = asked("counter", [&defender, &own]);
        prop_assert_eq!(&replayed(&found)["options"], &found.json["options"]);
        let options = found.json["options"].as_array().unwrap();
        prop_assert!(!options.is_empty());
        for fleet in options.iter().flat_map(|it| [&it["fleet"], &it["safe"]["fleet"]]) {
            let wins = &asked("battle", [fleet.as_str().unwrap(), &defender]).json["attacker_wins"];
            prop_assert!(wins.as_f64().unwrap() >= 0.95, "{} wins {}", fleet, wins);
        }
    }
}
