//! `battle`.

use clap::Args;

use super::args::RichOutput;
use crate::answer::{Request, Topic};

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

impl Battle {
    pub fn into_request(self) -> (Request, RichOutput) {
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
