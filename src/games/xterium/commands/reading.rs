//! What the commands share in reading a request.

use std::sync::Arc;

use super::hangar;
use crate::command::{Context, Field, FieldMistake, Request};
use crate::games::xterium::config::Config;
use crate::games::xterium::engine::{Battle, Estimate, Mistake, Reading, Side, Sides};
use crate::games::xterium::report::{self, BattleView};
use crate::param::Values;

pub fn mistake(request: &Request, input: usize, mistake: Mistake, cx: &Context) -> FieldMistake {
    let explain =
        |kind: &_, word: &str| report::explain(cx.language, &Config::of(cx).catalog, kind, word);
    request.mistake(Field::Input(input), mistake, explain)
}

/// Reads the players of a side from one input. For an attacker, `hangar` means his saved ships.
pub fn players(
    request: &Request,
    input: usize,
    side: Side,
    cx: &Context,
) -> Result<Vec<Reading>, FieldMistake> {
    if side == Side::Attacker && hangar::is_mine(request.input(input)) {
        let fleet = hangar::saved_ships(cx)?.ok_or_else(|| hangar::missing(cx))?;
        let mut reading = Reading::default();
        (reading.fleet, reading.is_from_profile) = (fleet, true);
        return Ok(vec![reading]);
    }
    let read = Config::of(cx).catalog.read_side(request.input(input), side);
    read.map_err(|it| mistake(request, input, it, cx))
}

/// A planet, and the options of an attack on it.
pub struct Target {
    config: Arc<Config>,
    defenders: Vec<Reading>,
    pub asked: Values,
}

impl Target {
    pub fn new(
        defenders: Vec<Reading>,
        request: &Request,
        cx: &Context,
    ) -> Result<Self, FieldMistake> {
        Ok(Self { config: Config::of(cx), defenders, asked: request.values(cx.language)? })
    }

    pub fn battle(&self, attacker: &[Reading], cx: &Context) -> Battle<'_> {
        let readings = Sides { attacker, defender: &self.defenders };
        let values = self.asked.clone().or(&cx.defaults());
        let battle = Battle::new(&self.config.catalog, &self.config.rules, readings, &values);
        Battle { budget: cx.budget.clone(), ..battle }
    }

    pub fn view<'a>(
        &'a self,
        attacker: &'a [Reading],
        battle: Battle<'a>,
        estimate: Estimate,
        cx: &'a Context,
    ) -> BattleView<'a> {
        let (language, readings) = (cx.language, Sides { attacker, defender: &self.defenders });
        BattleView { language, cx, asked: &self.asked, battle, estimate, sizing: None, readings }
    }
}
