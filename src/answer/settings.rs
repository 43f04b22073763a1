//! The defaults that a server or the operator can choose.

use super::Context;
use crate::kingdoms::{self, Balance, Delay, Rating, Side, StartingMana};
use crate::phrase::{Choice, Language, choices};
use crate::report::help::Offer;
use crate::report::{Report, Section, grouped, lookup, say};
use crate::xterium::Bounce;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Mana,
    Side,
    Balance,
    Site,
    Walk,
    Rollout,
    Bounce,
    Language,
}

choices!(Setting {
    Mana => "mana",
    Side => "side",
    Balance => "balance",
    Site => "site",
    Walk => "walk",
    Rollout => "rollout",
    Bounce => "bounce",
    Language => "language",
});

impl Setting {
    /// The game that it belongs to, if any.
    pub fn offer(self) -> Option<Offer> {
        match self {
            Self::Language => None,
            Self::Bounce => Some(Offer::Xterium),
            _ => Some(Offer::Kingdoms),
        }
    }

    /// What it may be, for the operator.
    pub fn allowed(self) -> String {
        match self {
            Self::Mana => format!("a whole number from 0 to {}", StartingMana::MAX),
            Self::Side => format!("one of {}", Side::ids()),
            Self::Balance => format!("one of {}", Balance::ids()),
            Self::Site => format!("one of {}", Rating::ids()),
            Self::Walk | Self::Rollout => format!("seconds from 0 to {}", Delay::MAX_SECONDS),
            Self::Bounce => "a percentage from 0 to 100".to_owned(),
            Self::Language => format!("one of {}", Language::ids()),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Settings {
    pub kingdoms: kingdoms::Options,
    pub bounce: Option<Bounce>,
    pub language: Option<Language>,
}

impl Settings {
    pub fn or(self, weaker: Self) -> Self {
        Self {
            kingdoms: self.kingdoms.or(weaker.kingdoms),
            bounce: self.bounce.or(weaker.bounce),
            language: self.language.or(weaker.language),
        }
    }

    /// As it is stored, which [`Self::with`] reads back.
    pub fn get(&self, setting: Setting) -> Option<String> {
        match setting {
            Setting::Language => self.language.map(|language| language.id().to_owned()),
            Setting::Bounce => self.bounce.map(|bounce| bounce.to_string()),
            _ => self
                .kingdoms
                .pairs()
                .into_iter()
                .find(|(name, _)| name.id() == setting.id())
                .map(|(_, value)| value),
        }
    }

    /// These settings with one changed or, for no value, reset. `None` if the value is not allowed.
    pub fn with(mut self, setting: Setting, value: Option<&str>) -> Option<Self> {
        fn read<T>(value: Option<&str>, parse: impl Fn(&str) -> Option<T>) -> Option<Option<T>> {
            value.map_or(Some(None), |value| parse(value).map(Some))
        }
        let delay = |seconds: &str| Delay::from_seconds(seconds.parse().ok()?);
        let options = &mut self.kingdoms;
        match setting {
            Setting::Mana => {
                options.mana = read(value, |mana| StartingMana::new(mana.parse::<u32>().ok()?))?
            }
            Setting::Side => options.side = read(value, Side::from_id)?,
            Setting::Balance => options.balance = read(value, Balance::from_id)?,
            Setting::Site => options.site = read(value, |site| Rating::new(site.parse().ok()?))?,
            Setting::Walk => options.walk = read(value, delay)?,
            Setting::Rollout => options.rollout = read(value, delay)?,
            Setting::Bounce => self.bounce = read(value, |share| Bounce::new(share.parse().ok()?))?,
            Setting::Language => self.language = read(value, Language::from_id)?,
        }
        Some(self)
    }
}

impl Context {
    /// Every setting of the games on offer, and where it comes from.
    pub fn settings_report(&self, title: String) -> Report {
        let language = self.language;
        let defaults = self.defaults();
        let setup = defaults.kingdoms.settle();
        let settled = Settings {
            kingdoms: setup.into(),
            bounce: Some(defaults.bounce.unwrap_or_default()),
            ..defaults
        };
        let line = |&setting: &Setting| {
            let value = match (setting, settled.language) {
                (Setting::Mana, _) => grouped(language, setup.mana.get().into()),
                (Setting::Side, _) => lookup(language, "choice", setup.side),
                (Setting::Balance, _) => lookup(language, "choice", setup.balance),
                (Setting::Language, Some(chosen)) => lookup(language, "choice", chosen),
                (Setting::Language, None) => say!(language, "settings-each-user"),
                _ => settled.get(setting).unwrap_or_default(),
            };
            let is_own = self.server.settings.get(setting).is_some();
            let value =
                if is_own { value } else { say!(language, "settings-default", value = value) };
            say!(
                language,
                "settings-line",
                setting = lookup(language, "setting", setting),
                value = value
            )
        };
        let offered = Setting::ALL.iter().filter(|setting| {
            setting.offer().is_none_or(|offer| self.desk.offers.contains(&offer))
        });
        let capacity = grouped(language, StartingMana::MONARCH.get().into());
        let warning = (setup.mana > StartingMana::MONARCH)
            .then(|| say!(language, "settings-over-capacity", capacity = capacity));
        Report::new(title, [Section::text(offered.map(line)), Section::text(warning)])
    }
}
