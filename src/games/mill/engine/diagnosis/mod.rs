//! What a player sees go wrong, and the likely causes.

pub mod cause;
pub mod symptom;
pub mod symptom_text;
