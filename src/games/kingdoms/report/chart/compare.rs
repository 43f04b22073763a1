//! The chart of several plans: their army values and their incomes. If none has troops, it shows
//! their finished jobs in place of the armies.

use super::curves::{Points, army, conditions, income, panel, printed, steps, time_axis, total};
use super::lanes::Lanes;
use crate::games::kingdoms::engine::{Comparison, Mana, Match, Plan, Standing, State, Tick};
use crate::games::kingdoms::report::names::{differences, lettered};
use crate::games::kingdoms::report::{LETTERS, PlanView};
use crate::games::kingdoms::words::say;
use crate::report::chart::{Axis, Chart, Curve, Note, Panel, Pen, palette};

/// The most builds with troops that get lanes. A chart of more shows only their curves, so that the
/// picture stays small.
const MAX_RACE_LANES: usize = 3;
/// The longest name that may stand at the end of a curve.
const MAX_TAG_CHARS: usize = 12;

/// Draws the chart of a comparison. `views` has one view for each of its plans.
pub fn comparison(views: &[PlanView], comparison: &Comparison, verdict: &str) -> Chart {
    let Some(&first) = views.first() else { return Chart::default() };
    let (language, end) = (first.language, comparison.race.end);
    let builds = || LETTERS.into_iter().zip(views.iter().copied().zip(&comparison.plans));
    let tags = tags(views, comparison);
    let panel = |title, points: fn(PlanView, &Plan, Tick) -> Points| {
        let curve = |(number, (_, (view, plan))): (usize, _)| Curve {
            pen: Pen::Series(number),
            points: points(view, plan, end),
            tag: Some(tags[number].clone()),
        };
        panel(language, title, builds().enumerate().map(curve).collect())
    };

    let has_troops = comparison.race.states.iter().any(|state| state.army.0 > 0.0);
    let main = if has_troops {
        let note = overtaking(views, comparison).filter(|_| comparison.contest.is_none());
        Panel { note, ..panel(say!(language, "chart-army"), army) }
    } else {
        panel(say!(language, "chart-jobs"), |_, plan, end| total(plan, end, 0.0, |_| 1.0))
    };

    let is_same_setup = views.iter().all(|view| view.plain_setup() == first.plain_setup());
    let name = |(number, (_, (view, plan))): (usize, (_, (PlanView, _)))| {
        let setup = if is_same_setup { String::new() } else { differences(view, views) + " · " };
        (
            Pen::Series(number),
            format!("{} · {setup}{}", lettered(number, view), printed(view, plan)),
        )
    };
    let shown = if has_troops && views.len() > MAX_RACE_LANES { 0 } else { views.len() };
    let painter = Lanes::new(first, &comparison.plans[..shown], end);
    let lane = |(letter, (_, plan)): (&str, (_, &Plan))| match plan.is_timed() {
        true => painter.whole(plan, letter.to_owned()),
        false => painter.whole(plan, format!("{letter} · {}", plan.finish.clock())),
    };
    let lanes: Vec<_> = builds().take(shown).map(lane).collect();
    let chart = Chart {
        alt: say!(
            language,
            "chart-compare-alt",
            verdict = verdict,
            armies = usize::from(has_troops)
        ),
        title: verdict.to_owned(),
        captions: if is_same_setup { Some(conditions(first)) } else { first.pace() }
            .into_iter()
            .collect(),
        series: builds().enumerate().map(name).collect(),
        x: time_axis(language, end),
        panels: margin(views, comparison)
            .into_iter()
            .chain([main, panel(say!(language, "chart-income-rate"), income)])
            .collect(),
        key: painter.key(&lanes),
        lanes,
    };
    match &comparison.matches[..] {
        [pair] if !pair.played.attacks.is_empty() => as_played(chart, first, &pair.played, &tags),
        _ => chart,
    }
}

/// Redraws `chart` with the armies and incomes as they went in a match, in place of those that the
/// builds would have if left alone.
fn as_played(chart: Chart, view: PlanView, played: &Match, tags: &[String]) -> Chart {
    let language = view.language;
    let fights = played.attacks.iter().map(|attack| {
        let start = attack.meeting.or(attack.arrival).unwrap_or(attack.end);
        (start.0.into(), attack.end.0.into())
    });
    let panel = |title, figure: fn(&Standing) -> Mana| {
        let curve = |(side, history): (usize, &Vec<Standing>)| {
            let changes = history
                .windows(2)
                .map(|pair| (pair[1].tick, figure(&pair[1]).0 - figure(&pair[0]).0));
            let points =
                steps(history.first().map_or(0.0, |first| figure(first).0), changes, played.end);
            Curve { pen: Pen::Series(side), points, tag: Some(tags[side].clone()) }
        };
        Panel {
            trouble: fights.clone().collect(),
            ..panel(language, title, played.histories.iter().enumerate().map(curve).collect())
        }
    };
    let note = played.attacks.first().map(|attack| {
        let before = played.histories[attack.from]
            .iter()
            .rfind(|standing| standing.tick <= attack.departure);
        let text = say!(
            language,
            "chart-leaves",
            letter = LETTERS[attack.from],
            time = attack.departure.clock()
        );
        Note {
            point: (attack.departure.0.into(), before.map_or(0.0, |standing| standing.army.0)),
            text,
        }
    });
    let key = vec![(Pen::Trouble, say!(language, "chart-fighting"))];
    let panels = vec![
        Panel { note, key, ..panel(say!(language, "chart-army"), |standing| standing.army) },
        panel(say!(language, "chart-income-rate"), |standing| standing.income),
    ];
    Chart {
        x: time_axis(language, played.end),
        panels,
        lanes: Vec::new(),
        key: Vec::new(),
        ..chart
    }
}

/// Draws, for two builds, who would win a fight at each time and what share of his army he would
/// keep.
fn margin(views: &[PlanView], comparison: &Comparison) -> Option<Panel> {
    let (language, contest) = (views.first()?.language, comparison.contest.as_ref()?);
    // A margin runs from -1 to 1 but the axis starts at 0, so an even fight is drawn at 1.
    let points = Vec::from_iter(
        contest.margins.iter().map(|&(tick, margin)| (f64::from(tick.0), 1.0 + margin)),
    );
    let (&(first_x, first_y), marks) =
        (points.first()?, [(0.0, "B 100%"), (1.0, "0"), (2.0, "A 100%")]);
    let note = contest.league.winner().zip(contest.from).map(|(winner, from)| {
        let x = f64::from(from.0);
        // The note sits on the curve, so its height is interpolated between two points.
        let between = |segment: &[(f64, f64)]| {
            let ((x0, y0), (x1, y1)) = (segment[0], segment[1]);
            (x0..=x1).contains(&x).then(|| y0 + (y1 - y0) * (x - x0) / (x1 - x0).max(1.0))
        };
        let text = say!(language, "chart-wins-from", letter = LETTERS[winner], time = from.clock());
        Note { point: (x, points.windows(2).find_map(between).unwrap_or(first_y)), text }
    });
    let curve =
        Curve::new(Pen::Line(palette::INK), [(0.0, 1.0), (first_x, 1.0)].into_iter().chain(points));
    let y = Axis {
        title: say!(language, "chart-margin"),
        end: 2.4,
        marks: marks.map(|(y, text)| (y, text.to_owned())).into(),
    };
    Some(Panel { y, curves: vec![curve], note, ..Panel::default() })
}

/// Returns the name at the end of each build's curve: its letter, and as many words of its saved
/// name as fit. Among three or more builds whose most numerous troops differ, a build without a
/// name shows that troop instead.
fn tags(views: &[PlanView], comparison: &Comparison) -> Vec<String> {
    let main = |(view, state): (&PlanView, &State)| {
        state.troops(view.player).max_by_key(|&(_, count)| count).map(|(unit, _)| unit)
    };
    let troops = Vec::from_iter(views.iter().zip(&comparison.race.states).map(main));
    let do_differ = views.len() > 2 && troops.iter().any(|troop| *troop != troops[0]);
    let tag = |((view, troop), letter): ((&PlanView, Option<_>), &str)| {
        let troop = troop.filter(|_| do_differ).map(|unit| view.name(unit));
        let name = Some(view.label).filter(|&label| label != letter).or(troop).unwrap_or_default();
        let words = name.split(' ').scan(letter.to_owned(), |tag, word| {
            *tag = format!("{tag} {word}");
            (tag.chars().count() <= MAX_TAG_CHARS).then(|| tag.trim_end().to_owned())
        });
        words.last().unwrap_or_else(|| letter.to_owned())
    };
    views.iter().zip(troops).zip(LETTERS).map(tag).collect()
}

/// Marks the point from which the leader's army value stays the highest.
fn overtaking(views: &[PlanView], comparison: &Comparison) -> Option<Note> {
    let lead = comparison.race.lead?;
    let view = views.get(lead.leader)?;
    let letter = Some(view.label).filter(|it| it.chars().count() <= MAX_TAG_CHARS);
    let letter = letter.unwrap_or(LETTERS[lead.leader]);
    let made = comparison.plans[lead.leader].finishes().take_while(|&(tick, _)| tick <= lead.from);
    let army = made.map(|(_, job)| view.player.unit(job.unit).army_value().0).sum();
    let time = lead.from.clock();
    let text = match lead.worst {
        Some(_) => say!(view.language, "chart-overtakes", letter = letter, time = time),
        None => say!(view.language, "chart-leads", letter = letter, time = time),
    };
    Some(Note { point: (lead.from.0.into(), army), text })
}
