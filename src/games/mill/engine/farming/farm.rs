//! What it takes to make so many EU a tick.

use crate::games::mill::engine::parts::recipe::sum;
use crate::games::mill::engine::{
    Cable, Figure, Grade, Item, Material, Materials, Output, ServerConfig, Target, Ticks, WetCells,
    Worn,
};

/// Two wheels need two empty blocks between their mills.
pub(super) const PITCH: u64 = 3;
/// By the guide, a solar panel works for half of the day.
const DAYLIGHT: f64 = 0.5;
const COAL_BURNS: Ticks = Ticks(1_600);

impl Target {
    /// How many generators of this kind would make it if they never stopped.
    fn generators(self, config: &ServerConfig, kind: Figure) -> Option<f64> {
        let each = config.generated(config.whole(kind));
        (each > 0).then(|| self.get() / each as f64)
    }

    /// Over a whole day, night included. `None` where the server has turned them off.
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

/// Equal mills.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Farm {
    pub target: Target,
    pub grade: Grade,
    pub cells: WetCells,
    pub config: ServerConfig,
    pub output: Output,
    /// The EU a tick that get from a mill into the best cable.
    pub each: u64,
    pub mills: u64,
}

impl Farm {
    /// As many as make the target, before any loss. `None` if such a mill makes nothing.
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

    /// If all stood in one row.
    pub fn row_width(&self) -> u64 {
        self.mills * PITCH
    }

    /// Without repairs.
    pub fn wheels_in(&self, time: Ticks) -> f64 {
        Worn::unused(self.grade, self.config).used_in(Ticks(time.0 * self.mills), self.output)
    }

    pub fn spares_an_hour(&self) -> u64 {
        self.wheels_in(Ticks::HOUR).ceil() as u64
    }

    /// A mill feeds one line, so a line holds whole mills. `None` if it cannot hold one.
    pub(super) fn mills_a_line(&self, cable: Cable) -> Option<u64> {
        Some(self.config.carries(cable) / self.each).filter(|&mills| mills > 0)
    }

    pub fn lines(&self, cable: Cable) -> Option<u64> {
        Some(self.mills.div_ceil(self.mills_a_line(cable)?))
    }

    /// For the mills and their first wheels.
    pub fn materials(&self) -> Materials {
        let one = [Item::Mill, self.grade.into()].into_iter().flat_map(Item::materials);
        // A mill holds two cables, which are made three at a time from three ingots.
        let left_over = (2 * self.mills).next_multiple_of(3) - 2 * self.mills;
        sum(one
            .map(|(it, amount)| (it, amount * self.mills))
            .chain([(Material::Copper, left_over)]))
    }
}
