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
