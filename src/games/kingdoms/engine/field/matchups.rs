//! What a unit beats and loses to at equal cost.

use super::army::Army;
use super::fight::{Fight, SURE_MARGIN, Sampling};
use crate::budget::Budget;
use crate::games::kingdoms::engine::options::Scouts;
use crate::games::kingdoms::engine::units::{Domain, Kind, Roster, SideId, Unit, UnitId};

/// About what each army costs, unless one unit is dearer. That is an army of the fifth minute.
/// In much smaller fights splash and crowding hardly count, and other units win.
const MANA: f64 = 8_000.0;
/// Units whose costs are further apart are not matched.
const MAX_COUNT: f64 = 100.0;
/// A troop that loses by this much is no counter at any cost.
const HOPELESS_MARGIN: f64 = 0.8;
/// In a mod with more troops than fit this, the dearest are left out.
const MAX_STEPS: u64 = 1_200_000_000;

/// The cheapest first, as the likeliest to be met.
#[derive(Clone, Debug, Default)]
pub struct Matchups {
    pub beats: Vec<UnitId>,
    pub loses_to: Vec<UnitId>,
    /// One for each side that can hurt it.
    pub best_counters: Vec<BestCounter>,
    /// Whether every troop was tried.
    pub is_whole: bool,
}

/// The troop of a side that does best against a unit. A ship is named only where nothing else wins.
#[derive(Clone, Copy, Debug)]
pub struct BestCounter {
    pub side: SideId,
    pub unit: UnitId,
    /// Whether it wins at equal cost. Otherwise it takes a dearer army.
    pub wins: bool,
}

/// A unit that beats another, at equal cost unless no unit of its side does.
#[derive(Clone, Copy, Debug)]
pub struct Counter {
    pub unit: UnitId,
    /// So many of it beat `enemies` of the other.
    pub needed: usize,
    pub enemies: usize,
    /// Whether the other has no weapon for it.
    pub is_safe: bool,
}

impl Matchups {
    pub fn new(roster: &Roster, id: UnitId, budget: &Budget) -> Self {
        let (mut matchups, budget) = (Self::default(), budget.part(MAX_STEPS));
        let mut results = Vec::new();
        for (rival, armies) in rivals(roster, id, Unit::is_troop) {
            let fight =
                |sampling| Fight::new(roster, armies.clone(), Scouts::None, sampling, &budget).runs;
            let margin = fight(Sampling::Sample(2)).margin();
            let side = usize::from(margin < 0.0);
            let is_won = margin.abs() >= SURE_MARGIN
                || fight(Sampling::Whether(side)).winner() == Some(side);
            if budget.is_spent() {
                break;
            }
            results.extend((margin < HOPELESS_MARGIN).then_some((
                rival,
                is_won && side == 1,
                -margin,
            )));
            [&mut matchups.beats, &mut matchups.loses_to][side].extend(is_won.then_some(rival));
        }
        let best =
            |side| {
                let merit = |&(unit, wins, margin): &(UnitId, bool, f64)| {
                    let is_ship = roster[unit].body.domain == Domain::Water;
                    margin + if wins { 4.0 } else { 0.0 } - if is_ship { 2.0 } else { 0.0 }
                };
                let own =
                    results.iter().rev().filter(|(unit, ..)| roster[*unit].sides.contains(side));
                own.max_by(|a, b| merit(a).total_cmp(&merit(b)))
                    .map(|&(unit, wins, _)| BestCounter { side, unit, wins })
            };
        let best_counters = roster.sides().filter_map(best).collect();
        Self { is_whole: !budget.is_spent(), best_counters, ..matchups }
    }
}

impl Counter {
    /// The troops and towers of `side`. The best, which needs the least mana, comes first.
    pub fn all(roster: &Roster, id: UnitId, side: SideId, budget: &Budget) -> Vec<Self> {
        let is_offered =
            |it: &Unit| it.sides.contains(side) && (it.is_troop() || it.kind == Kind::Building);
        let fight = |(unit, armies)| {
            (unit, Fight::new(roster, armies, Scouts::None, Sampling::Whether(1), budget))
        };
        let fights = Vec::from_iter(rivals(roster, id, is_offered).map(fight));
        let counter = |(unit, fight): &(UnitId, Fight), needed: Option<usize>| {
            let (is_safe, enemies) = (!fight.cannot_hit[0].is_empty(), fight.armies[0].size());
            Some(Self { unit: *unit, needed: needed?, is_safe, enemies })
        };
        let winners = fights.iter().filter(|(_, fight)| fight.runs.winner() == Some(1));
        let mut counters =
            Vec::from_iter(winners.filter_map(|it| counter(it, it.1.fewest(roster, 1, budget))));
        let nearest = fights.iter().filter(|(_, fight)| fight.runs.margin() < HOPELESS_MARGIN);
        let nearest = nearest.min_by(|a, b| a.1.runs.margin().total_cmp(&b.1.runs.margin()));
        if let Some(it) = nearest.filter(|_| counters.is_empty()) {
            counters.extend(counter(
                it,
                it.1.turn_for(roster, 1, budget).and_then(|turn| turn.wins_from),
            ));
        }
        let price = |it: &Self| roster[it.unit].cost.0 * it.needed as f64 / it.enemies as f64;
        counters.sort_by(|a, b| price(a).total_cmp(&price(b)));
        counters
    }
}

/// Each with the unit's army and its own. Ships and ground troops are not matched, and neither
/// are units of which a player has one.
fn rivals(
    roster: &Roster,
    id: UnitId,
    is_wanted: impl Fn(&Unit) -> bool,
) -> impl Iterator<Item = (UnitId, [Army; 2])> {
    let unit = &roster[id];
    let can_fight = |it: &Unit| it.body.is_armed() && !it.is_one_of_a_kind();
    let is_rival = |other: &Unit| {
        let domains = [unit.body.domain, other.body.domain];
        let can_meet = !domains.contains(&Domain::Ground) || !domains.contains(&Domain::Water);
        can_fight(unit)
            && can_fight(other)
            && can_meet
            && !other.makers.is_empty()
            && is_wanted(other)
    };
    let mut rivals = Vec::from_iter(roster.ids().filter(|&it| it != id && is_rival(&roster[it])));
    rivals.sort_by(|&a, &b| roster[a].cost.0.total_cmp(&roster[b].cost.0));
    rivals.into_iter().filter_map(move |rival| {
        let [own, other] = equal_cost([unit.cost.0, roster[rival].cost.0])?;
        Some((rival, [Army::of(id, own), Army::of(rival, other)]))
    })
}

/// The counts whose costs are nearest to each other.
fn equal_cost(costs: [f64; 2]) -> Option<[usize; 2]> {
    let dearer = costs[0].max(costs[1]);
    let fewest = (MANA / dearer).round().clamp(1.0, 30.0);
    let counts = |more| costs.map(|cost| ((fewest + f64::from(more)) * dearer / cost).round());
    let gap =
        |[a, b]: &[f64; 2]| (a * costs[0] - b * costs[1]).abs() / (a * costs[0] + b * costs[1]);
    let counts =
        Vec::from_iter((0..4).map(counts).filter(|it| it.iter().all(|&count| count <= MAX_COUNT)));
    let near = counts
        .iter()
        .find(|it| gap(it) < 0.025)
        .or(counts.iter().min_by(|a, b| gap(a).total_cmp(&gap(b))));
    near.map(|it| it.map(|count| count as usize))
}
