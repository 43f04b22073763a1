//! Kingdoms: the simulator and `/plan`.

use std::hint::black_box;

use magnetite::internals::kingdoms::{Catalog, Options, Player, Tick, finish_by};
use magnetite::internals::{Context, ask, games};

use crate::timing::{median, time};

const THIRTY_JOBS: &str = "lodestone x4 / barracks / swordsman x15 / archer x10";
const FOUR_FACTORIES: &str = "lodestone x6 / barracks x4 / (swordsman x2, archer) nonstop";

pub fn simulator(_: &Context) {
    let three = |lodestones: u32, troops: u32| {
        format!("rax x2 / lodestone x{lodestones} / rax: archer x{troops} / rax 2: sword x{troops}")
    };
    let builds = [
        ("1 builder", "lodestone x50".to_owned()),
        ("2 builders, short of mana", "barracks / swordsman x48 / help barracks".to_owned()),
        ("3 builders, short of mana", three(2, 23) + " / help rax"),
        ("3 builders", three(16, 16)),
        ("3 builders", three(41, 41)),
        ("3 builders", three(82, 83)),
        ("3 builders", three(166, 166)),
    ];
    for (what, text) in builds {
        let catalog = &*Catalog::retail().expect("the tables");
        let reading = catalog.read(&text, &Options::default()).expect("a build");
        let (player, build) = (Player::new(catalog, reading.setup), reading.read);
        let run = || finish_by(player, black_box(&build), Tick::LIMIT).expect("a finish");
        let (ms, ticks, jobs) = (median(run), run().0, build.jobs().count());
        let each = ms * 1e6 / f64::from(ticks);
        println!("{ms:>9.2} ms  {each:.1} ns a tick  {what}, {jobs} jobs, {ticks} ticks");
    }
}

pub fn plan(cx: &Context) {
    time("the first example", "/plan build:magnetite x3 / barracks", cx);
    time("30 jobs with advice and a chart", &format!("/plan build:{THIRTY_JOBS}"), cx);
    time("the same at the game's pace", &format!("/plan build:{THIRTY_JOBS} pace:game"), cx);
    let line = format!("/plan build:{THIRTY_JOBS}");
    let request = games().parse(&line).expect("a command");
    let text = median(|| ask(request.clone(), cx).is_ok());
    println!("{text:>9.2} ms  the same without the chart");
    time("500 jobs", "/plan build:barracks / lodestone x249 / archer x250", cx);
    time("four builds compared", &format!("/plan build:{}", [THIRTY_JOBS; 4].join(" vs ")), cx);
    for minutes in [5, 10, 20, 60] {
        let what = format!("four factories for {minutes} minutes, with advice and a chart");
        time(&what, &format!("/plan build:{FOUR_FACTORIES} at:{minutes}:00"), cx);
    }
}
