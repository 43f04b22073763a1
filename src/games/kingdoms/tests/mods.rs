//! The replies on a server that has the made-up mod in `tests/data/moss`.

use walkdir::WalkDir;

use crate::command::mods::{Imported, ModFile};
use crate::games::kingdoms::mods::MODS;
use crate::games::tests::*;
use crate::param::ModName;
use crate::store::{SavedMod, ServerId};

fn imported(language: Language) -> Imported {
    let entries = WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/moss"));
    let file = |entry: walkdir::DirEntry| {
        let (path, bytes) = (entry.path().display().to_string(), std::fs::read(entry.path()).ok()?);
        Some(ModFile { path, bytes, is_upload: false })
    };
    (MODS.import)(&mut entries.into_iter().flatten().filter_map(file), language).unwrap()
}

pub fn server(settings: &str) -> Context {
    let figures = imported(Language::English).figures;
    server_with(settings).with_mod(SavedMod::new(ModName::nearest("moss"), &figures), figures)
}

#[test]
fn the_summary_says_what_changed_and_what_was_dropped() {
    let text = Language::ALL.iter().map(|&it| imported(it).summary.whole_text());
    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!("mod-summary", String::from_iter(text));
    });
}

#[test]
fn every_command_answers_with_the_mod() {
    snapshot_in(
        &server("mod:moss"),
        "kingdoms",
        "mods",
        &[
            "/plan build:mana vault x2 / t1 barracks / slinger x3, slinger 2 x2, mosloud",
            "/plan build:barracks / swordsman mod:none",
            "/compare a:barracks / swordsman nonstop b:t1 barracks / slinger nonstop at:2:00 distance:4",
            "/optimize goal:two headed ogre nonstop at:5:00",
            "/unit name:moss folk",
            "/unit name:train",
            "/unit name:moss king",
            "/duel a:4 slingers b:4 swordsmen",
            "/duel a:train b:archer",
            "/plan build:t1 barracks / twin",
            "/plan build:t1 barracks / leech / slinger x3",
            "/plan build:t1 barracks / two headed ogre x4",
            "/plan build:t1 barracks / two headed ogre nonstop",
            "/plan build:moss king x2",
            "/plan build:t1 barracks balance:crusades",
            "/plan build:wall side:elves",
            "/plan build:wall mod:mos",
            "/plan build:wall mod:moss@00000000",
            "/compare a:wall mod=moss b:wall mod=none",
        ],
    );
}

#[test]
fn a_mod_is_chosen_wherever_it_is_typed() {
    let (cx, expected) =
        (server(""), outcome("/plan build:mana vault", &server("mod:moss")).unwrap());
    assert_eq!(
        (&expected.json["side"], &expected.json["mana"]),
        (&"mossfolk".into(), &2_000.into())
    );
    for line in [
        "/plan build:mana vault mod:Moss",
        "/plan build:mod=moss / mana vault side=Moss Folk",
        "/plan build:мод: moss, moss folk: mana vault",
        "/plan build:mana vault options:mod:moss side:mosking",
        &expected.replay.unwrap().to_string(),
    ] {
        assert_eq!(outcome(line, &cx).expect(line).json, expected.json, "{line}");
    }
}

#[test]
fn buttons_keep_to_the_game_that_they_were_made_with() {
    let (build, cx) = ("/plan build:barracks / swordsman x9", server("mod:moss"));
    let (retail, modded) = (answer(build), outcome(build, &cx).unwrap());
    assert_ne!(retail.json["finish_tick"], modded.json["finish_tick"]);
    let pressed = ask(retail.replay.unwrap().as_answered(), &cx).unwrap();
    assert_eq!(pressed.json, retail.json);
    assert!(pressed.replay.unwrap().to_string().contains(" mod:none"));

    for action in modded.actions {
        let work = act(&action, modded.replay.clone().unwrap(), &server_with("")).unwrap();
        let title = work.err().unwrap().report.title;
        assert_eq!(title, "That version of the mod `moss` is gone", "{action:?}");
    }
}

#[test]
fn sides_of_a_mod_survive_a_comparison_and_its_replay() {
    let cx = server("mod:moss");
    for line in ["/compare a:mana vault b:lodestone", "/duel a:mostwin2 b:catapult"] {
        let first = outcome(line, &cx).unwrap();
        assert_eq!(ask(first.replay.unwrap(), &cx).unwrap().json, first.json, "{line}");
    }
}

/// A context with the mod of that name in a fixture, and its figures.
fn stored(fixture: &[u8], name: &str) -> (Context, String) {
    let (file, home) =
        (tempfile::NamedTempFile::new().unwrap(), ServerId(1_200_000_000_000_000_001));
    std::fs::write(&file, fixture).unwrap();
    let store = crate::config::open_store(file.path()).unwrap();
    let saved =
        store.server(home).mods.iter().find(|it| it.name.as_str() == name).cloned().unwrap();
    let figures = store.mod_figures(home, &saved).unwrap().unwrap();
    (
        context(Language::English).with_mod(saved, figures.clone()),
        String::from_utf8(figures).unwrap(),
    )
}

#[test]
fn stored_mods_still_play_and_one_of_format_3_asks_for_an_upload() {
    let [three, four]: [&[u8]; 2] = [
        include_bytes!("../../../../tests/data/format-3.db"),
        include_bytes!("../../../../tests/data/format-4.db"),
    ];
    for (fixture, choice) in
        [(three, "moss@9335cdce"), (four, "moss@9335cdce"), (four, "fern@9ba32526")]
    {
        let ((cx, figures), is_old) = (stored(fixture, &choice[..4]), choice.starts_with("moss"));
        let reply = |line: &str| outcome(&format!("{line} mod:{choice}"), &cx).unwrap();
        assert_eq!(
            reply("/plan build:mana vault x2 / t1 barracks / slinger").json["finish_tick"],
            1557
        );
        let duel = reply("/duel a:slinger b:swordsman");
        assert_eq!(
            [&duel.json["hits"], &duel.json["verdict"]],
            [&serde_json::json!([14, 4]), &"b".into()]
        );
        assert_eq!(duel.report.to_string().contains("Upload the mod again"), is_old);
        assert_eq!(figures.contains("footprintz=2;"), !is_old);
        // The game's own unit has the game's sight, and a new one the default. The files give none.
        let sights = ["arasword", "slinger"]
            .map(|it| reply(&format!("/unit name:{it}")).json["sight"].as_f64().unwrap());
        assert_eq!(sights, if is_old { [135.0, 200.0] } else { [200.0; 2] });
    }
}
