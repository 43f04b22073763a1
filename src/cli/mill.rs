//! `mill check`, `spacing`, `wear` and `farm`.

use clap::Subcommand;

use super::args::{Output, RichOutput};
use crate::answer::{Request, Topic};

#[derive(Subcommand)]
pub enum Mill {
    /// Why a mill has stopped, and the smallest fix
    Check {
        /// Rows from the top, such as ".f./f.f/.x." [default: a build that works]
        #[arg(allow_hyphen_values = true)]
        layout: Option<String>,
        /// plain, reinforced, advanced or none [default: plain]
        #[arg(long)]
        wheel: Option<String>,
        #[command(flatten)]
        output: Output,
    },
    /// Whether mills are in each other's way
    Spacing {
        /// "x y z facing [wheel] [cells]" for each, such as "100 64 -20 n; 103 64 -20 n advanced"
        #[arg(allow_hyphen_values = true)]
        mills: String,
        #[command(flatten)]
        output: Output,
    },
    /// How long a wheel has left
    Wear {
        /// As its tooltip shows it, such as 212/800 [default: a new wheel]
        #[arg(allow_hyphen_values = true)]
        durability: Option<String>,
        /// plain, reinforced or advanced [default: as the durability says]
        #[arg(long)]
        wheel: Option<String>,
        /// Working cells with flowing water [default: 4]
        #[arg(long, value_name = "N", allow_negative_numbers = true)]
        cells: Option<String>,
        #[command(flatten)]
        output: Output,
    },
    /// What it takes to make so many EU a tick
    Farm {
        #[arg(allow_negative_numbers = true)]
        eu: String,
        /// Working cells with flowing water [default: 4]
        #[arg(long, value_name = "N", allow_negative_numbers = true)]
        cells: Option<String>,
        #[command(flatten)]
        output: Output,
    },
}

impl Mill {
    pub fn into_request(self) -> (Request, RichOutput) {
        let (topic, input, wheel, cells, output) = match self {
            Self::Check { layout, wheel, output } => {
                (Topic::MillCheck, layout, wheel, None, output)
            }
            Self::Spacing { mills, output } => {
                (Topic::MillSpacing, Some(mills), None, None, output)
            }
            Self::Wear { durability, wheel, cells, output } => {
                (Topic::MillWear, durability, wheel, cells, output)
            }
            Self::Farm { eu, cells, output } => (Topic::MillFarm, Some(eu), None, cells, output),
        };
        let request = Request::new(topic, [input.unwrap_or_default()]);
        (request.option("wheel", wheel).option("cells", cells), output.into())
    }
}
