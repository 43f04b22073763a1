//! Mills in the world, typed as `x y z facing [wheel] [cells]` with `;` between them.

use std::fmt;
use std::ops::{Add, RangeInclusive};
use std::sync::LazyLock;

use crate::games::mill::engine::mistake::check_length;
use crate::games::mill::engine::{Mistake, MistakeKind, WetCells, Wheel};
use crate::phrase::{self, Choice, Glossary, Span, choices};

/// The distance from the origin to Minecraft's world border, in blocks.
const FARTHEST: u32 = 30_000_000;
/// The most words in one keyword, as in `looking at block`.
const LONGEST_LABEL: usize = 3;

/// A block's `x`, `y` and `z`, as Minecraft's F3 screen shows them. They grow east, up and south.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position(pub [i32; 3]);

impl Add<[i32; 3]> for Position {
    type Output = Self;

    fn add(self, offset: [i32; 3]) -> Self {
        Self([0, 1, 2].map(|axis| self.0[axis] + offset[axis]))
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [x, y, z] = self.0;
        write!(f, "{x} {y} {z}")
    }
}

/// Where the lowest mill of a farm's first tower stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Origin(pub Position);

impl Default for Origin {
    fn default() -> Self {
        Self(Position([0, 64, 0]))
    }
}

impl Origin {
    /// The heights at which the tallest tower still fits in the world.
    const HEIGHTS: RangeInclusive<i32> = -63..=288;

    /// Reads three coordinates, which are written as in a list of mills.
    pub(crate) fn read(text: &str) -> Option<Self> {
        check_length(text).ok()?;
        let mut words = without_labels(&words(text));
        words.retain(|&(word, _)| word != Word::End);
        let [(Word::Number(x), _), (Word::Number(y), _), (Word::Number(z), _)] = words[..] else {
            return None;
        };
        let has_room = [x, z].iter().all(|coordinate| coordinate.unsigned_abs() < FARTHEST - 1_000);
        (has_room && Self::HEIGHTS.contains(&y)).then_some(Self(Position([x, y, z])))
    }
}

/// Where the wheel points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Facing {
    North,
    East,
    South,
    West,
}

choices!(Facing { North => "north", East => "east", South => "south", West => "west" });

impl Facing {
    /// The offset of one block to the right, for someone who looks at the wheel from the front.
    pub(crate) fn right(self) -> [i32; 3] {
        let [x, _, z] = self.ahead();
        [z, 0, -x]
    }

    pub(crate) fn ahead(self) -> [i32; 3] {
        match self {
            Self::North => [0, 0, -1],
            Self::East => [1, 0, 0],
            Self::South => [0, 0, 1],
            Self::West => [-1, 0, 0],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mill {
    /// The position of the casing, which is the mill's own block. The hub is one block ahead.
    pub position: Position,
    pub facing: Facing,
    pub wheel: Wheel,
    pub cells: WetCells,
}

impl fmt::Display for Mill {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {:.1}", self.position, self.facing.id())?;
        if self.wheel != Wheel::default() {
            write!(f, " {}", self.wheel.id())?;
        }
        if self.cells != WetCells::ALL {
            write!(f, " {}", self.cells.get())?;
        }
        Ok(())
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Word {
    Number(i32),
    Facing(Facing),
    Wheel(Wheel),
    /// A word of the F3 screen that says nothing new.
    Label,
    /// The label `x`, `y` or `z`, as 0, 1 or 2.
    Axis(usize),
    /// A semicolon or a new line.
    End,
    Other,
}

/// A word and its span in the text.
type Typed = (Word, Span);

static WORDS: LazyLock<Glossary<Word>> = LazyLock::new(|| {
    Glossary::embedded(include_str!("../keywords.txt"), |role| match role {
        "label" => Some(Word::Label),
        "x" | "y" | "z" => "xyz".find(role).map(Word::Axis),
        _ => Facing::from_id(role).map(Word::Facing).or(Wheel::from_id(role).map(Word::Wheel)),
    })
});

impl Mill {
    pub const MAX: usize = 100;

    pub fn read_all(text: &str) -> Result<Vec<Self>, Mistake> {
        check_length(text)?;
        let words = without_labels(&words(&phrase::undecorate(text).text));
        let mut mills: Vec<Self> = Vec::new();
        for mut line in words.split(|&(word, _)| word == Word::End) {
            // A slash command loses line breaks, so a line may hold several mills.
            while let [(_, first), ..] = *line {
                let (mill, rest) = Self::read(line, mills.len() + 1)?;
                let (_, last) = line[line.len() - rest.len() - 1];
                let span = first.to(last);
                if let Some(twin) = mills.iter().position(|other| other.position == mill.position) {
                    return Err(Mistake::new(
                        MistakeKind::SamePlace(twin + 1, mills.len() + 1),
                        span,
                    ));
                }
                if mills.len() == Self::MAX {
                    return Err(Mistake::new(MistakeKind::TooManyMills, span));
                }
                mills.push(mill);
                line = rest;
            }
        }
        if mills.is_empty() {
            return Err(Mistake::new(MistakeKind::NoMills, Span::from(0..text.len())));
        }
        Ok(mills)
    }

    /// Writes the mills in the form that [`Self::read_all`] reads.
    pub fn print_all(mills: &[Self]) -> String {
        Vec::from_iter(mills.iter().map(Self::to_string)).join("; ")
    }

    /// Reads the mill at the start of `words`, and returns it with the words that follow. `number`
    /// is its place in the list, for a mistake to name.
    fn read(words: &[Typed], number: usize) -> Result<(Self, &[Typed]), Mistake> {
        let word = |at: usize| words.get(at).map(|&(word, _)| word);
        let blame = |kind, at: usize| {
            Mistake::new(
                kind,
                words.get(at).or(words.last()).map(|&(_, span)| span).unwrap_or_default(),
            )
        };
        let coordinate = |at| match word(at) {
            Some(Word::Number(value)) if value.unsigned_abs() <= FARTHEST => Ok(value),
            _ => Err(blame(MistakeKind::Coordinate(number), at)),
        };
        let position = Position([coordinate(0)?, coordinate(1)?, coordinate(2)?]);
        let Some(Word::Facing(facing)) = word(3) else {
            return Err(blame(MistakeKind::Facing(number), 3));
        };

        let (mut wheel, mut cells, mut at) = (None, None, 4);
        loop {
            let numbers =
                words[at..].iter().take_while(|(next, _)| matches!(next, Word::Number(_))).count();
            match word(at) {
                Some(Word::Wheel(named)) if wheel.is_none() => wheel = Some(named),
                // Coordinates come in threes, so a lone number or the first of four is this mill's
                // count of wet cells.
                Some(Word::Number(count)) if cells.is_none() && numbers % 3 == 1 => {
                    let count = u64::try_from(count).ok().and_then(WetCells::new);
                    cells = Some(count.ok_or_else(|| blame(MistakeKind::Extra(number), at))?);
                }
                Some(_) if numbers < 2 => return Err(blame(MistakeKind::Extra(number), at)),
                _ => break,
            }
            at += 1;
        }
        let (wheel, cells) = (wheel.unwrap_or_default(), cells.unwrap_or(WetCells::ALL));
        Ok((Self { position, facing, wheel, cells }, &words[at..]))
    }
}

/// Splits the text into words. A keyword of several words, such as `water wheel`, becomes one.
fn words(text: &str) -> Vec<Typed> {
    let ends = |c: char| matches!(c, ';' | '|' | '\n');
    let parts = |c: char| ends(c) || c.is_whitespace() || ",/()[]':=".contains(c);
    let letters = phrase::letters(text);
    let chunks = letters.chunk_by(|&(left, _), &(right, _)| !parts(left) && !parts(right));
    let word = |chunk: &[(char, Span)]| {
        let (&(first, start), &(_, end)) = chunk.first().zip(chunk.last())?;
        let minus = |&(c, _): &(char, Span)| if "−–—‐‑".contains(c) { '-' } else { c };
        let typed: String = chunk.iter().map(minus).collect();
        let word = match typed.parse() {
            _ if ends(first) => Word::End,
            _ if parts(first) => return None,
            Ok(number) => Word::Number(number),
            Err(_) => WORDS.find(&typed).unwrap_or(Word::Other),
        };
        Some((word, start.to(end)))
    };
    let single: Vec<Typed> = chunks.filter_map(word).collect();

    let (mut words, mut rest) = (Vec::new(), &single[..]);
    while let [first, ..] = *rest {
        let is_letters = |&&(word, _): &&Typed| !matches!(word, Word::Number(_) | Word::End);
        let most = rest.iter().take(LONGEST_LABEL).take_while(is_letters).count();
        let longest = (2..=most).rev().find_map(|length| {
            let ((_, start), (_, end)) = (first, rest[length - 1]);
            let span = start.to(end);
            Some(((WORDS.find(span.of(text))?, span), length))
        });
        let (word, length) = longest.unwrap_or((first, 1));
        words.push(word);
        rest = &rest[length..];
    }
    words
}

/// Removes the F3 screen's labels and the names of the axes. An axis that is out of order, as in
/// `y=63 x=4`, is kept so that it causes a mistake.
fn without_labels(words: &[Typed]) -> Vec<Typed> {
    let mut kept: Vec<Typed> = Vec::new();
    let mut next_axis = 0;
    for &(word, span) in words {
        // A facing, `y` or `z` on a new line continues the same mill. F3 shows the facing on a line
        // of its own.
        if matches!(word, Word::Facing(_)) || word == Word::Axis(next_axis) && next_axis > 0 {
            while kept.pop_if(|(last, _)| *last == Word::End).is_some() {}
        }
        match word {
            Word::Label => {}
            Word::Axis(axis) if axis == next_axis => next_axis = (axis + 1) % 3,
            _ => kept.push((word, span)),
        }
    }
    kept
}
