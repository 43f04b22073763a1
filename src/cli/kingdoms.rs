//! `plan`, `compare`, `optimize` and `unit`.

use clap::{Args, Subcommand};

use super::args::{Output, RichOutput};
use crate::answer::{Request, Topic};

#[derive(Subcommand)]
pub enum Kingdoms {
    /// Kingdoms: each job's finish time and every mana shortfall
    Plan {
        /// Such as "lodestone x3 / barracks", or "A vs B"
        #[arg(allow_hyphen_values = true)]
        build: String,
        #[command(flatten)]
        options: PlanOptions,
    },
    /// Kingdoms: two to four builds side by side
    Compare {
        #[arg(allow_hyphen_values = true)]
        a: String,
        #[arg(allow_hyphen_values = true)]
        b: String,
        c: Option<String>,
        d: Option<String>,
        #[command(flatten)]
        options: PlanOptions,
    },
    /// Kingdoms: the fastest opening for a goal
    Optimize {
        /// The units to have, such as "swordsman x10"
        #[arg(allow_hyphen_values = true)]
        goal: String,
        /// Sacred sites within reach: a count, or ratings such as "@2, @1.5 x2" [default: 3]
        #[arg(long, allow_negative_numbers = true)]
        sites: Option<String>,
        #[command(flatten)]
        setup: Setup,
        #[command(flatten)]
        output: RichOutput,
    },
    /// Kingdoms: one unit's figures
    Unit {
        name: String,
        #[command(flatten)]
        roster: Roster,
        #[command(flatten)]
        output: Output,
    },
}

#[derive(Args)]
pub struct Roster {
    /// aramon, taros, veruna, zhon or creon [default: as the units' names say]
    #[arg(long)]
    side: Option<String>,
    /// standard or crusades
    #[arg(long)]
    balance: Option<String>,
}

#[derive(Args)]
pub struct Setup {
    /// Starting mana [default: 5000]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    mana: Option<String>,
    #[command(flatten)]
    roster: Roster,
    /// Before each job of a walking builder
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true)]
    walk: Option<String>,
    /// Between a factory's units
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true)]
    rollout: Option<String>,
}

#[derive(Args)]
pub struct PlanOptions {
    #[command(flatten)]
    setup: Setup,
    /// The rating for lodestones that name none: 0, 1, 1.5 or 2 [default: 1]
    #[arg(long, value_name = "RATING", allow_negative_numbers = true)]
    site: Option<String>,
    #[command(flatten)]
    output: RichOutput,
}

impl Roster {
    fn add_to(self, request: Request) -> Request {
        request.option("side", self.side).option("balance", self.balance)
    }
}

impl Setup {
    fn add_to(self, request: Request) -> Request {
        self.roster
            .add_to(request.option("mana", self.mana))
            .option("walk", self.walk)
            .option("rollout", self.rollout)
    }
}

impl PlanOptions {
    fn add_to(self, request: Request) -> (Request, RichOutput) {
        (self.setup.add_to(request).option("site", self.site), self.output)
    }
}

impl Kingdoms {
    pub fn into_request(self) -> (Request, RichOutput) {
        match self {
            Self::Plan { build, options } => options.add_to(Request::new(Topic::Plan, [build])),
            Self::Compare { a, b, c, d, options } => {
                options.add_to(Request::new(Topic::Compare, [a, b].into_iter().chain(c).chain(d)))
            }
            Self::Optimize { goal, sites, setup, output } => {
                (setup.add_to(Request::new(Topic::Optimize, [goal]).option("sites", sites)), output)
            }
            Self::Unit { name, roster, output } => {
                (roster.add_to(Request::new(Topic::Unit, [name])), output.into())
            }
        }
    }
}
