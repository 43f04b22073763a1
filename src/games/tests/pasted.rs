//! What people paste into chat is read as they meant it, or asked about.

use regex::bytes::RegexBuilder;
use serde::Deserialize;

use super::*;

/// Terminal arguments, and what their reply has to be.
#[derive(Deserialize)]
struct Case {
    kind: String,
    typed: Vec<String>,
    /// Clean arguments, whose reply has the same JSON `fields`.
    means: Option<Vec<String>>,
    #[serde(default)]
    fields: Vec<String>,
    #[serde(default)]
    may_ask: bool,
    says: Option<String>,
    never_says: Option<String>,
}

fn run(arguments: &[impl AsRef<str>]) -> Outcome {
    let arguments = Vec::from_iter(arguments.iter().map(AsRef::as_ref));
    let named = |words| Some((crate::games::all().command(&arguments[..words].join(" "))?, words));
    let (command, words) = named(2).or_else(|| named(1)).unwrap();
    let rest = &arguments[words..];
    let (inputs, options) =
        rest.split_at(rest.iter().take_while(|it| !it.starts_with("--")).count());
    let request = Request::from_arguments(command, |id| {
        let flag = format!("--{}", id.replace('_', "-"));
        let input = command.inputs.iter().zip(inputs).find(|(input, _)| input.id == id);
        let option = options.chunks(2).find(|pair| pair[0] == flag);
        input.map(|(_, text)| *text).or(option.map(|pair| pair[1])).map(str::to_owned)
    });
    ask(request, &context(Language::English))
}

fn fields(answer: &Answer, names: &[impl AsRef<str>]) -> Vec<serde_json::Value> {
    names.iter().map(|name| answer.json.get(name.as_ref()).unwrap().clone()).collect()
}

impl Case {
    fn fault(&self) -> Option<String> {
        let outcome = run(&self.typed);
        let reply = outcome.as_ref().map_or_else(|it| &it.report, |it| &it.report).to_string();
        let says = |pattern: &String| {
            let pattern = RegexBuilder::new(pattern).unicode(false).case_insensitive(true).build();
            pattern.unwrap().is_match(reply.as_bytes())
        };
        let differs = |answer, clean: &Vec<String>| {
            !run(clean).is_ok_and(|it| fields(&it, &self.fields) == fields(answer, &self.fields))
        };
        let fault = match &outcome {
            Err(_) if !self.may_ask => "is refused",
            Ok(answer) if self.means.as_ref().is_some_and(|it| differs(answer, it)) => "is misread",
            _ if !self.says.as_ref().is_none_or(says) => "says too little",
            _ if self.never_says.as_ref().is_some_and(says) => "says too much",
            _ => return None,
        };
        let title = reply.lines().next().unwrap_or_default();
        Some(format!("{}: {:.200} {fault}: {title}", self.kind, format!("{:?}", self.typed)))
    }
}

#[test]
fn every_pasted_case_gets_its_reply() {
    let lines = include_str!("../../../tests/data/pasted.jsonl").lines();
    let cases = lines.map(|line| serde_json::from_str::<Case>(line).unwrap());
    let faults = Vec::from_iter(cases.filter_map(|case| case.fault()));
    assert!(faults.is_empty(), "{} cases fail:\n{}", faults.len(), faults.join("\n"));
}

/// `N` is the step's number and `E` its entry.
const MARKERS: &[&str] = &[
    "E",
    "- E",
    "* E",
    "• E",
    "N. E",
    "N) E",
    "(N) E",
    "[N] E",
    "0N E",
    "Step N: E",
    "N - E",
    "> E",
    "-# E",
    "## E",
    "N\u{fe0f}\u{20e3} E",
    "[*]E",
    "#N E",
];
const CLOCKS: &[&str] = &[
    "N:20 E",
    "E @N:30",
    "E at N:10",
    "E (N:20)",
    "0:0N.23 E",
    "N:00–N:30 E",
    "[N:15] E",
    "E - N:45",
];
/// Only builds count supply: in a fleet, `11- bomber` is eleven bombers.
const SUPPLY: &[&str] = &["1N- E"];
const WRAPPERS: &[&str] = &[
    "E",
    "**E**",
    "*E*",
    "__E__",
    "_E_",
    "***E***",
    "||E||",
    "`E`",
    "[b]E[/b]",
    "🔥 E",
    "E :fire:",
    "[color=#1C84BE]E[/color]",
    "<:pic:1245750752115167293> E",
    "E <@123456789012345678>",
    "~~wall x4~~ E",
    "E ~~x9~~",
];
const FRAMES: &[&str] = &["E", "```\nE\n```", "```text\nE```", "Ann — Today at 08:12\nE", ">>> E"];

/// A clean list of `names`, and the same list as it might be pasted.
fn lists(
    first: &'static str,
    names: &'static [&str],
    markers: Vec<&'static str>,
) -> impl Strategy<Value = (String, String)> {
    let entries = prop::collection::vec((select(names), 1..6_u32, select(WRAPPERS)), 1..5);
    let style = (select(markers), select(FRAMES), select(&["\n", "\r\n", ", "][..]), any::<bool>());
    (entries, style).prop_map(move |(mut entries, (marker, frame, separator, counts_lead))| {
        // A copied page names each unit twice in a row, so that is a layout and no decoration.
        entries.dedup_by_key(|entry| entry.0);
        let entries = [(first, 1, entries[0].2)].into_iter().chain(entries);
        let (clean, pasted): (Vec<_>, Vec<_>) = (entries.zip(1..))
            .map(|((name, count, wrapper), step): (_, u32)| {
                let entry = match count {
                    1 => name.to_owned(),
                    _ if counts_lead => format!("{count} {name}"),
                    _ => format!("{name} x{count}"),
                };
                let marker = marker.replace('N', &step.to_string());
                (format!("{name} x{count}"), marker.replace('E', &wrapper.replace('E', &entry)))
            })
            .unzip();
        (clean.join(", "), frame.replace('E', &pasted.join(separator)))
    })
}

fn is_read_alike_or_refused(
    command: &[&str],
    options: &[&str],
    compared: &[&str],
    lists: impl Strategy<Value = (String, String)>,
) {
    const CASES: u32 = 600;
    let refused = std::cell::Cell::new(0);
    proptest!(seeded(CASES), |((clean, pasted) in lists)| {
        let read = |list: &str| run(&[command, &[list], options].concat()).ok().map(|it| fields(&it, compared));
        match read(&pasted) {
            None => refused.set(refused.get() + 1),
            reading => prop_assert!(reading == read(&clean), "{pasted:?} is misread"),
        }
    });
    assert!(refused.get() < CASES / 5, "{} of {CASES} are refused", refused.get());
}

#[test]
fn a_decorated_build_is_read_alike_or_refused() {
    let names = &["lodestone", "archer", "swordsman", "watch tower", "мечник"];
    let builds = lists("barracks", names, [MARKERS, CLOCKS, SUPPLY].concat());
    is_read_alike_or_refused(&["plan"], &[], &["build", "mana", "side"], builds);
}

#[test]
fn a_decorated_fleet_is_read_alike_or_refused() {
    let names = &["cruiser", "light fighter", "gauss", "линкор"];
    let fleets = lists("bomber", names, MARKERS.to_vec());
    is_read_alike_or_refused(
        &["battle", "cruiser x1"],
        &["--runs", "1"],
        &["attacker", "defender"],
        fleets,
    );
}

#[test]
fn every_choice_takes_the_labels_that_we_print() {
    for command in crate::games::all().commands() {
        for &option in command.options {
            let crate::param::Kind::Choice { family, ids } = option.kind else { continue };
            for (id, &language) in
                ids.iter().flat_map(|id| Language::ALL.iter().map(move |l| (id, l)))
            {
                let label = command.messages.named(language, family, id);
                let request =
                    Request::from_arguments(command, |id| (id == option.id).then(|| label.clone()));
                assert_eq!(request.values_apart().unwrap().text(option.id), Some(*id), "{label}");
            }
        }
    }
}
