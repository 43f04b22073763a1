//! `/optimize` against a build, starter openings by name, and ranking.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use serde_json::Value;

use crate::games::kingdoms::commands::rank;
use crate::games::tests::*;
use crate::store::Member;

#[test]
fn replies() {
    snapshot(
        "kingdoms",
        "kingdoms-against",
        &[
            "/optimize against:barracks / swordsman nonstop side:taros at:2:30 distance:4",
            "/optimize goal:archers against:zhon rush at:2:00",
            "/optimize goal:archer x5 against:zhon rush",
            "/optimize goal:archer nonstop distance:4",
            "/optimize against:zhon rush at:0:10",
            "/optimize against:veruna side:taros at:2:00",
            "/optimize sites:4",
            "/compare a:Taros Rush b:арамон раш mana:2000 at:2:30",
        ],
    );
}

#[test]
fn the_answer_does_as_well_as_the_best_plain_opening_and_compare_agrees() {
    for line in include_str!("../../../../tests/data/replies.jsonl").lines() {
        let case: Value = line.parse().unwrap();
        let [side, against, at, witness] =
            ["side", "against", "at", "witness"].map(|it| case[it].as_str().unwrap());
        let against = against.replace("side:", "side=");
        let found = answer(&format!(
            "/optimize against:{against} side:{side} at:{at} sites:{}",
            case["sites"]
        ));
        let plain = answer(&format!("/compare a:{side}: {witness} b:{against} at:{at}")).json;
        let margin = |json: &Value| json["match"]["margin"].as_f64().unwrap();
        assert!(
            found.json["match"]["winner"] == 0 && margin(&found.json) >= margin(&plain),
            "{line}"
        );
        assert_eq!(
            found.json["ground"].is_object(),
            found.report.to_string().contains("nothing that hits flyers"),
            "{line}"
        );
        assert!(found.report.to_string().chars().count() <= 650);

        let compared = press(Action::Run("versus".into()), found.replay.unwrap()).json;
        assert_eq!(compared["fight"]["pairs"], found.json["fight"]["pairs"]);
        assert_eq!(compared["match"], found.json["match"]);
    }
}

#[test]
fn a_safe_answer_keeps_its_monarch() {
    let found = answer(
        "/optimize against:lodestone x3 / beast handler x3 / troll nonstop side:taros at:5:30 distance:1",
    );
    let compared = press(Action::Run("versus".into()), found.replay.unwrap()).json;
    assert!(
        found.json["safe"] == true
            && (compared["match"]["ended_by"] == "field" || compared["match"]["winner"] == 0)
    );
}

#[test]
fn the_strongest_opening_meets_every_starter() {
    let json = answer("/optimize goal:army side:zhon at:1:40").json;
    assert_eq!(json["fight"]["pairs"].as_array().unwrap().len(), 15);
    assert!(json["side"] == "zhon" && json["build"].as_str().unwrap().contains("nonstop"));
}

#[test]
fn an_answer_that_his_best_reply_beats_says_so_and_the_button_shows_that_match() {
    let found =
        answer("/optimize against:barracks / lodestone x3 / swordsman nonstop side:taros at:4:00");
    assert!(found.report.to_string().contains("If he sees it coming: Archers"));
    let (reply, compared) = (
        &found.json["his_reply"],
        press(Action::Run("reply".into()), found.replay.clone().unwrap()).json,
    );
    assert_eq!(
        (&compared["plans"][1]["build"], &compared["match"]["margin"]),
        (&reply["build"], &reply["margin"])
    );
    assert_eq!(compared["match"]["winner"], 1);
}

#[test]
fn the_answer_against_a_side_shows_progress_is_remembered_and_beats_a_first_guess() {
    let shown = Arc::new(AtomicUsize::new(0));
    let counter = Arc::clone(&shown);
    let on_progress = Some(Arc::new(move |_| _ = counter.fetch_add(1, Relaxed)) as _);
    let cx = Context { on_progress, ..context(Language::English) };
    let ask = || outcome("/optimize side:aramon against:Taros at:3:00", &cx).unwrap().json;
    let (json, calls) = (ask(), shown.load(Relaxed));
    assert!(calls > 2 && ask() == json && shown.load(Relaxed) == calls);

    let mix = json["mix"].as_array().unwrap();
    assert!(
        (mix.iter().map(|it| it["share"].as_f64().unwrap()).sum::<f64>() - 1.0).abs() < 1e-9
            && mix.len() <= 3
    );
    let guess =
        "barracks / lodestone x4 / barracks / (swordsman x2, archer) nonstop / help barracks";
    let reply = answer(&format!("/optimize against:{guess} side:taros at:3:00")).json;
    assert!(
        json["his_reply"]["margin"].as_f64().unwrap()
            >= -reply["match"]["margin"].as_f64().unwrap()
    );
}

#[test]
fn a_wide_question_wins_where_a_narrow_one_does() {
    let question = "against:lodestone x20 / barracks x8 / (swordsman, archer) nonstop side:taros at:30:00 sites:20";
    for goal in ["lich", "army"] {
        let json = answer(&format!("/optimize goal:{goal} {question}")).json;
        assert!(
            json["match"]["winner"] == 0 && json["untried"].as_array().unwrap().is_empty(),
            "{goal}"
        );
    }
}

#[test]
fn many_sites_do_not_tempt_the_search_into_an_opening_that_a_rush_kills() {
    for (side, sites) in [("aramon", 50), ("taros", 50), ("zhon", 35), ("creon", 20)] {
        let question = format!("/optimize against:zhon rush side:{side} at:60:00 sites:{sites}");
        let json = answer(&question).json;
        assert!(json["match"]["winner"] == 0 && json["his_reply"].is_object(), "{question}");
    }
}

#[test]
fn the_answer_does_as_well_as_a_starter_opening() {
    let margin = |line| answer(line).json["match"]["margin"].as_f64().unwrap();
    let starter = margin("/compare a:taros economic b:zhon rush at:8:00");
    assert!(starter > 0.0);
    assert!(margin("/optimize against:zhon rush side:taros at:8:00 sites:6") >= starter);
}

#[test]
fn the_answer_orders_no_lodestone_that_it_never_starts() {
    for (against, his_side, end) in
        [("taros: cabal / zombie", "taros", "6:00"), ("zhon rush", "zhon", "8:00")]
    {
        let json =
            answer(&format!("/optimize against:{against} side:veruna at:{end} sites:50")).json;
        for (build, side) in [(&json["build"], "veruna"), (&json["his_reply"]["build"], his_side)] {
            let plan =
                |at| answer(&format!("/plan build:{side}: {} at:{at}", build.as_str().unwrap()));
            let income = |at| plan(at).json["state"]["income"].as_f64().unwrap();
            // The last lodestone may be under way when the match ends.
            assert!(income("30:00") <= income(end) + 10.0, "{build}");
        }
    }
}

#[test]
fn a_starter_opening_goes_before_a_side_in_the_standard_balance() {
    let json = answer("/optimize against:zhon standard at:1:50").json;
    assert_eq!(json["opponents"], serde_json::json!(["zhon standard"]));
}

#[test]
fn a_monarch_who_dies_in_a_short_match_dies_in_a_long_one() {
    let greedy = "lodestone / barracks / mage builder / keep x9 / lodestone x49 / titan nonstop";
    let [short, long] = ["9:00", "60:00"]
        .map(|at| answer(&format!("/compare a:aramon: {greedy} b:zhon rush at:{at}")).json);
    assert!(short["match"]["ended_by"] == "monarch" && short["match"]["winner"] == 1);
    assert_eq!(long["match"], short["match"]);
}

#[test]
fn a_side_of_a_mod_is_solved_too() {
    let json =
        outcome("/optimize against:zhon at:1:50", &super::mods::server("mod:moss")).unwrap().json;
    assert!(json["his_reply"]["side"] == "zhon" && json["mix"][0]["build"] == json["build"]);
}

#[test]
fn ranking_takes_the_names_of_starter_openings() {
    let report =
        rank(Some("3:00"), Some("Zhon Rush, creon economic"), &Context::default()).unwrap();
    assert_eq!(report.title, "zhon rush beats every other at 3:00");
}

fn library(count: usize) -> Context {
    let mut server = Server::default();
    let troops =
        ["rax / swordsman", "rax / archer", "cabal / executioner", "beast handler / goblin"];
    let texts = troops
        .iter()
        .cycle()
        .take(count)
        .enumerate()
        .map(|(at, it)| format!("{it} nonstop / lodestone x{}", 1 + at / 4));
    for (at, text) in texts.chain(["rax / sword crusades".to_owned()]).enumerate() {
        server.save(Member { id: 1, is_manager: true }, &format!("Opening {at}"), &text).unwrap();
    }
    Context { server: server.into(), ..Context::default() }
}

#[test]
fn saved_builds_are_ranked_as_compare_ranks_them() {
    let cx = library(4);
    let report = rank(Some("3 min"), None, &cx).unwrap();
    let line = "/compare a:opening 0 b:opening 1 c:opening 2 d:opening 3 at:3:00";
    assert_eq!(report.title, outcome(line, &cx).unwrap().report.title);
    assert!(
        report.to_string().contains("unplayable: Opening 4")
            && report.image.unwrap().encode(&Budget::UNLIMITED).is_ok()
    );
    assert!(rank(Some("2:00"), None, &library(31)).unwrap().to_string().contains("Tier S"));

    let title = |at, names| rank(at, names, &library(32)).unwrap_err().title;
    assert!(
        title(None, None).contains("33 builds") && title(Some("soon"), None).contains("not a time")
    );
    assert!(
        title(None, Some("opening 1")).contains("two builds")
            && title(None, Some("opening 1, x")).contains("`x`")
    );
}

#[test]
fn help_offers_no_starter_under_a_default_mod() {
    let page =
        |settings| crate::games::all().page("kingdoms", None, &server_with(settings)).unwrap();
    assert!(page("mana:0").report.to_string().contains("`aramon rush`"));
    assert!(
        !page("mod:moss").report.to_string().contains("Openings")
            && page("mod:moss").buttons.iter().flatten().all(|it| it.label != "Rush")
    );
}

#[test]
fn another_games_command_points_here() {
    let cx = Context::default();
    let title =
        |line| crate::games::all().redirected(outcome(line, &cx), &cx).err().unwrap().report.title;
    assert!(title("/counter defender:10 swordsmen").contains("Kingdoms"));
    assert!(title("/battle attacker:8 trolls defender:rax, archers nonstop").contains("Kingdoms"));
    assert!(!title("/battle attacker:8 trolls defender:cruiser x5").contains("Kingdoms"));
}

/// Early attacks on this opening win a rough match by luck, and lose the full one.
const NEO_DRAGONS: &str = "creon: mana refinery x4 / smithy / mechanic / academy / neo dragon nonstop / help mechanic / help academy";

#[test]
fn against_his_own_side_the_answer_does_as_well_as_a_copy_and_so_does_his_reply() {
    let json = answer(&format!("/optimize against:{NEO_DRAGONS} side:creon at:5:00 sites:4")).json;
    assert!(json["match"]["margin"].as_f64().unwrap() > -0.05, "{}", json["build"]);
    assert!(json["his_reply"]["margin"].as_f64().unwrap() < 0.05);
}
