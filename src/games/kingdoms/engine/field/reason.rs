//! Why a fight went as it did, by what its runs measured.

use super::fight::Fight;
use super::outcome::{FirstShot, Record, Spell};
use crate::games::kingdoms::engine::units::UnitId;

/// A share below this explains too little to be given as the reason.
const NOTABLE: f64 = 0.3;
/// A side is short of sight if it opens fire within this share of its range.
const SHORT_SIGHT: f32 = 0.6;

/// Something about one side that explains the result. Each number is a share from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    /// This spell did this share of the damage that the side dealt.
    Spell(Spell, f64),
    /// Splash did this share of the damage that the side dealt.
    Splash(f64),
    /// The blasts of its dying units did this share of the damage that the side dealt.
    Deaths(f64),
    /// This type did the largest share of the damage that the side dealt.
    MainUnit(UnitId, f64),
    /// Its own units did this share of the damage that the side took.
    FriendlyFire(f64),
    /// This share of its armed units never struck.
    NeverStruck(f64),
    /// This share of its shots missed.
    Misses(f64),
    /// It opened fire well inside its range, and did not see the whole field.
    ShortSight(FirstShot),
}

impl Fight {
    /// Returns the reason that stands out most, after the side that it is about. A notable spell
    /// comes first, then the largest other notable share, then short sight, then the main unit.
    pub fn reason(&self) -> Option<(usize, Reason)> {
        let typical = self.runs.typical()?;
        let (ahead, behind) = typical.winner.map_or((0, 1), |side| (side, 1 - side));
        let mean = |side: usize, figure: &dyn Fn(&Record) -> f64| {
            self.runs.mean(|run| figure(&run.sides[side]))
        };
        let dealt = mean(ahead, &|record| record.dealt.iter().map(|&(_, damage)| damage).sum());
        let own_fire = mean(behind, &|it| it.to_friends);
        let idle = mean(behind, &|record| (record.armed - record.strikers).into())
            / mean(behind, &|it| it.armed.into());
        let misses = mean(behind, &|it| it.misses.into()) / mean(behind, &|it| it.shots.into());
        let shares = [
            (ahead, Reason::Splash as fn(f64) -> Reason, mean(ahead, &|it| it.by_splash) / dealt),
            (ahead, Reason::Deaths, mean(ahead, &|it| it.by_deaths) / dealt),
            (behind, Reason::FriendlyFire, own_fire / (own_fire + dealt)),
            (behind, Reason::NeverStruck, idle),
            (behind, Reason::Misses, misses),
        ];
        let largest = shares
            .into_iter()
            .filter(|&(.., share)| share >= NOTABLE)
            .max_by(|(.., a), (.., b)| a.total_cmp(b));
        let is_short =
            |shot: &FirstShot| shot.distance < SHORT_SIGHT * shot.range && !self.scouts.has(behind);
        let sight = typical.sides[behind]
            .first_shot
            .filter(is_short)
            .map(|shot| (behind, Reason::ShortSight(shot)));
        let main = || {
            let dealt_by = |unit: UnitId| {
                mean(ahead, &|record| {
                    let by_unit = record.dealt.iter().filter(|&&(dealer, _)| dealer == unit);
                    by_unit.map(|&(_, damage)| damage).sum()
                })
            };
            let units = self.armies[ahead].types().map(|unit| (unit, dealt_by(unit) / dealt));
            let (unit, share) = units.max_by(|(_, a), (_, b)| a.total_cmp(b))?;
            (self.armies[ahead].only_type().is_none() && dealt > 0.0)
                .then_some((ahead, Reason::MainUnit(unit, share)))
        };
        let by_spell = |(at, &(spell, _)): (usize, &(Spell, f64))| {
            let damage = |record: &Record| {
                let (_, damage) = record.by_spells[at];
                damage
            };
            (spell, mean(ahead, &damage) / dealt)
        };
        let spells = typical.sides[ahead].by_spells.iter().enumerate().map(by_spell);
        let spell =
            spells.filter(|(_, share)| *share >= NOTABLE).max_by(|(_, a), (_, b)| a.total_cmp(b));
        let spell = spell.map(|(spell, share)| (ahead, Reason::Spell(spell, share)));
        spell.or(largest.map(|(side, reason, share)| (side, reason(share)))).or(sight).or_else(main)
    }
}
