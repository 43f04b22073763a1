//! The command line. Values stay text here, so that their mistakes are worded like any other.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};

use crate::answer::{Request, Topic};
use crate::phrase::{Choice, Language};

/// Answers players' questions with a game's own arithmetic. With no command, runs the Discord bot.
#[derive(Parser)]
#[command(version)]
pub struct Cli {
    /// The configuration file [default: config.toml, if there is one]
    #[arg(long, global = true, value_name = "PATH")]
    pub config: Option<PathBuf>,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    #[command(flatten)]
    Ask(Box<Question>),
    /// Check the configuration and the database without connecting
    Check,
    /// Copy the database to a new file; safe while the bot runs
    Backup { file: PathBuf },
}

#[derive(Subcommand)]
pub enum Question {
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
    /// Xterium: who wins a fight, and at what cost (an estimate)
    Battle(Battle),
}

#[derive(Args)]
pub struct Battle {
    /// Such as "cruiser x500 / 2.5kk light fighters"
    #[arg(allow_hyphen_values = true)]
    attacker: String,
    /// Ships and defence: a list, a spy report or a simulator link
    #[arg(allow_hyphen_values = true)]
    defender: String,
    /// Another attacking fleet to compare
    #[arg(long, value_name = "FLEET")]
    alternative: Option<String>,
    /// Find the smallest multiple of the attacking fleet that wins 95% of runs
    #[arg(long)]
    how_many: bool,
    /// [default: 3000]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    runs: Option<String>,
    /// Another number throws other dice [default: 0]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<String>,
    /// Shots below this share of a shield bounce; a guess [default: 1]
    #[arg(long, value_name = "PERCENT", allow_negative_numbers = true)]
    bounce: Option<String>,
    #[command(flatten)]
    output: RichOutput,
    #[command(flatten)]
    bonuses: Bonuses,
}

#[derive(Args)]
#[command(next_help_heading = "Bonuses")]
pub struct Bonuses {
    #[arg(long, value_name = "PERCENT", allow_negative_numbers = true)]
    attacker_attack: Option<String>,
    #[arg(long, value_name = "PERCENT", allow_negative_numbers = true)]
    attacker_shield: Option<String>,
    #[arg(long, value_name = "PERCENT", allow_negative_numbers = true)]
    attacker_armour: Option<String>,
    #[arg(long, value_name = "PERCENT", allow_negative_numbers = true)]
    defender_attack: Option<String>,
    #[arg(long, value_name = "PERCENT", allow_negative_numbers = true)]
    defender_shield: Option<String>,
    #[arg(long, value_name = "PERCENT", allow_negative_numbers = true)]
    defender_armour: Option<String>,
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

#[derive(Args)]
pub struct Output {
    /// The language of the answer
    #[arg(long, default_value = "en", value_parser = language())]
    pub lang: Language,
    /// Print the answer as JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct RichOutput {
    #[command(flatten)]
    pub basic: Output,
    /// Print the full table in place of the summary
    #[arg(long, conflicts_with = "json")]
    pub details: bool,
    /// Also write the chart, as a PNG
    #[arg(long, value_name = "FILE")]
    pub chart: Option<PathBuf>,
}

fn language() -> impl TypedValueParser<Value = Language> {
    let ids = PossibleValuesParser::new(Language::ALL.iter().map(|language| language.id()));
    ids.map(|id| Language::from_id(&id).unwrap_or_default())
}

impl From<Output> for RichOutput {
    fn from(basic: Output) -> Self {
        Self { basic, details: false, chart: None }
    }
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

impl Battle {
    fn into_request(self) -> (Request, RichOutput) {
        let fleets = [self.attacker, self.defender].into_iter().chain(self.alternative);
        let request = Request::new(Topic::Battle, fleets)
            .option("attacker_attack", self.bonuses.attacker_attack)
            .option("attacker_shield", self.bonuses.attacker_shield)
            .option("attacker_armour", self.bonuses.attacker_armour)
            .option("defender_attack", self.bonuses.defender_attack)
            .option("defender_shield", self.bonuses.defender_shield)
            .option("defender_armour", self.bonuses.defender_armour)
            .option("bounce", self.bounce)
            .option("how_many", self.how_many.then_some(true))
            .option("runs", self.runs)
            .option("seed", self.seed);
        (request, self.output)
    }
}

impl Question {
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
            Self::Battle(battle) => battle.into_request(),
        }
    }
}
