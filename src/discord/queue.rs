//! Who may use the processor: quick work takes turns, and long work stands in a small, fair queue.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::Duration;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::task::{JoinError, spawn_blocking};

use crate::store::ServerId;

/// Turns for quick work: in all, for a server, and for a user.
const TURNS: usize = 3;
const SERVER_TURNS: usize = 2;
const USER_TURNS: usize = 1;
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

/// Whose turns are counted together.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Lane {
    User(u64),
    Server(ServerId),
    Everyone,
}

pub struct Queue {
    /// A lane lasts for as long as someone is in it.
    lanes: Mutex<HashMap<Lane, Weak<Semaphore>>>,
    /// One at a time, so that on two cores quick work always has one.
    long: Semaphore,
    /// One at a time too, so that only one file is in memory.
    upload: Semaphore,
    holders: Mutex<Vec<Holder>>,
}

impl Default for Queue {
    fn default() -> Self {
        Self {
            lanes: Mutex::default(),
            long: Semaphore::new(1),
            upload: Semaphore::new(1),
            holders: Mutex::default(),
        }
    }
}

impl Queue {
    /// `None` if the turn would come too late to answer in time.
    pub async fn quick_turn(&self, user: u64, server: Option<ServerId>) -> Option<Turn> {
        // A flood waits in its own lanes, and so stands before nobody else.
        let lanes = [Some(Lane::User(user)), server.map(Lane::Server), Some(Lane::Everyone)];
        let wait = async {
            let mut turn = Vec::new();
            for lane in lanes.into_iter().flatten() {
                turn.push(self.lane(lane).acquire_owned().await.ok()?);
            }
            Some(turn)
        };
        tokio::time::timeout(LONGEST_WAIT, wait).await.ok()?
    }

    fn lane(&self, lane: Lane) -> Arc<Semaphore> {
        let mut lanes = lock(&self.lanes);
        lanes.retain(|_, turns| turns.strong_count() > 0);
        lanes.get(&lane).and_then(Weak::upgrade).unwrap_or_else(|| {
            let turns = Arc::new(Semaphore::new(match lane {
                Lane::User(_) => USER_TURNS,
                Lane::Server(_) => SERVER_TURNS,
                Lane::Everyone => TURNS,
            }));
            lanes.insert(lane, Arc::downgrade(&turns));
            turns
        })
    }

    pub fn join(&self, user: u64, server: Option<ServerId>) -> Result<Ticket<'_>, Busy> {
        let mut holders = lock(&self.holders);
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
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Permission to do quick work, given up when dropped.
type Turn = Vec<OwnedSemaphorePermit>;

/// A place in the queue, given up when dropped.
pub struct Ticket<'a> {
    queue: &'a Queue,
    holder: Holder,
}

impl Ticket<'_> {
    /// Runs `work` on what `download` gives. Other long work goes on during the download.
    pub async fn run_on<F: Send + 'static, T: Send + 'static>(
        self,
        download: impl Future<Output = F>,
        work: impl FnOnce(F) -> T + Send + 'static,
    ) -> Result<T, JoinError> {
        let _turn = self.queue.upload.acquire().await;
        let file = download.await;
        self.run(move || work(file)).await
    }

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
        let mut holders = lock(&self.queue.holders);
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
    async fn one_user_or_server_leaves_quick_turns_for_the_rest() {
        let (queue, home) = (Queue::default(), Some(ServerId(1)));
        let mut turns = Vec::new();
        for (user, server, is_in_time) in [
            (1, home, true),
            (1, None, false),
            (2, home, true),
            (3, home, false),
            (3, None, true),
            (4, None, false),
        ] {
            turns.push(queue.quick_turn(user, server).await);
            assert_eq!(turns.last().unwrap().is_some(), is_in_time, "{user} in {server:?}");
        }
        turns.clear();
        assert!(queue.quick_turn(1, None).await.is_some());
        assert_eq!(lock(&queue.lanes).len(), 2, "the lanes of those who left are gone");
    }
}
