use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use axum::body::Bytes;
use axum::http::Method;
use serde_json::{Value, json};
use tokio::sync::mpsc;

use super::rest::Call;
use super::{APPLICATION, Discord, HOME, TIMEOUT};

const EPHEMERAL: u64 = 1 << 6;

pub fn user(id: &str) -> Value {
    json!({ "id": id, "username": "someone", "discriminator": "0" })
}

/// What the bot sent, as Discord would show it to the bot again.
pub fn message(body: &Value, asker: u64) -> Value {
    let list = |key: &str| body.get(key).cloned().unwrap_or(json!([]));
    json!({
        "id": "1", "channel_id": "1", "type": 20, "author": user(APPLICATION), "timestamp": "2026-01-01T00:00:00Z",
        "content": body["content"].as_str().unwrap_or_default(), "embeds": list("embeds"), "components": list("components"), "flags": body["flags"],
        "attachments": [], "mentions": [], "mention_roles": [], "tts": false, "pinned": false, "mention_everyone": false,
        "interaction_metadata": { "id": "1", "type": 2, "user": user(&asker.to_string()), "authorizing_integration_owners": {} },
    })
}

#[derive(Clone)]
pub struct Person {
    discord: Discord,
    pub id: u64,
    /// `None` in a DM.
    pub server: Option<u64>,
    pub is_manager: bool,
    pub locale: &'static str,
    pub bot_may_attach: bool,
    /// Changes each interaction on its way.
    pub tamper: fn(&mut Value),
}

pub struct Reply {
    /// The type of the first response.
    pub kind: u64,
    pub body: Value,
    pub files: HashMap<String, Bytes>,
    pub is_private: bool,
    #[allow(dead_code, reason = "only the load benchmark looks at the clock")]
    pub acknowledged_after: Duration,
    #[allow(dead_code, reason = "likewise")]
    pub answered_after: Duration,
    asker: u64,
    sent: Instant,
    calls: mpsc::UnboundedReceiver<Call>,
}

/// `None` for an interaction that missed its deadline.
async fn next(calls: &mut mpsc::UnboundedReceiver<Call>) -> Option<Call> {
    let call = tokio::time::timeout(TIMEOUT, calls.recv()).await.expect("the bot did not reply")?;
    let body = call.body.get("data").unwrap_or(&call.body);
    if body.get("embeds").is_some() {
        assert_eq!(body["allowed_mentions"]["parse"], json!([]), "a reply could ping");
    }
    Some(call)
}

impl Reply {
    pub const UPDATE: u64 = 7;

    /// A message or a form that an earlier release sent to someone else.
    #[allow(dead_code, reason = "the load benchmark has no use for it")]
    pub fn from_earlier(body: Value) -> Self {
        Self {
            kind: 4,
            body,
            files: HashMap::new(),
            is_private: false,
            acknowledged_after: Duration::ZERO,
            answered_after: Duration::ZERO,
            asker: 1 << 40,
            sent: Instant::now(),
            calls: mpsc::unbounded_channel().1,
        }
    }

    /// The same reply once its files have followed the text.
    pub async fn with_files(mut self) -> Self {
        let call = next(&mut self.calls).await.unwrap();
        assert_eq!(call.body["embeds"][0]["title"], self.title());
        Self { body: call.body, files: call.files, answered_after: self.sent.elapsed(), ..self }
    }

    /// The same reply after its next edit.
    #[allow(dead_code, reason = "the load benchmark has no use for it")]
    pub async fn amended(mut self) -> Self {
        let call = next(&mut self.calls).await.unwrap();
        let keeps_files = call.body.get("attachments").is_none();
        Self { body: call.body, files: if keeps_files { self.files } else { call.files }, ..self }
    }

    /// Whether the bot has sent more about it by now.
    #[allow(dead_code, reason = "likewise")]
    pub fn has_more(&self) -> bool {
        !self.calls.is_empty()
    }

    pub fn title(&self) -> &str {
        self.body["embeds"][0]["title"].as_str().unwrap()
    }

    /// Its replay lines, wherever they stand.
    #[allow(dead_code, reason = "the load benchmark has no use for it")]
    pub fn line(&self) -> &str {
        let footer = self.body["embeds"][0]["footer"]["text"].as_str().unwrap_or_default();
        let line = footer
            .find('/')
            .map(|at| &footer[at..])
            .filter(|_| footer.starts_with('/') || footer.contains("\n/"));
        let typed = self.body["embeds"][1]["description"].as_str();
        typed.or(line).or(self.body["content"].as_str()).unwrap()
    }

    pub fn text(&self) -> &str {
        self.body["embeds"][0]["description"].as_str().unwrap_or_default()
    }

    /// The inputs of a form or the buttons of a message.
    pub fn controls(&self) -> impl Iterator<Item = &Value> {
        self.body["components"]
            .as_array()
            .into_iter()
            .flatten()
            .flat_map(|row| row["components"].as_array().into_iter().flatten())
    }
}

/// The options of a command, nested under its subcommand if it has one.
fn command(name: &str, options: &Value, focused: Option<&str>) -> Value {
    let option = |(name, value): (&String, &Value)| {
        let kind = if value.is_string() {
            3
        } else if value.is_boolean() {
            5
        } else if value.is_f64() {
            10
        } else {
            4
        };
        let mut option = json!({ "name": name, "type": kind, "value": value });
        if focused == Some(name) {
            option["focused"] = true.into();
        }
        option
    };
    let options = Value::from_iter(options.as_object().unwrap().iter().map(option));
    let (name, options) = match name.split_once(' ') {
        // Discord may leave out a list that is empty.
        Some((name, subcommand)) if options == json!([]) => {
            (name, json!([{ "name": subcommand, "type": 1 }]))
        }
        Some((name, subcommand)) => {
            (name, json!([{ "name": subcommand, "type": 1, "options": options }]))
        }
        None => (name, options),
    };
    json!({ "id": "1", "type": 1, "name": name, "options": options })
}

impl Discord {
    /// An ordinary member of the home server.
    pub fn member(&self, id: u64) -> Person {
        Person {
            discord: self.clone(),
            id,
            server: Some(HOME),
            is_manager: false,
            locale: "en-GB",
            bot_may_attach: true,
            tamper: |_| (),
        }
    }

    pub fn manager(&self, id: u64) -> Person {
        Person { is_manager: true, ..self.member(id) }
    }
}

impl Person {
    pub fn with(&self, change: impl FnOnce(&mut Self)) -> Self {
        let mut person = self.clone();
        change(&mut person);
        person
    }

    /// The command goes out at once; the reply comes when awaited.
    pub fn slash(&self, name: &str, options: Value) -> impl Future<Output = Reply> + use<> {
        self.interact(2, command(name, &options, None), None)
    }

    pub fn plan(&self, build: &str) -> impl Future<Output = Reply> + use<> {
        self.slash("plan", json!({ "build": build }))
    }

    /// Picks Plan this from the menu of a message.
    #[allow(dead_code, reason = "the load benchmark has no use for it")]
    pub async fn plan_this(&self, body: &Value) -> Reply {
        self.menu("Plan this", body).await
    }

    pub async fn menu(&self, entry: &str, body: &Value) -> Reply {
        let mut target = message(body, self.id);
        target["application_id"] = APPLICATION.into();
        if let Some(forwarded) = body["message_snapshots"][0].get("message") {
            target["message_snapshots"] = json!([{ "message": message(forwarded, self.id) }]);
        }
        let data = json!({ "id": "1", "type": 3, "name": entry, "target_id": "1", "resolved": { "messages": { "1": target } } });
        self.interact(2, data, None).await
    }

    /// Attaches a file to `/builds import`.
    #[allow(dead_code, reason = "likewise")]
    pub async fn import(&self, file: impl Into<Vec<u8>>) -> Reply {
        self.upload("builds import", json!({}), file).await
    }

    /// Attaches a file to a subcommand. Its stated size is wrong, as a stranger's could be.
    #[allow(dead_code, reason = "likewise")]
    pub async fn upload(&self, name: &str, mut options: Value, file: impl Into<Vec<u8>>) -> Reply {
        self.discord.state().attachment = file.into();
        let url = format!("http://{}/attachment", self.discord.address);
        options["file"] = "1".into();
        let mut data = command(name, &options, None);
        let mut options = data["options"][0]["options"].as_array_mut().unwrap().iter_mut();
        options.find(|option| option["name"] == "file").unwrap()["type"] = 11.into();
        data["resolved"] = json!({ "attachments": { "1": { "id": "1", "filename": "a.csv", "size": 1, "url": url, "proxy_url": url } } });
        self.interact(2, data, None).await
    }

    pub async fn complete(&self, name: &str, option: &str, typed: &str) -> Vec<String> {
        let reply =
            self.interact(4, command(name, &json!({ option: typed }), Some(option)), None).await;
        let choices = reply.body["choices"].as_array().unwrap().iter();
        choices
            .inspect(|choice| assert_eq!(choice["name"], choice["value"]))
            .map(|choice| choice["value"].as_str().unwrap().to_owned())
            .collect()
    }

    /// Presses a button by its label, or by its id if the message has no such label.
    pub async fn press(&self, button: &str, on: &Reply) -> Reply {
        let id = on
            .controls()
            .find(|control| control["label"] == button)
            .map_or(json!(button), |control| control["custom_id"].clone());
        self.interact(3, json!({ "custom_id": id, "component_type": 2 }), Some(on)).await
    }

    #[allow(dead_code, reason = "likewise")]
    pub async fn choose(&self, value: &str, on: &Reply) -> Reply {
        let menu = on.controls().find(|it| it["type"] == 3).unwrap();
        assert!(menu["options"].as_array().unwrap().iter().any(|it| it["value"] == value));
        let data =
            json!({ "custom_id": menu["custom_id"], "component_type": 3, "values": [value] });
        self.interact(3, data, Some(on)).await
    }

    /// Sends the form that a button on a message opened, with some of its fields changed.
    pub async fn submit(&self, form: &Reply, on: &Reply, changes: Value) -> Reply {
        let row = |field: &Value| {
            let value = changes.get(field["custom_id"].as_str().unwrap()).or(field.get("value"));
            let field = json!({ "type": 4, "custom_id": field["custom_id"], "value": value.unwrap_or(&json!("")) });
            json!({ "type": 1, "components": [field] })
        };
        let data = json!({ "custom_id": form.body["custom_id"], "components": Value::from_iter(form.controls().map(row)) });
        self.interact(5, data, Some(on)).await
    }

    fn payload(&self, kind: u8, id: &str, data: Value) -> Value {
        let user = user(&self.id.to_string());
        let mut payload = json!({
            "id": id, "token": format!("secret-{id}"), "type": kind, "data": data, "version": 1, "application_id": APPLICATION, "channel_id": "1", "locale": self.locale,
            "app_permissions": if self.bot_may_attach { "52224" } else { "19456" }, "entitlements": [], "attachment_size_limit": 10 << 20,
            "authorizing_integration_owners": { "1": user["id"] },
        });
        let Some(server) = self.server else {
            payload["user"] = user;
            return payload;
        };
        if self.discord.state().servers.contains(&server) {
            payload["authorizing_integration_owners"] = json!({ "0": server.to_string() });
        }
        let permissions = if self.is_manager { "32" } else { "0" };
        payload["guild_id"] = server.to_string().into();
        payload["member"] = json!({ "user": user, "roles": [], "deaf": false, "mute": false, "flags": 0, "permissions": permissions });
        payload
    }

    fn interact(
        &self,
        kind: u8,
        data: Value,
        on: Option<&Reply>,
    ) -> impl Future<Output = Reply> + use<> {
        static IDS: AtomicU64 = AtomicU64::new(1);
        let id = IDS.fetch_add(1, Ordering::Relaxed).to_string();
        let mut payload = self.payload(kind, &id, data);
        if let Some(reply) = on {
            payload["message"] = message(&reply.body, reply.asker);
            // A deferred reply is made private by its first response, and its body comes later.
            if reply.is_private {
                payload["message"]["flags"] = EPHEMERAL.into();
            }
        }
        (self.tamper)(&mut payload);
        let (sender, mut calls) = mpsc::unbounded_channel();
        let (asker, sent) = (self.id, Instant::now());
        self.discord.state().calls.insert(format!("secret-{id}"), (sent, sender));
        self.discord.dispatch(self.server, "INTERACTION_CREATE", payload);

        async move {
            let mut next = async || next(&mut calls).await.expect("the reply came too late");
            let is_private =
                |body: &Value| body["flags"].as_u64().is_some_and(|flags| flags & EPHEMERAL != 0);
            let mut call = next().await;
            let (kind, acknowledged_after) = (call.body["type"].as_u64().unwrap(), sent.elapsed());
            call.body = call.body["data"].take();
            let mut private = is_private(&call.body);
            if matches!(kind, 5 | 6) {
                call = next().await;
                if call.method == Method::DELETE {
                    call = next().await;
                    private = is_private(&call.body);
                }
            }
            Reply {
                kind,
                body: call.body,
                files: call.files,
                is_private: private,
                acknowledged_after,
                answered_after: sent.elapsed(),
                asker,
                sent,
                calls,
            }
        }
    }
}
