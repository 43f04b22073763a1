//! A match, told in a few lines.

use super::duel;
use crate::games::kingdoms::engine::{
    Aim, Army, Attack, DISTANCE, Distance, Ending, Holdup, Match,
};
use crate::games::kingdoms::report::PlanView;
use crate::games::kingdoms::report::names::job_name;
use crate::games::kingdoms::words::say;
use crate::phrase::Case;
use crate::report::figures::decimal;

/// The most steps of the budget that finding the deciding tactic may take.
const DECIDER_STEPS: u64 = 120_000_000;
/// The steps that this search must leave in the budget for drawing the picture.
const DRAWING_STEPS: u64 = 50_000_000;

/// A match with the views of its two builds.
#[derive(Clone, Copy)]
pub struct Story<'a> {
    pub views: [PlanView<'a>; 2],
    pub played: &'a Match,
}

impl Story<'_> {
    /// Says who wins and, if the winner attacked, by which attack.
    pub fn title(self) -> String {
        let (language, time) = (self.views[0].language, self.played.end.clock());
        let Some(side) = self.played.winner() else {
            return say!(language, "match-even", time = time);
        };
        let winner = self.views[side].label;
        match self.played.attacks.iter().find(|attack| attack.from == side) {
            None if self.played.attacks.is_empty() => {
                say!(language, "match-by-field", winner = winner, time = time)
            }
            None => say!(language, "match-holds-off", winner = winner, time = time),
            Some(Attack { aim: Aim::Raid, departure, .. }) => {
                say!(language, "match-by-raid", winner = winner, time = departure.clock())
            }
            Some(Attack { departure, .. }) => {
                say!(language, "match-by-assault", winner = winner, time = departure.clock())
            }
        }
    }

    /// Tells the attacks, the jobs that they delayed, and how the match ended.
    pub fn lines(self) -> Vec<String> {
        let attacks = &self.played.attacks;
        // Two attacks that meet have the same losses, so only the one that ended later is told.
        let is_told = |attack: &&Attack| {
            let other =
                attacks.iter().find(|other| other.from != attack.from && other.meeting.is_some());
            other.is_none_or(|other| (other.end, attack.from) < (attack.end, other.from))
        };
        let told = attacks.iter().filter(is_told).flat_map(|attack| self.attack(attack));
        let holdups = (0..2).filter_map(|side| Some(self.holdup(side, self.played.delays[side]?)));
        let holdups = holdups.filter(|_| matches!(self.played.ending, Ending::Field(_)));
        told.chain(holdups).chain([self.end()]).collect()
    }

    fn attack(self, attack: &Attack) -> Vec<String> {
        let (view, language) = (self.views[attack.from], self.views[0].language);
        let (time, build, army) =
            (attack.departure.clock(), view.label, view.army(Case::Nominative, &attack.army));
        let leaves = match (attack.meeting, attack.aim) {
            (Some(meeting), _) => {
                say!(language, "match-both-leave", time = time, meeting = meeting.clock())
            }
            (None, Aim::Raid) => {
                say!(language, "match-raids", time = time, build = build, army = army)
            }
            (None, Aim::Assault) => {
                say!(language, "match-assaults", time = time, build = build, army = army)
            }
        };
        let losses = |army: &Army| match army.units().len() {
            0 => say!(language, "match-nothing"),
            1..=3 => view.list_in(Case::Accusative, army.units()),
            _ => say!(language, "match-units", count = army.size()),
        };
        let (destroyed, lost) = (losses(&attack.destroyed), losses(&attack.lost));
        vec![
            leaves,
            say!(
                language,
                "match-losses",
                time = attack.end.clock(),
                build = build,
                destroyed = destroyed,
                lost = lost
            ),
        ]
    }

    /// Says that a job was finished late, or not at all.
    fn holdup(self, side: usize, Holdup { job, by }: Holdup) -> String {
        let view = self.views[side];
        let (build, unit) = (view.label, job_name(view, job));
        match by {
            Some(by) => {
                say!(view.language, "match-late", build = build, unit = unit, time = by.clock())
            }
            None => say!(view.language, "match-never-built", build = build, unit = unit),
        }
    }

    pub fn end(self) -> String {
        let (language, time) = (self.views[0].language, self.played.end.clock());
        match (&self.played.ending, self.played.winner()) {
            (Ending::Monarch { winner }, _) => {
                let loser = self.views[1 - winner];
                say!(
                    language,
                    "match-monarch-dies",
                    time = time,
                    build = loser.label,
                    monarch = loser.name(loser.player.monarch())
                )
            }
            (Ending::Field(fight), Some(side)) => {
                let kept = format!("{:.0}%", 100.0 * fight.runs.mean(|run| run.sides[side].kept));
                say!(
                    language,
                    "match-field-won",
                    time = time,
                    winner = self.views[side].label,
                    kept = kept
                )
            }
            (Ending::Field(_), None) => say!(language, "match-field-even", time = time),
        }
    }

    /// Names the tactic without which the winner of the final field fight would not win, if any.
    pub fn tactic(self) -> Option<String> {
        let (Ending::Field(fight), view) = (&self.played.ending, self.views[0]) else {
            return None;
        };
        let decider = fight.decider(
            view.player.roster,
            &view.player.budget.all_but(DRAWING_STEPS).part(DECIDER_STEPS),
        )?;
        Some(duel::decider(view, &decider, self.views[decider.side].label))
    }

    /// Says who wins at this match's distance. It is for a replay of the same builds at another
    /// distance, where the winner changes.
    pub fn upset(self) -> Option<String> {
        let (view, winner) = (self.views[0], self.views[self.played.winner()?].label);
        Some(say!(view.language, "match-upset", squares = self.squares(), winner = winner))
    }

    /// States the distance that the match was played at, and whether that was only assumed.
    pub fn footing(self) -> String {
        let (view, squares) = (self.views[0], self.squares());
        match self.played.distance == Distance::USUAL && view.chosen().get(&DISTANCE).is_none() {
            true => say!(view.language, "match-distance-assumed", squares = squares),
            false => say!(view.language, "match-distance", squares = squares),
        }
    }

    fn squares(self) -> String {
        decimal(self.views[0].language, self.played.distance.squares(), 2)
    }
}
