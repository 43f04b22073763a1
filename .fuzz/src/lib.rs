//! What must hold for any text.

use std::sync::{Arc, LazyLock};

use magnetite::internals::{Context, Desk, Language, Request, Topic, Work, ask, complete};

pub static DESK: LazyLock<Arc<Desk>> = LazyLock::new(Arc::default);

/// Nothing panics, and an answer's replay line is read back as itself.
/// What follows a NUL in `text` is typed as options.
pub fn check(topic: Topic, text: &str, more_options: &str) {
    let language = if text.len() % 2 == 0 { Language::English } else { Language::Ukrainian };
    let cx = Context::new(Arc::clone(&DESK), language);
    let (input, options) = text.split_once('\0').unwrap_or((text, more_options));
    let inputs = match topic {
        Topic::Battle => vec!["cruiser".to_owned(), input.to_owned()],
        _ => vec![input.to_owned()],
    };
    let request = Request { topic, inputs, options: options.to_owned() };
    complete(&request, request.inputs.len() - 1, input, &cx);

    let replay = |request| match ask(request, &cx) {
        Work::Done(outcome) => Some(outcome.map(|answer| answer.replay)),
        // It has been read, and working it out would only slow the fuzzer down.
        Work::Long(_) => None,
    };
    if let Some(Ok(Some(first))) = replay(request)
        && first.to_string().chars().count() <= 2_000
        && let Some(second) = replay(Request::parse(&first.to_string()).expect("a replay line"))
    {
        assert_eq!(second.expect("a replay line is no mistake"), Some(first));
    }
}
