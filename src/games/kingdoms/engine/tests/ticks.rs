use serde_json::{Value, json};

use super::*;

#[test]
fn every_reference_build_matches_to_the_tick() {
    let cases: Vec<Value> =
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/plans.jsonl"))
            .lines()
            .map(|line| line.parse().unwrap())
            .collect();
    assert_eq!(cases.len(), 61);
    for case in cases {
        let word = |key: &str| case[key].as_str().unwrap();
        let text = format!(
            "{} side:{} balance:{} mana:{}",
            word("build"),
            word("side"),
            word("balance"),
            case["mana"]
        );
        let plan = plan(&text);
        let jobs = plan.jobs.iter().map(|done| {
            let (unit, span) = (&CATALOG.roster(Balance::Standard)[done.job.unit].code, done.span);
            json!({ "unit": unit, "start_tick": span.start, "finish_tick": span.finish, "slowed_ticks": span.slowed })
        });
        assert_eq!(Value::from_iter(jobs), case["jobs"], "{text}");
        assert_eq!(
            json!([plan.finish, plan.run.slowed]),
            json!([case["finish_tick"], case["shortfall_ticks"]]),
            "{text}"
        );
        assert!(
            (plan.run.end.mana.0 - case["final_mana"].as_f64().unwrap()).abs() <= 0.01,
            "{text}"
        );
        assert!((plan.run.wasted.0 - case["wasted_mana"].as_f64().unwrap()).abs() <= 1.0, "{text}");
    }
}

#[test]
fn waiting_and_helping_match_the_rules() {
    for (text, finish) in [
        ("lodestone / wait 5s / lodestone", 705),
        ("barracks / barracks: wait 0:20, archer", 2777),
        ("barracks / archer x5 / help barracks", 2750),
        ("barracks / swordsman x10 / help barracks", 3300),
        ("lodestone x2 / barracks / archer x5 / help barracks mana:1000", 3389),
        ("beast handler / goblin x15 / help beast handler", 3151),
        (
            "lodestone / barracks / lodestone x2 / mage builder x2 / mage builder: lodestone x3, keep / mage builder 2: lodestone x2 / knight x3 / help mage builder",
            6952,
        ),
    ] {
        assert_eq!(plan(text).finish, Tick(finish), "{text}");
    }
}

#[test]
fn walking_comes_before_each_job_and_rollout_between_units() {
    let finishes = |text| plan(text).jobs.iter().map(|done| done.span.finish.0).collect::<Vec<_>>();
    assert_eq!(finishes("barracks / archer x2"), [1800, 2177, 2554]);
    assert_eq!(finishes("barracks / archer x2 rollout:2"), [1800, 2177, 2554 + 60]);
    assert_eq!(
        finishes("barracks / archer x2 / lodestone walk:1"),
        [1830, 2207, 2584, 1830 + 30 + 278]
    );
    assert!(
        plan("barracks / archer / help barracks walk:3").finish
            > Tick(90) + plan("barracks / archer / help barracks").finish
    );
}

#[test]
fn a_walking_builder_idles_through_frames_off_its_menu() {
    let plan =
        plan("barracks / mage builder / wall / gate x4 / lodestone / mage builder: help elsin");
    let helped: Vec<_> = plan.spans(Builder(2)).filter_map(|span| span.frame).collect();
    assert_eq!(helped, [7], "only the lodestone");
}

#[test]
fn time_lost_is_measured_against_unlimited_mana() {
    let plan = plan("lodestone x3 / barracks mana:0");
    assert_eq!(plan.lost, Tick(3341 - 2634));
    assert_eq!(plan.jobs.iter().map(|done| done.lost.0).collect::<Vec<_>>(), [563, 142, 2, 0]);
    assert_eq!(plan.shortfalls.len(), 1, "gaps under three seconds close");
    assert_eq!(super::plan("lodestone / wait 4s / lodestone x2 mana:0").shortfalls.len(), 2);
}

#[test]
fn twelve_hours_is_the_limit() {
    assert_eq!(
        plan(&format!("wait {} ticks / lodestone", Tick::LIMIT.0 - 277)).finish,
        Tick::LIMIT
    );
    let (player, build) = read(&format!("wait {} ticks / lodestone", Tick::LIMIT.0 - 276)).unwrap();
    assert!(Plan::new(player, build).is_err());
}

#[test]
fn times_show_hundredths_until_an_hour() {
    let shown = [277, 555, 833, 2634, 107_999, 108_000].map(|tick| Tick(tick).to_string());
    assert_eq!(shown, ["0:09.23", "0:18.50", "0:27.77", "1:27.80", "59:59.97", "1:00:00"]);
}

#[test]
fn a_comparison_stops_every_build_at_the_first_finish() {
    let plans = ["lodestone x3 / barracks mana:1000", "barracks / lodestone x3 / archer mana:1000"]
        .map(plan);
    let comparison = Comparison::new(&CATALOG, plans.into(), &crate::budget::Budget::UNLIMITED);
    assert_eq!((comparison.winners(), comparison.moment), (vec![0], Tick(2634)));
    let [first, second] = &comparison.standings[..] else { panic!() };
    assert_eq!((first.income, second.income), (Mana(41.0), Mana(10.0)));
    assert_eq!((first.mana, second.army), (comparison.plans[0].run.end.mana, Mana(0.0)));
}
