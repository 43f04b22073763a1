//! Both armies are played as a competent player would play them.

use super::*;

#[test]
fn a_monarch_keeps_her_mana_for_the_wave() {
    let fight = fight("kirenna", "40 trolls");
    assert!(matches!(fight.reason(), Some((0, Reason::Spell(Spell { slot: 2, .. }, _)))));
    assert_eq!(fight.runs.winner(), Some(0));
}

#[test]
fn a_scout_finds_a_tower_for_the_artillery() {
    assert_eq!(winner("catapult", "watch tower"), Some(1));
    for army in ["catapult, spyhawk", "trebuchet, spyhawk"] {
        assert_eq!(winner(army, "watch tower"), Some(0), "{army}");
    }
}

#[test]
fn the_armies_start_beyond_every_range() {
    let fight = fight_with("4 prismatic mirrors", "10 swordsmen", Scouts::A);
    let run = fight.runs.typical().unwrap();
    assert!(run.contact.0 > 0 && run.sides[0].first_shot.unwrap().distance > 1_400.0);
}

#[test]
fn flyers_stop_as_soon_as_they_see() {
    for (flyers, enemies, sight) in
        [("drake", "4 liches", 144.0), ("3 neo dragons", "30 trolls", 230.0)]
    {
        let distance =
            fight(flyers, enemies).runs.mean(|it| it.sides[0].first_shot.unwrap().distance.into());
        assert!(distance > 0.5 * sight, "{flyers}: {distance}");
    }
    assert_eq!(winner("drake", "4 liches"), Some(0));
}

#[test]
fn a_side_with_no_answer_leaves_the_field() {
    let fight = fight("30 swordsmen", "2 ghost ships");
    assert_eq!(fight.runs.winner(), Some(1));
    assert!(fight.runs.typical().unwrap().sides[0].survivors.size() > 25);
}

#[test]
fn a_tactic_is_named_where_it_decides() {
    let decider =
        |a, b| fight(a, b).decider(roster(), FREE).map(|it| (it.side, it.tactic, it.kiting.len()));
    assert_eq!(decider("13 hunters", "26 zombies"), Some((0, Tactic::Kite, 1)));
    assert_eq!(decider("4 mer warriors", "4 mage archers"), Some((1, Tactic::Kite, 1)));
    assert_eq!(decider("30 hunters", "10 zombies"), None);
    assert_eq!(
        charging([army("13 hunters"), army("26 zombies")], Scouts::None).runs.winner(),
        Some(1)
    );
}
