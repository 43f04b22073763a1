//! `/optimize` against a build, or against the starter openings.

use super::builds::{Builds, ReadBuild};
use super::reading::{Reader, of_side, whole_mistake};
use super::recent::searched;
use crate::command::{
    Action, Answer, Command, Context, Field, FieldMistake, Question, Read, Request,
};
use crate::games::kingdoms::engine::{
    AT, Build, Catalog, Contender, CounterBuild, DISTANCE, Distance, HELPING, INCOME, MANA,
    MistakeKind, Opening, Opponents, Options, PACE, Pace, Plan, Player, Rating, Reach, Reading,
    SIDE, SITES, Setup, Sites, Timeline, UnitId, Wanted, meet,
};
use crate::games::kingdoms::json;
use crate::games::kingdoms::report::{self, Countered, PlanView, side_name};
use crate::games::kingdoms::words::{MESSAGES, say};
use crate::phrase::Choice;
use crate::report::Explained;

/// The button that opens both builds in `/compare`.
pub const BUTTON: &str = "versus";
/// In a mod, which has no starter openings, each of so many sides gets a plain one.
const MAX_SIDES: usize = 8;

/// Gives the `/plan` or `/compare` of some builds.
pub type Replay = fn(&[(PlanView, &Build)]) -> Request;

struct Asked {
    command: &'static Command,
    reader: Reader,
    own: Reading<(Vec<UnitId>, bool)>,
    sites: Sites,
    opponent: Option<ReadBuild>,
}

pub fn is_asked(request: &Request) -> bool {
    !request.input(1).trim().is_empty() || Catalog::open_goal(request.input(0)).is_some()
}

impl Asked {
    fn read(request: &Request, cx: &Context) -> Result<Self, FieldMistake> {
        let (reader, mut each) = match request.input(1).trim() {
            "" => (Reader::new(request, cx)?, Vec::new()),
            _ => {
                // The side is the player's own.
                let adjust = |it: &mut Options| it.given = it.given.clone().with(&SIDE, None);
                Builds::read_from(1, request, cx, adjust).map(|it| (it.reader, it.each))?
            }
        };
        let mut opponent = each.pop();
        if !each.is_empty() {
            return Err(FieldMistake::in_input(
                1,
                Explained::new(say!(cx.language, "mistake-one-opponent"), None),
            ));
        }
        // What was typed in his build about the game holds for both.
        let mut shared = opponent.as_ref().map(|it| it.reading.asked.clone()).unwrap_or_default();
        shared.retain(|id, _| ![SIDE.any.id, MANA.any.id].contains(&id));
        let options =
            Options { given: reader.options.given.clone().or(&shared), ..reader.options.clone() };
        let own = reader.catalog.read_troops(request.input(0), &options);
        let mut own = own.map_err(|it| reader.mistake(request, Field::Input(0), it, cx))?;
        let values = own.asked.clone().or(&options.defaults);
        let usual = std::mem::replace(&mut own.setup.site, Rating::Single);
        let used = opponent.as_ref().map_or(0, |it| it.reading.read.sites_used());
        let alike =
            Sites::new(vec![
                usual;
                used.clamp(Opening::Standard.sites().ratings().len(), Sites::MAX)
            ]);
        let sites = values.get(&SITES).and_then(|it| it.sites(usual)).unwrap_or(alike);
        // A starter opening brings its own time.
        let his_time = opponent.as_ref().and_then(|it| it.reading.setup.skirmish.at);
        let at = own.asked.get(&AT).or(his_time).or(values.get(&AT));
        let skirmish = &mut own.setup.skirmish;
        (skirmish.at, skirmish.pace) =
            (Some(at.unwrap_or_default()), values.get(&PACE).unwrap_or(Pace::Game));
        skirmish.sites = Some(sites.ratings().len());

        let mistake = match &mut opponent {
            _ if own.asked.get(&INCOME).is_some() => Some((0, MistakeKind::CountAgainst)),
            None => own
                .setup
                .skirmish
                .distance
                .take()
                .filter(|&it| it != Distance::NONE)
                .and(own.asked.get(&DISTANCE))
                .map(|_| (0, MistakeKind::DistanceNeedsAgainst)),
            Some(other) if other.reading.setup.skirmish.balance != own.setup.skirmish.balance => {
                Some((1, MistakeKind::TwoBalances))
            }
            Some(ReadBuild { reading, .. }) => {
                let mut copy = own.clone().with(Build::default());
                let mistake = meet(&mut [&mut copy, reading]).err();
                reading.setup.skirmish = own.setup.skirmish;
                mistake
            }
        };
        match mistake {
            Some((input, kind)) => Err(whole_mistake(input, reader.view(&own, cx), &kind)),
            None => Ok(Self { command: request.command, reader, own, sites, opponent }),
        }
    }

    fn line(&self, cx: &Context) -> Request {
        let (view, (troops, is_mix)) = (self.reader.view(&self.own, cx), self.own.read.clone());
        let wanted = if is_mix {
            Wanted { units: Vec::new(), mix: troops }
        } else {
            Wanted { units: troops, mix: Vec::new() }
        };
        let goal = Some(wanted.print(view.player, cx.language)).filter(|it| !it.is_empty());
        let against = self.opponent.as_ref().map(|it| {
            let Player { setup, .. } = self.reader.view(&it.reading, cx).player;
            let player = Player { setup: Setup { site: Rating::Single, ..setup }, ..view.player };
            let text =
                of_side(player.side().id.as_str(), &it.reading.read.print(player, cx.language));
            if setup.mana == view.player.setup.mana {
                text
            } else {
                format!("{text} mana={}", setup.mana.get())
            }
        });
        let values = view
            .pinned()
            .with(&SITES, Reach::new(self.sites.clone()))
            .with(&HELPING, view.player.setup.skirmish.helping);
        let goal = goal.unwrap_or_else(|| say!(cx.language, "against-any"));
        Request::new(self.command, [goal].into_iter().chain(against)).pinned(&values)
    }

    /// Each with its name.
    fn opponents(&self, cx: &Context) -> Result<Vec<(String, Timeline)>, FieldMistake> {
        let own = self.reader.view(&self.own, cx).player;
        if let Some(ReadBuild { reading, name, .. }) = &self.opponent {
            let view = self.reader.view(reading, cx);
            let plan = Plan::new(view.player, reading.read.clone())
                .map_err(|it| whole_mistake(1, view, &it.into()))?;
            return Ok(vec![(
                name.clone().unwrap_or_default(),
                Timeline::new(view.player, &plan.run),
            )]);
        }
        let mut opponents = Vec::new();
        for side in own.roster.sides().take(MAX_SIDES) {
            let player = Player { setup: Setup { side, ..own.setup }, ..own };
            let (name, at) =
                (side_name(cx.language, player.side()), own.setup.skirmish.at.unwrap_or_default());
            let starter = |&it: &Opening| {
                Some((
                    format!("{name} {}", MESSAGES.choice(cx.language, "help", it)),
                    player.starter(it)?,
                ))
            };
            let mut builds = Vec::from_iter(Opening::ALL.iter().filter_map(starter));
            if builds.is_empty() {
                builds.extend(Opponents::plain(player, &self.sites).map(|it| (name.clone(), it)));
            }
            opponents.extend(
                builds
                    .into_iter()
                    .filter_map(|(name, it)| Some((name, Timeline::of(player, &it, at.tick())?))),
            );
        }
        Ok(opponents)
    }

    fn search(&self, cx: &Context) -> Result<(Vec<String>, CounterBuild), FieldMistake> {
        let (view, (names, builds)) = (
            self.reader.view(&self.own, cx),
            self.opponents(cx)?.into_iter().unzip::<_, _, Vec<_>, Vec<_>>(),
        );
        let is_known =
            |it: &Timeline| it.troops.iter().all(|it| view.player.unit(it.1).body.is_known());
        if builds.is_empty() || !builds.iter().all(is_known) {
            return Err(FieldMistake::in_input(
                0,
                Explained::new(say!(cx.language, "mistake-no-fight-figures"), None),
            ));
        }
        let (troops, is_mix) = (&self.own.read.0, self.own.read.1);
        let attacker = self.opponent.as_ref().map(|it| Contender {
            player: self.reader.view(&it.reading, cx).player,
            build: &it.reading.read,
        });
        let opponents = Opponents {
            attacker,
            builds: &builds,
            troops,
            is_mix,
            sites: &self.sites,
            is_plain: false,
        };
        let found = searched(&self.line(cx), cx, || opponents.counter(view.player));
        Ok((names, found.ok_or_else(|| whole_mistake(0, view, &MistakeKind::NoTroopInTime))?))
    }
}

pub fn read(request: &Request, cx: &Context, replay: Replay) -> Read {
    let asked = Asked::read(request, cx)?;
    Ok(Question::new(move |cx| {
        let (view, (names, found)) = (asked.reader.view(&asked.own, cx), asked.search(cx)?);
        let plan = Plan::new(view.player, found.best.build.clone())
            .map_err(|it| whole_mistake(0, view, &it.into()))?;
        let opponent = asked
            .opponent
            .as_ref()
            .map(|it| (asked.reader.view(&it.reading, cx), &it.reading.read));
        let countered =
            Countered { found: &found, plan, names, opponent, sites: asked.sites.ratings().len() };
        let versus = opponent.map(|_| Action::Run(BUTTON.to_owned()));
        Ok(Answer {
            report: report::counter_build(view, &countered),
            json: cx.json(|| json::counter_build(view, &countered)),
            replay: Some(asked.line(cx)),
            found: Some(replay(&[(view, &found.best.build)])),
            actions: versus
                .into_iter()
                .chain([Action::Edit, Action::Compare, Action::Details])
                .collect(),
        })
    }))
}

pub fn comparison(request: &Request, cx: &Context, replay: Replay) -> Option<Request> {
    let asked = Asked::read(request, cx).ok()?;
    let (other, (_, found)) = (&asked.opponent.as_ref()?.reading, asked.search(cx).ok()?);
    Some(replay(&[
        (asked.reader.view(&asked.own, cx), &found.best.build),
        (asked.reader.view(other, cx), &other.read),
    ]))
}
