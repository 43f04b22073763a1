//! Kingdoms: large mods.

use std::hint::black_box;
use std::ops::Range;
use std::sync::Arc;
use std::time::Instant;

use magnetite::internals::{
    Context, Language, ModFile, ModName, SavedMod, Server, games, library_file, mods,
};

use crate::timing::{median, time};

/// A side of so many units, in which every fiftieth builds the next fifty.
fn made_up_mod(units: usize) -> impl Iterator<Item = ModFile> {
    let file = |path, text: String| ModFile { path, bytes: text.into(), is_upload: false };
    (0..units).flat_map(move |at| {
        let (cost, commander, unread) = (100 + at, u8::from(at == 0), "turnrate=900;\n".repeat(100));
        let speed = if at == 1 { 0.04 } else { 1.0 };
        let unit = format!(
            "[UNITINFO]{{name=Imp {at} of Doom;bmcode=1;builder=1;commander={commander};workertime=10;buildcost={cost};\
             buildtime=50;mogriumincome=10;mogriumstorage=900;maxdamage={cost};maxvelocity={speed};footprintx=2;{unread}}}\
             [WEAPON1]{{name=Fork;reloadtime=1;range={cost};[DAMAGE]{{default=30;}}}}"
        );
        let menu = format!("canbuild/imp{}/imp{at}.tdf", at.saturating_sub(1) / 50 * 50);
        let [standard, crusades] = ["units", "unitscb"].map(|it| file(format!("{it}/imp{at}.fbi"), unit.clone()));
        [standard, crusades, file(menu, String::new())]
    })
}

pub fn requests(cx: &Context) {
    let mods = games().mods().expect("a game with mods");
    for units in [200, 2_000] {
        let bytes = (mods.pack)(&mut made_up_mod(units), Language::English).expect("a zip");
        let import = || {
            let upload = ModFile { path: String::new(), bytes: bytes.clone(), is_upload: true };
            (mods.import)(&mut [upload].into_iter(), Language::English).expect("a mod").figures
        };
        println!("{:>9.2} ms  importing {units} units", median(import));
        let saved = SavedMod::new(ModName::nearest("imps"), &import());
        let cx = &cx.clone().with_mod(saved, import());
        time("a plan with it", "/plan build:imp1 x5 / imp50 / imp51 x5 mod:imps", cx);
        time("a unit's card", "/unit name:imp7 mod:imps", cx);
        let crowd = "imp50 x495 / imp51 nonstop";
        let raid = format!(
            "/compare a:imp1 b:{crowd} c:{crowd} d:{crowd} e:{crowd} at:0:10 distance:100 mod:imps"
        );
        time("a raid at speed 0.04 on four builds of 495 builders", &raid, cx);
        let army = |ids: Range<usize>| {
            Vec::from_iter(ids.map(|at| format!("imp{}", at % units))).join(",")
        };
        let duel = format!("/duel a:{} b:{} mod:imps", army(1..300), army(300..580));
        time("a duel of up to 299 types against 280", &duel, cx);
        time(
            "160 misspelt names",
            &format!("/plan build:{} mod:imps", "imp fo dom, ".repeat(160)),
            cx,
        );
        time(
            "a search for its last unit",
            &format!("/optimize goal:imp{} x3 mod:imps", units - 1),
            cx,
        );
    }
}

/// A server with ten mods that are too large to be cached together.
pub fn libraries(cx: &Context) {
    let (mods, library) = (games().mods().expect("mods"), games().library().expect("builds"));
    let import = |at: usize| {
        let imported = (mods.import)(&mut made_up_mod(2_000 - at), Language::English);
        let figures = imported.expect("a mod").figures;
        (SavedMod::new(ModName::nearest(&format!("imps{at}")), &figures), figures)
    };
    let all = Vec::from_iter((0..10).map(import));
    let server = Server { mods: all.iter().map(|it| it.0.clone()).collect(), ..Server::default() };
    let read_mod =
        move |saved: &SavedMod| all.iter().find(|it| it.0 == *saved).map(|it| it.1.clone());
    let cx = &Context { server: server.into(), read_mod: Some(Arc::new(read_mod)), ..cx.clone() };
    let began = Instant::now();
    black_box(mods::list(mods, cx));
    println!("{:>9.2} ms  listing them for the first time", began.elapsed().as_secs_f64() * 1e3);
    println!("{:>9.2} ms  listing them again", median(|| mods::list(mods, cx)));
    let rows = (0..200).map(|at| format!("opening {at},imp1 x5 mod:imps{}\n", at % 2));
    let file = format!("name,build\n{}", String::from_iter(rows));
    let read = || library_file::read(library, file.as_bytes(), &cx.for_request()).expect("builds");
    println!("{:>9.2} ms  importing 200 builds that alternate between two", median(read));
    for (what, option) in [("", ""), (" that name large mods", " mod:imps0")] {
        let row = |at| format!("opening {at},\"{}{option}\",yes\n", "lodestoen, ".repeat(180));
        let file = format!("name,build,keep\n{}", String::from_iter((0..200).map(row)));
        let read =
            || library_file::read(library, file.as_bytes(), &cx.for_request()).expect("builds");
        println!("{:>9.2} ms  importing 200 misspelt builds{what}", median(read));
    }
    let wide = format!("name,build{}\nfast,wall{}", ",a".repeat(499_998), ",b".repeat(499_998));
    let read = || library_file::read(library, wide.as_bytes(), cx).expect_err("too wide");
    println!("{:>9.2} ms  refusing a file of 500,000 columns", median(read));
}

/// Watch, in mods whose figures are made to be costly to draw.
pub fn films(cx: &Context) {
    for (what, weapon, count) in [
        ("a splash of 999,999 pixels", "reloadtime=1;areaofeffect=999999;", 20),
        (
            "500 units that fire slow shots on every tick",
            "reloadtime=0.01;weaponvelocity=100;",
            250,
        ),
        ("shots that never land", "reloadtime=0.01;weaponvelocity=0.01;", 500),
        (
            "500 vortices on every tick",
            "reloadtime=0.01;type=wandering;duration=9999;areaofeffect=900;",
            250,
        ),
    ] {
        let text = format!(
            "[UNITINFO]{{name=Swordsman;bmcode=1;buildcost=100;buildtime=50;maxdamage=90000;\
             maxvelocity=1;footprintx=2;sightdistance=2000;}}\
             [WEAPON1]{{name=Fork;range=2000;{weapon}[DAMAGE]{{default=30;}}}}"
        );
        let file =
            ModFile { path: "units/arasword.fbi".to_owned(), bytes: text.into(), is_upload: false };
        let imported =
            (games().mods().expect("mods").import)(&mut [file].into_iter(), Language::English);
        let figures = imported.expect("a mod").figures;
        let cx = cx.clone().with_mod(SavedMod::new(ModName::nearest("odd"), &figures), figures);
        let line = format!("/duel a:arasword x{count} b:arasword x{count} mod:odd");
        time(what, &line, &Context { wants_film: true, ..cx });
    }
}
