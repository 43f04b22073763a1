//! Finds the units near a point without looking at all of them.

use crate::games::kingdoms::engine::field::outcome::Point;

/// How many consecutive spots share a bounding box.
const CHUNK: usize = 16;
/// Units are sorted into strips of this many pixels, so that the boxes come out about square.
const STRIP: f32 = 192.0;

/// Where a fighter was when the index was made.
#[derive(Clone, Copy)]
pub struct Spot {
    pub at: Point,
    pub fighter: usize,
}

impl Spot {
    /// Returns a sort key that puts neighbours together: first the strip, then the place along it.
    pub fn key(self) -> (i32, i32) {
        ((self.at.y / STRIP).floor() as i32, self.at.x as i32)
    }
}

/// A list of spots with a bounding box around each chunk, so that a search can skip whole chunks.
#[derive(Default)]
pub struct Index {
    pub spots: Vec<Spot>,
    /// The centre and half the size of the box around each chunk of the spots.
    boxes: Vec<(Point, Point)>,
}

impl Index {
    /// Replaces the spots. Searches are correct for any order, but quickest if the spots are sorted
    /// by [`Spot::key`].
    pub fn fill(&mut self, spots: impl Iterator<Item = Spot>) {
        self.spots.clear();
        self.spots.extend(spots);
        let around = |chunk: &[Spot]| {
            let (mut low, mut high) = (chunk[0].at, chunk[0].at);
            for Spot { at, .. } in chunk {
                low = Point { x: low.x.min(at.x), y: low.y.min(at.y) };
                high = Point { x: high.x.max(at.x), y: high.y.max(at.y) };
            }
            ((low + high) * 0.5, (high - low) * 0.5)
        };
        self.boxes.clear();
        self.boxes.extend(self.spots.chunks(CHUNK).map(around));
    }

    /// Estimates the budget steps of one search, not counting the work on the spots that it finds.
    pub fn steps(&self) -> u64 {
        (2 * self.boxes.len() + 2 * self.spots.len().min(2 * CHUNK)) as u64
    }

    /// Returns each chunk with the squared distance from `point` to its box.
    fn chunks(&self, point: Point) -> impl Iterator<Item = (f32, &[Spot])> {
        let distance =
            move |&(centre, half): &(Point, Point)| (point - centre).outside(half).squared();
        self.boxes.iter().map(distance).zip(self.spots.chunks(CHUNK))
    }

    pub fn within(&self, point: Point, radius: f32) -> impl Iterator<Item = &Spot> {
        let chunks = self.chunks(point).filter(move |&(squared, _)| squared <= radius * radius);
        chunks
            .flat_map(|(_, spots)| spots)
            .filter(move |spot| (spot.at - point).squared() <= radius * radius)
    }

    /// Returns the fighter nearest to `point` among those that `is_wanted` accepts.
    pub fn nearest(&self, point: Point, mut is_wanted: impl FnMut(usize) -> bool) -> Option<usize> {
        let (mut least_distance, mut nearest) = (f32::INFINITY, None);
        // The nearest box is searched first, since it rules out most of the others.
        let first = self
            .chunks(point)
            .filter(|_| self.boxes.len() > 2)
            .min_by(|(a, _), (b, _)| a.total_cmp(b));
        for (distance, chunk) in first.into_iter().chain(self.chunks(point)) {
            for spot in if distance < least_distance { chunk } else { &[] } {
                let distance = (spot.at - point).squared();
                if distance < least_distance && is_wanted(spot.fighter) {
                    (least_distance, nearest) = (distance, Some(spot.fighter));
                }
            }
        }
        nearest
    }
}
