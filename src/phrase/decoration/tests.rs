use proptest::prelude::*;

use super::*;
use crate::seeded::seeded;

fn steps(text: &str) -> Undecorated {
    let takes_time = |word: &str| ["wait", "until", "at", "чекати", "до", "час"].contains(&word);
    undecorate_steps(text, takes_time, |name| ["archer", "lode"].contains(&name))
}

fn squeezed(text: &str) -> String {
    let line = |line: &str| Vec::from_iter(line.split_whitespace()).join(" ");
    Vec::from_iter(text.lines().map(line)).join("\n").trim().replace(" ,", ",")
}

#[test]
fn decoration_goes() {
    let cases = [
        ("**lode** x3, __rax__ :) ||archer|| 🙏🏽", "lode x3, rax, archer"),
        ("rax **5 archers** **2 swords**", "rax, 5 archers, 2 swords"),
        ("**5** **archers**, *2 swords*", "5 archers, 2 swords"),
        ("* 3 lodes * rax * 5 archers", "3 lodes, rax, 5 archers"),
        ("* lode * 3\n* rax", "lode * 3\nrax"),
        ("rax ~~archer~~ x5, lode ~~x2~~ x3", "rax, x5, lode x3"),
        ("rax :archer: x5, archers <:archer:12> x2 :fire:", "rax, x5, archers x2"),
        ("> ## rax\n-# - lode\n- [x] wall", "rax\nlode\nwall"),
        ("<:lode:12> lode <@!34> <t:56:R> :fire: :arrow_right: rax", "lode / rax"),
        ("```yaml\nlode\n```", "lode"),
        ("```lode\nrax```", "lode\nrax"),
        ("[B]lode[/B] [color=#fff]x3[/color] [s]rax[/s]", "lode x3"),
        ("Ann — Today at 08:12\nlode\nБогдан — Сьогодні о 8:13\nrax", "lode\n\nrax"),
        ("1. lode x3 2. 4 walls", "lode x3 / 4 walls"),
        ("1 - lode 2 - rax", "lode / rax"),
        ("(1) lode (2) rax", "lode / rax"),
        ("01 lode\n02 3 walls", "lode\n3 walls"),
        ("Step 1: lode Крок 2. rax", "lode / rax"),
        (":one: lode :two: rax", "lode / rax"),
        ("1:20 lode\n0:09.23 - rax\n0:00–1:00: wall", "lode\nrax\nwall"),
        ("lode @1:30, rax at 1:10, wall (1:20) x2, gate - 2:00", "lode, rax, wall x2, gate"),
        ("1:20 lode 2:10 5 walls", "lode, 5 walls"),
    ];
    for (typed, plain) in cases {
        assert_eq!(squeezed(&steps(typed).text), plain, "{typed}");
    }
}

#[test]
fn what_has_a_meaning_stays() {
    for typed in [
        "lode*3 > sword*5 + archer *2, (a + b) * 200",
        "wait 0:20, wait for 0:20, until 3:00 at:3:00 at=3:00, Чекати 0:20 до 3:00 час:3:00",
        "lodestone@1.5, barracks 2: archer, barracks 2:10 archers",
        "204:50 206:12 [1:23:4] im[204]=5",
        "lode (1) rax (2) archer, п`ять 1_000 ~5",
        "1 - cat, 3 - cat 2. cat",
        "1-2 lodes, 2-3 archers",
        "rax, swords nonstop @3:00",
        "3 lodes\n1 rax\n5 archers",
    ] {
        assert_eq!(steps(typed).text, typed);
    }
    for typed in ["Cruiser 12:30", "1 -5 3 n\n2 -5 3 n", "6 cruisers\n7 bombers\n9 probes"] {
        assert_eq!(undecorate(typed).text, typed);
    }
}

#[test]
fn a_number_that_may_be_a_step_or_a_count_is_parted_from_its_name() {
    for typed in ["9- lode\n14- rax", "1 lode\n2 rax\n3 archer", "[3] lode [4] rax", "05 archers"] {
        assert!(steps(typed).text.contains('/'), "{typed}");
    }
}

#[test]
fn what_was_left_out_is_listed() {
    let text = "1:20 lode ~~rax~~\n1:30 wall";
    let Undecorated { clock_times, struck, .. } = steps(text);
    assert_eq!([clock_times[0].of(text), struck[0].of(text)], ["1:20", "~~rax~~"]);
}

proptest! {
    #![proptest_config(seeded(2_000))]

    #[test]
    fn the_length_never_changes(
        text in r"(1:20|0[12]|[129]|at|step|лод|:one:|\[s\]|\[/s\]|~~|\*\*|[-—*_`|#@:.,()⑴⒈½🙏\\ \n]| ){0,24}"
    ) {
        prop_assert_eq!(steps(&text).text.len(), text.len());
        prop_assert_eq!(undecorate_drawing(&text).len(), text.len());
    }
}
