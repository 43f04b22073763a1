#![no_main]

use magnetite::internals::kingdoms::{Catalog, Player, Options};
use magnetite::internals::Language;
use magnetite_fuzz::check;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let catalog = &*Catalog::retail().unwrap();
    if let Ok(first) = catalog.read(text, &Options::default()) {
        let printed = first.read.print(Player::new(catalog, first.setup), Language::of(text));
        if printed.chars().count() <= 2_000 {
            let second = catalog.read(&printed, &Options { given: Player::new(catalog, first.setup).values(), ..Options::default() });
            assert_eq!(second.map(|second| second.read), Ok(first.read), "{printed}");
        }
    }
    // A whole answer takes far longer than reading does, so only some texts get one.
    if let Some(&command) = ["plan", "optimize", "unit", "duel"].get(text.len() % 11) {
        check(command, text, "");
    }
});
