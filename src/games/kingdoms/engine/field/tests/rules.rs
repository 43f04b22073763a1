//! Each rule of a fight shows in its result.

use super::*;
use crate::games::kingdoms::engine::build::MistakeKind;
use crate::games::kingdoms::engine::figures::Tick;
use crate::phrase::Choice;

#[test]
fn what_the_formula_got_wrong() {
    assert_eq!(winner("100 swordsmen, 1 wall", "archer"), Some(0));
    assert_eq!(winner("10 swordsmen", "14 swordsmen"), Some(1));
    assert_eq!(winner("10 swordsmen", "4 goblins, bat"), Some(0));
    assert_eq!(winner("10 swordsmen, acolyte", "4 goblins"), Some(0));
}

#[test]
fn every_armed_unit_hurts_a_crossbowman_in_both_balances() {
    for &balance in Balance::ALL {
        let roster = CATALOG.roster(balance);
        assert!(roster.ids().all(|id| roster[id].body.is_known()));
        let armed = Vec::from_iter(roster.ids().filter(|&id| roster[id].body.is_armed()));
        assert!(balance == Balance::Crusades || armed.len() == 112);
        for id in armed {
            let armies = [
                Army::of(id, if roster[id].is_one_of_a_kind() { 1 } else { 3 }),
                army("crossbowman"),
            ];
            let fight = Fight::with_tactics(
                roster,
                armies,
                Scouts::A,
                Some([Tactic::Charge; 2]),
                Sampling::Sample(4),
                FREE,
            );
            let dealt = fight.runs.mean(|it| it.sides[0].dealt.iter().map(|it| it.1).sum());
            assert!(dealt > 0.0, "{}", roster[id].code);
        }
    }
}

#[test]
fn what_cannot_hit_loses_and_what_cannot_meet_draws() {
    let melee = fight("swordsman x3", "drake");
    assert_eq!((melee.runs.winner(), melee.cannot_hit[0].len()), (Some(1), 1));
    let walls = fight("wall", "lodestone");
    assert!(walls.runs.verdict().is_none() && walls.runs.typical().unwrap().ticks < Tick::MINUTE);
    let towers = |scouts| fight_with("watch tower", "trebuchet", scouts).runs.verdict();
    assert_eq!([Scouts::None, Scouts::B].map(towers), [None, Some(Verdict::B)]);
}

#[test]
fn archers_open_fire_at_their_sight_or_with_a_scout_at_their_range() {
    let distance = |scouts| {
        let fight = fight_with("8 archers", "8 swordsmen", scouts);
        fight.runs.typical().unwrap().sides[0].first_shot.unwrap().distance
    };
    assert!((140.0..=190.0).contains(&distance(Scouts::None)));
    assert!((400.0..=450.0).contains(&distance(Scouts::A)));
}

#[test]
fn the_reason_is_what_the_runs_measured() {
    let reason = |a, b| fight(a, b).reason().unwrap();
    assert!(matches!(reason("elsin", "30 goblins"), (0, Reason::Spell(Spell { slot: 2, .. }, _))));
    assert!(matches!(reason("8 swordsmen", "8 archers"), (1, Reason::ShortSight(_))));
    let splash = fight_with("8 catapults", "30 zombies", Scouts::A);
    assert!(splash.runs.mean(|it| it.sides[0].by_splash) > 0.0);
    let rats = fight("kamikaze rat x4", "12 swordsmen");
    assert!(rats.runs.mean(|it| it.sides[0].by_deaths) > 8_000.0);
    assert!(
        fight("harpy x3", "2 swordsmen").runs.typical().unwrap().sides[1].survivors.size() == 0
    );
}

#[test]
fn a_storm_and_a_quake_hit_for_their_time() {
    let acolyte = &roster()[army("acolyte").units()[0].0].body;
    assert_eq!(Vec::from_iter(acolyte.weapons.iter().map(|it| it.shot.hits())), [6, 12, 1]);
    // One hit of the Ice Storm takes 555 of a Swordsman's 2,500 hit points.
    assert!(
        fight("weather witch", "6 swordsmen").runs.mean(|it| it.sides[0]
            .dealt
            .iter()
            .map(|it| it.1)
            .sum())
            > 7_000.0
    );
}

#[test]
fn a_paralysed_unit_does_not_strike() {
    let fight = fight("lighthouse", "swordsman");
    assert_eq!(
        (fight.runs.winner(), fight.runs.mean(|it| it.sides[1].strikers.into())),
        (Some(0), 0.0)
    );
}

#[test]
fn a_musketeer_fires_every_seven_seconds() {
    let fight = fight("musketeer", "keep");
    let seconds =
        fight.runs.mean(|it| it.ticks.since(it.contact).seconds() / f64::from(it.sides[0].shots));
    assert!((6.9..7.2).contains(&seconds), "{seconds}");
}

#[test]
fn the_fight_turns_at_the_counts_given() {
    let first = fight("swordsman x8", "goblin x8");
    let turn = first.turn(roster(), FREE).unwrap();
    let (close, wins) = (first.close_from(roster(), turn, FREE).unwrap(), turn.wins_from.unwrap());
    let verdict =
        |count| fight("swordsman x8", &format!("goblin x{count}")).runs.verdict().unwrap();
    assert_eq!(turn.side, 1);
    assert_eq!(
        [close - 1, close, wins - 1, wins].map(verdict),
        [Verdict::A, Verdict::Close, Verdict::Close, Verdict::B]
    );
}

#[test]
fn a_close_fight_gets_32_runs_and_a_clear_one_8() {
    assert_eq!(["9 trolls", "3 trolls"].map(|it| fight("9 trolls", it).runs.count()), [32, 8]);
}

#[test]
fn an_amount_of_mana_buys_whole_units() {
    for text in [
        "2000 mana of swordsmen",
        "2k mana worth of swords",
        "swordsmen for 2,000 mana",
        "2000 мани мечників",
    ] {
        assert_eq!(army(text), army("swordsman x7"), "{text}");
    }
    assert_eq!(
        army("2 archers, 600 mana of swordsmen, 1000 mana of archers"),
        army("5 archers, 2 swordsmen")
    );
    let mistake = |text| CATALOG.read_army(text, &Options::default()).unwrap_err().kind;
    assert!(matches!(
        ["100 mana of swordsmen", "5000 mana of elsin"].map(mistake),
        [MistakeKind::TooDear(_), MistakeKind::TooDear(_)]
    ));
    assert_eq!(mistake("1000000 mana of swordsmen"), MistakeKind::ArmyTooLarge);
    assert!(matches!(mistake("2000 mana of swordsmen x3"), MistakeKind::Count(_)));
}
