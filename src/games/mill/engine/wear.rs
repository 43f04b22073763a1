//! How long a wheel has left, and what a repair is worth.

use super::mistake::check_length;
use super::{Grade, Mistake, MistakeKind, Ticks, WetCells};
use crate::phrase::{self, Choice, Number, Span};

/// Each takes a fifth of the first maximum, and a fifth one would leave nothing.
const MOST_REPAIRS: u32 = 4;
/// The repair bench's draw, without overclocking.
const BENCH_EU_PER_TICK: u32 = 8;
/// The warning starts below a tenth of the maximum, and never above this many points.
const WARNING_CAP: u32 = 120;

/// A wheel that has not broken yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Worn {
    pub grade: Grade,
    pub repairs: u32,
    /// Points of durability.
    pub left: u32,
}

/// What the repair bench says, in the order in which it looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repair {
    NotDamaged,
    LimitReached,
    Ready,
}

impl Repair {
    pub fn id(self) -> &'static str {
        match self {
            Self::NotDamaged => "not_damaged",
            Self::LimitReached => "limit_reached",
            Self::Ready => "ready",
        }
    }
}

impl Grade {
    /// After no repair, one repair, and so on.
    pub fn maximums(self) -> impl Iterator<Item = u32> {
        (0..=MOST_REPAIRS).map(move |repairs| Worn { grade: self, repairs, left: 0 }.maximum())
    }

    pub fn repair_time(self) -> Ticks {
        match self {
            Self::Plain => Ticks(1_200),
            Self::Reinforced => Ticks(2_400),
            Self::Advanced => Ticks(3_600),
        }
    }

    pub fn repair_eu(self) -> u32 {
        self.repair_time().0 * BENCH_EU_PER_TICK
    }

    /// The id of the one item that a repair takes.
    pub fn repair_material(self) -> &'static str {
        match self {
            Self::Plain => "iron_plate",
            Self::Reinforced => "tempered_iron_plate",
            Self::Advanced => "electronic_circuit",
        }
    }
}

impl Worn {
    /// Reads a tooltip's `212/800`, whose maximum often tells the grade. No text is a new wheel.
    pub fn read(text: &str, grade: Option<Grade>) -> Result<Self, Mistake> {
        check_length(text)?;
        if text.trim().is_empty() {
            let grade = grade.unwrap_or(Grade::Plain);
            return Ok(Self { grade, repairs: 0, left: grade.points() });
        }
        let whole = Span::from(0..text.len());
        let [(left, left_at), (maximum, maximum_at)] = numbers(&phrase::undecorate(text).text)
            .ok_or(Mistake::new(MistakeKind::Durability, whole))?;
        let grades = grade.map_or(Grade::ALL.to_vec(), |grade| vec![grade]);
        let mut wheels = grades.iter().filter_map(|&grade| {
            let repairs = grade.maximums().position(|it| u64::from(it) == maximum)?;
            Some(Self { grade, repairs: repairs as u32, left: left as u32 })
        });
        let (kind, span) = match (wheels.next(), wheels.next()) {
            (None, _) => (MistakeKind::NoSuchMaximum(grades), maximum_at),
            _ if left > maximum => (MistakeKind::AboveMaximum, left_at),
            _ if left == 0 => (MistakeKind::Broken, left_at),
            (Some(one), Some(other)) => {
                (MistakeKind::WhichGrade(one.grade, other.grade), maximum_at)
            }
            (Some(wheel), None) => return Ok(wheel),
        };
        Err(Mistake::new(kind, span))
    }

    pub fn maximum(self) -> u32 {
        self.grade.points() - self.grade.points() / 5 * self.repairs
    }

    pub fn repairs_left(self) -> u32 {
        MOST_REPAIRS - self.repairs
    }

    /// The mill creaks while fewer points than this are left.
    pub fn threshold(self) -> u32 {
        (self.maximum() / 10).min(WARNING_CAP)
    }

    pub fn is_creaking(self) -> bool {
        self.left < self.threshold()
    }

    pub fn time_left(self, cells: WetCells) -> Ticks {
        self.time_for(self.left, cells)
    }

    /// The tick that breaks the wheel still pays in full.
    pub fn eu_left(self, cells: WetCells) -> u32 {
        self.time_left(cells).0 * self.grade.eu_per_tick(cells)
    }

    pub fn time_to_creak(self, cells: WetCells) -> Ticks {
        self.time_for((self.left + 1).saturating_sub(self.threshold()), cells)
    }

    fn time_for(self, points: u32, cells: WetCells) -> Ticks {
        Ticks((points * self.grade.eu_per_point()).div_ceil(self.grade.eu_per_tick(cells).max(1)))
    }

    pub fn repair(self) -> Repair {
        match self.repaired() {
            _ if self.left == self.maximum() => Repair::NotDamaged,
            None => Repair::LimitReached,
            Some(_) => Repair::Ready,
        }
    }

    /// The wheel after its next repair, if it may have one.
    pub fn repaired(self) -> Option<Self> {
        let next = Self { repairs: self.repairs + 1, ..self };
        (self.repairs < MOST_REPAIRS).then(|| Self { left: next.maximum(), ..next })
    }
}

/// The numbers on either side of a slash. A label up to a colon is skipped.
fn numbers(text: &str) -> Option<[(u64, Span); 2]> {
    let letters = phrase::letters(text);
    let after_label = letters.rsplit(|&(c, _)| c == ':').next()?;
    let number = |half: &[(char, Span)]| {
        let span = half.first()?.1.to(half.last()?.1);
        Some((Number::parse(span.of(text))?.whole().ok()?, span))
    };
    let halves = after_label.split(|&(c, _)| "/\\|⁄∕".contains(c));
    halves.map(number).collect::<Option<Vec<_>>>()?.try_into().ok()
}
