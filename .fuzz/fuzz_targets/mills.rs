#![no_main]

use magnetite::internals::Topic;

libfuzzer_sys::fuzz_target!(|text: &str| {
    for topic in [Topic::MillCheck, Topic::MillSpacing, Topic::MillWear, Topic::MillFarm] {
        magnetite_fuzz::check(topic, text, "");
    }
});
