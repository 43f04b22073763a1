//! One game as it is played: two economies, their units, and the attacks between them.

mod attack;
mod base;
mod camp;
mod orders;
mod state;

pub use attack::{Aim, Attack};
pub use camp::{Contender, Standing};
pub use state::{Game, Move, Rules};
