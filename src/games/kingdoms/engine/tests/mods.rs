//! Planning with a mod's figures.

use proptest::prelude::*;
use serde_json::Value;

use super::*;
use crate::games::kingdoms::engine::figures::{K, narrow};
use crate::games::kingdoms::engine::mods::{
    BadMod, DeclaredSide, Limit, ModFigures, Remark, UnitFile,
};
use crate::games::kingdoms::engine::units::mods::files::synthetic;
use crate::param::{ModChoice, ModName};
use crate::phrase::{Choice, Language};
use crate::seeded::seeded;

fn catalog(figures: &ModFigures) -> Catalog {
    Catalog::new(figures, ModChoice::Named(ModName::nearest("test"))).unwrap().0
}

fn cases() -> impl Iterator<Item = Value> {
    include_str!("../../../../../tests/data/mods.jsonl").lines().map(|line| line.parse().unwrap())
}

fn run(catalog: &Catalog, case: &Value) -> Option<Plan> {
    let mut given = Values::default();
    for (option, key) in [(SIDE.any, "side"), (BALANCE.any, "base"), (MANA.any, "mana")] {
        given.read(option, case[key].to_string().trim_matches('"')).unwrap();
    }
    let reading =
        catalog.read(case["build"].as_str()?, &Options { given, ..Options::default() }).ok()?;
    let player = Player::new(catalog, reading.setup);
    for &language in Language::ALL {
        let (text, given) = (reading.read.print(player, language), player.values());
        let again = catalog.read(&text, &Options { given, ..Options::default() });
        assert_eq!(again.map(|it| it.read).as_ref(), Ok(&reading.read), "{text}");
    }
    Plan::new(player, reading.read).ok()
}

#[test]
fn the_reference_mods_are_exact_in_every_form() {
    let ticks = |plan: &Plan| Value::from_iter(plan.jobs.iter().map(|job| job.span.finish.0));
    assert_eq!(cases().count(), 25);
    for case in cases() {
        for (form, files) in synthetic::forms(&case["figures"]) {
            let what = format!("{} as {form}", case["build"]);
            let plan = run(&catalog(&files.figures().unwrap()), &case).expect(&what);
            assert_eq!(ticks(&plan), case["ticks"], "{what}");
            assert!(
                (plan.run.end.mana.0 - case["final_mana"].as_f64().unwrap()).abs() < 0.01,
                "{what}"
            );
        }
        assert_eq!(run(&CATALOG, &case).as_ref().map_or(Value::Null, ticks), case["retail_ticks"]);
    }
}

fn troop(name: &str) -> UnitFile {
    let (buildcost, buildtime) = (100.0, 50.0);
    UnitFile { name: name.into(), buildcost, buildtime, is_mobile: true, ..UnitFile::default() }
}

fn king(name: &str) -> UnitFile {
    let economy = UnitFile { mogriumincome: 10.0, mogriumstorage: 1_000.0, ..troop(name) };
    UnitFile { builder: true, commander: true, workertime: Some(10.0), ..economy }
}

/// Standard units, and menus as `builder/product`.
fn figures(units: &[(&str, UnitFile)], menus: &str) -> ModFigures {
    let mut figures = ModFigures::default();
    figures.standard.extend(units.iter().map(|(id, file)| (id.to_string(), Some(file.clone()))));
    for (builder, product) in menus.split_whitespace().filter_map(|it| it.split_once('/')) {
        figures.menus.entry(builder.into()).or_default().push(product.into());
    }
    figures
}

fn codes(catalog: &Catalog, text: &str) -> Result<Vec<String>, MistakeKind> {
    let reading = catalog.read(text, &Options::default()).map_err(|it| it.kind)?;
    let player = Player::new(catalog, reading.setup);
    Ok(reading.read.jobs().map(|job| player.unit(job.unit).code.clone()).collect())
}

#[test]
fn a_whole_name_beats_counts_signs_and_keywords() {
    let names = [
        "Archer 2",
        "(M) Archer",
        "Two Headed Ogre",
        "Train",
        "The Hunted",
        "Sword, Shield and Bow of the North",
        "Builder",
    ];
    let ids = Vec::from_iter((0..names.len()).map(|at| format!("aranew{at}")));
    let units = Vec::from_iter(ids.iter().map(String::as_str).zip(names.map(troop)));
    let menus = String::from_iter(ids.iter().map(|id| format!("arakeep/{id} ")));
    let catalog = catalog(&figures(&units, &menus));
    for (id, name) in ids.iter().zip(names) {
        for text in [
            format!("barracks / {name} x2"),
            format!("barracks, 2 {name}"),
            format!("rax, {id} x2"),
        ] {
            assert_eq!(codes(&catalog, &text).unwrap(), ["arakeep", id, id], "{text}");
        }
    }
    assert_eq!(codes(&catalog, "barracks / m archer").unwrap()[1], "aranew1");
    assert_eq!(codes(&catalog, "barracks / archer x2").unwrap()[1..], ["araarch"; 2]);
}

#[test]
fn namesakes_go_to_the_monarchs_prefix_then_to_the_mod_and_else_are_asked_about() {
    let units = [
        ("zonbow", troop("Archer")),
        ("arablade", troop("Swordsman")),
        ("aratwin1", troop("Twin")),
        ("aratwin2", troop("Twin")),
    ];
    let catalog = catalog(&figures(
        &units,
        "arakeep/zonbow arakeep/arablade arakeep/aratwin1 arakeep/aratwin2",
    ));
    assert_eq!(
        codes(&catalog, "rax, archer, swordsman, мечник").unwrap()[1..],
        ["araarch", "arablade", "arablade"]
    );
    assert!(
        matches!(codes(&catalog, "rax, twin"), Err(MistakeKind::Namesakes(it)) if it.len() == 2)
    );
    assert!(matches!(
        codes(&catalog, "rax, twin balance:crusades"),
        Err(MistakeKind::NotInBalance(_))
    ));
}

#[test]
fn sides_are_declared_replaced_and_found() {
    let units = [
        ("newking", king("Rex")),
        ("oldking", king("Rex")),
        ("araqueen", king("Queen")),
        ("idle", king("Idle")),
    ];
    let mut figures = figures(
        &units,
        "newking/arawall oldking/arawall araqueen/aralode ghost/arawall araqueen/ghost arawall/aralode",
    );
    let declare = |(name, commander): (&str, &str)| DeclaredSide {
        name: name.into(),
        commander: commander.into(),
    };
    figures.sides =
        [("ARAMON", "araqueen"), ("Absent", "ghost"), ("Again", "tarnecro")].map(declare).into();
    let (catalog, [changes, _]) = Catalog::new(&figures, ModChoice::None).unwrap();
    let sides = |balance| {
        let roster = catalog.roster(balance);
        let side = |side: SideId| {
            format!("{}:{}", roster[side].id.as_str(), roster[roster[side].monarch].code)
        };
        Vec::from_iter(roster.sides().map(side)).join(" ")
    };
    let others = "taros:tarnecro veruna:vermage zhon:zonhunt creon:cresage";
    assert_eq!(
        sides(Balance::Standard),
        format!("aramon:araqueen {others} rex:newking oldking:oldking")
    );
    assert_eq!(sides(Balance::Crusades), format!("aramon:araking {others}"));
    for (remark, subject) in [
        (Remark::Leaderless, "Absent"),
        (Remark::Unreached, "idle"),
        (Remark::UnknownBuilder, "ghost/arawall"),
        (Remark::UnknownProduct, "araqueen/ghost"),
        (Remark::NotABuilder, "arawall/aralode"),
    ] {
        assert_eq!(Vec::from_iter(changes.subjects(remark)), [subject]);
    }
}

#[test]
fn too_many_sides_or_menu_entries_are_refused() {
    let ids = Vec::from_iter((0..100).map(|at| format!("unit{at}")));
    let units = |count| Vec::from_iter(ids.iter().take(count).map(|id| (id.as_str(), king(id))));
    let refusal = |figures| Catalog::new(&figures, ModChoice::None).err();
    let kings = String::from_iter(ids.iter().map(|id| format!("{id}/arawall ")));
    assert_eq!(refusal(figures(&units(59), &kings)), None);
    assert_eq!(refusal(figures(&units(60), &kings)), Some(BadMod::Over(Limit::Sides)));
    let menu = String::from_iter(ids.iter().map(|id| format!("arakeep/{id} ")));
    assert_eq!(refusal(figures(&units(100), &menu)), Some(BadMod::Over(Limit::Menu)));
}

/// Any figures that a file may hold, most of them ordinary.
fn any_file() -> impl Strategy<Value = UnitFile> {
    let figure = |usual: std::ops::Range<f64>| prop_oneof![8 => usual, 1 => prop::sample::select(&[0.0, -75.0, 0.001, 1e7, -1e7][..])];
    let name = prop::sample::select(
        &["Imp", "Imp 2", "Imp X", "Mana", "Wait", "Lodestone", "2 Imps", "", "a, b"][..],
    );
    let figures = (
        figure(50.0..900.0),
        figure(20.0..300.0),
        figure(3.0..60.0),
        figure(-5.0..15.0),
        figure(-50.0..900.0),
    );
    (name, figures, 0..4_u8, any::<[bool; 4]>()).prop_map(|(name, figures, limit, flags)| {
        UnitFile {
            buildcost: figures.0,
            buildtime: figures.1,
            workertime: Some(figures.2),
            mogriumincome: figures.3,
            mogriumstorage: figures.4,
            totalallowed: limit.into(),
            builder: flags[0],
            builderlimited: flags[1],
            is_mobile: flags[2],
            has_site: flags[3],
            ..troop(name)
        }
    })
}

fn any_mod() -> impl Strategy<Value = Catalog> {
    let menus = prop::collection::vec((0..6_usize, 0..6_usize), 0..8);
    (prop::collection::vec(any_file(), 6), menus).prop_map(|(mut files, menus)| {
        files[0] = UnitFile {
            mogriumincome: files[0].mogriumincome,
            mogriumstorage: files[0].mogriumstorage,
            ..king("Rex")
        };
        let units = Vec::from_iter(["u0", "u1", "u2", "u3", "u4", "u5"].into_iter().zip(files));
        let menus = String::from_iter(menus.iter().map(|(by, unit)| format!("u{by}/u{unit} ")));
        catalog(&figures(&units, &(menus + "u0/u1 u0/u2")))
    })
}

impl std::fmt::Debug for Catalog {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let units = &self.roster(Balance::Standard).units;
        f.debug_list().entries(units.iter().filter(|unit| unit.is_from_mod)).finish()
    }
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn with_any_figures_a_search_and_its_advice_give_builds_that_replay(catalog in any_mod(), unit in 1..6_u8, is_endless: bool) {
        let goal = format!("u{unit} {} side:rex sites:2", if is_endless { "nonstop at:0:40" } else { "x2" });
        let Ok(reading) = catalog.read_goal(&goal, &Options::default()) else { return Ok(()) };
        let player = Player::new(&catalog, reading.setup);
        let mut goal = reading.read;
        goal.thoroughness = 0.1;
        let Ok(optimum) = goal.optimize(player) else { return Ok(()) };
        let plan = Plan::new(player, optimum.build.clone()).unwrap();
        prop_assert!(plan.finishes().filter(|(_, job)| job.site.is_some()).count() <= 2);
        prop_assert!(optimum.plain.is_none_or(|plain| plan.finish <= plain));
        let tips = Advice::new(player, &plan).tips.into_iter().map(|tip| tip.build);
        for build in tips.chain([optimum.build]) {
            let text = build.print(player, Language::English);
            let again = catalog.read(&text, &Options { given: player.values(), ..Options::default() });
            let finish = |build| Plan::new(player, build).map(|plan| plan.finish);
            prop_assert_eq!(again.map(|it| finish(it.read)), Ok(finish(build)), "{}", text);
        }
    }

    #[test]
    fn skipping_ticks_counts_them_as_the_game_does(time in 1.0..30_000.0_f64, workertime in 0.5..120.0_f64) {
        let mut unit = CATALOG.roster(Balance::Standard).units[0].clone();
        (unit.time, unit.workertime) = (narrow(time), narrow(workertime));
        let work = unit.workertime * K * unit.share_of_work();
        let lefts = std::iter::successors(Some(1.0), |left| (left - work > 0.0).then(|| narrow(left - work)));
        prop_assert_eq!(unit.ticks(&unit).unwrap_or(Tick::LIMIT).0 as usize, lefts.take(Tick::LIMIT.0 as usize).count());
    }
}
