//! Total Annihilation: Kingdoms: each folder imports only those after it in this list.
//!
//! `search`, `analysis`, `field`, `economy`, `build`, `units`, `options`, `figures`.

mod analysis;
mod build;
mod economy;
mod field;
mod figures;
mod options;
mod search;
mod units;

pub use analysis::{
    Advice, Assault, Attack, Attempt, Chain, Change, Comparison, Contest, Deficit, FinishedJob,
    Format, Gain, Idle, Lead, LeastMana, Outlook, Pairing, Plan, Position, Race, Raid, Remedy,
    Shortfall, State, Timeline, Tip, Upkeep, Window,
};
pub use build::{
    Assumption, Build, Builder, Job, Label, MAX_CHARS, MAX_JOBS, Mistake, MistakeKind, OPENINGS,
    Opening, Options, Player, Purpose, Reading, Repeat, Setup, Skirmish, Step, Suggestion, Task,
    meet,
};
pub use economy::{Halt, MAX_FINISHED, Pause, PauseKind, Run, Sample, WorkSpan, finish_by};
pub use field::{
    Army, Counter, Effort, Fight, Frame, Kill, Matchups, Point, Reason, Runs, TOP_LEVEL,
    TurningPoint, Verdict,
};
pub use figures::{LeastIncome, Mana, Rating, Sites, StartingMana, Tick, tally};
pub use options::{
    AT, ATTACK, BALANCE, Balance, COMPARE_OPTIONS, DISTANCE, Deadline, Delay, Distance,
    GOAL_OPTIONS, HELPING, Helping, INCOME, MANA, PACE, PLAN_OPTIONS, Pace, ROLLOUT, Reach, SCOUTS,
    SIDE, SIDES, SITE, SITES, SPREAD, Scouts, SideName, Spread, WALK,
};
pub use search::{
    Candidate, CounterBuild, Goal, MAX_TROOPS, Opponents, Optimum, Proof, Wanted, earliest,
};
#[cfg(test)]
pub use units::CATALOG;
pub use units::mods;
pub use units::{
    AuraKind, Body, Catalog, Domain, Effect, Flight, Kind, Roster, Side, SideId, SideSet, Unit,
    UnitId, Weapon,
};

#[cfg(test)]
pub mod tests;
