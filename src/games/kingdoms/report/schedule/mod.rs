//! One plan, job by job.

pub mod details;
pub mod march;
pub mod notes;
pub mod pace;
pub mod plan;
pub mod rows;
pub mod timed;
