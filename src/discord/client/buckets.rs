//! serenity keeps a rate-limit bucket for every channel and every interaction for good. This drops the spent ones.

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use serenity::all::Http;

const BETWEEN_SWEEPS: Duration = Duration::from_secs(10);

pub async fn keep_sweeping(http: Arc<Http>) {
    loop {
        tokio::time::sleep(BETWEEN_SWEEPS).await;
        sweep(&http).await;
    }
}

/// Keeps those that a request is using, and those whose window is still running.
async fn sweep(http: &Http) {
    let Some(routes) = http.ratelimiter.as_ref().map(serenity::all::Ratelimiter::routes) else { return };
    let mut routes = routes.write().await;
    let now = SystemTime::now();
    routes.retain(|_, bucket| {
        Arc::strong_count(bucket) > 1 || bucket.try_lock().is_ok_and(|limit| limit.reset().is_some_and(|at| at > now))
    });
    routes.shrink_to_fit();
}

#[cfg(test)]
mod tests {
    use serenity::all::{ChannelId, Route};

    use super::*;

    #[tokio::test]
    async fn only_a_bucket_in_use_is_kept() {
        let http = Http::new("token");
        let routes = http.ratelimiter.as_ref().unwrap().routes();
        let key = |id| Route::ChannelMessages { channel_id: ChannelId::new(id) }.ratelimiting_bucket();
        routes.write().await.entry(key(1)).or_default();
        let _in_use = Arc::clone(routes.write().await.entry(key(2)).or_default());
        sweep(&http).await;
        assert_eq!(routes.read().await.keys().collect::<Vec<_>>(), [&key(2)]);
    }
}
