mod kingdoms;
mod limits;
mod mill;
mod xterium;

use std::sync::{Arc, LazyLock};

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::phrase::{Choice, Language};
use crate::report::help::{Offer, help};
use crate::seeded::seeded;

static DESK: LazyLock<Arc<Desk>> = LazyLock::new(Arc::default);

pub fn context(language: Language) -> Context {
    Context::new(Arc::clone(&DESK), language)
}

fn outcome(line: &str, cx: &Context) -> Outcome {
    ask(Request::parse(line).unwrap_or_else(|| panic!("{line} is no command")), cx).finish()
}

fn answer(line: &str) -> Answer {
    outcome(line, &context(Language::English))
        .unwrap_or_else(|refusal| panic!("{line}: {}", refusal.report))
}

fn refusal(line: &str) -> Box<Refusal> {
    outcome(line, &context(Language::English)).err().unwrap_or_else(|| panic!("{line} is answered"))
}

/// Each command with its reply, as one snapshot for each language.
fn snapshot(name: &str, lines: &[&str]) {
    for &language in Language::ALL {
        let show = |line: &&str| match outcome(line, &context(language)) {
            Ok(Answer { report, replay, .. }) => format!(
                "> {line}\n{report}{}\n",
                replay.map(|replay| format!("{replay}\n")).unwrap_or_default()
            ),
            Err(refusal) => format!("> {line}\n{}\n", refusal.report),
        };
        insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!(format!("{name}.{}", language.id()), lines.iter().map(show).collect::<String>());
        });
    }
}

/// No two texts of a chart touch, and none leaves the picture. Gives them all.
fn chart_texts(report: &Report) -> Vec<String> {
    let texts = report.chart.as_ref().unwrap().texts();
    for (at, (text, [left, top, right, bottom])) in texts.iter().enumerate() {
        assert!(
            *left >= 0.0 && *top >= 0.0 && *right <= 801.0 && *bottom <= 600.0,
            "{text} leaves the picture"
        );
        for (other, [l, t, r, b]) in &texts[..at] {
            assert!(right <= l || r <= left || bottom <= t || b <= top, "{text} lands on {other}");
        }
    }
    texts.into_iter().map(|(text, _)| text).collect()
}

#[test]
fn every_example_in_help_runs() {
    for &language in Language::ALL {
        let text = help(language, Offer::ALL).to_string();
        let examples: Vec<_> = text
            .split('`')
            .skip(1)
            .step_by(2)
            .filter(|example| example.contains([':', ' ', '@']))
            .collect();
        assert!(examples.len() >= 9);
        for example in examples {
            // A part of a build needs a build to stand in.
            let line = if example.starts_with('/') {
                example.to_owned()
            } else {
                format!("/plan build:barracks x2 / {example} / archer")
            };
            assert!(outcome(&line, &context(language)).is_ok(), "{example}");
        }
    }
}

#[test]
fn an_option_beats_the_server_which_beats_the_operator() {
    let mana = |mana: Option<&str>| Settings::default().with(Setting::Mana, mana).unwrap();
    let used = |line, server, operator| {
        let desk = Arc::new(Desk { defaults: mana(operator), ..Desk::default() });
        let server = Arc::new(Server { settings: mana(server), ..Server::default() });
        let answer = outcome(line, &Context { desk, server, language: Language::English }).unwrap();
        answer.report.sections[0].lines[0].clone()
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
    (select(Topic::ALL), inputs, prop_oneof![3 => Just(String::new()), 1 => awkward_text(4)])
        .prop_map(|(topic, mut inputs, options)| {
            inputs.truncate(topic.inputs().len());
            Request { topic, inputs, options }
        })
}

proptest! {
    #![proptest_config(seeded(1_000))]

    #[test]
    fn a_request_is_rebuilt_from_its_line(request in awkward_request(8)) {
        let line = request.to_string();
        prop_assert!(!line.contains("``"));
        prop_assert_eq!(Request::parse(&line), Some(request));
    }

    #[test]
    fn any_text_is_read_or_refused_and_a_suggestion_always_reads(request in awkward_request(6)) {
        let cx = context(Language::Ukrainian);
        complete(&request, 0, request.field(0), &cx);
        if let Work::Done(outcome) = ask(request, &cx) && let Err(refusal) = *outcome && let Some(fix) = refusal.fix {
            prop_assert!(read(&fix, &cx).is_ok());
        }
    }
}
