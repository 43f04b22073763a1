//! What must hold for any text.

use magnetite::internals::{Context, Language, Request, Values, ask, games};

/// Nothing panics, and an answer's replay line is read back as itself.
/// What follows a NUL in `text` is typed as options.
pub fn check(command: &str, text: &str, more_options: &str) {
    let language = if text.len() % 2 == 0 { Language::English } else { Language::Ukrainian };
    let cx = Context { language, ..Context::default() };
    let (input, options) = text.split_once('\0').unwrap_or((text, more_options));
    let attacker = match command {
        "battle" => Some("cruiser"),
        "duel" => Some("archer x8"),
        _ => None,
    };
    let inputs = attacker.into_iter().chain([input]).map(str::to_owned);
    let command = games().command(command).expect("a command");
    let request = Request { form_options: options.to_owned(), ..Request::new(command, inputs) };
    command.handler.complete(request.inputs.len() - 1, input, &Values::default(), &cx);

    // Long work would only slow the fuzzer down.
    let replay = |request| {
        let cx = Context { budget: cx.budget.part(20_000_000), ..cx.clone() };
        Some(ask(request, &cx).map(|answer| answer.replay)).filter(|_| !cx.budget.is_spent())
    };
    if let Some(Ok(Some(first))) = replay(request)
        && first.to_string().chars().count() <= 2_000
        && let Some(second) = replay(games().parse(&first.to_string()).expect("a replay line"))
    {
        assert_eq!(second.expect("a replay line is no mistake"), Some(first));
    }
}
