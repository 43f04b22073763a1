//! A fixed seed for property tests, so that they try the same cases on every run.

use proptest::test_runner::{Config, RngSeed};

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(277), failure_persistence: None, ..Config::default() }
}
