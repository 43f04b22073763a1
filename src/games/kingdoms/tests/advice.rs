use crate::games::tests::*;
use crate::report::Section;

const LINES: [&str; 12] = [
    "/plan build:rax, builder, keep, 3 knights",
    "/plan build:barracks / lodestone x3 mana:1000",
    "/plan build:barracks x2 / swordsman x20",
    "/plan build:barracks x2 / swordsman x2",
    "/plan build:barracks / swordsman x10",
    "/plan build:lodestone x3 / barracks / archer x2 at:5:00",
    "/plan build:barracks / swordsman nonstop",
    "/plan build:lodestone x8 / barracks / (swordsman x2, archer) nonstop at:10:00",
    "/plan build:lodestone x20",
    "/plan build:barracks / swordsman x17",
    "/plan build:lodestone x6 / wait 5:00 / barracks x4 / catapult nonstop at:20:00",
    "/plan build:lodestone x30 / barracks x30 / swordsman nonstop at:60:00 pace:guide",
];

#[test]
fn advice_in_words() {
    for (language, heading) in [(Language::English, "Advice"), (Language::Ukrainian, "Поради")]
    {
        let show = |line: &str| {
            let sections = outcome(line, &context(language)).unwrap().report.details;
            let is_advice = |section: &Section| section.heading.as_deref() == Some(heading);
            format!(
                "> {line}\n{}\n\n",
                sections.into_iter().find(is_advice).unwrap().lines.join("\n")
            )
        };
        insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!(format!("advice.{}", language.id()), LINES.map(show).concat());
        });
    }
}

#[test]
fn the_button_runs_the_best_build() {
    for line in LINES {
        let first = answer(line);
        let buttons = first
            .actions
            .iter()
            .filter(|action| matches!(action, Action::Run(id) if id.starts_with("advice:")));
        let run = |button: &Action| press(button.clone(), first.replay.clone().unwrap());
        let best = [&first.json["chained_advice"]["build"], &first.json["advice"][0]["build"]];
        assert_eq!(
            Vec::from_iter(buttons.map(|button| run(button).json["build"].clone())),
            Vec::from_iter(best.into_iter().find(|build| build.is_string()).cloned())
        );
    }
}

#[test]
fn first_release_buttons_run_what_they_offered_or_its_nearest() {
    for (button, build, finish) in [
        ("advice:reorder", "barracks / lodestone x3 mana:1000", 2634),
        ("advice:lodestone", "barracks / swordsman x10 mana:0", 6195),
        (
            "advice:lodestone",
            "lodestone / barracks / swordsman x2 mana:0 balance:crusades site:1.5 walk:1.5 rollout:2",
            3624,
        ),
        ("advice:help", "barracks / swordsman x10", 3300),
        ("advice:help", "barracks / swordsman x2 / lodestone", 2239),
    ] {
        let better = press(Action::Run(button.into()), request(&format!("/plan build:{build}")));
        assert_eq!(better.json["finish_tick"], finish, "{button}");
    }
}

#[test]
fn a_long_race_has_working_buttons_and_a_crowd_counts_as_more_work() {
    let long = request("/plan build:barracks x4 / swordsman nonstop at:60:00");
    let better = press(Action::Run("advice:lodestones".into()), long);
    assert!(better.json["build"].as_str().unwrap().contains("lodestone"));

    let builders =
        "lodestone x50 / barracks / mage builder x440 / mage builder: stronghold nonstop";
    let is_quick = |build| is_within(30_000_000, &format!("/compare a:{build} b:{build} at:60:00"));
    assert_eq!(["lodestone / barracks", builders].map(is_quick), [true, false]);
}

#[test]
fn a_starter_opening_runs_to_its_own_time_and_keeps_its_name_in_details() {
    for (builds, at) in [
        ("/plan build:taros economic", "8:00"),
        ("/plan build:zhon rush", "3:00"),
        ("/compare a:zhon rush b:taros standard", "5:00"),
    ] {
        let line = answer(builds).replay.unwrap();
        assert!(line.to_string().contains(&format!(" at:{at} ")), "{line}");
        let name = builds.rsplit(':').next().unwrap();
        assert!(press(Action::Details, line).report.to_string().contains(name), "{builds}");
    }
}

#[test]
fn a_job_that_is_put_off_is_said_to_go_after_another() {
    let tip = |build: &str| answer(&format!("/plan build:{build} at:5:00")).report.to_string();
    assert!(
        tip("lodestone x3 / temple / lodestone x3 / lich nonstop / help temple")
            .contains("make 1 Lodestone later, after Temple:")
    );
    assert!(
        tip("lodestone x6 / beast handler x3 / (hunter, troll) nonstop / help beast handler")
            .contains("make the 6 Lodestones later, after Beast Handler:")
    );
}

#[test]
fn a_shared_queue_is_advised_once_and_only_for_a_gain() {
    let reply =
        |count| answer(&format!("/plan build:barracks x2 / archer x{count}")).report.to_string();
    assert!(!reply(4).to_lowercase().contains("share"));
    for count in [6, 8, 12] {
        assert_eq!(reply(count).matches("Barracks 2 stands idle").count(), 1, "{count}");
    }
}

#[test]
fn optimize_is_offered_only_where_it_has_an_answer() {
    let offers = |at: &str| {
        let line = format!("/plan build:lodestone x10 / barracks x4 / swordsman nonstop at:{at}");
        answer(&line).actions.contains(&Action::Run("optimize".to_owned()))
    };
    assert_eq!(["0:30", "8:00", "22:00"].map(offers), [false, true, false]);
}

#[test]
fn a_quick_comparison_says_what_differs() {
    let report = answer("/compare a:magnetite x3 / barracks b:barracks / magnetite x3").report;
    assert_eq!(report.title, "All done at 1:27.80 · A has 1,773 more mana left");
    assert!(
        ["5,159 mana left", "3,386 mana left"].iter().all(|it| report.to_string().contains(it))
    );
}
