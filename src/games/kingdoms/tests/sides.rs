//! A side's list of units.

use serde_json::{Value, json};

use crate::games::kingdoms::engine::{BALANCE, Balance, CATALOG, Matchups, Options, Player, SIDES};
use crate::games::kingdoms::report::PlanView;
use crate::games::kingdoms::words::MESSAGES;
use crate::games::tests::*;

#[test]
fn a_side_is_listed_by_builder() {
    snapshot("kingdoms", "side", &["/unit name:taros", "/unit side:zhon balance:crusades"]);
}

#[test]
fn a_side_is_named_in_any_way() {
    let taros = answer("/unit name:taros").json;
    for line in ["/unit side:taros", "/юніт назва:Тарос", "/unit name:taros side:zhon"]
    {
        assert_eq!(answer(line).json, taros, "{line}");
    }
    assert_eq!(outcome("/unit name:", &server_with("side:taros")).unwrap().json, taros);
    assert_eq!(answer("/unit name:taros crusades").json["balance"], "crusades");
    assert_eq!(answer("/unit name:taros lodestone").json["unit"], "tarlode");
}

/// The JSON of a unit's card, without the fights that would take a tenth of a second for each.
fn card(code: &str, balance: &str) -> Value {
    let given = Values::default().with(&BALANCE, Balance::from_id(balance));
    let reading = CATALOG.read_unit(code, &Options { given, ..Options::default() }).unwrap();
    let view = PlanView {
        player: Player::new(&CATALOG, reading.setup),
        language: Language::English,
        cx: &Context::default(),
        asked: &reading.asked,
        assumptions: &[],
        label: "",
    };
    crate::games::kingdoms::json::unit(view, reading.read, &[], &Matchups::default())
}

#[test]
fn a_side_has_the_figures_of_each_unit_that_can_be_built() {
    for (side, balance) in SIDES.iter().flat_map(|it| [(it, "standard"), (it, "crusades")]) {
        let listed = answer(&format!("/unit side:{side} balance:{balance}")).json;
        let mut codes = Vec::new();
        for builder in listed["builders"].as_array().unwrap() {
            for unit in builder["builds"].as_array().unwrap() {
                let code = unit["unit"].as_str().unwrap();
                let own = card(code, balance);
                assert_eq!((&unit["cost"], &unit["ticks"]), (&own["cost"], &own["ticks"]));
                assert!(own["built_by"].as_array().unwrap().contains(&builder["unit"]));
                codes.push(json!(code));
            }
        }
        let roster = CATALOG.roster(Default::default());
        for unit in roster
            .ids()
            .filter(|&unit| roster[unit].sides.iter().any(|it| roster[it].id.as_str() == *side))
        {
            let is_listed = codes.contains(&json!(roster[unit].code));
            assert_eq!(is_listed, !roster[unit].makers.is_empty(), "{}", roster[unit].code);
        }
    }
}

#[test]
fn a_mistyped_side_is_suggested_and_any_other_word_leads_to_the_lists() {
    for (typed, meant) in [("tarso", "Taros"), ("веруан", "Veruna")] {
        assert_eq!(refusal(&format!("/unit name:{typed}")).fix.unwrap().input(0), meant);
    }
    assert!(refusal("/unit name:qqqq").report.to_string().contains("or a side"));
}

#[test]
fn every_weapon_of_the_game_has_a_ukrainian_name() {
    let roster = CATALOG.roster(Default::default());
    for weapon in roster.ids().flat_map(|unit| &roster[unit].body.weapons) {
        let name = MESSAGES.translated(Language::Ukrainian, "weapon", &weapon.name);
        assert_eq!(Language::of(&name), Language::Ukrainian, "{name}");
    }
}
