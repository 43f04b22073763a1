//! Runs the passes over a text.

use super::keyword::{Keyword, Part, Piece};
use super::line::Line;
use super::{
    Assumption, Draft, Instruction, MAX_CHARS, Mistake, MistakeKind, Options, Purpose, Reading,
    assign, doer, grammar, layout, options, side,
};
use crate::games::kingdoms::engine::{
    Army, Build, Catalog, Deadline, Game, PLAN_OPTIONS, SIDE, Setup, UnitId,
};
use crate::param::{AnyParam, OptionMistake, Values};
use crate::phrase::{self, Fit, Language, Span};

/// A text with its words looked up, which is the costly part of reading and is done once.
pub struct Scanned<'a> {
    text: &'a str,
    pieces: Result<Vec<Piece>, Mistake>,
    /// The decoration that a reply has to mention.
    left_out: Vec<Assumption>,
}

impl<'a> Scanned<'a> {
    /// The options in a build, but for a side's name alone.
    pub fn named_options(&self) -> Values {
        self.options(PLAN_OPTIONS).map(|(typed, _)| typed.named).unwrap_or_default()
    }

    /// The builds on either side of each "vs".
    pub fn split_versus(&self) -> Vec<&'a str> {
        let mut builds = Vec::new();
        let mut start = 0;
        for piece in self.pieces.iter().flatten() {
            if piece.part == Part::Keyword(Keyword::Versus) {
                builds.push(Span::from(start..piece.span.start).of(self.text).trim());
                start = piece.span.end;
            }
        }
        builds.push(Span::from(start..self.text.len()).of(self.text).trim());
        builds
    }

    fn options(&self, allowed: &[AnyParam]) -> Result<(options::Typed, Vec<Piece>), Mistake> {
        options::take(self.text, self.pieces.as_ref().map_err(Clone::clone)?, allowed)
    }
}

impl Catalog {
    pub fn scan<'a>(&self, text: &'a str) -> Scanned<'a> {
        if let Err(mistake) = check_length(text) {
            return Scanned { text, pieces: Err(mistake), left_out: Vec::new() };
        }
        let is_name =
            |word: &str| self.vocabulary.names.find(word).is_some_and(|it| it.fit() < Fit::Prefix);
        let plain = phrase::undecorate_steps(text, |word| self.takes_time(word), is_name);
        let first = |spans: &[Span]| spans.first().map(|span| span.of(text).to_owned());
        let left_out = [
            first(&plain.clock_times).map(|typed| Assumption::ClockTimes { typed }),
            first(&plain.struck).map(|typed| Assumption::Struck { typed }),
        ];
        let pieces = Ok(self.vocabulary.read(&plain.text));
        Scanned { text, pieces, left_out: left_out.into_iter().flatten().collect() }
    }

    /// Whether a clock time after `word` is part of the build. "For" ends `wait for`.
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
        let game = Game::new(self, draft.setup);
        let build = assign::assign(game, &draft.read)?;
        draft.setup.at = build.end(game).map(Deadline);
        Ok(draft.with(build))
    }

    /// Whether every word of `text` is one of the language, whatever else may be wrong with it.
    pub fn is_build(&self, text: &str) -> bool {
        self.draft_as_typed(&self.scan(text), Purpose::Plan, &Options::default()).is_ok()
    }

    /// Reads a text that holds nothing but options.
    pub fn read_options(&self, text: &str, allowed: &[AnyParam]) -> Result<Values, Mistake> {
        let (typed, rest) = self.scan(text).options(allowed)?;
        match rest.iter().find(|piece| !matches!(piece.part, Part::And | Part::Break)) {
            Some(stray) => {
                Err(Mistake::new(MistakeKind::Option(OptionMistake::NotAnOption), stray.span))
            }
            None => Ok(typed.all()),
        }
    }

    /// As [`Scanned::split_versus`], without reading a text that has no "vs".
    pub fn split_versus<'a>(&self, text: &'a str) -> Vec<&'a str> {
        if check_length(text).is_ok() && self.vocabulary.may_hold(text, Keyword::Versus) {
            self.scan(text).split_versus()
        } else {
            vec![text.trim()]
        }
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

    /// Reads units with their counts.
    pub fn read_army(&self, text: &str, options: &Options) -> Result<Reading<Army>, Mistake> {
        let for_army = |kind| match kind {
            MistakeKind::TooManyJobs => MistakeKind::ArmyTooLarge,
            other => other,
        };
        let draft = self.draft(&self.scan(text), Purpose::Army, options);
        let draft = draft.map_err(|mistake| mistake.map(for_army))?;
        let unit = |line: &Line<UnitId>| match *line {
            Line {
                label: None, mode: None, instruction: Instruction::Make(unit, None), ..
            } => Ok((unit, 1)),
            Line { label, span, .. } => {
                Err(Mistake::new(MistakeKind::NotAnArmy, label.map_or(span, |it| it.span)))
            }
        };
        let army = draft.read.lines.iter().map(unit).collect::<Result<_, _>>()?;
        Ok(draft.with(army))
    }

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

    pub(super) fn draft_as_typed(
        &self,
        scanned: &Scanned,
        purpose: Purpose,
        options: &Options,
    ) -> Result<Reading<Draft>, Mistake> {
        let text = scanned.text;
        let pieces = layout::arrange(self, text, scanned.pieces.as_ref().map_err(Clone::clone)?)?;
        let pieces = match purpose {
            Purpose::Plan => doer::label(self, text, &pieces)?,
            Purpose::Goal | Purpose::Army => pieces,
        };
        let (typed, pieces) = options::take(text, &pieces, purpose.options())?;
        let asked = typed.all().or(&options.given);
        let setup = Setup::new(&asked.clone().or(&options.defaults));
        let names = side::Resolver::new(self, text, &pieces, asked.get(&SIDE), setup);
        names.check_known(&pieces)?;
        typed.doubtful_mana.map_or(Ok(()), |span| Err(names.mana_or_lodestones(span)))?;
        let (lines, mentions) = grammar::parse(self, text, &pieces)?;
        let (side, units) = names.resolve(&mentions)?;

        let mut assumptions = scanned.left_out.clone();
        for (mention, &unit) in mentions.iter().zip(&units) {
            let (typed, fit) = (mention.span.of(text), mention.found.fit());
            Assumption::note(&mut assumptions, typed, fit, unit, mention.lacks_count);
        }
        let lines = lines.into_iter().map(|line| line.map(|mention| units[mention])).collect();
        Ok(Reading {
            read: Draft { lines, typed, language: Language::of(text) },
            setup: Setup { side, ..setup },
            asked,
            assumptions,
        })
    }
}

pub(super) fn check_length(text: &str) -> Result<(), Mistake> {
    phrase::check_length(text, MAX_CHARS, MistakeKind::TooLong)?;
    phrase::check_unfolded(text, MAX_CHARS, MistakeKind::TooLongUnfolded)
}
