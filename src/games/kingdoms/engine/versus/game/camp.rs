//! One player in a match: his economy, and the units that it has made and not lost.

use super::base::Role;
use crate::budget::Budget;
use crate::games::kingdoms::engine::build::{Build, Builder, Player};
use crate::games::kingdoms::engine::economy::{Economy, Supply, WorkSpan};
use crate::games::kingdoms::engine::field::{Army, Point};
use crate::games::kingdoms::engine::figures::{Mana, Tick};
use crate::games::kingdoms::engine::units::UnitId;

/// A player together with the build that he plays.
#[derive(Clone, Copy)]
pub struct Contender<'a> {
    pub player: Player<'a>,
    pub build: &'a Build,
}

impl<'a> Contender<'a> {
    /// Returns the same contender, with his work charged to `budget`.
    pub fn within(self, budget: &'a Budget) -> Self {
        Self { player: self.player.within(budget), ..self }
    }

    /// Whether all his units have the figures for a fight, which a mod may leave out.
    pub fn is_known(&self) -> bool {
        let mut units = self.build.jobs().map(|job| job.unit).chain([self.player.monarch()]);
        units.all(|unit| self.player.unit(unit).body.is_known())
    }
}

/// A player's income and the cost of his living troops, from `tick` until the next change.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    pub tick: Tick,
    pub income: Mana,
    pub army: Mana,
}

/// One unit or building that a player has or had.
#[derive(Clone, Copy)]
pub struct Member {
    pub unit: UnitId,
    pub role: Role,
    /// Where it stands in the base. Troops, walls and what does not fit have no fixed place.
    pub place: Option<Point>,
    /// The work that made it. The monarch has none.
    pub made: Option<WorkSpan>,
    pub is_alive: bool,
    /// Whether it has left with an attack.
    pub is_away: bool,
}

/// Everything that one player has in a game.
#[derive(Clone)]
pub struct Camp<'a> {
    pub player: Player<'a>,
    pub economy: Economy<'a>,
    /// His units, including the dead, in the order in which they were finished. The monarch is
    /// first.
    pub members: Vec<Member>,
    pub history: Vec<Standing>,
    /// The dead members, other than troops, that have not been ordered again.
    to_rebuild: Vec<usize>,
    /// How many of the economy's work spans have been checked for a finished unit.
    spans_seen: usize,
}

impl<'a> Camp<'a> {
    /// The monarch's index in `members`.
    pub const MONARCH: usize = 0;

    pub fn new(Contender { player, build }: Contender<'a>) -> Self {
        let (role, place) = (Role::Monarch, Some(Point::default()));
        let monarch = Member {
            unit: player.monarch(),
            role,
            place,
            made: None,
            is_alive: true,
            is_away: false,
        };
        let economy = Economy::new(player, build, Supply::Limited);
        let history =
            vec![Standing { tick: Tick::ZERO, income: economy.income(), army: Mana(0.0) }];
        Self {
            player,
            economy,
            members: vec![monarch],
            history,
            to_rebuild: Vec::new(),
            spans_seen: 0,
        }
    }

    /// Runs the economy up to `tick`, and adds each unit that it finishes to `members`.
    pub fn run_to(&mut self, tick: Tick) {
        while self.economy.now() < tick {
            self.economy.step();
            while let Some(&span) = self.economy.spans().get(self.spans_seen) {
                self.spans_seen += 1;
                span.job.inspect(|job| self.add(job.unit, span));
            }
        }
    }

    /// Adds a finished unit. It takes the first free place of its role, so a rebuilt building fills
    /// a gap that a loss has left.
    fn add(&mut self, unit: UnitId, made: WorkSpan) {
        let (role, spread) =
            (Role::of(self.player.unit(unit)), self.player.setup.skirmish.spread.0.pixels() as f32);
        let is_free = |place: &Point| {
            !self.members.iter().any(|member| {
                member.is_alive && member.role == role && member.place == Some(*place)
            })
        };
        let place = (0..).map_while(|nth| role.place(nth, spread)).find(is_free);
        self.members.push(Member {
            unit,
            role,
            place,
            made: Some(made),
            is_alive: true,
            is_away: false,
        });
        self.note(self.player.unit(unit).army_value());
    }

    pub fn lose(&mut self, member: usize) {
        let Member { unit, role, made, .. } = self.members[member];
        self.members[member].is_alive = false;
        made.and_then(|span| span.job).inspect(|&job| self.economy.lose(job));
        self.to_rebuild.extend((role != Role::Troop).then_some(member));
        self.note(Mana(-self.player.unit(unit).army_value().0));
    }

    /// Orders every loss except troops to be built again, in the order in which it was first built.
    pub fn rebuild(&mut self) {
        self.to_rebuild.sort();
        for made in self.to_rebuild.drain(..).rev().filter_map(|member| self.members[member].made) {
            self.economy.rebuild(made.by, made.step);
        }
    }

    pub fn set_monarch_away(&mut self, is_away: bool) {
        self.economy.set_away(Builder::MONARCH, is_away);
    }

    /// Adds an entry to `history`, with the army's cost changed by `more_army`.
    fn note(&mut self, more_army: Mana) {
        let army = Mana(self.history.last().map_or(0.0, |last| last.army.0) + more_army.0);
        self.history.push(Standing {
            tick: self.economy.now(),
            income: self.economy.income(),
            army,
        });
    }

    /// Returns the indices in `members` of the living troops.
    pub fn troops(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.members.len())
            .filter(|&at| self.members[at].is_alive && self.members[at].role == Role::Troop)
    }

    pub fn army(&self, members: impl IntoIterator<Item = usize>) -> Army {
        members.into_iter().map(|member| (self.members[member].unit, 1)).collect()
    }

    /// Returns all the mana that the player has earned so far.
    pub fn earned(&self) -> f64 {
        let ends = self.history.iter().skip(1).map(|it| it.tick).chain([self.economy.now()]);
        self.history
            .iter()
            .zip(ends)
            .map(|(from, end)| from.income.0 * end.since(from.tick).seconds())
            .sum()
    }
}
