//! Three openings for each side. Simulation chose them, and a test repeats the choice.

use crate::games::kingdoms::engine::build::language::reading::Options;
use crate::games::kingdoms::engine::build::player::Player;
use crate::games::kingdoms::engine::figures::Tick;
use crate::games::kingdoms::engine::options::Deadline;
use crate::games::kingdoms::engine::units::Side;
use crate::phrase::{Language, choices};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening {
    Rush,
    Standard,
    Economic,
}

choices!(Opening { Rush => "rush", Standard => "standard", Economic => "economic" });

impl Opening {
    /// The limits of the builds that the openings were chosen from.
    pub const MAX_LODESTONES: usize = 6;
    pub const MAX_FACTORIES: usize = 4;

    /// Of those builds, it has the largest army at this time.
    pub fn deadline(self) -> Deadline {
        let minutes = match self {
            Self::Rush => 2,
            Self::Standard => 4,
            Self::Economic => 8,
        };
        Deadline(Tick(minutes * Tick::MINUTE.0))
    }

    fn text(self, side: &Side) -> Option<&'static str> {
        let texts = match side.id.as_str() {
            "aramon" => [
                "barracks x2 / lodestone x4 / swordsman nonstop",
                "lodestone / barracks x2 / lodestone x3 / swordsman nonstop",
                "lodestone x5 / barracks x4 / lodestone / swordsman nonstop",
            ],
            "taros" => [
                "cabal x2 / lodestone x3 / zombie nonstop",
                "cabal x2 / lodestone x3 / zombie nonstop",
                "lodestone x3 / cabal x4 / lodestone x3 / zombie nonstop",
            ],
            "veruna" => [
                "enclave x2 / lodestone x5 / warrior nonstop",
                "lodestone x2 / enclave x2 / lodestone x2 / warrior nonstop",
                "lodestone x6 / enclave x4 / warrior nonstop",
            ],
            "zhon" => [
                "beast handler x2 / lodestone x3 / goblin nonstop",
                "lodestone / beast handler x2 / lodestone x2 / goblin nonstop",
                "lodestone x4 / beast handler x4 / lodestone x2 / goblin nonstop",
            ],
            "creon" => [
                "smithy x2 / mana refinery x4 / automaton nonstop",
                "mana refinery / smithy x2 / mana refinery x3 / automaton nonstop",
                "mana refinery x5 / smithy x4 / automaton nonstop",
            ],
            _ => return None,
        };
        Some(texts[self as usize])
    }
}

impl Player<'_> {
    /// An opening of the side, as a player would type it. None was chosen for a mod.
    pub fn opening(self, opening: Opening, language: Language) -> Option<String> {
        let text = opening.text(self.side()).filter(|_| self.catalog.is_retail())?;
        let options = Options { given: self.values(), ..Options::default() };
        Some(self.catalog.read(text, &options).ok()?.read.print(self, language))
    }
}
