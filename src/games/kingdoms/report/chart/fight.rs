//! One run of a fight, or a match, as a film.

use crate::games::kingdoms::engine::{
    Army, Comparison, Domain, Fight, Figure, Frame, Point, UnitId,
};
use crate::games::kingdoms::report::names::lettered;
use crate::games::kingdoms::report::{LETTERS, PlanView};
use crate::games::kingdoms::words::say;
use crate::report::chart::{Film, Pen, Scene, Sprite, palette};

/// A has boxes in cool colours, and B discs in warm ones. Further types share the last.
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
/// Around the armies, in pixels of the game.
const MARGIN: Point = Point { x: 60.0, y: 70.0 };

/// A side's heading in the key, and its types with their names. Any other type gets the last pen.
type Legend = (String, Vec<(UnitId, String)>);

pub fn film(view: PlanView, fight: &Fight, title: &str) -> Option<Film> {
    let legend = |side: usize| {
        let types = fight.armies[side].units().iter().map(|&unit| (unit.0, view.list(&[unit])));
        (LETTERS[side].to_owned(), types.collect())
    };
    let caption = |frame: &Frame| {
        let [a, b] = [0, 1].map(|side| frame.units.iter().filter(|it| it.side == side).count());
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

/// The match of the two best builds.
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
        (
            lettered(at, views[at]),
            types.into_iter().map(|unit| (unit, view.name(unit).to_owned())).collect(),
        )
    };
    let caption = |frame: &Frame| match frame.tick > pair.played.end {
        true => say!(view.language, "film-last-fight", time = pair.played.end.clock()),
        false => say!(view.language, "film-match-caption", time = frame.tick.clock()),
    };
    let alt = say!(view.language, "film-match-alt", verdict = title.as_str());
    Some(Film { alt, title, ..of_frames(view, &frames, pair.plans.map(legend), caption)? })
}

/// It has no title yet.
fn of_frames(
    view: PlanView,
    frames: &[Frame],
    legends: [Legend; 2],
    caption: impl Fn(&Frame) -> String,
) -> Option<Film> {
    let (language, roster) = (view.language, view.player.roster);
    let flies = |unit: UnitId| roster[unit].body.domain == Domain::Air;
    // Attack runs leave the picture.
    let stays = |it: &&Figure| roster[it.unit].body.traits.run_length.is_none();
    let units =
        frames.first()?.units.iter().chain(frames.iter().flat_map(|it| &it.units).filter(stays));
    let corner = |pick: fn(f32, f32) -> f32, sign: f32| {
        let corners = units.clone().map(|it| it.at + (it.half + MARGIN) * sign);
        corners.reduce(|a, b| Point { x: pick(a.x, b.x), y: pick(a.y, b.y) })
    };
    let (low, high) = (corner(f32::min, -1.0)?, corner(f32::max, 1.0)?);
    let place = |it: Point| (it.x - low.x, it.y - low.y);
    let pen = |side: usize, unit| {
        let nth = legends[side].1.iter().position(|&(own, _)| own == unit);
        PENS[side][nth.unwrap_or(usize::MAX).min(PENS[side].len() - 1)]
    };
    let scene = |frame: &Frame| {
        let mut units = frame.units.clone();
        units.sort_by_key(|it| flies(it.unit));
        let sprites = units.iter().map(|it| Sprite {
            centre: place(it.at),
            half: (it.half.x, it.half.y),
            pen: pen(it.side, it.unit),
            bar: it.health,
        });
        Scene {
            caption: caption(frame),
            sprites: sprites.collect(),
            lines: frame.shots.iter().map(|it| it.map(place)).collect(),
            rings: frame.splashes.iter().map(|&(centre, radius)| (place(centre), radius)).collect(),
        }
    };
    let key = |side: usize| {
        let ((heading, types), pens) = (&legends[side], PENS[side]);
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
