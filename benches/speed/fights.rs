//! Kingdoms: duels, and races that end in a fight.

use magnetite::internals::kingdoms::{Catalog, Effort, Fight, Options, Scouts};
use magnetite::internals::{Budget, Context};

use crate::timing::{median, time};

pub fn fight(cx: &Context) {
    let catalog = Catalog::retail().expect("the tables");
    let (roster, free) = (catalog.roster(Default::default()), &Budget::UNLIMITED);
    for (a, b, scouts) in [
        ("swordsman", "troll", Scouts::None),
        ("archer", "swordsman", Scouts::None),
        ("archer", "hunter", Scouts::Both),
        ("catapult", "zombie", Scouts::A),
    ] {
        for count in [20, 200, 500] {
            let army = |name| {
                catalog
                    .read_army(&format!("{name} x{count}"), &Options::default())
                    .expect("an army")
                    .read
            };
            let fight =
                |budget| Fight::new(roster, [army(a), army(b)], scouts, Effort::Sample(1), budget);
            let frames = fight(free).film(roster, free);
            let unit_ticks = frames
                .windows(2)
                .map(|it| it[1].units.len() as f64 * f64::from(it[1].tick.since(it[0].tick).0));
            let (armies, each) = ([army(a), army(b)], 1e6 / unit_ticks.sum::<f64>());
            let ms = median(|| Fight::new(roster, armies.clone(), scouts, Effort::Sample(1), free));
            println!(
                "{ms:>9.2} ms  {:.1} ns a living unit and tick  one run of {count} {a} against {b}",
                ms * each
            );
        }
    }
    let army = |side| {
        let units = roster.ids().map(|id| &roster[id]).filter(|unit| unit.code.starts_with(side));
        let units = units.filter(|it| it.body.is_armed() && !it.is_one_of_a_kind());
        Vec::from_iter(units.map(|unit| format!("{} x20", unit.code))).join(", ")
    };
    for armies in [
        "8 swordsmen vs 8 archers",
        "20 swordsmen vs 20 archers",
        "20 swordsmen vs 20 trolls",
        "20 archers vs 20 archers",
        "20 knights vs 20 zombies",
        "500 swordsmen vs 500 swordsmen",
        "500 archers vs 490 archers",
        "500 titans vs 499 titans",
        "500 weather witches vs 500 shamans",
        "500 gryphons vs 500 barracks",
    ] {
        time(armies, &format!("/duel a:{armies}"), cx);
    }
    time("every type of two sides", &format!("/duel a:{} b:{}", army("ara"), army("ver")), cx);
    let watching = &Context { wants_film: true, ..cx.clone() };
    time("watching 20 against 20", "/duel a:20 swordsmen b:20 archers", watching);
    time("watching 500 against 490", "/duel a:500 archers b:490 archers", watching);
    time("a unit's card", "/unit name:archer", cx);
    time("a side's counters", "/unit name:swordsman side:taros", cx);
}

pub fn compare(cx: &Context) {
    let two = "/compare a:barracks / lodestone x3 / swordsman nonstop b:lodestone x4 / barracks x2 / swordsman nonstop at:7:00";
    let close = "/compare a:lodestone x3 / barracks x2 / swordsman nonstop b:lodestone x3 / beast handler x2 / troll nonstop at:7:00";
    let five = format!(
        "{two} c:cabal x2 / lodestone x3 / zombie nonstop d:beast handler x2 / lodestone x3 / goblin nonstop \
        e:lodestone x2 / enclave x2 / lodestone x3 / warrior nonstop"
    );
    let large = "/compare a:lodestone x20 / barracks x12 / swordsman nonstop b:lodestone x20 / cabal x12 / executioner nonstop at:60:00";
    for (what, line) in [
        ("two builds to 7:00", two),
        ("two of different sides", close),
        ("five builds", &five),
        ("two of 12 factories to 60:00", large),
    ] {
        time(what, line, cx);
        time("with windows", &format!("{line} distance:6"), cx);
        time("with the longest distance", &format!("{line} attack:true"), cx);
    }
}
