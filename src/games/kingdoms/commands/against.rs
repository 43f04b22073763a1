//! `/optimize` against a build, against a side, or against all sides.

use super::builds::{self, Builds, ReadBuild};
use super::reading::{Reader, of_side, whole_mistake};
use super::recent::{remembered, searched};
use crate::command::{
    Action, Answer, Command, Context, Field, FieldMistake, Progress, Question, Read, Request,
};
use crate::games::kingdoms::engine::{
    AT, BALANCE, Build, Catalog, Choices, Contender, CounterBuild, HELPING, Helping, INCOME, MANA,
    MistakeKind, Opening, Options, PACE, PLAN_OPTIONS, Pace, Plan, Player, Rating, Reach, Reading,
    Rivals, SIDE, SITES, Setup, Sites, Task, UnitId, Wanted, meet,
};
use crate::games::kingdoms::json;
use crate::games::kingdoms::report::{self, Against, Countered, PlanView, opening_name};
use crate::games::kingdoms::words::say;
use crate::param::MOD;
use crate::phrase::Choice;
use crate::report::Explained;

/// The id of the button that opens the answer in `/compare`, beside the opponent's build.
const VERSUS: &str = "versus";
/// The id of the button that opens it beside the opponent's best reply.
const REPLY: &str = "reply";
/// A mod may have more sides than this, but only so many are played against.
const MAX_SIDES: usize = 8;
/// The budget steps that reading the server's saved builds may take.
const READING_STEPS: u64 = 500_000_000;

/// A function that gives the `/plan` or `/compare` request for some builds.
pub type Replay = fn(&[(PlanView, &Build)]) -> Request;

/// A request for a counter-build, after it has been read.
struct Asked {
    command: &'static Command,
    reader: Reader,
    /// The troops to choose from, and whether they are one round of a mix.
    own: Reading<(Vec<UnitId>, bool)>,
    sites: Sites,
    /// The opponent's build. It is empty if only his side was given, and `None` against all sides.
    opponent: Option<Reading<Build>>,
    /// The name of the opponent's build, if it has one.
    name: Option<String>,
}

/// Whether an `/optimize` request belongs here: it names an opponent, or its goal leaves the choice
/// of troops open, as `army` does.
pub fn is_asked(request: &Request) -> bool {
    !request.input(1).trim().is_empty() || Catalog::open_goal(request.input(0)).is_some()
}

/// Reads the input `against`, which is empty, a side or a build. A name goes before a side, so
/// `zhon standard` is the starter opening and not Zhon in the standard balance.
fn read_opponent(
    request: &Request,
    cx: &Context,
) -> Result<(Reader, Option<ReadBuild>), FieldMistake> {
    let (text, reader) = (request.input(1).trim(), Reader::new(request, cx)?);
    if text.is_empty() {
        return Ok((reader, None));
    }
    // The option `side` is the player's own, so it must not apply to the opponent's build.
    let without_side =
        |options: &mut Options| options.given = options.given.clone().with(&SIDE, None);
    let is_name = || builds::named(&reader.catalog, text, cx).is_some();
    if let Some(typed) = reader.side_in(text, PLAN_OPTIONS).filter(|_| !is_name()) {
        let asked = typed.or(&reader.options.given);
        let setup = reader
            .catalog
            .setup(&asked, &Options::defaults_beside(&reader.options.defaults, &asked));
        let setup = setup.map_err(|kind| {
            FieldMistake::in_input(1, report::explain(cx.language, reader.roster(), &kind, ""))
        })?;
        let reading = Reading { read: Build::default(), setup, asked, assumptions: Vec::new() };
        return Ok((reader, Some(ReadBuild { input: 1, reading, name: None, saved: None })));
    }
    let Builds { reader, mut each } = Builds::read_from(1, request, cx, without_side)?;
    match each.len() {
        ..2 => Ok((reader, each.pop())),
        _ => Err(FieldMistake::in_input(
            1,
            Explained::new(say!(cx.language, "mistake-one-opponent"), None),
        )),
    }
}

impl Asked {
    fn read(request: &Request, cx: &Context) -> Result<Self, FieldMistake> {
        let (reader, opponent) = read_opponent(request, cx)?;
        let (mut opponent, name) =
            opponent.map_or((None, None), |his| (Some(his.reading), his.name));
        // Options typed in the opponent's build hold for both players, except for the side and the
        // mana.
        let mut shared = opponent.as_ref().map(|his| his.asked.clone()).unwrap_or_default();
        shared.retain(|id, _| ![SIDE.any.id, MANA.any.id].contains(&id));
        let options =
            Options { given: reader.options.given.clone().or(&shared), ..reader.options.clone() };
        let own = reader.catalog.read_troops(request.input(0), &options);
        let mut own =
            own.map_err(|mistake| reader.mistake(request, Field::Input(0), mistake, cx))?;
        let values = own.asked.clone().or(&options.defaults);
        // A starter opening brings its own time.
        let his_time = opponent.as_ref().and_then(|his| his.setup.skirmish.at);
        let at = own.asked.get(&AT).or(his_time).or(values.get(&AT)).unwrap_or_default();
        let usual = std::mem::replace(&mut own.setup.site, Rating::SINGLE);
        // By default the player has as many sites as the opponent uses, and at least as many as the
        // starter opening for that length of game.
        let starter = if at.tick() > Opening::Standard.deadline().tick() {
            Opening::Economic
        } else {
            Opening::Standard
        };
        let used = opponent.as_ref().map_or(0, |his| his.read.sites_used());
        let alike =
            Sites::new(vec![usual; used.clamp(starter.sites().ratings().len(), Sites::MAX)]);
        let sites = values.get(&SITES).and_then(|reach| reach.sites(usual)).unwrap_or(alike);
        let skirmish = &mut own.setup.skirmish;
        (skirmish.at, skirmish.pace) = (Some(at), values.get(&PACE).unwrap_or(Pace::Game));
        skirmish.sites = Some(sites.ratings().len());

        let mistake = match &mut opponent {
            _ if own.asked.get(&INCOME).is_some() => Some((0, MistakeKind::CountAgainst)),
            None => None,
            Some(his) if his.setup.skirmish.balance != own.setup.skirmish.balance => {
                Some((1, MistakeKind::TwoBalances))
            }
            Some(his) => meet(&mut [&mut own.clone().with(Build::default()), his]).err(),
        };
        if let Some((input, kind)) = mistake {
            return Err(whole_mistake(input, reader.view(&own, cx), &kind));
        }
        own.setup.skirmish.distance = Some(own.setup.skirmish.match_distance());
        opponent.iter_mut().for_each(|his| his.setup.skirmish = own.setup.skirmish);
        Ok(Self { command: request.command, reader, own, sites, opponent, name })
    }

    fn his_build(&self) -> Option<&Build> {
        self.opponent.as_ref().map(|his| &his.read).filter(|build| !build.steps.is_empty())
    }

    /// The replay line, with the opponent's build written out in full.
    fn line(&self, cx: &Context) -> Request {
        let (view, (troops, is_mix)) = (self.reader.view(&self.own, cx), self.own.read.clone());
        let wanted = if is_mix {
            Wanted { units: Vec::new(), mix: troops }
        } else {
            Wanted { units: troops, mix: Vec::new() }
        };
        let goal = Some(wanted.print(view.player, cx.language)).filter(|it| !it.is_empty());
        let against = self.opponent.as_ref().map(|his| {
            let player =
                Player { setup: Setup { site: Rating::SINGLE, ..his.setup }, ..view.player };
            let side = player.side().id.as_str();
            let text = match self.his_build() {
                Some(build) => of_side(side, &build.print(player, cx.language)),
                None if player.side().is_built_in() && cx.server.build(side).is_none() => {
                    side.to_owned()
                }
                None => format!("side={side}"),
            };
            if his.setup.mana == self.own.setup.mana {
                text
            } else {
                format!("{text} mana={}", his.setup.mana.get())
            }
        });
        let values = view
            .pinned()
            .with(&SITES, Reach::new(self.sites.clone()))
            .with(&HELPING, view.player.setup.skirmish.helping);
        let goal = goal.unwrap_or_else(|| say!(cx.language, "against-any"));
        Request::new(self.command, [goal].into_iter().chain(against)).pinned(&values)
    }

    /// The other player, once for each side that he may have.
    fn opponents<'a>(&self, own: Player<'a>) -> Vec<Player<'a>> {
        let of_side = |side| Setup { side, ..own.setup };
        let setups = match &self.opponent {
            Some(his) => vec![his.setup],
            None => own.roster.sides().take(MAX_SIDES).map(of_side).collect(),
        };
        setups.into_iter().map(|setup| Player { setup, ..own }).collect()
    }

    /// What the player may choose from. Of the `known` builds, only those that fit his sites, his
    /// troops and the `helping` option are kept.
    fn choices<'a>(&'a self, player: Player<'a>, mut known: Vec<Build>) -> Choices<'a> {
        let ((troops, is_mix), sites) = (&self.own.read, &self.sites);
        known.retain(|build| {
            let mut made =
                build.jobs().map(|job| job.unit).filter(|&unit| player.unit(unit).is_troop());
            let has_sites = build.jobs().filter_map(|job| job.site).eq(sites
                .ratings()
                .iter()
                .copied()
                .take(build.sites_used()));
            let may_help = player.setup.skirmish.helping == Helping::Yes
                || build.steps.iter().all(|step| !matches!(step.task, Task::Help(_)));
            has_sites
                && may_help
                && !is_mix
                && (troops.is_empty() || made.all(|unit| troops.contains(&unit)))
        });
        Choices { player, sites, troops, is_mix: *is_mix, known }
    }

    /// The server's saved builds that can be played in this game, each with its player's side.
    fn saved(&self, player: Player, cx: &Context) -> Vec<Reading<Build>> {
        let cx = &Context { budget: cx.budget.part(READING_STEPS), ..cx.clone() };
        let mut game = player.values();
        game.retain(|id, _| [BALANCE.any.id, MOD.any.id].contains(&id));
        let options = Options { given: game, ..Options::default() };
        let read = |text: &str| {
            self.reader.charge(text, cx);
            let is_of_mod = player
                .catalog
                .mod_in(text)
                .is_none_or(|named| named.name() == player.catalog.source.name());
            player.catalog.read(text, &options).ok().filter(|reading| {
                is_of_mod && reading.setup.skirmish.balance == player.setup.skirmish.balance
            })
        };
        let texts = cx.server.builds.values().take_while(|_| !cx.budget.is_spent());
        texts.filter_map(|saved| read(&saved.text)).collect()
    }

    /// Searches for the opening against a side or all sides. Each player starts with his side's
    /// starter openings and the server's saved builds.
    fn against_side(&self, cx: &Context) -> Option<CounterBuild> {
        let view = self.reader.view(&self.own, cx);
        let saved = self.saved(view.player, cx);
        let known = |player: Player| {
            let own = saved
                .iter()
                .filter(|reading| reading.setup.side == player.setup.side)
                .map(|reading| reading.read.clone());
            let is_playable = |build: &Build| {
                let has_troops = build.jobs().any(|job| player.unit(job.unit).is_troop());
                has_troops
                    && Contender { player, build }.is_known()
                    && build.sites_used() <= self.sites.ratings().len()
            };
            Vec::from_iter(starters(player).into_iter().chain(own.filter(is_playable)))
        };
        let opponents = self.opponents(view.player);
        let his_starters =
            Vec::from_iter(opponents.iter().map(|&player| (player, starters(player))));
        let contenders = his_starters.iter().flat_map(|(player, builds)| {
            builds.iter().map(|build| Contender { player: *player, build })
        });
        let rivals = Rivals {
            own: self.choices(view.player, known(view.player)),
            his: opponents
                .iter()
                .map(|&player| Choices::any(player, &self.sites, known(player)))
                .collect(),
            starters: contenders.collect(),
        };
        rivals.solve(|share, best| {
            cx.show(Progress { share, best: Some(report::best_so_far(view, best)) })
        })
    }

    fn search(&self, cx: &Context) -> Result<CounterBuild, FieldMistake> {
        let view = self.reader.view(&self.own, cx);
        let found = if let Some(build) = self.his_build() {
            let player = self.opponents(view.player)[0];
            Plan::new(player, build.clone())
                .map_err(|halt| whole_mistake(1, view, &halt.into()))?;
            if build
                .jobs()
                .map(|job| player.unit(job.unit))
                .any(|unit| unit.is_troop() && !unit.body.is_known())
            {
                return Err(FieldMistake::in_input(
                    0,
                    Explained::new(say!(cx.language, "mistake-no-fight-figures"), None),
                ));
            }
            let (own, his) = (
                self.choices(view.player, starters(view.player)),
                Choices::any(player, &self.sites, starters(player)),
            );
            searched(&self.line(cx), cx, || own.counter(his, build))
        } else {
            // The key is in one language, so that users of both languages share the result.
            let in_english = Context { language: Default::default(), ..cx.clone() };
            let saved = Vec::from_iter(cx.server.builds.values().map(|build| &build.text));
            remembered(format!("{} {saved:?}", self.line(&in_english)), cx, |cx| {
                self.against_side(cx)
            })
        };
        found.ok_or_else(|| whole_mistake(0, view, &MistakeKind::NoTroopInTime))
    }

    /// The view in which one of the opponent's builds is reported.
    fn his_view<'a>(&'a self, setup: Setup, cx: &'a Context) -> PlanView<'a> {
        let own = self.reader.view(&self.own, cx);
        let assumptions = self.opponent.as_ref().map_or(&[][..], |his| &his.assumptions);
        PlanView { player: Player { setup, ..own.player }, assumptions, ..own }
    }

    /// The name to show for an opponent's build. It is the name that was asked about, or else the
    /// name of the starter opening that it equals, or else empty.
    fn name_of(&self, player: Player, build: &Build, cx: &Context) -> String {
        let starter =
            Opening::ALL.iter().find(|&&opening| player.starter(opening).as_ref() == Some(build));
        let starter = starter.map(|&opening| opening_name(cx.language, player.side(), opening));
        self.name.clone().or(starter).unwrap_or_default()
    }
}

fn starters(player: Player) -> Vec<Build> {
    Opening::ALL.iter().filter_map(|&opening| player.starter(opening)).collect()
}

pub fn read(request: &Request, cx: &Context, replay: Replay) -> Read {
    let asked = Asked::read(request, cx)?;
    Ok(Question::new(move |cx| {
        let (view, found) = (asked.reader.view(&asked.own, cx), asked.search(cx)?);
        let build = &found.mix[0].0;
        let plan = Plan::new(view.player, build.clone())
            .map_err(|halt| whole_mistake(0, view, &halt.into()))?;
        let his =
            asked.his_view(asked.opponent.as_ref().map_or(asked.own.setup, |his| his.setup), cx);
        let against = match (asked.his_build(), &asked.opponent) {
            (Some(_), _) => Against::Build,
            (None, Some(_)) => Against::Side,
            (None, None) => Against::AllSides,
        };
        let opponents = found.encounters.iter().map(|encounter| &encounter.opponent);
        let names = opponents
            .map(|opponent| {
                asked.name_of(Player { setup: opponent.setup, ..his.player }, &opponent.build, cx)
            })
            .collect();
        let countered = Countered {
            found: &found,
            plan,
            against,
            his,
            names,
            sites: asked.sites.ratings().len(),
        };
        let buttons =
            [(against == Against::Build).then_some(VERSUS), found.reply.as_ref().map(|_| REPLY)];
        let buttons = buttons.into_iter().flatten().map(|id| Action::Run(id.to_owned()));
        Ok(Answer {
            report: report::counter_build(view, &countered),
            json: cx.json(|| json::counter_build(view, &countered)),
            replay: Some(asked.line(cx)),
            found: Some(replay(&[(view, build)])),
            actions: buttons.chain([Action::Edit, Action::Compare, Action::Details]).collect(),
        })
    }))
}

/// The comparison that a button stands for.
pub fn button(id: &str, request: &Request, cx: &Context, replay: Replay) -> Option<Request> {
    let asked = Asked::read(request, cx).ok()?;
    let (view, found) = (asked.reader.view(&asked.own, cx), asked.search(cx).ok()?);
    let other = match id {
        VERSUS => &found.encounters.first()?.opponent,
        REPLY => found.reply.as_ref()?.opponent(),
        _ => return None,
    };
    let own = found.mix.iter().map(|(build, _)| (view, build));
    Some(replay(&Vec::from_iter(own.chain([(asked.his_view(other.setup, cx), &other.build)]))))
}
