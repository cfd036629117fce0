//! Requests to Discord's REST API, of whose answers only the fields that the bot uses are decoded.
//!
//! serenity's own calls decode the whole answer, and fail at any field that Discord has since changed, though the
//! request was carried out. Its routes and its rate-limit buckets are still used here.

use std::sync::Arc;

use reqwest::header::{AUTHORIZATION, USER_AGENT};
use reqwest::multipart::{Form, Part};
use reqwest::{RequestBuilder, Response};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use serenity::all::{GenericId, Http, LightMethod, Ratelimit, Request, Route};
use tokio::sync::Mutex;

use crate::discord::channels::DiscordError;
use crate::discord::message::File;

pub struct Api {
    http: Arc<Http>,
    pub(super) web: reqwest::Client,
}

#[derive(Clone, Default)]
pub struct Body {
    /// Null for a request that has none.
    pub json: Value,
    pub files: Vec<File>,
}

/// Anything of which only the id is needed.
#[derive(Deserialize)]
pub struct Identified {
    pub id: GenericId,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct ErrorBody {
    code: isize,
    message: String,
}

impl From<Value> for Body {
    fn from(json: Value) -> Self {
        Self { json, files: Vec::new() }
    }
}

/// The address of an answer to an interaction holds its token, so it is left out.
impl From<reqwest::Error> for DiscordError {
    fn from(error: reqwest::Error) -> Self {
        Self::Passing(format!("{:#}", anyhow::Error::new(error.without_url())))
    }
}

impl Body {
    fn added_to(&self, request: RequestBuilder) -> RequestBuilder {
        if self.json.is_null() {
            return request;
        }
        if self.files.is_empty() {
            return request.json(&self.json);
        }
        let with_file = |form: Form, (place, file): (usize, &File)| {
            let kind = if file.name.rsplit('.').next() == Some("png") { "image/png" } else { "text/plain" };
            let part = Part::bytes(file.bytes.clone()).file_name(file.name.clone());
            form.part(format!("files[{place}]"), part.mime_str(kind).expect("both are media types"))
        };
        let form = Form::new().text("payload_json", self.json.to_string());
        request.multipart(self.files.iter().enumerate().fold(form, with_file))
    }
}

impl Api {
    pub fn new(http: Arc<Http>, web: reqwest::Client) -> Self {
        Self { http, web }
    }

    pub async fn get<T: DeserializeOwned>(&self, route: Route<'_>) -> Result<T, DiscordError> {
        self.fetch(LightMethod::Get, route, &Body::default()).await
    }

    pub async fn fetch<T: DeserializeOwned>(
        &self,
        method: LightMethod,
        route: Route<'_>,
        body: &Body,
    ) -> Result<T, DiscordError> {
        let answer = self.send(method, route, body).await?;
        serde_json::from_slice(&answer).map_err(|error| DiscordError::Unreadable(error.to_string()))
    }

    /// Waits out the route's rate limit, and returns the answer as it came.
    pub async fn send(&self, method: LightMethod, route: Route<'_>, body: &Body) -> Result<Vec<u8>, DiscordError> {
        let response = self.send_within_limit(method, route, body).await?;
        let status = response.status();
        let answer = response.bytes().await?;
        if status.is_success() {
            return Ok(answer.into());
        }
        let ErrorBody { code, message } = serde_json::from_slice(&answer).unwrap_or_default();
        Err(DiscordError::from_response(status.as_u16(), code, &message))
    }

    async fn send_within_limit(
        &self,
        method: LightMethod,
        route: Route<'_>,
        body: &Body,
    ) -> Result<Response, DiscordError> {
        let bucket = self.bucket(route).await;
        let described = Request::new(route, method);
        loop {
            bucket.lock().await.pre_hook(&described, &|_| ()).await;
            let request = self.web.request(method.reqwest_method(), route.path().as_ref());
            let request = request.header(USER_AGENT, serenity::constants::USER_AGENT);
            let response = body.added_to(request.header(AUTHORIZATION, self.http.token())).send().await?;
            // It sleeps for as long as a 429 asks, and then says to try again.
            let must_repeat = bucket.lock().await.post_hook(&response, &described, &|_| (), false).await;
            if !must_repeat.unwrap_or(false) {
                return Ok(response);
            }
        }
    }

    /// serenity would have the answers to all interactions share one bucket, though each has its own limit.
    async fn bucket(&self, route: Route<'_>) -> Arc<Mutex<Ratelimit>> {
        let is_answer = matches!(
            route,
            Route::InteractionResponse { .. }
                | Route::WebhookOriginalInteractionResponse { .. }
                | Route::WebhookFollowupMessages { .. }
        );
        match self.http.ratelimiter.as_ref().filter(|_| !is_answer) {
            Some(limiter) => Arc::clone(limiter.routes().write().await.entry(route.ratelimiting_bucket()).or_default()),
            None => Arc::default(),
        }
    }
}
