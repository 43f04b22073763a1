//! A battle's options, and the parser of each.

use crate::games::xterium::engine::{
    Amount, Bounce, MoonDebris, Percent, Plunder, Runs, Sides, Waves,
};
use crate::param::{AnyParam, BadValue, Kind, Param, Value, decimal, whole_value};
use crate::phrase::Number;

/// Each side's options for its attack, shield and armour bonuses, in that order.
pub(super) const BONUSES: Sides<[Param<Percent>; 3]> = Sides {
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
pub const PLUNDER: Param<Plunder> = Param::occasional_setting("plunder");
pub const MOON_DEBRIS: Param<MoonDebris> = Param::setting("moon_debris");
pub const WAVES: Param<Waves> = Param::new("waves");
pub(crate) const RESOURCES: [Param<Amount>; 3] =
    [Param::new("metal"), Param::new("crystal"), Param::new("deuterium")];

pub const BATTLE_OPTIONS: &[AnyParam] = &{
    let [a, b, c, d, e, f, bounce, metal, crystal, deuterium, plunder] = COUNTER_OPTIONS;
    [
        a,
        b,
        c,
        d,
        e,
        f,
        bounce,
        HOW_MANY.any,
        RUNS.any,
        SEED.any,
        WAVES.any,
        metal,
        crystal,
        deuterium,
        plunder,
        MOON_DEBRIS.any,
    ]
};
/// The options of `/counter` and `/defend`.
pub const COUNTER_OPTIONS: [AnyParam; 11] = {
    let (Sides { attacker: [a, b, c], defender: [d, e, f] }, [metal, crystal, deuterium]) =
        (BONUSES, RESOURCES);
    [
        a.any,
        b.any,
        c.any,
        d.any,
        e.any,
        f.any,
        BOUNCE.any,
        metal.any,
        crystal.any,
        deuterium.any,
        PLUNDER.any,
    ]
};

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

impl Value for Plunder {
    const KIND: Kind = Kind::Percent { most: 100.0 };

    fn parse(text: &str) -> Result<Self, BadValue> {
        decimal(without_signs(text), Self::new)
    }

    fn print(&self) -> String {
        self.percent().to_string()
    }
}

whole_value!(Runs, 1);
whole_value!(Waves, 1);
whole_value!(Amount, 0);
whole_value!(MoonDebris, 1);
