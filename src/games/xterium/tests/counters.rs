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
fn the_first_option_is_about_as_cheap_as_a_long_search_finds_and_one_has_no_fodder() {
    for line in include_str!("../../../../tests/data/counters.jsonl").lines() {
        let case: Value = line.parse().unwrap();
        let options = options(&format!("/counter defender:{}", case["defender"].as_str().unwrap()));
        assert!(
            figure(&options[0], "/cost") <= 1.05 * figure(&case, "/cost"),
            "{line} {}",
            options[0]
        );
        assert!(
            options.iter().any(|it| !fleet(it).contains("probe") && !fleet(it).contains("cargo"))
        );
    }
}

#[test]
fn with_resources_every_option_carries_the_loot_and_they_go_by_profit() {
    let options = options(&format!("/counter defender:{LINK}"));
    let profits = Vec::from_iter(options.iter().map(|it| -figure(it, "/profit/mean")));
    assert!(
        profits.len() > 1
            && profits.is_sorted()
            && options.iter().any(|it| it["aim"] == "cheapest")
    );
    for option in &options {
        assert!(figure(option, "/loot/metal") > 0.95 * 456_172_839.0, "{option}");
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
        let [held, deterred] = [0, 1].map(|at| {
            answer(&format!("/battle attacker:{attacker} defender:{} metal:40m", fleet(&found[at])))
                .json
        });
        assert!(figure(&held, "/attacker_wins") <= 0.05, "{}", found[0]);
        assert!(figure(&deterred, "/profit/mean") < 0.0, "{}", found[1]);
    }
}

#[test]
fn most_of_the_lost_defence_is_repaired_and_no_ship() {
    let json = answer("/battle attacker:avatar x90 defender:ml x100, cruiser x10").json;
    assert_eq!(figure(&json, "/defender_loss_after_repair").round(), 0.4 * 200_000.0 + 265_000.0);
}
