//! `/counter` and `/defend`: what to add to the player's side.

use super::reading::{Target, mistake, players};
use super::{battle, hangar};
use crate::command::{
    Action, Answer, Command, Context, FieldMistake, Handler, Input, Question, Read, Request,
};
use crate::games::xterium::config::Config;
use crate::games::xterium::engine::{
    BOUNCE, Battle, COUNTER_OPTIONS, Fleet, Pool, Reading, Runs, Side,
};
use crate::games::xterium::json;
use crate::games::xterium::report::{self, Counters};
use crate::games::xterium::words::MESSAGES;
use crate::param::Values;
use crate::phrase::{Language, Span};
use crate::store::Profile;

/// What a defender stands to lose is the mean of so many runs.
const STAKE_RUNS: u32 = 100;

/// The buttons that fight the first, second and third option.
const FIGHT: [&str; 3] = ["fight-1", "fight-2", "fight-3"];

/// The positions of the commands' inputs. The enemy's fleet is at 0.
const WITH: usize = 1;
const WITHOUT: usize = 2;
const FROM: usize = 3;

const fn flag(id: &'static str) -> Input {
    Input { is_flag: true, ..Input::optional(id) }
}

pub static COUNTER: Command = Command {
    inputs: &[Input::required("defender"), flag("with"), flag("without"), flag("from")],
    options: &COUNTER_OPTIONS,
    listed: Some(&[]),
    has_details: true,
    always_pinned: &[BOUNCE.any],
    has_completion: true,
    is_in_menu: true,
    ..Command::new("counter", &MESSAGES, &Adviser(Side::Attacker))
};

pub static DEFEND: Command = Command {
    inputs: &[Input::required("attacker"), flag("with"), flag("without")],
    options: &COUNTER_OPTIONS,
    listed: Some(&[]),
    has_details: true,
    always_pinned: &[BOUNCE.any],
    has_completion: true,
    ..Command::new("defend", &MESSAGES, &Adviser(Side::Defender))
};

/// The handler of both commands. It holds the side that the player is on.
struct Adviser(Side);

impl Handler for Adviser {
    fn read(&self, request: &Request, cx: &Context) -> Read {
        let (asked, command) = (Asked::read(self.0, request, cx)?, request.command);
        Ok(Question::new(move |cx| Ok(asked.answer(command, cx))))
    }

    fn uses_profile(&self, request: &Request, profile: &Profile) -> bool {
        self.0 == Side::Attacker && hangar::has_any(profile) || hangar::is_mine(request.input(0))
    }

    fn complete(&self, input: usize, typed: &str, _: &Values, cx: &Context) -> Vec<String> {
        let side = if input == 0 { self.0.enemy() } else { self.0 };
        Config::of(cx).catalog.complete(typed, side, cx.language)
    }

    fn find(&self, message: &str, cx: &Context) -> Option<Span> {
        Config::of(cx).catalog.find_report(message)
    }

    /// Opens an option's battle. It repeats the search, which gives the same answer every time.
    fn button(&self, id: &str, request: &Request, cx: &Context) -> Option<Request> {
        let place = FIGHT.iter().position(|&it| it == id)?;
        let asked = Asked::read(self.0, request, cx).ok()?;
        let battle = asked.target.battle(&asked.attackers, cx);
        let found = battle.counters(&asked.pool(&battle)).into_iter().nth(place)?.battle;
        Some(battle::replay(&Battle { runs: Runs::default(), ..found }, None, cx.language))
    }
}

/// A request of either command, with its inputs read.
struct Asked {
    side: Side,
    target: Target,
    attackers: Vec<Reading>,
    without: Fleet,
    hangar: Option<Fleet>,
}

impl Asked {
    fn read(side: Side, request: &Request, cx: &Context) -> Result<Self, FieldMistake> {
        let config = Config::of(cx);
        let enemies = players(request, 0, side.enemy(), cx)?;
        let own = config.catalog.read_own(request.input(WITH), side);
        let mut own = own.map_err(|it| mistake(request, WITH, it, cx))?;
        // Reads `without` or `from`. The text's bonuses and notes go to the player, and its units
        // are returned, since they are not in the battle.
        let mut beside = |input: usize, read: &dyn Fn(&str) -> Result<Reading, _>| {
            let Some(text) = Some(request.input(input)).filter(|it| !it.trim().is_empty()) else {
                return Ok(None);
            };
            let reading = read(text).map_err(|it| mistake(request, input, it, cx))?;
            Ok(own.first_mut().map(|it| it.take_notes(reading)))
        };
        let without = beside(WITHOUT, &|text| config.catalog.read_types(text))?.unwrap_or_default();
        let hangar = match request.input(FROM).trim() {
            _ if side == Side::Defender => None,
            from if hangar::is_none(from) => None,
            from if from.is_empty() || hangar::is_mine(from) => {
                let saved = hangar::saved_ships(cx)?;
                own[0].is_from_profile = saved.is_some();
                if from.is_empty() {
                    saved
                } else {
                    Some(saved.ok_or_else(|| hangar::missing(cx))?)
                }
            }
            _ => beside(FROM, &|text| config.catalog.read(text, side))?,
        };
        if side == Side::Attacker {
            hangar::add_research(&mut own, cx);
        }
        let (attackers, defenders) =
            if side == Side::Attacker { (own, enemies) } else { (enemies, own) };
        Ok(Self { side, target: Target::new(defenders, request, cx)?, attackers, without, hangar })
    }

    fn pool(&self, battle: &Battle) -> Pool {
        // The ships of `with` come from the hangar too, so they cannot be chosen again.
        let hangar = self
            .hangar
            .as_ref()
            .map(|ships| Pool::hangar(ships.beyond(&battle.own_fleet(self.side))));
        hangar
            .unwrap_or_else(|| Pool::all(battle, self.side))
            .only(|it| self.without.count(it) == 0)
    }

    fn answer(&self, command: &'static Command, cx: &Context) -> Answer {
        let battle = self.target.battle(&self.attackers, cx);
        let pool = self.pool(&battle);
        let counters = battle.counters(&pool);
        let view = |battle: &_, estimate| {
            self.target.view(&self.attackers, Battle::clone(battle), estimate, cx)
        };
        let needs_nothing =
            self.side == Side::Attacker && counters.first().is_some_and(|it| it.added.types() == 0);
        // The battle without additions gives the reply's notes, and tells a defender what is at stake.
        let runs =
            if self.side == Side::Defender { battle.runs.at_most(STAKE_RUNS) } else { Runs::ONE };
        let unaided = Battle { runs, ..battle.clone() };
        let found = Counters {
            asked: view(&unaided, unaided.estimate()),
            options: counters
                .iter()
                .map(|counter| (counter, view(&counter.battle, counter.estimate.clone())))
                .collect(),
            least: needs_nothing.then(|| battle.least_of_own()).flatten().map(|it| it.added),
            pool,
        };
        let fights = FIGHT.iter().take(counters.len()).map(|&id| Action::Run(id.to_owned()));
        Answer {
            report: report::counters(&found),
            json: cx.json(|| json::counters(&found)),
            replay: Some(
                Request::new(command, self.inputs(&battle, cx.language)).pinned(&battle.values()),
            ),
            found: None,
            actions: fights.chain([Action::Edit, Action::Details]).collect(),
        }
    }

    /// Prints the inputs for the replay line, without the empty ones at the end.
    fn inputs(&self, battle: &Battle, language: Language) -> Vec<String> {
        let catalog = battle.catalog;
        let print =
            |side| catalog.print_side(&battle.players[side], &battle.players[side], language);
        // With no units, the player's text still holds his bonuses for the types of weapon.
        let own =
            Some(print(self.side)).filter(|it| *it != catalog.print(&Fleet::default(), language));
        let without =
            Vec::from_iter(self.without.groups().map(|(unit, _)| catalog.word(unit, language)))
                .join(", ");
        let hangar = self.hangar.as_ref().map(|it| catalog.print_short(it, language));
        let mut inputs = vec![
            print(self.side.enemy()),
            own.unwrap_or_default(),
            without,
            hangar.unwrap_or_default(),
        ];
        while inputs.pop_if(|it| it.is_empty()).is_some() {}
        inputs
    }
}
