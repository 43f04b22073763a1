//! Xterium: `/battle`, `/counter` and `/defend`.

use magnetite::internals::Context;

use crate::timing::time;

const MIXED_FLEET: [(&str, u64); 4] =
    [("light fighter", 600), ("cruiser", 250), ("battleship", 100), ("star fighter", 50)];

const BONUSES: &str = "attacker_attack:110 attacker_shield:100 attacker_armour:121 \
    defender_attack:110 defender_shield:100 defender_armour:121";

pub fn battle(cx: &Context) {
    for power in [3, 6, 9, 12] {
        let scale = 10_u64.pow(power - 3);
        let fleet = MIXED_FLEET.map(|(unit, count)| format!("{unit} x{}", count * scale)).join(",");
        let line = format!("/battle attacker:{fleet} defender:{fleet} runs:10000");
        time(&format!("10,000 runs, 10^{power} units a side"), &line, cx);
        time("the same with bonuses", &format!("{line} {BONUSES}"), cx);
    }
}

pub fn every_ship(count: u64) -> String {
    Vec::from_iter((202..=230).map(|id| format!("{id} x{count}"))).join(",")
}

/// So many of each ship and each defence.
fn every_type(count: u64) -> String {
    Vec::from_iter((202..=230).chain(401..=422).map(|id| format!("{id} x{count}"))).join(",")
}

pub fn counter(cx: &Context) {
    time("one small dome", "/counter defender:small dome", cx);
    time(
        "a spy report",
        &format!("/counter defender:{}", include_str!("../../tests/data/pastes/link.txt")),
        cx,
    );
    for line in include_str!("../../tests/data/counters.jsonl").lines() {
        let case: serde_json::Value = line.parse().unwrap();
        let defender = case["defender"].as_str().unwrap();
        time(defender, &format!("/counter defender:{defender}"), cx);
    }
    time("a defence", "/defend attacker:bomber x5000, bs x3000, galleon x40 metal:900m", cx);
    for count in [1, 1_000, 1_000_000] {
        let line = format!("/counter defender:{}", every_type(count));
        time(&format!("{count} of every type, one of which no ship can hurt"), &line, cx);
        time("the same with nothing bouncing", &format!("{line} bounce:0"), cx);
        let line = format!("{line} attacker_attack:150");
        time("the same with enough attack", &line, cx);
        let own = every_ship(25);
        time(
            "the same with a fleet of every ship",
            &line.replace(" attacker_attack", &format!(" with:{own} attacker_attack")),
            cx,
        );
    }
}
