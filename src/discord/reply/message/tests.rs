use proptest::prelude::*;
use proptest::sample::select;
use serde_json::Value;

use super::*;
use crate::command::{Request, act, ask};
use crate::discord::reply::Posted;
use crate::games;
use crate::games::kingdoms::engine::tests::builds;
use crate::games::kingdoms::engine::{CATALOG, Player};
use crate::games::tests::{awkward_request, brief, context};
use crate::phrase::Choice;
use crate::seeded::seeded;

/// Checks the message as it goes on the wire against Discord's limits, and gives that.
fn check(message: Message) -> Value {
    let body = serde_json::to_value(message.edit()).unwrap();
    let size = |text: &Value| text.as_str().map_or(0, length);
    let list = |key: &str| body[key].as_array().unwrap();
    assert!(size(&body["content"]) <= 2_000);
    let mut total = 0;
    for embed in list("embeds") {
        let (title, description, footer) =
            (size(&embed["title"]), size(&embed["description"]), size(&embed["footer"]["text"]));
        assert!(title <= 256 && description <= 4_096 && footer <= 2_048, "{embed}");
        assert_eq!(
            embed["description"].as_str().unwrap_or_default().matches("```").count() % 2,
            0,
            "{embed}"
        );
        total += title + description + footer;
    }
    assert!(total <= 6_000 && list("components").len() <= 5);
    for button in list("components").iter().flat_map(|row| row["components"].as_array().unwrap()) {
        assert!(size(&button["label"]) <= 80 && size(&button["custom_id"]) <= 100);
    }
    assert!(list("attachments").iter().all(|file| size(&file["description"]) <= 1_024));
    assert_eq!(body["allowed_mentions"]["parse"], serde_json::json!([]));
    body
}

fn message(request: Request, language: Language) -> Message {
    Message::of(ask(request, &context(language)), &context(language))
}

fn plan(build: &str) -> Request {
    Request::new(games::all().command("plan").unwrap(), [build.to_owned()])
}

#[test]
fn a_long_plan_folds_and_attaches_the_whole_table() {
    // Runs of ever other lengths, so that no group repeats.
    let runs = (0..79).map(|at| format!("/sword x{}/archer x{}", 1 + at % 5, 1 + at % 4 + at / 40));
    let request = plan(&format!("rax{}", String::from_iter(runs)));
    let attached = message(request.clone(), Language::English);
    let whole = String::from_utf8(attached.whole.clone().unwrap().0.data).unwrap();
    assert_eq!(
        whole.matches("Archer").count(),
        2 * 235,
        "each by its finish, and again by its start"
    );
    assert!(
        attached.description.contains("more lines") && attached.description.contains("mana left")
    );
    assert_eq!(check(attached)["attachments"].as_array().unwrap().len(), 2);

    let bare = check(message(request, Language::English).without_files());
    assert!(bare["embeds"][0]["description"].as_str().unwrap().contains("is not attached"));
    assert!(
        bare["attachments"].as_array().unwrap().is_empty() && bare["embeds"][0]["image"].is_null()
    );
}

#[test]
fn a_mistake_keeps_its_buttons_at_the_longest_build() {
    let request = plan(&format!("{}{:>500}", "wall ".repeat(300), "`oops`"));
    let body = check(message(request.clone(), Language::Ukrainian));
    let embeds: Vec<_> = serde_json::from_value(body["embeds"].clone()).unwrap();
    assert_eq!(games::all().parse(Posted::new("", &embeds).line()), Some(request));
    assert!(!body["components"].as_array().unwrap().is_empty());
}

#[test]
fn what_fits_no_form_comes_back_as_a_file() {
    let typed = "я".repeat(6_000);
    let message = message(plan(&typed), Language::English);
    assert!(String::from_utf8_lossy(&message.whole.as_ref().unwrap().0.data).contains(&typed));
    assert!(check(message)["components"].as_array().unwrap().is_empty());
}

#[test]
fn scores_of_builders_still_fit() {
    let lists: String = (1..=120).map(|nth| format!("/rax{nth}:sword")).collect();
    let build = format!("lode x9/rax x120{lists}");
    for request in [
        plan(&build),
        Request::new(games::all().command("compare").unwrap(), vec![build.clone(); 4]),
    ] {
        let body = check(message(request, Language::Ukrainian));
        assert!(
            body["embeds"][0]["description"].as_str().unwrap().contains("Елсін")
                || body["embeds"][0]["title"].as_str().unwrap().contains("Усі готові")
        );
    }
}

#[test]
fn the_largest_races_fit() {
    let build = "lode x40 / rax x60 / (sword x2, archer, horseman) nonstop / mb x2 each at=60:00";
    let five = Request::new(games::all().command("compare").unwrap(), vec![build.to_owned(); 5]);
    for request in [plan(build), five] {
        let answer = ask(request, &context(Language::Ukrainian)).unwrap();
        let details = answer.report.clone().detailed();
        check(Message::plain(details, Language::Ukrainian));
        let body = check(Message::of(Ok(answer), &context(Language::Ukrainian)));
        assert!(body["embeds"][0]["title"].as_str().unwrap().contains("60:00"));
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn no_accepted_build_passes_a_limit(builds in prop::collection::vec(builds(90), 1..6), language in select(Language::ALL)) {
        let inputs = builds.iter().map(|(setup, build)| {
            let options: String = Player::new(&CATALOG, *setup).values().iter().map(|(id, value)| format!(" {id}={value}")).collect();
            build.print(Player::new(&CATALOG, *setup), language) + &options
        });
        let request = Request::new(games::all().command("compare").unwrap(), inputs);
        check(Message::of(act(&Action::Details, request.clone(), &context(language)).unwrap(), &context(language)));
        let message = message(request, language);
        check(message.without_files());
        check(message);
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn nothing_typed_passes_a_limit_or_leaves_its_code_span(request in prop_oneof![awkward_request(6), awkward_request(900)], language in select(Language::ALL)) {
        let body = check(Message::of(ask(request, &brief(&context(language))), &context(language)));
        let embed = &body["embeds"][0];
        for text in [&body["content"], &embed["title"], &embed["description"]] {
            let unfenced: String = text.as_str().unwrap_or_default().split("```").step_by(2).collect();
            let prose: String = unfenced.split('`').step_by(2).collect();
            prop_assert!(!["@everyone", "<@", "](", "||"].iter().any(|markup| prose.contains(markup)), "{}", text);
        }
    }
}
