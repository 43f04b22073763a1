//! The wanted stretches of a file that is too large to hold and can only be read from its start.

use std::io::{self, Read};
use std::ops::Range;

/// Stretches of a file, each as its offset and its bytes. They are in order and do not touch.
pub struct Excerpt(Vec<(usize, Vec<u8>)>);

impl Excerpt {
    /// Reads `ranges` from `file` in one pass, and leaves it at the end of the last one.
    pub fn read(file: &mut impl Read, mut ranges: Vec<Range<usize>>) -> io::Result<Self> {
        ranges.retain(|range| !range.is_empty());
        ranges.sort_by_key(|range| range.start);
        ranges.dedup_by(|next, held| {
            let is_joined = next.start <= held.end;
            if is_joined {
                held.end = held.end.max(next.end);
            }
            is_joined
        });
        let mut passed = 0;
        let stretch = |range: Range<usize>| {
            io::copy(&mut file.take((range.start - passed) as u64), &mut io::sink())?;
            let mut bytes = vec![0; range.len()];
            passed = range.end;
            file.read_exact(&mut bytes).map(|()| (range.start, bytes))
        };
        ranges.into_iter().map(stretch).collect::<Result<_, _>>().map(Self)
    }

    pub fn get(&self, range: &Range<usize>) -> Option<&[u8]> {
        if range.is_empty() {
            return Some(&[]);
        }
        let (start, bytes) =
            self.0[..self.0.partition_point(|&(offset, _)| offset <= range.start)].last()?;
        bytes.get(range.start - start..range.end - start)
    }
}
