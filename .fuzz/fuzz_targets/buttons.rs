#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| magnetite::internals::fuzz_button(text));
