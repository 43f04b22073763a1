//! Text typed with the wrong keyboard layout on.

use super::fold::is_cyrillic;

const ENGLISH: &str = "qwertyuiop[]asdfghjkl;'zxcvbnm,./{}:\"<>?^$@";
const UKRAINIAN: &str = "йцукенгшщзхїфівапролджєячсмитьбю.хїжєбю,:;\"";

/// Returns what the same keys would have typed on the other layout, English or Ukrainian.
pub fn other_layout(text: &str) -> String {
    let (from, to) =
        if text.contains(is_cyrillic) { (UKRAINIAN, ENGLISH) } else { (ENGLISH, UKRAINIAN) };
    let key = |c| from.chars().zip(to.chars()).find(|&(typed, _)| typed == c);
    // The Russian layout has ы where the Ukrainian has і.
    let text = text.to_lowercase().replace('ы', "і");
    text.chars().map(|c| key(c).map_or(c, |(_, meant)| meant)).collect()
}
