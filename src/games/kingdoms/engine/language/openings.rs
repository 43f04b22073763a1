//! Three openings for each side. Simulation chose them, and a test repeats the choice.

use super::Options;
use crate::games::kingdoms::engine::{Catalog, Deadline, Game, Setup, Side, Tick};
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
    pub const MOST_LODESTONES: usize = 6;
    pub const MOST_FACTORIES: usize = 4;

    /// Of those builds, it has the largest army at this time.
    pub fn deadline(self) -> Deadline {
        let minutes = match self {
            Self::Rush => 2,
            Self::Standard => 4,
            Self::Economic => 8,
        };
        Deadline(Tick(minutes * Tick::MINUTE.0))
    }

    fn text(self, side: Side) -> &'static str {
        let texts = match side {
            Side::Aramon => [
                "barracks x2 / lodestone x5 / swordsman nonstop",
                "lodestone x2 / barracks x2 / lodestone x2 / swordsman nonstop",
                "lodestone x6 / barracks x4 / swordsman nonstop",
            ],
            Side::Taros => [
                "cabal x2 / lodestone x3 / zombie nonstop",
                "lodestone x2 / cabal x3 / lodestone x3 / zombie nonstop",
                "lodestone x5 / cabal x4 / lodestone / zombie nonstop",
            ],
            Side::Veruna => [
                "enclave / lodestone x2 / warrior nonstop",
                "lodestone x2 / enclave x2 / lodestone x3 / warrior nonstop",
                "lodestone x6 / enclave x3 / warrior nonstop",
            ],
            Side::Zhon => [
                "beast handler x2 / lodestone x3 / goblin nonstop",
                "lodestone / beast handler x2 / lodestone x3 / goblin nonstop",
                "lodestone x5 / beast handler x4 / lodestone / goblin nonstop",
            ],
            Side::Creon => [
                "smithy x2 / mana refinery x5 / automaton nonstop",
                "mana refinery / smithy x2 / mana refinery x4 / automaton nonstop",
                "mana refinery x6 / smithy x4 / automaton nonstop",
            ],
        };
        texts[self as usize]
    }
}

impl Catalog {
    /// An opening of the setup's side, as a player would type it.
    pub fn opening(&self, opening: Opening, setup: Setup, language: Language) -> String {
        let options = Options { given: setup.values(), ..Options::default() };
        let reading = self.read(opening.text(setup.side), &options).expect("the openings read");
        reading.read.print(Game::new(self, reading.setup), language)
    }
}
