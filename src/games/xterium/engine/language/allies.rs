//! The players of one side, with `ally` between them.

use super::{Heading, MAX_GROUPS, MAX_PLAYERS, Mistake, MistakeKind, Reading, Role, bonus};
use crate::games::xterium::engine::{Catalog, Percent, Player, Side, Tech};
use crate::phrase::{Assumption, Language, Span, key};

const ALLY: [&str; 3] = ["ally", "союзник", "союзники"];

/// Splits the text at each `ally`, and returns the span of each player's part.
fn parts(text: &str) -> Vec<Span> {
    let (mut parts, mut start) = (Vec::new(), 0);
    for word in text.split(|c: char| !c.is_alphabetic()).filter(|it| ALLY.contains(&&*key(it))) {
        let at = word.as_ptr().addr() - text.as_ptr().addr();
        let rest = &text[at + word.len()..];
        let labelled =
            rest.trim_start_matches(|c: char| c == ' ' || c.is_ascii_digit()).strip_prefix(':');
        let labelled = labelled.filter(|after| rest.len() - after.len() <= 3);
        // Before coordinates, the word is a planet's name.
        if !rest.trim_start().starts_with('[') {
            parts.push(Span::from(start..at));
            start = text.len() - labelled.unwrap_or(rest).len();
        }
    }
    parts.push(Span::from(start..text.len()));
    parts
}

impl Catalog {
    /// Reads all the players of a side. There is always at least one.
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

    /// Reads the side that `/counter` or `/defend` will add to, which may have no units yet.
    pub fn read_own(&self, text: &str, side: Side) -> Result<Vec<Reading>, Mistake> {
        if text.trim().is_empty() {
            return Ok(vec![Reading::default()]);
        }
        self.read_side(text, side).or_else(|mistake| {
            // Bonuses alone are a side too.
            let empty = self.read(&format!("{text}\nnothing"), Side::Defender).ok();
            let empty = empty.filter(|reading| {
                reading.fleet.types() == 0 && reading.resources == [None; 3] && !reading.is_pasted
            });
            empty.map(|it| vec![it]).ok_or(mistake)
        })
    }

    /// Reads a list of unit types, such as `avatar, frigate`, and refuses figures in it.
    pub fn read_types(&self, text: &str) -> Result<Reading, Mistake> {
        let mut reading = self.read(text, Side::Defender)?;
        reading.assumptions.retain(|it| !matches!(it, Assumption::JustOne { .. }));
        let has_figure =
            reading.typed.or(&reading.research).is_known() || reading.resources != [None; 3];
        if has_figure || reading.fleet.groups().any(|(_, count)| count > 1) {
            return Err(Mistake::new(MistakeKind::NotTypes, Span::from(0..text.len())));
        }
        Ok(reading)
    }

    /// Finds a spy report in a chat message, from the line of its title to the end.
    pub fn find_report(&self, message: &str) -> Option<Span> {
        super::mistake::check_length(message).ok()?;
        let title = self.vocabulary.read(message).into_iter().find(|it| it.is(Heading::Title))?;
        let start = message[..title.span.start].rfind('\n').map_or(0, |at| at + 1);
        Some(Span::from(start..message.len()))
    }

    /// Prints text that reads back as `players`. The options carry the attack, shield and armour of
    /// the first of `given`, so the first player's are left out where they are the same.
    pub fn print_side(&self, players: &[Player], given: &[Player], language: Language) -> String {
        let print = |(at, Player { fleet, bonus }): (usize, &Player)| {
            let is_given = |tech| {
                at == 0
                    && given.first().is_some_and(|first| first.bonus.get(tech) == bonus.get(tech))
            };
            let main = Tech::MAIN.into_iter().filter(|&tech| !is_given(tech));
            let weapons =
                Tech::WEAPONS.into_iter().filter(|&tech| bonus.get(tech) != Percent::default());
            self.print_short(fleet, language) + &bonus::print(bonus, main.chain(weapons))
        };
        let ally = if language == Language::Ukrainian { ALLY[1] } else { ALLY[0] };
        Vec::from_iter(players.iter().enumerate().map(print)).join(&format!(" / {ally}: "))
    }
}
