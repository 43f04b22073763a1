#![no_main]

use magnetite::internals::Topic;

libfuzzer_sys::fuzz_target!(|text: &str| magnetite_fuzz::check(Topic::Battle, text, "runs:2"));
