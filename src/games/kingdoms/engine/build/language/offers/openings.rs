//! Three openings for each side. The benchmark's `openings` section chooses them.

use crate::games::kingdoms::engine::build::language::reading::Options;
use crate::games::kingdoms::engine::build::player::Player;
use crate::games::kingdoms::engine::build::steps::Build;
use crate::games::kingdoms::engine::figures::{Rating, Sites, Tick};
use crate::games::kingdoms::engine::options::{Deadline, SideName};
use crate::param::Value;
use crate::phrase::{Choice, Language, choices, key};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening {
    Rush,
    Standard,
    Economic,
}

choices!(Opening { Rush => "rush", Standard => "standard", Economic => "economic" });

/// The words that name each opening, in the order of `Opening::ALL`.
const NAMES: [&[&str]; 3] = [
    &["rush", "раш"],
    &["standard", "стандарт"],
    &["economic", "eco", "economy", "економіка", "еко"],
];

impl Opening {
    /// Returns the length of the matches by which this opening was chosen.
    pub fn deadline(self) -> Deadline {
        let minutes = match self {
            Self::Rush => 3,
            Self::Standard => 5,
            Self::Economic => 8,
        };
        Deadline(Tick(minutes * Tick::MINUTE.0))
    }

    /// Returns the sacred sites that this opening may build on.
    pub fn sites(self) -> Sites {
        Sites::new(vec![Rating::SINGLE; if self == Self::Economic { 6 } else { 4 }])
    }

    /// Reads a name such as `taros rush`, in either order. Returns the opening and the text of its
    /// build, which starts with the side.
    pub fn named(name: &str) -> Option<(Self, String)> {
        let (first, second) = name.split_once(' ')?;
        let read = |(side, word): (&str, &str)| {
            let (side, word) =
                (SideName::parse(side.trim().trim_end_matches(':')).ok()?, key(word.trim()));
            let opening =
                NAMES.iter().position(|names| names.iter().any(|known| key(known) == word))?;
            let opening = Self::ALL[opening];
            Some((opening, format!("{}: {}", side.as_str(), opening.text(&side)?)))
        };
        [(first, second), (second, first)].into_iter().find_map(read)
    }

    fn text(self, side: &SideName) -> Option<&'static str> {
        let texts = match side.as_str() {
            "aramon" => [
                "barracks / (swordsman x2, archer) nonstop / help barracks",
                "lodestone x2 / barracks x2 / lodestone x2 / (swordsman x2, archer) nonstop / help barracks",
                "lodestone x5 / barracks x3 / (swordsman x2, archer) nonstop / help barracks",
            ],
            "taros" => [
                "cabal / lodestone x2 / (executioner x3, ghost ship) nonstop / help cabal",
                "lodestone x2 / cabal / lodestone x2 / ghost ship nonstop / help cabal",
                "lodestone / cabal x2 / lodestone x5 / executioner nonstop / help cabal",
            ],
            "veruna" => [
                "enclave / lodestone x2 / (catapult, warrior) nonstop / help enclave",
                "lodestone x2 / enclave x2 / lodestone x2 / crossbowman nonstop / help enclave",
                "lodestone x6 / enclave x4 / (crossbowman, warrior) nonstop / help enclave",
            ],
            "zhon" => [
                "beast handler / lodestone x2 / (troll x2, hunter) nonstop / help beast handler",
                "lodestone x3 / beast handler x2 / lodestone / (hunter x2, troll) nonstop / help beast handler",
                "lodestone / beast handler x2 / lodestone x5 / hunter nonstop / help beast handler",
            ],
            "creon" => [
                "smithy / mana refinery / (automaton x3, tortoise) nonstop / help smithy",
                "mana refinery x2 / smithy x2 / mana refinery / (automaton x2, fire wagon) nonstop / help smithy",
                "smithy x2 / mana refinery x6 / (automaton, fire wagon) nonstop / help smithy",
            ],
            _ => return None,
        };
        Some(texts[self as usize])
    }
}

impl Player<'_> {
    /// Returns an opening of the side as a player would type it. Mods have no openings.
    pub fn opening(self, opening: Opening, language: Language) -> Option<String> {
        Some(self.starter(opening)?.print(self, language))
    }

    /// Returns an opening of the side as a build. Mods have no openings.
    pub fn starter(self, opening: Opening) -> Option<Build> {
        let text = opening.text(&self.side().id).filter(|_| self.catalog.is_retail())?;
        let options = Options { given: self.values(), ..Options::default() };
        Some(self.catalog.read(text, &options).ok()?.read)
    }
}
