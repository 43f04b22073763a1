//! Finishes what a player has begun to type.

use super::grammar::Wish;
use super::{Fault, Keyword, Part, Purpose};
use crate::kingdoms::{Catalog, Game, Kind, Options, Side, UnitId};
use crate::phrase::{Choice, Language};

impl Catalog {
    /// `text` with its last step finished in each way that someone in the build can make.
    /// For a goal, that is anything of its side.
    pub fn complete(
        &self,
        text: &str,
        purpose: Purpose,
        given: Options,
        defaults: Options,
        language: Language,
    ) -> Vec<String> {
        let Some(unfinished) = self.vocabulary.unfinished(text) else { return Vec::new() };
        let roster = self.roster(given.or(defaults).settle().balance);
        let is_versus = |piece: &&super::Piece| piece.part == Part::Keyword(Keyword::Versus);
        let pieces = self.vocabulary.read(&unfinished.before);
        let own = pieces
            .iter()
            .rfind(is_versus)
            .and_then(|versus| unfinished.before.get(versus.span.end..));
        let own = own.unwrap_or(&unfinished.before);

        let default = defaults.side.unwrap_or_default();
        let mut units = unfinished.candidates.clone();
        units.sort_by_key(|&unit| {
            (
                roster[unit].side != default,
                Side::ALL.iter().position(|&side| side == roster[unit].side),
            )
        });
        let mut names: Vec<_> = units
            .into_iter()
            .map(|unit| roster[unit].name(unfinished.language.unwrap_or(language)).to_lowercase())
            .collect();
        let mut seen = Vec::new();
        names.retain(|name| {
            let is_new = !seen.contains(name);
            seen.push(name.clone());
            is_new && self.can_follow(&format!("{own}{name}"), purpose, given, defaults)
        });
        names.iter().map(|name| format!("{}{name}", unfinished.before)).collect()
    }

    /// Whether the last step of `text` has someone to do it.
    fn can_follow(&self, text: &str, purpose: Purpose, given: Options, defaults: Options) -> bool {
        let draft = match self.draft_as_typed(text, purpose, given, defaults) {
            Ok(draft) => draft,
            Err(mistake) => {
                return mistake.kind == Fault::Unclosed
                    && self.can_follow(&format!("{text})"), purpose, given, defaults);
            }
        };
        let game = Game::new(self, draft.setup);
        let Some((last, earlier)) = draft.read.lines.split_last() else { return false };
        let made = earlier.iter().filter_map(|line| match line.wish {
            Wish::Make(unit, _) => Some(unit),
            _ => None,
        });
        let mut at_hand = made.chain([game.monarch()]);
        match (last.wish, last.label) {
            (Wish::Make(unit, _), _) if purpose == Purpose::Goal => {
                !game.roster.makers(unit).is_empty()
            }
            (Wish::Make(unit, _), Some(label)) => game.unit(label.name).makes(unit),
            (Wish::Make(unit, _), None) => at_hand.any(|builder| game.unit(builder).makes(unit)),
            (Wish::Help(whom), _) => {
                let helper = last.label.map_or(Kind::Monarch, |label| game.unit(label.name).kind);
                let whom_kind = game.unit(whom.name).kind;
                let is_himself = helper == Kind::Monarch && whom_kind == Kind::Monarch;
                game.unit(whom.name).is_builder()
                    && !is_himself
                    && at_hand.any(|builder| builder == whom.name)
            }
            (Wish::Wait(_), _) => false,
        }
    }

    /// The units with a name that starts as `text` does.
    pub fn units_starting(&self, text: &str) -> Vec<UnitId> {
        self.vocabulary.names.starting_with(text)
    }
}
