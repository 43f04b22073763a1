use super::*;

#[track_caller]
fn blames<T: std::fmt::Debug>(
    read: impl Fn(&str) -> Result<T, Mistake>,
    cases: Vec<(&str, &str, MistakeKind)>,
) {
    for (text, word, kind) in cases {
        let mistake = read(text).unwrap_err();
        assert_eq!((mistake.span.of(text).trim(), mistake.kind), (word, kind), "{text}");
    }
}

#[test]
fn layouts_are_read_as_phones_write_them() {
    for (typed, meant) in [
        ("…/F.F/.т.", ".../f.f/.f."),
        ("-~- ~-~, #Х×", ".f./f.f/xxx"),
        ("```\n.д.\r\n—.\n．ｇр\n```", ".s./.../.gp"),
    ] {
        assert_eq!(Layout::read(typed).unwrap().to_string(), meant);
    }
    blames(
        Layout::read,
        vec![
            (".f./f?f/.f.", "?", MistakeKind::UnknownSign { row: 2, column: 2 }),
            ("..../.../...", "....", MistakeKind::Ragged { row: 1, length: 4, expected: 3 }),
            (".../...", ".../...", MistakeKind::Size { width: 3, height: 2 }),
            (".s./.f./.../.../xxx", "f", MistakeKind::FlowInBuild { row: 2, column: 2 }),
        ],
    );
}

#[test]
fn mills_are_read_with_or_without_their_separators() {
    let meant = ["100 64 -20 n", "103 64 -20 e advanced 3", "0 0 0 w none"];
    for typed in [
        "100 64 -20 n; 103 64 -20 e advanced 3; 0 0 0 w none;",
        "100, 64, −20 North\n103 / 64 / –20 сх 3 електронне\r\n0 0 0 зх немає",
        "100 64 -20 n 103 64 -20 е advanced 3 0 0 0 west none",
    ] {
        assert_eq!(
            Vec::from_iter(Mill::read_all(typed).unwrap().iter().map(Mill::to_string)),
            meant
        );
    }
    let too_many: String = (0..=100).map(|x| format!("{x} 0 0 n;")).collect();
    blames(
        Mill::read_all,
        vec![
            ("0 0 0 n; 5 0 0 n; 0 0 0 e", "0 0 0 e", MistakeKind::SamePlace(1, 3)),
            ("0 64.5 0 n", "64.5", MistakeKind::Coordinate(1)),
            ("0 0 0 n; 0 0 2147483647 n", "2147483647", MistakeKind::Coordinate(2)),
            ("0 0 0 up", "up", MistakeKind::Facing(1)),
            ("0 0 0", "0", MistakeKind::Facing(1)),
            ("0 0 0 n 5", "5", MistakeKind::Extra(1)),
            ("0 0 0 n golden", "golden", MistakeKind::Extra(1)),
            (";", ";", MistakeKind::NoMills),
            (&too_many, "100 0 0 n", MistakeKind::TooManyMills),
        ],
    );
}

#[test]
fn a_durability_tells_its_grade_or_is_refused() {
    assert_eq!(read_worn("Durability: 212 / 800", None), Ok(worn(Grade::Plain, 1, 588)));
    assert_eq!(read_worn("1 000/4,800", None), Ok(worn(Grade::Advanced, 1, 3_800)));
    assert_eq!(read_worn("5/600", Some(Grade::Reinforced)), Ok(worn(Grade::Reinforced, 4, 595)));
    let all = vec![Grade::Plain, Grade::Reinforced, Grade::Advanced];
    blames(
        |text| read_worn(text, None),
        vec![
            ("5/600", "600", MistakeKind::WhichGrade(Grade::Plain, Grade::Reinforced)),
            ("5/700", "700", MistakeKind::NoSuchMaximum(all)),
            ("4294967297/800", "4294967297", MistakeKind::AboveMaximum),
            ("0/800", "0", MistakeKind::Broken),
            ("212", "212", MistakeKind::Durability),
            ("-1/800", "-1/800", MistakeKind::Durability),
        ],
    );
}

#[test]
fn a_target_is_a_positive_number() {
    assert_eq!(
        ["32 EU/t", "2,5k", "0.5"].map(|it| Target::read(it).unwrap().get()),
        [32.0, 2_500.0, 0.5]
    );
    blames(Target::read, ["0", "-4", "2m", "lots"].map(|it| (it, it, MistakeKind::Target)).into());
}

#[test]
fn a_rate_is_converted_or_refused() {
    for typed in
        ["640 EU/s", "640/с", "38.4k eu per minute", "2304000 EU за годину", "`768k EU a day`"]
    {
        assert_eq!(Target::read(typed).unwrap().get(), 32.0, "{typed}");
    }
    blames(Target::read, vec![("5 EU/week", "EU/week", MistakeKind::Period)]);
}

#[test]
fn labels_and_decoration_around_mills_are_skipped() {
    for typed in [
        "Targeted Block: -184, 63, 4\nFacing: north (Towards negative Z) Advanced wheel",
        "- **x=-184, y=63, z=4**, північ, Електронне водяне колесо",
        "```text\n1. -184 63 4 n Adv.```",
    ] {
        assert_eq!(Mill::read_all(typed), Mill::read_all("-184 63 4 n advanced"), "{typed}");
    }
    blames(Mill::read_all, vec![("x=1 z=2 y=3 n", "z", MistakeKind::Coordinate(1))]);
    for typed in ["```text\n-~-\n~.~\n###\n```", "**.f./f.f/xxx**", "> .f.\n> f.f\n> ###"] {
        assert_eq!(Layout::read(typed).unwrap().to_string(), ".f./f.f/xxx", "{typed}");
    }
    let unfolded = Layout::read(&"ﷺ".repeat(MAX_CHARS)).unwrap_err();
    assert_eq!(unfolded.kind, MistakeKind::TooLongUnfolded);
}
