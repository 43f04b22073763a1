//! When to leave so that a build's troops kill the other's monarch.

use super::timeline::{Timeline, spread};
use crate::budget::Budget;
use crate::games::kingdoms::engine::field::{Army, Battlefield, Effort, Fight, Recruit, Runs};
use crate::games::kingdoms::engine::figures::{Tick, least};
use crate::games::kingdoms::engine::options::{Distance, Scouts};
use crate::games::kingdoms::engine::units::{Roster, UnitId};

/// The end of a window is found to within this.
const PRECISION: Tick = Tick(5 * Tick::SECOND.0);
const RUNS: Effort = Effort::Majority(9);

/// All of a build's troops that are finished when it leaves. They keep to the slowest one's pace.
#[derive(Clone, Debug)]
pub struct Raid {
    pub departure: Tick,
    pub army: Army,
    /// When its first troop would be there alone.
    pub first: (Tick, UnitId),
    pub arrival: Tick,
}

impl Raid {
    /// `None` if no troop can walk by then.
    pub fn new(
        roster: &Roster,
        own: &Timeline,
        departure: Tick,
        distance: Distance,
    ) -> Option<Self> {
        let walks = own.troops_by(departure).iter().filter_map(|&(finish, unit)| {
            Some((finish, unit, roster[unit].body.walk(distance.pixels())?))
        });
        Some(Self {
            departure,
            army: walks.clone().map(|it| (it.1, 1)).collect(),
            first: walks.clone().map(|(finish, unit, walk)| (finish + walk, unit)).min()?,
            arrival: departure + walks.map(|it| it.2).max()?,
        })
    }
}

/// A raid, fought out.
#[derive(Clone, Debug)]
pub struct Attempt {
    pub raid: Raid,
    /// The troops and towers that it meets beside the monarch.
    pub at_home: Army,
    /// In most runs.
    pub kills: bool,
    pub margin: f64,
    pub is_scaled: bool,
}

/// The first and the last time to leave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    pub from: Tick,
    pub to: Tick,
}

#[derive(Clone, Debug)]
pub struct Attack {
    pub distance: Distance,
    pub windows: Vec<Window>,
    /// The widest win, or else the nearest loss.
    pub best: Attempt,
}

/// A build that keeps all its troops at home, and the troops of another that would attack it.
#[derive(Clone, Copy)]
pub struct Target<'a> {
    pub roster: &'a Roster,
    pub attacker: &'a Timeline,
    /// It has to reach [`Self::horizon`].
    pub defender: &'a Timeline,
    pub monarch: UnitId,
    /// The last time to leave.
    pub end: Tick,
    /// How many times to leave are tried before the windows are narrowed down.
    pub samples: usize,
    /// Larger armies are scaled down.
    pub max_size: usize,
    pub budget: &'a Budget,
}

impl Target<'_> {
    pub const MAX_SAMPLES: usize = 16;
    pub const MAX_SIZE: usize = 150;

    /// The end of the last fight.
    pub fn horizon(roster: &Roster, attacker: &Timeline, end: Tick, distance: Distance) -> Tick {
        Raid::new(roster, attacker, end, distance)
            .map_or(end, |it| (it.arrival + Fight::MAX_TICKS).min(Tick::LIMIT))
    }

    /// An army is at its best right when its last troop is finished.
    pub fn departures(&self) -> Vec<Tick> {
        let mut finishes = Vec::from_iter(self.attacker.troops_by(self.end).iter().map(|it| it.0));
        finishes.dedup();
        spread(&finishes, self.samples)
    }

    pub fn attempt(&self, departure: Tick, distance: Distance) -> Option<Attempt> {
        let (roster, raid) =
            (self.roster, Raid::new(self.roster, self.attacker, departure, distance)?);
        let recruit = |&(finish, unit): &(Tick, UnitId)| Recruit {
            unit,
            age: (i64::from(raid.arrival.0) - i64::from(finish.0)).min(i32::MAX.into()) as i32,
        };
        let attackers =
            self.attacker.troops_by(departure).iter().filter(|it| roster[it.1].body.speed > 0.0);
        let defenders = self.defender.troops.iter().chain(&self.defender.towers);
        let defenders = defenders.filter(|it| it.0 <= raid.arrival + Fight::MAX_TICKS).map(recruit);
        let (present, later): (Vec<_>, Vec<_>) = defenders.partition(|it| it.age >= 0);
        let at_home = present.iter().map(|it| (it.unit, 1)).collect();

        let largest = raid.army.size().max(present.len()).max(self.max_size);
        let scaled = |mut recruits: Vec<Recruit>| {
            recruits.sort();
            spread(&recruits, (recruits.len() * self.max_size).div_ceil(largest))
        };
        let mut later = scaled(later);
        later.sort_by_key(|it| -it.age);
        later.truncate(self.max_size);
        let defenders =
            [scaled(present), later, vec![recruit(&(Tick::ZERO, self.monarch))]].concat();
        let armies = [scaled(attackers.map(recruit).collect()), defenders];
        self.budget.spend(50 * (self.defender.troops.len() + raid.army.size()) as u64);
        let field =
            Battlefield::new(roster, armies, Scouts::None, self.budget).against(self.monarch);
        let runs = Runs::new(RUNS, self.budget, |seed, budget| field.run(seed, budget));
        Some(Attempt {
            raid,
            at_home,
            kills: runs.wins()[0] > 0.5,
            margin: runs.margin(),
            is_scaled: largest > self.max_size,
        })
    }

    /// `None` without a troop that can walk.
    pub fn attack(&self, distance: Distance) -> Option<Attack> {
        let mut departures = self.departures();
        departures
            .extend(Some(self.end).filter(|&it| departures.last().is_some_and(|&last| it > last)));
        let tried =
            Vec::from_iter(departures.into_iter().filter_map(|it| self.attempt(it, distance)));
        let kills = |departure| self.attempt(departure, distance).is_some_and(|it| it.kills);
        let (mut windows, mut at) = (Vec::new(), 0_usize);
        for alike in tried.chunk_by(|a, b| a.kills == b.kills) {
            let (before, after) =
                (at.checked_sub(1).map(|it| tried[it].raid.departure), tried.get(at + alike.len()));
            let (first, last) = (alike[0].raid.departure, alike[alike.len() - 1].raid.departure);
            at += alike.len();
            if alike[0].kills {
                let finishes = self.attacker.troops_by(first).iter().map(|it| it.0);
                let earlier =
                    Vec::from_iter(finishes.filter(|&it| Some(it) > before && it < first));
                let from = earlier
                    .get(earlier.partition_point(|&it| !kills(it)))
                    .copied()
                    .unwrap_or(first);
                let later = (last.0..after.map_or(last, |it| it.raid.departure).0)
                    .step_by(PRECISION.0 as usize);
                let later = Vec::from_iter(later.skip(1).map(Tick));
                let to =
                    later[..later.partition_point(|&it| kills(it))].last().copied().unwrap_or(last);
                windows.push(Window { from, to });
            }
        }
        let best = tried
            .into_iter()
            .rev()
            .max_by(|a, b| a.kills.cmp(&b.kills).then(a.margin.total_cmp(&b.margin)))?;
        Some(Attack { distance, windows, best })
    }

    /// In whole squares. `None` if no attack works from one square.
    pub fn longest_distance(&self) -> Option<Distance> {
        let (most, squares) =
            (Distance::MAX_SQUARES as usize, |it: usize| Distance::from_squares(it as f64));
        let mut longest = 0;
        for departure in self.departures().into_iter().rev() {
            let fails = |it| {
                squares(it).and_then(|it| self.attempt(departure, it)).is_none_or(|it| !it.kills)
            };
            // The search's result is exact only for small counts, so the last success is noted.
            least(longest, longest + 1, most, |it| {
                let has_failed = fails(it);
                longest = if has_failed { longest } else { it };
                has_failed
            });
        }
        squares(longest).filter(|_| longest > 0)
    }
}
