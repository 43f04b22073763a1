//! Pauses that double up to a limit.

use std::time::Duration;

#[derive(Clone, Copy)]
pub struct Backoff {
    next: Duration,
    longest: Duration,
}

impl Backoff {
    pub const fn new(first: Duration, longest: Duration) -> Self {
        Self { next: first, longest }
    }

    pub fn pause(&mut self) -> Duration {
        let doubled = self.longest.min(self.next * 2);
        std::mem::replace(&mut self.next, doubled)
    }
}
