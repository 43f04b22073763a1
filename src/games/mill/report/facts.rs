//! Lines that several replies share and that contain figures from the server's config.

use super::whole;
use crate::games::mill::engine::{Figure, ServerConfig, Ticks};
use crate::games::mill::words::say;
use crate::phrase::Language;
use crate::report::figures::decimal;

/// Says which face takes the cable, how much a mill stores, and how much can leave it in a tick.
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
    let [is_on, percent, cap] = [Figure::CreakIsOn, Figure::CreakPercent, Figure::CreakCap]
        .map(|figure| config.whole(figure));
    if is_on * percent * cap == 0 {
        return say!(language, "creak-off");
    }
    let [longest, shortest] = [Figure::LongestPause, Figure::ShortestPause]
        .map(|pause| decimal(language, config.get(pause) / Ticks::SECOND.0 as f64, 2));
    say!(
        language,
        "creak-when",
        percent = percent,
        cap = whole(language, cap),
        longest = longest,
        shortest = shortest
    )
}
