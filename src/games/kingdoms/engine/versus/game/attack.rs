//! An attack on a base: the defender's economy and the fight, stepped together.

use rand::seq::SliceRandom;

use super::base::{FRONT, Role};
use super::camp::Camp;
use super::orders::{MONARCH, Orders, Phase};
use crate::budget::Budget;
use crate::games::kingdoms::engine::field::{
    Army, Battle, Ground, Point, Profiles, Recruit, ranks,
};
use crate::games::kingdoms::engine::figures::Tick;
use crate::games::kingdoms::engine::options::Scouts;
use crate::phrase::choices;

/// The march ends and the fight is simulated from this far before the base's foremost unit, in pixels.
const APPROACH: f32 = 620.0;
const ROOM: Point = Point { x: 600.0, y: 600.0 };
/// How often the players review an attack, in ticks.
const REVIEW_TICKS: u32 = 14;
/// The attackers go home after so long, and have got away after so much longer.
const LONGEST_RAID: u32 = 100 * Tick::SECOND.0;
const LONGEST_ASSAULT: u32 = 180 * Tick::SECOND.0;
const LONGEST_RETREAT: u32 = 30 * Tick::SECOND.0;
/// The most units that one fight takes in, over all its time.
const MOST_FIGHTERS: usize = 1_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// At lodestones, builders and factories.
    Raid,
    /// At the monarch.
    Assault,
}

choices!(Aim { Raid => "raid", Assault => "assault" });

/// All of a player's troops, leaving at one time.
#[derive(Clone, Debug)]
pub struct Attack {
    pub from: usize,
    pub aim: Aim,
    pub departure: Tick,
    pub army: Army,
    /// When it met the other's attack between the bases, if it did.
    pub meeting: Option<Tick>,
    /// When it struck its first blow in the other's base, if it got so far.
    pub arrival: Option<Tick>,
    pub end: Tick,
    pub destroyed: Army,
    pub lost: Army,
}

/// How far from the monarch attackers come within the fight of a base.
pub fn gate(camp: &Camp) -> f32 {
    let places = camp.members.iter().filter(|it| it.is_alive).filter_map(|it| it.place);
    places.map(|place| -place.x).fold(FRONT, f32::max) + APPROACH
}

/// Where each of these members stands in ranks, with the front at the origin and the ranks at lower `x`.
pub fn in_ranks(camp: &Camp, members: &[usize], profiles: &Profiles) -> Vec<Point> {
    ranks(&Vec::from_iter(members.iter().map(|&it| profiles.of(camp.members[it].unit))))
}

/// Every member that is at home, with its place in the base.
pub fn at_home(camp: &Camp, profiles: &Profiles) -> Vec<(usize, Point)> {
    let troops = Vec::from_iter(camp.troops().filter(|&it| !camp.members[it].is_away));
    let places = in_ranks(camp, &troops, profiles)
        .into_iter()
        .map(|it| (it + Point { x: FRONT, y: 0.0 }) * -1.0);
    let standing = camp
        .members
        .iter()
        .enumerate()
        .filter_map(|(at, it)| Some((at, it.place.filter(|_| it.is_alive)?)));
    standing.chain(troops.iter().copied().zip(places)).collect()
}

/// The fight in the defender's base. Side 0 attacks.
pub struct BaseFight<'a, 'b> {
    pub battle: Battle<'a>,
    pub camps: [&'b mut Camp<'a>; 2],
    /// By slot: the side that it came with, and its place among that camp's members.
    members: Vec<(usize, usize)>,
    orders: Orders,
    start: Tick,
    gate: f32,
    /// When the attackers turn back, or turned back.
    retreat: u32,
}

impl<'a, 'b> BaseFight<'a, 'b> {
    /// It starts at the defender's present tick.
    pub fn new(
        camps: [&'b mut Camp<'a>; 2],
        party: &[usize],
        aim: Aim,
        profiles: &'a Profiles<'a>,
        seed: u64,
    ) -> Self {
        let (start, gate) = (camps[1].economy.now(), gate(camps[1]));
        let coming = in_ranks(camps[0], party, profiles)
            .into_iter()
            .map(|it| it - Point { x: gate, y: 0.0 });
        let defenders = at_home(camps[1], profiles).into_iter().map(|(member, at)| (1, member, at));
        let mut all = Vec::from_iter(
            defenders.chain(party.iter().zip(coming).map(|(&member, at)| (0, member, at))),
        );
        let ground = Ground::around(all.iter().map(|&(.., at)| at), ROOM);
        let mut battle = Battle::new(profiles, ground, Scouts::None, seed);
        all[MONARCH + 1..].shuffle(&mut battle.dice.0);

        let (mut members, mut roles) = (Vec::new(), Vec::new());
        for (side, member, at) in all {
            if battle.add(recruit(camps[side], member, side, at, start)).is_some() {
                members.push((side, member));
                roles.push(camps[side].members[member].role);
            }
        }
        let (phase, retreat) = match aim {
            Aim::Raid => (Phase::Raid, LONGEST_RAID),
            Aim::Assault => (Phase::Assault, LONGEST_ASSAULT),
        };
        let orders = Orders::new(&battle, phase, roles);
        Self { battle, camps, members, orders, start, gate, retreat }
    }

    pub fn now(&self) -> Tick {
        self.start + Tick(self.battle.now)
    }

    pub fn first_blow(&self) -> Option<Tick> {
        self.battle.contact.map(|tick| self.start + Tick(tick))
    }

    /// One tick of the fight and of both economies. False once the attack is over.
    pub fn tick(&mut self, attack: &mut Attack, budget: &Budget) -> bool {
        let orders = &self.orders;
        if !self.battle.tick(&|battle, me| orders.order(battle, me), budget) {
            return false;
        }
        let (now, known) = (self.now(), self.camps[1].members.len());
        self.camps.iter_mut().for_each(|camp| camp.run_to(now));
        (known..self.camps[1].members.len()).for_each(|member| self.join(member));
        if !self.battle.now.is_multiple_of(REVIEW_TICKS) && self.battle.fighters[MONARCH].is_present
        {
            return true;
        }
        self.count_losses(attack);
        self.review();
        self.battle.fighters[MONARCH].is_present && self.battle.types(0).next().is_some()
    }

    /// What the defender finishes during the fight takes part in it. A troop comes out behind the monarch.
    fn join(&mut self, member: usize) {
        let (camp, now) = (&*self.camps[1], self.now());
        let role = camp.members[member].role;
        let place = camp.members[member]
            .place
            .or((role == Role::Troop).then_some(Point { x: 90.0, y: 0.0 }));
        let place = place.filter(|_| self.members.len() < MOST_FIGHTERS);
        if place.and_then(|at| self.battle.add(recruit(camp, member, 1, at, now))).is_some() {
            self.members.push((1, member));
            self.orders.roles.push(role);
        }
    }

    /// A captured unit is lost to its owner, and its captor cannot keep it.
    pub fn count_losses(&mut self, attack: &mut Attack) {
        for (fighter, &(side, member)) in self.battle.fighters.iter().zip(&self.members) {
            if (fighter.health <= 0.0 || fighter.is_captured)
                && self.camps[side].members[member].is_alive
            {
                self.camps[side].lose(member);
                let losses = if side == 0 { &mut attack.lost } else { &mut attack.destroyed };
                *losses = losses.units().iter().copied().chain([(fighter.profile.id, 1)]).collect();
            }
        }
    }

    fn review(&mut self) {
        let goes_on = self.orders.review(&mut self.battle) && !self.battle.is_at_standstill();
        let now = self.battle.now;
        if !goes_on {
            self.retreat = self.retreat.min(now);
        }
        if now >= self.retreat {
            self.orders.phase = Phase::Retreat(Point { x: -2.0 * self.gate, y: 0.0 });
            for slot in 0..self.members.len() {
                let fighter = &self.battle.fighters[slot];
                let is_out = fighter.to.x < -self.gate || now >= self.retreat + LONGEST_RETREAT;
                if fighter.is_present && fighter.side == 0 && is_out {
                    self.battle.remove(slot);
                }
            }
        }
        // A monarch who is shot at fires back, and builds nothing then either.
        let is_away = self.orders.monarch_fights || self.battle.fighters[MONARCH].target.is_some();
        self.camps[1].set_monarch_away(is_away);
    }
}

fn recruit(camp: &Camp, member: usize, side: usize, at: Point, now: Tick) -> Recruit {
    let member = camp.members[member];
    Recruit {
        unit: member.unit,
        side,
        at,
        age: now.since(member.made.map_or(Tick::ZERO, |span| span.finish)),
    }
}
