//! `/builds rank`.

use super::reading::Reader;
use crate::command::{Context, saved};
use crate::games::kingdoms::engine::{
    AT, Build, Contest, Deadline, Format, Options, PACE, Pace, Reading, Timeline,
};
use crate::games::kingdoms::report;
use crate::games::kingdoms::words::say;
use crate::param::{Value, Values};
use crate::report::{Report, quote};
use crate::store::SavedBuild;

const MAX_BUILDS: usize = 32;

/// `names` has commas between them. The error is the refusal.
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
    chosen.sort_by_key(|it| &it.name);
    chosen.dedup_by_key(|it| &it.name);
    if chosen.len() > MAX_BUILDS {
        let title = say!(language, "rank-too-many", count = chosen.len(), most = MAX_BUILDS);
        return Err(refusal(title, say!(language, "rank-too-many-hint")));
    }
    let overrides =
        Values::default().with(&AT, at).with(&PACE, defaults.get(&PACE).unwrap_or(Pace::Game));
    let read = |build: &SavedBuild| -> Option<(Reader, Reading<Build>)> {
        let reader = Reader::for_text(&build.text, &Values::default(), cx)?;
        reader.charge(&build.text, cx);
        let reading = reader
            .catalog
            .read(&build.text, &Options { overrides: overrides.clone(), ..reader.options.clone() });
        Some((reader, reading.ok()?))
    };
    // Builds of one mod are read together, since only a few mods stay in memory.
    chosen.sort_by_cached_key(|it| {
        Reader::retail(cx)
            .ok()
            .and_then(|reader| reader.catalog.mod_in(&it.text))
            .map(|it| it.print())
    });
    let read = Vec::from_iter(chosen.iter().map(|it| {
        let (reader, reading) = read(it)?;
        let player = reader.view(&reading, cx).player;
        let timeline = Timeline::of(player, &reading.read, at.tick())?;
        let is_known = timeline.troops.iter().all(|it| player.unit(it.1).body.is_known());
        is_known.then(|| ((player.catalog.source.clone(), player.setup.skirmish.balance), timeline))
    }));
    // Only builds of one mod and balance can meet, so the largest such group does.
    let games = read.iter().flatten().map(|it| &it.0);
    let game = games.clone().max_by_key(|&game| games.clone().filter(|&it| it == game).count());
    let (mut ranked, mut builds, mut left_out) = (Vec::new(), Vec::new(), Vec::new());
    for (build, read) in chosen.into_iter().zip(&read) {
        match read.as_ref().filter(|it| Some(&it.0) == game) {
            Some((_, timeline)) => {
                ranked.push(build);
                builds.push(timeline.clone());
            }
            None => left_out.push(&*build.name),
        }
    }
    let first = ranked
        .first()
        .filter(|_| ranked.len() > 1)
        .and_then(|it| Reader::for_text(&it.text, &Values::default(), cx).zip(game));
    let Some((reader, &(_, balance))) = first else {
        return Err(refusal(say!(language, "rank-too-few"), say!(language, "rank-too-few-hint")));
    };
    let format = if builds.len() > report::LETTERS.len() { Format::Many } else { Format::Pairs };
    let contest =
        Contest::new(reader.catalog.roster(balance), &builds, at.tick(), format, &cx.budget);
    let names = Vec::from_iter(ranked.iter().map(|it| report::label(&it.name)));
    Ok(report::ranking(language, &names, &contest, &left_out))
}

fn chosen<'a>(names: Option<&str>, cx: &'a Context) -> Result<Vec<&'a SavedBuild>, Box<Report>> {
    let Some(names) = names else { return Ok(cx.server.builds.values().collect()) };
    let names = names.split([',', ';']).map(str::trim).filter(|it| !it.is_empty());
    names
        .map(|name| cx.server.build(name).ok_or_else(|| saved::not_found(name, cx).into()))
        .collect()
}
