#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    for command in ["mill why", "mill craft", "mill check", "mill spacing", "mill wear", "mill farm"] {
        magnetite_fuzz::check(command, text, "");
    }
});
