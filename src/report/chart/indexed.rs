//! A picture with a palette and one byte a pixel. The PNG stores it in this form, so nothing has to
//! be converted.

use std::collections::BTreeMap;
use std::ops::Range;

use tiny_skia::Mask;

/// The number of levels in which the edge of a line or a letter fades into the background.
const SHADES: u16 = 3;
/// The palette size up to which blended edge colours are added. The rest of the palette is kept for
/// solid colours, which have to be exact.
const MAX_WITH_EDGES: usize = 224;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Colour(pub u8, pub u8, pub u8);

pub struct Picture {
    width: usize,
    /// The rows above this one are no longer drawn on.
    top: usize,
    pixels: Vec<u8>,
    palette: Vec<[u8; 3]>,
    /// A cache of the palette index that results from painting over an index with some shades of a
    /// colour.
    blends: BTreeMap<(u8, u16, Colour), u8>,
}

impl Picture {
    pub fn new(width: usize, height: usize, Colour(red, green, blue): Colour) -> Self {
        let palette = vec![[red, green, blue]];
        Self { width, top: 0, pixels: vec![0; width * height], palette, blends: BTreeMap::new() }
    }

    pub fn height(&self) -> usize {
        self.pixels.len() / self.width
    }

    pub fn pixels(&self) -> &[u8] {
        &self.pixels
    }

    /// The budget steps that filling and compressing the picture cost.
    pub fn steps(&self) -> u64 {
        6 * self.pixels.len() as u64
    }

    pub fn palette(&self) -> &[[u8; 3]] {
        &self.palette
    }

    /// Protects the first `count` rows from any further drawing.
    pub fn keep_rows(&mut self, count: usize) {
        self.top = count;
    }

    pub fn fill(&mut self, columns: Range<usize>, rows: Range<usize>, colour: Colour) {
        let place = self.place([colour.0, colour.1, colour.2], 256);
        let columns = columns.start.min(self.width)..columns.end.min(self.width);
        for row in self.pixels.chunks_mut(self.width).take(rows.end).skip(rows.start.max(self.top))
        {
            row[columns.clone()].fill(place);
        }
    }

    /// Colours the given pixels, skipping any that lie outside the picture.
    pub fn plot(&mut self, pixels: impl Iterator<Item = (i32, i32)>, colour: Colour) {
        let place = self.place([colour.0, colour.1, colour.2], 256);
        let (columns, rows) = (0..self.width as i32, self.top as i32..self.height() as i32);
        for (x, y) in pixels.filter(|(x, y)| columns.contains(x) && rows.contains(y)) {
            self.pixels[y as usize * self.width + x as usize] = place;
        }
    }

    /// Paints through `mask`, whose corner is at `left` and `top`.
    pub fn paint(&mut self, mask: &Mask, left: i32, top: i32, colour: Colour) {
        let solid = self.place([colour.0, colour.1, colour.2], 256);
        let (columns, rows) = (0..self.width as i32, self.top as i32..self.height() as i32);
        for (y, row) in (top..).zip(mask.data().chunks(mask.width() as usize)) {
            for (x, &cover) in (left..).zip(row).filter(|&(_, &cover)| cover > 0) {
                let shades = (u16::from(cover) * SHADES + 127) / 255;
                if shades > 0 && columns.contains(&x) && rows.contains(&y) {
                    let at = y as usize * self.width + x as usize;
                    self.pixels[at] = match shades {
                        SHADES => solid,
                        _ => self.blend(self.pixels[at], shades, colour),
                    };
                }
            }
        }
    }

    fn blend(&mut self, under: u8, shades: u16, colour: Colour) -> u8 {
        if let Some(&known) = self.blends.get(&(under, shades, colour)) {
            return known;
        }
        let (old, new) = (self.palette[usize::from(under)], [colour.0, colour.1, colour.2]);
        let mix = |at| u16::from(old[at]) * (SHADES - shades) + u16::from(new[at]) * shades;
        let place = self.place([0, 1, 2].map(|at: usize| (mix(at) / SHADES) as u8), MAX_WITH_EDGES);
        self.blends.insert((under, shades, colour), place);
        place
    }

    /// Returns the palette index of a colour. A new colour is added if the palette has fewer than
    /// `most` entries, and otherwise gets the index of the nearest one.
    fn place(&mut self, colour: [u8; 3], most: usize) -> u8 {
        if let Some(known) = self.palette.iter().position(|&it| it == colour) {
            return known as u8;
        }
        if self.palette.len() < most {
            self.palette.push(colour);
        }
        let distance = |entry: &[u8; 3]| entry.iter().zip(colour).map(|(a, b)| a.abs_diff(b)).max();
        let nearest = (0..=u8::MAX).zip(&self.palette).min_by_key(|&(_, entry)| distance(entry));
        nearest.map_or(0, |(place, _)| place)
    }

    pub fn png(&self) -> Result<Vec<u8>, png::EncodingError> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.width as u32, self.height() as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(self.palette.as_flattened());
        // Lower levels save no time to speak of, and the default takes half as long again.
        encoder.set_deflate_compression(png::DeflateCompression::Level(4));
        // PNG's filters store differences between pixels, which mean nothing for palette indices.
        encoder.set_filter(png::Filter::NoFilter);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&self.pixels)?;
        writer.finish()?;
        Ok(file)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn decoded(picture: &Picture) -> Vec<[u8; 3]> {
        let mut decoder = png::Decoder::new(std::io::Cursor::new(picture.png().unwrap()));
        decoder.set_transformations(png::Transformations::EXPAND);
        let mut pixels = vec![[0; 3]; picture.pixels.len()];
        decoder.read_info().unwrap().next_frame(pixels.as_flattened_mut()).unwrap();
        pixels
    }

    fn mask(covers: &[u8]) -> Mask {
        let mut mask = Mask::new(covers.len() as u32, 1).unwrap();
        mask.data_mut().copy_from_slice(covers);
        mask
    }

    #[test]
    fn edges_fade_and_what_is_outside_is_dropped() {
        let mut picture = Picture::new(4, 1, Colour(0, 0, 0));
        picture.paint(&mask(&[255, 10, 128, 255]), -1, 0, Colour(200, 100, 0));
        picture.paint(&mask(&[255]), 0, 1, Colour(9, 9, 9));
        picture.fill(3..9, 0..9, Colour(1, 2, 3));
        assert_eq!(decoded(&picture), [[0; 3], [133, 66, 0], [200, 100, 0], [1, 2, 3]]);
    }

    #[test]
    fn a_surface_stays_exact_after_any_number_of_edges() {
        let mut picture = Picture::new(2, 1, Colour(0, 0, 0));
        for turn in 0..5_000_u32 {
            let [red, green, blue] = [2, 3, 7].map(|period| (turn % period * 40) as u8);
            let cover = 60 + (turn % 11 * 13) as u8;
            picture.paint(&mask(&[cover]), 0, 0, Colour(red, green * u8::from(red > 0), blue));
        }
        assert!(picture.palette.len() >= MAX_WITH_EDGES);
        picture.fill(1..2, 0..1, Colour(7, 250, 7));
        assert_eq!(decoded(&picture)[1], [7, 250, 7]);
    }
}
