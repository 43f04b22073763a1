//! How many mills and wheels it takes to make a given number of EU a tick.

use crate::games::mill::engine::parts::recipe::sum;
use crate::games::mill::engine::{
    Cable, Figure, Grade, Item, Material, Materials, Output, ServerConfig, Target, Ticks, WetCells,
    Worn,
};

/// The blocks from one mill to the next. Two wheels need two empty blocks between their mills.
pub(super) const PITCH: u64 = 3;
/// The share of the day in which a solar panel works, according to the mod's guide.
const DAYLIGHT: f64 = 0.5;
const COAL_BURNS: Ticks = Ticks(1_600);

impl Target {
    /// How many generators of this kind would make the target if they never stopped.
    fn generators(self, config: &ServerConfig, kind: Figure) -> Option<f64> {
        let each = config.generated(config.whole(kind));
        (each > 0).then(|| self.get() / each as f64)
    }

    /// How many solar panels make the target on average over a day and a night. Returns `None` if
    /// the server's panels make nothing.
    pub fn solar_panels(self, config: &ServerConfig) -> Option<u64> {
        Some((self.generators(config, Figure::SolarEu)? / DAYLIGHT).ceil() as u64)
    }

    pub fn fuel_generators(self, config: &ServerConfig) -> Option<u64> {
        Some(self.generators(config, Figure::FuelEu)?.ceil() as u64)
    }

    pub fn coal_a_day(self, config: &ServerConfig) -> Option<f64> {
        Some(self.generators(config, Figure::FuelEu)? / COAL_BURNS.days())
    }
}

/// A number of mills that all have the same grade of wheel and the same wet cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Farm {
    pub target: Target,
    pub grade: Grade,
    pub cells: WetCells,
    pub config: ServerConfig,
    pub output: Output,
    /// The EU a tick that one mill can put into the widest cable.
    pub each: u64,
    pub mills: u64,
}

impl Farm {
    /// Counts the mills that make the target before any loss in the cable. Returns `None` if such a
    /// mill makes nothing.
    pub fn new(
        target: Target,
        grade: Grade,
        cells: WetCells,
        config: ServerConfig,
    ) -> Option<Self> {
        let output = config.output(grade, cells)?;
        let widest = Cable::BARE.map(|it| config.carries(it)).into_iter().max()?;
        let each = output.eu.min(config.most_out()).min(widest);
        let mills = (target.get() / each as f64).ceil() as u64;
        Some(Self { target, grade, cells, config, output, each, mills })
    }

    pub fn eu_per_tick(&self) -> u64 {
        self.mills * self.each
    }

    /// The farm's width in blocks if all its mills stood in one row.
    pub fn row_width(&self) -> u64 {
        self.mills * PITCH
    }

    /// How many wheels the farm wears out in `time` if none is repaired.
    pub fn wheels_in(&self, time: Ticks) -> f64 {
        Worn::unused(self.grade, self.config).used_in(Ticks(time.0 * self.mills), self.output)
    }

    pub fn spares_an_hour(&self) -> u64 {
        self.wheels_in(Ticks::HOUR).ceil() as u64
    }

    /// How many mills one line can carry in full, since a mill feeds only one line. Returns `None`
    /// if it cannot carry even one.
    pub(super) fn mills_a_line(&self, cable: Cable) -> Option<u64> {
        Some(self.config.carries(cable) / self.each).filter(|&mills| mills > 0)
    }

    pub fn lines(&self, cable: Cable) -> Option<u64> {
        Some(self.mills.div_ceil(self.mills_a_line(cable)?))
    }

    /// The materials for the mills and their first wheels.
    pub fn materials(&self) -> Materials {
        let one = [Item::Mill, self.grade.into()].into_iter().flat_map(Item::materials);
        // A mill's recipe takes two cables, which are made three at a time from three ingots.
        let left_over = (2 * self.mills).next_multiple_of(3) - 2 * self.mills;
        sum(one
            .map(|(material, amount)| (material, amount * self.mills))
            .chain([(Material::Copper, left_over)]))
    }
}
