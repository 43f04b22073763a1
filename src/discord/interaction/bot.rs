//! What every handler shares.

use std::sync::Arc;

use tokio_util::task::TaskTracker;

use crate::command::{Games, Operator};
use crate::discord::health::Health;
use crate::discord::queue::Queue;
use crate::discord::reply::Uplink;
use crate::store::Store;

pub struct Bot {
    /// The games that the operator has chosen to offer.
    pub games: Games,
    pub operator: Arc<Operator>,
    pub store: Store,
    pub queue: Queue,
    pub health: Health,
    pub uplink: Arc<Uplink>,
    /// The replies that are under way, which a shutdown waits for.
    pub replies: TaskTracker,
}
