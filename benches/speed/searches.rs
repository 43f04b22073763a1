//! Kingdoms: the searches for an opening.

use std::time::Instant;

use magnetite::internals::kingdoms::{Catalog, Options, Player};
use magnetite::internals::{Context, SavedBuild, Server, games};

use crate::timing::{answer, median, time};

pub fn optimize(cx: &Context) {
    for (goal, target) in [
        ("swordsman x10 sites:4", 3_300),
        ("archer x5 sites:3 mana:1000", 3_389),
        ("swordsman x20, archer x10 sites:6", 6_486),
        ("knight x3 sites:8", 6_952),
        ("goblin x15 sites:4", 3_151),
    ] {
        let line = format!("/optimize goal:{goal} pace:guide");
        let found = answer(&line, &Context { wants_json: true, ..cx.clone() }).expect("an opening");
        println!(
            "{:>9.2} ms  {goal}: plain {}, target {target}, found {}, proven {}",
            median(|| answer(&line, cx)),
            found["plain_tick"],
            found["finish_tick"],
            found["proven"]
        );
        time("the same at the game's pace", &format!("/optimize goal:{goal}"), cx);
    }
}

pub fn endless(cx: &Context) {
    for (goal, troop, target) in [
        ("swordsman nonstop at:3:00 sites:5", "arasword", 22),
        ("swordsman nonstop at:5:00 sites:6", "arasword", 57),
        ("archer nonstop at:3:00 sites:4 mana:2000 income:50", "araarch", 15),
        ("troll nonstop at:4:00 sites:5", "zontroll", 33),
    ] {
        let line = format!("/optimize goal:{goal} pace:guide");
        let found = answer(&line, &Context { wants_json: true, ..cx.clone() }).expect("an opening");
        println!(
            "{:>9.2} ms  {goal}: target {target}, found {}, income {}, proven {}",
            median(|| answer(&line, cx)),
            found["state"]["units"][troop],
            found["state"]["income"],
            found["proven"]
        );
        time("the same at the game's pace", &format!("/optimize goal:{goal}"), cx);
    }
}

pub fn against(cx: &Context) {
    for question in [
        "against:lodestone x2 / barracks x2 / lodestone x2 / swordsman nonstop side:taros sites:4",
        "against:lodestone x3 / cabal x2 / black knight nonstop side:aramon sites:4",
        "against:lodestone x3 / beast handler x3 / troll nonstop side:veruna at:8:00 distance:1",
        "against:taros economic side:creon at:20:00 sites:20 distance:6",
        "against:lodestone x20 / barracks x12 / swordsman nonstop side:zhon at:60:00 distance:10",
        "against:lodestone x20 / barracks x8 / (swordsman, archer) nonstop side:taros at:30:00 sites:20",
        "against:zhon rush at:60:00 sites:50",
    ] {
        time(question, &format!("/optimize {question}"), cx);
    }
    // Long work is remembered, so it is timed only once.
    for question in ["goal:army side:zhon", "goal:army side:aramon at:60:00 sites:50"] {
        let began = Instant::now();
        let is_answered = answer(&format!("/optimize {question}"), cx).is_some();
        println!(
            "{:>9.2} ms  {question} (answered: {is_answered})",
            began.elapsed().as_secs_f64() * 1e3
        );
    }
    for goal in [
        "goblin x100, troll x100",
        "beast handler x50, goblin x200",
        "stronghold x100, trebuchet x100, wall x200",
    ] {
        for sites in [20, 40, 50] {
            let (line, began) = (format!("/optimize goal:{goal} sites:{sites}"), Instant::now());
            let found = answer(&line, &Context { wants_json: true, ..cx.clone() })
                .map(|it| it["finish_tick"].clone());
            println!(
                "{:>9.2} ms  {goal} on {sites} sites: {found:?}",
                began.elapsed().as_secs_f64() * 1e3
            );
        }
    }
    let mut server = Server::default();
    let troops = [
        "barracks x2 / swordsman",
        "barracks x2 / archer",
        "cabal x2 / executioner",
        "beast handler x3 / goblin",
    ];
    for (at, troop) in troops.iter().cycle().take(32).enumerate() {
        let text = format!("lodestone x{} / {troop} nonstop", 1 + at / 4);
        server.builds.insert(
            at.to_string(),
            SavedBuild { name: format!("opening {at}"), text, author: Default::default() },
        );
    }
    let (cx, rank) =
        (Context { server: server.into(), ..cx.clone() }, games().library().expect("builds").rank);
    for at in ["5:00", "10:00", "60:00"] {
        let (cx, began) = (cx.for_request(), Instant::now());
        let is_answered = rank(Some(at), None, &cx).is_ok() && !cx.budget.is_spent();
        println!(
            "{:>9.2} ms  ranking 32 builds at {at} (answered: {is_answered})",
            began.elapsed().as_secs_f64() * 1e3
        );
    }
}

pub fn proofs(_: &Context) {
    for count in [20, 27, 28, 30, 60] {
        let text = format!("swordsman x{count} sites:4");
        let catalog = Catalog::retail().expect("the tables");
        let reading = catalog.read_goal(&text, &Options::default()).expect("a goal");
        let player = Player::new(&catalog, reading.setup);
        let proof = || reading.read.optimize(player).expect("an opening").proof;
        println!("{:>9.2} ms  {text}: {:?}", median(proof), proof());
    }
}
