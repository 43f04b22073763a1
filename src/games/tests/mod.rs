//! What holds for every game, and what their own tests share.

mod charts;
mod figures;
mod lengths;
mod limits;
mod options;
mod pasted;

pub use std::sync::Arc;

use crate::games::kingdoms::engine::Opening;
use proptest::prelude::*;
use proptest::sample::select;

pub use crate::budget::Budget;
pub use crate::command::{Action, Answer, Context, Operator, Outcome, Request};
pub use crate::param::Values;
pub use crate::phrase::{Choice, Language};
use crate::seeded::seeded;
pub use crate::store::Server;

/// Asks as a front end does, with the budget of one request.
pub fn ask(request: Request, cx: &Context) -> Outcome {
    crate::command::ask(request, &cx.for_request())
}

pub fn act(action: &Action, request: Request, cx: &Context) -> Option<Outcome> {
    crate::command::act(action, request, &cx.for_request())
}

pub fn context(language: Language) -> Context {
    Context { language, wants_json: true, ..Context::default() }
}

/// With too small a budget for a search, which then gives way to a refusal.
pub fn brief(cx: &Context) -> Context {
    Context { budget: cx.budget.part(30_000_000), ..cx.clone() }
}

/// Whether a request is done within so many steps.
pub fn is_within(steps: u64, line: &str) -> bool {
    let cx = Context { budget: Context::default().budget.part(steps), ..Context::default() };
    outcome(line, &cx).is_ok()
}

/// Settings from `name:value` pairs.
pub fn values(pairs: &str) -> Values {
    let mut values = Values::default();
    values.read_pairs(&crate::config::stored_settings(), pairs).unwrap();
    values
}

pub fn server_with(settings: &str) -> Context {
    let server = Arc::new(Server { settings: values(settings), ..Server::default() });
    Context { server, ..context(Language::English) }
}

pub fn request(line: &str) -> Request {
    super::all().parse(line).unwrap_or_else(|| panic!("{line} is no command"))
}

pub fn outcome(line: &str, cx: &Context) -> Outcome {
    ask(request(line), cx)
}

pub fn press(action: Action, request: Request) -> Answer {
    act(&action, request, &context(Language::English)).unwrap().unwrap()
}

pub fn answer(line: &str) -> Answer {
    outcome(line, &context(Language::English))
        .unwrap_or_else(|refusal| panic!("{line}: {}", refusal.report))
}

pub fn refusal(line: &str) -> Box<crate::command::Refusal> {
    outcome(line, &context(Language::English)).err().unwrap_or_else(|| panic!("{line} is answered"))
}

/// Each command with its reply, as one snapshot for each language.
pub fn snapshot(game: &str, name: &str, lines: &[&str]) {
    snapshot_in(&context(Language::English), game, name, lines);
}

pub fn snapshot_in(cx: &Context, game: &str, name: &str, lines: &[&str]) {
    for &language in Language::ALL {
        let show = |line: &&str| match outcome(line, &Context { language, ..cx.clone() }) {
            Ok(Answer { report, replay, found, .. }) => format!(
                "> {line}\n{report}{}\n",
                String::from_iter(
                    replay.iter().chain(&found).map(|line| format!("{}\n", line.shortened(cx)))
                )
            ),
            Err(refusal) => format!("> {line}\n{}\n", refusal.report),
        };
        insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true, snapshot_path => format!("../{game}/tests/snapshots") }, {
            insta::assert_snapshot!(format!("{name}.{}", language.id()), lines.iter().map(show).collect::<String>());
        });
    }
}

#[test]
fn every_example_in_help_runs() {
    for &language in Language::ALL {
        let (games, cx) = (super::all(), context(language));
        let pages = games.0.iter().map(|game| games.page(game.id, None, &cx).unwrap());
        let text: String =
            pages.chain([games.first_page(&cx)]).map(|page| page.report.to_string()).collect();
        let examples: Vec<_> = text
            .split('`')
            .skip(1)
            .step_by(2)
            .filter(|example| example.contains([':', ' ', '@']))
            .collect();
        assert!(examples.len() >= 23);
        for example in examples {
            // A part of a build needs a build to stand in.
            let asked = if example.starts_with('/') {
                request(example)
            } else if Opening::named(example).is_some() {
                request(&format!("/plan build:{example}"))
            } else {
                let build = format!("barracks x2 / {example} / archer");
                Request::new(games.command("plan").unwrap(), [build])
            };
            assert!(ask(asked, &cx).is_ok(), "{example}");
        }
    }
}

#[test]
fn an_option_beats_the_server_which_beats_the_operator() {
    let mana = |mana: Option<&str>| mana.map(|it| format!("mana:{it}")).unwrap_or_default();
    let used = |line, server, operator| {
        let operator =
            Arc::new(Operator { defaults: values(&mana(operator)), ..Operator::default() });
        let answer = outcome(line, &Context { operator, ..server_with(&mana(server)) }).unwrap();
        answer.report.details.last().unwrap().lines[0].clone()
    };
    assert_eq!(used("/plan build:wall mana:1", Some("2"), Some("3")), "Aramon · 1 starting mana");
    assert_eq!(
        used("/plan build:wall", Some("2"), Some("3")),
        "Aramon · 2 starting mana (this server's default)"
    );
    assert_eq!(
        used("/plan build:wall", None, Some("3")),
        "Aramon · 3 starting mana (this bot's default)"
    );
    assert_eq!(
        used("/plan build:wall", None, None),
        "Aramon · 5,000 starting mana (the game's default)"
    );
}

/// Text made of the things that trouble a parser or Discord.
pub fn awkward_text(most_parts: usize) -> impl Strategy<Value = String> {
    const PARTS: &[&str] = &[
        "lodestone",
        "rax",
        "archer",
        "mage builder",
        "казарми",
        "cabal",
        "help ",
        "wait ",
        " x3",
        "5",
        "0",
        "1.",
        "2.5k",
        "1 000",
        " ",
        " / ",
        ",",
        ":",
        "@",
        "(",
        ")",
        " vs ",
        "-",
        "\n",
        "`",
        "```",
        "*",
        "_",
        "||",
        "@everyone",
        "<@1>",
        "[a](http://a.b)",
        " mana:",
        " b:",
        " options:",
        "side:zhon",
        "😀",
        "\u{202e}",
        "\u{200b}",
        "\0",
        "ǆ",
        "½",
        "cruiser",
        "im[204]=",
        "204",
        "sss/",
        "f",
        ".",
        "; ",
        " n",
    ];
    prop::collection::vec(select(PARTS), 0..most_parts).prop_map(|parts| parts.concat())
}

pub fn awkward_request(most_parts: usize) -> impl Strategy<Value = Request> {
    let inputs = prop::collection::vec(awkward_text(most_parts), 4);
    let options = || prop_oneof![3 => Just(String::new()), 1 => awkward_text(4)];
    let command = select(Vec::from_iter(super::all().commands()));
    (command, inputs, options(), options()).prop_map(
        |(command, mut inputs, first, form_options)| {
            inputs.truncate(command.inputs.len());
            let options =
                command.options.first().filter(|_| !first.is_empty()).map(|&it| (it, first));
            Request {
                options: Vec::from_iter(options),
                form_options,
                ..Request::new(command, inputs)
            }
        },
    )
}

#[test]
fn an_option_has_one_parser_and_cannot_set_another() {
    let battle = request("/battle attacker:lf defender:lf attacker_attack:12.125 runs:1");
    assert!(press(Action::Edit, battle).replay.unwrap().to_string().contains("attack:12.13 "));
    let mut plan = request("/plan build:lodestone mana:0");
    plan.options[0].1 = "0 side:taros".to_owned();
    let refused = ask(plan, &context(Language::English)).err().unwrap();
    assert_eq!(refused.report.title, "`mana:0 side:taros` is not a value I can use");
    assert_eq!(
        values("mana:2.5k walk:1,5с balance:походи"),
        values("mana:2500 walk:1.5 balance:crusades")
    );
}

proptest! {
    #![proptest_config(seeded(1_000))]

    #[test]
    fn a_request_is_rebuilt_from_its_line(request in awkward_request(8)) {
        let line = request.to_string();
        prop_assert!(!line.contains("``"));
        prop_assert_eq!(super::all().parse(&line), Some(request));
    }

    #[test]
    fn any_text_is_read_or_refused_and_a_suggestion_always_reads(request in awkward_request(6)) {
        let cx = context(Language::Ukrainian);
        request.command.handler.complete(0, request.input(0), &Values::default(), &cx);
        if let Err(refusal) = ask(request, &brief(&cx)) && let Some(fix) = refusal.fix {
            prop_assert!(fix.read(&cx).is_ok());
        }
    }
}
