//! What keeps legal but costly requests cheap.

use super::*;

const SIX_TYPES: &str = "204 x100, 205 x100, 206 x100, 207 x100, 211 x100, 215 x100";

fn runs(line: &str) -> u64 {
    answer(line).json["runs"].as_u64().unwrap()
}

#[test]
fn signs_that_unfold_to_many_letters_are_refused_by_name() {
    let text = "barakcs,".repeat(8) + &"\u{fdfa}".repeat(1_900);
    for line in [format!("/plan build:{text}"), format!("/battle attacker:lf defender:{text}")] {
        let refusal = refusal(&line);
        let said = refusal.report.to_string();
        assert!(said.contains("too long once signs such as `\u{fdfa}`"), "{said}");
        assert_eq!(refusal.fix, None);
    }
}

#[test]
fn a_text_at_the_limit_may_have_ordinary_signs_that_unfold() {
    let build = "lodestone…".repeat(200);
    assert_eq!(build.chars().count(), 2_000);
    answer(&format!("/plan build:{build}"));
}

#[test]
fn a_longer_request_has_fewer_mistakes_fixed() {
    let is_fixed = |mistakes: usize, padding: usize| {
        let build = "baxxacxs, ".repeat(mistakes);
        refusal(&format!("/plan build:{build}{}archer", " ".repeat(padding))).fix.is_some()
    };
    assert!(is_fixed(8, 0) && is_fixed(5, 1_850));
    assert!(!is_fixed(9, 0) && !is_fixed(8, 1_850));
}

#[test]
fn a_battle_gets_the_runs_that_its_budget_has_room_for() {
    let armoured = format!(
        "/battle attacker:{SIX_TYPES} defender:{SIX_TYPES} attacker_armour:1000 defender_armour:1000"
    );
    let most = answer(&format!("{armoured} runs:100000"));
    let afforded = most.json["runs"].as_u64().unwrap();
    assert!((3_000..20_000).contains(&afforded), "{afforded}");
    assert_eq!(runs(&most.replay.unwrap().to_string()), afforded);
    assert!(runs(&format!("{armoured} runs:100000 how_many:true")) < afforded / 2);
}

#[test]
fn an_ordinary_battle_gets_all_its_runs() {
    let mixed = "light fighter x600, cruiser x250, battleship x100, star fighter x50";
    assert_eq!(runs(&format!("/battle attacker:{mixed} defender:{mixed} runs:10000")), 10_000);
    assert_eq!(runs(&format!("/battle attacker:{mixed} defender:{mixed} how_many:true")), 3_000);
    assert_eq!(runs("/battle attacker:cruiser x50 defender:lf x300 runs:100000"), 100_000);
}

#[test]
fn every_command_that_can_be_slow_counts_its_steps() {
    for line in [
        "/plan build:barracks / swordsman nonstop at:60:00",
        "/compare a:barracks / swordsman b:barracks / catapult nonstop at:2:00 distance:100",
        "/optimize goal:swordsman x10",
        "/optimize goal:swordsman nonstop",
        &format!("/battle attacker:{SIX_TYPES} defender:{SIX_TYPES} runs:10000"),
        &format!("/counter defender:{SIX_TYPES}"),
    ] {
        let cx = context(Language::English);
        let cx = Context { budget: cx.budget.part(400_000), ..cx };
        let refusal = outcome(line, &cx).err().unwrap_or_else(|| panic!("{line} is answered"));
        assert_eq!(refusal.report.title, "That is too much work for one request", "{line}");
        assert_eq!(refusal.request, request(line));
    }
}
