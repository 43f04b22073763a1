//! What a unit beats and loses to at equal cost.

use super::army::Army;
use super::fight::{Fight, SURE_MARGIN, Sampling};
use crate::budget::Budget;
use crate::games::kingdoms::engine::options::Scouts;
use crate::games::kingdoms::engine::units::{Domain, Kind, Roster, SideId, Unit, UnitId};

/// About what each army costs, unless a single unit costs more. That is an army of the fifth
/// minute. In much smaller fights splash and crowding hardly count, and other units win.
const MANA: f64 = 8_000.0;
/// Two units are not matched if equal cost would take more than this many of either.
const MAX_COUNT: f64 = 100.0;
/// A troop that loses by this much is no counter at any cost.
const HOPELESS_MARGIN: f64 = 0.8;
/// The most steps for all of one unit's fights. If a mod has more troops than fit, the most
/// expensive are left out.
const MAX_STEPS: u64 = 1_200_000_000;

/// How one unit does against the other troops. `beats` and `loses_to` list the cheapest first,
/// since a player is likeliest to meet those.
#[derive(Clone, Debug, Default)]
pub struct Matchups {
    pub beats: Vec<UnitId>,
    pub loses_to: Vec<UnitId>,
    /// The best counter of each side, unless all of that side's troops lose hopelessly.
    pub best_counters: Vec<BestCounter>,
    /// Whether every troop was tried.
    pub is_whole: bool,
}

/// The troop of a side that does best against a unit. A ship is named only where nothing else wins.
#[derive(Clone, Copy, Debug)]
pub struct BestCounter {
    pub side: SideId,
    pub unit: UnitId,
    /// Whether it wins at equal cost. Otherwise it would need a more expensive army.
    pub wins: bool,
}

/// A unit that beats another. It wins at equal cost, unless no unit of its side does.
#[derive(Clone, Copy, Debug)]
pub struct Counter {
    pub unit: UnitId,
    /// It takes this many of the counter to beat `enemies` of the other unit.
    pub needed: usize,
    pub enemies: usize,
    /// Whether the other unit has no weapon that can hit it.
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
    /// Finds the troops and towers of `side` that beat the unit `id`, with the one that needs the
    /// least mana first. If none wins at equal cost, the one that comes nearest is tried in larger
    /// numbers.
    pub fn all(roster: &Roster, id: UnitId, side: SideId, budget: &Budget) -> Vec<Self> {
        let is_offered = |unit: &Unit| {
            unit.sides.contains(side) && (unit.is_troop() || unit.kind == Kind::Building)
        };
        let fight = |(unit, armies)| {
            (unit, Fight::new(roster, armies, Scouts::None, Sampling::Whether(1), budget))
        };
        let fights = Vec::from_iter(rivals(roster, id, is_offered).map(fight));
        let counter = |unit: UnitId, fight: &Fight, needed: Option<usize>| {
            let (is_safe, enemies) = (!fight.cannot_hit[0].is_empty(), fight.armies[0].size());
            Some(Self { unit, needed: needed?, is_safe, enemies })
        };
        let winners = fights.iter().filter(|(_, fight)| fight.runs.winner() == Some(1));
        let mut counters =
            Vec::from_iter(winners.filter_map(|(unit, fight)| {
                counter(*unit, fight, fight.fewest(roster, 1, budget))
            }));
        let nearest = fights.iter().filter(|(_, fight)| fight.runs.margin() < HOPELESS_MARGIN);
        let nearest = nearest.min_by(|(_, a), (_, b)| a.runs.margin().total_cmp(&b.runs.margin()));
        if let Some((unit, fight)) = nearest.filter(|_| counters.is_empty()) {
            let needed = fight.turn_for(roster, 1, budget).and_then(|turn| turn.wins_from);
            counters.extend(counter(*unit, fight, needed));
        }
        let price = |counter: &Self| {
            roster[counter.unit].cost.0 * counter.needed as f64 / counter.enemies as f64
        };
        counters.sort_by(|a, b| price(a).total_cmp(&price(b)));
        counters
    }
}

/// Returns the units to match against `id`, the cheapest first. Each comes with two armies of about
/// equal cost: that of `id`, and then its own. Ships are not matched with ground troops, and units
/// of which a player has only one are not matched at all.
fn rivals(
    roster: &Roster,
    id: UnitId,
    is_wanted: impl Fn(&Unit) -> bool,
) -> impl Iterator<Item = (UnitId, [Army; 2])> {
    let unit = &roster[id];
    let can_fight = |unit: &Unit| unit.body.is_armed() && !unit.is_one_of_a_kind();
    let is_rival = |other: &Unit| {
        let domains = [unit.body.domain, other.body.domain];
        let can_meet = !domains.contains(&Domain::Ground) || !domains.contains(&Domain::Water);
        can_fight(unit)
            && can_fight(other)
            && can_meet
            && !other.makers.is_empty()
            && is_wanted(other)
    };
    let mut rivals =
        Vec::from_iter(roster.ids().filter(|&other| other != id && is_rival(&roster[other])));
    rivals.sort_by(|&a, &b| roster[a].cost.0.total_cmp(&roster[b].cost.0));
    rivals.into_iter().filter_map(move |rival| {
        let [own, other] = equal_cost([unit.cost.0, roster[rival].cost.0])?;
        Some((rival, [Army::of(id, own), Army::of(rival, other)]))
    })
}

/// Returns a count for each of two units, so that both armies cost about the same. Of four sizes,
/// it takes the first whose costs are close, or else the closest.
fn equal_cost(costs: [f64; 2]) -> Option<[usize; 2]> {
    let dearer = costs[0].max(costs[1]);
    let fewest = (MANA / dearer).round().clamp(1.0, 30.0);
    let counts = |more| costs.map(|cost| ((fewest + f64::from(more)) * dearer / cost).round());
    let gap =
        |[a, b]: &[f64; 2]| (a * costs[0] - b * costs[1]).abs() / (a * costs[0] + b * costs[1]);
    let counts = Vec::from_iter(
        (0..4).map(counts).filter(|pair| pair.iter().all(|&count| count <= MAX_COUNT)),
    );
    let near = counts
        .iter()
        .find(|pair| gap(pair) < 0.025)
        .or(counts.iter().min_by(|a, b| gap(a).total_cmp(&gap(b))));
    near.map(|pair| pair.map(|count| count as usize))
}
