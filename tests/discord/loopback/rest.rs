use std::collections::HashMap;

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
}

/// A request about an interaction.
pub struct Call {
    pub method: Method,
    pub body: Value,
    pub files: HashMap<String, Bytes>,
}

fn error(status: u16) -> Response {
    (
        StatusCode::from_u16(status).unwrap(),
        Json(json!({ "code": 0, "message": "refused by the test" })),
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
    let call = read(request).await;
    let fault = {
        let (faults, line) = (&mut discord.state().faults, format!("{} {path}\n", call.method));
        faults.iter().position(|(text, _)| line.contains(text)).map(|at| faults.remove(at).1)
    };
    match fault {
        Some(Fault::Status(status)) => return error(status),
        Some(Fault::Hang) => std::future::pending().await,
        None if !is_authorised => return error(401),
        None => {}
    }

    let mut state = discord.state();
    let answer = match path.split('/').skip(1).collect::<Vec<_>>()[..] {
        ["gateway", ..] => json!({
            "url": format!("ws://{}", discord.address),
            "shards": state.shards,
            "session_start_limit": {
                "total": 1000, "remaining": state.out_of_sessions.map_or(1000, |_| 0),
                "reset_after": state.out_of_sessions.unwrap_or(86_400_000), "max_concurrency": 1,
            },
        }),
        [.., "applications", "@me"] => json!({
            "id": APPLICATION, "name": "loopback", "description": "", "verify_key": "", "bot_public": true, "bot_require_code_grant": false,
            "integration_types_config": if state.lacks_user_install { json!({ "0": {} }) } else { json!({ "0": {}, "1": {} }) },
        }),
        ["applications", APPLICATION, "commands"] => {
            state.registered.push(call.body);
            json!([])
        }
        [route @ ("interactions" | "webhooks"), _, token, ..] => {
            if route == "interactions" && !state.acknowledged.insert(token.to_owned()) {
                return error(400);
            }
            let has_answer = route == "webhooks" && call.method != Method::DELETE;
            let answer = has_answer.then(|| Json(people::message(&call.body, 1)).into_response());
            let _ = state.calls.get(token).map(|calls| calls.send(call));
            return answer.unwrap_or_else(|| StatusCode::NO_CONTENT.into_response());
        }
        _ => return error(404),
    };
    Json(answer).into_response()
}
