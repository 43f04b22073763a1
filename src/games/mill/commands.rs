//! The subcommands of `/mill`.

use serde_json::Value;

use super::engine::{
    AWAY, Away, CABLE, CELLS, Check, Design, FACING, Facing, Farm, GRADE, Grade, Item, Layout,
    Mill, Mistake, MistakeKind, ORIGIN, SERVER_CONFIG, ServerConfig, Site, Symptom, Target, WHEEL,
    WetCells, Worn, standings,
};
use super::words::MESSAGES;
use super::{json, report};
use crate::command::{
    Action, Answer, Command, Context, Field, FieldMistake, Handler, Input, Loaded, Question, Read,
    Request, SettingFile,
};
use crate::param::{Kind, Values};
use crate::phrase::{Choice, Language, Span, key};
use crate::report::{Report, Section};

pub static WHY: Command = Command {
    inputs: &[Input::required("symptom")],
    options: &[SERVER_CONFIG.any],
    has_details: true,
    has_completion: true,
    ..Command::new("mill why", &MESSAGES, &Why)
};

pub static CHECK: Command = Command {
    inputs: &[Input::optional("layout")],
    options: &[WHEEL.any, SERVER_CONFIG.any],
    always_pinned: &[WHEEL.any],
    ..Command::new("mill check", &MESSAGES, &check)
};

pub static SPACING: Command = Command {
    inputs: &[Input::required("mills")],
    options: &[SERVER_CONFIG.any],
    ..Command::new("mill spacing", &MESSAGES, &spacing)
};

pub static WEAR: Command = Command {
    inputs: &[Input::optional("durability")],
    options: &[GRADE.any, CELLS.any, SERVER_CONFIG.any],
    always_pinned: &[GRADE.any, CELLS.any],
    has_details: true,
    ..Command::new("mill wear", &MESSAGES, &wear)
};

pub static FARM: Command = Command {
    inputs: &[Input::required("eu")],
    options: &[CELLS.any, AWAY.any, CABLE.any, ORIGIN.any, FACING.any, SERVER_CONFIG.any],
    listed: Some(&[CELLS.any, AWAY.any, CABLE.any]),
    always_pinned: &[CELLS.any],
    has_details: true,
    has_chart: true,
    ..Command::new("mill farm", &MESSAGES, &farm)
};

pub static CRAFT: Command = Command {
    inputs: &[Input {
        kind: Kind::Choice { family: "item", ids: Item::IDS },
        ..Input::optional("item")
    }],
    ..Command::new("mill craft", &MESSAGES, &craft)
};

/// The most ignored entries that a reply lists, which is a few more than there are keys.
const MAX_IGNORED: usize = 40;

pub const CONFIG: SettingFile = SettingFile {
    command: "mill config",
    setting: SERVER_CONFIG.any,
    read: |text, language| {
        let (config, ignored) = ServerConfig::from_file(text)
            .map_err(|mistake| report::explain_file(language, &mistake))?;
        let values = Values::default().with(&SERVER_CONFIG, config);
        let notes = Vec::from_iter(
            ignored.iter().take(MAX_IGNORED).map(|entry| report::ignored(language, entry)),
        );
        let report = report::saved(language, &config).and(Section::text(notes.clone()));
        Ok(Loaded { values, report, notes })
    },
};

/// A request's options, and the server config that applies to it.
struct Options {
    values: Values,
    config: ServerConfig,
}

impl Options {
    fn read(request: &Request, cx: &Context) -> Result<Self, FieldMistake> {
        let values = request.values(cx.language)?;
        let usual = cx.defaults().get(&SERVER_CONFIG).unwrap_or_default();
        let config = values.get(&SERVER_CONFIG).unwrap_or(usual);
        Ok(Self { values, config })
    }

    fn cells(&self) -> WetCells {
        self.values.get(&CELLS).unwrap_or(WetCells::ALL)
    }

    /// Parses the command's input with `read`, and words any mistake in the request's language.
    fn input<T>(
        &self,
        request: &Request,
        cx: &Context,
        read: impl FnOnce(&str) -> Result<T, Mistake>,
    ) -> Result<T, FieldMistake> {
        read(request.input(0)).map_err(|mistake| {
            request.mistake(Field::Input(0), mistake, |kind, word| {
                report::explain(cx.language, &self.config, kind, word)
            })
        })
    }

    /// Completes an answer with its buttons. If the command takes a server config, that is added to
    /// the JSON and the replay line.
    fn answer(&self, report: Report, mut json: Value, mut replay: Request, cx: &Context) -> Answer {
        if replay.command.options.contains(&SERVER_CONFIG.any) {
            json[SERVER_CONFIG.any.id] = cx.json(|| json::config(&self.config));
            replay = replay.with(&SERVER_CONFIG, &self.config);
        }
        let details = replay.command.has_details.then_some(Action::Details);
        let actions = [Action::Edit].into_iter().chain(details).collect();
        Answer { report, json: cx.json(|| json), replay: Some(replay), found: None, actions }
    }
}

fn no_output(grade: Grade) -> Mistake {
    Mistake::new(MistakeKind::NoOutput(grade), Span::default())
}

struct Why;

impl Handler for Why {
    fn read(&self, request: &Request, cx: &Context) -> Read {
        let options = Options::read(request, cx)?;
        let symptom = options.input(request, cx, Symptom::read)?;
        Ok(Question::new(move |cx| {
            let (language, config) = (cx.language, &options.config);
            let replay = Request::new(&WHY, [report::symptom(language, symptom)]);
            let json = cx.json(|| json::why(language, config, symptom));
            Ok(options.answer(report::why(language, config, symptom), json, replay, cx))
        }))
    }

    /// Offers every symptom. Names that contain the typed text come first, and the symptom that the
    /// text describes comes before the others in its group.
    fn complete(&self, _: usize, typed: &str, _: &Values, cx: &Context) -> Vec<String> {
        let (mut names, meant) = (self.menu(cx.language), Symptom::read(typed).ok());
        let meant = meant.map(|it| report::symptom(cx.language, it));
        names.sort_by_key(|name| (!key(name).contains(&key(typed)), Some(name) != meant.as_ref()));
        names
    }

    fn menu(&self, language: Language) -> Vec<String> {
        Symptom::ALL.iter().map(|&it| report::symptom(language, it)).collect()
    }
}

fn check(request: &Request, cx: &Context) -> Read {
    let options = Options::read(request, cx)?;
    let wheel = options.values.get(&WHEEL).unwrap_or_default();
    let is_example = request.input(0).trim().is_empty();
    let read = |text: &str| Layout::read(if is_example { Layout::WORKING } else { text });
    let layout = options.input(request, cx, read)?;
    Ok(Question::new(move |cx| {
        let replay = Request::new(&CHECK, [layout.to_string()]).with(&WHEEL, &wheel);
        let check = Check::new(layout, wheel, options.config);
        let report = if is_example { report::example } else { report::check };
        Ok(options.answer(report(cx.language, &check), cx.json(|| json::check(&check)), replay, cx))
    }))
}

fn spacing(request: &Request, cx: &Context) -> Read {
    let options = Options::read(request, cx)?;
    let mills = options.input(request, cx, Mill::read_all)?;
    Ok(Question::new(move |cx| {
        let replay = Request::new(&SPACING, [Mill::print_all(&mills)]);
        let standings = standings(&mills, &options.config);
        let report = report::spacing(cx.language, &options.config, &mills, &standings);
        Ok(options.answer(report, cx.json(|| json::spacing(&mills, &standings)), replay, cx))
    }))
}

fn wear(request: &Request, cx: &Context) -> Read {
    let options = Options::read(request, cx)?;
    let cells = options.cells();
    let (worn, output) = options.input(request, cx, |text| {
        let worn = Worn::read(text, options.values.get(&GRADE), options.config)?;
        Ok((worn, options.config.output(worn.grade, cells).ok_or(no_output(worn.grade))?))
    })?;
    Ok(Question::new(move |cx| {
        let replay = Request::new(&WEAR, [format!("{}/{}", worn.left, worn.maximum())]);
        let replay = replay.with(&GRADE, &worn.grade).with(&CELLS, &cells);
        let report = report::wear(cx.language, worn, cells, output);
        Ok(options.answer(report, cx.json(|| json::wear(worn, cells, output)), replay, cx))
    }))
}

fn farm(request: &Request, cx: &Context) -> Read {
    let options = Options::read(request, cx)?;
    let (cells, values) = (options.cells(), &options.values);
    let (origin, facing) = (values.get(&ORIGIN), values.get(&FACING));
    let away = values.get(&AWAY).unwrap_or_default();
    let site =
        Site { origin: origin.unwrap_or_default(), facing: facing.unwrap_or(Facing::South), away };
    let designs = options.input(request, cx, |text| {
        let target = Target::read(text)?;
        let design = |grade| {
            let farm = Farm::new(target, grade, cells, options.config).ok_or(no_output(grade))?;
            match values.get(&CABLE) {
                Some(cable) => Design::with_cable(farm, site, cable)
                    .ok_or(Mistake::new(MistakeKind::NarrowCable(cable), Span::default())),
                None => Design::new(farm, site).ok_or(no_output(grade)),
            }
        };
        Ok([design(Grade::Plain)?, design(Grade::Reinforced)?, design(Grade::Advanced)?])
    })?;
    let pinned = values
        .clone()
        .with(&CELLS, cells)
        .with(&AWAY, Some(away).filter(|&it| it != Away::default()));
    Ok(Question::new(move |cx| {
        let replay =
            Request::new(&FARM, [designs[0].farm.target.get().to_string()]).pinned(&pinned);
        let report = report::farm(cx.language, &designs);
        Ok(options.answer(report, cx.json(|| json::farm(&designs)), replay, cx))
    }))
}

fn craft(request: &Request, cx: &Context) -> Read {
    let options = Options::read(request, cx)?;
    let item = options.input(request, cx, Item::read)?;
    Ok(Question::new(move |cx| {
        let replay = Request::new(&CRAFT, [item.id().to_owned()]);
        Ok(options.answer(
            report::craft(cx.language, item),
            cx.json(|| json::craft(item)),
            replay,
            cx,
        ))
    }))
}
