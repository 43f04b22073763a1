//! `/battle`.

use super::reading::{Target, players};
use crate::command::{Action, Answer, Command, Context, Input, Question, Read, Request};
use crate::games::xterium::config::Config;
use crate::games::xterium::engine::{
    BATTLE_OPTIONS, Battle, HOW_MANY, MOON_DEBRIS, Price, Reading, Side, Sizing,
};
use crate::games::xterium::json;
use crate::games::xterium::report::{self, BattleView};
use crate::games::xterium::words::MESSAGES;
use crate::param::Values;
use crate::phrase::Language;

/// The effort of a battle that takes some hundredths of a second.
const LONG_EFFORT: u64 = 30_000_000;
/// A battle whose runs each cost more than this is not even sampled outside the queue.
const HEAVY_RUN: u64 = 500_000;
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
        // The third input is another attacker, to compare.
        let side = if at == 1 { Side::Defender } else { Side::Attacker };
        Config::of(cx).catalog.complete(typed, side, cx.language)
    }),
    button: |id, request, _| {
        (id == HOW_MANY_BUTTON).then(|| request.clone().with(&HOW_MANY, &true))
    },
    ..Command::new("battle", &MESSAGES, read)
};

struct Battles {
    /// One side, or two to compare.
    attackers: Vec<Vec<Reading>>,
    target: Target,
}

fn read(request: &Request, cx: &Context) -> Read {
    let mut attackers = vec![players(request, 0, Side::Attacker, cx)?];
    let target = Target::read(request, 1, cx)?;
    if request.inputs.len() > 2 {
        attackers.push(players(request, 2, Side::Attacker, cx)?);
    }
    let battles = Battles { attackers, target };
    Ok(Question::new(battles.is_long(cx), move |cx| Ok(battles.answer(cx))))
}

impl Battles {
    fn battles(&self, cx: &Context) -> Vec<Battle<'_>> {
        self.attackers.iter().map(|attacker| self.target.battle(attacker, cx)).collect()
    }

    /// Any size wins against nothing.
    fn is_sizing(&self, battle: &Battle) -> bool {
        self.target.asked.get(&HOW_MANY) == Some(true) && !battle.is_undefended()
    }

    fn is_long(&self, cx: &Context) -> bool {
        let battles = self.battles(cx);
        battles.iter().any(|it| self.is_sizing(it) || it.least_effort() > HEAVY_RUN)
            || battles.iter().map(|it| it.price().effort(it.runs)).sum::<u64>() > LONG_EFFORT
    }

    fn answer(&self, cx: &Context) -> Answer {
        let battles = self.battles(cx);
        let price = |it: &Battle| if self.is_sizing(it) { it.sizing_price() } else { it.price() };
        let price: Price = battles.iter().map(price).sum();
        let views = battles.into_iter().zip(&self.attackers).map(|(battle, attacker)| {
            let battle = Battle { runs: price.affordable(battle.runs), ..battle };
            let sizing = self.is_sizing(&battle).then(|| battle.sizing());
            let battle = match &sizing {
                Some(Sizing::Enough { attackers, .. }) => battle.with_attackers(attackers.clone()),
                _ => battle,
            };
            let estimate = battle.estimate();
            BattleView { sizing, ..self.target.view(attacker, battle, estimate, cx) }
        });
        let views: Vec<_> = views.collect();

        let mut actions = vec![Action::Edit];
        actions.extend((views.len() == 1).then_some(Action::Compare));
        actions.push(Action::Details);
        let may_size = views[0].sizing.is_none() && !views[0].battle.is_undefended();
        actions.extend(may_size.then(|| Action::Run(HOW_MANY_BUTTON.to_owned())));
        let (report, json) = match &views[..] {
            [a, b] => (report::comparison(a, b), cx.json(|| json::battles(&views))),
            _ => (report::battle(&views[0]), cx.json(|| json::battle(&views[0]))),
        };
        let replay = replay(
            &views[0].battle,
            views.get(1).map(|it| &it.battle),
            &self.target.asked,
            cx.language,
        );
        Answer { report, json, replay: Some(replay), found: None, actions }
    }
}

/// The command that fights the same battles on any server.
pub fn replay(
    battle: &Battle,
    alternative: Option<&Battle>,
    asked: &Values,
    language: Language,
) -> Request {
    let print = |it: &Battle, side| {
        it.catalog.print_side(&it.players[side], &battle.players[side], language)
    };
    let inputs = [print(battle, Side::Attacker), print(battle, Side::Defender)];
    let inputs = inputs.into_iter().chain(alternative.map(|other| print(other, Side::Attacker)));
    let values = battle.values().or(&Values::default().with(&MOON_DEBRIS, asked.get(&MOON_DEBRIS)));
    Request::new(&BATTLE, inputs).pinned(&values)
}
