//! The players of one side, with `ally` between them.

use super::{MAX_GROUPS, MAX_PLAYERS, Mistake, MistakeKind, Reading, bonus};
use crate::games::xterium::engine::{Catalog, Percent, Player, Side, Tech};
use crate::phrase::{Language, Span, key};

const ALLY: [&str; 3] = ["ally", "союзник", "союзники"];

/// Each player's part of the text.
fn parts(text: &str) -> Vec<Span> {
    let (mut parts, mut start) = (Vec::new(), 0);
    for word in text.split(|c: char| !c.is_alphabetic()).filter(|it| ALLY.contains(&&*key(it))) {
        let at = word.as_ptr().addr() - text.as_ptr().addr();
        let rest = &text[at + word.len()..];
        let labelled =
            rest.trim_start_matches(|c: char| c == ' ' || c.is_ascii_digit()).strip_prefix(':');
        let labelled = labelled.filter(|after| rest.len() - after.len() <= 3);
        // Before coordinates it is a planet's name.
        if !rest.trim_start().starts_with('[') {
            parts.push(Span::from(start..at));
            start = text.len() - labelled.unwrap_or(rest).len();
        }
    }
    parts.push(Span::from(start..text.len()));
    parts
}

impl Catalog {
    /// At least one player.
    pub fn read_side(&self, text: &str, side: Side) -> Result<Vec<Reading>, Mistake> {
        super::mistake::check_length(text)?;
        let parts = parts(text);
        if let Some(&extra) = parts.get(MAX_PLAYERS) {
            return Err(Mistake::new(MistakeKind::TooManyPlayers, extra));
        }
        let read = |&part: &Span| {
            self.read(part.of(text), side).map_err(|Mistake { kind, span, fix }| Mistake {
                kind,
                span: Span::from(part.start + span.start..part.start + span.end),
                fix: fix.map(|fix| part.replace(text, &fix)),
            })
        };
        let readings: Vec<_> = parts.iter().map(read).collect::<Result<_, _>>()?;
        if readings.len() > 1
            && readings.iter().map(|it| it.fleet.types()).sum::<usize>() > MAX_GROUPS
        {
            return Err(Mistake::new(MistakeKind::TooManyPlayers, Span::default()));
        }
        Ok(readings)
    }

    /// Attackers that are yet to be added to, so there may be no ships.
    pub fn read_own(&self, text: &str) -> Result<Vec<Reading>, Mistake> {
        if text.trim().is_empty() {
            return Ok(vec![Reading::default()]);
        }
        self.read_side(text, Side::Attacker).or_else(|mistake| {
            let empty = self.read(text, Side::Defender).ok().filter(|it| it.fleet.types() == 0);
            empty.map(|it| vec![it]).ok_or(mistake)
        })
    }

    /// The text that reads as `players`, where the options give the attack, shield and armour of
    /// the first of `given`.
    pub fn print_side(&self, players: &[Player], given: &[Player], language: Language) -> String {
        let print = |(at, Player { fleet, bonus }): (usize, &Player)| {
            let is_given = |tech| {
                at == 0 && given.first().is_some_and(|it| it.bonus.get(tech) == bonus.get(tech))
            };
            let main = Tech::MAIN.into_iter().filter(|&tech| !is_given(tech));
            let weapons =
                Tech::WEAPONS.into_iter().filter(|&it| bonus.get(it) != Percent::default());
            self.print_short(fleet, language) + &bonus::print(bonus, main.chain(weapons))
        };
        let ally = if language == Language::Ukrainian { ALLY[1] } else { ALLY[0] };
        Vec::from_iter(players.iter().enumerate().map(print)).join(&format!(" / {ally}: "))
    }
}
