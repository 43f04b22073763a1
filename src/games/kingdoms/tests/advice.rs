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
    "/plan build:barracks x30 / swordsman nonstop at:60:00",
];

#[test]
fn advice_in_words() {
    for (language, heading) in [(Language::English, "Advice"), (Language::Ukrainian, "Поради")]
    {
        let show = |line: &str| {
            let sections = outcome(line, &context(language)).unwrap().report.sections;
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
fn each_button_runs_the_build_of_its_tip() {
    for line in LINES {
        let first = answer(line);
        let buttons = first
            .actions
            .iter()
            .filter(|action| matches!(action, Action::Run(id) if id.starts_with("advice:")));
        let run = |button: &Action| press(button.clone(), first.replay.clone().unwrap());
        let tips = first.json["advice"].as_array().unwrap();
        assert_eq!(
            Vec::from_iter(buttons.map(|button| run(button).json["build"].clone())),
            Vec::from_iter(tips.iter().map(|tip| tip["build"].clone()))
        );
    }
}

#[test]
fn first_release_buttons_run_what_they_offered() {
    for (button, build, finish) in [
        ("advice:reorder", "barracks / lodestone x3 mana:1000", 2634),
        ("advice:lodestone", "barracks / swordsman x10 mana:0", 7853),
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
fn long_races_and_their_buttons_stay_out_of_the_quick_lane() {
    let cx = context(Language::English);
    let long = request("/plan build:barracks x4 / swordsman nonstop at:60:00");
    assert!(matches!(ask(long.clone(), &cx), Work::Long(_)));
    let Some(Work::Long(work)) = act(&Action::Run("advice:lodestones".into()), long, &cx) else {
        panic!("the button is quick");
    };
    assert!(work().unwrap().json["build"].as_str().unwrap().contains("lodestone"));

    let builders =
        "lodestone x50 / barracks / mage builder x440 / mage builder: stronghold nonstop";
    let factories = "lodestone x40 / barracks / mage builder x20 / mage builder: barracks x400 shared \
        / barracks: catapult nonstop";
    for crowd in [builders, factories] {
        let race = request(&format!("/compare a:{crowd} b:{crowd} at:60:00"));
        assert!(matches!(ask(race, &Context::default()), Work::Long(_)), "{crowd}");
    }
}
