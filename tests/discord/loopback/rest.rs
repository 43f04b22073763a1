use std::collections::HashMap;
use std::time::Duration;

use axum::Json;
use axum::body::Bytes;
use axum::extract::{FromRequest, Multipart, Request, State};
use axum::http::{Method, StatusCode};
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};

use super::{APPLICATION, Discord, TOKEN, people};

#[derive(Clone, Copy)]
pub enum Fault {
    Status(u16),
    Hang,
    /// The connection breaks before the request is carried out.
    Drop,
    /// The request is carried out, and then the connection breaks.
    DropAnswer,
    /// Error 10062.
    TooLate,
    /// Error 10062, although the response is shown.
    WronglyTooLate,
}

const DEADLINE: Duration = Duration::from_secs(3);

/// A request about an interaction.
pub struct Call {
    pub method: Method,
    pub body: Value,
    pub files: HashMap<String, Bytes>,
}

/// Ends the connection's task without the noise of a panic.
fn break_connection() -> ! {
    std::panic::resume_unwind(Box::new(()))
}

fn error(status: u16, code: u32) -> Response {
    (
        StatusCode::from_u16(status).unwrap(),
        Json(json!({ "code": code, "message": "refused by the test" })),
    )
        .into_response()
}

async fn read(request: Request) -> Call {
    let mut call =
        Call { method: request.method().clone(), body: Value::Null, files: HashMap::new() };
    if !request
        .headers()
        .get("content-type")
        .is_some_and(|kind| kind.as_bytes().starts_with(b"multipart"))
    {
        call.body =
            serde_json::from_slice(&Bytes::from_request(request, &()).await.unwrap_or_default())
                .unwrap_or_default();
        return call;
    }
    let mut parts = Multipart::from_request(request, &()).await.unwrap();
    while let Ok(Some(part)) = parts.next_field().await {
        match (part.file_name().map(str::to_owned), part.bytes().await.unwrap_or_default()) {
            (Some(name), bytes) => drop(call.files.insert(name, bytes)),
            (None, bytes) => call.body = serde_json::from_slice(&bytes).unwrap_or_default(),
        }
    }
    call
}

pub async fn serve(State(discord): State<Discord>, request: Request) -> Response {
    let path = request.uri().path().trim_start_matches("/api/v10").to_owned();
    let is_authorised = request
        .headers()
        .get("authorization")
        .is_some_and(|token| *token == format!("Bot {TOKEN}"));
    let size =
        request.headers().get("content-length").and_then(|it| it.to_str().ok()?.parse().ok());
    let call = read(request).await;
    let link = discord.state().link;
    if let Some((kbit, latency)) = link {
        let wire = discord.wire.lock().await;
        tokio::time::sleep(Duration::from_millis(size.unwrap_or(0_u64) * 8 / kbit)).await;
        drop(wire);
        tokio::time::sleep(latency).await;
    }
    let fault = {
        let (faults, line) = (&mut discord.state().faults, format!("{} {path}\n", call.method));
        faults.iter().position(|(text, _)| line.contains(text)).map(|at| faults.remove(at).1)
    };
    match fault {
        Some(Fault::Status(status)) => error(status, 0),
        Some(Fault::TooLate) => error(404, 10_062),
        Some(Fault::WronglyTooLate) => {
            answer(&discord, &path, call);
            error(404, 10_062)
        }
        Some(Fault::Hang) => std::future::pending().await,
        Some(Fault::Drop) => break_connection(),
        Some(Fault::DropAnswer) => {
            answer(&discord, &path, call);
            break_connection()
        }
        None if path == "/attachment" => discord.state().attachment.clone().into_response(),
        None if !is_authorised => error(401, 0),
        None => answer(&discord, &path, call),
    }
}

fn answer(discord: &Discord, path: &str, call: Call) -> Response {
    let mut state = discord.state();
    let answer = match path.split('/').skip(1).collect::<Vec<_>>()[..] {
        ["gateway", ..] => json!({
            "url": state.gateway_url.map_or(format!("ws://{}", discord.address), str::to_owned),
            "shards": state.shards,
            "session_start_limit": {
                "total": 1000, "remaining": state.out_of_sessions.map_or(1000, |_| 0),
                "reset_after": state.out_of_sessions.unwrap_or(86_400_000), "max_concurrency": 1,
            },
        }),
        [.., "applications", "@me"] => json!({
            "id": APPLICATION, "name": "loopback", "description": "", "verify_key": "", "bot_public": true, "bot_require_code_grant": false,
            "interactions_endpoint_url": state.endpoint_url,
            "integration_types_config": Value::from_iter([("0", state.lacks_guild_install), ("1", state.lacks_user_install)].into_iter().filter(|it| !it.1).map(|it| (it.0, json!({})))),
            // Discord sends these, although its documented types do not allow them.
            "owner": { "id": "1", "username": "owner", "avatar_decoration_data": { "asset": "a", "sku_id": null } },
            "team": { "id": "1", "name": "team", "owner_user_id": "1", "members": [{ "membership_state": 2, "team_id": "1", "role": "admin" }] },
        }),
        ["applications", APPLICATION, "commands"] if call.method == Method::GET => {
            json!(state.commands)
        }
        ["applications", APPLICATION, "commands"] => {
            state.registered.push(call.body);
            json!([{ "id": null, "type": "new" }])
        }
        [route @ ("interactions" | "webhooks"), _, token, ..] => {
            if route == "interactions" {
                assert!(call.files.is_empty(), "files must not hold up the first response");
                let is_late =
                    state.calls.get(token).is_some_and(|(sent, _)| sent.elapsed() > DEADLINE);
                // Only a test of the link has a deadline, so that the others never depend on speed.
                if is_late && state.link.is_some() {
                    state.calls.remove(token);
                    return error(404, 10_062);
                }
                if !state.acknowledged.insert(token.to_owned()) {
                    return error(400, 40_060);
                }
            }
            let has_answer = route == "webhooks" && call.method != Method::DELETE;
            let answer = has_answer.then(|| Json(people::message(&call.body, 1)).into_response());
            let _ = state.calls.get(token).map(|(_, calls)| calls.send(call));
            return answer.unwrap_or_else(|| StatusCode::NO_CONTENT.into_response());
        }
        _ => return error(404, 0),
    };
    Json(answer).into_response()
}
