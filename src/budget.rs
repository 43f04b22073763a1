//! Work, counted as it is done. It is never timed, so a request has one answer on every machine.

use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering::Relaxed};

/// The steps that some work may still take. A step is about a nanosecond. Clones share the count.
#[derive(Clone, Default)]
pub struct Budget(Option<Arc<Limit>>);

struct Limit {
    size: i64,
    left: AtomicI64,
    whole: Budget,
    on_spend: Option<Box<dyn Fn() + Send + Sync>>,
}

impl Budget {
    pub const UNLIMITED: Self = Self(None);

    /// One without a limit, which calls `on_spend` as work goes on. That may block, to pause it.
    pub fn watched(on_spend: impl Fn() + Send + Sync + 'static) -> Self {
        let (size, whole) = (i64::MAX, Self::UNLIMITED);
        let on_spend = Some(Box::new(on_spend) as Box<_>);
        Self(Some(Arc::new(Limit { size, left: size.into(), whole, on_spend })))
    }

    /// At most so many steps of this budget.
    pub fn part(&self, steps: u64) -> Self {
        let (size, whole) = (i64::try_from(steps).unwrap_or(i64::MAX), self.clone());
        Self(Some(Arc::new(Limit { size, left: size.into(), whole, on_spend: None })))
    }

    /// So many steps of the budget that this one is a part of. They are counted apart from this one's.
    pub fn beside(&self, steps: u64) -> Self {
        self.0.as_ref().map_or(&Self::UNLIMITED, |limit| &limit.whole).part(steps)
    }

    /// All of this budget, for work that wants to know what it has [`spent`](Self::spent) itself.
    pub fn counted(&self) -> Self {
        self.part(u64::MAX)
    }

    /// What is left of it but for so many steps, for work that can be left out.
    pub fn all_but(&self, steps: u64) -> Self {
        self.part(self.left().saturating_sub(steps))
    }

    pub fn left(&self) -> u64 {
        let left = self.limits().map(|limit| limit.left.load(Relaxed)).min().unwrap_or(i64::MAX);
        left.max(0).cast_unsigned()
    }

    /// The steps that were spent through this part and its own parts.
    pub fn spent(&self) -> u64 {
        self.0.as_ref().map_or(0, |limit| limit.size.abs_diff(limit.left.load(Relaxed)))
    }

    pub fn spend(&self, steps: u64) {
        for limit in self.limits() {
            limit.left.fetch_sub(steps.cast_signed(), Relaxed);
            limit.on_spend.iter().for_each(|on_spend| on_spend());
        }
    }

    pub fn is_spent(&self) -> bool {
        self.limits().any(|limit| limit.left.load(Relaxed) < 0)
    }

    /// Ends the work, from any thread.
    pub fn cancel(&self) {
        self.0.iter().for_each(|limit| limit.left.store(-1, Relaxed));
    }

    fn limits(&self) -> impl Iterator<Item = &Limit> {
        std::iter::successors(self.0.as_deref(), |limit| limit.whole.0.as_deref())
    }
}

#[cfg(test)]
mod tests {
    use super::Budget;

    #[test]
    fn a_part_ends_with_its_own_steps_or_with_the_whole() {
        let whole = Budget::UNLIMITED.part(10);
        let (small, large) = (whole.part(3), whole.part(100));
        small.spend(4);
        assert_eq!([&small, &large, &whole].map(Budget::is_spent), [true, false, false]);
        large.spend(7);
        assert!(large.is_spent() && whole.is_spent());
        assert_eq!([&small, &large, &whole].map(Budget::spent), [4, 7, 11]);
    }
}
