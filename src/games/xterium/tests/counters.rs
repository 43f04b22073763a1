//! What to bring, what to send and what to build.

use serde_json::Value;

use crate::games::tests::*;
use crate::games::xterium::engine::{Catalog, Side};

const LINK: &str = include_str!("../../../../tests/data/pastes/link.txt");

fn options(line: &str) -> Vec<Value> {
    answer(line).json["options"].as_array().unwrap().clone()
}

fn figure(json: &Value, pointer: &str) -> f64 {
    json.pointer(pointer).and_then(Value::as_f64).unwrap()
}

fn of_aim<'a>(options: &'a [Value], aim: &str) -> &'a Value {
    options.iter().find(|option| option["aim"] == aim).unwrap()
}

fn fleet(option: &Value) -> &str {
    option["fleet"].as_str().unwrap()
}

#[test]
fn replies() {
    snapshot(
        "xterium",
        "counters",
        &[
            "/counter defender:gauss x30, ml x900 from:bs x900, bomber x200, heavy cargo x90 metal:3m",
            "/counter defender:galleon x900 from:bs x900",
            "/counter defender:ml x10 with:cruiser x200",
            "/counter defender:orbital platform",
            "/counter defender:gauss without:avatar x5",
            "/defend attacker:bomber x500, bs x300 with:ml x2000 metal:40m",
            "/defend attacker:cruiser x500 without:small dome",
        ],
    );
}

/// The costs are those that a plain annealer over `/battle` reached.
#[test]
fn the_first_option_has_no_fodder_and_the_cheapest_is_about_as_cheap_as_a_long_search_finds() {
    for line in include_str!("../../../../tests/data/counters.jsonl").lines() {
        let case: Value = line.parse().unwrap();
        let options = options(&format!("/counter defender:{}", case["defender"].as_str().unwrap()));
        assert!(
            figure(of_aim(&options, "cheapest"), "/cost") <= 1.05 * figure(&case, "/cost"),
            "{line} {}",
            options[0]
        );
        assert!(
            !fleet(&options[0]).contains("probe") && !fleet(&options[0]).contains("cargo"),
            "{line}"
        );
    }
}

#[test]
fn with_resources_every_option_carries_the_loot_and_the_cheapest_follows_the_safe_one() {
    let options = options(&format!("/counter defender:{LINK}"));
    assert!(!fleet(&options[0]).contains("probe") && options[1]["aim"] == "cheapest");
    for option in &options {
        // A run that is lost brings nothing home, however large the holds are.
        let in_a_win = figure(option, "/loot/metal") / figure(option, "/attacker_wins");
        assert!(in_a_win > 0.95 * 456_172_839.0, "{option}");
    }
}

#[test]
fn no_more_is_sent_than_the_hangar_has_and_nothing_that_is_left_out() {
    let (catalog, hangar) = (Catalog::embedded(), "bs x1500, bomber x150, probe x500, galleon x9");
    let read = |text: &str| catalog.read(text, Side::Attacker).unwrap().fleet;
    let found =
        answer(&format!("/counter defender:gauss x100, ml x5000 from:{hangar} without:galleons"));
    assert_eq!(answer(&found.replay.unwrap().to_string()).json["options"], found.json["options"]);
    let options = found.json["options"].as_array().unwrap();
    assert!(!options.is_empty());
    for sent in options.iter().flat_map(|it| [fleet(it), fleet(&it["safe"])]) {
        assert!(
            read(sent).beyond(&read(hangar)).types() == 0 && !sent.contains("galleon"),
            "{sent}"
        );
    }
}

#[test]
fn a_fleet_that_wins_is_told_how_little_of_it_would() {
    let found = answer("/counter defender:small dome with:galleon x60");
    assert_eq!(
        (found.json["options"][0]["cost"].to_string(), &found.json["enough"]),
        ("0.0".into(), &"galleon x17".into())
    );
}

#[test]
fn the_least_attack_bonus_gets_through_and_one_less_does_not() {
    let json = |attack: f64| {
        answer(&format!("/counter defender:orbital platform attacker_attack:{attack}")).json
    };
    let least = figure(&json(0.0), "/least_attack");
    assert_eq!([least - 1.0, least].map(|it| json(it)["immune"].as_array().unwrap().len()), [1, 0]);
}

#[test]
fn a_defence_holds_or_deters_when_it_is_typed_back() {
    for attacker in ["bomber x500, bs x300, heavy cargo x900", "galleon x90, lf x20k", "avatar x3"]
    {
        let found = options(&format!("/defend attacker:{attacker} with:ml x900 metal:40m"));
        let [held, deterred] = [&found[0], of_aim(&found, "deter")].map(|option| {
            answer(&format!("/battle attacker:{attacker} defender:{} metal:40m", fleet(option)))
                .json
        });
        assert!(figure(&held, "/attacker_wins") <= 0.05, "{}", found[0]);
        assert!(figure(&deterred, "/profit/mean") < 0.0, "{}", of_aim(&found, "deter"));
    }
}

#[test]
fn most_of_the_lost_defence_is_repaired_and_no_ship() {
    let json = answer("/battle attacker:avatar x90 defender:ml x100, cruiser x10").json;
    assert_eq!(figure(&json, "/defender_loss_after_repair").round(), 0.4 * 200_000.0 + 265_000.0);
}

#[test]
fn the_first_defence_holds_without_bounce_against_more_ships_and_research() {
    let research = "weapons level 3, shield 3, armour 3";
    for (attacker, more) in [("rip x100", "rip x120"), ("cruiser x500", "cruiser x600")] {
        let defence = options(&format!("/defend attacker:{attacker}")).remove(0);
        for bounce in [0, 1] {
            let json = answer(&format!(
                "/battle attacker:{more}, {research} defender:{} bounce:{bounce}",
                fleet(&defence)
            ))
            .json;
            assert!(figure(&json, "/attacker_wins") <= 0.05, "{defence}");
        }
    }
    assert!(
        answer("/defend attacker:avatar x500 metal:1000")
            .report
            .to_string()
            .contains("Move your fleet")
    );
}

#[test]
fn a_reply_names_the_true_cause() {
    let text = |line| answer(line).report.to_string();
    let assumed = text(
        "/battle attacker:bs x1000 defender:Fleet Battleship 1000 Research Weapons Technology 20 Shield Technology 20 Armour Technology 20",
    );
    assert!(assumed.find("With none").unwrap() < assumed.find("With twice").unwrap());
    assert!(
        text("/battle attacker:bs x1000, weapons level 30, armour 30 defender:cruiser x2400")
            .contains("higher research decides")
    );
    let raid = text("/battle attacker:bs x100, heavy cargo x10 defender:lf x500 metal:100k");
    assert!(raid.contains("The debris takes Recycler"));
}

#[test]
fn research_is_read_typed_or_from_its_page() {
    let page = "Research\nWeapons Technology (Level 20)\nMetal: 800 Crystal: 200\nResearch\nArmour Technology (Level 18)\nMetal: 1.000";
    for text in [page, "weapons level 20, armour 18", "attack:110% armour:90%"] {
        assert_eq!(
            Catalog::embedded().read_research(text).unwrap().print(),
            "attack:110% armour:90%",
            "{text}"
        );
    }
    assert!(Catalog::embedded().read_research("cruiser x5").is_err());
}
