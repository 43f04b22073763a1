//! Blanks what chat adds around a list, so that spans still point into the text as typed.
//!
//! What is not known to be decoration stays, for a game to understand or to ask about.

mod clock;
mod emphasis;
mod markup;
mod plain;
mod steps;

pub use plain::Undecorated;

/// Removes the decoration from a list that has no clock times, such as a fleet, so `204:50` stays.
pub fn undecorate(text: &str) -> Undecorated {
    let mut plain = without_markdown(Undecorated::new(text));
    steps::strip(&mut plain);
    plain
}

/// Removes the decoration from steps, which may have a column of clock times beside them. A time
/// stays if it is the only one, or if `takes_time` accepts the word before it, given in lower case:
/// `wait 0:20`, `at:3:00`. `is_name` says whether an emoji's name is that of a unit.
pub fn undecorate_steps(
    text: &str,
    takes_time: impl Fn(&str) -> bool,
    is_name: impl Fn(&str) -> bool,
) -> Undecorated {
    let mut plain = Undecorated::new(text);
    markup::part_icons(&mut plain, is_name);
    let mut plain = without_markdown(plain);
    clock::strip(&mut plain, takes_time);
    steps::strip(&mut plain);
    steps::doubt_rising(&mut plain);
    plain
}

/// Removes only what wraps a drawing, since `~`, `#` and `-` are cells in it.
pub fn undecorate_drawing(text: &str) -> String {
    let mut plain = Undecorated::new(text);
    markup::strip_tags(&mut plain);
    markup::strip_wrapping(&mut plain);
    plain.text
}

fn without_markdown(mut plain: Undecorated) -> Undecorated {
    markup::strip_struck(&mut plain);
    markup::strip_tags(&mut plain);
    markup::strip_emoji(&mut plain);
    markup::strip_line_starts(&mut plain);
    emphasis::strip(&mut plain);
    // A bullet may have been inside the emphasis.
    markup::strip_line_starts(&mut plain);
    plain
}

#[cfg(test)]
mod tests;
