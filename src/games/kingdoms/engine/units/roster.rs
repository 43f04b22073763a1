//! The sides and units of one balance.

use std::collections::VecDeque;
use std::ops::Index;

use super::side::SideId;
use super::unit::{Unit, UnitId};
use crate::games::kingdoms::engine::figures::Mana;
use crate::games::kingdoms::engine::options::{SIDES, SideName};

#[derive(Clone, Debug, PartialEq)]
pub struct Side {
    /// The side's id, which is unique within the roster.
    pub id: SideName,
    /// The side's name, as the game or its mod declares it.
    pub name: String,
    pub monarch: UnitId,
    /// What its monarch builds on a site to earn mana.
    pub lodestone: Option<UnitId>,
}

impl Side {
    pub fn is_built_in(&self) -> bool {
        SIDES.contains(&self.id.as_str())
    }
}

/// The sides and units of one balance. A roster always has at least one side.
#[derive(Clone)]
pub struct Roster {
    /// The units, indexed by [`UnitId`]. A unit that belongs to no side is not in play, and is kept
    /// so that the ids are the same in both balances.
    pub(crate) units: Vec<Unit>,
    pub(crate) sides: Vec<Side>,
}

impl Roster {
    /// Yields the units that belong to at least one side.
    pub fn ids(&self) -> impl Iterator<Item = UnitId> {
        (0..self.units.len()).map(UnitId).filter(|&id| !self[id].sides.is_empty())
    }

    pub fn sides(&self) -> impl Iterator<Item = SideId> + use<> {
        (0..self.sides.len()).map(SideId)
    }

    /// Finds a side by its name, or else by its monarch's id.
    pub fn side(&self, name: &SideName) -> Option<SideId> {
        let leads =
            |&side: &SideId| SideName::new(&self[self[side].monarch].code).as_ref() == Some(name);
        self.sides().find(|&side| self[side].id == *name).or_else(|| self.sides().find(leads))
    }

    /// The least and the most that a builder spends in a second on the troops of its menu.
    pub fn drains(&self, builder: &Unit) -> Option<(Mana, Mana)> {
        let troops = builder.menu.iter().map(|&id| &self[id]);
        let drains = troops
            .filter(|unit| unit.is_troop() && !unit.is_unique())
            .map(|unit| unit.drain(builder).0);
        Some((Mana(drains.clone().reduce(f64::min)?), Mana(drains.reduce(f64::max)?)))
    }

    /// Returns a side's builders, starting with its monarch. Each comes after one that makes it.
    pub fn builders(&self, side: SideId) -> Vec<UnitId> {
        let mut units = self.reached_from(self[side].monarch);
        units.retain(|&unit| self[unit].is_builder());
        units
    }

    /// Returns `first` and every unit that its menu leads to, directly or through other builders.
    /// Each comes after one that makes it.
    pub(crate) fn reached_from(&self, first: UnitId) -> Vec<UnitId> {
        let (mut units, mut is_seen, mut at) = (vec![first], self.marks(&[first]), 0);
        while let Some(&builder) = units.get(at) {
            let is_new = |unit: &&UnitId| !std::mem::replace(&mut is_seen[unit.0], true);
            units.extend(self[builder].menu.iter().filter(is_new));
            at += 1;
        }
        units
    }

    /// Returns the fewest builders to add to those `at_hand` so that one of them makes `unit`, in
    /// building order. Among the equally short chains that it finds, it takes the quickest.
    pub fn chain_to(&self, unit: UnitId, at_hand: &[UnitId]) -> Option<Vec<UnitId>> {
        let mut chains: VecDeque<_> =
            at_hand.iter().map(|&builder| (builder, Vec::new())).collect();
        let mut is_seen = self.marks(at_hand);
        let mut found: Vec<Vec<UnitId>> = Vec::new();
        while let Some((builder, chain)) = chains.pop_front() {
            if self[builder].makes(unit) {
                found.push(chain);
            } else if found.is_empty() {
                for &next in &self[builder].menu {
                    if self[next].is_builder() && next != unit && !is_seen[next.0] {
                        is_seen[next.0] = true;
                        chains.push_back((next, [&chain[..], &[next]].concat()));
                    }
                }
            }
        }
        let time = |chain: &[UnitId]| chain.iter().map(|&link| self[link].time).sum::<f64>();
        found.into_iter().min_by(|a, b| a.len().cmp(&b.len()).then(time(a).total_cmp(&time(b))))
    }

    /// For each unit, whether it is one of `units`.
    fn marks(&self, units: &[UnitId]) -> Vec<bool> {
        let mut marks = vec![false; self.units.len()];
        units.iter().for_each(|unit| marks[unit.0] = true);
        marks
    }
}

#[cfg(test)]
impl Roster {
    /// The same units, whose builders take these work rates in turn, one side after another.
    pub fn with_workertimes(&self, workertimes: &[f64]) -> Self {
        let mut roster = self.clone();
        let mut builders = Vec::from_iter(roster.units.iter_mut().filter(|unit| unit.is_builder()));
        builders.sort_by_key(|unit| unit.sides.iter().next());
        builders
            .into_iter()
            .zip(workertimes.iter().cycle())
            .for_each(|(unit, &it)| unit.workertime = it);
        roster
    }
}

impl Index<UnitId> for Roster {
    type Output = Unit;

    fn index(&self, id: UnitId) -> &Unit {
        &self.units[id.0]
    }
}

impl Index<SideId> for Roster {
    type Output = Side;

    fn index(&self, id: SideId) -> &Side {
        &self.sides[id.0]
    }
}
