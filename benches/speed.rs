//! How long answers take on one core: `cargo bench --bench speed [-- SECTION]`.

use std::hint::black_box;
use std::ops::Range;
use std::sync::Arc;
use std::time::{Duration, Instant};

use magnetite::internals::kingdoms::{
    Catalog, Effort, Fight, Opening, Opponents, Options, Pace, Player, Scouts, Setup, Tick,
    Timeline, finish_by,
};
use magnetite::internals::{
    Budget, Context, Language, ModFile, ModName, SavedBuild, SavedMod, Server, Values, ask, games,
    library_file, mods,
};
use serde_json::Value;

const THIRTY_JOBS: &str = "lodestone x4 / barracks / swordsman x15 / archer x10";
const FOUR_FACTORIES: &str = "lodestone x6 / barracks x4 / (swordsman x2, archer) nonstop";
const MIXED_FLEET: [(&str, u64); 4] =
    [("light fighter", 600), ("cruiser", 250), ("battleship", 100), ("star fighter", 50)];

const BONUSES: &str = "attacker_attack:110 attacker_shield:100 attacker_armour:121 \
    defender_attack:110 defender_shield:100 defender_armour:121";

type Section = fn(&Context);

fn main() {
    let cx = Context::default();
    let wanted = std::env::args().skip(1).find(|arg| !arg.starts_with('-'));
    let sections: [(&str, Section); 14] = [
        ("simulator", simulator),
        ("plan", plan),
        ("fight", fight),
        ("compare", compare),
        ("optimize", optimize),
        ("endless", endless),
        ("against", against),
        ("openings", openings),
        ("proofs", proofs),
        ("mods", mods),
        ("libraries", libraries),
        ("battle", battle),
        ("counter", counter),
        ("heaviest", heaviest),
    ];
    for (name, section) in sections {
        if wanted.as_ref().is_none_or(|wanted| wanted == name) {
            println!("\n{name}");
            section(&cx);
        }
    }
}

/// The median of at least five runs and one second, in milliseconds.
fn median<T>(mut work: impl FnMut() -> T) -> f64 {
    let (began, mut times) = (Instant::now(), Vec::new());
    while times.len() < 5 || began.elapsed() < Duration::from_secs(1) {
        let start = Instant::now();
        black_box(work());
        times.push(start.elapsed());
    }
    times.sort();
    times[times.len() / 2].as_secs_f64() * 1e3
}

/// All that the bot does for a command, but for sending it. A mistake gives `None`.
fn answer(line: &str, cx: &Context) -> Option<Value> {
    let answer = ask(games().parse(line).expect("a command"), cx).ok()?;
    black_box(answer.report.image.map(|image| image.encode().expect("a chart")));
    Some(answer.json)
}

fn time(what: &str, line: &str, cx: &Context) {
    let outcome = if answer(line, cx).is_some() { "answered" } else { "refused" };
    println!("{:>9.2} ms  {what} ({outcome})", median(|| answer(line, cx)));
}

fn simulator(_: &Context) {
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

fn mods(cx: &Context) {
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
fn libraries(cx: &Context) {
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
    let read = || library_file::read(library, file.as_bytes(), cx).expect("builds");
    println!("{:>9.2} ms  importing 200 builds that alternate between two", median(read));
}

fn plan(cx: &Context) {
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

fn fight(cx: &Context) {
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

fn compare(cx: &Context) {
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

fn optimize(cx: &Context) {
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

fn endless(cx: &Context) {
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

fn against(cx: &Context) {
    for question in [
        "against:lodestone x2 / barracks x2 / lodestone x2 / swordsman nonstop side:taros sites:4",
        "against:lodestone x3 / cabal x2 / black knight nonstop side:aramon sites:4",
        "against:lodestone x3 / beast handler x3 / troll nonstop side:veruna at:8:00 distance:1",
        "against:taros economic side:creon at:20:00 sites:20 distance:6",
        "against:lodestone x20 / barracks x12 / swordsman nonstop side:zhon at:60:00 distance:10",
        "goal:army side:zhon",
        "goal:army side:aramon at:12:00 sites:10",
    ] {
        time(question, &format!("/optimize {question}"), cx);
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
        let ranked = || {
            let cx = cx.for_request();
            rank(Some(at), None, &cx).is_ok() && !cx.budget.is_spent()
        };
        println!("{:>9.2} ms  ranking 32 builds at {at} (answered: {})", median(ranked), ranked());
    }
}

/// Chooses the starter openings. Each is the plain opening whose worst fight is best against all
/// openings of the rounds before, which start from each side's quickest troop.
fn openings(_: &Context) {
    let catalog = Catalog::retail().expect("the tables");
    let roster = catalog.roster(Default::default());
    for opening in [Opening::Rush, Opening::Standard, Opening::Economic] {
        let (at, sites) = (opening.deadline(), &opening.sites());
        let player = |side| {
            Player::new(&catalog, Setup::new(roster, side, &Values::default()))
                .with_at(Some(at))
                .at_pace(Pace::Game)
        };
        let mut chosen = Vec::from_iter(
            roster.sides().map(|it| Opponents::plain(player(it), sites).expect("troops")),
        );
        let mut builds = Vec::new();
        for _ in 0..3 {
            builds.extend(
                roster
                    .sides()
                    .zip(&chosen)
                    .filter_map(|(side, it)| Timeline::of(player(side), it, at.tick())),
            );
            let opponents =
                Opponents { builds: &builds, troops: &[], is_mix: false, sites, is_plain: true };
            chosen = roster
                .sides()
                .map(|it| opponents.counter(player(it)).expect("troops").best.build)
                .collect();
        }
        for (side, build) in roster.sides().zip(chosen) {
            println!(
                "{opening:?} {}: {}",
                roster[side].id.as_str(),
                build.print(player(side), Language::English)
            );
        }
    }
}

fn proofs(_: &Context) {
    for count in [20, 27, 28, 30, 60] {
        let text = format!("swordsman x{count} sites:4");
        let catalog = Catalog::retail().expect("the tables");
        let reading = catalog.read_goal(&text, &Options::default()).expect("a goal");
        let player = Player::new(&catalog, reading.setup);
        let proof = || reading.read.optimize(player).expect("an opening").proof;
        println!("{:>9.2} ms  {text}: {:?}", median(proof), proof());
    }
}

fn battle(cx: &Context) {
    for power in [3, 6, 9, 12] {
        let scale = 10_u64.pow(power - 3);
        let fleet = MIXED_FLEET.map(|(unit, count)| format!("{unit} x{}", count * scale)).join(",");
        let line = format!("/battle attacker:{fleet} defender:{fleet} runs:10000");
        time(&format!("10,000 runs, 10^{power} units a side"), &line, cx);
        time("the same with bonuses", &format!("{line} {BONUSES}"), cx);
    }
}

/// So many of each ship and each defence.
fn every_type(count: u64) -> String {
    Vec::from_iter((202..=230).chain(401..=422).map(|id| format!("{id} x{count}"))).join(",")
}

fn counter(cx: &Context) {
    time("one small dome", "/counter defender:small dome", cx);
    time(
        "a spy report",
        &format!("/counter defender:{}", include_str!("../tests/data/pastes/link.txt")),
        cx,
    );
    for line in include_str!("../tests/data/counters.jsonl").lines() {
        let case: serde_json::Value = line.parse().unwrap();
        let defender = case["defender"].as_str().unwrap();
        time(defender, &format!("/counter defender:{defender}"), cx);
    }
    time("a defence", "/defend attacker:bomber x5000, bs x3000, galleon x40 metal:900m", cx);
    for count in [1, 1_000, 1_000_000] {
        let line = format!("/counter defender:{}", every_type(count));
        time(&format!("{count} of every type, one of which no ship can hurt"), &line, cx);
        time("the same with nothing bouncing", &format!("{line} bounce:0"), cx);
        let line = format!("{line} attacker_attack:150");
        time("the same with enough attack", &line, cx);
        let own = Vec::from_iter((202..=230).map(|id| format!("{id} x25"))).join(",");
        time(
            "the same with a fleet of every ship",
            &line.replace(" attacker_attack", &format!(" with:{own} attacker_attack")),
            cx,
        );
    }
}

/// The most work that each limit lets through.
fn heaviest(cx: &Context) {
    let filled = |part: &str, length: usize| part.repeat(length / part.chars().count());
    let plan = |build: &str| format!("/plan build:{build}");
    time("2,000 characters of misspelt build", &plan(&filled("lodestoen ", 2_000)), cx);
    time("2,000 characters of unknown words", &plan(&filled("xqzvkw jjjh ", 2_000)), cx);
    let unfolding = "barakcs,".repeat(8) + &"\u{fdfa}".repeat(1_900);
    time("1,900 signs of 18 letters each", &plan(&unfolding), cx);
    let junk = "baxxacxs,".repeat(8) + &filled("xq zv kw ", 1_900);
    time("eight mistakes to mend before junk", &plan(&junk), cx);
    time("four such builds", &format!("/compare a:{junk} b:{junk} c:{junk} d:{junk}"), cx);
    let (crew, typos) = ("mage builder x498, barracks", "baxxacxs,".repeat(8));
    let crews = format!("/compare a:{crew} b:{crew} c:{crew} d:{typos}");
    time("three builds of 499 builders, and mistakes", &crews, cx);
    let (request, typed) =
        (games().parse(&plan("")).expect("a command"), filled("lodestoen ", 2_000));
    let completing = median(|| request.command.handler.complete(0, &typed, &Values::default(), cx));
    println!("{completing:>9.2} ms  completing 2,000 characters of misspelt build");
    time("12 game hours", &plan("barracks / barracks: wait 11:50:00, archer"), cx);
    let crowd = "lodestone x50 / barracks / mage builder x440 / mage builder: stronghold nonstop";
    let crowded = "lodestone x40 / barracks / mage builder x20 / mage builder: barracks x400 shared \
        / barracks: catapult nonstop";
    for (what, build) in [("440 builders", crowd), ("400 factories", crowded)] {
        let line = format!("{} at:60:00", plan(&[build; 5].join(" vs ")));
        time(&format!("five races of {what} to 60:00"), &line, cx);
    }
    let advised = plan("lodestone x30 / barracks x17 / swordsman nonstop at:60:00");
    time("the largest race that gets advice", &advised, cx);
    time("a goal of 400 units", "/optimize goal:swordsman x200, knight x200 sites:50", cx);
    let endless = "/optimize goal:(swordsman x2, archer) nonstop sites:50 at:7:00 walk:5 rollout:1";
    time("an endless goal with 50 sites", endless, cx);

    let battle =
        |fleet: &str, options: &str| format!("/battle attacker:{fleet} defender:{fleet} {options}");
    time("6,000 characters of misspelt fleet", &battle(&filled("crusier ", 6_000), "runs:1"), cx);
    time("6,000 characters of unknown words", &battle(&filled("xqzvkw ", 6_000), "runs:1"), cx);
    time("6,000 empty lines", &battle(&format!("lf{}5", "\n".repeat(5_990)), "runs:1"), cx);
    time("6,000 characters of list markers", &battle(&filled(":1-a", 6_000), "runs:1"), cx);
    let junk = filled("ка то ри ", 5_900);
    let three =
        battle(&format!("[1:2:3] cruiser 5 {junk}"), &format!("alternative:crxisxr {junk}"));
    time("three fleets of junk", &three, cx);
    let six = "204 x100, 205 x100, 206 x100, 207 x100, 211 x100, 215 x100";
    let armoured = "attacker_armour:1000 defender_armour:1000 runs:100000";
    time("six armoured types of 100, the most runs", &battle(six, armoured), cx);
    time("the same, how many", &battle(six, &format!("{armoured} how_many:true")), cx);
    let every_ship =
        |count| Vec::from_iter((202..=230).map(|id| format!("{id} x{count}"))).join(",");
    time("29 types a side, the most runs", &battle(&every_ship(25), "runs:100000"), cx);
    time("the same, how many", &battle(&every_ship(25), "runs:100000 how_many:true"), cx);
    let allies = Vec::from_iter((0..4).map(|it| format!("{} armour:{it}000", every_ship(25))))
        .join(" ally: ");
    time("four allies of 29 types a side, ten waves", &battle(&allies, "waves:10"), cx);
    time("the same, how many", &battle(&allies, "waves:10 how_many:true"), cx);
    time("the same, what to add", &format!("/counter defender:{allies} with:{allies}"), cx);

    let walled =
        ["s.......s", &["........."; 3].join("/"), "...xxx...", &["........."; 4].join("/")];
    time("a 9×9 mill that needs fixing", &format!("/mill check layout:{}", walled.join("/")), cx);
    let river = format!(
        "/mill check layout:{}",
        [["........."; 3], ["sssssssss"; 3], ["sssssssss"; 3]].concat().join("/")
    );
    time("a 9×9 river that no fix helps", &river, cx);
    let fall = ["s.s.s.s.s", "x.x.x.x.x", ".........", ".........", ".........", "sssssssss"];
    time(
        "the same under waterfalls",
        &format!("/mill check layout:{}/{}", fall.join("/"), ["sssssssss"; 3].join("/")),
        cx,
    );
    time("a farm of 100 mills, with its picture", "/mill farm eu:400", cx);
    time("a farm of a million mills", "/mill farm eu:1000000 cells:1", cx);
    time(
        "a symptom of 6,000 characters",
        &format!("/mill why symptom:{}", "it is so ".repeat(666)),
        cx,
    );
    let packed = (0..100).map(|at| format!("{} {} {} n", at % 5, at / 25, at / 5 % 5));
    time(
        "100 packed mills",
        &format!("/mill spacing mills:{}", Vec::from_iter(packed).join(";")),
        cx,
    );
}
