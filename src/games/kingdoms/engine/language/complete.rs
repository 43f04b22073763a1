//! Finishes what a player has begun to type.

use super::line::Instruction;
use super::{Draft, MistakeKind, Options, Purpose, Reading, check_length};
use crate::games::kingdoms::engine::{Catalog, Game, SIDE, Setup, Side, UnitId};
use crate::phrase::{Choice, Language};

/// How many of the choices for an empty build are its usual starts and whole samples.
pub const OPENINGS: usize = 5;

impl Catalog {
    /// `text` with its last step finished in each way that someone in the build can make.
    /// For a goal, that is anything of its side.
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
        if text.trim().is_empty() {
            let game = Game::new(self, Setup::new(&options.given.clone().or(&options.defaults)));
            let openings = self.openings(game, language).into_iter().flatten();
            let openings: Vec<_> =
                openings.take(if purpose == Purpose::Plan { OPENINGS } else { 2 }).collect();
            texts.retain(|text| !openings.contains(text));
            texts.splice(..0, openings);
        }
        texts
    }

    /// The Lodestone, the first factory, and whole builds of them and that factory's cheapest troop.
    fn openings(&self, game: Game, language: Language) -> Option<[String; OPENINGS]> {
        let cheapest = |maker: UnitId, is_wanted: &dyn Fn(UnitId) -> bool| {
            let made =
                game.roster.ids().filter(|&unit| game.unit(maker).makes(unit) && is_wanted(unit));
            made.min_by(|&a, &b| game.unit(a).cost.0.total_cmp(&game.unit(b).cost.0))
        };
        let troop_of = |factory| cheapest(factory, &|unit| game.unit(unit).is_troop());
        let factory = cheapest(game.monarch(), &|unit| troop_of(unit).is_some())?;
        let [lodestone, factory, troop] = [game.lodestone(), factory, troop_of(factory)?]
            .map(|unit| game.unit(unit).name(language).to_lowercase());
        Some([
            lodestone.clone(),
            factory.clone(),
            format!("{lodestone} x3 / {factory}"),
            format!("{factory} / {lodestone} x3 / {troop} x5"),
            format!("{lodestone} x2 / {factory} / {troop} x10"),
        ])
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
