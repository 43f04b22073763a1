//! Shares the processor and the network link fairly among members and servers.
//!
//! A place is the right to run, and a ticket is the right to wait for a place. All work starts in
//! one of a few quick places. Work that is not done in half a second is paused, and goes on in the
//! single slow place, where the servers take turns. Long work, which takes up to half a minute,
//! gives up the slow place after each short turn, so that shorter work does not have to wait for it
//! to finish.

use std::collections::HashMap;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError, Weak};
use std::time::Duration;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::budget::Budget;
use crate::store::ServerId;

/// How long work may hold a quick place.
pub const QUICK: Duration = Duration::from_millis(500);
/// How long long work runs before it lets other work go first.
pub const LONG_TURN: Duration = Duration::from_millis(200);
/// The longest wait for a quick place. Together with [`QUICK`], it leaves one of Discord's three
/// seconds for sending the response.
const LONGEST_WAIT: Duration = Duration::from_millis(1_500);

/// Why the queue refuses a piece of work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Busy {
    /// The bot as a whole, or the member's server, has too much work.
    Everyone,
    /// The member has too much work of their own under way.
    You,
    /// The server has long work running already.
    LongWork,
}

#[derive(Clone, Copy)]
pub struct Asker {
    pub user: u64,
    pub server: Option<ServerId>,
}

/// Whose work is counted together.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Group {
    User(u64),
    Server(ServerId),
    Everyone,
}

/// Something that only a limited number of jobs may hold at once.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Resource {
    QuickPlace,
    /// The right to wait for a slow place or a download.
    Ticket,
    /// The right to run slow work. The bot has only one, so that on a machine with two cores one
    /// core is always free for quick work.
    SlowPlace,
    /// The right to do long work. Each member and each server may hold one.
    LongTicket,
    /// The right to take the next turn of long work. The bot has only one, so that at most one long
    /// job waits for the slow place.
    LongTurn,
    /// The right to download an attachment. The bot has only one, so that only one file is in
    /// memory at a time.
    Download,
    /// The right to wait for an upload. Without it a reply goes without its files.
    UploadTicket,
    Upload,
}

impl Resource {
    /// How many of this resource one group may hold at once.
    fn limit(self, group: Group) -> usize {
        match (self, group) {
            (Self::QuickPlace, Group::Server(_)) | (Self::Ticket, Group::User(_)) => 2,
            (Self::QuickPlace, Group::Everyone) => 3,
            (Self::Ticket | Self::Upload, Group::Server(_)) => 4,
            (Self::UploadTicket, Group::User(_)) => 8,
            (Self::UploadTicket, Group::Server(_)) => 128,
            (Self::UploadTicket | Self::Upload, Group::Everyone) => 256,
            (Self::Ticket, Group::Everyone) => 16,
            (Self::LongTicket, Group::Everyone) => 4,
            _ => 1,
        }
    }
}

/// A hold on a resource, with a permit for each of the asker's groups. Dropping it frees them.
pub type Permits = Vec<OwnedSemaphorePermit>;

/// A semaphore for each resource and group. Each exists only while someone holds it or waits for
/// it.
#[derive(Default)]
pub struct Queue(Mutex<HashMap<(Resource, Group), Weak<Semaphore>>>);

impl Queue {
    /// Waits for a quick place. Returns `None` if none is free soon enough to answer in time.
    pub async fn quick_place(&self, asker: Asker) -> Option<Permits> {
        tokio::time::timeout(LONGEST_WAIT, self.acquire(Resource::QuickPlace, asker)).await.ok()
    }

    /// Takes the ticket that slow work and downloads need, without waiting for one.
    pub fn ticket(&self, asker: Asker) -> Result<Permits, Busy> {
        self.try_acquire(Resource::Ticket, asker)
    }

    pub async fn slow_place(&self, asker: Asker) -> Permits {
        self.acquire(Resource::SlowPlace, asker).await
    }

    pub fn long_ticket(&self, asker: Asker) -> Result<Permits, Busy> {
        self.try_acquire(Resource::LongTicket, asker)
    }

    /// Waits for the slow place on behalf of long work, which should hold it for one [`LONG_TURN`].
    pub async fn long_turn(&self, asker: Asker) -> [Permits; 2] {
        [self.acquire(Resource::LongTurn, asker).await, self.slow_place(asker).await]
    }

    pub async fn download(&self, asker: Asker) -> Permits {
        self.acquire(Resource::Download, asker).await
    }

    /// Waits for the turn to send a file. Returns `None` if too many files are waiting already.
    pub async fn upload(&self, asker: Asker) -> Option<Permits> {
        let mut permits = self.try_acquire(Resource::UploadTicket, asker).ok()?;
        permits.extend(self.acquire(Resource::Upload, asker).await);
        Some(permits)
    }

    fn try_acquire(&self, resource: Resource, asker: Asker) -> Result<Permits, Busy> {
        let take = |group| {
            let busy = match group {
                Group::User(_) => Busy::You,
                Group::Server(_) if resource == Resource::LongTicket => Busy::LongWork,
                Group::Server(_) | Group::Everyone => Busy::Everyone,
            };
            self.semaphore(resource, group).try_acquire_owned().or(Err(busy))
        };
        groups(asker).map(take).collect()
    }

    /// Takes the user's permit, then the server's, then the bot's. A flood of requests therefore
    /// waits at its own user's or server's limit, and does not fill the queue that everyone shares.
    async fn acquire(&self, resource: Resource, asker: Asker) -> Permits {
        let mut permits = Vec::new();
        for group in groups(asker) {
            permits.extend(self.semaphore(resource, group).acquire_owned().await);
        }
        permits
    }

    fn semaphore(&self, resource: Resource, group: Group) -> Arc<Semaphore> {
        let mut all = self.all();
        all.retain(|_, semaphore| semaphore.strong_count() > 0);
        all.get(&(resource, group)).and_then(Weak::upgrade).unwrap_or_else(|| {
            let semaphore = Arc::new(Semaphore::new(resource.limit(group)));
            all.insert((resource, group), Arc::downgrade(&semaphore));
            semaphore
        })
    }

    fn all(&self) -> MutexGuard<'_, HashMap<(Resource, Group), Weak<Semaphore>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn groups(Asker { user, server }: Asker) -> impl Iterator<Item = Group> {
    [Some(Group::User(user)), server.map(Group::Server), Some(Group::Everyone)]
        .into_iter()
        .flatten()
}

/// A switch that pauses work from outside: while it is on, the work blocks at its next charge to
/// `budget`. Dropping it cancels the budget, which ends the work.
pub struct Pause {
    pub budget: Budget,
    state: Arc<PauseState>,
}

#[derive(Default)]
struct PauseState {
    is_paused: Mutex<bool>,
    changed: Condvar,
}

impl Pause {
    pub fn new() -> Self {
        let state = Arc::<PauseState>::default();
        let seen = Arc::clone(&state);
        let budget = Budget::watched(move || {
            let is_paused = seen.is_paused.lock().unwrap_or_else(PoisonError::into_inner);
            drop(seen.changed.wait_while(is_paused, |is_paused| *is_paused));
        });
        Self { budget, state }
    }

    pub fn begin(&self) {
        self.set(true);
    }

    pub fn end(&self) {
        self.set(false);
    }

    fn set(&self, is_paused: bool) {
        *self.state.is_paused.lock().unwrap_or_else(PoisonError::into_inner) = is_paused;
        self.state.changed.notify_all();
    }
}

impl Drop for Pause {
    fn drop(&mut self) {
        self.budget.cancel();
        self.end();
    }
}

#[cfg(test)]
mod tests {
    use futures_util::future::join_all;

    use super::*;

    fn asker(user: u64, server: u64) -> Asker {
        Asker { user, server: (server > 0).then_some(ServerId(server)) }
    }

    #[test]
    fn one_user_or_server_leaves_tickets_for_the_rest() {
        let queue = Queue::default();
        let take = |user, server| queue.ticket(asker(user, server));
        let mut tickets = Vec::from([1, 1].map(|user| take(user, 1).unwrap()));
        assert_eq!(take(1, 0).err(), Some(Busy::You));
        tickets.extend([2, 3].map(|user| take(user, 1).unwrap()));
        assert_eq!(take(4, 1).err(), Some(Busy::Everyone));
        tickets.extend((4..16).map(|user| take(user, 0).unwrap()));
        assert_eq!(take(16, 2).err(), Some(Busy::Everyone));
        tickets.remove(0);
        assert!(take(1, 1).is_ok());
    }

    #[tokio::test(start_paused = true)]
    async fn a_server_waits_for_one_job_of_another_at_most() {
        let (queue, order) = (&Queue::default(), &Mutex::new(Vec::new()));
        let job = |(user, server)| async move {
            let _place = queue.slow_place(asker(user, server)).await;
            order.lock().unwrap().push(server);
            tokio::time::sleep(QUICK).await;
        };
        join_all([(1, 1), (2, 1), (3, 1), (4, 1), (5, 2), (6, 2)].map(job)).await;
        assert_eq!(*order.lock().unwrap(), [1, 2, 1, 2, 1, 1]);
    }

    #[tokio::test(start_paused = true)]
    async fn one_user_or_server_leaves_quick_places_for_the_rest() {
        let (queue, mut places) = (Queue::default(), Vec::new());
        for (user, server, is_in_time) in
            [(1, 1, true), (1, 0, false), (2, 1, true), (3, 1, false), (3, 0, true), (4, 0, false)]
        {
            places.push(queue.quick_place(asker(user, server)).await);
            assert_eq!(places.last().unwrap().is_some(), is_in_time, "{user} in {server}");
        }
        places.clear();
        assert!(queue.quick_place(asker(1, 0)).await.is_some());
        assert_eq!(queue.all().len(), 2, "the groups of those who left are gone");
    }

    #[tokio::test(start_paused = true)]
    async fn long_work_is_one_for_a_server_and_lets_shorter_work_go_first() {
        let (queue, began) = (&Queue::default(), tokio::time::Instant::now());
        let _tickets = [1, 2, 3].map(|server| queue.long_ticket(asker(server, server)).unwrap());
        assert_eq!(queue.long_ticket(asker(9, 1)).err(), Some(Busy::LongWork));
        let long = |server| async move {
            loop {
                let _turn = queue.long_turn(asker(server, server)).await;
                tokio::time::sleep(LONG_TURN).await;
            }
        };
        tokio::select! {
            biased;
            _ = join_all([1, 2, 3].map(long)) => unreachable!(),
            _ = queue.slow_place(asker(9, 9)) => assert_eq!(began.elapsed(), LONG_TURN),
        }
    }

    #[test]
    fn paused_work_stands_still_until_it_is_dropped() {
        let pause = Pause::new();
        let budget = pause.budget.clone();
        pause.begin();
        let work = std::thread::spawn(move || {
            budget.spend(1);
            budget.is_spent()
        });
        std::thread::sleep(Duration::from_millis(20));
        drop(pause);
        assert!(work.join().unwrap(), "it went on before the drop");
    }
}
