//! Settles the side, and with it which unit each name means.

use std::collections::{BTreeMap, BTreeSet};

use crate::games::kingdoms::engine::build::language::line::Mention;
use crate::games::kingdoms::engine::build::language::mistake::{Mistake, MistakeKind, Suggestion};
use crate::games::kingdoms::engine::build::player::Player;
use crate::games::kingdoms::engine::build::setup::Setup;
use crate::games::kingdoms::engine::units::{Keyword, Part, Piece, SideId, UnitId};
use crate::phrase::{Found, Language, Span, other_layout, words};

const MAX_SUGGESTED: usize = 3;
/// Words that a corrected text never leaves out, since that would reverse its meaning.
const NEGATIONS: &[&str] = &[
    "no",
    "not",
    "dont",
    "never",
    "without",
    "skip",
    "after",
    "instead",
    "не",
    "без",
    "ні",
    "після",
    "замість",
    "после",
];

/// Turns the names in a text into units, and makes suggestions for those that it cannot.
pub struct Resolver<'a> {
    player: Player<'a>,
    text: &'a str,
    pieces: &'a [Piece],
    /// Whether the player asked for a side. If not, the names decide it.
    is_explicit: bool,
    /// The sides that the build may be of, the preferred one first.
    sides: Vec<SideId>,
    /// The first of `sides` on which the most names resolve. Suggestions favour its units.
    likely: SideId,
}

impl<'a> Resolver<'a> {
    /// `player` has the side that was asked for, or else the default one.
    pub fn new(player: Player<'a>, text: &'a str, pieces: &'a [Piece], is_explicit: bool) -> Self {
        let first = player.setup.side;
        let others = player.roster.sides().filter(|&side| !is_explicit && side != first);
        let sides: Vec<_> = [first].into_iter().chain(others).collect();
        let misses = |&side: &SideId| {
            let is_miss = |piece: &&Piece| matches!(&piece.part, Part::Name(found) if !is_on(player, found, side));
            pieces.iter().filter(is_miss).count()
        };
        let likely = sides.iter().copied().min_by_key(misses).unwrap_or(first);
        Self { player, text, pieces, is_explicit, sides, likely }
    }

    fn on(&self, side: SideId) -> Player<'a> {
        Player { setup: Setup { side, ..self.player.setup }, ..self.player }
    }

    /// Refuses the first unknown word. Words after an "until" that has no time are not checked,
    /// since that "until" is the better thing to point at.
    pub fn check_known(&self) -> Result<(), Mistake> {
        let is_vague = |pair: &[Piece]| {
            pair[0].part == Part::Keyword(Keyword::Until)
                && !matches!(pair[1].part, Part::Number(_) | Part::Colon)
        };
        let mut before_until = self
            .pieces
            .iter()
            .take(self.pieces.windows(2).position(is_vague).unwrap_or(usize::MAX));
        before_until
            .position(|piece| piece.part == Part::Unknown)
            .map_or(Ok(()), |at| Err(self.unknown(at)))
    }

    /// Adds suggestions to the grammar's mistake about a word that means nothing where it stands.
    pub fn explained(&self, mistake: Mistake) -> Mistake {
        let at = self.pieces.iter().position(|piece| piece.span == mistake.span);
        at.filter(|_| matches!(mistake.kind, MistakeKind::Unknown(_)))
            .map_or(mistake, |at| self.unknown(at))
    }

    /// Offers the name that the piece at `at` is like, or else the text without it.
    fn unknown(&self, at: usize) -> Mistake {
        let pieces = self.pieces;
        let (vocabulary, span) = (&self.player.catalog.vocabulary, pieces[at].span);
        let (typed, menu) = (span.of(self.text), self.menu(self.likely, &pieces[..at]));
        let retyped = vocabulary.names.find(&other_layout(typed)).map(|found| found.best(|_| true));
        let mut nearest = match pieces[at].part {
            Part::Unknown => retyped.unwrap_or_else(|| vocabulary.likely(typed)),
            _ => Vec::new(),
        };
        nearest.retain(|&unit| !self.player.unit(unit).sides.is_empty());
        // Most short words are one letter from some name.
        if matches!(typed.chars().count(), 3 | 4) {
            nearest.retain(|unit| menu.contains(unit));
        }
        let is_likely = |&unit: &UnitId| self.on(self.likely).has(unit);
        if self.is_explicit || nearest.iter().any(is_likely) {
            nearest.retain(is_likely);
        }
        nearest.truncate(MAX_SUGGESTED);
        if let [_, _, ..] = nearest[..]
            && typed.chars().count() < 3
        {
            return self.ambiguous(self.likely, nearest, span);
        }
        let Some(&first) = nearest.first() else {
            return Mistake::new(MistakeKind::Unknown(Suggestion::Menu(menu)), span)
                .with_fix(self.without(at));
        };
        let whole = vocabulary.names.whole_span(self.text, span, first);
        Mistake {
            span,
            ..self.offer(
                MistakeKind::Unknown(Suggestion::Nearest(nearest)),
                whole,
                self.likely,
                Some(first),
            )
        }
    }

    /// Returns the text without the unknown piece at `at`. Returns `None` if that piece is a
    /// negation, or has a number beside it that would then count something else.
    fn without(&self, at: usize) -> Option<String> {
        let span = self.pieces[at].span;
        let is_number = |piece: &Piece| matches!(piece.part, Part::Number(_));
        let has_own_number = self
            .pieces
            .get(at + 1)
            .is_some_and(|next| is_number(next) && next.span.start == span.end)
            || self.pieces[..at].last().is_some_and(is_number)
                && !matches!(self.pieces.get(at + 1), Some(Piece { part: Part::Name(_), .. }));
        let is_negation = words(span.of(self.text)).iter().any(|word| NEGATIONS.contains(&&**word));
        let (before, after) = (
            Span::from(0..span.start).of(self.text).trim_end_matches(' '),
            Span::from(span.end..self.text.len()).of(self.text).trim_start_matches(' '),
        );
        let after = if before.ends_with([',', '/']) {
            after.trim_start_matches([',', '/', ' '])
        } else {
            after
        };
        let gap = if after.starts_with(',') { "" } else { " " };
        (!has_own_number && !is_negation)
            .then(|| [before, gap, after].concat().trim_matches([' ', ',', '/']).to_owned())
    }

    /// What the monarch and the builders among `pieces` can make.
    fn menu(&self, side: SideId, pieces: &[Piece]) -> Vec<UnitId> {
        let player = self.on(side);
        let named = pieces.iter().flat_map(|piece| match &piece.part {
            Part::Name(found) => found.best(|unit| player.has(unit)),
            _ => Vec::new(),
        });
        let mut seen = BTreeSet::new();
        let mut at_hand = Vec::from_iter([player.monarch()].into_iter().chain(named));
        at_hand.retain(|&unit| seen.insert(unit));
        seen.clear();
        let menus = at_hand.into_iter().flat_map(|builder| &player.unit(builder).menu);
        menus.copied().filter(|&unit| seen.insert(unit)).collect()
    }

    /// Offers the side's lodestone in the place of the word "mana".
    pub fn mana_or_lodestones(&self, span: Span) -> Mistake {
        let lodestone = self.player.roster[self.likely].lodestone;
        self.offer(MistakeKind::ManaOrLodestones, span, self.likely, lodestone)
    }

    /// Chooses the side, and returns it with the unit that each mention means there.
    pub fn resolve(&self, mentions: &[Mention]) -> Result<(SideId, Vec<UnitId>), Mistake> {
        let mut sides = self.sides.clone();
        for mention in mentions {
            let side = sides[0];
            sides.retain(|&side| is_on(self.player, &mention.found, side));
            if sides.is_empty() {
                return Err(self.other_side(mention, side));
            }
        }
        // The side on which the names fit best comes first. For example, "Кат" is the whole name of
        // a Taros unit, and only the start of Aramon's "Катапульта".
        let is_present = |unit| !self.player.unit(unit).sides.is_empty();
        let best = Vec::from_iter(mentions.iter().map(|mention| mention.found.best(is_present)));
        sides.sort_by_cached_key(|&side| {
            best.iter().filter(|units| !units.iter().any(|&unit| self.on(side).has(unit))).count()
        });
        let mut known = BTreeMap::new();
        let unit = |Mention { found, span, .. }: &Mention| {
            let typed = span.of(self.text);
            match &known.entry(typed).or_insert_with(|| self.on(sides[0]).meanings(typed, found))[..]
            {
                &[unit] => Ok(unit),
                several => Err(self.ambiguous(sides[0], several.to_vec(), *span)),
            }
        };
        Ok((sides[0], mentions.iter().map(unit).collect::<Result<_, _>>()?))
    }

    /// Returns the mistake for a name that fits several units. It offers the cheapest, which is the
    /// likeliest in an opening.
    fn ambiguous(&self, side: SideId, mut units: Vec<UnitId>, span: Span) -> Mistake {
        let cost = |unit: &UnitId| self.player.unit(*unit).cost.0;
        units.sort_by(|a, b| cost(a).total_cmp(&cost(b)));
        let (first, are_namesakes) = (units.first().copied(), self.player.are_namesakes(&units));
        let kind = if are_namesakes && !self.player.catalog.is_retail() {
            MistakeKind::Namesakes
        } else {
            MistakeKind::Ambiguous
        };
        self.offer(kind(units), span, side, first)
    }

    /// Returns the mistake for a name that means no unit of `side`.
    fn other_side(&self, &Mention { ref found, span, .. }: &Mention, side: SideId) -> Mistake {
        let (player, roster) = (self.on(side), self.player.roster);
        let owned = |&unit: &UnitId| Some((unit, roster[unit].sides.iter().next()?));
        let present = found.best(|unit| owned(&unit).is_some());
        let Some((unit, own)) = present.first().and_then(owned) else {
            let unknown = MistakeKind::Unknown(Suggestion::Nearest(Vec::new()));
            let absent = found.best(|_| true).first().copied();
            return Mistake::new(absent.map_or(unknown, MistakeKind::NotInBalance), span);
        };
        let [own, asked] = [own, side].map(|id| Box::new(roster[id].clone()));
        let kind = if self.is_explicit {
            MistakeKind::WrongSide { unit, own, side: asked }
        } else {
            MistakeKind::MixedSides { unit, own, side: asked }
        };
        // The word is no typo, so only a longer name will do: Skeleton Archer for Archer.
        let is_like = |&other: &UnitId| {
            player.has(other) && roster[other].english.contains(&*roster[unit].english)
        };
        let (mut nearest, menu) =
            (player.catalog.vocabulary.likely(span.of(self.text)), self.menu(side, self.pieces));
        nearest.sort_by_key(|unit| !menu.contains(unit));
        self.offer(kind, span, side, nearest.into_iter().find(is_like))
    }

    /// Offers a unit's name in the alphabet of the word that it replaces.
    fn offer(&self, kind: MistakeKind, span: Span, side: SideId, unit: Option<UnitId>) -> Mistake {
        let name = |unit| self.on(side).spelling(unit, Language::of(span.of(self.text)));
        Mistake::new(kind, span).with_fix(unit.map(|unit| span.replace(self.text, &name(unit))))
    }
}

fn is_on(player: Player, found: &Found<UnitId>, side: SideId) -> bool {
    found.has(|unit| player.unit(unit).sides.contains(side))
}
