//! The gateway: a login, heartbeats, and interactions on their way to the bot.

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio::sync::mpsc;
use tokio_tungstenite::tungstenite::Message as Frame;

use crate::listener::Outcome;
use crate::payloads;
use crate::world::{Shared, TOKEN, change};

const DISPATCH: u64 = 0;
const HEARTBEAT: u64 = 1;
const IDENTIFY: u64 = 2;
const HELLO: u64 = 10;
const HEARTBEAT_ACK: u64 = 11;

pub async fn serve(stream: TcpStream, url: &str, world: &Shared) -> Outcome {
    let mut socket = tokio_tungstenite::accept_async(stream).await?;
    let (session, mut interactions) = mpsc::unbounded_channel();
    let mut sequence = 0;
    let mut dispatch = |name: &str, data: Value| {
        sequence += 1;
        json!({"op": DISPATCH, "s": sequence, "t": name, "d": data})
    };

    socket.send(Frame::Text(json!({"op": HELLO, "d": {"heartbeat_interval": 41_250}}).to_string())).await?;
    loop {
        let next = tokio::select! {
            Some(interaction) = interactions.recv() => dispatch("INTERACTION_CREATE", interaction),
            frame = socket.next() => {
                let Some(frame) = frame.transpose()? else { return Ok(()) };
                let Frame::Text(text) = frame else { continue };
                let said: Value = serde_json::from_str(&text)?;
                let has_token = said["d"]["token"].as_str().is_some_and(|token| token.ends_with(TOKEN));
                match said["op"].as_u64() {
                    Some(HEARTBEAT) if world.borrow().is_silent => continue,
                    Some(HEARTBEAT) => json!({"op": HEARTBEAT_ACK}),
                    Some(IDENTIFY) if has_token => {
                        change(world, |world| {
                            world.session = Some(session.clone());
                            world.logins += 1;
                            world.is_silent = false;
                        });
                        dispatch("READY", payloads::ready(url))
                    }
                    _ => {
                        change(world, |world| world.refused.push(format!("gateway: {text}")));
                        continue;
                    }
                }
            }
        };
        socket.send(Frame::Text(next.to_string())).await?;
    }
}
