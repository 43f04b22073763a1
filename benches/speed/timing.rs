//! Asks a command and times it.

use std::hint::black_box;
use std::time::{Duration, Instant};

use magnetite::internals::{Context, ask, games};
use serde_json::Value;

/// The median of at least five runs and one second, in milliseconds.
pub fn median<T>(mut work: impl FnMut() -> T) -> f64 {
    let (began, mut times) = (Instant::now(), Vec::new());
    while times.len() < 5 || began.elapsed() < Duration::from_secs(1) {
        let start = Instant::now();
        black_box(work());
        times.push(start.elapsed());
    }
    times.sort();
    times[times.len() / 2].as_secs_f64() * 1e3
}

/// All that the bot does for a command, but for sending it. A mistake gives `None`.
pub fn answer(line: &str, cx: &Context) -> Option<Value> {
    let cx = &cx.for_request();
    let answer = ask(games().parse(line).expect("a command"), cx).ok()?;
    black_box(answer.report.image.map(|image| image.encode(&cx.budget).expect("a chart")));
    Some(answer.json)
}

pub fn time(what: &str, line: &str, cx: &Context) {
    let outcome = if answer(line, cx).is_some() { "answered" } else { "refused" };
    println!("{:>9.2} ms  {what} ({outcome})", median(|| answer(line, cx)));
}
