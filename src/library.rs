//! The crate's public API. Every item here has to keep working in all later releases.
#![warn(missing_docs)]

use crate::param::MOD;
use std::ops::Range;

use crate::games::kingdoms::engine::{self, Catalog, Options, Player};
use crate::games::kingdoms::report::explain;
use crate::phrase::{Language, Span};
use crate::report::quote;

/// A simulated build.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Plan {
    /// The tick on which the last job finishes.
    pub finish_tick: u32,
    /// The ticks on which the pool could not pay for full speed.
    pub shortfall_ticks: u32,
    /// The mana in the pool at the finish.
    pub final_mana: f64,
    /// The mana lost above the capacity.
    pub wasted_mana: f64,
    /// The jobs, in the order typed.
    pub jobs: Vec<Job>,
}

/// One unit of a [`Plan`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Job {
    /// The game's id for the unit, such as `aralode`.
    pub unit: String,
    /// The first tick of work.
    pub start_tick: u32,
    /// The last tick of work.
    pub finish_tick: u32,
    /// The ticks worked below full speed.
    pub slowed_ticks: u32,
}

/// Why a build cannot be planned. It displays as a sentence or two of English.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Mistake {
    message: String,
    span: Span,
}

impl Mistake {
    /// The range of bytes in the build's text that holds the mistake.
    ///
    /// ```
    /// let build = "lodestone x3 / spaceship";
    /// let mistake = magnetite::plan(build).unwrap_err();
    /// assert_eq!(&build[mistake.span()], "spaceship");
    /// assert!(mistake.to_string().starts_with("I don't know `spaceship`"));
    /// ```
    pub fn span(&self) -> Range<usize> {
        self.span.start..self.span.end
    }
}

/// Plans a build written in the bot's build language, with any options in the text itself.
///
/// # Errors
///
/// If the text cannot be read, nobody can build it, or it passes a limit: 2,000 characters,
/// 500 jobs or 12 game hours.
pub fn plan(build: &str) -> Result<Plan, Mistake> {
    let whole = Span::from(0..build.len());
    let catalog =
        Catalog::retail().map_err(|why| Mistake { message: format!("{why:?}"), span: whole })?;
    let worded = |engine::Mistake { kind, span, .. }| {
        let roster = catalog.roster(engine::Balance::default());
        let said = explain(Language::English, roster, &kind, &quote(span.of(build)));
        Mistake {
            message: said
                .hint
                .into_iter()
                .fold(said.title, |title, hint| format!("{title}\n{hint}")),
            span,
        }
    };
    let reading = catalog.read(build, &Options::default()).map_err(worded)?;
    if reading.asked.get(&MOD).is_some_and(|choice| choice.name().is_some()) {
        return Err(Mistake { message: "The library plans without mods.".to_owned(), span: whole });
    }
    let player = Player::new(&catalog, reading.setup);
    let halted = |halt: engine::Halt| worded(engine::Mistake::new(halt.into(), whole));
    let plan = engine::Plan::new(player, reading.read).map_err(halted)?;
    let jobs = plan.jobs.iter().map(|done| Job {
        unit: player.unit(done.job.unit).code.clone(),
        start_tick: done.span.start.0,
        finish_tick: done.span.finish.0,
        slowed_ticks: done.span.slowed.0,
    });
    Ok(Plan {
        finish_tick: plan.finish.0,
        shortfall_ticks: plan.run.slowed.0,
        final_mana: plan.run.end.mana.0,
        wasted_mana: plan.run.wasted.0,
        jobs: jobs.collect(),
    })
}
