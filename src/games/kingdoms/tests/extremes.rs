//! Mods with absurd figures, which anyone can upload. Every command and picture has to end.

use proptest::prelude::*;
use proptest::sample::select;

use crate::command::library_file;
use crate::command::mods::ModFile;
use crate::games::kingdoms::mods::MODS;
use crate::games::tests::*;
use crate::param::ModName;
use crate::report::chart::Film;
use crate::seeded::seeded;
use crate::store::SavedMod;

/// It has every numeric key that a unit's file is read for.
const UNIT: &str = "[UNITINFO]{name=Swordsman;bmcode=1;buildcost=100;buildtime=50;workertime=10;\
    mogriumincome=1;mogriumstorage=10;totalallowed=0;maxdamage=900;maxvelocity=2;footprintx=2;\
    footprintz=2;sightdistance=700;healtime=9;experiencepoints=9;maxmana=90;manarechargerate=1;\
    attackrunlength=100;turnrate=500;UNIT_KIND}\
    [WEAPON1]{name=Fork;reloadtime=1;range=700;minrange=0;manapershot=1;weaponvelocity=300;\
    areaofeffect=40;edgeeffectiveness=0.5;builduptime=0;duration=1;shakeduration=1;decaytime=1;\
    particlespersecond=5;WEAPON_KIND[DAMAGE]{default=90;human=1;}}\
    [EXPLODEAS]{areaofeffect=40;[DAMAGE]{default=90;}}\
    [ADJUSTARMOR]{adjustment=1.5;radius=90;edgeeffectiveness=0.5;}";
const EXTREMES: [&str; 8] = ["0", "-1", "0.000001", "0.001", "256", "3600", "999999", "10000000"];
const UNIT_KINDS: [&str; 3] = ["", "canfly=1;", "weaponswitching=1;damagecategory=human;"];
const WEAPON_KINDS: [&str; 6] = [
    "",
    "type=melee;",
    "type=wandering;",
    "type=guided;damagetype=paralyzer;",
    "type=remote effect;subtype=hailstorm;",
    "subtype=dropped;",
];

fn numeric_keys() -> Vec<&'static str> {
    let pairs = UNIT.split([';', '{', '}']).filter_map(|pair| pair.split_once('='));
    pairs.filter(|(_, value)| value.parse::<f64>().is_ok()).map(|(key, _)| key).collect()
}

/// A server whose Swordsman has these figures, or `None` if the mod is refused.
fn server(kinds: [&str; 2], figures: &[(&str, &str)]) -> Option<Context> {
    let mut text = UNIT.replace("UNIT_KIND", kinds[0]).replace("WEAPON_KIND", kinds[1]);
    for (key, value) in figures {
        let pair = regex::Regex::new(&format!("([;{{]){key}=[^;]*;")).unwrap();
        text = pair.replace_all(&text, format!("${{1}}{key}={value};")).into_owned();
    }
    let path = "units/arasword.fbi".to_owned();
    let file = ModFile { path, bytes: text.into(), is_upload: false };
    let figures = (MODS.import)(&mut [file].into_iter(), Language::English).ok()?.figures;
    let saved = SavedMod::new(ModName::nearest("odd"), &figures);
    Some(Context { wants_film: true, ..server_with("mod:odd").with_mod(saved, figures) })
}

/// The size of the picture, or the title of the refusal. The work has to end soon after its budget.
fn drawn(line: &str, steps: u64, cx: &Context) -> Result<usize, String> {
    let cx = Context { budget: cx.budget.part(steps), ..cx.clone() };
    let image = outcome(line, &cx).map(|it| it.report.image).map_err(|it| it.report.title);
    let bytes = image.map(|it| it.map_or(0, |image| image.encode(&cx.budget).unwrap().len()));
    assert!(cx.budget.spent() < steps + 50_000_000, "{line} took {}", cx.budget.spent());
    assert!(bytes.as_ref().is_ok_and(|&it| it <= Film::MAX_BYTES) || bytes.is_err(), "{line}");
    bytes
}

fn run_every_command(cx: &Context) {
    for line in [
        "/plan build:barracks / swordsman x3",
        "/compare a:barracks / swordsman nonstop b:barracks / archer x2 at:1:40 distance:3",
        "/duel a:swordsman x4 b:swordsman x2, archer",
        "/unit name:swordsman",
        "/optimize goal:swordsman x2",
    ] {
        if let Err(title) = drawn(line, 8_000_000, cx) {
            assert!(!title.is_empty(), "{line}");
        }
    }
}

#[test]
fn every_key_may_be_as_small_or_as_large_as_it_likes() {
    let keys = numeric_keys();
    assert!(keys.len() > 30);
    for (key, value) in keys.into_iter().flat_map(|key| [(key, "0.000001"), (key, "999999")]) {
        server(["", ""], &[(key, value)]).inspect(run_every_command);
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn several_extreme_figures_at_once_are_answered_or_refused(
        kinds in (select(&UNIT_KINDS[..]), select(&WEAPON_KINDS[..])),
        figures in prop::collection::vec((select(numeric_keys()), select(&EXTREMES[..])), 1..5),
    ) {
        server(kinds.into(), &figures).inspect(run_every_command);
    }
}

#[test]
fn a_splash_far_larger_than_the_field_is_drawn() {
    let cx = server(["", ""], &[("areaofeffect", "999999")]).unwrap();
    assert!(drawn("/duel a:swordsman x3 b:archer x3", 500_000_000, &cx).unwrap() > 1_000);
}

#[test]
fn a_sky_full_of_shots_is_too_much_work() {
    let figures = [
        ("reloadtime", "0.01"),
        ("weaponvelocity", "1"),
        ("manapershot", "0"),
        ("range", "5000"),
        ("sightdistance", "5000"),
    ];
    let cx = server(["", ""], &figures).unwrap();
    let refusal = drawn("/duel a:swordsman x250 b:swordsman x250", 2_000_000_000, &cx);
    assert_eq!(refusal.unwrap_err(), "That is too much work for one request");
}

#[test]
fn a_film_has_the_frames_that_its_budget_has_room_for() {
    let film =
        press(Action::Watch, request("/duel a:9 swordsmen b:9 hunters")).report.image.unwrap();
    let frames = |steps| {
        let budget = Budget::UNLIMITED.part(steps);
        let file = film.encode(&budget).unwrap();
        assert!(budget.spent() < steps + 5_000_000);
        gif::DecodeOptions::new().read_info(&file[..]).unwrap().into_iter().count()
    };
    assert!((5..20).contains(&frames(20_000_000)) && frames(1_000_000_000) > 50);
}

#[test]
fn an_import_stops_checking_builds_when_its_budget_is_spent() {
    let rows = (0..200).map(|at| format!("opening {at},\"{}\",yes\n", "lodestoen, ".repeat(180)));
    let file = format!("name,build,keep\n{}", String::from_iter(rows));
    let (library, cx) = (crate::games::all().library().unwrap(), brief(&Context::default()));
    assert_eq!(library_file::read(library, file.as_bytes(), &cx).unwrap().len(), 200);
    assert!(cx.budget.is_spent() && cx.budget.spent() < 60_000_000, "{}", cx.budget.spent());
}
