//! How long a wheel has left, and what a repair is worth.

use crate::games::mill::engine::mistake::check_length;
use crate::games::mill::engine::{
    Figure, Grade, Ingredient, Item, Material, Materials, Mistake, MistakeKind, Output,
    ServerConfig, Ticks,
};
use crate::phrase::{self, Choice, Number, Span};

/// A wheel that has not broken yet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Worn {
    pub grade: Grade,
    pub repairs: u64,
    /// The points of durability that are left.
    pub left: u64,
    pub config: ServerConfig,
}

/// The repair bench's answer to a wheel, in the order in which it checks for them.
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

impl ServerConfig {
    /// How often a wheel can be repaired before another repair would leave it no durability.
    /// Returns `None` if repairs do not lower the maximum, so that there is no limit.
    pub fn most_repairs(&self) -> Option<u64> {
        99_u64.checked_div(self.whole(Figure::RepairDecay))
    }

    /// Yields a wheel's maximum durability after no repair, after one repair, and so on.
    pub fn maximums(&self, grade: Grade) -> impl Iterator<Item = u64> {
        (0..=self.most_repairs().unwrap_or(0)).map(move |repairs| self.maximum(grade, repairs))
    }

    fn maximum(&self, grade: Grade, repairs: u64) -> u64 {
        let points = self.whole(Figure::Points(grade));
        (points - points * self.whole(Figure::RepairDecay) * repairs / 100).max(1)
    }

    /// How long a repair takes on a bench that is not overclocked.
    pub fn repair_time(&self, grade: Grade) -> Ticks {
        let ticks = (self.whole(Figure::RepairEu(grade)) / self.whole(Figure::BenchDraw)).max(1);
        Ticks(((ticks as f32 / self.get(Figure::MachineSpeed) as f32).round() as u64).max(1))
    }

    pub fn repair_eu(&self, grade: Grade) -> u64 {
        let draw = self.times(self.whole(Figure::BenchDraw), Figure::MachineSpeed).max(1);
        self.repair_time(grade).0 * draw
    }
}

impl Grade {
    /// The one item that a repair takes.
    pub fn repair_material(self) -> Ingredient {
        match self {
            Self::Plain => Ingredient::IronPlate,
            Self::Reinforced => Ingredient::TemperedPlate,
            Self::Advanced => Ingredient::Circuit,
        }
    }
}

impl Worn {
    pub fn unused(grade: Grade, config: ServerConfig) -> Self {
        Self { grade, repairs: 0, left: config.maximum(grade, 0), config }
    }

    /// Reads a durability as the tooltip shows it, such as `212/800`. The maximum often tells the
    /// grade. An empty text means a new wheel.
    pub fn read(text: &str, grade: Option<Grade>, config: ServerConfig) -> Result<Self, Mistake> {
        check_length(text)?;
        if text.trim().is_empty() {
            return Ok(Self::unused(grade.unwrap_or(Grade::Plain), config));
        }
        let whole = Span::from(0..text.len());
        let [(left, left_at), (maximum, maximum_at)] = numbers(&phrase::undecorate(text).text)
            .ok_or(Mistake::new(MistakeKind::Durability, whole))?;
        let grades = grade.map_or(Grade::ALL.to_vec(), |grade| vec![grade]);
        let mut wheels = grades.iter().filter_map(|&grade| {
            let repairs = config.maximums(grade).position(|it| it == maximum)?;
            Some(Self { grade, repairs: repairs as u64, left, config })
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

    pub fn maximum(self) -> u64 {
        self.config.maximum(self.grade, self.repairs)
    }

    /// How many more repairs the wheel may have, or `None` if there is no limit.
    pub fn repairs_left(self) -> Option<u64> {
        self.config.most_repairs().map(|most| most - self.repairs)
    }

    /// The mill creaks while fewer points than this are left.
    pub fn threshold(self) -> u64 {
        let [is_on, percent, cap] = [Figure::CreakIsOn, Figure::CreakPercent, Figure::CreakCap]
            .map(|figure| self.config.whole(figure));
        is_on * (self.maximum() * percent / 100).min(cap)
    }

    pub fn is_creaking(self) -> bool {
        self.left < self.threshold()
    }

    pub fn time_left(self, output: Output) -> Ticks {
        self.time_for(self.left, output)
    }

    /// The EU that the wheel will still make. The tick in which it breaks gives its full output.
    pub fn eu_left(self, output: Output) -> u64 {
        self.time_left(output).0.saturating_mul(output.eu)
    }

    /// The EU that the remaining points are worth. Unlike [`Self::eu_left`], this is not rounded up
    /// to a whole tick.
    pub fn worth(self, output: Output) -> u64 {
        let eu = u128::from(self.wear_in(self.left)) * u128::from(output.eu);
        u64::try_from(eu / u128::from(output.wear.get())).unwrap_or(u64::MAX)
    }

    /// The time until the wheel starts to creak, or `None` if it breaks first.
    pub fn time_to_creak(self, output: Output) -> Option<Ticks> {
        let points = (self.left + 1).saturating_sub(self.threshold());
        (points < self.left).then(|| self.time_for(points, output))
    }

    /// How many such wheels a mill wears out in that time.
    pub(crate) fn used_in(self, time: Ticks, output: Output) -> f64 {
        output.wear.get() as f64 * time.0 as f64 / self.wear_in(self.left) as f64
    }

    /// The EU of wear that use up this many points of durability.
    fn wear_in(self, points: u64) -> u64 {
        points * self.config.whole(Figure::EuPerPoint(self.grade))
    }

    fn time_for(self, points: u64, output: Output) -> Ticks {
        Ticks(self.wear_in(points).div_ceil(output.wear.get()))
    }

    pub fn repair(self) -> Repair {
        match self.repaired() {
            _ if self.left == self.maximum() => Repair::NotDamaged,
            None => Repair::LimitReached,
            Some(_) => Repair::Ready,
        }
    }

    /// Whether the next repair gives at least as much energy for each ingot as a new wheel does,
    /// after subtracting the energy that the bench uses.
    pub fn repair_pays(self, output: Output) -> bool {
        let Self { grade, config, .. } = self;
        self.repaired().is_some_and(|next| {
            let gain = next.worth(output).saturating_sub(config.repair_eu(grade));
            let by_repair = gain as f64 / ingots(&grade.repair_material().materials(1));
            let new = Self::unused(grade, config).worth(output);
            by_repair >= new as f64 / ingots(&Item::from(grade).materials())
        })
    }

    /// The wheel after its next repair, if it may have one.
    pub fn repaired(self) -> Option<Self> {
        let next = Self { repairs: self.repairs + 1, ..self };
        (self.repairs_left() != Some(0)).then(|| Self { left: next.maximum(), ..next })
    }
}

/// Everything that has to be mined counts as an ingot, and wood is free.
fn ingots(materials: &Materials) -> f64 {
    let is_mined = |material| ![Material::Planks, Material::Sticks].contains(material);
    materials
        .iter()
        .filter(|(material, _)| is_mined(material))
        .map(|(_, &amount)| amount as f64)
        .sum()
}

/// Reads the numbers on either side of a slash. A label such as `Durability:` is skipped.
fn numbers(text: &str) -> Option<[(u64, Span); 2]> {
    let letters = phrase::letters(text);
    let after_label = letters.rsplit(|&(c, _)| c == ':').next()?;
    let number = |half: &[(char, Span)]| {
        let (&(_, first), &(_, last)) = half.first().zip(half.last())?;
        let span = first.to(last);
        Some((Number::parse(span.of(text))?.whole().ok()?, span))
    };
    let halves = after_label.split(|&(c, _)| "/\\|⁄∕".contains(c));
    halves.map(number).collect::<Option<Vec<_>>>()?.try_into().ok()
}
