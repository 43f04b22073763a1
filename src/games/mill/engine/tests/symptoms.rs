use super::*;

#[test]
fn labels_and_symptoms_are_read_as_players_type_them() {
    for (symptom, texts) in [
        (Symptom::NoWheel, &["no_wheel", "**NO WHEEL**", "«Немає колеса»", "колеса нема"][..]),
        (
            Symptom::Blocked,
            &["Blocked · 0 EU/t", "перешкода", "the wheel is hidden and it says blocked"],
        ),
        (
            Symptom::Interference,
            &["Wheel interference", "Завади колеса", "Перешкоди колеса", "interference"],
        ),
        (
            Symptom::NoWater,
            &["no-water", "пише немає води, не крутиться", "not blocked but no water"],
        ),
        (Symptom::Hidden, &["I can't see the wheel", "wheel isn’t visible", "колесо зникло"]),
        (
            Symptom::NoCharge,
            &["it spins but no power", "battery is not charging", "крутиться, але енергії нема"],
        ),
        (Symptom::Creaks, &["why is it creaking?", "it makes a creaking sound", "летять тріски"]),
        (Symptom::Still, &["won't spin", "the wheel stopped turning", "не обертається"]),
        (Symptom::LowOutput, &["only 2 EU/t", "it turns slowly", "дає лише 2"]),
        (Symptom::Blocked, &["Помеха"]),
        (Symptom::NoWater, &["I put it in a river and nothing happens"]),
        (
            Symptom::Interference,
            &["It stopped when I placed a second mill", "поставив другий млин і обидва стали"],
        ),
        (Symptom::Still, &["I broke the dam and the wheel won't turn", "wheel isn't moving"]),
        (
            Symptom::NoCharge,
            &[
                "The mill works but my machine gets no power",
                "wheel is spinning, zero EU",
                "my furnace gets nothing",
            ],
        ),
        (Symptom::Broke, &["the wheel broke", "wheel is gone from the slot"]),
        (Symptom::LowOutput, &["output is low", "дає 2 замість 4"]),
        (
            Symptom::Stopped,
            &["it was working and then stopped", "mill generates nothing", "працювало і перестало"],
        ),
        (Symptom::Upgrades, &["the overclocker doesn't work"]),
        (Symptom::Stopped, &["no power", "млин стоїть"]),
        (Symptom::Night, &["does it work at night?", "doesn't work at night", "чи працює вночі"]),
        (
            Symptom::Repair,
            &[
                "how do I repair a wheel",
                "can I repair a broken wheel",
                "how do i fix a worn wheel",
                "як полагодити колесо",
            ],
        ),
        (Symptom::NoConnection, &["my cable won't connect to the mill", "кабель не підключається"]),
        (
            Symptom::NoCharge,
            &["енергія не йде в кабель", "Battery Box stays empty", "енергосховище порожнє"],
        ),
        (
            Symptom::CableGone,
            &[
                "broken cable",
                "the cable broke and the wheel turns",
                "water washed my wires",
                "water destroyed my cable",
                "вода знищила кабель",
                "кабель зламався",
            ],
        ),
        (Symptom::Broke, &["the wheel broke but the cable is fine"]),
    ] {
        for text in texts {
            assert_eq!(Symptom::read(text), Ok(symptom), "{text}");
        }
    }
}

#[test]
fn what_is_denied_unknown_or_twofold_gets_a_question() {
    let refusal = |text| Symptom::read(text).unwrap_err();
    for text in ["", "it doesn't creak", "it turns", "how do I craft it", "не скрипить"] {
        assert_eq!(refusal(text).kind, MistakeKind::UnknownSymptom, "{text}");
    }
    assert_eq!(refusal("blokced").fix.as_deref(), Some("blocked"));
    let several = |symptoms: [Symptom; 2]| MistakeKind::Symptoms(symptoms.into());
    assert_eq!(refusal("перешкоди").kind, several([Symptom::Blocked, Symptom::Interference]));
    assert_eq!(
        refusal("no water and it creaks").kind,
        several([Symptom::NoWater, Symptom::Creaks])
    );
}
