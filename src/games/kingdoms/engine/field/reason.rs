//! Why a fight went as it did, by what its runs measured.

use super::fight::Fight;
use super::outcome::{FirstShot, Record, Spell};
use crate::games::kingdoms::engine::units::UnitId;

/// A share below this explains little.
const NOTABLE: f64 = 0.3;
/// A side is short of sight if it opens fire within this share of its range.
const SHORT_SIGHT: f32 = 0.6;

/// Each is about one side. The numbers are shares.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    /// Of the damage that it dealt.
    Spell(Spell, f64),
    Splash(f64),
    Deaths(f64),
    MainUnit(UnitId, f64),
    /// Of the damage that it took.
    FriendlyFire(f64),
    /// Of its armed units.
    NeverStruck(f64),
    /// Of its shots.
    Misses(f64),
    ShortSight(FirstShot),
}

impl Fight {
    /// The one that stands out most, with the side that it is about.
    pub fn reason(&self) -> Option<(usize, Reason)> {
        let typical = self.runs.typical()?;
        let (ahead, behind) = typical.winner.map_or((0, 1), |it| (it, 1 - it));
        let mean = |side: usize, figure: &dyn Fn(&Record) -> f64| {
            self.runs.mean(|it| figure(&it.sides[side]))
        };
        let dealt = mean(ahead, &|it| it.dealt.iter().map(|it| it.1).sum());
        let own_fire = mean(behind, &|it| it.to_friends);
        let idle = mean(behind, &|it| (it.armed - it.strikers).into())
            / mean(behind, &|it| it.armed.into());
        let misses = mean(behind, &|it| it.misses.into()) / mean(behind, &|it| it.shots.into());
        let shares = [
            (ahead, Reason::Splash as fn(f64) -> Reason, mean(ahead, &|it| it.by_splash) / dealt),
            (ahead, Reason::Deaths, mean(ahead, &|it| it.by_deaths) / dealt),
            (behind, Reason::FriendlyFire, own_fire / (own_fire + dealt)),
            (behind, Reason::NeverStruck, idle),
            (behind, Reason::Misses, misses),
        ];
        let largest =
            shares.into_iter().filter(|it| it.2 >= NOTABLE).max_by(|a, b| a.2.total_cmp(&b.2));
        let is_short =
            |it: &FirstShot| it.distance < SHORT_SIGHT * it.range && !self.scouts.has(behind);
        let sight = typical.sides[behind]
            .first_shot
            .filter(is_short)
            .map(|it| (behind, Reason::ShortSight(it)));
        let main = || {
            let by = |unit| {
                mean(ahead, &|it| it.dealt.iter().filter(|it| it.0 == unit).map(|it| it.1).sum())
            };
            let units = self.armies[ahead].types().map(|unit| (unit, by(unit) / dealt));
            let (unit, share) = units.max_by(|a, b| a.1.total_cmp(&b.1))?;
            (self.armies[ahead].only_type().is_none() && dealt > 0.0)
                .then_some((ahead, Reason::MainUnit(unit, share)))
        };
        let by_spell = |(at, &(spell, _)): (usize, &(Spell, f64))| {
            (spell, mean(ahead, &|it| it.by_spells[at].1) / dealt)
        };
        let spells = typical.sides[ahead].by_spells.iter().enumerate().map(by_spell);
        let spell =
            spells.filter(|(_, share)| *share >= NOTABLE).max_by(|a, b| a.1.total_cmp(&b.1));
        let spell = spell.map(|(spell, share)| (ahead, Reason::Spell(spell, share)));
        spell.or(largest.map(|(side, reason, share)| (side, reason(share)))).or(sight).or_else(main)
    }
}
