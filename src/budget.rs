//! Limits work by counting its steps as they are taken. Work is never timed, so a request has the
//! same answer on every machine.

use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering::Relaxed};

/// The steps that some work may still take. A step is about a nanosecond. Clones share the count.
#[derive(Clone, Default)]
pub struct Budget(Option<Arc<Limit>>);

struct Limit {
    size: i64,
    left: AtomicI64,
    /// The budget that this one is a part of. Every step is charged to that one too.
    whole: Budget,
    on_spend: Option<Box<dyn Fn() + Send + Sync>>,
}

impl Budget {
    pub const UNLIMITED: Self = Self(None);

    /// Makes a budget without a limit that calls `on_spend` at every charge. The callback may
    /// block, which pauses the work.
    pub fn watched(on_spend: impl Fn() + Send + Sync + 'static) -> Self {
        let (size, whole) = (i64::MAX, Self::UNLIMITED);
        let on_spend = Some(Box::new(on_spend) as Box<_>);
        Self(Some(Arc::new(Limit { size, left: size.into(), whole, on_spend })))
    }

    /// Makes a budget of at most `steps`, whose spending is also charged to this one.
    pub fn part(&self, steps: u64) -> Self {
        let (size, whole) = (i64::try_from(steps).unwrap_or(i64::MAX), self.clone());
        Self(Some(Arc::new(Limit { size, left: size.into(), whole, on_spend: None })))
    }

    /// Makes a budget of `steps` that is charged to the budget that this one is a part of, but not
    /// to this one. Long work uses it to go beyond the usual limit of a request.
    pub fn beside(&self, steps: u64) -> Self {
        self.0.as_ref().map_or(&Self::UNLIMITED, |limit| &limit.whole).part(steps)
    }

    /// Makes a part with no limit of its own, for work that needs to know how much it has
    /// [`spent`](Self::spent) itself.
    pub fn counted(&self) -> Self {
        self.part(u64::MAX)
    }

    /// Makes a part that leaves `steps` of this budget in reserve. It is for optional work, which
    /// must not use up the steps that the rest needs.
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

    /// Marks the budget as spent, so that the work stops at its next check. Any thread may call it.
    pub fn cancel(&self) {
        self.0.iter().for_each(|limit| limit.left.store(-1, Relaxed));
    }

    /// Iterates over this budget's own limit and those of all the budgets that it is a part of.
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
