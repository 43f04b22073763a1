#![no_main]

use magnetite::internals::{fuzz_button, games};

libfuzzer_sys::fuzz_target!(|text: &str| fuzz_button(&games(), text));
