//! Better builds: advice on a plan, and what a search has found.

pub mod advice;
pub mod against;
pub mod optimum;
pub mod tip;
