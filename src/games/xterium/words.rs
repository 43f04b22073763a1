//! The game's messages in both languages.

use crate::report::Messages;

pub static MESSAGES: Messages = Messages::new(include_str!("en.ftl"), include_str!("uk.ftl"));

macro_rules! say {
    ($($arguments:tt)*) => {
        $crate::report::say_with!($crate::games::xterium::words::MESSAGES, $($arguments)*)
    };
}
pub(super) use say;
