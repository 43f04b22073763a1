//! Settles the side, and with it which unit each name means.

use super::grammar::Mention;
use super::{Keyword, Mistake, MistakeKind, Part, Piece, Suggestion};
use crate::games::kingdoms::engine::{Catalog, Setup, Side, UnitId};
use crate::phrase::{Choice, Found, Language, Span, other_layout};

const MOST_SUGGESTED: usize = 3;

pub struct Resolver<'a> {
    catalog: &'a Catalog,
    text: &'a str,
    setup: Setup,
    is_explicit: bool,
    /// The sides that the build may be of, the preferred one first.
    sides: Vec<Side>,
    /// The first of those on which the most names resolve, for suggestions.
    likely: Side,
}

impl<'a> Resolver<'a> {
    /// `setup` holds the `explicit` side, or else the default one.
    pub fn new(
        catalog: &'a Catalog,
        text: &'a str,
        pieces: &[Piece],
        explicit: Option<Side>,
        setup: Setup,
    ) -> Self {
        let others =
            Side::ALL.iter().copied().filter(|&side| explicit.is_none() && side != setup.side);
        let sides: Vec<_> = [setup.side].into_iter().chain(others).collect();
        let misses = |&side: &Side| {
            let is_miss = |piece: &&Piece| matches!(&piece.part, Part::Name(found) if on_side(catalog, found, side).is_empty());
            pieces.iter().filter(is_miss).count()
        };
        let likely = sides.iter().copied().min_by_key(misses).unwrap_or(setup.side);
        Self { catalog, text, setup, is_explicit: explicit.is_some(), sides, likely }
    }

    /// Refuses the first unknown word, unless "until" comes before it and is the better thing to point at.
    pub fn check_known(&self, pieces: &[Piece]) -> Result<(), Mistake> {
        let is_vague = |pair: &[Piece]| {
            pair[0].part == Part::Keyword(Keyword::Until)
                && !matches!(pair[1].part, Part::Number(_) | Part::Colon)
        };
        let mut before_until =
            pieces.iter().take(pieces.windows(2).position(is_vague).unwrap_or(pieces.len()));
        let is_unknown = |piece: &Piece| {
            matches!(piece.part, Part::Unknown | Part::Keyword(Keyword::As | Keyword::Column))
        };
        let Some(at) = before_until.position(is_unknown) else { return Ok(()) };
        let (vocabulary, span) = (&self.catalog.vocabulary, pieces[at].span);
        let (typed, menu) = (span.of(self.text), self.menu(&pieces[..at]));
        let retyped = vocabulary.names.find(&other_layout(typed)).map(|found| found.best(|_| true));
        let mut nearest = match pieces[at].part {
            Part::Unknown => retyped.unwrap_or_else(|| vocabulary.likely(typed)),
            _ => Vec::new(),
        };
        // Most short words are one letter from some name.
        if matches!(typed.chars().count(), 3 | 4) {
            nearest.retain(|unit| menu.contains(unit));
        }
        let is_likely = |&unit: &UnitId| self.catalog.unit(unit).side == self.likely;
        if self.is_explicit || nearest.iter().any(is_likely) {
            nearest.retain(is_likely);
        }
        nearest.truncate(MOST_SUGGESTED);
        if let [_, _, ..] = nearest[..]
            && typed.chars().count() < 3
        {
            return Err(self.ambiguous(nearest, span));
        }
        let first = nearest.first().copied();
        let suggestion = first.map_or(Suggestion::Menu(menu), |_| Suggestion::Nearest(nearest));
        Err(self.offer(MistakeKind::Unknown(suggestion), span, first.as_ref()))
    }

    /// What the monarch and the builders among `pieces` can make.
    fn menu(&self, pieces: &[Piece]) -> Vec<UnitId> {
        let named = pieces.iter().flat_map(|piece| match &piece.part {
            Part::Name(found) => on_side(self.catalog, found, self.likely),
            _ => Vec::new(),
        });
        let roster = self.catalog.roster(self.setup.balance);
        let at_hand = [roster.monarch(self.likely)].into_iter().chain(named);
        let mut menu = Vec::new();
        for unit in at_hand.flat_map(|builder| &roster[builder].menu) {
            if !menu.contains(unit) {
                menu.push(*unit);
            }
        }
        menu
    }

    /// Offers the side's lodestone in the place of the word "mana".
    pub fn mana_or_lodestones(&self, span: Span) -> Mistake {
        let lodestone = self.catalog.roster(self.setup.balance).lodestone(self.likely);
        self.offer(MistakeKind::ManaOrLodestones, span, Some(&lodestone))
    }

    /// The side, and the unit of each mention.
    pub fn resolve(&self, mentions: &[Mention]) -> Result<(Side, Vec<UnitId>), Mistake> {
        let mut sides = self.sides.clone();
        for mention in mentions {
            let side = sides[0];
            sides.retain(|&side| !on_side(self.catalog, &mention.found, side).is_empty());
            if sides.is_empty() {
                return Err(self.other_side(mention, side));
            }
        }
        // Кат is a unit of Taros before it is the start of Aramon's Катапульта.
        let is_outdone = |found: &Found<UnitId>, side| {
            !found.best(|_| true).iter().any(|&unit| self.catalog.unit(unit).side == side)
        };
        sides.sort_by_key(|&side| {
            mentions.iter().filter(|mention| is_outdone(&mention.found, side)).count()
        });
        let unit = |mention: &Mention| match &on_side(self.catalog, &mention.found, sides[0])[..] {
            &[unit] => Ok(unit),
            several => Err(self.ambiguous(several.to_vec(), mention.span)),
        };
        Ok((sides[0], mentions.iter().map(unit).collect::<Result<_, _>>()?))
    }

    /// Offers the cheapest, as the likeliest in an opening.
    fn ambiguous(&self, mut units: Vec<UnitId>, span: Span) -> Mistake {
        let cost = |unit: &UnitId| self.catalog.unit(*unit).cost.0;
        units.sort_by(|a, b| cost(a).total_cmp(&cost(b)));
        self.offer(MistakeKind::Ambiguous(units.clone()), span, units.first())
    }

    fn other_side(&self, mention: &Mention, side: Side) -> Mistake {
        let kind = |unit| {
            if self.is_explicit {
                MistakeKind::WrongSide { unit, side }
            } else {
                MistakeKind::MixedSides { unit, side }
            }
        };
        let Some(&meant) = mention.found.best(|_| true).first() else {
            return Mistake::new(
                MistakeKind::Unknown(Suggestion::Nearest(Vec::new())),
                mention.span,
            );
        };
        // The word is no typo, so only a longer name will do: Skeleton Archer for Archer.
        let is_like = |unit: &&UnitId| {
            let (unit, meant) = (self.catalog.unit(**unit), self.catalog.unit(meant));
            unit.side == side && unit.english.contains(&*meant.english)
        };
        let nearest = self.catalog.vocabulary.likely(mention.span.of(self.text));
        self.offer(kind(meant), mention.span, nearest.iter().find(is_like))
    }

    /// Offers a unit's name in the alphabet of the word that it replaces.
    fn offer(&self, kind: MistakeKind, span: Span, unit: Option<&UnitId>) -> Mistake {
        let language = Language::of(span.of(self.text));
        let name =
            |&unit| self.catalog.roster(self.setup.balance)[unit].name(language).to_lowercase();
        Mistake::new(kind, span).with_fix(unit.map(|unit| span.replace(self.text, &name(unit))))
    }
}

fn on_side(catalog: &Catalog, found: &Found<UnitId>, side: Side) -> Vec<UnitId> {
    found.best(|unit| catalog.unit(unit).side == side)
}
