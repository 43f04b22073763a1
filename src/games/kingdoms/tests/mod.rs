mod advice;
mod against;
mod extremes;
mod fights;
mod mods;
mod optimize;
mod sides;

use serde_json::Value;

use super::GAME;
use super::commands::PLAN;
use crate::command::saved;
use crate::games::tests::*;
use crate::store::{Denied, MAX_BUILDS, Member};

#[test]
fn the_forty_typed_builds_are_read_as_meant_or_asked_about() {
    let cx = context(Language::English);
    let plan = |text: &Value| ask(Request::new(&PLAN, [text.as_str().unwrap().to_owned()]), &cx);
    let cases: Vec<Value> =
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/typed.jsonl"))
            .lines()
            .map(|line| line.parse().unwrap())
            .collect();
    assert_eq!(cases.len(), 40);
    for case in cases {
        let read = match (plan(&case["typed"]), case["asks_about"].as_str()) {
            (Ok(answer), None) => answer,
            (Err(refusal), Some(word)) => {
                let mistake = refusal.request.read(&cx).err().unwrap().mistake;
                assert_eq!(mistake.span.of(refusal.request.input(0)), word, "{case}");
                press(Action::Fix, refusal.request)
            }
            _ => panic!("{case}"),
        };
        assert_eq!(read.replay, plan(&case["means"]).unwrap().replay, "{case}");
    }
}

#[test]
fn replies() {
    snapshot(
        "kingdoms",
        "kingdoms",
        &[
            "/plan build:magnetite x3 / barracks mana:0",
            "/plan build:loadstone@2, rax x2, swords x8, archers, wait 5s, help rax mana:9000 balance:crusades walk:1.5",
            "/plan build:barracks / magnetite x3 / archer x2 mana:1000",
            "/compare a:magnetite x3 / barracks b:barracks / magnetite x3 c:cabal / zombie x3 mana:1000",
            "/compare a:lodestone x2 / rax / archer x2 b:rax / lodestone x2 / archer x2 mana:1000",
            "/optimize goal:archer x5 mana:1000",
            "/unit name:lodestone side:zhon",
            "/unit name:казарми",
            "/unit name:elsin",
        ],
    );
}

#[test]
fn races() {
    snapshot(
        "kingdoms",
        "kingdoms-races",
        &[
            "/plan build:barracks / lodestone x3 / swordsman nonstop",
            "/plan build:lodestone x2 / barracks x3 / (swordsman x2, archer) nonstop / mage builder at:25:00",
            "/plan build:rax / sword until 2:00 / archer / horseman / mb / keep / knight x3 at:3:30",
            "/plan build:rax x2 / (sword x2, archer) x4",
            "/compare a:barracks / lodestone x3 / swordsman nonstop b:lodestone x4 / barracks x2 / swordsman nonstop at:7:00",
            "/compare a:rax, 1 sword b:rax, 20 swords",
            "/compare a:rax, sword nonstop b:rax, sword nonstop c:wall d:gate e:cabal, zombie",
        ],
    );
}

#[test]
fn details_are_a_list_to_play_from() {
    let details =
        answer("/plan build:rax / lodestone x3 / wall / sword nonstop at:3:00 pace:guide")
            .report
            .details;
    assert_eq!(
        details[0].lines,
        [
            "0:00–1:00 Elsin: Barracks",
            "1:00–1:09 Elsin: Lodestone",
            "1:00–2:59 Barracks: Swordsman ×12, one every 9.9 s",
            "1:09–1:18 Elsin: Lodestone",
            "1:18–1:27 Elsin: Lodestone",
            "1:27–1:34 Elsin: Wall",
        ]
    );
}

#[test]
fn notes_say_what_an_endless_step_does_to_the_others_and_nothing_else() {
    let notes = |build: &str| answer(&format!("/plan build:{build}")).json["notes"].to_string();
    for (build, note) in [
        ("rax x2 / sword x20", "write `swordsman x20 shared`"),
        ("rax / mb x2 / mb: lodestone x4", "write `mage builder: lodestone x4 shared`"),
        ("rax / sword nonstop / mb", "Barracks does its other steps first"),
        ("rax / sword nonstop / help rax / lodestone", "Elsin helps Barracks for ever"),
        ("rax / mb nonstop", "takes no orders"),
        ("wall / wait 5s at:3:00", "delays nothing"),
    ] {
        assert!(notes(build).contains(note), "{build}: {}", notes(build));
    }
    for build in [
        "rax x2 / sword nonstop / help rax",
        "rax x2 / sword x20 shared",
        "rax x2 / sword x3 each",
        "rax x2 / sword x20 at:1:30",
        "rax / rax: wait 5s / sword nonstop",
        "rax / sword until 2:00 / help rax / lodestone",
        "rax / wait 5s / sword x3 / help rax / wall at:0:30",
    ] {
        assert_eq!(notes(build), "[]", "{build}");
    }
}

#[test]
fn rollout_lowers_the_upkeep() {
    // 285 mana in 9.9 s, and then in 19.9 s.
    for (rollout, drain) in [(0, "takes 28.8 mana"), (10, "takes 14.3 mana")] {
        let report = answer(&format!("/plan build:rax / sword nonstop rollout:{rollout}")).report;
        assert!(report.whole_text().contains(drain), "{report}");
    }
}

#[test]
fn mistakes() {
    snapshot(
        "kingdoms",
        "kingdoms-mistakes",
        &[
            "/plan build:",
            "/plan build:lodestone x3 / barracks / swrds x5 / archer x2",
            "/plan build:5 swordsmen 2 archers",
            "/plan build:cabal / archer",
            "/plan build:god x2",
            "/plan build:barracks / barracks 2: archer",
            "/plan build:keep / mage builder",
            "/plan build:help barracks / barracks / archer",
            "/plan build:lodestone x0",
            "/plan build:wall x501",
            "/plan build:god / ark x499 mana:0",
            "/plan build:wall mana:1000001",
            "/compare a:wall b:lodestone 3 barracks",
            "/plan build:wall vs wall vs wall vs wall vs wall vs wall",
            "/optimize goal:lodestone x5 sites:3",
        ],
    );
}

#[test]
fn the_better_order_wins_by_55_8_seconds() {
    let answer = answer("/plan build:magnetite x3 / barracks vs barracks / magnetite x3 mana:1000");
    assert_eq!(answer.report.title, "A finishes 55.8 s sooner");
}

#[test]
fn a_replay_line_gives_the_same_ticks_on_any_server() {
    let elsewhere = server_with("mana:7 side:zhon balance:crusades site:2 walk:3 rollout:4");
    for line in [
        "/plan build:lodestone x2",
        "/compare a:lodestone mana=0 b:cabal / zombie x2 mana=9 c:creon lodestone@2",
        "/optimize goal:archer sites:@2",
    ] {
        let first = answer(line);
        let again = outcome(&first.replay.unwrap().to_string(), &elsewhere).unwrap();
        let jobs = |json: &Value| match json["plans"].as_array() {
            Some(plans) => plans.iter().map(|plan| plan["jobs"].clone()).collect(),
            None => vec![json["jobs"].clone()],
        };
        assert!(jobs(&first.json)[0].is_array());
        assert_eq!(jobs(&first.json), jobs(&again.json), "{line}");
    }
}

#[test]
fn an_option_is_shared_only_within_one_field() {
    let replay = |line| answer(line).replay.unwrap().to_string();
    assert!(
        replay("/compare a:wall walk=5 b:gate").starts_with("/compare a:wall walk=5 b:gate mana:")
    );
    assert_eq!(replay("/plan build:wall vs gate mana=0"), replay("/compare a:wall b:gate mana:0"));
    assert_eq!(
        replay("/compare a:wall vs gate mana=0 b:ark"),
        replay("/compare a:wall mana=0 b:gate mana=0 c:ark mana=5000")
    );
}

#[test]
fn the_lists_of_a_reply_read_back_as_its_build() {
    let build = "lodestone@1.5 x7, rax x2, archer x7, mb / mb: wait 75s, wall / rax 2: (sword x2, archer) x9";
    for &language in Language::ALL {
        let cx = context(language);
        let plan = |text: &str| ask(Request::new(&PLAN, [format!("{text}\nmana:0")]), &cx);
        let first = plan(build).unwrap();
        let lists = first.report.sections[..4]
            .iter()
            .map(|list| format!("{}\n{}", list.heading.as_deref().unwrap(), list.lines.join("\n")));
        let lists: Vec<_> = lists.collect();
        for gap in ["\n", "\n\n"] {
            let pasted = lists.join(gap);
            let again = plan(&pasted).unwrap_or_else(|_| panic!("{pasted}"));
            assert_eq!(again.report.sections[1..5], first.report.sections[..4], "{pasted}");
            assert!(plan(&format!("{}\n{pasted}", first.report.title)).is_err());
        }
    }
}

#[test]
fn what_was_left_out_is_said() {
    let notes =
        &answer("/plan build:0:09 lodestone, ~~gate~~ 0:20 wall, wait 0:20, ark").json["notes"];
    assert!(notes[0].as_str().unwrap().starts_with("Clock times such as `0:09`"), "{notes}");
    assert!(notes[1].as_str().unwrap().starts_with("Struck text"), "{notes}");
}

#[test]
fn the_mistake_of_a_second_build_keeps_all_that_was_typed() {
    let refusal = refusal("/compare a:wall b:walk the dog mana:5");
    assert_eq!(refusal.request.to_string(), "/compare a:wall b:walk the dog mana:5");
}

#[test]
fn only_an_author_or_a_manager_changes_a_saved_build() {
    let [author, other, manager] =
        [(1, false), (2, false), (3, true)].map(|(id, is_manager)| Member { id, is_manager });
    let mut server = Server::default();
    server.save(author, "Rush", "wall").unwrap();
    assert_eq!(server.save(other, "RUSH", "gate"), Err(Denied::NotYours));
    assert_eq!(server.delete(other, "rush"), Err(Denied::NotYours));
    server.save(manager, "rush", "gate").unwrap();
    assert_eq!(server.delete(author, "rush").unwrap().text, "gate");

    (0..MAX_BUILDS)
        .for_each(|number| drop(server.save(manager, &format!("plan {number}"), "wall").unwrap()));
    assert_eq!(server.save(author, "one more", "wall"), Err(Denied::Full));
    assert_eq!(server.save(manager, "plan 7", "gate").unwrap().unwrap().text, "wall");
}

#[test]
fn a_name_that_reads_as_a_build_is_refused() {
    let check = |name: &str| {
        let checked =
            saved::check(GAME.library.unwrap(), name, "wall", &context(Language::English));
        checked.map_err(|why| why.report().title)
    };
    for name in ["barracks", "3 lodes", "Knights", "казарми", "wall vs gate"] {
        assert_eq!(check(name), Err(format!("`{name}` reads as a build")), "{name}");
    }
    for name in ["fast start", "швидкий старт", "knight rush", "vs zhon"] {
        assert_eq!(check(name), Ok("wall".to_owned()), "{name}");
    }
    assert!(check("???").unwrap_err().starts_with("A name needs"));
}

fn with_saved(settings: &str, builds: &[(&str, &str)]) -> Context {
    let mut server = Server { settings: values(settings), ..Server::default() };
    for (name, text) in builds {
        server.save(Member { id: 1, is_manager: true }, name, text).unwrap();
    }
    Context { server: Arc::new(server), ..context(Language::English) }
}

#[test]
fn an_option_overrides_a_saved_build_and_leaves_its_ratings() {
    let cx = with_saved(
        "site:1.5",
        &[
            ("greed", "lodestone@2 / lodestone / barracks site:2"),
            ("lean", "lodestone@1.5 / lodestone mana:9"),
        ],
    );
    let sites = |line| {
        let json = outcome(line, &cx).unwrap().json;
        [0, 1].map(|job| json["jobs"][job]["site"].as_f64().unwrap())
    };
    assert_eq!(sites("/plan build:greed"), [2.0, 2.0]);
    assert_eq!(sites("/plan build:greed site:1"), [2.0, 1.0]);
    assert_eq!(sites("/plan build:greed site=1"), [2.0, 1.0]);
    assert_eq!(sites("/plan build:lean site=1 mana:0"), [1.5, 1.0]);
    let copy = saved::check(GAME.library.unwrap(), "copy", "greed site:1", &cx).ok();
    assert_eq!(copy.unwrap(), "lodestone@2 / lodestone / barracks / site:1");
}

#[test]
fn options_that_builds_share_are_never_added_to_their_text() {
    let ask = |text: &str| ask(Request::new(&PLAN, [text.to_owned()]), &context(Language::English));
    let plans = &ask("rax mana:0 vs\nBarracks | 1\nArcher | 5").unwrap().json["plans"];
    assert_eq!(
        (&plans[1]["mana"], &plans[1]["build"]),
        (&0.into(), &"barracks / archer x5".into())
    );
    let refusal = ask("barracks side:aramon vs cabal").err().unwrap();
    let said = format!("{} {}", refusal.report, refusal.request);
    assert!(said.contains("cabal") && !said.contains("side="), "{said}");
}

#[test]
fn saved_builds_go_by_their_names() {
    let cx = with_saved(
        "",
        &[
            ("Fast *Rush*", "rax / sword nonstop"),
            ("@everyone", "lodestone x4 / rax / sword nonstop"),
        ],
    );
    let report = outcome("/compare a:Fast *Rush* b:@everyone at:2:00", &cx).unwrap().report;
    assert!(report.title.starts_with("Fast Rush wins"), "{report}");
    assert!(report.to_string().contains("B · everyone · "), "{report}");
}

#[test]
fn a_server_describes_its_map_once() {
    let cx = server_with("site:1.5 sites:2 helping:no at:2:30 spread:0.5 walk:9");
    let json = |line: &str| outcome(line, &cx).unwrap().json;
    let found = outcome("/optimize goal:swordsman nonstop pace:game", &cx).unwrap();
    let (build, state) = (found.json["build"].as_str().unwrap(), &found.json["state"]);
    assert!(!build.contains("help") && !found.report.to_string().contains("assumed"));
    assert_eq!((&state["tick"], &found.json["walk_ticks"]), (&4_500.into(), &0.into()));
    assert_eq!(
        json(&format!("/plan build:{} pace:game", build.replace("@1.5", "")))["state"],
        *state
    );
    assert_eq!(answer(&found.replay.unwrap().to_string()).json["state"], *state);

    assert_eq!(json("/plan build:wall")["state"]["tick"], json("/plan build:wall")["finish_tick"]);
    assert!(json("/plan build:lodestone x3")["notes"].to_string().contains("Sites needed: 3"));
}

#[test]
fn compared_builds_share_a_pace_and_say_if_a_game_would_end_otherwise() {
    let paces = |line| [0, 1].map(|at| answer(line).json["plans"][at]["pace"].clone());
    assert_eq!(paces("/compare a:wall b:rax / sword until 2:00"), ["game", "game"]);
    assert_eq!(paces("/compare a:wall pace=guide b:rax / sword nonstop"), ["guide", "guide"]);
    assert_eq!(
        refusal("/compare a:wall pace=guide b:gate pace=game").report.title,
        "The builds differ in `pace`"
    );

    let close = answer("/compare a:lodestone x3 b:wall x5");
    assert!(close.report.title.starts_with("A finishes"));
    assert!(close.report.to_string().contains("At the game's pace: B finishes"));
    assert!(
        press(Action::Run("game-pace".into()), close.replay.unwrap())
            .report
            .title
            .starts_with("B finishes")
    );
}

#[test]
fn an_endless_mix_is_listed_with_its_ratio_and_gets_no_note_on_its_plurals() {
    let mixed = answer("/plan build:rax / (sword x2, archers) nonstop");
    assert!(mixed.report.to_string().contains("(Swordsman ×2, Archer) nonstop"));
    assert!(!mixed.report.whole_text().contains("no count"));
}
