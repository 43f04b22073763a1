//! What a verdict rests on: how the fleets were read, and what was assumed.

use super::BattleView;
use super::writing::{MAX_SKIPPED, bounce, listed};
use crate::games::xterium::engine::{BOUNCE, Doubt, Obstacle, Reading, Sizing, Tech};
use crate::games::xterium::words::say;
use crate::report::mistake::assumed;
use crate::report::{Source, quote};

impl BattleView<'_> {
    fn readings(&self) -> impl Iterator<Item = &Reading> {
        self.readings.attacker.iter().chain(self.readings.defender)
    }

    /// Returns the notes on how the fleets and their research were read, where that is not obvious.
    pub fn notes(&self) -> Vec<String> {
        let (language, mut notes) = (self.language, self.misreadings());
        notes.extend(
            self.readings().any(|it| it.has_missiles).then(|| say!(language, "battle-missiles")),
        );
        notes.extend(
            self.readings()
                .any(|it| it.has_satellites)
                .then(|| say!(language, "battle-satellites")),
        );
        notes.extend(self.research());
        notes
    }

    /// Returns the short notes that may change the answer, which belong in the reply's body.
    pub(super) fn alerts(&self) -> Vec<String> {
        let (language, is_fought) = (self.language, !self.battle.is_undefended());
        let research = [
            (self.battle.assumes_research() && is_fought).then(|| {
                match Tech::MAIN.iter().all(|tech| {
                    self.battle.assumed.contains(tech)
                        || !self.battle.players.attacker[0].bonus.has(*tech)
                }) {
                    true => say!(language, "battle-research-assumed"),
                    false => say!(language, "battle-rest-assumed"),
                }
            }),
            (self.is_research_unseen() && is_fought).then(|| say!(language, "battle-no-research")),
        ];
        let source = self.source(BOUNCE.any);
        let is_inherited = matches!(source, Source::Server | Source::Operator) && is_fought;
        let bounce = is_inherited.then(|| bounce(language, self.battle.bounce, source));
        let saved = self
            .readings
            .attacker
            .iter()
            .any(|it| it.is_from_profile)
            .then(|| say!(language, "hangar-used"));
        self.misreadings()
            .into_iter()
            .chain(saved)
            .chain(research.into_iter().flatten())
            .chain(bounce)
            .collect()
    }

    /// Whether a defender was pasted from the game, but none of his bonuses is known.
    fn is_research_unseen(&self) -> bool {
        let mut defenders = self.readings.defender.iter().zip(&self.battle.players.defender);
        defenders.any(|(reading, player)| reading.is_pasted && !player.bonus.is_known())
    }

    /// Words what may have been misread: guessed words, skipped entries and a defence not shown.
    fn misreadings(&self) -> Vec<String> {
        let (language, mut notes) = (self.language, Vec::new());
        for reading in self.readings() {
            notes.extend(assumed(language, &reading.assumptions, |unit| self.name(unit)));
            if !reading.skipped.is_empty() {
                let entries =
                    listed(language, MAX_SKIPPED, reading.skipped.iter().map(|it| quote(it)));
                notes.push(say!(language, "battle-skipped", entries = entries));
            }
        }
        notes.extend(
            self.readings().any(|it| it.lacks_defence).then(|| say!(language, "battle-no-defence")),
        );
        notes
    }

    fn research(&self) -> Vec<String> {
        let (language, battle) = (self.language, &self.battle);
        if battle.is_undefended() {
            return Vec::new();
        }
        let shown = self.readings().map(|it| &it.research).filter(|it| it.is_known()).last();
        let mut players = battle.players.attacker.iter().chain(&battle.players.defender);
        // The research is not mentioned if typed bonuses have replaced all of it.
        let used = shown.filter(|&shown| {
            players.any(|player| {
                Tech::MAIN.iter().any(|&tech| player.bonus.get(tech) == shown.get(tech))
            })
        });
        let lines = [
            used.and_then(|it| self.bonus(it, &Tech::MAIN))
                .map(|text| say!(language, "battle-research", bonus = text)),
            battle.assumes_research().then(|| say!(language, "battle-equal-research")),
            self.is_research_unseen().then(|| say!(language, "battle-no-research")),
        ];
        lines.into_iter().flatten().collect()
    }

    /// Words each doubt that would change the verdict.
    pub(super) fn warnings(&self) -> Vec<String> {
        let warning = |&(doubt, chances): &_| {
            let (language, verdict) = (self.language, self.verdict(chances));
            match doubt {
                Doubt::NoBounce => say!(language, "battle-flips", verdict = verdict),
                Doubt::NoResearch => say!(language, "battle-flips-no-research", verdict = verdict),
                Doubt::MoreResearch => {
                    say!(language, "battle-flips-more-research", verdict = verdict)
                }
            }
        };
        self.estimate.flips.iter().map(warning).collect()
    }

    pub(super) fn rests_on_bounce(&self) -> bool {
        self.estimate.flipped_by(Doubt::NoBounce).is_some()
            || matches!(
                self.sizing,
                Some(
                    Sizing::Enough { rests_on_bounce: true, .. }
                        | Sizing::Never(Obstacle::Immune(_))
                )
            )
    }

    /// Adds caveats to a title: that it rests on bouncing, that entries were skipped, or that the
    /// defence was not shown. `other` is the second battle of a comparison.
    pub(super) fn qualified(&self, mut title: String, other: Option<&Self>) -> String {
        if self.rests_on_bounce() || other.is_some_and(Self::rests_on_bounce) {
            title = say!(self.language, "battle-title-bounce", title = title);
        }
        let readings = self.readings().chain(other.into_iter().flat_map(|it| it.readings.attacker));
        let count: usize = readings.map(|reading| reading.skipped.len()).sum();
        if count > 0 {
            title = say!(self.language, "battle-title-skipped", title = title, count = count);
        }
        if self.readings.defender.iter().any(|it| it.lacks_defence) {
            title = say!(self.language, "battle-title-no-defence", title = title);
        }
        title
    }
}
