//! The questions about Xterium.

use super::{Action, Answer, Context, Question, Request, Slip, Topic, json};
use crate::phrase::Choice;
use crate::report::Source;
use crate::report::xterium::{self as report, Account};
use crate::xterium::{Battle, Mistake, OptionName, Options, Price, Reading, Side, Sides, Sizing};

/// The effort of a battle that takes some hundredths of a second.
const LONG_EFFORT: u64 = 30_000_000;

/// The side that each input of a request fights on. The third is another attacker, to compare.
pub fn side_of(field: usize) -> Side {
    if field == 1 { Side::Defender } else { Side::Attacker }
}

pub struct Battles {
    attackers: Vec<Reading>,
    defender: Reading,
    options: Options,
}

impl Battles {
    pub fn read(request: &Request, cx: &Context) -> Result<Self, Slip> {
        let catalog = &cx.desk.xterium;
        let slip = |field, mistake: Mistake| {
            Slip::new(request, field, mistake, |fault, word| {
                report::explain(cx.language, catalog, fault, word)
            })
        };
        let fleet = |field| {
            let text = request.inputs.get(field).map_or("", String::as_str);
            catalog.read(text, side_of(field)).map_err(|mistake| slip(field, mistake))
        };
        let (mut attackers, defender) = (vec![fleet(0)?], fleet(1)?);
        if request.inputs.len() > 2 {
            attackers.push(fleet(2)?);
        }
        let options = Options::read(&request.options);
        let options = options.map_err(|mistake| slip(request.inputs.len(), mistake))?;
        Ok(Self { attackers, defender, options })
    }

    /// One for each attacker, with the runs that were asked for.
    fn battles<'a>(&self, cx: &'a Context) -> Vec<Battle<'a>> {
        let battle = |attacker: &Reading| Battle {
            catalog: &cx.desk.xterium,
            rules: &cx.desk.combat,
            fleets: Sides {
                attacker: attacker.fleet.clone(),
                defender: self.defender.fleet.clone(),
            },
            bonuses: self.options.bonuses,
            bounce: self.options.bounce.or(cx.defaults().bounce).unwrap_or_default(),
            runs: self.options.runs,
            seed: self.options.seed,
        };
        self.attackers.iter().map(battle).collect()
    }

    fn price(&self, cx: &Context) -> Price {
        let price = if self.options.how_many { Battle::sizing_price } else { Battle::price };
        self.battles(cx).iter().map(price).sum()
    }

    /// The command that fights the same battles on any server.
    fn replay(&self, accounts: &[Account]) -> Option<Request> {
        let Account { battle, language, .. } = accounts.first()?;
        let mut fleets: Vec<_> = accounts.iter().map(|it| &it.battle.fleets.attacker).collect();
        fleets.insert(1, &battle.fleets.defender);
        let inputs = fleets.into_iter().map(|fleet| battle.catalog.print(fleet, *language));
        let options = Options {
            bounce: Some(battle.bounce),
            runs: battle.runs,
            how_many: false,
            ..self.options
        };
        let pin =
            |request: Request, &name: &OptionName| request.option(name.id(), options.get(name));
        Some(OptionName::ALL.iter().fold(Request::new(Topic::Battle, inputs), pin))
    }
}

impl Question for Battles {
    fn is_long(&self, cx: &Context) -> bool {
        self.options.how_many || self.price(cx).effort(self.options.runs) > LONG_EFFORT
    }

    fn answer(self: Box<Self>, cx: &Context) -> Result<Answer, Slip> {
        let bounce_source = match (self.options.bounce, cx.server.settings.bounce) {
            (Some(_), _) => Source::Asked,
            (_, Some(_)) => Source::Server,
            _ if cx.desk.defaults.bounce.is_some() => Source::Operator,
            _ => Source::Guess,
        };
        let runs = self.price(cx).affordable(self.options.runs);
        let accounts =
            self.battles(cx).into_iter().zip(&self.attackers).map(|(battle, attacker)| {
                let battle = Battle { runs, ..battle };
                let sizing = self.options.how_many.then(|| battle.sizing());
                let battle = match &sizing {
                    Some(Sizing::Enough { fleet, .. }) => battle.with_attacker(fleet.clone()),
                    _ => battle,
                };
                let readings = Sides { attacker, defender: &self.defender };
                let (language, estimate) = (cx.language, battle.estimate());
                Account { language, battle, estimate, sizing, readings, bounce_source }
            });
        let accounts: Vec<_> = accounts.collect();

        let mut actions = vec![Action::Edit];
        actions.extend((accounts.len() == 1).then_some(Action::Compare));
        actions.push(Action::Details);
        actions.extend((!self.options.how_many).then_some(Action::HowMany));
        let (report, json) = match &accounts[..] {
            [a, b] => (report::comparison(a, b), json::battles(&accounts)),
            _ => (report::battle(&accounts[0]), json::battle(&accounts[0])),
        };
        Ok(Answer { report, json, replay: self.replay(&accounts), actions })
    }
}
