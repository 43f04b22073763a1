//! One run of a fight, or a match, as a film.

use crate::games::kingdoms::engine::{
    Army, Comparison, Domain, Fight, Figure, Frame, Point, UnitId,
};
use crate::games::kingdoms::report::names::lettered;
use crate::games::kingdoms::report::{LETTERS, PlanView};
use crate::games::kingdoms::words::say;
use crate::report::chart::{Film, Pen, Scene, Sprite, palette};

/// The pens for each side's types of unit. Side A has boxes in cool colours, and side B discs in
/// warm ones. Any types after the fifth share its pen.
const PENS: [[Pen; 5]; 2] = {
    use palette::*;
    [
        [
            Pen::Solid(BLUE),
            Pen::Solid(GREEN),
            Pen::Solid(VIOLET),
            Pen::Solid(MINT),
            Pen::Solid(SLATE),
        ],
        [Pen::Dot(ORANGE), Pen::Dot(YELLOW), Pen::Dot(PURPLE), Pen::Dot(RED), Pen::Dot(BROWN)],
    ]
};
/// The space that is left around the armies, in the game's pixels.
const MARGIN: Point = Point { x: 60.0, y: 70.0 };

/// One side's part of the film's key.
struct Legend {
    heading: String,
    /// The side's types with their names, in the order of its pens. A type that is not listed gets
    /// the last pen.
    types: Vec<(UnitId, String)>,
}

pub fn film(view: PlanView, fight: &Fight, title: &str) -> Option<Film> {
    let legend = |side: usize| {
        let types = fight.armies[side]
            .units()
            .iter()
            .map(|&(unit, count)| (unit, view.list(&[(unit, count)])));
        Legend { heading: LETTERS[side].to_owned(), types: types.collect() }
    };
    let caption = |frame: &Frame| {
        let [a, b] =
            [0, 1].map(|side| frame.units.iter().filter(|figure| figure.side == side).count());
        say!(view.language, "film-caption", time = frame.tick.clock(), a = a, b = b)
    };
    let frames = fight.film(view.player.roster, view.player.budget);
    let alt = say!(view.language, "film-alt", verdict = title);
    Some(Film {
        alt,
        title: title.to_owned(),
        ..of_frames(view, &frames, [0, 1].map(legend), caption)?
    })
}

/// Films the match between the two best builds.
pub fn match_film(views: &[PlanView], comparison: &Comparison, title: String) -> Option<Film> {
    let (pair, view) = (comparison.main_match()?, *views.first()?);
    let (catalog, roster, budget) = (view.player.catalog, view.player.roster, view.player.budget);
    let frames =
        pair.played.film(pair.plans.map(|at| comparison.contender(catalog, at, budget)), budget);
    let legend = |at: usize| {
        let made = Army::from_iter(comparison.plans[at].finishes().map(|(_, job)| (job.unit, 1)));
        let mut types =
            Vec::from_iter([views[at].player.monarch()].into_iter().chain(made.types()));
        types.sort_by_key(|&unit| (!roster[unit].walks(), !roster[unit].is_lodestone()));
        Legend {
            heading: lettered(at, views[at]),
            types: types.into_iter().map(|unit| (unit, view.name(unit).to_owned())).collect(),
        }
    };
    let caption = |frame: &Frame| match frame.tick > pair.played.end {
        true => say!(view.language, "film-last-fight", time = pair.played.end.clock()),
        false => say!(view.language, "film-match-caption", time = frame.tick.clock()),
    };
    let alt = say!(view.language, "film-match-alt", verdict = title.as_str());
    Some(Film { alt, title, ..of_frames(view, &frames, pair.plans.map(legend), caption)? })
}

/// Turns the engine's frames into a film, whose title and alt text the caller fills in.
fn of_frames(
    view: PlanView,
    frames: &[Frame],
    legends: [Legend; 2],
    caption: impl Fn(&Frame) -> String,
) -> Option<Film> {
    let (language, roster) = (view.language, view.player.roster);
    let flies = |unit: UnitId| roster[unit].body.domain == Domain::Air;
    // Flyers on attack runs may leave the picture: only where they start counts towards its size.
    let stays = |figure: &&Figure| roster[figure.unit].body.traits.run_length.is_none();
    let units = frames
        .first()?
        .units
        .iter()
        .chain(frames.iter().flat_map(|frame| &frame.units).filter(stays));
    let corner = |pick: fn(f32, f32) -> f32, sign: f32| {
        let corners = units.clone().map(|figure| figure.at + (figure.half + MARGIN) * sign);
        corners.reduce(|a, b| Point { x: pick(a.x, b.x), y: pick(a.y, b.y) })
    };
    let (low, high) = (corner(f32::min, -1.0)?, corner(f32::max, 1.0)?);
    let place = |point: Point| (point.x - low.x, point.y - low.y);
    let pen = |side: usize, unit| {
        let nth = legends[side].types.iter().position(|&(own, _)| own == unit);
        PENS[side][nth.unwrap_or(usize::MAX).min(PENS[side].len() - 1)]
    };
    let scene = |frame: &Frame| {
        let mut units = frame.units.clone();
        units.sort_by_key(|figure| flies(figure.unit));
        let sprites = units.iter().map(|figure| Sprite {
            centre: place(figure.at),
            half: (figure.half.x, figure.half.y),
            pen: pen(figure.side, figure.unit),
            bar: figure.health,
        });
        Scene {
            caption: caption(frame),
            sprites: sprites.collect(),
            lines: frame.shots.iter().map(|shot| shot.map(place)).collect(),
            rings: frame.splashes.iter().map(|&(centre, radius)| (place(centre), radius)).collect(),
        }
    };
    let key = |side: usize| {
        let (Legend { heading, types }, pens) = (&legends[side], PENS[side]);
        let name = |(at, (_, name)): (usize, &(UnitId, String))| match at + 1 == pens.len()
            && types.len() > pens.len()
        {
            true => say!(language, "film-others"),
            false => name.clone(),
        };
        (heading.clone(), pens.into_iter().zip(types.iter().enumerate().map(name)).collect())
    };
    Some(Film {
        alt: String::new(),
        title: String::new(),
        keys: vec![key(0), key(1)],
        size: place(high),
        scenes: frames.iter().map(scene).collect(),
    })
}
