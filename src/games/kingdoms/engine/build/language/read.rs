//! Runs the passes over a text.

use super::grammar;
use super::line::{Instruction, Line};
use super::mistake::{MAX_CHARS, Mistake, MistakeKind};
use super::passes::{assign, groups, options, side};
use super::reading::{Assumption, Draft, Options, Purpose, Reading};
use crate::games::kingdoms::engine::build::player::Player;
use crate::games::kingdoms::engine::build::setup::Setup;
use crate::games::kingdoms::engine::build::steps::Build;
use crate::games::kingdoms::engine::options::{
    AT, BALANCE, Balance, GOAL_OPTIONS, PACE, PLAN_OPTIONS, Pace, SIDE,
};
use crate::games::kingdoms::engine::units::{Catalog, Keyword, Part, Piece, UnitId, Word};
use crate::param::{AnyParam, MOD, ModChoice, OptionMistake, Values};
use crate::phrase::{self, Fit, Found, Language, Span};

/// A text with its words looked up, which is the costly part of reading and is done once.
pub struct Scanned<'a> {
    text: &'a str,
    pieces: Result<Vec<Piece>, Mistake>,
    /// The decoration that a reply has to mention.
    left_out: Vec<Assumption>,
}

impl Scanned<'_> {
    /// Returns the options typed in a build. A side's name on its own, such as `taros`, is left
    /// out.
    pub fn named_options(&self) -> Values {
        self.options(PLAN_OPTIONS).map(|(typed, _)| typed.named).unwrap_or_default()
    }

    /// Returns the balance that the text names. The option may yet turn out to be misplaced.
    fn balance(&self) -> Option<Balance> {
        self.pieces.iter().flatten().find(|piece| piece.part == Part::Keyword(Keyword::Balance))?;
        let (typed, _) = self.options(&[PLAN_OPTIONS, GOAL_OPTIONS].concat()).ok()?;
        typed.named.get(&BALANCE)
    }

    fn options(&self, allowed: &[AnyParam]) -> Result<(options::Typed, Vec<Piece>), Mistake> {
        options::take(self.text, self.pieces.as_ref().map_err(Clone::clone)?, allowed)
    }
}

impl Catalog {
    /// Strips the decoration and fillers from `text`, and looks its words up.
    pub fn scan<'a>(&self, text: &'a str) -> Scanned<'a> {
        if let Err(mistake) = check_length(text) {
            return Scanned { text, pieces: Err(mistake), left_out: Vec::new() };
        }
        let is_name = |word: &str| {
            self.vocabulary.names.find(word).is_some_and(|found| found.fit() < Fit::Prefix)
        };
        let plain = phrase::undecorate_steps(text, |word| self.takes_time(word), is_name);
        let first = |spans: &[Span]| spans.first().map(|span| span.of(text).to_owned());
        let left_out = [
            first(&plain.clock_times).map(|typed| Assumption::ClockTimes { typed }),
            first(&plain.struck).map(|typed| Assumption::Struck { typed }),
        ];
        let mut pieces = self.vocabulary.read(&plain.text);
        pieces.retain(|piece| piece.part != Part::Keyword(Keyword::Filler));
        let pieces = Ok(pieces);
        Scanned { text, pieces, left_out: left_out.into_iter().flatten().collect() }
    }

    /// Scans `text` only if it may hold `keyword`, which is far quicker to check than to scan.
    fn scan_for<'a>(&self, text: &'a str, keyword: Keyword) -> Option<Scanned<'a>> {
        (check_length(text).is_ok() && self.vocabulary.may_hold(text, keyword))
            .then(|| self.scan(text))
    }

    /// The mod that a text asks to be read with.
    pub fn mod_in(&self, text: &str) -> Option<ModChoice> {
        options::named_mod(text, &self.scan_for(text, Keyword::Option(MOD.any))?.pieces.ok()?)
    }

    pub fn balance_in(&self, text: &str) -> Option<Balance> {
        self.scan_for(text, Keyword::Balance)?.balance()
    }

    /// Makes a setup from what was asked and the defaults. An unknown side is a mistake only if it
    /// was asked for. If the catalog lacks the default side, its first side stands in.
    pub fn setup(&self, asked: &Values, defaults: &Values) -> Result<Setup, MistakeKind> {
        let values = asked.clone().or(&Options::defaults_beside(defaults, asked));
        let roster = self.roster(values.get(&BALANCE).unwrap_or_default());
        let side = values.get(&SIDE).and_then(|name| roster.side(&name));
        if let (None, Some(name)) = (side, asked.get(&SIDE)) {
            return Err(MistakeKind::NoSuchSide(name, roster.sides.clone()));
        }
        Ok(Setup::new(roster, side.unwrap_or_default(), &values))
    }

    /// Looks `name` up, provided that all of it reads as exactly one name.
    pub(super) fn whole_name(&self, name: &str) -> Option<Found<UnitId>> {
        match self.scan(name).pieces.ok()?.as_slice() {
            [Piece { part: Part::Name(found), .. }] if found.fit() == Fit::Exact => {
                Some(found.clone())
            }
            _ => None,
        }
    }

    /// Whether a clock time after `word` is part of the build, and not decoration. "For" counts
    /// because it is the last word of `wait for`.
    fn takes_time(&self, word: &str) -> bool {
        let keyword = self.vocabulary.keywords.find(word);
        word == "for"
            || matches!(keyword, Some(Keyword::Wait | Keyword::Until | Keyword::Option(_)))
    }

    /// Reads a build.
    pub fn read(&self, text: &str, options: &Options) -> Result<Reading<Build>, Mistake> {
        self.read_scanned(&self.scan(text), options)
    }

    pub fn read_scanned(
        &self,
        scanned: &Scanned,
        options: &Options,
    ) -> Result<Reading<Build>, Mistake> {
        let mut draft = self.draft(scanned, Purpose::Plan, options)?;
        let player = Player::new(self, draft.setup);
        let build = assign::assign(player, &draft.read)?;
        if scanned.left_out.iter().any(|note| matches!(note, Assumption::ClockTimes { .. })) {
            check_no_switch(player, &draft.read.lines)?;
        }
        let skirmish = &mut draft.setup.skirmish;
        if build.end(player).is_some() {
            skirmish.at.get_or_insert(options.defaults.get(&AT).unwrap_or_default());
        }
        // A plain list keeps the pace of the players' guide. A build with a time or an endless step
        // runs at the game's pace by default.
        if skirmish.at.is_some() || build.is_endless() {
            skirmish.pace =
                draft.asked.clone().or(&options.defaults).get(&PACE).unwrap_or(Pace::Game);
        }
        Ok(draft.with(build))
    }

    /// Whether every word of `text` is one of the language, whatever else may be wrong with it.
    pub fn is_build(&self, text: &str) -> bool {
        self.draft_as_typed(&self.scan(text), Purpose::Plan, &Options::default()).is_ok()
    }

    /// Reads a text that holds nothing but options.
    pub fn read_options(&self, text: &str, allowed: &[AnyParam]) -> Result<Values, Mistake> {
        let (typed, rest) = self.scan(text).options(allowed)?;
        match rest.iter().find(|piece| {
            !matches!(
                piece.part,
                Part::And | Part::Break | Part::Keyword(Keyword::With | Keyword::Build)
            )
        }) {
            Some(stray) => {
                Err(Mistake::new(MistakeKind::Option(OptionMistake::NotAnOption), stray.span))
            }
            None => Ok(typed.all()),
        }
    }

    /// Returns the text of a build without the options that `values` also sets.
    pub fn without_options(&self, text: &str, values: &Values) -> String {
        let places = self.scan(text).options(PLAN_OPTIONS).map(|(typed, _)| typed.places);
        let beaten = places.iter().flatten().filter(|(option, _)| values.text(option.id).is_some());
        let kept = beaten.rfold(text.to_owned(), |text, (_, place)| place.replace(&text, ""));
        kept.trim_matches([' ', '/', ',']).to_owned()
    }

    /// Splits a text into builds at each "vs", and at each "or" that seems to divide whole builds.
    pub fn split_versus(&self, text: &str) -> Vec<Span> {
        let scanned =
            self.scan_for(text, Keyword::Versus).or_else(|| self.scan_for(text, Keyword::Or));
        let pieces = scanned.and_then(|scanned| scanned.pieces.ok()).unwrap_or_default();
        let may_divide =
            |piece: &Piece| matches!(piece.part, Part::Keyword(Keyword::Versus | Keyword::Or));
        let parts = Vec::from_iter(pieces.split(may_divide));
        let words = pieces.iter().filter(|piece| may_divide(piece)).zip(parts.windows(2));
        let words = words.filter(|(word, beside)| {
            word.part == Part::Keyword(Keyword::Versus)
                || !self.are_of_one_build(beside[0], beside[1])
        });
        let words = Vec::from_iter(words.map(|(word, _)| word));
        let words = words.iter();
        let starts = [0].into_iter().chain(words.clone().map(|word| word.span.end));
        let ends = words.map(|word| word.span.start).chain([text.len()]);
        starts.zip(ends).map(|(start, end)| Span::from(start..end).trimmed(text)).collect()
    }

    /// Whether the "or" between two texts seems to offer another step, as in
    /// `2 lodes, cabal or abyss`, and not another build. The texts are two builds if they have one
    /// step each, are of different sides, or have several steps each and share a unit.
    fn are_of_one_build(&self, before: &[Piece], after: &[Piece]) -> bool {
        let names = [before, after].map(|pieces| {
            Vec::from_iter(pieces.iter().filter_map(|piece| {
                if let Part::Name(found) = &piece.part { Some(found) } else { None }
            }))
        });
        let roster = self.roster(Balance::Standard);
        let has_all = |side| {
            names.iter().flatten().all(|found| found.has(|unit| roster[unit].sides.contains(side)))
        };
        let is_typed_out = before.iter().chain(after).all(|piece| piece.part != Part::Unknown);
        let is_lopsided = match &names.each_ref().map(Vec::as_slice) {
            [[], _] | [_, []] | [[_], [_]] => false,
            [[_], _] | [_, [_]] => true,
            [first, second] => first
                .iter()
                .all(|own| second.iter().all(|other| own.best(|_| true) != other.best(|_| true))),
        };
        is_lopsided && is_typed_out && roster.sides().any(has_all)
    }

    /// Reads the name of one unit.
    pub fn read_unit(&self, text: &str, options: &Options) -> Result<Reading<UnitId>, Mistake> {
        let draft = self.draft(&self.scan(text), Purpose::Plan, options)?;
        match draft.read.lines[..] {
            [Line { label: None, mode: None, instruction: Instruction::Make(unit, _), .. }] => {
                Ok(draft.with(unit))
            }
            _ => Err(Mistake::new(MistakeKind::NotOneUnit, Span::from(0..text.len()))),
        }
    }

    /// Reads a text as far as a [`Draft`]. If it has an unknown word but reads well in the other
    /// keyboard layout, the mistake offers that text.
    pub fn draft(
        &self,
        scanned: &Scanned,
        purpose: Purpose,
        options: &Options,
    ) -> Result<Reading<Draft>, Mistake> {
        let draft = |scanned: &Scanned| self.draft_as_typed(scanned, purpose, options);
        draft(scanned).map_err(|mistake| {
            let retyped = matches!(mistake.kind, MistakeKind::Unknown(_))
                .then(|| phrase::other_layout(scanned.text))
                .filter(|retyped| self.vocabulary.knows(retyped));
            match retyped.filter(|retyped| draft(&self.scan(retyped)).is_ok()) {
                Some(retyped) => mistake.map(|_| MistakeKind::Layout).with_fix(retyped),
                None => mistake,
            }
        })
    }

    /// Runs the passes for options, grammar and side, without trying the other keyboard layout.
    pub(super) fn draft_as_typed(
        &self,
        scanned: &Scanned,
        purpose: Purpose,
        options: &Options,
    ) -> Result<Reading<Draft>, Mistake> {
        let text = scanned.text;
        let balance = options.overrides.get(&BALANCE).or_else(|| scanned.balance());
        let balance = balance.or_else(|| options.all().get(&BALANCE));
        let roster = self.roster(balance.unwrap_or_default());
        let pieces = phrase::with_layout(text, scanned.pieces.as_ref().map_err(Clone::clone)?);
        let (mut typed, pieces) = options::take(text, &pieces, purpose.options())?;
        let asked = options.overrides.clone().or(&typed.all()).or(&options.given);
        let setup = self.setup(&asked, &options.defaults);
        let player = Player::new(self, setup.map_err(|kind| Mistake::new(kind, Span::default()))?);
        let names = side::Resolver::new(player, text, &pieces, asked.get(&SIDE).is_some());
        names.check_known()?;
        typed.doubtful_mana.map_or(Ok(()), |span| Err(names.mana_or_lodestones(span)))?;
        let parsed = grammar::parse(roster, text, &pieces, purpose);
        let grammar::Parsed { lines, mentions, amounts, time } =
            parsed.map_err(|mistake| names.explained(mistake))?;
        if let Some(time) = time {
            options::read(&mut typed.named, AT.any, text, time, time)?;
        }
        let asked = options.overrides.clone().or(&typed.all()).or(&options.given);
        let (side, units) = names.resolve(&mentions)?;

        let mut assumptions = scanned.left_out.clone();
        for (mention, &unit) in mentions.iter().zip(&units) {
            let (typed, fit) = (mention.span.of(text), mention.found.fit());
            Assumption::note(&mut assumptions, typed, fit, unit, mention.lacks_count);
        }
        let lines = lines.into_iter().map(|line| line.map(|mention| units[mention])).collect();
        Ok(Reading {
            read: Draft { lines, amounts, typed, language: Language::of(text) },
            setup: Setup::new(
                player.roster,
                side,
                &asked.clone().or(&Options::defaults_beside(&options.defaults, &asked)),
            ),
            asked,
            assumptions,
        })
    }
}

/// Refuses a builder's second `nonstop` step. In a text with clock times beside its steps, it may
/// be meant to replace the first and not to alternate with it.
fn check_no_switch(player: Player, lines: &[Line<UnitId>]) -> Result<(), Mistake> {
    let is_nonstop =
        |line: &&Line<UnitId>| line.mode.is_some_and(|mode| mode.word == Word::Nonstop);
    let steps = Vec::from_iter(groups(lines).filter_map(<[_]>::first).filter(is_nonstop));
    let makers =
        |line: &Line<UnitId>| line.made().map_or(&[][..], |unit| &player.unit(unit).makers);
    let is_rival = |a: &Line<UnitId>, b: &Line<UnitId>| {
        a.label.and_then(|label| label.nth) == b.label.and_then(|label| label.nth)
            && makers(a).iter().any(|maker| makers(b).contains(maker))
    };
    let second =
        (1..steps.len()).find(|&at| steps[..at].iter().any(|earlier| is_rival(earlier, steps[at])));
    second.map_or(Ok(()), |at| Err(Mistake::new(MistakeKind::SwitchOrMix, steps[at].span)))
}

pub(super) fn check_length(text: &str) -> Result<(), Mistake> {
    phrase::check_length(text, MAX_CHARS, MistakeKind::TooLong)?;
    phrase::check_unfolded(text, MAX_CHARS, MistakeKind::TooLongUnfolded)
}
