//! Takes the client's events to poise, which handles them on the bot's own runtime.
//!
//! The client has a runtime of its own, so that it can be replaced while replies are under way.

use std::sync::Arc;

use serde_json::Value;
use serenity::all::{
    Client, Context, Event, Framework, FullEvent, InteractionCreateEvent, RawEventHandler,
    UnknownEvent,
};
use tokio::runtime::Handle;
use tokio::sync::RwLock;
use tokio_util::task::TaskTracker;

/// Parts of a profile that the bot never reads, and whose values serenity cannot always decode.
const COSMETICS: [&str; 3] = ["avatar_decoration_data", "collectibles", "primary_guild"];
/// Discord's number for the type of option that is a subcommand.
const SUBCOMMAND: u8 = 1;

type Observer = Arc<dyn Fn(&Context, &Event) + Send + Sync>;

/// The event handler of one client. It shows every event to the observers, and passes READY and
/// interactions on to poise.
#[derive(Clone)]
pub struct Events {
    framework: Arc<RwLock<dyn Framework>>,
    observers: Vec<Observer>,
    runtime: Handle,
    /// The replies that are under way, which a shutdown waits for.
    replies: TaskTracker,
}

impl Events {
    pub fn new(framework: impl Framework + 'static, replies: &TaskTracker) -> Self {
        Self {
            framework: Arc::new(RwLock::new(framework)),
            observers: Vec::new(),
            runtime: Handle::current(),
            replies: replies.clone(),
        }
    }

    /// Adds an observer. Unlike poise's handlers, it sees the events in order. It runs on the
    /// client's only thread, so it must not block.
    pub fn observed_by(
        mut self,
        observer: impl Fn(&Context, &Event) + Send + Sync + 'static,
    ) -> Self {
        self.observers.push(Arc::new(observer));
        self
    }

    /// Lets poise set itself up for `client`.
    pub async fn init(&self, client: &Client) {
        self.framework.write().await.init(client).await;
    }
}

// Giving poise to the client as well would queue a second copy of every event. When 10,000 servers
// announce themselves, that costs 6 MB, which the allocator never gives back.
#[serenity::async_trait]
impl RawEventHandler for Events {
    async fn raw_event(&self, ctx: Context, event: Event) {
        let event = repaired(&event).map_or(event, Event::InteractionCreate);
        let _runtime = self.runtime.enter();
        self.observers.iter().for_each(|observer| observer(&ctx, &event));
        let event = match event {
            Event::Ready(event) => FullEvent::Ready { data_about_bot: event.ready },
            Event::InteractionCreate(event) => {
                FullEvent::InteractionCreate { interaction: event.interaction }
            }
            _ => return,
        };
        let framework = Arc::clone(&self.framework);
        self.replies.spawn(async move { framework.read().await.dispatch(ctx, event).await });
    }
}

/// Recovers an interaction that serenity could not decode, by fixing the known causes and decoding
/// it again. serenity drops a whole interaction for one value that it does not expect.
fn repaired(event: &Event) -> Option<InteractionCreateEvent> {
    let Event::Unknown(UnknownEvent { kind, value, .. }) = event else { return None };
    let mut payload = (kind == "INTERACTION_CREATE").then(|| value.clone())?;
    remove_cosmetics(&mut payload);
    // Discord may leave out the options of a subcommand that was given none.
    if let Some(Value::Object(first)) = payload.pointer_mut("/data/options/0")
        && first.get("type").is_some_and(|kind| *kind == SUBCOMMAND)
    {
        first.entry("options").or_insert(Value::Array(Vec::new()));
    }
    serde_json::from_value(payload).ok()
}

fn remove_cosmetics(value: &mut Value) {
    match value {
        Value::Object(fields) => {
            fields.retain(|name, _| !COSMETICS.contains(&name.as_str()));
            fields.values_mut().for_each(remove_cosmetics);
        }
        Value::Array(items) => items.iter_mut().for_each(remove_cosmetics),
        _ => {}
    }
}
