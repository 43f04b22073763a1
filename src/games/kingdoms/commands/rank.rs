//! `/builds rank`.

use super::reading::Reader;
use super::recent::remembered;
use crate::command::{Context, Progress, saved};
use crate::games::kingdoms::engine::{
    AT, Build, Contender, Contest, DISTANCE, Deadline, Distance, Format, Opening, Options, PACE,
    Pace, PlayedPair, Reading, Timeline,
};
use crate::games::kingdoms::report::{self, Ranked};
use crate::games::kingdoms::words::say;
use crate::param::{Value, Values};
use crate::report::{Report, quote};
use crate::store::SavedBuild;

const MAX_BUILDS: usize = 32;

/// A saved build or a starter opening.
struct Entry {
    name: String,
    text: String,
}

/// Ranks the builds in `names`, which are separated by commas, or else all the server's saved
/// builds. The error is a report that says why the request is refused.
pub fn rank(at: Option<&str>, names: Option<&str>, cx: &Context) -> Result<Report, Box<Report>> {
    let (language, defaults) = (cx.language, cx.defaults());
    let refusal = |title, hint| Box::new(Report::brief(title, [hint]));
    let at = match at.map(|text| (text, Deadline::parse(text.trim()))) {
        None => defaults.get(&AT).unwrap_or_default(),
        Some((_, Ok(at))) => at,
        Some((text, Err(_))) => {
            return Err(refusal(
                say!(language, "rank-bad-time", word = quote(text)),
                say!(language, "rank-bad-time-hint"),
            ));
        }
    };
    let mut chosen = chosen(names, cx)?;
    chosen.sort_by(|a, b| a.name.cmp(&b.name));
    chosen.dedup_by(|a, b| a.name == b.name);
    if chosen.len() > MAX_BUILDS {
        let title = say!(language, "rank-too-many", count = chosen.len(), most = MAX_BUILDS);
        return Err(refusal(title, say!(language, "rank-too-many-hint")));
    }
    let overrides =
        Values::default().with(&AT, at).with(&PACE, defaults.get(&PACE).unwrap_or(Pace::Game));
    let overrides = overrides.with(&DISTANCE, defaults.get(&DISTANCE).unwrap_or(Distance::USUAL));
    let read = |build: &Entry| -> Option<(Reader, Reading<Build>)> {
        let reader = Reader::for_text(&build.text, &Values::default(), cx)?;
        reader.charge(&build.text, cx);
        let reading = reader
            .catalog
            .read(&build.text, &Options { overrides: overrides.clone(), ..reader.options.clone() });
        Some((reader, reading.ok()?))
    };
    // Builds of one mod are read together, since only a few mods stay in memory.
    chosen.sort_by_cached_key(|entry| {
        Reader::retail(cx)
            .ok()
            .and_then(|reader| reader.catalog.mod_in(&entry.text))
            .map(|choice| choice.print())
    });
    let read = Vec::from_iter(chosen.iter().map(|entry| {
        let (reader, reading) = read(entry)?;
        let player = reader.view(&reading, cx).player;
        let is_known = Contender { player, build: &reading.read }.is_known();
        is_known
            .then(|| (player.catalog.source.clone(), player.setup.skirmish.balance))
            .zip(Some(reading))
    }));
    // Builds can meet only if they have the same mod and balance. The largest such group is ranked,
    // and the others are left out.
    let games = read.iter().flatten().map(|(game, _)| game);
    let game =
        games.clone().max_by_key(|&game| games.clone().filter(|&other| other == game).count());
    let (mut entries, mut readings, mut left_out) = (Vec::new(), Vec::new(), Vec::new());
    for (entry, read) in chosen.iter().zip(&read) {
        match read.as_ref().filter(|(own, _)| Some(own) == game) {
            Some((_, reading)) => {
                entries.push(entry);
                readings.push(reading);
            }
            None => left_out.push(&*entry.name),
        }
    }
    let first = entries.first().filter(|_| entries.len() > 1);
    let Some(reader) =
        first.and_then(|entry| Reader::for_text(&entry.text, &Values::default(), cx))
    else {
        return Err(refusal(say!(language, "rank-too-few"), say!(language, "rank-too-few-hint")));
    };
    let names = Vec::from_iter(entries.iter().map(|entry| report::label(&entry.name)));
    let play = |cx: &Context| play(&reader, &readings, &names, at, cx);
    let ranked = if readings.len() > report::LETTERS.len() {
        let builds = Vec::from_iter(
            entries.iter().zip(&readings).map(|(entry, reading)| (&entry.text, reading.setup)),
        );
        remembered(format!("{game:?} {builds:?}"), cx, play)
    } else {
        play(cx)
    };
    Ok(report::ranking(language, &names, &ranked, &left_out))
}

/// Plays the builds against each other. Up to five are played as `/compare` plays them. More than
/// that are long work, which shows its progress.
fn play(
    reader: &Reader,
    readings: &[&Reading<Build>],
    names: &[String],
    at: Deadline,
    cx: &Context,
) -> Ranked {
    let contenders = Vec::from_iter(readings.iter().map(|reading| Contender {
        player: reader.view(reading, cx).player,
        build: &reading.read,
    }));
    let timelines = Vec::from_iter(contenders.iter().map(|contender| {
        Timeline::of(contender.player, contender.build, at.tick()).unwrap_or_default()
    }));
    let is_long = contenders.len() > report::LETTERS.len();
    let format = if is_long { Format::Many } else { Format::Pairs };
    let contest =
        Contest::new(contenders[0].player.roster, &timelines, at.tick(), format, &cx.budget);
    let steps = if is_long { cx.budget.left() / 4 * 3 } else { PlayedPair::STEPS };
    let matches = contest.matches(&contenders, steps, |played| {
        let wins =
            |&build: &usize| played.iter().filter(|pair| pair.winner() == Some(build)).count();
        let leader = (0..names.len())
            .max_by_key(wins)
            .map(|build| say!(cx.language, "rank-leader", name = names[build].as_str()));
        if is_long {
            cx.show(Progress {
                share: played.len() as f64 / contest.pairs.len() as f64,
                best: leader,
            });
        }
    });
    Ranked {
        at: at.tick(),
        distance: matches.first().map(|pair| pair.played.distance),
        league: contest.league_after(&matches),
        is_scaled: contest.pairs.iter().any(|pair| pair.is_scaled),
        is_cut: matches.iter().any(|pair| !pair.played.is_whole),
    }
}

/// Looks up the builds in `names`, or takes all saved builds. If a saved build has a starter
/// opening's name, the saved build is meant.
fn chosen(names: Option<&str>, cx: &Context) -> Result<Vec<Entry>, Box<Report>> {
    let saved = |build: &SavedBuild| Entry { name: build.name.clone(), text: build.text.clone() };
    let Some(names) = names else { return Ok(cx.server.builds.values().map(saved).collect()) };
    let entry = |name: &str| {
        let starter =
            || Opening::named(name).map(|(_, text)| Entry { name: name.to_lowercase(), text });
        cx.server
            .build(name)
            .map(saved)
            .or_else(starter)
            .ok_or_else(|| saved::not_found(name, cx).into())
    };
    names.split([',', ';']).map(str::trim).filter(|name| !name.is_empty()).map(entry).collect()
}
