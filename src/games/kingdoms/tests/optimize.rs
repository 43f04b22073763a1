use serde_json::{Value, json};

use crate::games::kingdoms::commands::OPTIMIZE;
use crate::games::tests::*;

const ENDLESS: &str = "/optimize goal:swordsman nonstop at:1:40 sites:2";

fn button() -> Action {
    Action::Run("optimize".into())
}

#[test]
fn replies() {
    snapshot(
        "kingdoms",
        "kingdoms-optimize",
        &[
            ENDLESS,
            "/optimize goal:wall helping:no",
            "/optimize goal:swordsman at:3:00",
            "/optimize goal:swordsman x5 at:3:00",
            "/optimize goal:wall income:500 sites:1",
            "/optimize goal:wall helping=maybe",
            "/plan build:wall income=20",
        ],
    );
}

#[test]
fn the_json_is_that_of_the_plan_and_each_alternative_replays() {
    let found = answer(ENDLESS);
    let mut json = found.json.clone();
    let fields = json.as_object_mut().unwrap();
    assert_eq!(fields.remove("plain_tick"), Some(Value::Null));
    assert!(fields.remove("proven").unwrap().is_boolean());
    let alternatives = fields.remove("alternatives").unwrap();
    let mut plan = answer(&found.found.unwrap().to_string()).json;
    plan["advice"] = json!([]);
    assert_eq!(json, plan);
    assert!(alternatives[0].is_object());
    for it in alternatives.as_array().unwrap() {
        let plan = answer(&format!("/plan build:{} at:1:40", it["build"].as_str().unwrap()));
        assert_eq!(plan.json["state"], it["state"]);
    }
}

#[test]
fn a_counted_goal_has_its_least_mana_and_no_alternatives() {
    let found = answer("/optimize goal:wall mana:0 sites:0 pace:guide");
    let plan = answer(&found.found.unwrap().to_string());
    assert!(plan.json["least_mana"].is_u64());
    assert_eq!(found.json["least_mana"], plan.json["least_mana"]);
    assert_eq!(found.json["alternatives"], json!([]));
}

#[test]
fn a_plan_gives_the_goal_that_it_is_for() {
    let cx = context(Language::English);
    let goal = |build: &str| {
        let plan = answer(&format!("/plan build:{build}"));
        let replay = plan.replay.unwrap();
        let goal = replay.command.handler.button("optimize", &replay, &cx);
        assert_eq!(plan.actions.contains(&button()), goal.is_some(), "{build}");
        let usual = " mana:5000 side:aramon";
        goal.map(|it| {
            it.to_string()
                .replace(usual, "")
                .split(" mod:none")
                .next()
                .unwrap()
                .replace("/optimize goal:", "")
        })
    };
    for (build, wanted) in [
        (
            "lodestone x4 / rax / sword / archer / sword / wall",
            "swordsman x2, archer, wall sites:4",
        ),
        ("lodestone x2 / rax site:2", "lodestone x2, barracks sites:@2 x3"),
        (
            "rax x2 / lodestone@1.5 / sword nonstop",
            "swordsman nonstop sites:@1.5 x1, @1 x2 at:5:00",
        ),
        (
            "rax / wall / (sword x2, archer) nonstop at:2:00",
            "wall, (swordsman x2, archer) nonstop sites:3 at:2:00",
        ),
        ("rax / sword x20 at:1:35 pace:guide", "swordsman x3 sites:3"),
    ] {
        assert_eq!(goal(build).as_deref(), Some(wanted));
    }
    for build in ["rax at:0:10", "lodestone x51 / rax / sword"] {
        assert_eq!(goal(build), None);
    }
}

#[test]
fn the_button_measures_the_players_own_plan() {
    for (build, line) in [
        ("lodestone / rax / sword", "sooner than your plan (1:19.20)"),
        ("wall", "Your plan is as good."),
        (
            "lodestone x3 / rax / sword nonstop at:1:40 pace:guide",
            "more than your plan, which has 1",
        ),
    ] {
        let report = press(button(), request(&format!("/plan build:{build}"))).report.to_string();
        assert!(report.contains(line), "{report}");
    }
}

#[test]
fn autocomplete_offers_a_troop_nonstop() {
    let complete = |typed, language| {
        OPTIMIZE.handler.complete(0, typed, &Values::default(), &context(language))
    };
    assert_eq!(complete("", Language::English)[0], "swordsman nonstop");
    assert_eq!(complete("", Language::Ukrainian)[0], "мечник постійно");
    assert_eq!(complete("kni", Language::English)[..2], ["knight", "knight nonstop"]);
    for typed in ["3 kni", "barr"] {
        assert!(complete(typed, Language::English).iter().all(|it| !it.contains("nonstop")));
    }
}

#[test]
fn an_answer_can_be_played() {
    let dragon = answer("/optimize goal:gold dragon").json;
    assert!(dragon["state"]["units"]["arabuild"].as_u64() <= Some(4), "{}", dragon["build"]);

    // Nonstop alone would finish one less, so only two of its three Barracks go on.
    let endless = answer("/optimize goal:swordsman nonstop at:5:00 sites:6 pace:guide");
    let later = answer(&endless.found.unwrap().to_string().replace("at:5:00", "at:6:00")).json;
    let count = |json: &Value| json["state"]["units"]["arasword"].as_u64().unwrap();
    assert!(count(&endless.json) >= 57 && count(&later) >= 69);
}

#[test]
fn a_button_under_a_search_does_not_search_again_and_the_race_runs_on() {
    let replay = answer(ENDLESS).replay.unwrap();
    let cx = Context { budget: Context::default().budget.part(20_000_000), ..Context::default() };
    assert!(ask(replay.clone(), &cx).is_err());
    let cx = Context { budget: Context::default().budget.part(20_000_000), ..Context::default() };
    assert!(act(&Action::Details, replay.clone(), &cx).unwrap().is_ok());
    assert_eq!(press(Action::Run("race".into()), replay).json["fight"]["tick"], 8_400);
}

#[test]
fn more_sites_do_not_make_a_large_goal_slower() {
    let finish = |sites| {
        answer(&format!("/optimize goal:beast handler x50, goblin x200 sites:{sites}")).json
    };
    let [few, many] = [20, 50].map(finish);
    let ticks = |json: &Value, field: &str| json[field].as_f64().unwrap();
    assert!(ticks(&many, "finish_tick") <= 1.05 * ticks(&few, "finish_tick"));
    assert!(ticks(&many, "finish_tick") < 0.4 * ticks(&many, "plain_tick"));
}
