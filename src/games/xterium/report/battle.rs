//! Who wins, what that brings, and why.

use super::{BattleView, chart, details, why};
use crate::games::xterium::engine::{Obstacle, Outcome, Side, Sizing};
use crate::games::xterium::words::say;
use crate::phrase::Choice;
use crate::report::figures::decimal;
use crate::report::{Report, Section, grouped};

pub fn battle(view: &BattleView) -> Report {
    let (language, mut verdict) = (view.language, view.verdict(view.estimate.chances));
    if view.battle.is_undefended() {
        return undefended(view);
    }
    if view.has_waves() {
        verdict =
            say!(language, "battle-last-wave", wave = view.battle.waves.get(), verdict = verdict);
    }
    let (title, sizing) = view.sized().unwrap_or((verdict.clone(), Vec::new()));
    let waves = view.has_waves().then(|| say!(language, "battle-waves", share = view.repair()));
    let losses = Side::ALL.iter().flat_map(|&side| details::shares(view, side));
    let losses = Vec::from_iter(losses).join(" · ");
    let (lost, kept) = (view.estimate.lost_after_repair, &view.estimate.losses.defender);
    let after = view.percent(lost / view.battle.fleet(Side::Defender).cost(view.battle.catalog));
    let losses = match after == view.percent(kept.share) {
        true => losses,
        false => say!(language, "battle-after-repair", losses = losses, share = after),
    };
    let head =
        [sizing, view.other_outcomes(), vec![losses], view.warnings(), view.alerts()].concat();
    let sections = [Section::text(head), view.waves(), view.profit(), why::in_short(view)];
    let method = [view.odds(), view.notes(), Vec::from_iter(waves), vec![view.method()]].concat();
    Report {
        footnote: say!(language, "battle-estimate"),
        image: Some(chart::rounds(&[view], &verdict).into()),
        details: details::details(view).into_iter().chain([Section::text(method)]).collect(),
        ..Report::new(view.qualified(title, None), sections)
    }
}

fn undefended(view: &BattleView) -> Report {
    let language = view.language;
    let (title, hint) = match view.battle.resources {
        Some(_) => (
            say!(
                language,
                "battle-undefended-loot",
                loot = view.amount(view.estimate.loot().total())
            ),
            None,
        ),
        None => (say!(language, "battle-undefended"), Some(say!(language, "profit-no-resources"))),
    };
    let profit =
        hint.map_or(Section { heading: None, ..view.profit() }, |hint| Section::text([hint]));
    Report {
        footnote: say!(language, "battle-estimate"),
        details: vec![view.loot(), Section::text(view.notes().into_iter().chain([view.method()]))],
        ..Report::new(
            view.qualified(title, None),
            [profit, view.waves(), Section::text(view.alerts())],
        )
    }
}

impl BattleView<'_> {
    /// Words the answer to "how many do I need?" as a title and its lines, if that was asked.
    pub(super) fn sized(&self) -> Option<(String, Vec<String>)> {
        let (language, sure) = (self.language, Sizing::SURE);
        Some(match self.sizing.as_ref()? {
            Sizing::Enough { multiple, attackers, .. } => {
                let decimals = (2.0 - multiple.log10().floor()).max(0.0) as usize;
                let multiple = match decimals {
                    0 => grouped(language, *multiple),
                    _ => decimal(language, *multiple, decimals),
                };
                let title = say!(language, "battle-enough", multiple = multiple, sure = sure);
                (
                    title,
                    attackers
                        .iter()
                        .map(|it| self.fleet(&it.fleet))
                        .chain([say!(language, "battle-see-counter")])
                        .collect(),
                )
            }
            Sizing::Never(obstacle) => {
                let why = match obstacle {
                    Obstacle::Unarmed => say!(language, "battle-unarmed"),
                    Obstacle::Immune(units) => {
                        say!(language, "battle-immune", units = self.kinds(units))
                    }
                    Obstacle::Outmatched => say!(language, "battle-outmatched"),
                };
                let title = say!(language, "battle-never", sure = sure);
                (
                    title,
                    vec![
                        why,
                        say!(language, "battle-see-counter"),
                        say!(language, "battle-as-typed"),
                    ],
                )
            }
        })
    }

    /// Words the chances of the outcomes that the title does not give.
    fn other_outcomes(&self) -> Vec<String> {
        let chances = self.estimate.chances;
        let is_plain = self.sizing.is_none() && chances.of(chances.verdict()) == 1.0;
        let others = [Outcome::Won(Side::Attacker), Outcome::Draw, Outcome::Won(Side::Defender)];
        let is_told = |&outcome: &Outcome| {
            self.sizing.is_none() && outcome == chances.verdict() && !self.is_hopeless(chances)
        };
        let others =
            others.into_iter().filter(|outcome| !is_told(outcome) && chances.of(*outcome) > 0.0);
        let others =
            Vec::from_iter(others.map(|outcome| self.outcome(chances, outcome))).join(" · ");
        Vec::from_iter((!is_plain).then_some(others))
    }

    pub(super) fn odds(&self) -> Vec<String> {
        let (chances, runs) = (self.estimate.chances, self.battle.runs.get());
        let [wins, draws, losses] = [chances.wins.attacker, chances.draws, chances.wins.defender]
            .map(|it| self.percent(it));
        let language = self.language;
        let runs =
            say!(language, "battle-runs", count = runs, runs = grouped(language, runs.into()));
        vec![say!(
            language,
            "battle-odds",
            wins = wins,
            draws = draws,
            losses = losses,
            runs = runs
        )]
    }
}
