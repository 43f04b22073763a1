mod counters;
mod raids;

use crate::games::tests::*;

#[test]
fn replies() {
    snapshot(
        "xterium",
        "xterium",
        &[
            "/battle attacker:battleship x5000, cruiser x8000 defender:gauss x1500, light laser x20k, heavy fighters 4k",
            "/battle attacker:light fighter x1b defender:galeon x100 defender_shield:12.5",
            "/battle attacker:battle fortress x12 defender:im[408]=1&im[901]=5 how_many:true",
            "/battle attacker:probe defender:cruiser how_many:true runs:1",
            "/battle attacker:bomber x1000 defender:ml x60k alternative:battleship x2000 bounce:0",
            "/battle attacker:gauss defender:cruiser",
            "/battle attacker:cruiser defender:2.500kk probes",
            "/battle attacker:cruiser x2t defender:probe",
            "/battle attacker:cruiser defender:probe attacker_attack:300000",
            "/battle attacker:bs x90 defender:Spy Report Avatar [1:2:3] Ships Cruiser 120 Space Whale 1.300",
            "/battle attacker:bs x90 defender:Spy Report Home [1:2:3] Ships Defence Interceptor 5",
            "/battle attacker:bs x90 defender:[1:2:3] cruiser 5 [1:2:4] cruiser 7",
        ],
    );
}

#[test]
fn a_replay_line_gives_the_same_battle_on_any_server() {
    let there = server_with("bounce:0");
    let line = "/battle attacker:lf x1m defender:galleon x100 seed:7 attacker_attack:5";
    let first = outcome(line, &there).unwrap();
    assert!(first.report.to_string().contains("0% (this server's default)"));
    assert_eq!(answer(&first.replay.unwrap().to_string()).json, first.json);
    assert_ne!(answer(line).json["attacker_wins"], first.json["attacker_wins"]);
}

#[test]
fn the_fleet_found_wins_when_it_is_replayed() {
    let request = request("/battle attacker:cruiser x3, lf x10 defender:gauss x200");
    let sized = press(Action::Run("how-many".into()), request);
    let wins = &answer(&sized.replay.unwrap().to_string()).json["attacker_wins"];
    assert!(*wins == sized.json["attacker_wins"] && wins.as_f64().unwrap() >= 0.95);
}

#[test]
fn runs_count_as_work_but_ships_do_not_and_no_battle_is_endless() {
    assert!(is_within(30_000_000, "/battle attacker:cruiser x1t defender:probe x1t"));
    assert!(!is_within(30_000_000, "/battle attacker:cruiser defender:probe runs:100000"));
    let all = (202..=230).map(|code| format!("{code} x9")).collect::<Vec<_>>().join(", ");
    let runs = &answer(&format!("/battle attacker:{all} defender:{all} runs:100000")).json["runs"];
    assert!((3_000..10_000).contains(&runs.as_u64().unwrap()));
}

#[test]
fn options_are_read_as_people_write_them() {
    let form = |options: &str| format!("/battle attacker:lf defender:lf options:{options}");
    let typed = form("attacker-attack:+1,790% defender_shield: 12,5 bounce=0.0001 runs:10k");
    let replay = answer(&typed).replay.unwrap().to_string();
    assert!(replay.contains("attacker_attack:1790 defender_shield:12.5 bounce:0.0001 runs:10000"));
    for text in
        ["runs:0", "bounce:101", "attacker_armour:-5", "seed:", "mana:5", "5", "seed:1 seed:2"]
    {
        refusal(&form(text));
    }
}
