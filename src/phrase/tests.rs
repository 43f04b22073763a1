use super::matching::stem::stem;
use super::*;

fn vocabulary() -> Vocabulary<&'static str, ()> {
    let mut names = Names::default();
    for name in ["cat", "sea dragon", "sea fort", "M-19", "rax", "мисливець"] {
        names.add(name, name);
    }
    Vocabulary::new(names, Glossary::embedded("", |_| None))
}

/// The pieces of `text`, spelled out.
fn read(text: &str) -> String {
    let show = |piece: Piece<_, ()>| match piece.part {
        Part::Name(found) => found.best(|_| true).join("|"),
        Part::Number(number) => {
            number.whole().map_or_else(|mistake| format!("{mistake:?}"), |whole| whole.to_string())
        }
        Part::Unknown => format!("?{}", piece.span.of(text)),
        Part::Break => "/".to_owned(),
        other => format!("{other:?}"),
    };
    vocabulary().read(text).into_iter().map(show).collect::<Vec<_>>().join(" ")
}

#[test]
fn numbers_are_read_as_people_write_them() {
    for typed in [
        "1.234.567",
        "1 234 567",
        "1,234,567",
        "1'234'567",
        "1\u{a0}234\u{a0}567",
        "1234567",
        "1.234567m",
        "１２３４５６７",
    ] {
        assert_eq!(read(typed), "1234567", "{typed}");
    }
    for (typed, number) in [
        ("2.5k", "2500"),
        ("2,5к", "2500"),
        ("3kk", "3000000"),
        ("4m", "4000000"),
        ("5.000", "5000"),
        ("twenty-five", "25"),
        ("п’ятьох", "5"),
        ("two hundred", "200"),
    ] {
        assert_eq!(read(typed), number, "{typed}");
    }
}

#[test]
fn a_number_with_two_readings_or_none_is_a_doubt() {
    assert_eq!(read("1.500k"), "TwoReadings(1500, 1500000)");
    for typed in ["2.5", "1.234,567", "1.23.456", "0.0005k"] {
        assert_eq!(read(typed), "NotWhole", "{typed}");
    }
}

#[test]
fn a_name_wins_over_a_suffix_and_keeps_its_x() {
    assert_eq!(read("4 m-19"), "4 M-19");
    assert_eq!(read("4m cats"), "4000000 cat");
    assert_eq!(read("rax2 catx3 4xcat"), "rax 2 cat 3 4 cat");
}

#[test]
fn a_range_is_one_doubt() {
    for typed in ["2-3", "2–3", "2 - 3", "2..3", "2…3", "2 to 3", "2 до 3", "x2-3", "2k-3k", "2~3"]
    {
        assert_eq!(read(&format!("{typed} cats")), "Range cat", "{typed}");
    }
    assert_eq!(read("cat x2 - 3 cats"), "cat 2 Dash 3 cat");
    assert_eq!(read("m-19 - 30"), "M-19 Dash 30");
}

#[test]
fn no_symbol_is_dropped_in_silence() {
    for symbol in ["~", "<", "±", "≈", "≥", "€"] {
        assert_eq!(read(&format!("{symbol}5 cats")), format!("?{symbol} 5 cat"));
    }
}

#[test]
fn spans_point_into_the_text_as_typed() {
    assert_eq!(read("ＣＡＴ\u{200b}, «Жирафа» × 2"), "cat And ?Жирафа 2");
}

#[test]
fn the_first_word_of_a_name_does_not_split_an_unknown_one() {
    assert_eq!(read("sea"), "sea dragon|sea fort");
    assert_eq!(read("sea cat"), "?sea cat");
}

#[test]
fn inflected_forms_share_a_stem() {
    let families = [
        &["harpy", "harpies"][..],
        &["zombie", "zombies"],
        &["wolf", "wolves"],
        &["abyss", "abysses"],
        &["horseman", "horsemen"],
        &["мисливець", "мисливці", "мисливців"],
        &["тотем", "тотеми", "тотемів"],
        &["темний", "темних", "темного"],
    ];
    for family in families {
        assert!(family.iter().all(|form| stem(form) == stem(family[0])), "{family:?}");
    }
    assert_ne!(stem("priests"), stem("priestess"));
}
