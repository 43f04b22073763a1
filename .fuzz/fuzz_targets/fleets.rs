#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| magnetite_fuzz::check("battle", text, "runs:2"));
