//! An animation of things on a field, as a GIF.

use std::borrow::Cow;
use std::f32::consts::TAU;

use super::canvas::{Canvas, MARGIN, WIDTH};
use super::font::Font;
use super::indexed::Colour;
use super::key::Block;
use super::parts::{Key, Pen, palette};
use crate::budget::Budget;

/// The budget steps that drawing one sprite costs.
const SPRITE_STEPS: u64 = 4_000;
/// The budget steps that drawing one line costs.
const LINE_STEPS: u64 = 300;
/// How many straight lines a ring is drawn with.
const RING_LINES: u8 = 24;
const MAX_FIELD_HEIGHT: f32 = 520.0;
/// The size of a GIF's header, including its palette.
const HEADER_BYTES: usize = 820;
/// How long a frame is shown, in hundredths of a second.
const FRAME_DELAY: usize = 10;
const LAST_DELAY: u16 = 250;
/// The transparent palette index, which leaves a pixel as it was in the frame before. No picture
/// has enough colours to need this index.
const UNCHANGED: u8 = u8::MAX;

/// A position to the right and down from the field's upper left corner.
type Point = (f32, f32);

#[derive(Clone, Debug)]
pub struct Film {
    /// A description for those who cannot see the picture.
    pub alt: String,
    pub title: String,
    pub keys: Vec<(String, Key)>,
    /// The width and height of the field.
    pub size: Point,
    pub scenes: Vec<Scene>,
}

#[derive(Clone, Debug)]
pub struct Scene {
    pub caption: String,
    /// The sprites in drawing order, so later ones cover earlier ones.
    pub sprites: Vec<Sprite>,
    pub lines: Vec<[Point; 2]>,
    /// Circles, each as its centre and radius.
    pub rings: Vec<(Point, f32)>,
}

#[derive(Clone, Copy, Debug)]
pub struct Sprite {
    pub centre: Point,
    /// Half the sprite's width and half its height.
    pub half: Point,
    /// The sprite is an oval for [`Pen::Dot`], and a box for any other pen.
    pub pen: Pen,
    /// How full the bar above the sprite is, from 0 to 1. A full bar is not drawn.
    pub bar: f32,
}

impl Film {
    pub const MAX_BYTES: usize = 290_000;

    /// Draws the last scene as a still picture.
    pub(super) fn draw(&self) -> Canvas {
        let (mut canvas, view) = self.start();
        self.scenes.last().inspect(|scene| view.draw(&mut canvas, scene));
        canvas
    }

    /// Encodes the film, leaving out as many scenes as it takes to fit `most_bytes` and the budget.
    pub fn gif(&self, most_bytes: usize, budget: &Budget) -> Result<Vec<u8>, gif::EncodingError> {
        let (mut canvas, view) = self.start();
        let steps: u64 = self.scenes.iter().map(|scene| scene.steps(&canvas)).sum();
        let mut stride = 1;
        let mut frames = loop {
            stride = stride.max(steps.div_ceil(budget.left().max(1)) as usize);
            match self.frames(&mut canvas, &view, stride, most_bytes, budget) {
                Ok(frames) => break frames,
                Err(share_that_fits) => stride = (stride as f64 / share_that_fits).ceil() as usize,
            }
        };
        let (width, height) = (WIDTH as u16, canvas.picture.height() as u16);
        frames.last_mut().into_iter().for_each(|frame| frame.delay = LAST_DELAY);
        let mut palette = canvas.picture.palette().to_vec();
        palette.resize(256, [0; 3]);
        let mut encoder = gif::Encoder::new(Vec::new(), width, height, palette.as_flattened())?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        frames.iter().try_for_each(|frame| encoder.write_lzw_pre_encoded_frame(frame))?;
        encoder.into_inner()
    }

    /// Encodes one scene in every `stride`, and the last scene. It gives up as soon as the frames
    /// exceed `most_bytes`, and the error is then the share of them that fitted.
    fn frames(
        &self,
        canvas: &mut Canvas,
        view: &View,
        stride: usize,
        most_bytes: usize,
        budget: &Budget,
    ) -> Result<Vec<gif::Frame<'static>>, f64> {
        let Some((last, rest)) = self.scenes.split_last() else { return Ok(Vec::new()) };
        let scenes = Vec::from_iter(rest.iter().step_by(stride).chain([last]));
        let (width, height) = (WIDTH as u16, canvas.picture.height() as u16);
        let (mut frames, mut shown) = (Vec::new(), vec![UNCHANGED; canvas.picture.pixels().len()]);
        let mut bytes = HEADER_BYTES;
        for scene in &scenes {
            budget.spend(scene.steps(canvas));
            view.draw(canvas, scene);
            let pixels = canvas.picture.pixels();
            let change = |(&new, &old)| if new == old { UNCHANGED } else { new };
            let mut frame = gif::Frame {
                width,
                height,
                buffer: Cow::Owned(pixels.iter().zip(&shown).map(change).collect()),
                delay: (FRAME_DELAY * stride.min(3)) as u16,
                transparent: Some(UNCHANGED),
                ..gif::Frame::default()
            };
            frame.make_lzw_pre_encoded();
            // The file adds a byte to every 255, and a header to each frame.
            bytes += frame.buffer.len() * 256 / 255 + 24;
            if bytes > most_bytes && scenes.len() > 2 {
                return Err(frames.len().max(1) as f64 / scenes.len() as f64);
            }
            frames.push(frame);
            shown.copy_from_slice(pixels);
        }
        Ok(frames)
    }

    /// Draws the parts that do not move, the title and the keys, and lays out the rest.
    fn start(&self) -> (Canvas, View) {
        let mut head = vec![Block::text(Font::TITLE, &self.title, palette::INK)];
        head.extend(self.keys.iter().map(|(heading, key)| Block::key(Some(heading), key)));
        let scale = (WIDTH / self.size.0).min(MAX_FIELD_HEIGHT / self.size.1);
        let top = (MARGIN + head.iter().map(Block::height).sum::<f32>()).round();
        let field = top + Font::TEXT.line_height() + 4.0;
        let view = View {
            scale,
            left: (WIDTH - self.size.0 * scale) / 2.0,
            top,
            field,
            bottom: (field + self.size.1 * scale).round(),
        };
        let mut canvas = Canvas::new(view.bottom);
        head.iter().fold(MARGIN, |top, block| block.draw(&mut canvas, top));
        canvas.picture.keep_rows(top as usize);
        (canvas, view)
    }
}

impl Scene {
    /// The budget steps that drawing and compressing this scene cost.
    fn steps(&self, canvas: &Canvas) -> u64 {
        let lines = self.lines.len() + usize::from(RING_LINES) * self.rings.len();
        canvas.picture.steps()
            + SPRITE_STEPS * self.sprites.len() as u64
            + LINE_STEPS * lines as u64
    }
}

/// Where the moving part lies in the picture: the caption from `top`, and then the field.
struct View {
    scale: f32,
    left: f32,
    top: f32,
    field: f32,
    bottom: f32,
}

impl View {
    fn draw(&self, canvas: &mut Canvas, scene: &Scene) {
        let place = |(x, y): Point| (self.left + x * self.scale, self.field + y * self.scale);
        canvas.fill([0.0, self.field, WIDTH, self.bottom], palette::TRACK);
        for &Sprite { centre, half, pen, bar } in &scene.sprites {
            let [wide, high] =
                [half.0, half.1].map(|length| (length * self.scale * 0.85).round().max(2.0));
            let (x, y) = (place(centre).0.round(), place(centre).1.round());
            if !(0.0..WIDTH).contains(&x) || !(self.field..self.bottom).contains(&y) {
                continue;
            }
            match pen {
                Pen::Dot(colour) => canvas.oval([x - wide, y - high, x + wide, y + high], colour),
                _ => canvas.fill([x - wide, y - high, x + wide, y + high], pen.colour()),
            }
            let mut strip = |share: f32, colour: Colour| {
                canvas.fill(
                    [
                        x - wide,
                        y - high - (high / 3.0).min(4.0),
                        x - wide + 2.0 * wide * share,
                        y - high,
                    ],
                    colour,
                );
            };
            if bar < 0.99 {
                strip(1.0, palette::DARK_RED);
                strip(bar, palette::INK);
            }
        }
        for &[from, to] in &scene.lines {
            canvas.hairline(place(from), place(to), palette::INK);
        }
        for &((x, y), radius) in &scene.rings {
            let corner = |nth: u8| {
                let angle = TAU * f32::from(nth) / f32::from(RING_LINES);
                place((x + radius * angle.cos(), y + radius * angle.sin()))
            };
            (0..RING_LINES)
                .for_each(|nth| canvas.hairline(corner(nth), corner(nth + 1), palette::PALE));
        }
        canvas.fill([0.0, self.top, WIDTH, self.field], palette::GROUND);
        canvas.write(
            Font::TEXT,
            &scene.caption,
            MARGIN,
            self.top.midpoint(self.field),
            palette::INK,
        );
    }
}
