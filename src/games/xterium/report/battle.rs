//! Who wins, what that brings, and why.

use super::{BattleView, chart, details, why};
use crate::games::xterium::engine::{Obstacle, Side, Sizing};
use crate::games::xterium::words::say;
use crate::phrase::Choice;
use crate::report::figures::decimal;
use crate::report::{Report, Section, grouped};

/// The reply gives so many reasons for each side, and the details all.
const MAX_REASONS: usize = 2;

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
    let head = [
        sizing,
        view.odds(),
        losses.collect(),
        view.warnings(),
        view.notes(),
        Vec::from_iter(waves),
    ];
    let sections = [
        Section::text(head.concat()),
        view.waves(),
        view.profit(),
        why::reasons(view, MAX_REASONS),
    ];
    Report {
        footnote: view.footnote(),
        image: Some(chart::rounds(&[view], &verdict).into()),
        details: details::details(view),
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
        footnote: view.footnote(),
        details: vec![view.loot()],
        ..Report::new(
            view.qualified(title, None),
            [profit, view.waves(), Section::text(view.notes())],
        )
    }
}

impl BattleView<'_> {
    /// The answer to "how many do I need?", if that was asked.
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
                        say!(language, "battle-immune", units = self.names(units))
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
