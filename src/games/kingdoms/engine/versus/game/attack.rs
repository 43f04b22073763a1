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

/// The march ends, and the simulated fight starts, this many pixels before the base's foremost
/// unit.
const APPROACH: f32 = 620.0;
/// The free ground around all units at the start of the fight, in pixels.
const ROOM: Point = Point { x: 600.0, y: 600.0 };
/// The ticks between two reviews of an attack, in which the players may change their plans.
const REVIEW_TICKS: u32 = 14;
/// The attackers turn back after this long at the latest.
const LONGEST_RAID: u32 = 100 * Tick::SECOND.0;
const LONGEST_ASSAULT: u32 = 180 * Tick::SECOND.0;
/// Attackers that are still alive this long after turning back have got away.
const LONGEST_RETREAT: u32 = 30 * Tick::SECOND.0;
/// Newly finished units stop joining a fight once it has had this many, including the dead.
const MOST_FIGHTERS: usize = 1_000;

/// What an attack goes for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// It goes for lodestones, builders and factories.
    Raid,
    /// It goes for the monarch.
    Assault,
}

choices!(Aim { Raid => "raid", Assault => "assault" });

/// An attack by all of a player's troops that can move, and what came of it.
#[derive(Clone, Debug)]
pub struct Attack {
    /// The player who attacks.
    pub from: usize,
    pub aim: Aim,
    pub departure: Tick,
    pub army: Army,
    /// When it met the other player's attack between the bases, if it did.
    pub meeting: Option<Tick>,
    /// When the first blow was struck in the other player's base, if it got that far.
    pub arrival: Option<Tick>,
    pub end: Tick,
    /// The other player's losses.
    pub destroyed: Army,
    /// The attacker's own losses.
    pub lost: Army,
}

/// Returns the distance from the monarch, in pixels, at which attackers enter the fight for his
/// base, and at which they leave it again.
pub fn gate(camp: &Camp) -> f32 {
    let places = camp.members.iter().filter(|it| it.is_alive).filter_map(|it| it.place);
    places.map(|place| -place.x).fold(FRONT, f32::max) + APPROACH
}

/// Returns where each of these members stands in ranks, with the front at the origin and the ranks
/// at lower `x`.
pub fn in_ranks(camp: &Camp, members: &[usize], profiles: &Profiles) -> Vec<Point> {
    ranks(&Vec::from_iter(members.iter().map(|&member| profiles.of(camp.members[member].unit))))
}

/// Returns the index and the place of every living member that stands in the base.
pub fn at_home(camp: &Camp, profiles: &Profiles) -> Vec<(usize, Point)> {
    let troops = Vec::from_iter(camp.troops().filter(|&member| !camp.members[member].is_away));
    let places = in_ranks(camp, &troops, profiles)
        .into_iter()
        .map(|place| (place + Point { x: FRONT, y: 0.0 }) * -1.0);
    let standing = camp
        .members
        .iter()
        .enumerate()
        .filter_map(|(at, member)| Some((at, member.place.filter(|_| member.is_alive)?)));
    standing.chain(troops.iter().copied().zip(places)).collect()
}

/// Which member of which camp a fighter is.
struct Origin {
    /// The side that it came with, even if it has been captured since.
    side: usize,
    /// Its index among that camp's members.
    member: usize,
}

/// The fight in the defender's base. Side 0 is the attacker, whichever player that is.
pub struct BaseFight<'a, 'b> {
    pub battle: Battle<'a>,
    pub camps: [&'b mut Camp<'a>; 2],
    /// Where each fighter came from, indexed by its slot in the battle.
    members: Vec<Origin>,
    orders: Orders,
    start: Tick,
    gate: f32,
    /// The battle's tick on which the attackers will turn back, or turned back.
    retreat: u32,
}

impl<'a, 'b> BaseFight<'a, 'b> {
    /// Sets the fight up at the defender's current tick. `party` has the indices of the attacker's
    /// members that take part.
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
            .map(|place| place - Point { x: gate, y: 0.0 });
        let defenders = at_home(camps[1], profiles).into_iter().map(|(member, at)| (1, member, at));
        let mut all = Vec::from_iter(
            defenders.chain(party.iter().zip(coming).map(|(&member, at)| (0, member, at))),
        );
        let ground = Ground::around(all.iter().map(|&(.., at)| at), ROOM);
        let mut battle = Battle::new(profiles, ground, Scouts::None, seed);
        // Units act in the order of their slots, so all but the monarch's are drawn at random.
        all[MONARCH + 1..].shuffle(&mut battle.dice.0);

        let (mut members, mut roles) = (Vec::new(), Vec::new());
        for (side, member, at) in all {
            if battle.add(recruit(camps[side], member, side, at, start)).is_some() {
                members.push(Origin { side, member });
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

    /// Plays one tick of the fight and of both economies. Returns false once the attack is over or
    /// the budget is spent.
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

    /// Adds a unit that the defender has finished during the fight. A troop appears behind the
    /// monarch.
    fn join(&mut self, member: usize) {
        let (camp, now) = (&*self.camps[1], self.now());
        let role = camp.members[member].role;
        let place = camp.members[member]
            .place
            .or((role == Role::Troop).then_some(Point { x: 90.0, y: 0.0 }));
        let place = place.filter(|_| self.members.len() < MOST_FIGHTERS);
        if place.and_then(|at| self.battle.add(recruit(camp, member, 1, at, now))).is_some() {
            self.members.push(Origin { side: 1, member });
            self.orders.roles.push(role);
        }
    }

    /// Records new losses in the camps and in `attack`. A captured unit is lost to its owner, and
    /// its captor does not keep it after the fight.
    pub fn count_losses(&mut self, attack: &mut Attack) {
        for (fighter, &Origin { side, member }) in self.battle.fighters.iter().zip(&self.members) {
            if (fighter.health <= 0.0 || fighter.is_captured)
                && self.camps[side].members[member].is_alive
            {
                self.camps[side].lose(member);
                let losses = if side == 0 { &mut attack.lost } else { &mut attack.destroyed };
                *losses = losses.units().iter().copied().chain([(fighter.profile.id, 1)]).collect();
            }
        }
    }

    /// Lets both players reconsider, and takes the attackers that have got away off the field.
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
