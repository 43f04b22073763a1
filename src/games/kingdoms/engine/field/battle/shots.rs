//! A shot, from the swing to the damage.

use super::index::Spot;
use super::profile::{Arm, MAX_ARMS};
use super::state::{Battle, Fighter, Order, Shot};
use crate::games::kingdoms::engine::field::outcome::{FirstShot, Frame, Point};
use crate::games::kingdoms::engine::figures::Tick;
use crate::games::kingdoms::engine::units::{Effect, Flight};

/// The share of a shot's flight by which its aim leads a moving target.
const LEAD: f32 = 0.8;
/// The field has no height, so we assume that a straight shot strikes only what stands on this many
/// pixels at the end of its line.
const LOW_PART: f32 = 96.0;
/// How long a bomb falls from a flyer's usual height.
const FALL_TICKS: f32 = 57.0;
/// How far ahead of its caster a vortex starts, in pixels.
const VORTEX_START: f32 = 32.0;
/// How long after the cast a storm first hits.
const STORM_LEAD_TICKS: f32 = 20.0;
/// How long paralysis lasts. The game's files give no time, so we take the one that tak-engine
/// assumes.
pub const PARALYSIS_TICKS: u32 = 5 * Tick::SECOND.0;
const SECOND: f32 = Tick::SECOND.0 as f32;

impl<'a> Battle<'a> {
    /// Swings every weapon that has reloaded and can reach `target`. A unit that switches weapons
    /// swings only the one in `chosen`. Returns the tick on which the next reload ends, or
    /// `u32::MAX` if none is under way.
    pub(super) fn attack(&mut self, me: usize, target: usize, chosen: Option<usize>) -> u32 {
        let (profile, now) = (self.fighters[me].profile, self.now);
        for (slot, arm) in profile.arms.iter().enumerate() {
            let (fighter, switches) = (&self.fighters[me], profile.body.switches_weapons);
            let reload = if switches { 0 } else { slot };
            let is_ready = (!switches || chosen == Some(slot)) && fighter.ready[reload] <= now;
            if is_ready
                && fighter.can_pay(arm)
                && fighter.damage(arm, &self.fighters[target], now) > 0.0
            {
                self.swing(me, reload, arm, target);
            }
        }
        self.fighters[me].ready.into_iter().filter(|&tick| tick > now).min().unwrap_or(u32::MAX)
    }

    /// Starts a shot: fixes its aim, spends its mana and starts the reload in `ready[slot]`.
    fn swing(&mut self, me: usize, slot: usize, arm: &'a Arm<'a>, target: usize) {
        let (now, weapon, other) = (self.now, arm.weapon, &self.fighters[target]);
        let (from, at, is_in_air) = (self.fighters[me].at(now), other.at(now), other.profile.flies);
        let leads =
            weapon.shot.leads && matches!(weapon.shot.flight, Flight::Straight | Flight::Dropped);
        let lead = if leads && other.arrives > now as f32 - 1.0 {
            LEAD * flight_ticks(arm, at - from)
        } else {
            0.0
        };
        let aim = at + other.velocity * lead;

        let fighter = &mut self.fighters[me];
        let reload = weapon.reload_ticks() as f32 * self.dice.vary(0.2);
        fighter.ready[slot] = now + (reload.round() as u32).max(weapon.swing.cycle.0).max(1);
        fighter.mana -= arm.mana / fighter.veterancy();
        fighter.has_struck = true;
        let (side, due) = (fighter.side, now + weapon.swing.wind_up.0);
        fighter.swing_ends = due;
        self.contact.get_or_insert(now);
        let team = &mut self.teams[side];
        if let (None, Some(range)) = (team.record.first_shot, arm.range) {
            let armed =
                team.own.spots.iter().filter(|spot| self.fighters[spot.fighter].profile.is_armed());
            let distances = armed.map(|spot| (spot.at - at).length());
            team.record.first_shot =
                Some(FirstShot { distance: distances.fold(range, f32::min), range });
        }
        self.shots.push(Shot {
            arm,
            by: me,
            side,
            target,
            is_in_air,
            from,
            aim,
            left: None,
            due,
            hits: 0,
        });
    }

    /// Releases or lands every shot that is due.
    pub fn move_shots(&mut self) {
        let mut at = 0;
        self.steps += self.shots.len() as u64;
        while let Some(shot) = self.shots.get(at) {
            if shot.due > self.now {
                at += 1;
                continue;
            }
            let shot = self.shots.swap_remove(at);
            self.steps += 40;
            let next = if shot.left.is_some() { self.land(shot) } else { self.release(shot) };
            self.shots.extend(next);
        }
    }

    /// Ends the wind-up and sends the shot on its way. If the shooter or the target has left the
    /// field meanwhile, the shot is lost and the reload stays spent.
    fn release(&mut self, shot: Shot<'a>) -> Option<Shot<'a>> {
        let (by, target) = (&self.fighters[shot.by], &self.fighters[shot.target]);
        (by.is_present && target.is_present).then_some(())?;
        let is_guided = shot.arm.weapon.shot.flight == Flight::Guided;
        let (from, aim) = (by.at(self.now), if is_guided { target.at(self.now) } else { shot.aim });
        let due = self.now.saturating_add(flight_ticks(shot.arm, aim - from).round() as u32);
        Some(Shot { from, aim, left: Some(self.now), due, ..shot })
    }

    /// Deals the shot's damage. Returns the shot again if it is a vortex, a storm or a quake that
    /// has hits left.
    fn land(&mut self, shot: Shot<'a>) -> Option<Shot<'a>> {
        let (arm, target) = (shot.arm, &self.fighters[shot.target]);
        let (point, struck) = match arm.weapon.shot.flight {
            _ if arm.weapon.effect == Effect::Death => (shot.aim, None),
            Flight::Wandering if arm.range.is_some() => return self.wander(shot),
            flight if arm.range.is_none() || flight == Flight::Guided => {
                (target.at(self.now), target.is_present.then_some(shot.target))
            }
            Flight::Straight => self.first_in_line(&shot, LOW_PART),
            _ => self.first_in_line(&shot, 0.0),
        };
        let has_hit = self.burst(&shot, point, struck);
        if arm.range.is_some() && arm.weapon.effect != Effect::Death && shot.hits == 0 {
            self.teams[shot.side].record.shots += 1;
            self.teams[shot.side].record.misses += u32::from(!has_hit);
        }
        let (figures, hits) = (arm.weapon.shot, shot.hits + 1);
        let due = self.now.saturating_add((figures.period as f32 * SECOND).round().max(1.0) as u32);
        (hits < figures.hits()).then_some(Shot { due, hits, ..shot })
    }

    /// Moves a vortex on by one tick and hurts what is there. Returns the shot until its time is
    /// up.
    fn wander(&mut self, shot: Shot<'a>) -> Option<Shot<'a>> {
        let figures = shot.arm.weapon.shot;
        let age = (self.now - shot.left?) as f32 - figures.build_up as f32 * SECOND;
        let point = shot.from + (shot.aim - shot.from).resized(VORTEX_START + age * shot.arm.speed);
        let (_, struck) = self.first_in_line(&Shot { aim: point, ..shot }, 0.0);
        self.burst(&shot, point, struck);
        (age < figures.duration as f32 * SECOND).then_some(Shot { due: self.now + 1, ..shot })
    }

    /// Returns where the shot ends, and the first enemy on the last `length` pixels of its line.
    fn first_in_line(&mut self, shot: &Shot, length: f32) -> (Point, Option<usize>) {
        let line = (shot.aim - shot.from).resized(length.min((shot.aim - shot.from).length()));
        let (start, enemies) = (shot.aim - line, &self.teams[1 - shot.side].own);
        self.steps += enemies.steps();
        let entry = |spot: &Spot| {
            let other = &self.fighters[spot.fighter];
            self.steps += 15;
            (other.is_present && other.side != shot.side && other.profile.flies == shot.is_in_air)
                .then_some(())?;
            Some((enters(start - other.at(self.now), line, other.profile.half)?, spot.fighter))
        };
        let near = enemies.within(start + line * 0.5, length / 2.0 + self.slack);
        let first = near.filter_map(entry).min_by(|(a, _), (b, _)| a.total_cmp(b));
        first.map_or((shot.aim, None), |(share, enemy)| (start + line * share, Some(enemy)))
    }

    /// Hurts the unit that was `struck` and those in the splash around `point`. Returns whether the
    /// shot hit an enemy.
    fn burst(&mut self, shot: &Shot, point: Point, struck: Option<usize>) -> bool {
        // Most melee weapons have a splash that ends inside the footprint that they strike, so
        // there is no need to search for other victims.
        let holds_splash = |victim: &Fighter| {
            point == victim.at(self.now)
                && shot.arm.radius < victim.profile.half.x.min(victim.profile.half.y)
        };
        if let Some(only) =
            struck.filter(|&victim| !shot.is_in_air && holds_splash(&self.fighters[victim]))
        {
            self.hurt(shot, only, None);
            return true;
        }
        let mut victims = self.splashed(shot.arm, shot.by, point, shot.is_in_air);
        victims.retain(|&(victim, _)| Some(victim) != struck);
        let is_shown =
            |shown: &&mut Vec<_>| shot.arm.radius > 0.0 && shown.len() < Frame::MAX_SPLASHES;
        if let Some(splashes) = self.splashes.as_mut().filter(is_shown) {
            splashes.push((point, shot.arm.radius));
        }
        let has_hit = struck.is_some()
            || victims.iter().any(|&(victim, _)| self.fighters[victim].side != shot.side);
        struck.inspect(|&victim| self.hurt(shot, victim, None));
        victims.into_iter().for_each(|(victim, share)| self.hurt(shot, victim, Some(share)));
        has_hit
    }

    /// Returns the slot of every unit that a splash at `point` would hurt, with its share of a full
    /// hit. That includes friends, but not the `shooter`.
    pub fn splashed(
        &mut self,
        arm: &Arm,
        shooter: usize,
        point: Point,
        is_in_air: bool,
    ) -> Vec<(usize, f32)> {
        let mut victims = Vec::new();
        for team in self.teams.iter().filter(|_| arm.radius > 0.0) {
            self.steps += 20 + team.own.steps();
            for &Spot { fighter, .. } in team.own.within(point, arm.radius + self.slack) {
                let other = &self.fighters[fighter];
                let distance = (other.at(self.now) - point).outside(other.profile.half).length();
                let is_exposed = other.is_present
                    && other.profile.flies == is_in_air
                    && arm.damage[other.kind] > 0.0;
                self.steps += 12;
                if is_exposed && fighter != shooter && distance < arm.radius {
                    victims.push((fighter, arm.falloff(distance)));
                }
            }
        }
        victims
    }

    /// Applies one hit to `victim`. `splash` is its share of a full hit, or `None` if it was struck
    /// directly.
    fn hurt(&mut self, shot: &Shot, victim: usize, splash: Option<f32>) {
        let (by, effect, now) = (&self.fighters[shot.by], shot.arm.weapon.effect, self.now);
        let (attack, level, kind) = (by.attack * by.veterancy(), by.level(), by.kind);
        let other = &mut self.fighters[victim];
        other.update(now);
        self.steps += 25;
        let (full, is_friend) = (shot.arm.damage[other.kind], other.side == shot.side);
        let damage = match effect {
            Effect::Capture if is_friend => return,
            Effect::Capture | Effect::Stone | Effect::Freeze => {
                if self.dice.roll() < (0.8 + 0.05 * level).min(0.99) { full } else { 0.0 }
            }
            _ => (full * splash.unwrap_or(1.0) * self.dice.vary(0.15) * attack
                / (other.armour * other.veterancy()))
            .max(0.0)
            .trunc(),
        };
        let (lost, team) = (f64::from(damage.min(other.health)), &mut self.teams[shot.side]);
        if is_friend {
            team.record.to_friends += lost;
        } else {
            team.dealt[kind][shot.arm.slot.min(MAX_ARMS)] += lost;
            match splash {
                _ if effect == Effect::Death => team.record.by_deaths += lost,
                _ if shot.arm.mana > 0.0 => {}
                Some(_) => team.record.by_splash += lost,
                None => {}
            }
            // A unit without a target returns fire, even at a shooter that it cannot see.
            other.target = other.target.or(Some(shot.by));
        }
        if effect == Effect::Capture && damage > 0.0 {
            return self.capture(victim);
        }
        if effect == Effect::Paralyse {
            other.paralysed_until = now + PARALYSIS_TICKS;
        }
        other.health -= damage;
        if other.health <= 0.0 {
            let experience =
                if is_friend { 0.0 } else { other.profile.body.traits.experience as f32 };
            self.fighters[shot.by].experience += experience;
            self.kill(victim, !matches!(effect, Effect::Stone | Effect::Freeze));
        }
    }

    /// Moves a unit to the other side.
    fn capture(&mut self, victim: usize) {
        let fighter = &mut self.fighters[victim];
        self.teams[fighter.side].counts[fighter.kind] -= 1;
        (fighter.side, fighter.is_captured, fighter.order) =
            (1 - fighter.side, !fighter.is_captured, Order::Hold);
        self.teams[fighter.side].counts[fighter.kind] += 1;
    }

    /// Takes a unit off the field, dead or alive.
    pub fn remove(&mut self, me: usize) {
        let Fighter { profile, side, corner, .. } = self.fighters[me];
        (self.fighters[me].is_present, self.wakes[me]) = (false, u32::MAX);
        self.teams[side].counts[profile.kind] -= 1;
        if !profile.flies {
            self.ground.set(corner, profile.cells, None);
        }
    }

    fn kill(&mut self, victim: usize, explodes: bool) {
        let Fighter { profile, side, .. } = self.fighters[victim];
        self.remove(victim);
        if let Some(arm) = profile.blast.as_ref().filter(|_| explodes) {
            let (at, now) = (self.fighters[victim].at(self.now), self.now);
            self.shots.push(Shot {
                arm,
                by: victim,
                side,
                target: victim,
                is_in_air: false,
                from: at,
                aim: at,
                left: Some(now),
                due: now,
                hits: 0,
            });
        }
    }
}

/// Returns the ticks from a shot's release to its first hit. `way` leads from shooter to aim.
fn flight_ticks(arm: &Arm, way: Point) -> f32 {
    let figures = arm.weapon.shot;
    match figures.flight {
        _ if arm.range.is_none() => 0.0,
        Flight::Straight | Flight::Guided => way.length() / arm.speed,
        Flight::Dropped => FALL_TICKS,
        Flight::Remote if figures.period > 0.0 && figures.duration > 0.0 => STORM_LEAD_TICKS,
        Flight::Remote if figures.period > 0.0 => figures.period as f32 * SECOND,
        Flight::Remote | Flight::Wandering => 1.0 + figures.build_up as f32 * SECOND,
    }
}

/// Returns the share of `line` after which a point that moves along it from `start` enters the box
/// that reaches `half` each way from the origin. Returns `None` if the point misses the box.
fn enters(start: Point, line: Point, half: Point) -> Option<f32> {
    let (mut from, mut to) = (0.0_f32, 1.0_f32);
    for (start, step, half) in [(start.x, line.x, half.x), (start.y, line.y, half.y)] {
        let step = if step == 0.0 { f32::EPSILON } else { step };
        let ends = [(-half - start) / step, (half - start) / step];
        (from, to) = (from.max(ends[0].min(ends[1])), to.min(ends[0].max(ends[1])));
    }
    (from <= to).then_some(from)
}
