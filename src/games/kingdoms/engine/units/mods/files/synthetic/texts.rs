//! Texts with the oddities of real ones, and wrong figures wherever a careless reader would look.

use serde_json::Value;

use super::archives::latin1;

const FIGURES: [&str; 6] =
    ["buildcost", "buildtime", "workertime", "mogriumincome", "mogriumstorage", "totalallowed"];

const BEFORE_FIGURES: &str = "{
\tdescription = Cr\u{e9}ature factice;
\tcanmove = 1;
\tcategory = ;
";

const AFTER_FIGURES: &str = "\t//buildtime = 3;
\t/* mogriumincome = 300;
\tbuildcost = 3; */
\tbuildtimes = 3;
\twords with no sign
\t[AdjustArmor]
\t{
\t\tname = Wrong Aura;
\t\tbuildtime = 3;
\t}
}

[WEAPON1]
{
\tname = Wrong Sword;
\t[DAMAGE]
\t{
\t\tbuilder = 0.3;
\t}
";

/// Writes a unit's file. `style` selects which oddities of spelling and layout it has.
pub fn unit(id: &str, unit: &Value, style: usize) -> Vec<u8> {
    let entries = entries(id, unit, style);
    let mut text = String::from("//* not a block comment\n");
    text += ["[UNITINFO] // the figures\n", "[UnitInfo]\n"][style % 2];
    text += BEFORE_FIGURES;
    if style.is_multiple_of(3) && entries.iter().any(|(key, _)| *key == "buildcost") {
        text += "\tbuildcost = 33333;\n";
    }
    for (index, (key, value)) in entries.iter().enumerate() {
        text += &match (index + style) % 5 {
            0 => format!("\t{key} = {value};\n"),
            1 => format!("{}={value};;\n", key.to_uppercase()),
            2 => format!("\t{}\t= {value}; // {key} = 3;\n", title(key)),
            3 => format!("\t{key} = {value}\n\t;\n"),
            _ => format!("\t{key} = {value}\n"),
        };
    }
    text += AFTER_FIGURES;
    if style % 4 != 1 {
        text += "}";
    }
    file(&text)
}

/// The same unit with another cost and time.
pub fn wrong_unit(id: &str, right: &Value, style: usize) -> Vec<u8> {
    let mut wrong = right.clone();
    for key in ["buildcost", "buildtime"] {
        wrong[key] = (right[key].as_f64().unwrap() * 2.0 + 9.0).into();
    }
    wrong["absent"] = Value::Null;
    unit(id, &wrong, style)
}

pub fn menu_entry(priority: f64) -> Vec<u8> {
    file(&format!("[Menu]\n{{\n\tPriority = {priority};\n}}"))
}

/// Writes a `[SIDEn]` section for each name and monarch, numbered from `first`. An empty monarch is
/// left out.
pub fn sides(sides: &[(&str, &str)], first: usize) -> Vec<u8> {
    let mut text = String::new();
    for (number, (name, monarch)) in (first..).zip(sides) {
        text += &format!("[SIDE{number}]\n{{\n    name = {name};\n\tnameprefix=ARA;\n");
        if !monarch.is_empty() {
            text += &format!("\tcommander={};\n", title(monarch));
        }
        text += "}\n";
    }
    file(&text)
}

pub fn title(word: &str) -> String {
    let (first, rest) = word.split_at(1);
    first.to_uppercase() + &rest.to_lowercase()
}

pub fn file(text: &str) -> Vec<u8> {
    latin1(&text.replace('\n', "\r\n"))
}

fn entries(id: &str, unit: &Value, style: usize) -> Vec<(&'static str, String)> {
    let is = |flag: &str| unit[flag] == true;
    let is_odd = style % 2 == 1;
    let side = unit["side"].as_str().unwrap();
    // A mobile unit needs no site, whatever its yard map says.
    let has_site = is("sacred_site") || (is("mobile") && is_odd);
    let mut entries = vec![
        ("name", unit["name"].as_str().unwrap().to_owned()),
        ("side", if is_odd { side.to_lowercase() } else { side.to_owned() }),
        ("unitname", if style % 5 == 3 { "ANOTHER".to_owned() } else { id.to_uppercase() }),
        ("yardmap", if has_site { "S" } else { "oo oo" }.to_owned()),
    ];
    for key in FIGURES {
        let is_absent =
            unit["absent"].as_array().is_some_and(|absent| absent.contains(&key.into()));
        let figure = unit[key].as_f64().filter(|value| *value != 0.0 && !is_absent);
        entries.extend(figure.map(|it| (key, it.to_string())));
    }
    let flags = [
        ("builder", is("builder")),
        ("bmcode", is("mobile")),
        ("commander", is("commander")),
        ("builderlimited", is("builder") && is("mobile") && !is("commander")),
    ];
    entries.extend(flags.iter().filter(|(_, is_set)| *is_set).map(|&(key, _)| (key, "1".into())));
    entries
}
