mod counters;
mod language;
mod layouts;
mod properties;
mod raids;
mod rules;
mod tables;

use std::sync::LazyLock;

use super::*;
use crate::param::Values;

static CATALOG: LazyLock<Catalog> = LazyLock::new(Catalog::embedded);
static RULES: LazyLock<Rules> = LazyLock::new(Rules::default);

fn battle_in<'a>(catalog: &'a Catalog, attacker: &str, defender: &str) -> Battle<'a> {
    let typed = Sides { attacker, defender };
    let Sides { attacker, defender } =
        Sides::new(|side| catalog.read_side(typed[side], side).unwrap());
    let readings = Sides { attacker: &attacker[..], defender: &defender[..] };
    Battle {
        runs: Runs::new(400).unwrap(),
        ..Battle::new(catalog, &RULES, readings, &Values::default())
    }
}

fn battle(attacker: &str, defender: &str) -> Battle<'static> {
    battle_in(&CATALOG, attacker, defender)
}

fn unit(code: u64) -> UnitId {
    CATALOG.by_code(code).unwrap()
}

#[track_caller]
fn assert_near(found: f64, expected: f64, tolerance: f64) {
    assert!((found - expected).abs() <= tolerance, "{found} is not {expected} ± {tolerance}");
}

#[test]
fn the_reference_battles_agree() {
    let lines =
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/battles.jsonl")).lines();
    assert_eq!(lines.clone().count(), 8);
    for line in lines {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let asked = battle(case["attacker"].as_str().unwrap(), case["defender"].as_str().unwrap());
        let Estimate { chances, losses, .. } = Battle { runs: Runs::default(), ..asked }.estimate();
        let expected = |field: &str| case[field].as_f64().unwrap();
        assert_near(chances.wins.attacker, expected("attacker_wins"), 0.04);
        assert_near(chances.wins.defender, expected("defender_wins"), 0.04);
        assert_near(chances.draws, expected("draws"), 0.04);
        assert_near(losses.attacker.share, expected("attacker_loss_share"), 0.02);
        assert_near(losses.defender.share, expected("defender_loss_share"), 0.02);
    }
}

#[test]
fn the_dice_depend_on_the_seed_and_not_on_the_order_of_typing() {
    let first = battle("cruiser x90, battleship x40", "star fighter x25");
    assert_eq!(
        first.estimate(),
        battle("battleship x40, cruiser x90", "star fighter x25").estimate()
    );
    assert_ne!(first.estimate(), Battle { seed: 1, ..first }.estimate());
}

#[test]
fn the_estimate_says_why() {
    let swarm = battle("light fighter x1b", "galleon x100").estimate();
    assert_eq!(
        swarm.losses.attacker.reasons.bounced,
        [Bounced { shooter: unit(204), targets: vec![unit(225)] }]
    );
    assert_eq!(swarm.flipped_by(Doubt::NoBounce).unwrap().verdict(), Outcome::Won(Side::Attacker));
    assert_eq!(battle("light fighter, frigate x9", "galleon").estimate().flips, []);

    let bombers =
        battle("planet bomber x1000", "missile launcher x60000").estimate().losses.attacker.reasons;
    assert_eq!(
        (bombers.rapid_fire[0].shooter, bombers.rapid_fire[0].target),
        (unit(211), unit(401))
    );

    let healed =
        |attacker| battle(attacker, "large shield dome").estimate().losses.defender.reasons.healed;
    assert_eq!(healed("battle fortress x12"), [unit(408)]);
    assert_eq!(healed("battle fortress x30"), []);
}

#[test]
fn the_size_found_wins_and_the_next_smaller_does_not() {
    for (attacker, defender) in
        [("cruiser", "gauss x20"), ("cruiser x900k, battleship x300k", "gauss x20")]
    {
        let battle = battle(attacker, defender);
        let Sizing::Enough { multiple, attackers, .. } = battle.sizing() else {
            panic!("{attacker}")
        };
        let fleet = &attackers[0].fleet;
        let wins = |size| battle.resized(size).estimate().chances.wins.attacker;
        assert!(
            fleet.size() < 1_000 && wins(fleet.size()) >= 0.95 && wins(fleet.size() - 1) < 0.95
        );
        assert_near(multiple * battle.size() as f64, fleet.size() as f64, 1e-6);
    }
}

#[test]
fn a_fleet_that_no_size_helps_is_told_why() {
    let never = |attacker, defender, why| {
        assert_eq!(battle(attacker, defender).sizing(), Sizing::Never(why))
    };
    never("recycler x5", "probe", Obstacle::Unarmed);
    never("light fighter x5", "galleon, cruiser", Obstacle::Immune(vec![unit(225)]));
    never("cruiser", "battleship x1t", Obstacle::Outmatched);
}
