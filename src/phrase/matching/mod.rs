//! Finds the name or the keyword that typed words stand for.

pub mod glossary;
pub mod names;
pub mod nearest;
pub mod phrases;
pub mod spelling;
pub mod stem;
pub mod unfinished;
pub mod whole;
