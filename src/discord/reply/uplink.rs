//! The bot's link to Discord's API, shared so that uploads never make a first reply late.

use std::pin::pin;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use serenity::all::Http;
use tokio::sync::{Semaphore, SemaphorePermit};
use tokio::time::{Instant, timeout};
use tokio_util::sync::CancellationToken;

use crate::discord::queue::{Asker, Queue};

/// How many requests without files may be under way at once.
const MAX_TEXTS: usize = 64;
/// The window is the number of kilobytes that may be uploading at once. This smallest one takes
/// 1.75 s to send at 256 kbit/s.
pub const MIN_WINDOW: u32 = 56;
const MAX_WINDOW: u32 = 1_024;
/// About how many kilobytes a plan's text takes, with its buttons.
const TEXT_SIZE: u32 = 3;
/// An upload that is quicker than this widens a full window, and one that takes more than twice as
/// long narrows the window.
const QUICK: Duration = Duration::from_millis(700);
/// The longest that one upload may keep the link to itself. A first response that waits behind it
/// is still in time, and an upload that takes longer has probably stalled.
pub const LONGEST_TURN: Duration = Duration::from_millis(2_500);
/// How long only first responses are sent after a rate limit has outlasted a request's retries.
const HOLD_BACK: Duration = Duration::from_secs(60);

pub struct Uplink {
    pub http: Http,
    /// Cancelled when the bot stops, after which no reply waits for a rate limit to pass.
    pub stopping: CancellationToken,
    held_back_until: Mutex<Instant>,
    texts: Semaphore,
    /// Shares the uploads fairly among members and servers.
    turns: Queue,
    window: AtomicU32,
    /// The part of the window that is not in use.
    kilobytes: Semaphore,
}

impl Uplink {
    pub fn new(http: Http) -> Self {
        Self {
            http,
            held_back_until: Mutex::new(Instant::now()),
            texts: Semaphore::new(MAX_TEXTS),
            turns: Queue::default(),
            stopping: CancellationToken::new(),
            window: AtomicU32::new(MIN_WINDOW),
            kilobytes: Semaphore::new(MIN_WINDOW as usize),
        }
    }

    /// Stops all requests but first responses for [`HOLD_BACK`]. A lasting rate limit is likely to
    /// apply to every reply, and Discord bans a bot that keeps hitting one.
    pub fn hold_back(&self) {
        *self.held_back_until.lock().unwrap_or_else(PoisonError::into_inner) =
            Instant::now() + HOLD_BACK;
    }

    pub fn is_held_back(&self) -> bool {
        *self.held_back_until.lock().unwrap_or_else(PoisonError::into_inner) > Instant::now()
    }

    /// Hold this while sending a request without files.
    pub async fn text_permit(&self) -> Option<SemaphorePermit<'_>> {
        self.texts.acquire().await.ok()
    }

    /// Sends a first response at once. It takes a share of the window if one is free, so that after
    /// a burst of texts the uploads wait until the link has room again.
    pub async fn first_response<T>(&self, request: impl Future<Output = T>) -> T {
        self.narrow_if_idle();
        let (share, mut request) = (self.kilobytes.try_acquire_many(TEXT_SIZE), pin!(request));
        let outcome = timeout(LONGEST_TURN, &mut request).await;
        drop(share);
        match outcome {
            Ok(outcome) => outcome,
            Err(_) => request.await,
        }
    }

    /// Runs an upload of `bytes` once the link has room for it, and adjusts the window by the time
    /// that it took. Returns `None` if too many uploads are waiting.
    pub async fn upload<T>(
        &self,
        asker: Asker,
        bytes: usize,
        upload: impl Future<Output = T>,
    ) -> Option<T> {
        let _turn = self.turns.upload(asker).await?;
        self.narrow_if_idle();
        let size = bytes.div_ceil(1_000).min(MIN_WINDOW as usize) as u32;
        let share = self.kilobytes.acquire_many(size).await.ok()?;
        let (began, mut upload) = (Instant::now(), pin!(upload));
        let outcome = timeout(LONGEST_TURN, &mut upload).await;

        let resize = |to: fn(u32, u32) -> u32| {
            let resized = |window| {
                Some(to(window, size)).filter(|new| (MIN_WINDOW..=MAX_WINDOW).contains(new))
            };
            self.window.fetch_update(Relaxed, Relaxed, resized).is_ok()
        };
        // Only a full window shows what the link can carry.
        let is_full = self.kilobytes.available_permits() == 0;
        if is_full && began.elapsed() < QUICK && resize(u32::saturating_add) {
            self.kilobytes.add_permits(size as usize);
        } else if began.elapsed() > QUICK * 2 && resize(u32::saturating_sub) {
            share.forget();
        } else {
            drop(share);
        }
        Some(match outcome {
            Ok(outcome) => outcome,
            Err(_) => upload.await,
        })
    }

    /// Starts again from the smallest window if nothing is being sent, because the link's speed may
    /// have changed since it was last measured.
    fn narrow_if_idle(&self) {
        if self.kilobytes.available_permits() == self.window.load(Relaxed) as usize {
            let extra = self.window.load(Relaxed).saturating_sub(MIN_WINDOW);
            self.window.fetch_sub(self.kilobytes.forget_permits(extra as usize) as u32, Relaxed);
        }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::future::join_all;
    use tokio::sync::Mutex;
    use tokio::time::sleep;

    use super::*;
    use crate::discord::queue;

    /// Sends a request over a link with 300 ms of latency, and gives the time that it took.
    async fn send(wire: &Mutex<()>, kilobytes: u64, kbit: u64) -> Duration {
        let (began, turn) = (Instant::now(), wire.lock().await);
        sleep(Duration::from_millis(kilobytes * 8_000 / kbit)).await;
        drop(turn);
        sleep(Duration::from_millis(300)).await;
        began.elapsed()
    }

    /// Sends charts of 14 kB, and gives the time that each took.
    async fn upload_all(uplink: &Uplink, count: u64, kbit: u64) -> Vec<Option<Duration>> {
        let wire = Mutex::new(());
        let chart = |user| uplink.upload(member(user), 14_000, send(&wire, 14, kbit));
        join_all((0..count).map(chart)).await
    }

    fn member(user: u64) -> Asker {
        Asker { user, server: None }
    }

    #[tokio::test(start_paused = true)]
    async fn a_stalled_upload_or_a_flood_delays_another_member_by_one_turn() {
        let (uplink, began) = (Uplink::new(Http::new("token")), Instant::now());
        let stalled = (0..300).map(|_| uplink.upload(member(1), 290_000, sleep(LONGEST_TURN * 12)));
        let chart = uplink.upload(member(2), 14_000, async { began.elapsed() });
        let (stalled, waited) = tokio::join!(biased; join_all(stalled), chart);
        assert_eq!((stalled.iter().flatten().count(), waited), (8, Some(LONGEST_TURN)));
    }

    #[tokio::test(start_paused = true)]
    async fn a_deferral_is_in_time_during_a_burst_of_plans_on_a_slow_link() {
        for asked_at in (0..3_000).step_by(100).map(Duration::from_millis) {
            let (uplink, wire) = (Uplink::new(Http::new("token")), Mutex::new(()));
            let plan = async |user| {
                uplink.first_response(send(&wire, 3, 256)).await;
                uplink.upload(member(user), 14_000, send(&wire, 14, 256)).await
            };
            let search = async {
                sleep(asked_at + queue::QUICK).await;
                queue::QUICK + uplink.first_response(send(&wire, 0, 256)).await
            };
            let (_, waited) = tokio::join!(join_all((0..20).map(plan)), search);
            assert!(waited < Duration::from_secs(3), "{waited:?} when asked at {asked_at:?}");
        }
    }

    #[tokio::test(start_paused = true)]
    async fn a_stalled_text_delays_a_film_by_one_turn() {
        let (uplink, began) = (Uplink::new(Http::new("token")), Instant::now());
        let stalled = uplink.first_response(sleep(LONGEST_TURN * 4));
        let film = uplink.upload(member(2), 290_000, async { began.elapsed() });
        assert_eq!(tokio::join!(biased; stalled, film).1, Some(LONGEST_TURN));
    }

    #[tokio::test(start_paused = true)]
    async fn the_window_follows_the_link() {
        let uplink = Uplink::new(Http::new("token"));
        let slow = upload_all(&uplink, 300, 256).await;
        assert_eq!(slow.iter().flatten().count(), 256);
        assert!(slow.iter().flatten().all(|time| time.as_millis() < 2_100), "{slow:?}");

        upload_all(&uplink, 200, 100_000).await;
        assert!(uplink.window.load(Relaxed) > 500);
        let slow_again = upload_all(&uplink, 50, 256).await;
        assert!(slow_again.iter().flatten().all(|time| time.as_millis() < 2_100));

        // The link slows down with no quiet spell between.
        tokio::join!(upload_all(&uplink, 120, 100_000), upload_all(&uplink, 130, 256));
        assert!(uplink.window.load(Relaxed) < MIN_WINDOW + 14);
    }
}
