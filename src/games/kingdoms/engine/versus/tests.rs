//! What must hold for every match.

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::budget::Budget;
use crate::games::kingdoms::engine::build::{Build, Opening, Options, Player};
use crate::games::kingdoms::engine::field::{Army, Fight, Sampling};
use crate::games::kingdoms::engine::figures::Tick;
use crate::games::kingdoms::engine::options::{Distance, SIDES, Scouts};
use crate::games::kingdoms::engine::units::CATALOG;
use crate::phrase::Choice;
use crate::seeded::seeded;

const AT: Tick = Tick(6 * Tick::MINUTE.0);
const FREE: &Budget = &Budget::UNLIMITED;

/// A build or a starter opening, at the game's pace.
fn read(text: &str) -> (Player<'static>, Build) {
    let (name, options) = text
        .split_once(" mana:")
        .map_or((text, String::new()), |(name, mana)| (name, format!(" mana:{mana}")));
    let text = Opening::named(name).map_or(name.to_owned(), |(_, text)| text);
    let reading = CATALOG.read(&format!("{text} at:6:00{options}"), &Options::default()).unwrap();
    (Player::new(&CATALOG, reading.setup), reading.read)
}

fn contenders<'a>(read: &'a [(Player<'static>, Build); 2]) -> [Contender<'a>; 2] {
    read.each_ref().map(|(player, build)| Contender { player: *player, build })
}

fn field(texts: [&str; 2]) -> Fight {
    let armies =
        texts.map(read).map(|(player, build)| Timeline::of(player, &build, AT).unwrap().army(AT));
    Fight::new(read(texts[0]).0.roster, armies, Scouts::None, Sampling::Full, FREE)
}

fn played(texts: [&str; 2], squares: f64) -> Match {
    let distance = Distance::from_squares(squares).unwrap();
    Match::new(contenders(&texts.map(read)), &field(texts), AT, distance, Care::Usual, u64::MAX)
}

fn starters() -> impl Strategy<Value = String> {
    (select(&SIDES[..]), select(Opening::IDS))
        .prop_map(|(side, opening)| format!("{side} {opening}"))
}

fn story(played: &Match) -> Vec<(Aim, Tick, Army, Army)> {
    let mut attacks = Vec::from_iter(
        played
            .attacks
            .iter()
            .map(|it| (it.aim, it.departure, it.destroyed.clone(), it.lost.clone())),
    );
    attacks.sort_by_key(|it| it.1);
    attacks
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn until_he_is_attacked_a_player_follows_his_plan_to_the_tick(a in starters(), b in starters()) {
        let played = played([&a, &b], 7.0);
        for (side, text) in [a, b].iter().enumerate() {
            let (player, build) = read(text);
            let touched = |it: &Attack| it.meeting.or(if it.from == side { it.arrival } else { Some(it.departure) });
            let calm = played.attacks.iter().filter_map(touched).min().unwrap_or(AT);
            let planned = Timeline::of(player, &build, AT).unwrap();
            let gains = played.histories[side].windows(2).filter(|pair| pair[1].army > pair[0].army && pair[1].tick <= calm);
            let finishes = Vec::from_iter(gains.map(|pair| pair[1].tick));
            prop_assert_eq!(finishes, Vec::from_iter(planned.troops_by(calm).iter().map(|&(tick, _)| tick)));
        }
    }

    #[test]
    fn swapping_the_builds_swaps_the_result(a in starters(), b in starters()) {
        let (one, other) = (played([&a, &b], 5.0), played([&b, &a], 5.0));
        prop_assert_eq!(one.winner(), other.winner().map(|side| 1 - side));
        prop_assert_eq!((one.end, story(&one)), (other.end, story(&other)));
    }

    #[test]
    fn with_no_distance_or_too_much_it_is_the_field_fight(a in starters(), b in starters(), squares in select(vec![0.0, 100.0])) {
        let played = played([&a, &b], squares);
        prop_assert!(played.attacks.is_empty());
        prop_assert_eq!(played.margin(), field([&a, &b]).runs.margin());
    }

    #[test]
    fn more_starting_mana_never_turns_a_win_into_a_loss(a in starters(), b in starters(), mana in 0..4_000) {
        if played([&format!("{a} mana:{mana}"), &b], 7.0).winner() == Some(0) {
            prop_assert_ne!(played([&a, &b], 7.0).winner(), Some(1));
        }
    }
}

#[test]
fn undefended_lodestones_are_raided_and_rebuilt() {
    let played = played(["beast handler / hunter x6", "taros: lodestone x6 / cabal"], 4.0);
    let (raid, incomes) = (&played.attacks[0], played.histories[1].iter().map(|it| it.income.0));
    assert_eq!((raid.from, raid.aim), (0, Aim::Raid));
    assert!(raid.destroyed.types().any(|it| read("taros rush").0.unit(it).is_lodestone()));
    let incomes = Vec::from_iter(incomes);
    let lowest = incomes.windows(2).rposition(|pair| pair[1] < pair[0]).unwrap() + 1;
    assert!(incomes[lowest] < incomes[incomes.len() - 1], "{incomes:?}");
}

#[test]
fn a_build_whose_monarch_is_killed_first_loses_whatever_its_later_army() {
    let texts = [
        "handler / lodestone / (hunter x2, troll) nonstop / help handler",
        "lodestone x6 / temple x2 / lich nonstop",
    ];
    let played = played(texts, 3.0);
    assert!(matches!(played.ending, Ending::Monarch { winner: 0 }), "{:?}", played.attacks);
    assert!(played.end < AT);
}

#[test]
fn the_film_is_the_same_line_of_play() {
    for texts in [
        ["zhon rush", "taros economic"],
        ["taros economic", "zhon rush"],
        ["aramon rush", "veruna standard"],
    ] {
        let (played, read) = (played(texts, 4.0), texts.map(read));
        let frames = played.film(contenders(&read), FREE);
        assert!(frames.is_sorted_by_key(|frame| frame.tick) && frames.len() < 400);
        let last = &frames[frames.len() - 1];
        for (side, (player, _)) in read.iter().enumerate() {
            let has_monarch =
                last.units.iter().any(|it| it.side == side && it.unit == player.monarch());
            assert_eq!(
                has_monarch,
                !matches!(played.ending, Ending::Monarch { winner } if winner != side)
            );
        }
        match &played.ending {
            Ending::Monarch { .. } => assert_eq!(last.tick, played.end),
            Ending::Field(fight) => assert_eq!(last.tick, AT + fight.runs.typical().unwrap().ticks),
        }
    }
}
