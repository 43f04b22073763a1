//! Rewrites the other ways in which people write a build into the pieces that the grammar knows.

mod amounts;
pub mod doer;
pub mod endless;
pub mod layout;
