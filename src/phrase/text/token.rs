//! Splits folded text into words, digits and signs. All the ways to type one sign, such as `*` and
//! `×`, become the same token here.

use super::fold;
use crate::phrase::Span;

#[derive(Clone, Debug, PartialEq)]
pub enum Sign {
    Word(String),
    /// Digits, with any dots and commas that stand between digits.
    Digits(String),
    Times,
    And,
    Break,
    Line,
    Dot,
    Dash,
    Colon,
    At,
    Open,
    Close,
    /// An unknown symbol. It is kept, since it may have been meant to say something.
    Other,
}

#[derive(Clone, Debug)]
pub struct Token {
    pub sign: Sign,
    pub span: Span,
}

impl Token {
    pub fn word(&self) -> Option<&str> {
        match &self.sign {
            Sign::Word(word) => Some(word),
            _ => None,
        }
    }

    pub fn digits(&self) -> Option<&str> {
        match &self.sign {
            Sign::Digits(digits) => Some(digits),
            _ => None,
        }
    }

    pub fn touches(&self, next: &Self) -> bool {
        self.span.end == next.span.start
    }
}

pub fn tokens(text: &str) -> Vec<Token> {
    let letters = fold::letters(text);
    let chars: Vec<char> = letters.iter().map(|&(c, _)| c).collect();
    let mut tokens = Vec::new();
    let mut at = 0;
    while at < chars.len() {
        let (sign, length) = next_sign(&chars[at..]);
        let span = letters[at].1.to(letters[at + length - 1].1);
        tokens.extend(sign.map(|sign| Token { sign, span }));
        at += length;
    }
    tokens
}

/// Returns the folded words and digits of a name, which is the form that names and keywords are
/// stored in.
pub fn words(name: &str) -> Vec<String> {
    let text = |token: Token| match token.sign {
        Sign::Word(text) | Sign::Digits(text) => Some(text),
        _ => None,
    };
    tokens(name).into_iter().filter_map(text).collect()
}

/// Returns the sign that `chars` start with and its length in characters. The sign is `None` for
/// what is skipped: a space, a quotation mark or an underscore.
fn next_sign(chars: &[char]) -> (Option<Sign>, usize) {
    match chars {
        [first, ..] if first.is_ascii_digit() => {
            let digits = run(chars, |c| c.is_ascii_digit(), ".,");
            (Some(Sign::Digits(digits.iter().collect())), digits.len())
        }
        [first, ..] if first.is_alphabetic() => {
            let letters = run(chars, char::is_alphabetic, "'");
            let word: String = letters.iter().filter(|&&c| c != '\'').collect();
            let sign = match word.as_str() {
                "x" | "х" => Sign::Times,
                _ => Sign::Word(fold::one_alphabet(&word)),
            };
            (Some(sign), letters.len())
        }
        ['-' | '–' | '—' | '=', '>', ..] => (Some(Sign::Break), 2),
        [mute, ..] if mute.is_whitespace() || "'\"“”„‟‚«»‹_".contains(*mute) => {
            (symbol_sign(*mute), 1)
        }
        [symbol, ..] => (Some(symbol_sign(*symbol).unwrap_or(Sign::Other)), 1),
        [] => (None, 1),
    }
}

/// Returns the leading characters that pass `member`, including any of the `joiners` that has such
/// a character after it, like the dot in `1.5`.
fn run<'a>(chars: &'a [char], member: fn(char) -> bool, joiners: &str) -> &'a [char] {
    let belongs = |at: &usize| {
        let joins = joiners.contains(chars[*at]) && chars.get(at + 1).copied().is_some_and(member);
        member(chars[*at]) || joins
    };
    &chars[..(0..chars.len()).take_while(belongs).count()]
}

pub fn symbol_sign(symbol: char) -> Option<Sign> {
    Some(match symbol {
        '*' | '×' | '✖' | '✕' | '✗' | '⨯' | '❌' => Sign::Times,
        ',' | '+' | '&' | '➕' => Sign::And,
        '/' | '\\' | ';' | '|' | '>' | '!' | '?' | '•' | '·' | '‣' | '◦' | '●' | '▪' | '›'
        | '👉' | '│' | '┃' | '║' | '∙' | '⁃' | '、' => Sign::Break,
        '←'..='⇿' | '➔' | '➘'..='➾' | '⟰'..='⟿' | '⬅'..='⬇' | '⮕' | '▶'..='▻' | '⏩' => {
            Sign::Break
        }
        '\n' | '\r' | '\u{2028}' | '\u{2029}' => Sign::Line,
        '.' => Sign::Dot,
        '-' | '‐'..='―' | '−' | '─' | '━' | '═' => Sign::Dash,
        ':' | '=' => Sign::Colon,
        '@' => Sign::At,
        '(' | '[' | '{' => Sign::Open,
        ')' | ']' | '}' => Sign::Close,
        _ => return None,
    })
}
