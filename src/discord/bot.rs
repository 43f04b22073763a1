//! What every handler shares.

use std::sync::Arc;

use super::health::Health;
use super::queue::Queue;
use super::uplink::Uplink;
use crate::command::{Games, Operator};
use crate::store::Store;

pub struct Bot {
    /// Those on offer.
    pub games: Games,
    pub operator: Arc<Operator>,
    pub store: Store,
    pub queue: Queue,
    pub health: Health,
    pub uplink: Arc<Uplink>,
}
