//! The troops that a unit clearly beats and loses to at equal cost.

use super::force::Force;
use super::verdict::{Verdict, both};
use crate::games::kingdoms::engine::units::{Domain, Roster, Unit, UnitId};

/// The cheapest first, as the likeliest to be met.
#[derive(Clone, Debug, Default)]
pub struct Matchups {
    pub beats: Vec<UnitId>,
    pub loses_to: Vec<UnitId>,
}

impl Matchups {
    /// Ships and ground troops are not matched, and neither are units of which a player has one.
    pub fn new(roster: &Roster, id: UnitId) -> Self {
        let unit = &roster[id];
        let can_fight = |unit: &Unit| {
            unit.body.is_armed() && unit.body.is_covered() && !unit.is_one_of_a_kind()
        };
        let can_meet = |other: &Unit| {
            let domains = [unit.body.domain, other.body.domain];
            !domains.contains(&Domain::Ground) || !domains.contains(&Domain::Water)
        };
        let is_rival = |&other: &UnitId| {
            let rival = &roster[other];
            rival.is_troop() && can_fight(rival) && can_meet(rival) && !rival.makers.is_empty()
        };
        let mut rivals = Vec::from_iter(roster.ids().filter(|it| can_fight(unit) && is_rival(it)));
        rivals.sort_by(|&a, &b| roster[a].cost.0.total_cmp(&roster[b].cost.0));
        let with = |verdict| {
            let gives = |&rival: &UnitId| at_equal_cost(unit, &roster[rival]) == Some(verdict);
            rivals.iter().copied().filter(gives).collect()
        };
        Self { beats: with(Verdict::A), loses_to: with(Verdict::B) }
    }
}

/// The verdict depends only on the ratio of the counts.
fn at_equal_cost(a: &Unit, b: &Unit) -> Option<Verdict> {
    let bodies = [[(&a.body, b.cost.0)], [(&b.body, a.cost.0)]];
    let forces = both(&bodies, |own, enemy| Force::new(own, enemy));
    Verdict::of_strengths(both(&forces, |own, enemy| own.strength(enemy, f64::INFINITY)))
}
