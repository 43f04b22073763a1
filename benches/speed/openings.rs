//! Kingdoms: how the starter openings were chosen.

use magnetite::internals::kingdoms::{Catalog, Opening, Opponents, Pace, Player, Setup, Timeline};
use magnetite::internals::{Context, Language, Values};

/// Chooses the starter openings. Each is the plain opening whose worst fight is best against all
/// openings of the rounds before, which start from each side's quickest troop.
pub fn choose(_: &Context) {
    let catalog = Catalog::retail().expect("the tables");
    let roster = catalog.roster(Default::default());
    for opening in [Opening::Rush, Opening::Standard, Opening::Economic] {
        let (at, sites) = (opening.deadline(), &opening.sites());
        let player = |side| {
            Player::new(&catalog, Setup::new(roster, side, &Values::default()))
                .with_at(Some(at))
                .at_pace(Pace::Game)
        };
        let mut chosen = Vec::from_iter(
            roster.sides().map(|it| Opponents::plain(player(it), sites).expect("troops")),
        );
        let mut builds = Vec::new();
        for _ in 0..3 {
            builds.extend(
                roster
                    .sides()
                    .zip(&chosen)
                    .filter_map(|(side, it)| Timeline::of(player(side), it, at.tick())),
            );
            let opponents = Opponents {
                attacker: None,
                builds: &builds,
                troops: &[],
                is_mix: false,
                sites,
                is_plain: true,
            };
            chosen = roster
                .sides()
                .map(|it| opponents.counter(player(it)).expect("troops").best.build)
                .collect();
        }
        for (side, build) in roster.sides().zip(chosen) {
            println!(
                "{opening:?} {}: {}",
                roster[side].id.as_str(),
                build.print(player(side), Language::English)
            );
        }
    }
}
