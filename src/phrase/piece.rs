//! Turns tokens into what a game's grammar wants: names, keywords, numbers and separators.

use std::sync::LazyLock;

use super::matching::spelling::Spelling;
use super::matching::whole::WholeNames;
use super::numbers::range;
use super::text::token::{Sign, Token, tokens, words};
use super::{Fit, Found, Glossary, Lean, Names, Number, Span, Written};

/// The most words that are tried together as one name or keyword.
const LONGEST_NAME: usize = 4;

/// The role of a word that means the same in every game's lists. The words are in `keywords.txt`.
#[derive(Clone, Copy, PartialEq)]
enum Common {
    And,
    Then,
    /// A word that changes nothing, such as "please".
    Filler,
    /// A grammatical word that has no meaning here, such as "if". It is never taken for the start
    /// of a name or for a misspelt one.
    Function,
    /// A word that may follow a count, such as "pcs" or "times".
    Pieces,
    SoundsLike(u64),
    /// A suffix that adds this many zeros to a number, such as `k`.
    Zeros(usize),
    Number(u64),
}

static COMMON: LazyLock<Glossary<Common>> = LazyLock::new(|| {
    Glossary::embedded(include_str!("keywords.txt"), |role| match role.split_once(' ') {
        Some(("sounds", number)) => number.parse().ok().map(Common::SoundsLike),
        Some(("zeros", zeros)) => zeros.parse().ok().map(Common::Zeros),
        _ => match role {
            "and" => Some(Common::And),
            "then" => Some(Common::Then),
            "filler" => Some(Common::Filler),
            "function" => Some(Common::Function),
            "pieces" => Some(Common::Pieces),
            number => number.parse().ok().map(Common::Number),
        },
    })
});

/// The start of a line that is not empty.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LineStart {
    /// Whether the line is indented, or opened by a bullet, a step number or a time.
    pub is_listed: bool,
    pub follows_empty_line: bool,
}

/// What a piece of the text means. `N` is what the game's names stand for, and `K` is the role of
/// one of its keywords.
#[derive(Clone, Debug, PartialEq)]
pub enum Part<N, K> {
    Name(Found<N>),
    Keyword(K),
    Number(Number),
    /// A word that dictation may have written for this number.
    SoundsLike(u64),
    /// An `x` that has no number.
    Times,
    /// A comma, "and" or a plus.
    And,
    /// A comma. It is read as `And`, until `with_layout` tells it from "and" and a plus.
    Comma,
    /// The start of a line. Only `with_layout` adds it.
    Line(LineStart),
    /// Any other separator.
    Break,
    Dash,
    Colon,
    At,
    Open,
    Close,
    Unknown,
}

#[derive(Clone, Debug)]
pub struct Piece<N, K> {
    pub part: Part<N, K>,
    pub span: Span,
}

/// A game's names and keywords.
#[derive(Clone, Debug)]
pub struct Vocabulary<N, K> {
    pub names: Names<N>,
    pub keywords: Glossary<K>,
    whole: WholeNames,
}

impl<N, K> Default for Vocabulary<N, K> {
    fn default() -> Self {
        Self::new(Names::default(), Glossary::default())
    }
}

impl<N, K> Vocabulary<N, K> {
    pub fn new(names: Names<N>, keywords: Glossary<K>) -> Self {
        Self { names, keywords, whole: WholeNames::default() }
    }
}

/// What the next tokens mean, and how many tokens that takes. The part is `None` for tokens that
/// are skipped, such as a filler word.
type Taken<N, K> = (Option<Part<N, K>>, usize);

impl<N: Copy + Ord, K: Copy> Vocabulary<N, K> {
    /// Makes a name read as one piece even if it holds a number, sign or keyword, as `Archer 2`
    /// does. Add all names before calling this.
    pub fn keep_whole(&mut self, name: &str) {
        self.whole.add(&self.split_times(name, tokens(name)));
    }

    /// Whether `name` and a number after it could read as a longer name.
    pub fn is_continued_by_number(&self, name: &str) -> bool {
        self.whole.is_continued_by_number(&tokens(name))
    }

    /// Reads any text. A word that means nothing comes out as [`Part::Unknown`].
    pub fn read(&self, text: &str) -> Vec<Piece<N, K>> {
        let mut pieces: Vec<Piece<N, K>> = Vec::new();
        for piece in self.pieces(text) {
            match (&piece.part, pieces.last_mut()) {
                (Part::Unknown, Some(last)) if matches!(last.part, Part::Unknown) => {
                    last.span.end = piece.span.end
                }
                _ => pieces.push(piece),
            }
        }
        pieces
    }

    /// Returns what some unknown words were probably meant to name. Single letters and common
    /// words, such as "the", suggest nothing by themselves.
    pub fn likely(&self, text: &str) -> Vec<N> {
        let is_telling = |word: &String| word.chars().count() > 1 && COMMON.role(&[word]).is_none();
        if words(text).iter().any(is_telling) { self.names.likely(text) } else { Vec::new() }
    }

    /// Whether every word means something. It stops at the first that does not.
    pub fn knows(&self, text: &str) -> bool {
        self.pieces(text).all(|piece| !matches!(piece.part, Part::Unknown))
    }

    fn pieces(&self, text: &str) -> impl Iterator<Item = Piece<N, K>> {
        let tokens = range::join(text, &self.split_times(text, tokens(text)));
        let mut at = 0;
        let next = move || {
            let rest = &tokens[at..];
            let first = rest.first()?;
            let is_glued = tokens[..at]
                .last()
                .is_some_and(|last| last.word().is_some() && last.touches(first));
            let usual = self.number(text, rest, is_glued).unwrap_or_else(|| self.sign(text, rest));
            let (_, usual_length) = usual;
            let (part, length) = self
                .whole_name(text, rest)
                .filter(|&(_, length)| length >= usual_length)
                .unwrap_or(usual);
            at += length;
            Some(part.map(|part| Piece { part, span: first.span.to(rest[length - 1].span) }))
        };
        std::iter::from_fn(next).flatten()
    }

    /// Whether `text` has a one-word keyword of this role. This is far quicker than reading the
    /// text.
    pub fn may_hold(&self, text: &str, keyword: K) -> bool
    where
        K: PartialEq,
    {
        let tokens = self.split_times(text, tokens(text));
        tokens
            .iter()
            .filter_map(Token::word)
            .any(|word| self.keywords.role(&[word]) == Some(keyword))
    }

    /// Splits the `x` off as a times sign in `lodex3` and `3xlode`, but not in `rax2`, where it is
    /// part of a name.
    fn split_times(&self, text: &str, tokens: Vec<Token>) -> Vec<Token> {
        const X: [char; 4] = ['x', 'X', 'х', 'Х'];
        let mut parted = Vec::with_capacity(tokens.len());
        for (at, token) in tokens.iter().enumerate() {
            let (Span { start, end }, typed) = (token.span, token.span.of(text));
            let before = tokens[..at]
                .last()
                .is_some_and(|last| last.digits().is_some() && last.touches(token));
            let after = tokens
                .get(at + 1)
                .is_some_and(|next| next.digits().is_some() && token.touches(next));
            let word = token.word().filter(|word| (before || after) && !self.is_name(word));
            let piece = |sign, range| Token { sign, span: Span::from(range) };
            let without_x = |word: &str| Sign::Word(word.to_owned());
            if let Some((word, typed)) = word
                .and_then(|word| word.strip_suffix(X))
                .zip(typed.strip_suffix(X))
                .filter(|_| after)
            {
                let x = start + typed.len();
                parted.extend([piece(without_x(word), start..x), piece(Sign::Times, x..end)]);
            } else if let Some((word, typed)) = word
                .and_then(|word| word.strip_prefix(X))
                .zip(typed.strip_prefix(X))
                .filter(|_| before)
            {
                let x = end - typed.len();
                parted.extend([piece(Sign::Times, start..x), piece(without_x(word), x..end)]);
            } else {
                parted.push(token.clone());
            }
        }
        parted
    }

    fn whole_name(&self, text: &str, tokens: &[Token]) -> Option<Taken<N, K>> {
        let length = self.whole.length(tokens)?;
        let typed = tokens[0].span.to(tokens[length - 1].span).of(text);
        Some((Some(Part::Name(self.names.spelled(&Spelling::of(&words(typed)))?)), length))
    }

    fn is_name(&self, word: &str) -> bool {
        self.names.fits(&Spelling::of(&[word])).next().is_some()
    }

    fn is_known(&self, word: &str) -> bool {
        self.keywords.role(&[word]).is_some()
            || self.names.fits(&Spelling::of(&[word])).any(|(fit, _)| fit < Fit::Prefix)
    }

    fn sign(&self, text: &str, tokens: &[Token]) -> Taken<N, K> {
        let part = match tokens[0].sign {
            Sign::Word(_) => return self.words(tokens),
            // A star away from any number is emphasis or a bullet.
            Sign::Times if tokens[0].span.of(text) == "*" && !is_negative(&tokens[1..]) => {
                return (None, 1);
            }
            Sign::Times => Part::Times,
            Sign::Other | Sign::Digits(_) => Part::Unknown,
            Sign::And => Part::And,
            Sign::Break | Sign::Line | Sign::Dot => Part::Break,
            Sign::Dash => Part::Dash,
            Sign::Colon => Part::Colon,
            Sign::At => Part::At,
            Sign::Open => Part::Open,
            Sign::Close => Part::Close,
        };
        (Some(part), 1)
    }

    /// Reads the longest name or keyword that `tokens` start with. If a name and a keyword are
    /// equally long, the keyword wins.
    fn words(&self, tokens: &[Token]) -> Taken<N, K> {
        let run = Run::at(tokens);
        for count in (1..=run.words.len()).rev() {
            let (words, length) = (&run.words[..count], run.ends[count - 1]);
            let allows_typos = count <= run.loose;
            if let Some(keyword) = self.keywords.role(words).filter(|_| allows_typos) {
                return (Some(Part::Keyword(keyword)), length);
            }
            match COMMON.role(words).filter(|_| allows_typos) {
                Some(Common::And) => return (Some(Part::And), length),
                Some(Common::Then) => return (Some(Part::Break), length),
                Some(Common::Filler) => return (None, length),
                Some(Common::SoundsLike(number)) => {
                    return (Some(Part::SoundsLike(number)), length);
                }
                Some(_) => return (Some(Part::Unknown), length),
                None => {}
            }
            let is_common = |word: &str| COMMON.role(&[word]).is_some();
            // In `swords mana:100`, the two words must not be taken for a misspelt Swordsman.
            let has_keyword = words[1..].iter().any(|&word| self.keywords.role(&[word]).is_some());
            let is_option =
                has_keyword && tokens.get(length).is_some_and(|next| next.sign == Sign::Colon);
            let may_differ = || {
                allows_typos && !has_keyword && !is_common(words[0]) && !is_common(words[count - 1])
            };
            let typed = Spelling::of(words);
            let found = match self.names.spelled(&typed) {
                Some(found) if found.fit() != Fit::Exact && is_option => continue,
                Some(found) if found.fit() < Fit::Prefix || may_differ() => found,
                None if may_differ() => {
                    // A correction never joins known words into a third name.
                    let may_correct = count == 1 || !words.iter().all(|word| self.is_known(word));
                    let corrected =
                        || self.names.in_latin(words).or_else(|| self.names.misspelled(words));
                    match self.names.word_by_word(words).or_else(|| may_correct.then(corrected)?) {
                        Some(found) => found,
                        None => continue,
                    }
                }
                _ => continue,
            };
            // "Gold knight" is one unknown name, not a shortened Gold Dragon and then a Knight.
            let next = run.words[..run.loose].get(count);
            if found.unfinished
                && next.is_some_and(|&next| {
                    self.keywords.role(&[next]).is_none() && COMMON.role(&[next]).is_none()
                })
            {
                return (Some(Part::Unknown), run.ends[count]);
            }
            return (Some(Part::Name(found)), length);
        }
        (Some(Part::Unknown), 1)
    }

    /// Reads a number with its signs and suffixes: `x3`, `3x`, `(3)`, `3 шт.`, `2.5k`. `is_glued`
    /// says that it follows a word without a space, as in `lode3`.
    fn number(&self, text: &str, tokens: &[Token], is_glued: bool) -> Option<Taken<N, K>> {
        let sign_at = |at: usize| tokens.get(at).map(|token| &token.sign);
        let is_bracketed = sign_at(0) == Some(&Sign::Open);
        let mut at = usize::from(is_bracketed);
        let has_times = sign_at(at) == Some(&Sign::Times);
        at += usize::from(has_times);

        let (digits, length) =
            digits(text, tokens.get(at..)?).or_else(|| spelled_out(&tokens[at..]))?;
        let mut lean = match tokens[at].sign {
            _ if has_times || is_bracketed => Lean::Back,
            Sign::Word(_) => Lean::Forward,
            _ if is_glued
                && !tokens
                    .get(length)
                    .is_some_and(|next| next.word().is_some() && tokens[0].touches(next)) =>
            {
                Lean::Back
            }
            _ => Lean::Neither,
        };
        at += length;

        let mut zeros = 0;
        if let Some(Common::Zeros(more)) = self.suffix(&tokens[at..]) {
            (zeros, at) = (more, at + 1);
        }
        let hyphen =
            usize::from(sign_at(at) == Some(&Sign::Dash) && tokens[at - 1].touches(&tokens[at]));
        if self.suffix(&tokens[at + hyphen..]) == Some(Common::Pieces) {
            at += hyphen + 1;
        } else if !has_times
            && let [times, after @ ..] = &tokens[at + hyphen..]
            && times.sign == Sign::Times
        {
            let is_own = |next: &Token| tokens[at - 1].touches(times) && !times.touches(next);
            if after.first().is_none_or(|next| next.digits().is_none() || is_own(next)) {
                at += hyphen + 1;
                lean = if is_bracketed { lean } else { Lean::Forward };
            }
        }
        if is_bracketed {
            at += usize::from(sign_at(at) == Some(&Sign::Dot));
            sign_at(at).filter(|&sign| *sign == Sign::Close)?;
            at += 1;
        }
        let is_digits = |at: usize| tokens[at].digits().is_some();
        let written = match at {
            1 if is_digits(0) => Written::InDigits,
            3 if is_bracketed && is_digits(1) => Written::InBrackets,
            _ => Written::AsCount,
        };
        Some((Some(Part::Number(Number { digits, zeros, lean, written })), at))
    }

    /// Returns the suffix of a number, such as `k` or `pcs`, that `tokens` start with. A word that
    /// starts one of the game's names or keywords is not a suffix: `4 M-19` is not four million.
    fn suffix(&self, tokens: &[Token]) -> Option<Common> {
        let common = COMMON.role(&[tokens.first()?.word()?])?;
        let is_suffix = matches!(common, Common::Zeros(_) | Common::Pieces);
        (is_suffix && matches!(self.words(tokens), (Some(Part::Unknown), _))).then_some(common)
    }
}

fn is_negative(tokens: &[Token]) -> bool {
    matches!(tokens, [dash, number, ..] if dash.sign == Sign::Dash && number.digits().is_some() && dash.touches(number))
}

/// Reads digits with any further groups of three, as in `1 234 567` or `1'234`. Returns them joined
/// by spaces, and the number of tokens taken.
fn digits(text: &str, tokens: &[Token]) -> Option<(String, usize)> {
    let is_plain = |digits: &str| digits.bytes().all(|b| b.is_ascii_digit());
    let first = tokens.first()?.digits()?;
    let can_group = first.len() <= 3 && is_plain(first) && !first.starts_with('0');
    let group = |pair: &'_ [Token]| {
        let gap = Span::from(pair[0].span.end..pair[1].span.start).of(text);
        let is_space = matches!(gap, " " | "\u{a0}" | "\u{202f}" | "\u{2009}" | "'" | "’" | "_");
        let group = pair[1].digits().filter(|group| group.len() == 3 && is_plain(group));
        group.filter(|_| can_group && is_space).map(str::to_owned)
    };
    let groups: Vec<_> =
        [first.to_owned()].into_iter().chain(tokens.windows(2).map_while(group)).collect();
    Some((groups.join(" "), groups.len()))
}

/// Reads a number in words, such as `five`, `twenty-five` or `a dozen`. Returns its digits and the
/// number of tokens taken.
fn spelled_out(tokens: &[Token]) -> Option<(String, usize)> {
    let run = Run::at(tokens);
    let words = &run.words[..run.loose];
    let value = |range| match COMMON.role(words.get(range)?) {
        Some(Common::Number(value)) => Some(value),
        _ => None,
    };
    let (value, count) = match (value(0..2), value(0..1), value(1..2)) {
        (Some(both), ..) => (both, 2),
        (_, Some(tens @ 20..), Some(units @ 1..=9)) => (tens + units, 2),
        (_, first, _) => (first?, 1),
    };
    Some((value.to_string(), run.ends[count - 1]))
}

/// Words in a row that could be one name.
struct Run<'a> {
    words: Vec<&'a str>,
    /// For each word, the number of tokens up to and including it.
    ends: Vec<usize>,
    /// How many words come before the first dot or digit. Only these may be matched loosely, with
    /// typos or cut short.
    loose: usize,
}

impl<'a> Run<'a> {
    fn at(tokens: &'a [Token]) -> Self {
        let mut run = Self { words: Vec::new(), ends: Vec::new(), loose: 0 };
        let mut allows_typos = true;
        for (at, token) in tokens.iter().enumerate() {
            let is_glued = tokens[..at].last().is_some_and(|last| last.touches(token));
            match &token.sign {
                _ if run.words.len() == LONGEST_NAME => break,
                Sign::Word(word) => run.words.push(word),
                Sign::Digits(digits) if is_glued => {
                    allows_typos = false;
                    run.words.push(digits);
                }
                Sign::Dash if is_glued => continue,
                Sign::Dot if is_glued => {
                    allows_typos = false;
                    continue;
                }
                _ => break,
            }
            run.ends.push(at + 1);
            run.loose += usize::from(allows_typos);
        }
        run
    }
}

impl Number {
    /// Parses a text that holds one number and nothing else.
    pub fn parse(text: &str) -> Option<Self> {
        match &Vocabulary::<(), ()>::default().read(text)[..] {
            [Piece { part: Part::Number(number), .. }] => Some(number.clone()),
            _ => None,
        }
    }
}
