//! Who may use the processor: quick work takes turns, and long work stands in a small, fair queue.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::{Semaphore, SemaphorePermit};
use tokio::task::{JoinError, spawn_blocking};

use crate::store::ServerId;

const QUICK_AT_ONCE: usize = 3;
/// Leaves half of Discord's three seconds for the work and the way back.
const LONGEST_WAIT: Duration = Duration::from_millis(1_500);
/// Places for long work, the running one included: in all, for a server, and for a user.
const PLACES: usize = 8;
const SERVER_PLACES: usize = 4;
const USER_PLACES: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Busy {
    Everyone,
    You,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Holder {
    user: u64,
    server: Option<ServerId>,
}

pub struct Queue {
    quick: Semaphore,
    /// One at a time, so that on two cores quick work always has one.
    long: Semaphore,
    holders: Mutex<Vec<Holder>>,
}

impl Default for Queue {
    fn default() -> Self {
        Self {
            quick: Semaphore::new(QUICK_AT_ONCE),
            long: Semaphore::new(1),
            holders: Mutex::default(),
        }
    }
}

impl Queue {
    /// `None` if the turn would come too late to answer in time.
    pub async fn quick_turn(&self) -> Option<SemaphorePermit<'_>> {
        tokio::time::timeout(LONGEST_WAIT, self.quick.acquire()).await.ok()?.ok()
    }

    pub fn join(&self, user: u64, server: Option<ServerId>) -> Result<Ticket<'_>, Busy> {
        let mut holders = self.holders();
        let of_server =
            holders.iter().filter(|holder| server.is_some() && holder.server == server).count();
        if holders.iter().filter(|holder| holder.user == user).count() >= USER_PLACES {
            return Err(Busy::You);
        }
        if holders.len() >= PLACES || of_server >= SERVER_PLACES {
            return Err(Busy::Everyone);
        }
        let holder = Holder { user, server };
        holders.push(holder);
        Ok(Ticket { queue: self, holder })
    }

    fn holders(&self) -> MutexGuard<'_, Vec<Holder>> {
        self.holders.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A place in the queue, given up when dropped.
pub struct Ticket<'a> {
    queue: &'a Queue,
    holder: Holder,
}

impl Ticket<'_> {
    pub async fn run<T: Send + 'static>(
        self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, JoinError> {
        let _turn = self.queue.long.acquire().await;
        spawn_blocking(work).await
    }
}

impl Drop for Ticket<'_> {
    fn drop(&mut self) {
        let mut holders = self.queue.holders();
        if let Some(at) = holders.iter().position(|&holder| holder == self.holder) {
            holders.swap_remove(at);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_user_or_server_leaves_places_for_the_rest() {
        let (queue, home) = (Queue::default(), Some(ServerId(1)));
        let mut tickets: Vec<_> = [1, 1].map(|user| queue.join(user, home).unwrap()).into();
        assert_eq!(queue.join(1, None).err(), Some(Busy::You));
        tickets.extend([2, 3].map(|user| queue.join(user, home).unwrap()));
        assert_eq!(queue.join(4, home).err(), Some(Busy::Everyone));
        tickets.extend([4, 5, 6, 7].map(|user| queue.join(user, None).unwrap()));
        assert_eq!(queue.join(8, Some(ServerId(2))).err(), Some(Busy::Everyone));
        tickets.remove(0);
        assert!(queue.join(1, home).is_ok());
    }

    #[tokio::test]
    async fn a_panic_frees_its_place_and_its_turn() {
        let queue = Queue::default();
        for _ in 0..=PLACES {
            assert!(queue.join(1, None).unwrap().run(|| panic!("on purpose")).await.is_err());
        }
        assert_eq!(queue.join(1, None).unwrap().run(|| 7).await.unwrap(), 7);
    }

    #[tokio::test(start_paused = true)]
    async fn a_quick_turn_that_would_be_late_is_refused() {
        let queue = Queue::default();
        let taken = queue.quick.acquire_many(QUICK_AT_ONCE as u32).await.unwrap();
        assert!(queue.quick_turn().await.is_none());
        drop(taken);
        assert!(queue.quick_turn().await.is_some());
    }
}
