//! Finds the symptom in a player's own words.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use crate::games::mill::engine::mistake::check_length;
use crate::games::mill::engine::{Mistake, MistakeKind, Symptom};
use crate::phrase::{self, Choice, Glossary, Span};

const SOURCE: &str = include_str!("symptoms.txt");
/// The most words in one cue.
const LONGEST_CUE: usize = 4;
/// How many other words may stand between "not" and what it denies.
const DENIAL_REACH: usize = 3;
/// How alike a text and a keyword must be, from 0 to 1, for the text to count as a misspelling.
const ALIKE: f64 = 0.75;

/// What a word or phrase of `symptoms.txt` says about the mill.
#[derive(Clone, Copy)]
enum Cue {
    Is(Symptom),
    /// A word that is a symptom only when denied, such as "charge" in "does not charge".
    Lacks(Symptom),
    Turns,
    Works,
    /// A word for energy. When it is denied, as in "no power", it means the same as `NoPower`.
    Power,
    NoPower,
    /// Something that the mill should feed, such as a furnace or a battery.
    Machine,
    Cable,
    Wheel,
    /// A phrase that looks like a symptom but is none, such as "I broke".
    Other,
    /// A word that could mean either of the statuses "Blocked" and "Wheel interference".
    Obstacle,
    Not,
    /// A word such as "but" or "and", which ends a denial.
    But,
}

static CUES: LazyLock<Glossary<Cue>> = LazyLock::new(|| {
    Glossary::embedded(SOURCE, |role| match role {
        "turns" => Some(Cue::Turns),
        "works" => Some(Cue::Works),
        "denied power" => Some(Cue::Power),
        "no power" => Some(Cue::NoPower),
        "machine" => Some(Cue::Machine),
        "cable" => Some(Cue::Cable),
        "wheel" => Some(Cue::Wheel),
        "other" => Some(Cue::Other),
        "obstacle" => Some(Cue::Obstacle),
        "not" => Some(Cue::Not),
        "but" => Some(Cue::But),
        _ => match role.strip_prefix("denied ") {
            Some(id) => Symptom::from_id(id).map(Cue::Lacks),
            None => Symptom::from_id(role).map(Cue::Is),
        },
    })
});

impl Symptom {
    pub fn read(text: &str) -> Result<Self, Mistake> {
        check_length(text)?;
        let plain = phrase::undecorate(text).text;
        let (mut told, mut runs, mut lacks_power) = (BTreeSet::new(), false, false);
        for (cue, is_denied) in plain.split([',', ';', '.', '!', '?', '\n']).flat_map(cues) {
            match (cue, is_denied) {
                (Cue::Is(symptom), false) | (Cue::Lacks(symptom), true) => told.extend([symptom]),
                (Cue::Obstacle, false) => told.extend([Self::Blocked, Self::Interference]),
                (Cue::Turns, true) => told.extend([Self::Still]),
                (Cue::Turns | Cue::Works, false) | (Cue::Machine | Cue::Cable, _) => runs = true,
                (Cue::Works | Cue::Power, true) | (Cue::NoPower, _) => lacks_power = true,
                _ => {}
            }
        }
        told.extend(lacks_power.then_some(if runs { Self::NoCharge } else { Self::Stopped }));
        let is_unexplained = |&symptom: &Self| !told.iter().any(|other| other.explains(symptom));
        let whole = Span::from(0..text.len());
        match &Vec::from_iter(told.iter().copied().filter(is_unexplained))[..] {
            &[only] => Ok(only),
            [] => Err(Mistake::new(MistakeKind::UnknownSymptom, whole).with_fix(nearest(&plain))),
            several => Err(Mistake::new(MistakeKind::Symptoms(several.to_vec()), whole)),
        }
    }
}

/// The cues of a clause, each with whether it is denied.
fn cues(clause: &str) -> Vec<(Cue, bool)> {
    let words = phrase::words(clause);
    let (mut cues, mut rest, mut reach) = (Vec::new(), &words[..], 0_usize);
    while !rest.is_empty() {
        let find = |length| Some((CUES.find(&rest.get(..length)?.join(" "))?, length));
        let found = (1..=LONGEST_CUE).rev().find_map(find);
        cues.extend(found.map(|(cue, _)| (cue, reach > 0)));
        reach = match found {
            Some((Cue::Not, _)) => DENIAL_REACH + 1,
            Some((Cue::Machine | Cue::Cable | Cue::Wheel, _)) | None => reach.saturating_sub(1),
            Some(_) => 0,
        };
        rest = &rest[found.map_or(1, |(_, length)| length)..];
    }
    blame_the_cable(&mut cues);
    cues
}

/// Turns "broke" or "vanished" into the cable's symptom where a cable is named nearer to that word
/// than a wheel is. Otherwise those words are about the wheel.
fn blame_the_cable(cues: &mut [(Cue, bool)]) {
    for at in 0..cues.len() {
        if matches!(cues[at], (Cue::Is(Symptom::Broke | Symptom::Hidden), false)) {
            let things = (0..cues.len())
                .filter(|&other| matches!(cues[other], (Cue::Cable | Cue::Wheel, _)));
            let nearest = things.min_by_key(|other| other.abs_diff(at));
            if nearest.is_some_and(|thing| matches!(cues[thing], (Cue::Cable, _))) {
                cues[at] = (Cue::Is(Symptom::CableGone), false);
            }
        }
    }
}

/// Returns the keyword of which the whole text is a likely misspelling.
fn nearest(text: &str) -> Option<String> {
    let lines = SOURCE.lines().filter_map(|line| line.split_once(':'));
    let symptoms = lines.filter(|(role, _)| Symptom::from_id(role).is_some());
    let keywords = symptoms.flat_map(|(_, list)| list.split(',')).map(str::trim);
    phrase::nearest(text, keywords.map(|keyword| (keyword, keyword)), ALIKE).map(str::to_owned)
}
