//! serenity 0.12 keys a rate-limit bucket by interaction id (`http/routing.rs`) and never removes
//! one (`http/ratelimiting.rs`), so each reply would cost memory for ever.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use poise::serenity_prelude::{Http, Ratelimiter};

const PRUNE_EVERY: Duration = Duration::from_secs(60);

pub async fn prune_for_ever(http: &Http) -> Infallible {
    loop {
        tokio::time::sleep(PRUNE_EVERY).await;
        if let Some(limiter) = &http.ratelimiter {
            prune(limiter, SystemTime::now()).await;
        }
    }
}

/// Drops the buckets that no request is using and whose window has passed.
async fn prune(limiter: &Ratelimiter, now: SystemTime) {
    let routes = limiter.routes();
    let mut buckets = routes.write().await;
    buckets.retain(|_, bucket| {
        let is_limiting = || {
            bucket
                .try_lock()
                .ok()
                .is_none_or(|bucket| bucket.reset().is_some_and(|reset| reset > now))
        };
        Arc::strong_count(bucket) > 1 || is_limiting()
    });
    buckets.shrink_to_fit();
}

#[cfg(test)]
mod tests {
    use poise::serenity_prelude::{InteractionId, LightMethod, Request, Route};

    use super::*;

    fn route(id: u64) -> Route<'static> {
        Route::InteractionResponse { interaction_id: InteractionId::new(id), token: "token" }
    }

    /// A limiter with the buckets that replies to so many interactions leave. It sends nothing.
    async fn http_after(replies: u64) -> Http {
        let http = Http::new("token");
        let buckets = (1..=replies).map(|id| (route(id).ratelimiting_bucket(), Arc::default()));
        http.ratelimiter.as_ref().unwrap().routes().write().await.extend(buckets);
        http
    }

    #[tokio::test]
    async fn idle_buckets_go_and_live_ones_stay() {
        let http = http_after(1_000).await;
        let limiter = http.ratelimiter.as_ref().unwrap();
        let routes = limiter.routes();
        assert_eq!(routes.read().await.len(), 1_000, "one bucket for each interaction");

        let in_use = Arc::clone(&routes.read().await[&route(1).ratelimiting_bucket()]);
        let limited = axum::http::Response::builder()
            .header("x-ratelimit-reset-after", "30")
            .body("")
            .unwrap()
            .into();
        let request = Request::new(route(2), LightMethod::Post);
        routes.read().await[&route(2).ratelimiting_bucket()]
            .lock()
            .await
            .post_hook(&limited, &request, &|_| (), false)
            .await
            .unwrap();

        prune(limiter, SystemTime::now()).await;
        assert_eq!(routes.read().await.len(), 2);
        drop(in_use);
        prune(limiter, SystemTime::now() + Duration::from_secs(31)).await;
        assert!(routes.read().await.is_empty());
    }

    #[tokio::test(start_paused = true)]
    async fn the_timer_prunes() {
        let http = http_after(10).await;
        let _ =
            tokio::time::timeout(PRUNE_EVERY + Duration::from_secs(1), prune_for_ever(&http)).await;
        assert!(http.ratelimiter.unwrap().routes().read().await.is_empty());
    }
}
