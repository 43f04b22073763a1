//! The plain openings that one player could play: lodestones, factories, towers, more lodestones,
//! and troops nonstop. A round is the list of troops that such an opening repeats.

use std::collections::BTreeMap;

use super::table::{Candidate, Id, Table};
use crate::budget::Budget;
use crate::games::kingdoms::engine::build::{Build, Player};
use crate::games::kingdoms::engine::economy::{Estimator, MAX_FINISHED};
use crate::games::kingdoms::engine::figures::{Sites, Tick};
use crate::games::kingdoms::engine::options::Deadline;
use crate::games::kingdoms::engine::search::annealing::climb;
use crate::games::kingdoms::engine::search::goal::{Order, Template};
use crate::games::kingdoms::engine::units::{Domain, Kind, UnitId};

/// The most steps for tuning one opening. The limit does not depend on how many openings there are,
/// so that a wide search tunes each troop as well as a narrow one does.
const TUNING_STEPS: u64 = 10_000_000;
/// Tuning starts from at most this many factories of a type that has no limit of its own.
const MAX_FACTORIES: usize = 16;
/// The search lengthens a round to at most this many troops.
const MAX_ROUND: usize = 4;
/// Tuning adds this much mana to the army's cost for each point of income, and takes off
/// `STEP_COST` for each step of the build. Both are small, so that they only settle near ties.
const INCOME_WORTH: f64 = 2.0;
const STEP_COST: f64 = 3.0;
/// A troop that is under way counts for this share of the work that is done on it.
const UNDER_WAY: f64 = 0.3;
/// The time for which a rush is tuned.
pub const EARLY: Tick = Tick(3 * Tick::MINUTE.0);
/// The times for which a steady opening is tuned, as far as the match lasts.
const STEADY: [Tick; 3] = [EARLY, Tick(6 * Tick::MINUTE.0), Tick(12 * Tick::MINUTE.0)];
/// Tuning counts the monarch as troops of this cost. He holds off a small attack by himself, so a
/// steady opening need not have troops at the first of its times.
const MONARCH_DEFENCE: f64 = 1_500.0;

/// What the search may choose from for one player.
#[derive(Clone)]
pub struct Choices<'a> {
    pub player: Player<'a>,
    pub sites: &'a Sites,
    /// The troops to choose from. An empty list allows all of them.
    pub troops: &'a [UnitId],
    /// Whether `troops` is one fixed round instead of a list to choose from.
    pub is_mix: bool,
    /// Builds to try beside the plain openings, such as the starters.
    pub known: Vec<Build>,
}

/// When an opening should have its most expensive army.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Timing {
    /// At the end of the match.
    Late,
    /// All along, so that it has an answer to an attack at any time.
    Steady,
    /// At [`EARLY`].
    Early,
}

impl Timing {
    /// Returns the times to tune for in a match that ends at `end`, the earliest first.
    pub fn times(self, end: Tick) -> Vec<Tick> {
        let mut times = match self {
            Self::Late => vec![end],
            Self::Steady => STEADY.map(|time| time.min(end)).to_vec(),
            Self::Early => vec![EARLY],
        };
        times.dedup();
        times
    }
}

/// One player's choices, with the openings that have been made from them so far.
pub struct Repertoire<'a> {
    pub choices: Choices<'a>,
    /// The known builds that finish a troop in time.
    pub known: Vec<Id>,
    tuned: BTreeMap<(Vec<UnitId>, Timing), Option<Id>>,
}

impl<'a> Choices<'a> {
    pub fn any(player: Player<'a>, sites: &'a Sites, known: Vec<Build>) -> Self {
        Self { player, sites, troops: &[], is_mix: false, known }
    }

    /// Returns the rounds to start from. The cheapest are first, in case the budget ends early.
    /// Ships are left out unless they are asked for, since the map may have no water.
    pub(super) fn rounds(&self) -> Vec<Vec<UnitId>> {
        let player = self.player;
        if self.is_mix {
            return vec![self.troops.to_vec()];
        }
        let is_usable = |&id: &UnitId| {
            let unit = player.unit(id);
            let can_fight =
                unit.is_troop() && unit.body.is_armed() && unit.body.domain != Domain::Water;
            can_fight && !unit.is_unique() && !player.makers(id).is_empty()
        };
        let mut troops = match self.troops {
            [] => Vec::from_iter(player.roster.ids().filter(is_usable)),
            asked => asked.to_vec(),
        };
        troops.sort_by(|&a, &b| player.unit(a).cost.0.total_cmp(&player.unit(b).cost.0));
        troops.into_iter().map(|troop| vec![troop]).collect()
    }

    /// Makes an opening for tuning to start from, with `before` lodestones before its factories and
    /// `after` more after them. It has as many factories as that income keeps busy, or only one of
    /// each type with `is_lean`. The monarch helps where the build allows it.
    fn start(
        &self,
        round: &[UnitId],
        [before, after]: [usize; 2],
        is_lean: bool,
    ) -> Option<Template> {
        let (player, mut at_hand) = (self.player, vec![self.player.monarch()]);
        let lodestone = player.side().lodestone;
        let on_site =
            |&site| lodestone.map_or(0.0, |unit| player.unit(unit).income_on(Some(site)).0);
        let income: f64 = self.sites.ratings().iter().take(before + after).map(on_site).sum();
        let mut orders = Vec::from_iter(lodestone.map(|unit| Order::new(unit, before)));
        for &troop in round {
            let chain = player.roster.chain_to(troop, &at_hand)?;
            orders.extend(chain.iter().map(|&link| Order::new(link, 1)));
            if let Some((&factory, order)) =
                chain.last().zip(orders.last_mut()).filter(|_| !is_lean)
            {
                let busy = income / player.unit(troop).drain(player.unit(factory)).0;
                let most = player.unit(factory).limit.unwrap_or(MAX_FACTORIES).max(1);
                order.count = (busy.round() as usize).clamp(1, most);
            }
            at_hand.extend(chain);
        }
        orders.extend(lodestone.map(|unit| Order::new(unit, after)));
        let plain = Template { orders, round: round.to_vec(), ..Template::default() };
        let helped = Template { helped: 1, ..plain.clone() };
        Some(if helped.build(player, self.sites).is_some() { helped } else { plain })
    }

    /// Finds the counts that give the most expensive army at `times`, by the estimate. It improves
    /// the best two of four starting points, one change at a time.
    fn tune(&self, round: &[UnitId], times: &[Tick], budget: &Budget) -> Option<Template> {
        let (player, most) = (self.player.within(budget), self.sites_in_reach(*times.last()?));
        let mut estimators = Vec::from_iter(
            times.iter().map(|&time| Estimator::new(player.with_at(Some(Deadline(time))))),
        );
        let mut worth = |template: &Template| {
            let build = template.build(player, self.sites)?;
            let extras = MONARCH_DEFENCE - STEP_COST * build.steps.len() as f64;
            let army = |estimator: &mut Estimator| {
                let estimate = estimator.run(&build)?;
                let army = estimate.army + UNDER_WAY * estimate.army_under_way;
                Some((army + INCOME_WORTH * estimate.income + extras).max(1.0))
            };
            estimators.iter_mut().map(army).product::<Option<f64>>()
        };
        let few = most.min(2);
        let starts = [
            ([most, 0], false),
            ([0, most.min(3)], true),
            ([few, most - few], false),
            ([most.min(8), 0], true),
        ];
        let mut starts = Vec::from_iter(starts.into_iter().filter_map(|(lodestones, is_lean)| {
            let start = self.start(round, lodestones, is_lean)?;
            Some((worth(&start)?, start))
        }));
        starts.sort_by(|(a, _), (b, _)| b.total_cmp(a));
        let ends = starts.into_iter().take(2).map(|(start_worth, start)| {
            climb(start.clone(), |template| template.neighbours(self.strides()), &mut worth)
                .unwrap_or((start_worth, start))
        });
        ends.max_by(|(a, _), (b, _)| a.total_cmp(b)).map(|(_, template)| template)
    }

    /// Returns how many of the sites the monarch could build on by `time`, if he did nothing else.
    /// Tuning starts from no more than these, so further sites cannot lead it astray.
    fn sites_in_reach(&self, time: Tick) -> usize {
        let (player, sites) = (self.player, self.sites.ratings().len());
        let Some(lodestone) = player.side().lodestone.map(|id| player.unit(id)) else { return 0 };
        let seconds_each = lodestone.cost.0 / lodestone.drain(player.unit(player.monarch())).0;
        sites.min((f64::from(time.0 / Tick::SECOND.0) / seconds_each) as usize)
    }

    /// Returns the amounts by which one change may raise or lower a count.
    fn strides(&self) -> &'static [usize] {
        if self.sites.ratings().len() > 8 { &[4, 1] } else { &[1] }
    }
}

impl<'a> Repertoire<'a> {
    pub fn new(choices: Choices<'a>, table: &mut Table<'a>, budget: &Budget) -> Self {
        let add = |build: &Build| table.add(choices.player, build.clone(), budget);
        let mut known = Vec::from_iter(choices.known.iter().filter_map(add));
        known.retain(|&id| !table[id].timeline.troops.is_empty());
        Self { known, choices, tuned: BTreeMap::new() }
    }

    /// Whether this player may play an opening that the other player has brought to the table.
    /// A build that the other has typed may need more sites than there are, so it is not allowed.
    pub fn allows(&self, id: Id, table: &Table) -> bool {
        let is_plain = table[id].template.is_some() || self.known.contains(&id);
        is_plain
            && self.choices.troops.is_empty()
            && table[id].player.setup == self.choices.player.setup
    }

    /// Returns the tuned opening for a round of troops, and remembers it. Returns `None` if the
    /// troops are not ready in time, or if the budget is spent.
    pub fn tuned(
        &mut self,
        table: &mut Table<'a>,
        round: &[UnitId],
        timing: Timing,
        budget: &Budget,
    ) -> Option<Id> {
        let key = (round.to_vec(), timing);
        if !self.tuned.contains_key(&key) {
            let times = timing.times(table.at);
            let template = self.choices.tune(round, &times, &budget.part(TUNING_STEPS));
            let id = template
                .zip(times.last())
                .and_then(|(template, &last)| self.add(table, template, last, budget));
            self.tuned.insert(key.clone(), Some(id).filter(|_| !budget.is_spent())?);
        }
        self.tuned[&key]
    }

    /// Adds a template's build to the table, without the steps that would not start by `until`. Returns
    /// `None` unless it finishes each troop of its round by then and stays below the simulator's
    /// limit on finished units.
    pub fn add(
        &self,
        table: &mut Table<'a>,
        template: Template,
        until: Tick,
        budget: &Budget,
    ) -> Option<Id> {
        let player = self.choices.player;
        let build = template.build(player.within(budget), self.choices.sites)?;
        let id = table.add_until(player, build, Some(template.clone()), until, budget)?;
        let Candidate { build, timeline, .. } = &table[id];
        let army = timeline.army(until);
        let has_all = template.round.iter().all(|&troop| army.types().any(|made| made == troop));
        (has_all && army.size() + build.steps.len() < MAX_FINISHED).then_some(())?;
        if timeline.started.len() == build.steps.len() {
            return Some(id);
        }
        let mut unstarted =
            build.steps.iter().enumerate().filter(|(at, _)| !timeline.started.contains(at));
        let shorter = unstarted.try_fold(template, |template, (_, step)| template.without(step))?;
        self.add(table, shorter, until, budget)
    }

    /// Returns the templates that are one change away: the template's own neighbours, those with a
    /// new type of tower, and those whose round has its first or last troop once more.
    pub fn neighbours(&self, template: &Template) -> Vec<Template> {
        let (player, mut all) = (self.choices.player, template.neighbours(self.choices.strides()));
        let is_new_tower = |&id: &UnitId| {
            let unit = player.unit(id);
            unit.kind == Kind::Building
                && unit.body.is_armed()
                && template.orders.iter().all(|order| order.unit != id)
        };
        for tower in player.unit(player.monarch()).menu.iter().copied().filter(is_new_tower).take(2)
        {
            let mut guarded = template.clone();
            guarded.orders.insert(template.orders.len().saturating_sub(1), Order::new(tower, 1));
            all.push(guarded);
        }
        if let (&[first, .., last], false) = (&template.round[..], self.choices.is_mix) {
            let rounds =
                [[&[first], &template.round[..]].concat(), [&template.round[..], &[last]].concat()];
            let is_new = |round: &Vec<UnitId>| {
                round.len() <= MAX_ROUND && share_a_factory(player, first, last)
            };
            all.extend(
                rounds
                    .into_iter()
                    .filter(is_new)
                    .map(|round| Template { round, ..template.clone() }),
            );
        }
        all
    }
}

/// Whether one factory can make both troops. Only then does it matter how often each appears in a
/// round.
pub fn share_a_factory(player: Player, a: UnitId, b: UnitId) -> bool {
    player.makers(a).iter().any(|&maker| player.unit(maker).makes(b))
}
