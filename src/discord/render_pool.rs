//! Renders pictures off the async threads, a few at a time.

use std::sync::LazyLock;
use std::time::Duration;

use tokio::sync::Semaphore;
use tokio::task::spawn_blocking;
use tokio::time::timeout;

use super::message::{File, Message};
use crate::master::spare_cores;
use crate::render;

/// How long a picture waits for its turn before the message goes without it.
const PATIENCE: Duration = Duration::from_millis(400);

static CORES: LazyLock<Semaphore> = LazyLock::new(spare_cores);

/// The message with its picture as a file, or, under load, with text in the picture's place.
pub async fn with_rendered_picture(mut message: Message) -> Message {
    let Some(picture) = message.picture.clone() else { return message };
    let Ok(Ok(core)) = timeout(PATIENCE, CORES.acquire()).await else { return message.without_picture() };
    let description = Some(picture.alt.clone());
    let rendered = spawn_blocking(move || {
        let _held = core;
        render::png(&picture.drawing, &picture.names)
    });
    match rendered.await {
        Ok(bytes) => {
            message.files.insert(0, File { name: "board.png".to_owned(), description, bytes });
            Message { picture: None, ..message }
        }
        Err(error) => {
            tracing::error!(%error, "could not render a picture");
            message.without_picture()
        }
    }
}
