//! The openings are the best of their family.

use std::cmp::Reverse;

use super::*;
use crate::phrase::{Choice, Language};

/// Lodestones, factories, more lodestones, and one troop nonstop. The factory is the monarch's
/// cheapest, and the troop is the quickest on its menu.
fn family(player: Player) -> Vec<String> {
    let menu = |maker: UnitId| player.unit(maker).menu.iter().map(|&unit| player.unit(unit));
    let factories = menu(player.monarch()).filter(|unit| unit.is_builder());
    let factory = factories.min_by(|a, b| a.cost.0.total_cmp(&b.cost.0)).unwrap();
    let troops = factory.menu.iter().map(|&unit| player.unit(unit)).filter(|unit| unit.is_troop());
    let troop = &troops.min_by_key(|troop| troop.ticks(factory)).unwrap().code;
    let lodestone = player.unit(player.side().lodestone.unwrap());

    let mut texts = Vec::new();
    for factories in 1..=Opening::MAX_FACTORIES {
        for before in 0..=Opening::MAX_LODESTONES {
            for after in 0..=Opening::MAX_LODESTONES - before {
                let steps = [(lodestone, before), (factory, factories), (lodestone, after)];
                let steps = steps.map(|(unit, count)| format!("{} / ", unit.code).repeat(count));
                texts.push(format!("{}{troop} nonstop", steps.concat()));
            }
        }
    }
    texts
}

#[test]
fn each_opening_has_the_largest_army_of_its_family_at_its_time() {
    let end = Opening::Economic.deadline();
    let (mut kept, mut found) = (Vec::new(), Vec::new());
    for &side in SideId::ALL {
        let setup = Setup::new(CATALOG.roster(Balance::Standard), side, &Values::default());
        let player = Player::new(&CATALOG, setup);
        let plans = Vec::from_iter(family(player).iter().map(|it| plan(&format!("{it} at:{end}"))));
        assert_eq!(plans.len(), 112);
        let army = |plan: &Plan, at: Deadline| {
            let finished = plan.finishes().filter(|&(finish, _)| finish <= at.tick());
            finished.map(|(_, job)| player.unit(job.unit).army_value().0 as u64).sum::<u64>()
        };
        for &opening in Opening::ALL {
            // Ties go to the larger army at the end, then to the shorter build.
            let rank = |plan: &&Plan| {
                let armies = (army(plan, opening.deadline()), army(plan, end));
                (Reverse(armies), plan.build.steps.len())
            };
            let best = plans.iter().min_by_key(rank).unwrap();
            found.push(best.build.print(player, Language::English));
            kept.push(player.opening(opening, Language::English).unwrap());
        }
    }
    assert_eq!(kept, found);
}
