//! Kingdoms: duels, and races that end in a fight.

use std::time::Instant;

use magnetite::internals::kingdoms::{
    Care, Catalog, Contender, Distance, Ending, Fight, Match, Opening, Options, Player, SIDES,
    Sampling, Scouts, Tick, Timeline,
};
use magnetite::internals::{Budget, Context};

use crate::timing::{answer, median, time};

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
            let fight = |budget| {
                Fight::new(roster, [army(a), army(b)], scouts, Sampling::Sample(1), budget)
            };
            let frames = fight(free).film(roster, free);
            let unit_ticks = frames
                .windows(2)
                .map(|it| it[1].units.len() as f64 * f64::from(it[1].tick.since(it[0].tick).0));
            let (armies, each) = ([army(a), army(b)], 1e6 / unit_ticks.sum::<f64>());
            let tactics = Some(fight(free).tactics);
            let ms = median(|| {
                Fight::with_tactics(
                    roster,
                    armies.clone(),
                    scouts,
                    tactics,
                    Sampling::Sample(1),
                    free,
                )
            });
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
        "20 hunters vs 20 swordsmen",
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
        time("the field fight alone", &format!("{line} distance:0"), cx);
    }
    let starters = "/compare a:taros economic b:zhon rush c:aramon economic d:veruna standard e:creon economic at:8:00";
    time("five starter openings to 8:00", starters, cx);
    time(
        "watching a match",
        "/compare a:taros economic b:zhon rush",
        &Context { wants_film: true, ..cx.clone() },
    );
}

/// Every pair of starter openings to 8:00: how long a comparison takes, and how often skipping
/// the attacks that look hopeless changes the winner.
pub fn matches(cx: &Context) {
    let (catalog, at) = (Catalog::retail().expect("the tables"), Tick(8 * Tick::MINUTE.0));
    let names = Vec::from_iter(
        SIDES
            .iter()
            .flat_map(|side| ["rush", "standard", "economic"].map(|it| format!("{side} {it}"))),
    );
    let read = |name: &String| {
        let text = format!("{} at:8:00", Opening::named(name).expect("a starter").1);
        catalog.read(&text, &Options::default()).expect("a build")
    };
    let (mut times, mut changed, mut attacks, mut kills, mut turned) = (Vec::new(), 0, 0, 0, 0);
    for pair in
        names.iter().enumerate().flat_map(|(at, a)| names[at + 1..].iter().map(move |b| [a, b]))
    {
        let began = Instant::now();
        answer(&format!("/compare a:{} b:{} at:8:00", pair[0], pair[1]), cx).expect("an answer");
        times.push(began.elapsed());
        let readings = pair.map(read);
        let both = readings
            .each_ref()
            .map(|it| Contender { player: Player::new(&catalog, it.setup), build: &it.read });
        let armies = both.map(|it| Timeline::of(it.player, it.build, at).expect("a run").army(at));
        let field = Fight::new(
            both[0].player.roster,
            armies,
            Scouts::None,
            Sampling::Full,
            &Budget::UNLIMITED,
        );
        let [usual, thorough] = [Care::Usual, Care::Thorough]
            .map(|care| Match::new(both, &field, at, Distance::USUAL, care, u64::MAX));
        changed += usize::from(usual.winner() != thorough.winner());
        attacks += usize::from(!usual.attacks.is_empty());
        kills += usize::from(matches!(usual.ending, Ending::Monarch { .. }));
        turned += usize::from(usual.winner() != field.runs.winner());
    }
    times.sort();
    println!(
        "{} pairs: median {:?}, slowest {:?}",
        times.len(),
        times[times.len() / 2],
        times[times.len() - 1]
    );
    println!(
        "{attacks} have an attack, {kills} a dead monarch, and {turned} another result than the field fight"
    );
    println!("trying the hopeless attacks too changes the winner of {changed}");
}
