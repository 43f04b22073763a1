//! Finds the request in a chat message, and leaves out the conversation around it.

use super::context::Context;
use super::game::Games;
use super::request::table::{Command, Request};
use crate::phrase::Span;
use crate::report::{harmless, say};

/// How many slashes of a message are tried as the start of a replay line.
const MAX_SLASHES: usize = 20;

/// Returns the request of a replay line of any game, if the message has one. Otherwise it returns a
/// request for `command` with the part of the message that looks like its input. Skipped text is
/// listed in the request's notes.
pub fn request(games: &Games, command: &'static Command, text: &str, cx: &Context) -> Request {
    let find = |text: &str| command.handler.find(text, cx);
    let pin = |line: Request| if line.is_whole() { line.as_answered() } else { line };
    let line = replay_line(games, find, text).map(|(span, request)| (span, pin(request)));
    let (span, mut request) = line.unwrap_or_else(|| {
        let span = find(text).unwrap_or(Span::from(0..text.len()));
        (span, Request::new(command, [span.of(text).trim().to_owned()]))
    });
    let around = [0..span.start, span.end..text.len()].map(|range| Span::from(range).of(text));
    for skipped in around.into_iter().filter(|it| it.contains(char::is_alphanumeric)) {
        let skipped = harmless(skipped.trim_matches(|c: char| c.is_whitespace() || c == '`'));
        request.notes.push(say!(cx.language, "posted-skipped", text = format!("`{skipped}`")));
    }
    request
}

/// Finds a replay line and its place in a message. `find` locates a command's input in a text.
fn replay_line(
    games: &Games,
    find: impl Fn(&str) -> Option<Span>,
    text: &str,
) -> Option<(Span, Request)> {
    let slashes = text.match_indices('/').map(|(at, _)| text.split_at(at));
    let starts = slashes.filter(|(before, rest)| {
        !before.ends_with(char::is_alphanumeric) && rest[1..].starts_with(char::is_alphabetic)
    });
    starts.take(MAX_SLASHES).find_map(|(before, rest)| {
        let end = match before.matches("```").count() % 2 {
            1 => rest.find("```"),
            _ if before.ends_with('`') => rest.find('`'),
            _ => rest.find('\n'),
        };
        // Input before or after the line, such as more steps of a build, must not be skipped as
        // conversation.
        let end = end.filter(|&end| find(&rest[end..]).is_none()).unwrap_or(rest.len());
        let request = games.parse(&rest[..end])?;
        find(before).is_none().then(|| (Span::from(before.len()..before.len() + end), request))
    })
}
