//! A game from its start to some tick, with the attacks that were made in it, and its film.

use super::attack::{Aim, Attack, BaseFight, at_home, gate, in_ranks};
use super::base::{FRONT, Role};
use super::camp::{Camp, Contender};
use super::orders::strength;
use crate::budget::Budget;
use crate::games::kingdoms::engine::field::{
    Army, Fight, Figure, Frame, Point, Profiles, Sampling,
};
use crate::games::kingdoms::engine::figures::Tick;
use crate::games::kingdoms::engine::options::{Distance, Scouts};

/// An attack is not tried with, or against, more troops than this.
const MOST_TROOPS: usize = 150;
/// An attack has to arrive more than this long before the end of the match.
const LEAST_TIME: Tick = Tick(15 * Tick::SECOND.0);
/// An attack is hopeless with less than this share of the strength of what it has to beat.
const LEAST_STRENGTH: f32 = 0.25;
/// A film draws the monarchs this far apart, in pixels, whatever the distance.
const DRAWN_DISTANCE: f32 = 2_300.0;
/// A film would show a whole match without attacks in this many frames. Marches get three times the
/// rate.
const QUIET_FRAMES: u32 = 30;
/// The most frames that a film gives to a fight between the bases.
const FIGHT_FRAMES: usize = 40;
/// The ticks between two frames of a fight in a base.
const ATTACK_FRAME_TICKS: u32 = 30;

/// What stays the same in every line of play that is tried for one match.
pub struct Rules<'a> {
    pub profiles: Profiles<'a>,
    pub distance: Distance,
    pub end: Tick,
    pub budget: &'a Budget,
}

/// What the players do at one time. A player with no aim stays at home.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Move {
    pub departure: Tick,
    pub aims: [Option<Aim>; 2],
    pub seed: u64,
}

/// Troops on their way between the bases.
#[derive(Clone)]
struct Party {
    /// The player whose troops these are.
    from: usize,
    /// Their indices in his camp's members.
    members: Vec<usize>,
    /// The speed of the slowest, in pixels a tick.
    speed: f32,
    /// When it left, plus the time that it has lost in a fight on the way.
    left: Tick,
}

/// Both players' state at one tick. The search clones it to try different moves from there.
#[derive(Clone)]
pub struct Game<'a> {
    pub rules: &'a Rules<'a>,
    pub camps: [Camp<'a>; 2],
    pub attacks: Vec<Attack>,
    /// The film so far, or `None` if the game is not being filmed.
    pub frames: Option<Vec<Frame>>,
}

impl<'a> Game<'a> {
    pub fn new(rules: &'a Rules<'a>, contenders: [Contender<'a>; 2]) -> Self {
        Self { rules, camps: contenders.map(Camp::new), attacks: Vec::new(), frames: None }
    }

    pub fn now(&self) -> Tick {
        self.camps[0].economy.now()
    }

    /// Returns the player whose monarch is dead.
    pub fn beaten(&self) -> Option<usize> {
        self.camps.iter().position(|camp| !camp.members[Camp::MONARCH].is_alive)
    }

    pub fn run_to(&mut self, tick: Tick) {
        self.march(&[], tick);
    }

    /// Runs both economies up to `to`, or to the end of the match. A film shows `parties` on their
    /// way meanwhile.
    fn march(&mut self, parties: &[Party], to: Tick) {
        let to = to.min(self.rules.end);
        let every = if self.frames.is_some() {
            self.rules.end.0.div_ceil(QUIET_FRAMES * if parties.is_empty() { 1 } else { 3 })
        } else {
            u32::MAX
        };
        while self.now() < to {
            let next = Tick(self.now().0.saturating_add(every)).min(to);
            self.camps.iter_mut().for_each(|camp| camp.run_to(next));
            self.add_frame(|game| Frame {
                units: parties.iter().flat_map(|party| game.on_the_way(party)).collect(),
                ..Frame::default()
            });
        }
    }

    /// Gathers all of a player's troops that can move. Returns `None` if none of them is armed.
    fn party(&self, from: usize) -> Option<Party> {
        let (camp, profiles) = (&self.camps[from], &self.rules.profiles);
        let profile = |&member: &usize| profiles.of(camp.members[member].unit);
        let members = Vec::from_iter(camp.troops().filter(|member| profile(member).moves()));
        let speed = members
            .iter()
            .map(|member| profile(member).body.speed as f32)
            .fold(f32::INFINITY, f32::min);
        members.iter().any(|member| profile(member).is_armed()).then_some(Party {
            from,
            members,
            speed,
            left: self.now(),
        })
    }

    /// Returns the tick on which the party's march ends and the fight in the enemy's base starts.
    fn arrival(&self, party: &Party) -> Tick {
        let way = self.rules.distance.pixels() as f32 - FRONT - gate(&self.camps[1 - party.from]);
        Tick(party.left.0.saturating_add((way.max(0.0) / party.speed).ceil() as u32))
    }

    /// Whether a player could leave now and arrive in time.
    pub fn can_attack(&self, from: usize) -> bool {
        self.party(from)
            .is_some_and(|party| self.arrival(&party) < self.rules.end.since(LEAST_TIME))
    }

    pub fn is_too_large(&self) -> bool {
        self.camps.iter().any(|camp| camp.troops().count() > MOST_TROOPS)
    }

    /// Estimates, without a fight, whether an attack is far too weak. It counts the defenders that
    /// exist at departure, and not those that are finished during the march.
    pub fn is_hopeless(&self, from: usize, aim: Aim) -> bool {
        let armed = |side: usize, is_counted: fn(Role, Aim) -> bool| {
            let members = self.camps[side]
                .members
                .iter()
                .filter(|member| member.is_alive && is_counted(member.role, aim));
            let army = Army::from_iter(members.map(|member| (member.unit, 1)));
            Vec::from_iter(
                army.units().iter().map(|&(unit, count)| (self.rules.profiles.of(unit), count)),
            )
        };
        let attackers = armed(from, |role, _| role == Role::Troop);
        let defenders = armed(1 - from, |role, aim| {
            role == Role::Troop || aim == Aim::Assault && role != Role::Builder
        });
        let [own, other] =
            [(&attackers, &defenders), (&defenders, &attackers)].map(|(own, other)| {
                let each =
                    own.iter().flat_map(|&(unit, count)| vec![(unit, unit.max_health()); count]);
                strength(each, other.iter().map(|&(unit, _)| unit))
            });
        own < LEAST_STRENGTH * other
    }

    /// Returns a copy of the game in which `next` has been played.
    pub fn after(&self, next: Move) -> Self {
        let mut game = self.clone();
        game.play(next);
        game
    }

    /// Plays until the attacks of a move are over. If both players attack, their armies meet on the
    /// way, and the winner's survivors march on.
    pub fn play(&mut self, Move { departure, aims, seed }: Move) {
        self.run_to(departure);
        let (mut parties, first) = (Vec::new(), self.attacks.len());
        for (party, aim) in
            Vec::from_iter((0..2).filter_map(|from| self.party(from).zip(aims[from])))
        {
            let (from, camp) = (party.from, &mut self.camps[party.from]);
            party.members.iter().for_each(|&member| camp.members[member].is_away = true);
            let (army, (destroyed, lost)) =
                (camp.army(party.members.iter().copied()), Default::default());
            self.attacks.push(Attack {
                from,
                aim,
                departure,
                army,
                meeting: None,
                arrival: None,
                end: departure,
                destroyed,
                lost,
            });
            parties.push(party);
        }
        let going_on = match <[Party; 2]>::try_from(parties) {
            Ok(both) => self.meet(both, first).map(|party| (first + party.from, party)),
            Err(mut one) => one.pop().map(|party| (first, party)),
        };
        if let Some((attack, party)) = going_on {
            self.march(std::slice::from_ref(&party), self.arrival(&party));
            self.fight_in_base(&party, attack, seed);
        }
        for camp in &mut self.camps {
            camp.members.iter_mut().for_each(|member| member.is_away = false);
            camp.set_monarch_away(false);
            camp.rebuild();
        }
    }

    /// Fights the two parties where they meet, and returns what is left of the winner's. `first` is
    /// the index in `attacks` of the first player's attack, and the second player's follows it.
    fn meet(&mut self, mut parties: [Party; 2], first: usize) -> Option<Party> {
        let way = (self.rules.distance.pixels() as f32 - 2.0 * FRONT).max(0.0);
        self.march(
            &parties,
            self.now() + Tick((way / (parties[0].speed + parties[1].speed)) as u32),
        );
        let (roster, meeting) = (self.camps[0].player.roster, self.now());
        let armies = [0, 1].map(|side| self.attacks[first + side].army.clone());
        let fight =
            Fight::new(roster, armies, Scouts::None, Sampling::Majority(5), self.rules.budget);
        let run = fight.runs.typical()?;
        let fought = run.ticks.since(run.contact);
        self.show_fight(&fight, |tick| meeting + tick.since(run.contact));
        // The film already has the frames for this time, so the economies catch up unfilmed.
        let frames = self.frames.take();
        self.run_to(meeting + fought);
        self.frames = frames;
        for (side, party) in parties.iter_mut().enumerate() {
            let camp = &mut self.camps[side];
            let mut survivors = run.sides[side].survivors.units().to_vec();
            let mut survives = |unit| {
                survivors
                    .iter_mut()
                    .find(|(survivor, count)| *survivor == unit && *count > 0)
                    .map(|(_, count)| *count -= 1)
                    .is_some()
            };
            let lost = Vec::from_iter(
                party.members.extract_if(.., |member| !survives(camp.members[*member].unit)),
            );
            lost.iter().for_each(|&member| camp.lose(member));
            party.left = party.left + fought;
            let (lost, end) = (camp.army(lost), camp.economy.now());
            self.attacks[first + 1 - side].destroyed = lost.clone();
            let attack = &mut self.attacks[first + side];
            (attack.lost, attack.meeting, attack.end) = (lost, Some(meeting), end);
        }
        parties.into_iter().nth(run.winner?).filter(|party| !party.members.is_empty())
    }

    /// Plays the fight in the defender's base, and records its result in `attacks[attack]`.
    fn fight_in_base(&mut self, party: &Party, attack: usize, seed: u64) {
        let (Self { rules, camps: [first, second], attacks, frames }, from) = (self, party.from);
        let (attack, camps) =
            (&mut attacks[attack], if from == 0 { [first, second] } else { [second, first] });
        let mut fight = BaseFight::new(camps, &party.members, attack.aim, &rules.profiles, seed);
        let mut goes_on = true;
        while goes_on && fight.now() < rules.end {
            goes_on = fight.tick(attack, rules.budget);
            if let Some(frames) = frames
                .as_mut()
                .filter(|_| !goes_on || fight.battle.now.is_multiple_of(ATTACK_FRAME_TICKS))
            {
                let mut frame =
                    Frame { tick: fight.now(), ..fight.battle.frame().moved(DRAWN_DISTANCE / 2.0) };
                frame.units.extend(base(fight.camps[0], &rules.profiles, 0));
                frames.push(if from == 0 { frame } else { frame.swapped() });
            }
        }
        fight.count_losses(attack);
        (attack.arrival, attack.end) = (fight.first_blow(), fight.now());
    }

    /// Adds a fight between the bases to the film. `time` converts the fight's ticks to the game's.
    pub fn show_fight(&mut self, fight: &Fight, time: impl Fn(Tick) -> Tick) {
        let Some(_) = self.frames else { return };
        let frames = fight.film(self.camps[0].player.roster, self.rules.budget);
        let every = frames.len().div_ceil(FIGHT_FRAMES).max(1);
        for frame in frames.into_iter().rev().step_by(every).rev() {
            let tick = time(frame.tick);
            self.add_frame(|_| frame);
            self.frames
                .iter_mut()
                .flat_map(|frames| frames.last_mut())
                .for_each(|last| last.tick = tick);
        }
    }

    /// Sends all troops out for the final field fight, and returns the two armies.
    pub fn gather(&mut self) -> [Army; 2] {
        self.camps.each_mut().map(|camp| {
            camp.members.iter_mut().for_each(|member| member.is_away = member.role == Role::Troop);
            camp.army(camp.troops())
        })
    }

    /// Adds a frame with both bases, and with what `between` draws between them. It does nothing
    /// unless the game is being filmed.
    fn add_frame(&mut self, between: impl FnOnce(&Self) -> Frame) {
        if self.frames.is_some() {
            let mut frame = Frame { tick: self.now(), ..between(self) };
            frame.units.extend(
                (0..2).flat_map(|side| base(&self.camps[side], &self.rules.profiles, side)),
            );
            self.frames.iter_mut().for_each(|frames| frames.push(frame.clone()));
        }
    }

    /// Draws a marching party at the share of the way that it has covered.
    fn on_the_way(&self, party: &Party) -> Vec<Figure> {
        let (camp, profiles) = (&self.camps[party.from], &self.rules.profiles);
        let share = self.now().since(party.left).0 as f32
            / self.arrival(party).since(party.left).0.max(1) as f32;
        let (start, end) = (
            FRONT - DRAWN_DISTANCE / 2.0,
            DRAWN_DISTANCE / 2.0 - gate(&self.camps[1 - party.from]),
        );
        let front = Point { x: start + (end - start) * share.min(1.0), y: 0.0 };
        let places = party.members.iter().zip(in_ranks(camp, &party.members, profiles));
        places.map(|(&member, at)| figure(camp, member, profiles, party.from, at + front)).collect()
    }
}

/// Draws everything that a player has at home.
fn base(camp: &Camp, profiles: &Profiles, side: usize) -> impl Iterator<Item = Figure> {
    let centre = Point { x: DRAWN_DISTANCE / 2.0, y: 0.0 };
    at_home(camp, profiles)
        .into_iter()
        .map(move |(member, at)| figure(camp, member, profiles, side, (at + centre) * -1.0))
}

/// Draws one member. `at` is its place as if it were the first player's, and is turned round for
/// the second player.
fn figure(camp: &Camp, member: usize, profiles: &Profiles, side: usize, at: Point) -> Figure {
    let unit = camp.members[member].unit;
    Figure { side, unit, at: at * [1.0, -1.0][side], half: profiles.of(unit).half, health: 1.0 }
}
