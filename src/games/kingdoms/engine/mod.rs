//! The engine for Total Annihilation: Kingdoms.
//!
//! Each folder imports only those after it in this list: `search`, `analysis`, `versus`, `field`,
//! `economy`, `build`, `units`, `options`, `figures`.

mod analysis;
mod build;
mod economy;
mod field;
mod figures;
mod options;
mod search;
mod units;
mod versus;

pub use analysis::{
    Advice, Chain, Change, Comparison, Deficit, FinishedJob, Gain, Idle, Lead, LeastMana, March,
    Outlook, Plan, Position, Race, Remedy, Shortfall, State, Tip, Upkeep,
};
pub use build::{
    Assumption, Build, Builder, Job, Label, MAX_CHARS, MAX_JOBS, Mistake, MistakeKind, OPENINGS,
    Opening, Options, Player, Purpose, Reading, Repeat, Setup, Skirmish, Step, Suggestion, Task,
    meet,
};
pub use economy::{Halt, MAX_FINISHED, Pause, PauseKind, Run, Sample, WorkSpan, finish_by};
pub use field::{
    Army, BestCounter, Counter, Decider, Fight, Figure, Frame, Kill, Matchups, Point, Reason, Runs,
    Sampling, Spell, TOP_LEVEL, Tactic, TurningPoint, Verdict,
};
pub use figures::{LeastIncome, Mana, Rating, Sites, StartingMana, Tick, tally};
pub use options::{
    AT, ATTACK, BALANCE, Balance, COMPARE_OPTIONS, DISTANCE, Deadline, Delay, Distance,
    GOAL_OPTIONS, HELPING, Helping, INCOME, MANA, PACE, PLAN_OPTIONS, Pace, ROLLOUT, Reach, SCOUTS,
    SIDE, SIDES, SITE, SITES, SPREAD, Scouts, SideName, Spread, WALK,
};
pub use search::{
    Choices, CounterBuild, Encounter, Goal, MAX_TROOPS, Opponent, Optimum, Proof, Reply, Rivals,
    Wanted, best_reply, earliest,
};
#[cfg(test)]
pub use units::CATALOG;
pub use units::mods;
pub use units::{
    AuraKind, Body, Catalog, Domain, Effect, Flight, Kind, NOUNS, Roster, Side, SideId, SideSet,
    Unit, UnitId, Weapon,
};
pub use versus::{
    Aim, Attack, Care, Contender, Contest, Ending, Format, Holdup, League, Match, Pairing,
    PlayedPair, Standing, Timeline,
};

#[cfg(test)]
pub mod tests;
