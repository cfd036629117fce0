//! The routes of Discord's REST API that a game needs, and the host of attached files.

use http_body_util::{BodyExt, Full};
use hyper::body::{Bytes, Incoming};
use hyper::header::{AUTHORIZATION, CONTENT_TYPE, HOST};
use hyper::{Request, Response, StatusCode};
use serde_json::{Value, json};

use crate::listener::Outcome;
use crate::payloads::{self, API_HOST, EPHEMERAL, FILES_HOST};
use crate::world::{ANSWER_TOKEN, CHANNEL, Shared, TOKEN, World, change};

/// A message, and a deferral with one to be filled in.
const NEW_MESSAGE: [u64; 2] = [4, 5];
const DEFERRED_UPDATE: u64 = 6;
const UPDATE: u64 = 7;

pub async fn serve(request: Request<Incoming>, gateway_url: &str, world: &Shared) -> Outcome<Response<Full<Bytes>>> {
    let (head, body) = request.into_parts();
    let header = |name| head.headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default();
    let body = json_of(header(CONTENT_TYPE), &body.collect().await?.to_bytes());
    let method = head.method.as_str();
    let path = head.uri.path();

    let (status, answer) = change(world, |world| {
        if path.ends_with("/gateway/bot") && world.failures_owed > 0 {
            world.failures_owed -= 1;
            return (StatusCode::INTERNAL_SERVER_ERROR, Vec::new());
        }
        let answer = match (header(HOST), header(AUTHORIZATION).strip_prefix("Bot "), path.strip_prefix("/api/v10/")) {
            (FILES_HOST, None, _) => world.files.get(path).cloned(),
            (API_HOST, Some(TOKEN), Some(path)) => route(world, method, path, &body, gateway_url)
                .map(|answer| if answer.is_null() { Vec::new() } else { answer.to_string().into_bytes() }),
            _ => None,
        };
        match answer {
            Some(answer) if answer.is_empty() => (StatusCode::NO_CONTENT, answer),
            Some(answer) => (StatusCode::OK, answer),
            None => {
                world.refused.push(format!("{method} {}{path} {body}", header(HOST)));
                (StatusCode::NOT_FOUND, br#"{"code": 0, "message": "404: Not Found"}"#.to_vec())
            }
        }
    });
    Ok(Response::builder().status(status).body(Full::from(answer))?)
}

/// The body itself or, where files are uploaded, the part beside them.
fn json_of(content_type: &str, body: &[u8]) -> Value {
    let body = String::from_utf8_lossy(body);
    let json = match content_type.split_once("boundary=") {
        Some((_, boundary)) => body.split(&format!("--{boundary}")).find_map(|part| {
            let (head, content) = part.split_once("\r\n\r\n")?;
            head.contains(r#"name="payload_json""#).then_some(content)
        }),
        None => Some(&*body),
    };
    json.and_then(|json| serde_json::from_str(json).ok()).unwrap_or_default()
}

/// `None` refuses the request, and null is an answer with no content.
fn route(world: &mut World, method: &str, path: &str, body: &Value, gateway_url: &str) -> Option<Value> {
    let interaction = |token: &str| token.strip_prefix(ANSWER_TOKEN)?.parse::<u64>().ok();
    let acknowledged = |token: &str| world.interactions.get(&interaction(token)?).filter(|it| it.is_acknowledged);
    match (method, &path.split('/').collect::<Vec<_>>()[..]) {
        ("GET", ["gateway"] | ["gateway", "bot"]) => Some(payloads::gateway(gateway_url)),
        ("GET", ["oauth2", "applications", "@me"]) => Some(payloads::application()),
        ("GET", ["applications", _, "commands"]) => Some(json!(world.commands)),
        ("PUT", ["applications", _, "commands"]) => {
            world.commands = body.as_array()?.iter().map(|it| payloads::registered(it, world.new_id())).collect();
            world.registrations += 1;
            Some(json!(world.commands))
        }
        (_, ["channels", channel, "messages", rest @ ..]) if channel.parse() == Ok(CHANNEL) => match rest {
            [] if method == "POST" => Some(post(world, body)),
            [id] => on_message(world, method, id.parse().ok()?, body),
            _ => None,
        },
        ("POST", ["interactions", _, token, "callback"]) => acknowledge(world, interaction(token)?, body),
        ("PATCH", ["webhooks", _, token, "messages", "@original"]) => {
            let original = acknowledged(token)?.message?;
            world.edit(original, body).map(payloads::message)
        }
        ("POST", ["webhooks", _, token]) => {
            let owner = owner(body, acknowledged(token)?.user);
            Some(payloads::message(world.post(owner, body)))
        }
        _ => None,
    }
}

/// A post that is sent again, as after a kill, gives the message that it made before.
fn post(world: &mut World, body: &Value) -> Value {
    let nonce = body["nonce"].as_str().filter(|_| body["enforce_nonce"] == true);
    match world.messages.iter().find(|message| nonce.is_some() && message.nonce.as_deref() == nonce) {
        Some(earlier) => payloads::message(earlier),
        None => payloads::message(world.post(None, body)),
    }
}

fn on_message(world: &mut World, method: &str, id: u64, body: &Value) -> Option<Value> {
    let place = world.messages.iter().position(|message| message.id == id && message.owner.is_none())?;
    match method {
        "GET" => Some(payloads::message(&world.messages[place])),
        "PATCH" => world.edit(id, body).map(payloads::message),
        "DELETE" => {
            world.messages.remove(place);
            Some(Value::Null)
        }
        _ => None,
    }
}

fn acknowledge(world: &mut World, id: u64, body: &Value) -> Option<Value> {
    let mut interaction = *world.interactions.get(&id).filter(|it| !it.is_acknowledged)?;
    let data = &body["data"];
    interaction.message = Some(match body["type"].as_u64()? {
        kind if NEW_MESSAGE.contains(&kind) => world.post(owner(data, interaction.user), data).id,
        DEFERRED_UPDATE => interaction.message?,
        UPDATE => world.edit(interaction.message?, data)?.id,
        _ => return None,
    });
    interaction.is_acknowledged = true;
    world.interactions.insert(id, interaction);
    Some(Value::Null)
}

/// An answer is private only if it asks to be.
fn owner(answer: &Value, user: u64) -> Option<u64> {
    (answer["flags"].as_u64()? & EPHEMERAL != 0).then_some(user)
}
