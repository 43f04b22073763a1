//! An animation of things on a field, as a GIF.

use std::borrow::Cow;
use std::f32::consts::TAU;

use super::canvas::{Canvas, MARGIN, WIDTH};
use super::font::Font;
use super::indexed::Colour;
use super::key::Block;
use super::parts::{Key, Pen, palette};

/// A longer file loses frames until it fits.
const MAX_BYTES: usize = 290_000;
const MAX_FIELD_HEIGHT: f32 = 520.0;
/// In hundredths of a second.
const FRAME_DELAY: usize = 10;
const LAST_DELAY: u16 = 250;
/// The place in the palette that leaves a pixel as it was. No picture has as many colours.
const UNCHANGED: u8 = u8::MAX;

/// To the right and down from the field's corner.
type Point = (f32, f32);

#[derive(Clone, Debug)]
pub struct Film {
    /// What it shows, for those who cannot see it.
    pub alt: String,
    pub title: String,
    pub keys: Vec<(String, Key)>,
    /// Of the field.
    pub size: Point,
    pub scenes: Vec<Scene>,
}

#[derive(Clone, Debug)]
pub struct Scene {
    pub caption: String,
    /// Later ones cover earlier ones.
    pub sprites: Vec<Sprite>,
    pub lines: Vec<[Point; 2]>,
    pub rings: Vec<(Point, f32)>,
}

#[derive(Clone, Copy, Debug)]
pub struct Sprite {
    pub centre: Point,
    pub half: Point,
    /// An oval for [`Pen::Dot`], and otherwise a box.
    pub pen: Pen,
    /// How full the bar above it is. A full one is not drawn.
    pub bar: f32,
}

impl Film {
    /// The last scene.
    pub(super) fn draw(&self) -> Canvas {
        let (mut canvas, view) = self.start();
        self.scenes.last().inspect(|it| view.draw(&mut canvas, it));
        canvas
    }

    pub(super) fn gif(&self) -> Result<Vec<u8>, gif::EncodingError> {
        let mut stride = 1;
        loop {
            let file = self.encode(stride)?;
            if file.len() <= MAX_BYTES || stride >= self.scenes.len() {
                return Ok(file);
            }
            stride = (stride * file.len()).div_ceil(MAX_BYTES);
        }
    }

    /// Of every so many scenes, and the last.
    fn encode(&self, stride: usize) -> Result<Vec<u8>, gif::EncodingError> {
        let (mut canvas, view) = self.start();
        let (width, height) = (WIDTH as u16, canvas.picture.height() as u16);
        let (mut frames, mut shown) = (Vec::new(), vec![UNCHANGED; canvas.picture.pixels().len()]);
        let scenes = self
            .scenes
            .split_last()
            .into_iter()
            .flat_map(|(last, rest)| rest.iter().step_by(stride).chain([last]));
        for scene in scenes {
            view.draw(&mut canvas, scene);
            let pixels = canvas.picture.pixels();
            let changes = pixels
                .iter()
                .zip(&shown)
                .map(|(&new, &old)| if new == old { UNCHANGED } else { new });
            let (buffer, delay) =
                (Cow::Owned(changes.collect()), (FRAME_DELAY * stride.min(3)) as u16);
            let mut frame = gif::Frame {
                width,
                height,
                buffer,
                delay,
                transparent: Some(UNCHANGED),
                ..gif::Frame::default()
            };
            frame.make_lzw_pre_encoded();
            frames.push(frame);
            shown.copy_from_slice(pixels);
        }
        frames.last_mut().into_iter().for_each(|it| it.delay = LAST_DELAY);
        let mut palette = canvas.picture.palette().to_vec();
        palette.resize(256, [0; 3]);
        let mut encoder = gif::Encoder::new(Vec::new(), width, height, palette.as_flattened())?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        frames.iter().try_for_each(|it| encoder.write_lzw_pre_encoded_frame(it))?;
        encoder.into_inner()
    }

    /// All that does not move.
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
            let [wide, high] = [half.0, half.1].map(|it| (it * self.scale * 0.85).round().max(2.0));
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
        for line in &scene.lines {
            canvas.line(&line.map(place), Pen::Thin(palette::INK));
        }
        for &((x, y), radius) in &scene.rings {
            let around = (0..=24_u8)
                .map(|it| TAU * f32::from(it) / 24.0)
                .map(|it| place((x + radius * it.cos(), y + radius * it.sin())));
            canvas.line(&Vec::from_iter(around), Pen::Thin(palette::PALE));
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
