//! Finishes what a player has begun to type.

use super::line::Instruction;
use super::{Draft, MistakeKind, Opening, Options, Purpose, Reading, check_length};
use crate::games::kingdoms::engine::{Catalog, Game, SIDE, Setup, Side, UnitId};
use crate::phrase::{Choice, Language};

/// How many of the choices for an empty build are its usual starts and whole openings.
pub const OPENINGS: usize = 5;

impl Catalog {
    /// `text` with its last step finished in each way that someone in the build can make.
    /// For a goal or an army, that is anything of its side.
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
        let mut sides = Side::ALL.to_vec();
        sides.sort_by_key(|&side| side != options.defaults.get(&SIDE).unwrap_or_default());

        let (mut offered, mut texts) = (Vec::new(), Vec::new());
        for draft in
            sides.into_iter().filter_map(|side| self.with_placeholder(own, side, purpose, options))
        {
            let game = Game::new(self, draft.setup);
            for &unit in unfinished
                .candidates
                .iter()
                .filter(|&&unit| can_follow(game, &draft.read, purpose, unit))
            {
                let name =
                    game.unit(unit).name(unfinished.language.unwrap_or(language)).to_lowercase();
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
            let game = Game::new(self, Setup::new(&options.given.clone().or(&options.defaults)));
            let openings = self.starts(game, language).into_iter();
            let openings: Vec<_> =
                openings.take(if purpose == Purpose::Plan { OPENINGS } else { 2 }).collect();
            texts.retain(|text| !openings.contains(text));
            texts.splice(..0, openings);
        }
        texts
    }

    /// The Lodestone, the cheapest factory, and the side's openings.
    fn starts(&self, game: Game, language: Language) -> Vec<String> {
        let menu = game.unit(game.monarch()).menu.iter().map(|&unit| game.unit(unit));
        let factory =
            menu.filter(|it| it.is_builder()).min_by(|a, b| a.cost.0.total_cmp(&b.cost.0));
        let units = [game.unit(game.lodestone())].into_iter().chain(factory);
        let openings = Opening::ALL.iter().map(|&it| self.opening(it, game.setup, language));
        units.map(|unit| unit.name(language).to_lowercase()).chain(openings).collect()
    }

    /// The text read with a side's monarch in the place of the unfinished name, if it can be of that side.
    fn with_placeholder(
        &self,
        text: &str,
        side: Side,
        purpose: Purpose,
        options: &Options,
    ) -> Option<Reading<Draft>> {
        let monarch = self.unit(self.roster(Default::default()).monarch(side));
        let draft = |end| {
            let text = format!("{text} {}{end}", monarch.code);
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
fn can_follow(game: Game, draft: &Draft, purpose: Purpose, unit: UnitId) -> bool {
    let Some((last, earlier)) = draft.lines.split_last() else { return false };
    let made = earlier.iter().filter_map(|line| match line.instruction {
        Instruction::Make(unit, _) => Some(unit),
        _ => None,
    });
    let mut at_hand = made.chain([game.monarch()]);
    match (last.instruction, last.label) {
        _ if game.unit(unit).side != game.setup.side => false,
        _ if purpose == Purpose::Army => true,
        _ if purpose == Purpose::Goal => !game.roster.makers(unit).is_empty(),
        (Instruction::Make(..), Some(label)) => game.unit(label.name).makes(unit),
        (Instruction::Make(..), None) => at_hand.any(|builder| game.unit(builder).makes(unit)),
        (Instruction::Help(_), label) => {
            let is_himself = unit == game.monarch() && label.is_none();
            game.unit(unit).is_builder() && !is_himself && at_hand.any(|builder| builder == unit)
        }
        (Instruction::Wait(_), _) => false,
    }
}
