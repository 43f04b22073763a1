//! The last searches, so that they need not be done again.

use std::any::Any;
use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::command::{Context, Request};

const MAX_KEPT: usize = 32;

type Results = VecDeque<(String, Arc<dyn Any + Send + Sync>)>;

/// The newest results, each under a key that determines it fully. A result that has been dropped is
/// simply worked out again.
struct Recent(Mutex<Results>);

impl Recent {
    const fn new() -> Self {
        Self(Mutex::new(VecDeque::new()))
    }

    fn get<T: Any + Clone>(&self, key: &str) -> Option<T> {
        self.results().iter().find(|(own, _)| own == key)?.1.downcast_ref().cloned()
    }

    fn keep<T: Any + Send + Sync>(&self, key: String, result: T) {
        let mut results = self.results();
        results.push_front((key, Arc::new(result)));
        results.truncate(MAX_KEPT);
    }

    fn results(&self) -> MutexGuard<'_, Results> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Runs `search` and remembers the result under its replay line. Only a button under the answer
/// reuses that result, and a new command always searches again.
pub fn searched<T: Any + Clone + Send + Sync>(
    replay: &Request,
    cx: &Context,
    search: impl FnOnce() -> T,
) -> T {
    static RECENT: Recent = Recent::new();
    let line = replay.to_string();
    RECENT.get(&line).filter(|_| cx.is_follow_up).unwrap_or_else(|| {
        let found = search();
        if !cx.budget.is_spent() {
            RECENT.keep(line, found.clone());
        }
        found
    })
}

/// Runs `work` as long work and remembers the result. Anyone who asks with the same `key` gets it
/// from memory, so the key has to hold all that the result depends on. If the work runs out of
/// steps, so does the request.
pub fn remembered<T: Any + Clone + Send + Sync>(
    key: String,
    cx: &Context,
    work: impl FnOnce(&Context) -> T,
) -> T {
    static RECENT: Recent = Recent::new();
    RECENT.get(&key).unwrap_or_else(|| {
        let long = cx.for_long_work();
        let found = work(&long);
        if long.budget.is_spent() {
            cx.budget.cancel();
        } else {
            RECENT.keep(key, found.clone());
        }
        found
    })
}
