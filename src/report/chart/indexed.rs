//! A picture as a small PNG: a palette of its own colours, and one byte a pixel.

use std::cmp::Reverse;
use std::collections::BTreeMap;

type Rgb = [u8; 3];

const MOST_COLOURS: usize = 256;
/// How far a channel of a rare colour may move. Those are the smoothed edges of lines and letters.
const UNSEEN: u8 = 12;
/// A colour with this many pixels in a row is a surface or a rule, and stays exact.
const FLAT: usize = 16;

/// `rgba` has to be opaque.
pub fn png(width: u32, height: u32, rgba: &[u8]) -> Result<Vec<u8>, png::EncodingError> {
    let stretches = rgba.as_chunks::<4>().0.chunk_by(|a, b| a == b);
    let stretches: Vec<_> =
        stretches.map(|same| ([same[0][0], same[0][1], same[0][2]], same.len())).collect();
    let mut uses: BTreeMap<Rgb, Use> = BTreeMap::new();
    for &(colour, length) in &stretches {
        let used = uses.entry(colour).or_default();
        used.is_flat |= length >= FLAT;
        used.pixels += length;
    }
    let palette = palette(&uses);
    let places: BTreeMap<_, _> =
        uses.keys().map(|&colour| (colour, nearest(&palette, colour))).collect();
    let mut pixels = Vec::with_capacity(rgba.len() / 4);
    for (colour, length) in stretches {
        pixels.resize(pixels.len() + length, places[&colour]);
    }

    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette.as_flattened());
    encoder.set_compression(png::Compression::Balanced);
    // Differences between places in a palette mean nothing.
    encoder.set_filter(png::Filter::NoFilter);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&pixels)?;
    writer.finish()?;
    Ok(file)
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Use {
    is_flat: bool,
    pixels: usize,
}

/// The most used colours that differ enough. The more a picture has, the more they must differ.
fn palette(uses: &BTreeMap<Rgb, Use>) -> Vec<Rgb> {
    let mut colours: Vec<_> = uses.iter().collect();
    colours.sort_by_key(|&(_, &used)| Reverse(used));
    let within = |tolerance: u8| {
        let mut palette = Vec::new();
        for &(&colour, used) in &colours {
            let stays_exact = used.is_flat && palette.len() < MOST_COLOURS / 2;
            if stays_exact || palette.iter().all(|&kept| distance(kept, colour) > tolerance) {
                if palette.len() == MOST_COLOURS {
                    return None;
                }
                palette.push(colour);
            }
        }
        Some(palette)
    };
    (UNSEEN..=u8::MAX).step_by(4).find_map(within).unwrap_or_default()
}

fn nearest(palette: &[Rgb], colour: Rgb) -> u8 {
    let places = (0..=u8::MAX).zip(palette);
    places.min_by_key(|&(_, &kept)| distance(kept, colour)).map_or(0, |(place, _)| place)
}

fn distance(a: Rgb, b: Rgb) -> u8 {
    a[0].abs_diff(b[0]).max(a[1].abs_diff(b[1])).max(a[2].abs_diff(b[2]))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How far each pixel of a picture one row high has moved once it is decoded.
    fn errors(pixels: &[Rgb]) -> Vec<u8> {
        let rgba: Vec<_> = pixels.iter().flat_map(|&[r, g, b]| [r, g, b, u8::MAX]).collect();
        let file = png(pixels.len() as u32, 1, &rgba).unwrap();
        let mut decoder = png::Decoder::new(std::io::Cursor::new(file));
        decoder.set_transformations(png::Transformations::EXPAND);
        let mut decoded = vec![[0; 3]; pixels.len()];
        decoder.read_info().unwrap().next_frame(decoded.as_flattened_mut()).unwrap();
        pixels.iter().zip(decoded).map(|(&drawn, seen)| distance(drawn, seen)).collect()
    }

    #[test]
    fn surfaces_stay_exact_and_edges_close() {
        let mut pixels = [[[40; 3]; FLAT], [[42; 3]; FLAT]].concat();
        pixels.extend((0..=u8::MAX).flat_map(|level| [[level; 3], [level, 90, 0]]));
        let errors = errors(&pixels);
        assert_eq!(errors[..2 * FLAT], [0; 2 * FLAT]);
        assert!(errors.iter().all(|&error| error <= UNSEEN));
    }

    #[test]
    fn thousands_of_colours_all_find_a_near_one() {
        let levels = || (0..=u8::MAX).step_by(17);
        let all =
            levels().flat_map(|r| levels().flat_map(move |g| levels().map(move |b| [r, g, b])));
        assert!(errors(&Vec::from_iter(all)).iter().all(|&error| error <= 34));
    }
}
