//! The optional listener for an operator's tools: `/health`, and `/metrics` for Prometheus.

use std::net::SocketAddr;
use std::sync::Arc;

use anyhow::{Context, Result};
use axum::Router;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::gauge::ConstGauge;
use prometheus_client::registry::Registry;
use tokio::net::TcpListener;

use crate::master::{GameCounts, Master, Metrics};

const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

/// Returns the address, which has its port if 0 was asked for.
pub async fn start(master: Arc<Master>, address: SocketAddr) -> Result<SocketAddr> {
    let listener = TcpListener::bind(address).await.with_context(|| format!("cannot listen on {address}"))?;
    let address = listener.local_addr()?;
    let routes = Router::new().route("/health", get(health)).route("/metrics", get(metrics_page)).with_state(master);
    tokio::spawn(axum::serve(listener, routes).into_future());
    Ok(address)
}

async fn health(State(master): State<Arc<Master>>) -> (StatusCode, &'static str) {
    match (master.database_answers().await, master.metrics().is_connected()) {
        (false, _) => (StatusCode::SERVICE_UNAVAILABLE, "the database does not answer\n"),
        (_, false) => (StatusCode::SERVICE_UNAVAILABLE, "not connected to Discord\n"),
        _ => (StatusCode::OK, "ok\n"),
    }
}

async fn metrics_page(State(master): State<Arc<Master>>) -> Response {
    let mut text = String::new();
    match master.game_counts().await.map(|counts| encode(&mut text, &registry(master.metrics(), counts))) {
        Ok(Ok(())) => ([(header::CONTENT_TYPE, OPEN_METRICS)], text).into_response(),
        _ => (StatusCode::SERVICE_UNAVAILABLE, "the database does not answer\n").into_response(),
    }
}

fn registry(metrics: &Metrics, counts: GameCounts) -> Registry {
    let mut registry = Registry::with_prefix("boardroom");
    for (name, help, value) in [
        ("connected", "1 while every shard is connected to Discord", metrics.is_connected().into()),
        ("lobbies", "Open lobbies", counts.lobbies),
        ("games_running", "Running games", counts.running),
        ("games_halted", "Games that a fault has stopped", counts.halted),
        ("games_owed", "Games whose channel is owed a message", counts.owed),
    ] {
        registry.register(name, help, ConstGauge::new(value));
    }
    registry.register("moves", "Moves played", metrics.moves.clone());
    registry.register("failures", "Requests and backups that a fault prevented", metrics.failures.clone());
    registry.register("throttled", "Presses refused for their rate", metrics.throttled.clone());
    registry.register("unparsed_events", "Events that could not be decoded", metrics.unparsed_events.clone());
    registry.register("answer_seconds", "Time to work out the answer to a command or press", metrics.answers.clone());
    registry
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::master::{Catalogue, Limits};
    use crate::store::Store;

    #[tokio::test]
    async fn health_follows_the_gateway_and_metrics_count() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(&folder.path().join("games.sqlite")).await.unwrap();
        let clock = Arc::new(jiff::Timestamp::now);
        let master = Arc::new(Master::new(store, Catalogue::load(None).unwrap(), clock, Limits::default()));
        let address = start(Arc::clone(&master), ([127, 0, 0, 1], 0).into()).await.unwrap();
        let web = reqwest::Client::builder().no_proxy().build().unwrap();
        let get = async |path: &str| web.get(format!("http://{address}{path}")).send().await.unwrap();

        assert_eq!(get("/health").await.status(), 503);
        master.note_connected(0);
        assert_eq!(get("/health").await.status(), 200);
        master.metrics().moves.inc_by(3);
        let metrics = get("/metrics").await.text().await.unwrap();
        assert!(metrics.contains("\nboardroom_moves_total 3\n") && metrics.contains("\nboardroom_games_running 0\n"));
        assert_eq!(get("/").await.status(), 404);
    }
}
