//! The values of the options.

use std::fmt;

use crate::games::kingdoms::engine::figures::{Rating, Sites, Tick};
use crate::phrase::choices;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Balance {
    #[default]
    Standard,
    Crusades,
}

choices!(Balance { Standard => "standard", Crusades => "crusades" });

/// Whether the search and the advice may have builders help.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Helping {
    #[default]
    Yes,
    No,
}

choices!(Helping { Yes => "yes", No => "no" });

/// Which pauses builders make between jobs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pace {
    /// Builders make no pauses, as in the players' guide.
    #[default]
    Guide,
    /// Builders take time to walk, and a factory waits for its doors to open and its pad to clear.
    Game,
}

choices!(Pace { Guide => "guide", Game => "game" });

/// Who sees the whole field in a fight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Scouts {
    #[default]
    None,
    A,
    B,
    Both,
}

choices!(Scouts { None => "none", A => "a", B => "b", Both => "both" });

impl Scouts {
    pub fn new(sides: [bool; 2]) -> Self {
        match sides {
            [false, false] => Self::None,
            [true, false] => Self::A,
            [false, true] => Self::B,
            [true, true] => Self::Both,
        }
    }

    pub fn has(self, side: usize) -> bool {
        self == Self::Both || self == [Self::A, Self::B][side]
    }
}

/// The distance between sacred sites.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spread(pub Distance);

impl Spread {
    pub const MAX_SQUARES: f64 = 10.0;

    pub fn from_squares(squares: f64) -> Option<Self> {
        Distance::from_squares(squares).filter(|_| squares <= Self::MAX_SQUARES).map(Self)
    }
}

/// The default of one square is an assumption.
impl Default for Spread {
    fn default() -> Self {
        Self(Distance(100))
    }
}

/// The sacred sites within reach.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Reach {
    /// There are as many sites as the build needs.
    #[default]
    Auto,
    /// There are this many sites, all with the same default rating.
    Count(usize),
    Rated(Sites),
}

impl Reach {
    pub fn new(sites: Sites) -> Self {
        let is_plain = sites.ratings().iter().all(|&rating| rating == Rating::SINGLE);
        if is_plain { Self::Count(sites.ratings().len()) } else { Self::Rated(sites) }
    }

    /// Lists the sites, and rates those of a plain count as `usual`. Returns `None` for `Auto`.
    pub fn sites(self, usual: Rating) -> Option<Sites> {
        match self {
            Self::Auto => None,
            Self::Count(count) => Some(Sites::new(vec![usual; count])),
            Self::Rated(sites) => Some(sites),
        }
    }
}

/// The time that a player allows for a builder's walk, or for a unit to leave its factory.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Delay(Tick);

impl Delay {
    pub const MAX_SECONDS: f64 = 600.0;

    pub fn from_seconds(seconds: f64) -> Option<Self> {
        let is_allowed = (0.0..=Self::MAX_SECONDS).contains(&seconds);
        Tick::from_seconds(seconds).filter(|_| is_allowed).map(Self)
    }

    pub fn ticks(self) -> Tick {
        self.0
    }
}

/// The time to report on, as in `at:3:00`, or the end of a step, as in `until 3:00`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Deadline(pub(crate) Tick);

impl Deadline {
    /// The time at which a nonstop build is cut off if the player gives none.
    pub const NONSTOP: Self = Self(Tick(5 * Tick::MINUTE.0));
    pub const MAX: Self = Self(Tick(60 * Tick::MINUTE.0));

    pub fn new(tick: Tick) -> Option<Self> {
        (Tick::SECOND..=Self::MAX.0).contains(&tick).then_some(Self(tick))
    }

    pub fn tick(self) -> Tick {
        self.0
    }
}

impl Default for Deadline {
    fn default() -> Self {
        Self::NONSTOP
    }
}

/// Prints `m:ss`, with decimals only if the time is not a whole second.
impl fmt::Display for Deadline {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (minutes, rest) = (self.0.0 / Tick::MINUTE.0, Tick(self.0.0 % Tick::MINUTE.0));
        let zero = if rest.seconds() < 10.0 { "0" } else { "" };
        write!(f, "{minutes}:{zero}{}", rest.short_seconds())
    }
}

/// How far away the enemy is, in hundredths of the map's squares. 0 leaves attacks out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Distance(u16);

impl Distance {
    pub const NONE: Self = Self(0);
    /// The default distance between the bases of a match. Four real maps have 4.8 to 8.6 squares.
    pub const USUAL: Self = Self(700);

    pub const MAX_SQUARES: f64 = 100.0;
    pub const PIXELS_A_SQUARE: f64 = 512.0;

    pub fn from_squares(squares: f64) -> Option<Self> {
        (0.0..=Self::MAX_SQUARES).contains(&squares).then(|| Self((squares * 100.0).round() as u16))
    }

    pub fn squares(self) -> f64 {
        f64::from(self.0) / 100.0
    }

    pub fn pixels(self) -> f64 {
        self.squares() * Self::PIXELS_A_SQUARE
    }
}
