//! A reply fits a phone.

use super::*;

const SPY: &str = include_str!("../../../tests/data/pastes/spy-en.txt");
const RUSH: &str = "barracks / lodestone x3 / swordsman nonstop";
const GREEDY: &str = "lodestone x4 / barracks x2 / archer nonstop";

fn length(request: Request) -> usize {
    let report = ask(request, &Context::default()).unwrap().report;
    report.to_string().trim_end().chars().count()
}

#[test]
fn ordinary_replies_keep_to_their_budgets() {
    let others = "c:cabal x2 / lodestone x3 / zombie nonstop d:beast handler x2 / lodestone x3 / goblin nonstop \
        e:lodestone x2 / enclave x2 / lodestone x3 / warrior nonstop";
    for (most, line) in [
        (400, "/plan build:magnetite x3 / barracks"),
        (400, "/plan build:barracks / magnetite x3 mana:1000"),
        (400, "/plan build:barracks / archer x3 mana:0"),
        (400, "/duel a:8 swordsmen b:8 archers"),
        (400, "/duel a:10 swordsmen, 2 catapults b:6 archers, 2 horsemen"),
        (450, "/plan build:barracks / swordsman nonstop"),
        (450, &format!("/plan build:{RUSH} at:3:00")),
        (450, &format!("/plan build:{GREEDY} distance:6")),
        (550, "/compare a:magnetite x3 / barracks b:barracks / magnetite x3 mana:1000"),
        (550, &format!("/compare a:{RUSH} b:{GREEDY} at:7:00 distance:6")),
        (900, &format!("/compare a:{RUSH} b:{GREEDY} {others} distance:6")),
        (650, "/optimize goal:swordsman nonstop at:2:00"),
        (650, "/optimize goal:knight x3 sites:8"),
        (700, "/counter defender:gauss x300, missile launcher x20k"),
    ] {
        let length = length(request(line));
        assert!(length <= most, "{line} takes {length}");
    }
}

#[test]
fn so_do_replies_to_a_spy_report() {
    let ask = |id, inputs: &[&str]| {
        length(Request::new(
            crate::games::all().command(id).unwrap(),
            inputs.iter().map(|&it| it.to_owned()),
        ))
    };
    assert!(ask("battle", &["planet bomber x1770, galleon x40, m-7 x27000", SPY]) <= 600);
    assert!(ask("battle", &["cruiser x500", SPY]) <= 600);
    assert!(ask("counter", &[SPY]) <= 700);
}

#[test]
fn so_does_every_symptom_of_a_mill() {
    let (why, cx) = (crate::games::all().command("mill why").unwrap(), Context::default());
    let symptoms = why.handler.complete(0, "", &Values::default(), &cx);
    assert!(symptoms.len() >= 10);
    for symptom in symptoms {
        let length = length(Request::new(why, [symptom.clone()]));
        assert!(length <= 600, "{symptom} takes {length}");
    }
}
