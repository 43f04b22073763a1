//! The last searches, so that a button under one need not search again.

use std::any::Any;
use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};

use crate::command::{Context, Request};

const MAX_KEPT: usize = 32;

/// What `search` gives. `replay` settles that, so a result that is gone is only slower.
pub fn searched<T: Any + Clone + Send + Sync>(
    replay: &Request,
    cx: &Context,
    search: impl FnOnce() -> T,
) -> T {
    static RECENT: Mutex<VecDeque<(String, Arc<dyn Any + Send + Sync>)>> =
        Mutex::new(VecDeque::new());
    let (line, recent) =
        (replay.to_string(), || RECENT.lock().unwrap_or_else(PoisonError::into_inner));
    let known = recent()
        .iter()
        .find(|it| cx.is_follow_up && it.0 == line)
        .and_then(|it| it.1.downcast_ref().cloned());
    known.unwrap_or_else(|| {
        let found = search();
        if !cx.budget.is_spent() {
            let mut recent = recent();
            recent.push_front((line, Arc::new(found.clone())));
            recent.truncate(MAX_KEPT);
        }
        found
    })
}
