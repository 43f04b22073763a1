//! Who does the work: headings, labels, makers, and whom `help` is for.

use super::parser::{Joint, Parser, Thing, is_separator};
use crate::games::kingdoms::engine::build::language::line::{Instruction, Line, Named};
use crate::games::kingdoms::engine::build::language::mistake::{Mistake, MistakeKind};
use crate::games::kingdoms::engine::build::language::reading::Purpose;
use crate::games::kingdoms::engine::units::{Keyword, Kind, Part, Piece, Unit, UnitId, Word};
use crate::phrase::{Expect, Found, Item, LineStart, Span, Written};

/// A name with the number that may say which one is meant: `rax`, `rax 2`, `2nd rax`.
#[derive(Clone, Copy)]
struct Reference<'a> {
    found: &'a Found<UnitId>,
    name: Span,
    nth: Option<u64>,
    is_ordinal: bool,
    whole: Span,
    /// How many pieces the reference takes up to the end of the name.
    name_length: usize,
    /// How many pieces it takes in all, with any number after the name.
    length: usize,
}

/// What a name stands for.
#[derive(PartialEq)]
enum Role {
    Job,
    Label,
    Doubtful,
}

impl<'a> Parser<'a> {
    /// Reads the reference that `pieces` start with. `bracketed` says whether `(2)` may be its
    /// number.
    fn reference(&self, pieces: &'a [Piece], bracketed: bool) -> Option<Reference<'a>> {
        let number = |at: usize| match &pieces.get(at)?.part {
            Part::Number(number)
                if number.written == Written::InDigits
                    || bracketed && number.written == Written::InBrackets =>
            {
                number.whole().ok()
            }
            _ => None,
        };
        let name_at =
            pieces.iter().take(4).position(|piece| matches!(piece.part, Part::Name(_)))?;
        let Piece { part: Part::Name(found), span: name } = &pieces[name_at] else { return None };
        let ordinal = match &pieces[..name_at] {
            [] => None,
            [Piece { part: Part::Keyword(Keyword::Nth(nth)), .. }] => Some((*nth)?),
            // "Second" is looked up as a unit of time, so it has to be recognised by its text.
            [word] if word.span.of(self.text).eq_ignore_ascii_case("second") => Some(2),
            [_, ending] | [_, Piece { part: Part::Dash, .. }, ending]
                if ending.part == Part::Keyword(Keyword::Nth(None)) =>
            {
                Some(number(0)?)
            }
            _ => return None,
        };
        let after = number(name_at + 1).filter(|_| ordinal.is_none());
        let length = name_at + 1 + usize::from(after.is_some());
        let whole = pieces[0].span.to(pieces[length - 1].span);
        Some(Reference {
            found,
            name: *name,
            nth: ordinal.or(after),
            is_ordinal: ordinal.is_some(),
            whole,
            name_length: name_at + 1,
            length,
        })
    }

    fn named(&mut self, Reference { found, name, nth, whole, .. }: Reference) -> Named<usize> {
        Named {
            name: self.mention(found, name),
            nth: nth.map(|nth| usize::try_from(nth).unwrap_or(usize::MAX)),
            span: whole,
        }
    }

    fn made_so_far(&self, found: &Found<UnitId>) -> u64 {
        found
            .best(|_| true)
            .iter()
            .filter_map(|unit| self.made.get(unit))
            .copied()
            .max()
            .unwrap_or(0)
    }

    fn is_monarch(&self, found: &Found<UnitId>) -> bool {
        self.may_be(found, |unit| unit.kind == Kind::Monarch)
    }

    /// Whether the first name of `pieces`, after any count, is on the builder's menu.
    fn has_job(&self, builder: &Found<UnitId>, pieces: &[Piece]) -> bool {
        let first = pieces.iter().find(|piece| !matches!(piece.part, Part::Number(_)));
        matches!(first, Some(Piece { part: Part::Name(job), .. }) if self.makes(builder, job))
    }

    /// Asks whether a builder's name is one more to build or a label, and offers it as a label.
    fn new_or_same(&self, span: Span) -> Mistake {
        Mistake::new(MistakeKind::NewOrSame, span)
            .replacing(self.text, &format!("{}:", span.of(self.text)))
    }

    fn begin_label(&mut self, builder: Reference) -> Result<(), Mistake> {
        self.end_list()?;
        self.check_label_is_used()?;
        (self.scope.label, self.scope.unused_label) =
            (Some(self.named(builder)), Some(builder.whole));
        Ok(())
    }

    /// Ends the current label and returns to the outer one. A label that has no step yet stays.
    pub(super) fn end_label(&mut self) -> Result<(), Mistake> {
        self.end_list()?;
        if self.scope.unused_label.is_none() {
            self.scope.label = self.scope.outer_label;
        }
        Ok(())
    }

    pub(super) fn check_label_is_used(&self) -> Result<(), Mistake> {
        self.scope
            .unused_label
            .map_or(Ok(()), |span| Err(Mistake::new(MistakeKind::EmptyLabel, span)))
    }

    /// Begins a line, and takes all of it if it is a heading or the head of a table.
    pub(super) fn line(&mut self, start: LineStart) -> Result<(), Mistake> {
        self.end_list()?;
        self.scope
            .outer_label
            .take_if(|_| start.follows_empty_line && self.scope.unused_label.is_none());
        self.end_label()?;
        let (line, below) = self.rest().split_at(
            self.rest().iter().take_while(|piece| !matches!(piece.part, Part::Line(_))).count(),
        );
        // Our own replies head a builder's list with "Elsin · done at".
        let column_heads = line
            .iter()
            .rev()
            .take_while(|piece| matches!(piece.part, Part::Keyword(Keyword::Column) | Part::Break))
            .count();
        let builder =
            self.reference(line, false).filter(|name| self.may_be(name.found, Unit::is_builder));
        let is_heading = match builder
            .map(|builder| (builder, &line[builder.length..line.len() - column_heads]))
        {
            Some((_, [Piece { part: Part::Colon, .. }])) => true,
            Some((builder, [])) if !builder.is_ordinal => {
                self.is_bare_heading(builder, start, below)?
            }
            _ => false,
        };
        if let Some(builder) = builder.filter(|_| is_heading) {
            self.begin_label(builder)?;
            self.scope.outer_label = self.scope.label;
        }
        if is_heading || column_heads == line.len() {
            self.at += line.len();
        }
        Ok(())
    }

    /// Whether a builder's name alone on a line heads the lines below it, or is one more to build.
    fn is_bare_heading(
        &mut self,
        builder: Reference,
        start: LineStart,
        below: &[Piece],
    ) -> Result<bool, Mistake> {
        let is_monarch = self.is_monarch(builder.found);
        let [Piece { part: Part::Line(next), .. }, below @ ..] = below else {
            return Ok(is_monarch && self.has_bare_headings);
        };
        let heads_list = !start.is_listed && next.is_listed;
        let stands_out = heads_list
            || !start.is_listed && start.follows_empty_line && self.has_job(builder.found, below);
        let is_repeated = stands_out && self.made_so_far(builder.found) > 0;
        if is_repeated && !is_monarch && !self.has_bare_headings {
            return Err(self.new_or_same(builder.whole));
        }
        self.has_bare_headings |= is_monarch;
        Ok(self.has_bare_headings && (is_monarch || is_repeated || heads_list))
    }

    /// Skips the `4.7 s` of a `+4.7 s`, which our replies put after a job that a shortfall slowed.
    /// This lets a player paste a reply's list back.
    pub(super) fn skip_delay(&mut self) -> bool {
        let is_delay = self.has_bare_headings
            && matches!(
                (self.peek(0), self.peek(1), self.peek(2)),
                (
                    Some(Part::Number(_)),
                    Some(&Part::Keyword(Keyword::SECONDS)),
                    None | Some(Part::Line(_))
                )
            );
        self.at += if is_delay { 2 } else { 0 };
        is_delay
    }

    /// Takes a name as a label or as a unit to build. Returns false if no name comes next.
    pub(super) fn unit_or_label(&mut self) -> Result<bool, Mistake> {
        let Some(name) = self.reference(self.rest(), false) else { return Ok(false) };
        if let Some(label) =
            self.reference(self.rest(), true).filter(|&label| self.has_colon(label))
        {
            self.at += label.length + 1;
            return self.begin_label(label).map(|()| true);
        }
        let so_far = self.made_so_far(name.found);
        let role = if self.purpose == Purpose::Plan { self.role(name, so_far) } else { Role::Job };
        let is_known_nth = name.is_ordinal && name.nth <= Some(so_far);
        match role {
            Role::Doubtful if !is_known_nth => return Err(self.new_or_same(name.whole)),
            Role::Label | Role::Doubtful => {
                self.at += name.length;
                self.skip(&Part::Dash);
                return self.begin_label(name).map(|()| true);
            }
            Role::Job if name.is_ordinal && name.nth != so_far.checked_add(1) => {
                return Err(Mistake::new(MistakeKind::NotNth(so_far), name.whole));
            }
            Role::Job if self.may_be_nth(name, so_far) => {
                return Err(Mistake::new(MistakeKind::NthOrCount, name.whole));
            }
            Role::Job => {}
        }
        // Counts are paired with their things later. This guess only feeds `made`, which helps to
        // tell a label from one more unit.
        let count =
            [self.peek(name.name_length), self.previous()].into_iter().find_map(
                |part| match part? {
                    Part::Number(number) => number.whole().ok(),
                    _ => None,
                },
            );
        for unit in name.found.best(|_| true) {
            self.made.insert(unit, so_far.saturating_add(count.unwrap_or(1)));
        }
        self.at += name.name_length;
        let expect = match name.found.plural {
            true => Expect::Many,
            false if self.may_be(name.found, Unit::is_builder) => Expect::One,
            false => Expect::Any,
        };
        let mention = self.mention(name.found, name.name);
        let lines = vec![Line::new(self.scope.label, Instruction::Make(mention, None), name.name)];
        let thing = Thing { lines, name: Some(mention), word: self.scope.leading_word.take() };
        self.scope.stretch.push(Item::Thing(thing, expect));
        Ok(true)
    }

    /// Whether a colon after the name makes it a label. It does not if it leads to the name's
    /// count, as in `archers: 2`, or belongs to a time.
    fn has_colon(&self, label: Reference) -> bool {
        let has_number = matches!(self.peek(label.length + 1), Some(Part::Number(_)));
        let has_step = matches!(self.peek(label.length + 2), Some(Part::Name(_) | Part::Open));
        self.peek(label.length) == Some(&Part::Colon)
            && (!has_number
                || has_step && (label.nth.is_some() || self.may_be(label.found, Unit::is_builder)))
    }

    /// Whether the number after a name may say which one and not how many. After one Barracks,
    /// `rax 2` is as likely the second as two more.
    fn may_be_nth(&self, name: Reference, so_far: u64) -> bool {
        let Some(before) = name
            .nth
            .and_then(|nth| nth.checked_sub(1))
            .filter(|before| (1..=so_far).contains(before))
        else {
            return false;
        };
        let is_numbered = self
            .may_be(name.found, |unit| unit.is_builder() || unit.needs_site && before == so_far);
        let ends_step =
            is_separator(self.peek(name.length)) && self.peek(name.length) != Some(&Part::Close);
        self.purpose == Purpose::Plan
            && is_numbered
            && ends_step
            && !name.found.plural
            && !name.is_ordinal
    }

    /// Decides whether a name with no colon is a label, as in `builder make lodestone`, or a unit
    /// to build. `so_far` is how many of that unit the text has made before.
    fn role(&self, name: Reference, so_far: u64) -> Role {
        let is_object =
            matches!(self.previous(), Some(Part::Keyword(Keyword::Build) | Part::Number(_)));
        let Some((next, rest)) = self.rest()[name.length..].split_first() else { return Role::Job };
        if is_object
            || !self.may_be(name.found, Unit::is_builder)
            || name.is_ordinal && name.nth > Some(so_far)
        {
            return Role::Job;
        }
        let (is_monarch, walks) = (
            self.is_monarch(name.found),
            self.may_be(name.found, |unit| unit.kind == Kind::Mobile && unit.is_builder()),
        );
        let (exists, opens_step) = (
            so_far > 0 || is_monarch,
            is_separator(self.previous()) && self.previous() != Some(&Part::Close),
        );
        let has_job = |pieces| exists && opens_step && self.has_job(name.found, pieces);
        match next.part {
            Part::Keyword(verb @ (Keyword::Build | Keyword::Help | Keyword::Wait)) => {
                // A factory that is not made yet is a job, since its units go to it anyway. That is
                // not safe for a walking builder, whose jobs the monarch would take.
                match exists || walks && verb != Keyword::Wait && name.nth.is_none() {
                    false => Role::Job,
                    true if opens_step || is_monarch => Role::Label,
                    true => Role::Doubtful,
                }
            }
            Part::Dash if has_job(rest) => Role::Label,
            Part::Name(_) if has_job(&self.rest()[name.length..]) => {
                if is_monarch {
                    Role::Label
                } else {
                    Role::Doubtful
                }
            }
            Part::Keyword(Keyword::Mode(Word::Nonstop)) if has_job(rest) => Role::Doubtful,
            Part::Open if has_job(rest) || walks && self.has_job(name.found, rest) => {
                Role::Doubtful
            }
            Part::Break if matches!(self.previous(), Some(Part::Line(_))) && has_job(rest) => {
                Role::Doubtful
            }
            _ => Role::Job,
        }
    }

    /// Takes the maker that follows a step, as in `2 lodes with builder`. Returns false if none
    /// comes next.
    pub(super) fn maker(&mut self) -> Result<bool, Mistake> {
        let Some(job) = self
            .scope
            .last_thing()
            .and_then(|thing| thing.name)
            .filter(|_| self.purpose == Purpose::Plan)
        else {
            return Ok(false);
        };
        let (before, after) = match (self.peek(0), self.peek(2)) {
            (Some(Part::Keyword(Keyword::With | Keyword::By)), _) => (1, 0),
            (Some(Part::Open), Some(Part::Close)) => (1, 1),
            (Some(Part::Name(found)), _) if found.instrumental => (0, 0),
            _ => return Ok(false),
        };
        let counted = usize::from(matches!(
            (self.peek(before), self.peek(before + 1)),
            (Some(Part::Number(_)), Some(Part::Name(_)))
        ));
        let Some(maker) = self.reference(&self.rest()[before + counted..], false) else {
            return Ok(false);
        };
        let job = &self.parsed.mentions[job].found;
        // `rax with builder` makes both, but `lodes with builder` names a builder that the build
        // lacks.
        let is_meant = self.made_so_far(maker.found) > 0
            || self.may_be(maker.found, Unit::walks) && !self.makes(job, maker.found);
        if !is_meant || !self.makes(maker.found, job) {
            return Ok(false);
        } else if counted > 0 {
            return Err(Mistake::new(MistakeKind::NewOrSame, maker.whole));
        }
        self.at += before + maker.length + after;
        // The maker also gets the earlier steps that "and" joins to this one, if it can make them.
        let things =
            self.scope.stretch.iter().filter(|item| matches!(item, Item::Thing(..))).count();
        let mut joint = if things == 1 { self.scope.joint } else { Joint::Space };
        let joined = self.scope.list.iter().rev().take_while(|step| {
            let is_on_menu = step
                .thing
                .name
                .is_some_and(|name| self.makes(maker.found, &self.parsed.mentions[name].found));
            std::mem::replace(&mut joint, step.joint) == Joint::And && is_on_menu
        });
        let (first, label) = (self.scope.list.len() - joined.count(), Some(self.named(maker)));
        self.scope.list[first..].iter_mut().for_each(|step| step.thing.lines[0].label = label);
        self.scope.last_thing().into_iter().for_each(|thing| thing.lines[0].label = label);
        Ok(true)
    }

    /// Takes the builder's name after `help`. The monarch may leave it out, and a placeholder then
    /// stands in until [`Self::name_the_helped`].
    pub(super) fn help(&mut self, keyword: Span) -> Result<(Instruction<usize>, Span), Mistake> {
        self.skip(&Part::Colon);
        let is_monarchs = self
            .scope
            .label
            .is_none_or(|label| self.is_monarch(&self.parsed.mentions[label.name].found));
        let whom = match (self.reference(self.rest(), true), self.roster.ids().next()) {
            (Some(mut whom), _) => {
                // In `help rax 5 swords`, the number is the next step's count.
                if matches!(self.peek(whom.length), Some(Part::Name(next)) if next.plural)
                    && !whom.is_ordinal
                {
                    (whom.nth, whom.whole, whom.length) = (None, whom.name, whom.name_length);
                }
                self.at += whom.length;
                self.named(Reference { nth: whom.nth.or(Some(1)), ..whom })
            }
            (None, Some(for_now)) if is_monarchs && is_separator(self.peek(0)) => {
                let name = self.mention(&Found::exactly(for_now), keyword);
                self.unnamed.push(name);
                Named { name, nth: Some(1), span: keyword }
            }
            (None, _) => return Err(Mistake::new(MistakeKind::HelpWhom, keyword)),
        };
        Ok((Instruction::Help(whom), keyword.to(whom.span)))
    }

    /// Points each bare `help` of the monarch at the only builder that the build makes. With none
    /// or several, that is a mistake.
    pub(super) fn name_the_helped(&mut self) -> Result<(), Mistake> {
        let Some(&first) = self.unnamed.first() else { return Ok(()) };
        let builder = |line: &Line<usize>| match line.instruction {
            Instruction::Make(name, _) => Some(self.parsed.mentions[name].found.clone())
                .filter(|found| self.may_be(found, Unit::is_builder)),
            _ => None,
        };
        let [only] = &Vec::from_iter(self.scope.lines.iter().filter_map(builder))[..] else {
            return Err(Mistake::new(MistakeKind::HelpWhom, self.parsed.mentions[first].span));
        };
        self.unnamed.iter().for_each(|&name| self.parsed.mentions[name].found = only.clone());
        Ok(())
    }
}
