#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    for (command, options) in [("battle", "runs:2"), ("counter", ""), ("ship", "")] {
        magnetite_fuzz::check(command, text, options);
    }
});
