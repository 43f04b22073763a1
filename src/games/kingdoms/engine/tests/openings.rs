//! The starter openings can be played.

use super::*;
use crate::budget::Budget;
use crate::phrase::Choice;

#[test]
fn each_opening_is_endless_and_has_troops_at_its_time() {
    for (side, &opening) in
        SIDES.iter().flat_map(|side| Opening::ALL.iter().map(move |it| (side, it)))
    {
        let text = Opening::named(&format!("{side} {}", opening.id())).unwrap().1;
        let plan = plan(&format!("{text} at:{}", opening.deadline()));
        let player = Player::new(&CATALOG, plan.setup);
        assert!(plan.build.is_endless() && plan.state(player).army.0 >= 2_000.0, "{text}");
        assert!(
            player.side().id.as_str() == *side
                && plan.build.sites_used() <= opening.sites().ratings().len()
        );
    }
}

#[test]
fn aramons_rush_does_not_lose_to_the_first_example() {
    let texts = [
        Opening::named("Aramon Rush").unwrap().1,
        "barracks / lodestone x3 / swordsman nonstop".to_owned(),
    ];
    let plans = texts.map(|it| plan(&format!("{it} at:{}", Opening::Rush.deadline())));
    assert!(plans[0].run.slowed < Tick::MINUTE);
    let comparison = Comparison::new(&CATALOG, plans.into(), &Budget::UNLIMITED);
    assert_ne!(comparison.contest.unwrap().league.winner(), Some(1));
}

#[test]
fn no_starter_loses_its_monarch_or_most_of_its_lodestones_to_another_sides_rush() {
    let pairs = SIDES.iter().flat_map(|side| {
        SIDES.iter().filter(move |&other| other != side).map(move |other| (side, other))
    });
    for ((side, other), &opening) in
        pairs.flat_map(|pair| Opening::ALL.iter().map(move |it| (pair, it)))
    {
        let names = [format!("{side} {}", opening.id()), format!("{other} rush")];
        let plans = names.each_ref().map(|name| {
            plan(&format!("{} at:{}", Opening::named(name).unwrap().1, opening.deadline()))
        });
        let (player, lodestones) =
            (Player::new(&CATALOG, plans[0].setup), plans[0].build.sites_used());
        let (at, budget) = (opening.deadline().0, &Budget::UNLIMITED);
        let both = plans.each_ref().map(|plan| Contender {
            player: Player::new(&CATALOG, plan.setup),
            build: &plan.build,
        });
        let armies = both.map(|one| Timeline::of(one.player, one.build, at).unwrap().army(at));
        let field = Fight::new(player.roster, armies, Scouts::None, Sampling::Full, budget);
        let played = Match::new(both, &field, at, Distance::USUAL, Care::Usual, u64::MAX);
        let destroyed = played
            .attacks
            .iter()
            .filter(|attack| attack.from == 1)
            .flat_map(|attack| attack.destroyed.units());
        let lost: usize = destroyed
            .filter(|&&(unit, _)| player.unit(unit).is_lodestone())
            .map(|&(_, count)| count)
            .sum();
        assert!(
            !matches!(played.ending, Ending::Monarch { winner: 1 }) && 2 * lost <= lodestones,
            "{names:?}"
        );
    }
}
