//! Lines about the mill that hold a server's figures, for the replies that share them.

use super::whole;
use crate::games::mill::engine::{Figure, ServerConfig, Ticks};
use crate::games::mill::words::say;
use crate::phrase::Language;
use crate::report::figures::decimal;

/// The cable's face, the buffer and the limit on output.
pub fn output(language: Language, config: &ServerConfig) -> String {
    let buffer = whole(language, config.whole(Figure::Buffer));
    say!(language, "mill-back", buffer = buffer, most = config.most_out())
}

/// A warning for a mill that makes more than can leave it.
pub fn over_limit(language: Language, config: &ServerConfig, eu: u64) -> Option<String> {
    (eu > config.most_out()).then(|| say!(language, "mill-over-limit", most = config.most_out()))
}

/// When a wheel creaks, and how often.
pub fn creak(language: Language, config: &ServerConfig) -> String {
    let [is_on, percent, cap] =
        [Figure::CreakIsOn, Figure::CreakPercent, Figure::CreakCap].map(|it| config.whole(it));
    if is_on * percent * cap == 0 {
        return say!(language, "creak-off");
    }
    let [longest, shortest] = [Figure::LongestPause, Figure::ShortestPause]
        .map(|it| decimal(language, config.get(it) / Ticks::SECOND.0 as f64, 2));
    say!(
        language,
        "creak-when",
        percent = percent,
        cap = whole(language, cap),
        longest = longest,
        shortest = shortest
    )
}
