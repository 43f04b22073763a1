//! One run of a fight, as a film.

use crate::games::kingdoms::engine::{Domain, Fight, Frame, Point, UnitId};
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

pub fn film(view: PlanView, fight: &Fight, title: &str) -> Option<Film> {
    let (language, roster) = (view.language, view.player.roster);
    let frames = fight.film(roster, view.player.budget);
    let flies = |unit: UnitId| roster[unit].body.domain == Domain::Air;
    // Attack runs leave the picture.
    let grounded = frames.iter().flat_map(|it| &it.units).filter(|it| !flies(it.unit));
    let units = frames.first()?.units.iter().chain(grounded);
    let corner = |pick: fn(f32, f32) -> f32, sign: f32| {
        let corners = units.clone().map(|it| it.at + (it.half + MARGIN) * sign);
        corners.reduce(|a, b| Point { x: pick(a.x, b.x), y: pick(a.y, b.y) })
    };
    let (low, high) = (corner(f32::min, -1.0)?, corner(f32::max, 1.0)?);
    let place = |it: Point| (it.x - low.x, it.y - low.y);
    let pen = |side: usize, unit| {
        let nth = fight.armies[side].types().position(|it| it == unit);
        PENS[side][nth.unwrap_or(usize::MAX).min(PENS[side].len() - 1)]
    };
    let scene = |frame: &Frame| {
        let mut units = frame.units.clone();
        units.sort_by_key(|it| flies(it.unit));
        let [a, b] = [0, 1].map(|side| units.iter().filter(|it| it.side == side).count());
        let sprites = units.iter().map(|it| Sprite {
            centre: place(it.at),
            half: (it.half.x, it.half.y),
            pen: pen(it.side, it.unit),
            bar: it.health,
        });
        Scene {
            caption: say!(language, "film-caption", time = frame.tick.clock(), a = a, b = b),
            sprites: sprites.collect(),
            lines: frame.shots.iter().map(|it| it.map(place)).collect(),
            rings: frame.splashes.iter().map(|&(centre, radius)| (place(centre), radius)).collect(),
        }
    };
    let key = |side: usize| {
        let (units, pens) = (fight.armies[side].units(), PENS[side]);
        let name = |(at, unit)| match at + 1 == pens.len() && units.len() > pens.len() {
            true => say!(language, "film-others"),
            false => view.list(&[unit]),
        };
        let names = units.iter().copied().enumerate().map(name);
        (LETTERS[side].to_owned(), pens.into_iter().zip(names).collect())
    };
    Some(Film {
        alt: say!(language, "film-alt", verdict = title),
        title: title.to_owned(),
        keys: vec![key(0), key(1)],
        size: place(high),
        scenes: frames.iter().map(scene).collect(),
    })
}
