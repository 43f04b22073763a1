use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::games::kingdoms::engine::units::{Unit, UnitId};
use crate::phrase::Choice;
use crate::seeded::seeded;

/// A margin beyond the noise of the runs.
const CLEAR: f64 = 0.4;

fn units(is_wanted: fn(&Unit) -> bool) -> impl Strategy<Value = UnitId> {
    select(Vec::from_iter(roster().ids().filter(|&it| is_wanted(&roster()[it]))))
}

fn armies(is_wanted: fn(&Unit) -> bool) -> impl Strategy<Value = Army> {
    prop::collection::vec((units(is_wanted), 1..6_usize), 1..3).prop_map(Army::from_iter)
}

fn is_troop(unit: &Unit) -> bool {
    unit.is_troop() && unit.body.is_armed() && !unit.is_unique()
}

fn runs(a: &Army, b: &Army) -> Runs {
    Fight::new(roster(), [a.clone(), b.clone()], Scouts::None, Sampling::Full, FREE).runs
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn every_fight_ends_and_swapping_the_sides_swaps_it(
        a in armies(|_| true), b in armies(|_| true), balance in select(Balance::ALL), scouts in select(Scouts::ALL),
    ) {
        let runs = |armies, scouts| Fight::new(CATALOG.roster(balance), armies, scouts, Sampling::Sample(3), FREE).runs;
        let (one, other) = (runs([a.clone(), b.clone()], scouts), runs([b.clone(), a.clone()], Scouts::new([1, 0].map(|it| scouts.has(it)))));
        prop_assert!(one.typical().is_some_and(|it| it.ticks.since(it.contact).0 <= Fight::MAX_TICKS.0 + 7) && one.margin().abs() <= 1.0);
        prop_assert!(a == b || (one.won_by(0), one.margin()) == (other.won_by(1), -other.margin()));
    }

    #[test]
    fn a_mirror_is_even(army in armies(is_troop)) {
        let runs = runs(&army, &army);
        prop_assert_eq!(runs.won_by(0), runs.won_by(1));
    }

    #[test]
    fn more_of_the_same_never_do_worse(a in armies(is_troop), b in armies(is_troop), times in 2..4_usize) {
        let more = a.units().iter().map(|&(unit, count)| (unit, count * times)).collect();
        // A draw stands between a loss and a win, as a close fight does.
        let verdict = |a| runs(a, &b).verdict().unwrap_or(Verdict::Close);
        prop_assert!(verdict(&more) >= verdict(&a));
    }

    #[test]
    fn one_more_unit_never_turns_a_clear_win(a in armies(is_troop), b in armies(is_troop), extra in units(is_troop)) {
        let more = a.units().iter().copied().chain([(extra, 1)]).collect();
        if runs(&a, &b).margin() > CLEAR {
            prop_assert_eq!(runs(&more, &b).winner(), Some(0));
        }
    }

    #[test]
    fn one_more_weapon_or_spell_never_turns_a_clear_win(
        caster in units(|it| it.body.switches_weapons && it.body.weapons.len() > 1), slot in 0..3_usize,
        enemy in units(is_troop), count in 1..40_usize,
    ) {
        let mut poorer = roster().clone();
        let weapons = &mut poorer.units[caster.0].body.weapons;
        weapons.remove(slot % weapons.len());
        let runs = |roster| Fight::new(roster, [Army::of(caster, 1), Army::of(enemy, count)], Scouts::None, Sampling::Full, FREE).runs;
        if caster != enemy && runs(&poorer).margin() > CLEAR {
            prop_assert!(runs(roster()).margin() > 0.0, "{} against {count} {}", roster()[caster].code, roster()[enemy].code);
        }
    }

    #[test]
    fn seeing_the_whole_field_never_turns_a_clear_win(a in armies(is_troop), b in armies(is_troop)) {
        let seeing = Fight::new(roster(), [a.clone(), b.clone()], Scouts::A, Sampling::Full, FREE).runs;
        prop_assert!(runs(&a, &b).margin() <= CLEAR || seeing.winner() == Some(0));
    }

    #[test]
    fn an_unarmed_unit_never_turns_a_clear_win(
        a in armies(is_troop), b in armies(is_troop), extra in units(|it| it.body.weapons.is_empty()),
    ) {
        let before = runs(&a, &b);
        let with = |army: &Army| army.units().iter().copied().chain([(extra, 1)]).collect();
        if before.count() == 8 && before.margin().abs() > 0.4 {
            prop_assert_eq!([runs(&with(&a), &b).winner(), runs(&a, &with(&b)).winner()], [before.winner(); 2]);
        }
    }
}
