//! Text typed with the wrong keyboard layout on.

use super::fold::is_cyrillic;

const ENGLISH: &str = "qwertyuiop[]asdfghjkl;'zxcvbnm,./{}:\"<>?^$@";
const UKRAINIAN: &str = "йцукенгшщзхїфівапролджєячсмитьбю.хїжєбю,:;\"";

/// What the same keys give on the other layout.
pub fn other_layout(text: &str) -> String {
    let (from, to) =
        if text.contains(is_cyrillic) { (UKRAINIAN, ENGLISH) } else { (ENGLISH, UKRAINIAN) };
    let key = |c| from.chars().zip(to.chars()).find(|pair| pair.0 == c);
    // The Russian layout has ы where the Ukrainian has і.
    let text = text.to_lowercase().replace('ы', "і");
    text.chars().map(|c| key(c).map_or(c, |pair| pair.1)).collect()
}
