#![no_main]

use magnetite::internals::Topic;

libfuzzer_sys::fuzz_target!(|text: &str| {
    for topic in [Topic::Plan, Topic::Optimize, Topic::Unit] {
        magnetite_fuzz::check(topic, text, "");
    }
});
