//! `/battle`.

use std::sync::Arc;

use super::config::Config;
use super::engine::{
    BATTLE_OPTIONS, BOUNCE, Battle, Bonus, HOW_MANY, Price, RUNS, Reading, Runs, SEED, Side, Sides,
    Sizing,
};
use super::json;
use super::report::{self, BattleView};
use super::words::MESSAGES;
use crate::command::{Action, Answer, Command, Context, Field, Input, Question, Read, Request};
use crate::param::Values;
use crate::report::Source;

/// The effort of a battle that takes some hundredths of a second.
const LONG_EFFORT: u64 = 30_000_000;
const HOW_MANY_BUTTON: &str = "how-many";

pub static BATTLE: Command = Command {
    inputs: &[
        Input::required("attacker"),
        Input::required("defender"),
        Input { is_flag: true, ..Input::optional("alternative") },
    ],
    options: BATTLE_OPTIONS,
    has_details: true,
    has_chart: true,
    complete: Some(|at, typed, _, cx| {
        Config::of(cx).catalog.complete(typed, side_of(at), cx.language)
    }),
    button: |id, request, _| {
        (id == HOW_MANY_BUTTON).then(|| request.clone().with(&HOW_MANY, &true))
    },
    ..Command::new("battle", &MESSAGES, read)
};

/// The side that each input fights on. The third is another attacker, to compare.
fn side_of(input: usize) -> Side {
    if input == 1 { Side::Defender } else { Side::Attacker }
}

struct Battles {
    config: Arc<Config>,
    attackers: Vec<Reading>,
    defender: Reading,
    asked: Values,
}

fn read(request: &Request, cx: &Context) -> Read {
    let config = Config::of(cx);
    let fleet = |at| {
        config.catalog.read(request.input(at), side_of(at)).map_err(|mistake| {
            request.mistake(Field::Input(at), mistake, |kind, word| {
                report::explain(cx.language, &config.catalog, kind, word)
            })
        })
    };
    let (mut attackers, defender) = (vec![fleet(0)?], fleet(1)?);
    if request.inputs.len() > 2 {
        attackers.push(fleet(2)?);
    }
    let battles = Battles { config, attackers, defender, asked: request.values(cx.language)? };
    let is_long = battles.is_sizing() || battles.price(cx).effort(battles.runs()) > LONG_EFFORT;
    Ok(Question::new(is_long, move |cx| Ok(battles.answer(cx))))
}

impl Battles {
    fn is_sizing(&self) -> bool {
        self.asked.get(&HOW_MANY).unwrap_or_default()
    }

    fn runs(&self) -> Runs {
        self.asked.get(&RUNS).unwrap_or_default()
    }

    /// One for each attacker, with the runs that were asked for.
    fn battles(&self, cx: &Context) -> Vec<Battle<'_>> {
        let values = self.asked.clone().or(&cx.defaults());
        let battle = |attacker: &Reading| Battle {
            catalog: &self.config.catalog,
            rules: &self.config.rules,
            fleets: Sides {
                attacker: attacker.fleet.clone(),
                defender: self.defender.fleet.clone(),
            },
            bonuses: Sides::new(|side| Bonus::of(side, &values)),
            bounce: values.get(&BOUNCE).unwrap_or_default(),
            runs: self.runs(),
            seed: values.get(&SEED).unwrap_or_default(),
        };
        self.attackers.iter().map(battle).collect()
    }

    fn price(&self, cx: &Context) -> Price {
        let price = if self.is_sizing() { Battle::sizing_price } else { Battle::price };
        self.battles(cx).iter().map(price).sum()
    }

    fn answer(&self, cx: &Context) -> Answer {
        let bounce_source = cx.source(&self.asked, BOUNCE.any.id).unwrap_or(Source::Guess);
        let runs = self.price(cx).affordable(self.runs());
        let views = self.battles(cx).into_iter().zip(&self.attackers).map(|(battle, attacker)| {
            let battle = Battle { runs, ..battle };
            let sizing = self.is_sizing().then(|| battle.sizing());
            let battle = match &sizing {
                Some(Sizing::Enough { fleet, .. }) => battle.with_attacker(fleet.clone()),
                _ => battle,
            };
            let readings = Sides { attacker, defender: &self.defender };
            let (language, estimate) = (cx.language, battle.estimate());
            BattleView { language, battle, estimate, sizing, readings, bounce_source }
        });
        let views: Vec<_> = views.collect();

        let mut actions = vec![Action::Edit];
        actions.extend((views.len() == 1).then_some(Action::Compare));
        actions.push(Action::Details);
        actions.extend((!self.is_sizing()).then(|| Action::Run(HOW_MANY_BUTTON.to_owned())));
        let (report, json) = match &views[..] {
            [a, b] => (report::comparison(a, b), cx.json(|| json::battles(&views))),
            _ => (report::battle(&views[0]), cx.json(|| json::battle(&views[0]))),
        };
        Answer { report, json, replay: self.replay(&views), found: None, actions }
    }

    /// The command that fights the same battles on any server.
    fn replay(&self, views: &[BattleView]) -> Option<Request> {
        let BattleView { battle, language, .. } = views.first()?;
        let mut fleets: Vec<_> = views.iter().map(|it| &it.battle.fleets.attacker).collect();
        fleets.insert(1, &battle.fleets.defender);
        let inputs = fleets.into_iter().map(|fleet| battle.catalog.print(fleet, *language));
        let mut values = self.asked.clone();
        // Leaving out a bonus or a seed of zero means the same.
        values.retain(|_, value| value != "0");
        let runs = Some(battle.runs).filter(|&runs| runs != Runs::default());
        let values = values.with(&BOUNCE, battle.bounce).with(&RUNS, runs).with(&HOW_MANY, None);
        Some(Request::new(&BATTLE, inputs).pinned(&values))
    }
}
