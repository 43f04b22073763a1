//! A battle's options: `attacker_attack:120 bounce:0.5 runs:10000`.

use super::{Fault, Mistake};
use crate::phrase::{self, Choice, Number, OptionFault, Pairs};
use crate::xterium::{Bonus, Bounce, Percent, Runs, Side, Sides};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OptionName {
    Attack(Side),
    Shield(Side),
    Armour(Side),
    Bounce,
    HowMany,
    Runs,
    Seed,
}

impl OptionName {
    /// In the order of [`Choice::ALL`].
    pub const IDS: [&str; 10] = [
        "attacker_attack",
        "attacker_shield",
        "attacker_armour",
        "defender_attack",
        "defender_shield",
        "defender_armour",
        "bounce",
        "how_many",
        "runs",
        "seed",
    ];
}

impl Choice for OptionName {
    const ALL: &[Self] = &[
        Self::Attack(Side::Attacker),
        Self::Shield(Side::Attacker),
        Self::Armour(Side::Attacker),
        Self::Attack(Side::Defender),
        Self::Shield(Side::Defender),
        Self::Armour(Side::Defender),
        Self::Bounce,
        Self::HowMany,
        Self::Runs,
        Self::Seed,
    ];

    fn id(self) -> &'static str {
        Self::ALL.iter().zip(Self::IDS).find(|(name, _)| **name == self).map_or("", |(_, id)| id)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Options {
    pub bonuses: Sides<Bonus>,
    pub bounce: Option<Bounce>,
    pub how_many: bool,
    pub runs: Runs,
    pub seed: u64,
}

impl Options {
    pub fn read(text: &str) -> Result<Self, Mistake> {
        Self::parse(text).map_err(|mistake| mistake.map(Fault::Option))
    }

    fn parse(text: &str) -> Result<Self, phrase::Mistake<OptionFault<OptionName>>> {
        let pairs = Pairs::read(text, &OptionName::IDS)?;
        let number =
            |value: &str| Number::parse(value.trim_start_matches('+').trim_end_matches('%'));
        let percent = |name| {
            let percent = pairs.get(name, |value| Percent::new(number(value)?.amount()?));
            percent.map(Option::unwrap_or_default)
        };
        let bonus = |side| {
            Ok(Bonus {
                attack: percent(OptionName::Attack(side))?,
                shield: percent(OptionName::Shield(side))?,
                armour: percent(OptionName::Armour(side))?,
            })
        };
        let runs = |value: &str| Runs::new(Number::parse(value)?.whole().ok()?);
        let flag = |value: &str| value.to_lowercase().parse().ok();
        Ok(Self {
            bonuses: Sides { attacker: bonus(Side::Attacker)?, defender: bonus(Side::Defender)? },
            bounce: pairs
                .get(OptionName::Bounce, |value| Bounce::new(number(value)?.decimal()?))?,
            how_many: pairs.get(OptionName::HowMany, flag)?.unwrap_or_default(),
            runs: pairs.get(OptionName::Runs, runs)?.unwrap_or_default(),
            seed: pairs.get(OptionName::Seed, |value| value.parse().ok())?.unwrap_or_default(),
        })
    }

    /// Each option as it is typed, or `None` where leaving it out means the same.
    pub fn get(&self, name: OptionName) -> Option<String> {
        let percent =
            |percent: Percent| (percent != Percent::default()).then(|| percent.to_string());
        match name {
            OptionName::Attack(side) => percent(self.bonuses[side].attack),
            OptionName::Shield(side) => percent(self.bonuses[side].shield),
            OptionName::Armour(side) => percent(self.bonuses[side].armour),
            OptionName::Bounce => self.bounce.map(|bounce| bounce.to_string()),
            OptionName::HowMany => self.how_many.then(|| true.to_string()),
            OptionName::Runs => (self.runs != Runs::default()).then(|| self.runs.get().to_string()),
            OptionName::Seed => (self.seed != 0).then(|| self.seed.to_string()),
        }
    }
}
