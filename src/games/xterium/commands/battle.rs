//! `/battle`.

use super::hangar;
use super::reading::{Target, players};
use crate::command::{Action, Answer, Command, Context, Handler, Input, Question, Read, Request};
use crate::games::xterium::config::Config;
use crate::games::xterium::engine::{
    BATTLE_OPTIONS, BOUNCE, Battle, HOW_MANY, Reading, Runs, Side, Sizing, WAVES,
};
use crate::games::xterium::json;
use crate::games::xterium::report::{self, BattleView};
use crate::games::xterium::words::MESSAGES;
use crate::param::Values;
use crate::phrase::Language;
use crate::store::Profile;

const HOW_MANY_BUTTON: &str = "how-many";

pub static BATTLE: Command = Command {
    inputs: &[
        Input::required("attacker"),
        Input::required("defender"),
        Input { is_flag: true, ..Input::optional("alternative") },
    ],
    options: BATTLE_OPTIONS,
    listed: Some(&[HOW_MANY.any, WAVES.any]),
    has_details: true,
    has_chart: true,
    always_pinned: &[BOUNCE.any],
    has_completion: true,
    ..Command::new("battle", &MESSAGES, &BattleHandler)
};

struct BattleHandler;

impl Handler for BattleHandler {
    fn read(&self, request: &Request, cx: &Context) -> Read {
        let mut attackers = vec![players(request, 0, Side::Attacker, cx)?];
        let target = Target::new(players(request, 1, Side::Defender, cx)?, request, cx)?;
        if request.inputs.len() > 2 {
            attackers.push(players(request, 2, Side::Attacker, cx)?);
        }
        attackers.iter_mut().for_each(|side| hangar::add_research(side, cx));
        Ok(Question::new(move |cx| Ok(Battles { attackers, target }.answer(cx))))
    }

    fn uses_profile(&self, request: &Request, profile: &Profile) -> bool {
        profile.get(hangar::RESEARCH).is_some()
            || request.inputs.iter().any(|input| hangar::is_mine(input))
    }

    fn complete(&self, input: usize, typed: &str, _: &Values, cx: &Context) -> Vec<String> {
        // The third input is another attacker, to compare.
        let side = if input == 1 { Side::Defender } else { Side::Attacker };
        Config::of(cx).catalog.complete(typed, side, cx.language)
    }

    fn button(&self, id: &str, request: &Request, _: &Context) -> Option<Request> {
        (id == HOW_MANY_BUTTON).then(|| request.clone().with(&HOW_MANY, &true))
    }
}

struct Battles {
    /// The players of one attacking side, or of two sides to compare.
    attackers: Vec<Vec<Reading>>,
    target: Target,
}

impl Battles {
    /// Works out one attacker's battle, with at most `runs` runs or else with those asked for.
    fn view<'a>(
        &'a self,
        attacker: &'a [Reading],
        runs: Option<Runs>,
        cx: &'a Context,
    ) -> BattleView<'a> {
        let mut battle = self.target.battle(attacker, cx);
        battle.runs = runs.unwrap_or(battle.runs);
        let steps = Battle::MAX_STEPS / self.attackers.len() as u64;
        // Any fleet wins against an undefended planet, so there is no size to find.
        let is_sizing = self.target.asked.get(&HOW_MANY) == Some(true) && !battle.is_undefended();
        let (sizing, runs) = is_sizing.then(|| battle.sizing_within(steps)).unzip();
        battle.runs = runs.unwrap_or(battle.runs);
        if let Some(Sizing::Enough { attackers, .. }) = &sizing {
            battle = battle.with_attackers(attackers.clone());
        }
        let estimate = battle.estimate_within(steps);
        battle.runs = estimate.runs;
        BattleView { sizing, ..self.target.view(attacker, battle, estimate, cx) }
    }

    fn answer(&self, cx: &Context) -> Answer {
        // A replay line has one number of runs, so both battles must use the smaller one.
        let mut views = vec![self.view(&self.attackers[0], None, cx)];
        if let Some(other) = self.attackers.get(1) {
            views.push(self.view(other, Some(views[0].battle.runs), cx));
            if views[1].battle.runs < views[0].battle.runs {
                views[0] = self.view(&self.attackers[0], Some(views[1].battle.runs), cx);
            }
        }

        let mut actions = vec![Action::Edit];
        actions.extend((views.len() == 1).then_some(Action::Compare));
        actions.push(Action::Details);
        let may_size = views[0].sizing.is_none() && !views[0].battle.is_undefended();
        actions.extend(may_size.then(|| Action::Run(HOW_MANY_BUTTON.to_owned())));
        let (report, json) = match &views[..] {
            [a, b] => (report::comparison(a, b), cx.json(|| json::battles(&views))),
            _ => (report::battle(&views[0]), cx.json(|| json::battle(&views[0]))),
        };
        let replay = replay(&views[0].battle, views.get(1).map(|it| &it.battle), cx.language);
        Answer { report, json, replay: Some(replay), found: None, actions }
    }
}

/// Returns the request that fights the same battles on any server.
pub fn replay(battle: &Battle, alternative: Option<&Battle>, language: Language) -> Request {
    let print = |printed: &Battle, side| {
        printed.catalog.print_side(&printed.players[side], &battle.players[side], language)
    };
    let inputs = [print(battle, Side::Attacker), print(battle, Side::Defender)];
    let inputs = inputs.into_iter().chain(alternative.map(|other| print(other, Side::Attacker)));
    Request::new(&BATTLE, inputs).pinned(&battle.values())
}
