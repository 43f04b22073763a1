//! A battle's options, and the parser of each.

use super::{Bonus, Bounce, Percent, Runs, Side, Sides};
use crate::param::{AnyParam, BadValue, Kind, Param, Value, Values, decimal, whole};
use crate::phrase::Number;

/// Attack, shield and armour.
const BONUSES: Sides<[Param<Percent>; 3]> = Sides {
    attacker: [
        Param::new("attacker_attack"),
        Param::new("attacker_shield"),
        Param::new("attacker_armour"),
    ],
    defender: [
        Param::new("defender_attack"),
        Param::new("defender_shield"),
        Param::new("defender_armour"),
    ],
};
pub const BOUNCE: Param<Bounce> = Param::setting("bounce");
pub const HOW_MANY: Param<bool> = Param::new("how_many");
pub const RUNS: Param<Runs> = Param::new("runs");
pub const SEED: Param<u64> = Param::new("seed");

pub const BATTLE_OPTIONS: &[AnyParam] = &{
    let Sides { attacker: [a, b, c], defender: [d, e, f] } = BONUSES;
    [a.any, b.any, c.any, d.any, e.any, f.any, BOUNCE.any, HOW_MANY.any, RUNS.any, SEED.any]
};

impl Bonus {
    pub fn of(side: Side, values: &Values) -> Self {
        let [attack, shield, armour] =
            BONUSES[side].each_ref().map(|it| values.get(it).unwrap_or_default());
        Self { attack, shield, armour }
    }
}

fn without_signs(percent: &str) -> &str {
    percent.trim_start_matches('+').trim_end_matches('%')
}

impl Value for Percent {
    const KIND: Kind = Kind::Percent { most: Self::MAX };

    /// One dot is a decimal point. A comma is too, unless it groups thousands, as in `1,790`.
    fn parse(text: &str) -> Result<Self, BadValue> {
        let number = Number::parse(without_signs(text)).ok_or(BadValue::NotAllowed)?;
        let percent = if text.contains('.') { number.decimal() } else { number.amount() };
        percent.and_then(Self::new).ok_or(BadValue::NotAllowed)
    }

    fn print(&self) -> String {
        self.get().to_string()
    }
}

impl Value for Bounce {
    const KIND: Kind = Kind::Percent { most: 100.0 };

    fn parse(text: &str) -> Result<Self, BadValue> {
        decimal(without_signs(text), Self::new)
    }

    fn print(&self) -> String {
        self.percent().to_string()
    }
}

impl Value for Runs {
    const KIND: Kind = Kind::Whole { least: 1, most: Self::MAX.get() as u64 };

    fn parse(text: &str) -> Result<Self, BadValue> {
        whole(text, Self::new)
    }

    fn print(&self) -> String {
        self.get().to_string()
    }
}
