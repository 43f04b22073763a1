//! The options of Kingdoms, and the parser of each.

use std::sync::LazyLock;

use super::side_name::{SIDES, SideName};
use super::values::{Balance, Deadline, Delay, Distance, Helping, Pace, Reach, Scouts, Spread};
use crate::games::kingdoms::engine::figures::{LeastIncome, Rating, Sites, StartingMana, Tick};
use crate::param::{
    AnyParam, BadValue, Kind, MOD, Param, Value, choice_value, decimal, whole_value,
};
use crate::phrase::{Glossary, Lean, Number, Part, Piece, Vocabulary};

pub const MANA: Param<StartingMana> = Param::setting("mana");
pub const SIDE: Param<SideName> = Param::setting("side");
pub const BALANCE: Param<Balance> = Param::setting("balance");
pub const SITE: Param<Rating> = Param::setting("site");
pub const WALK: Param<Delay> = Param::optional_setting("walk");
pub const ROLLOUT: Param<Delay> = Param::optional_setting("rollout");
pub const PACE: Param<Pace> = Param::optional_setting("pace");
pub const SPREAD: Param<Spread> = Param::setting("spread");
pub const DISTANCE: Param<Distance> = Param::optional_setting("distance");
pub const AT: Param<Deadline> = Param::occasional_setting("at");
pub const SITES: Param<Reach> = Param::setting("sites");
pub const INCOME: Param<LeastIncome> = Param::new("income");
pub const HELPING: Param<Helping> = Param::setting("helping");
pub const SCOUTS: Param<Scouts> = Param::new("scouts");
pub const ATTACK: Param<bool> = Param::new("attack");

/// A plan takes every option of a comparison but the last one, `attack`.
pub const PLAN_OPTIONS: &[AnyParam] = COMPARE_OPTIONS.split_at(COMPARE_OPTIONS.len() - 1).0;
pub const COMPARE_OPTIONS: &[AnyParam] = &[
    MANA.any,
    SIDE.any,
    BALANCE.any,
    SITE.any,
    WALK.any,
    ROLLOUT.any,
    AT.any,
    DISTANCE.any,
    MOD.any,
    PACE.any,
    SPREAD.any,
    SITES.any,
    HELPING.any,
    ATTACK.any,
];
pub const GOAL_OPTIONS: &[AnyParam] = &[
    SITES.any,
    MANA.any,
    SIDE.any,
    BALANCE.any,
    WALK.any,
    ROLLOUT.any,
    AT.any,
    INCOME.any,
    HELPING.any,
    MOD.any,
    PACE.any,
    SPREAD.any,
    SITE.any,
    DISTANCE.any,
];

const AUTO: &str = "auto";

/// Looks a word up in `keywords.txt` and returns its role, such as `seconds` for "sec".
fn role(word: &str) -> Option<&'static str> {
    static ROLES: LazyLock<Glossary<&str>> =
        LazyLock::new(|| Glossary::embedded(include_str!("../units/data/keywords.txt"), Some));
    ROLES.find(word)
}

/// Strips a trailing word whose role is `unit`, so that `5 sec` becomes `5`.
fn without_unit<'a>(text: &'a str, unit: &str) -> &'a str {
    let number = text.trim_end_matches(|c: char| !c.is_numeric());
    if role(&text[number.len()..]) == Some(unit) { number } else { text }
}

choice_value!(Balance, "choice", role);
choice_value!(Pace, "choice", |word: &str| match &*word.to_lowercase() {
    "гра" | "гри" | "ігровий" => Some("game"),
    "гайд" | "посібник" => Some("guide"),
    _ => None,
});
choice_value!(Helping, "choice", |word: &str| match &*word.to_lowercase() {
    "true" | "on" | "так" | "да" => Some("yes"),
    "false" | "off" | "ні" | "нет" => Some("no"),
    _ => None,
});

choice_value!(Scouts, "scouts", |word: &str| match &*word.to_lowercase() {
    "а" => Some("a"),
    "б" | "в" => Some("b"),
    "обидва" | "обидві" => Some("both"),
    "no" | "ні" | "немає" => Some("none"),
    _ => None,
});

impl Value for SideName {
    const KIND: Kind = Kind::Name;

    fn parse(text: &str) -> Result<Self, BadValue> {
        let built_in = role(text).filter(|role| SIDES.contains(role));
        Self::new(built_in.unwrap_or(text)).ok_or(BadValue::NotAllowed)
    }

    fn print(&self) -> String {
        self.as_str().to_owned()
    }
}

whole_value!(LeastIncome, 0);
whole_value!(StartingMana, 0);

impl Value for Rating {
    const KIND: Kind = Kind::Decimal { most: Self::MAX_FACTOR };

    fn parse(text: &str) -> Result<Self, BadValue> {
        decimal(text, Self::new)
    }

    fn print(&self) -> String {
        self.factor().to_string()
    }
}

impl Value for Delay {
    const KIND: Kind = Kind::Seconds { most: Self::MAX_SECONDS };

    fn parse(text: &str) -> Result<Self, BadValue> {
        decimal(without_unit(text, "seconds"), Self::from_seconds)
    }

    fn print(&self) -> String {
        self.ticks().short_seconds().to_string()
    }
}

impl Value for Distance {
    const KIND: Kind = Kind::Decimal { most: Self::MAX_SQUARES };

    fn parse(text: &str) -> Result<Self, BadValue> {
        decimal(without_unit(text, "squares"), Self::from_squares)
    }

    fn print(&self) -> String {
        self.squares().to_string()
    }
}

impl Value for Spread {
    const KIND: Kind = Kind::Decimal { most: Self::MAX_SQUARES };

    fn parse(text: &str) -> Result<Self, BadValue> {
        decimal(without_unit(text, "squares"), Self::from_squares)
    }

    fn print(&self) -> String {
        self.0.print()
    }
}

impl Value for Deadline {
    const KIND: Kind = Kind::Text;

    /// Reads `3:00`, `3 min` or `2m30s`. A bare `3` is refused, since it could be minutes or
    /// seconds.
    fn parse(text: &str) -> Result<Self, BadValue> {
        let number = |text: &str| {
            text.trim().replace(',', ".").parse().ok().filter(|&value: &f64| value >= 0.0)
        };
        let clock = || {
            let (minutes, seconds) = text.split_once(':')?;
            let is_clock = seconds.trim().split(['.', ',']).next()?.len() == 2;
            let seconds = number(seconds).filter(|&seconds| is_clock && seconds < 60.0)?;
            Some(f64::from(minutes.trim().parse::<u32>().ok()?) * 60.0 + seconds)
        };
        let with_units = || {
            let chars: Vec<_> = text.chars().collect();
            let runs = chars.chunk_by(|a, b| a.is_alphabetic() == b.is_alphabetic());
            let runs: Vec<String> = runs.map(String::from_iter).collect();
            let seconds = |pair: &[String]| match role(pair.get(1)?)? {
                "minutes" => Some(number(&pair[0])? * 60.0),
                "seconds" => number(&pair[0]),
                _ => None,
            };
            runs.chunks(2).map(seconds).sum()
        };
        clock()
            .or_else(with_units)
            .and_then(Tick::from_seconds)
            .and_then(Self::new)
            .ok_or(BadValue::NotAllowed)
    }

    fn print(&self) -> String {
        self.to_string()
    }
}

impl Value for Reach {
    const KIND: Kind = Kind::Text;

    fn parse(text: &str) -> Result<Self, BadValue> {
        let pieces = Vocabulary::<(), ()>::default().read(text);
        match leading_sites(&pieces).filter(|&(_, taken)| taken == pieces.len()) {
            Some((sites, 1)) => Ok(Self::new(sites)),
            Some((sites, _)) => Ok(Self::Rated(sites)),
            None if text.eq_ignore_ascii_case(AUTO) => Ok(Self::Auto),
            None => Err(BadValue::NotAllowed),
        }
    }

    fn print(&self) -> String {
        match self {
            Self::Auto => AUTO.to_owned(),
            Self::Count(count) => count.to_string(),
            Self::Rated(sites) if sites.ratings().is_empty() => 0.to_string(),
            Self::Rated(sites) => {
                let runs = sites.ratings().chunk_by(|a, b| a == b);
                Vec::from_iter(runs.map(|run| format!("@{} x{}", run[0].factor(), run.len())))
                    .join(", ")
            }
        }
    }
}

/// Reads the sites at the start of `pieces`: a count such as `4`, or ratings such as `@2, @1.5 x2`
/// and `2 @1.5`. Also returns how many pieces they take up.
pub fn leading_sites<N, K>(pieces: &[Piece<N, K>]) -> Option<(Sites, usize)> {
    let part = |at: usize| pieces.get(at).map(|piece| &piece.part);
    let number = |at| match part(at)? {
        Part::Number(number) => Some(number),
        _ => None,
    };
    let is_at = |at| matches!(part(at), Some(Part::At));
    let (mut ratings, mut at) = (Vec::new(), 0);
    loop {
        let mut count = number(at);
        at += usize::from(count.is_some());
        let mut rated = Rating::SINGLE;
        if is_at(at) {
            rated = Rating::new(number(at + 1)?.decimal()?)?;
            at += 2;
            if let Some(after) =
                number(at).filter(|after| count.is_none() && after.lean == Lean::Back)
            {
                (count, at) = (Some(after), at + 1);
            }
        } else {
            count?;
        }
        let count = usize::try_from(count.map_or(Ok(1), Number::whole).ok()?).ok()?;
        if count > Sites::MAX - ratings.len() {
            return None;
        }
        ratings.extend(vec![rated; count]);
        let next = at + usize::from(matches!(part(at), Some(Part::And | Part::Comma)));
        if !is_at(next + usize::from(number(next).is_some())) {
            return Some((Sites::new(ratings), at));
        }
        at = next;
    }
}
