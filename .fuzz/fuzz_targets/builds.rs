#![no_main]

use magnetite::internals::{Game, Language, Options, Topic};
use magnetite_fuzz::{DESK, check};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let catalog = &DESK.kingdoms;
    if let Ok(first) = catalog.read(text, Options::default(), Options::default()) {
        let printed = first.read.print(Game::new(catalog, first.setup), Language::of(text));
        if printed.chars().count() <= 2_000 {
            let second = catalog.read(&printed, first.setup.into(), Options::default());
            assert_eq!(second.map(|second| second.read), Ok(first.read), "{printed}");
        }
    }
    // A whole answer takes far longer than reading does, so only some texts get one.
    if let Some(&topic) = [Topic::Plan, Topic::Optimize, Topic::Unit].get(text.len() % 11) {
        check(topic, text, "");
    }
});
