//! The most work that each limit lets through.

use magnetite::internals::{Context, Values, games};

use crate::battles::every_ship;
use crate::timing::{median, time};

pub fn heaviest(cx: &Context) {
    kingdoms(cx);
    xterium(cx);
    mill(cx);
}

fn filled(part: &str, length: usize) -> String {
    part.repeat(length / part.chars().count())
}

fn kingdoms(cx: &Context) {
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
}

fn xterium(cx: &Context) {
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
    time("29 types a side, the most runs", &battle(&every_ship(25), "runs:100000"), cx);
    time("the same, how many", &battle(&every_ship(25), "runs:100000 how_many:true"), cx);
    let allies = Vec::from_iter((0..4).map(|it| format!("{} armour:{it}000", every_ship(25))))
        .join(" ally: ");
    time("four allies of 29 types a side, ten waves", &battle(&allies, "waves:10"), cx);
    time("the same, how many", &battle(&allies, "waves:10 how_many:true"), cx);
    time("the same, what to add", &format!("/counter defender:{allies} with:{allies}"), cx);
}

fn mill(cx: &Context) {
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
