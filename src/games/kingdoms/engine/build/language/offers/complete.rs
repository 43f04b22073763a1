//! Finishes what a player has begun to type.

use super::openings::Opening;
use crate::games::kingdoms::engine::build::language::line::Instruction;
use crate::games::kingdoms::engine::build::language::mistake::MistakeKind;
use crate::games::kingdoms::engine::build::language::read::check_length;
use crate::games::kingdoms::engine::build::language::reading::{Draft, Options, Purpose, Reading};
use crate::games::kingdoms::engine::build::player::Player;
use crate::games::kingdoms::engine::units::{Catalog, Keyword, UnitId};
use crate::phrase::{Choice, Language};

/// How many of the choices for an empty build are its usual starts and whole openings.
pub const OPENINGS: usize = 5;
/// The most completions to return, which is more than any front end shows.
const MAX_CHOICES: usize = 50;

impl Catalog {
    /// Returns `text` with its last name completed to each unit that someone in the build can make.
    /// For a goal or an army, any unit of its side will do.
    pub fn complete(
        &self,
        text: &str,
        purpose: Purpose,
        options: &Options,
        language: Language,
    ) -> Vec<String> {
        if check_length(text).is_err() {
            return Vec::new();
        }
        let Some(unfinished) = self.vocabulary.unfinished(text) else { return Vec::new() };
        let own = self.split_versus(&unfinished.before).pop().unwrap_or_default();
        let own = own.of(&unfinished.before);
        let typed = self.scan(own).named_options().or(&options.given);
        let Ok(setup) = self.setup(&typed, &options.defaults) else { return Vec::new() };
        let usual = Player::new(self, setup);
        let mut sides = Vec::from_iter(usual.roster.sides());
        sides.sort_by_key(|&side| side != setup.side);
        let monarchs = sides.into_iter().map(|side| usual.unit(usual.roster[side].monarch));
        let monarchs = monarchs
            .map(|unit| if Keyword::is_reserved(&unit.code) { &unit.english } else { &unit.code });

        let (mut offered, mut texts) = (Vec::new(), Vec::new());
        for draft in
            monarchs.filter_map(|monarch| self.with_placeholder(own, monarch, purpose, options))
        {
            let player = Player::new(self, draft.setup);
            let candidates = unfinished.candidates.iter().copied();
            for unit in candidates.filter(|&unit| can_follow(player, &draft.read, purpose, unit)) {
                if texts.len() == MAX_CHOICES {
                    break;
                }
                let name = player.spelling(unit, unfinished.language.unwrap_or(language));
                let namesakes = self.vocabulary.names.find(&name).map(|found| found.best(|_| true));
                if !namesakes
                    .is_some_and(|namesakes| namesakes.iter().any(|unit| offered.contains(unit)))
                {
                    offered.push(unit);
                    texts.push(format!("{}{name}", unfinished.before));
                }
            }
        }
        if text.trim().is_empty() && purpose != Purpose::Army {
            let openings = self.starts(usual, language).into_iter();
            let openings: Vec<_> =
                openings.take(if purpose == Purpose::Plan { OPENINGS } else { 2 }).collect();
            texts.retain(|text| !openings.contains(text));
            texts.splice(..0, openings);
        }
        texts
    }

    /// Returns what to offer for an empty text: the side's lodestone, its cheapest factory and its
    /// openings.
    fn starts(&self, player: Player, language: Language) -> Vec<String> {
        let cost = |unit: &UnitId| player.unit(*unit).cost.0;
        let menu = player.unit(player.monarch()).menu.iter().copied();
        let factory = menu
            .filter(|&unit| player.unit(unit).is_builder())
            .min_by(|a, b| cost(a).total_cmp(&cost(b)));
        let units = player.side().lodestone.into_iter().chain(factory);
        let openings = Opening::ALL.iter().filter_map(|&opening| player.opening(opening, language));
        units.map(|unit| player.spelling(unit, language)).chain(openings).collect()
    }

    /// Reads the text with a monarch's name in place of the unfinished one. Returns `None` if that
    /// fails, as it does when the rest of the text is of another side.
    fn with_placeholder(
        &self,
        text: &str,
        monarch: &str,
        purpose: Purpose,
        options: &Options,
    ) -> Option<Reading<Draft>> {
        let draft = |end| {
            let text = format!("{text} {monarch}{end}");
            self.draft_as_typed(&self.scan(&text), purpose, options)
        };
        match draft("") {
            Err(mistake) if mistake.kind == MistakeKind::Unclosed => draft(")").ok(),
            draft => draft.ok(),
        }
    }

    /// The units with a name that starts as `text` does.
    pub fn units_starting(&self, text: &str) -> Vec<UnitId> {
        self.vocabulary.names.starting_with(text)
    }
}

/// Whether `unit` can take the place of the name in the draft's last line.
fn can_follow(player: Player, draft: &Draft, purpose: Purpose, unit: UnitId) -> bool {
    let Some((last, earlier)) = draft.lines.split_last() else { return false };
    let made = earlier.iter().filter_map(|line| match line.instruction {
        Instruction::Make(unit, _) => Some(unit),
        _ => None,
    });
    let mut at_hand = made.chain([player.monarch()]);
    match (last.instruction, last.label) {
        _ if !player.has(unit) => false,
        _ if purpose == Purpose::Army => true,
        _ if purpose == Purpose::Goal => !player.unit(unit).makers.is_empty(),
        (Instruction::Make(..), Some(label)) => player.unit(label.name).makes(unit),
        (Instruction::Make(..), None) => at_hand.any(|builder| player.unit(builder).makes(unit)),
        (Instruction::Help(_), label) => {
            let is_himself = unit == player.monarch() && label.is_none();
            player.unit(unit).is_builder() && !is_himself && at_hand.any(|builder| builder == unit)
        }
        (Instruction::Wait(_), _) => false,
    }
}
