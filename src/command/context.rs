//! What an answer depends on besides the question.

use std::any::Any;
use std::sync::Arc;

use super::progress::{OnProgress, Progress};
use crate::budget::Budget;
use crate::param::{AnyParam, Values};
use crate::phrase::Language;
use crate::report::Source;
use crate::store::{Profile, SavedMod, Server};

/// About three seconds of one core.
const MAX_STEPS: u64 = 2_600_000_000;
/// What long work gets beside that. Together they stay under half a minute.
const LONG_STEPS: u64 = 20_000_000_000;

/// What a game made of its section of the config file.
pub type GameConfig = Arc<dyn Any + Send + Sync>;

/// Reads the figures of one of the server's mods. It may wait for the disk.
pub type ReadMod = Arc<dyn Fn(&SavedMod) -> Option<Vec<u8>> + Send + Sync>;

/// The operator's choices.
#[derive(Clone, Default)]
pub struct Operator {
    pub defaults: Values,
    pub game_configs: Vec<GameConfig>,
}

#[derive(Clone, Default)]
pub struct Context {
    pub operator: Arc<Operator>,
    pub server: Arc<Server>,
    /// The asker's own. An answer that uses it is private.
    pub profile: Arc<Profile>,
    pub read_mod: Option<ReadMod>,
    pub language: Language,
    pub wants_json: bool,
    /// An animation is made only on request.
    pub wants_film: bool,
    /// Whether a film is wanted where an answer has no other picture.
    pub wants_picture: bool,
    pub wants_details: bool,
    /// Whether a button asks again what was answered before.
    pub is_follow_up: bool,
    pub budget: Budget,
    pub on_progress: Option<OnProgress>,
}

impl Context {
    /// The same, with the budget of one request.
    pub fn for_request(&self) -> Self {
        Self { budget: self.budget.part(MAX_STEPS), ..self.clone() }
    }

    /// Tells the front end that long work begins, and gives the context to do it in.
    pub fn for_long_work(&self) -> Self {
        self.show(Progress::default());
        Self { budget: self.budget.beside(LONG_STEPS), ..self.clone() }
    }

    pub fn show(&self, progress: Progress) {
        if let Some(on_progress) = &self.on_progress {
            on_progress(progress);
        }
    }

    /// The same without the defaults that a replay line with these options leaves to the game,
    /// and without the profile of whoever runs it.
    pub fn for_replay(&self, options: &[AnyParam]) -> Self {
        let is_kept = |id: &str, _: &str| !options.iter().any(|it| it.id == id && it.is_implied);
        let (mut server, mut operator) =
            (Server::clone(&self.server), Operator::clone(&self.operator));
        server.settings.retain(is_kept);
        operator.defaults.retain(is_kept);
        Self {
            server: server.into(),
            operator: operator.into(),
            profile: Arc::default(),
            ..self.clone()
        }
    }

    /// The server's settings over the operator's. A request's options beat both.
    pub fn defaults(&self) -> Values {
        self.server.settings.clone().or(&self.operator.defaults)
    }

    /// A context whose server has just this mod.
    pub fn with_mod(self, saved: SavedMod, figures: Vec<u8>) -> Self {
        let server = Arc::new(Server { mods: vec![saved], ..Server::clone(&self.server) });
        Self { server, read_mod: Some(Arc::new(move |_| Some(figures.clone()))), ..self }
    }

    /// Who chose the value of an option, if anyone did.
    pub fn source(&self, asked: &Values, id: &str) -> Option<Source> {
        let layers = [
            (asked, Source::Asked),
            (&self.server.settings, Source::Server),
            (&self.operator.defaults, Source::Operator),
        ];
        layers.into_iter().find(|(values, _)| values.text(id).is_some()).map(|(_, source)| source)
    }

    pub fn game_config<T: Any + Send + Sync>(&self) -> Option<Arc<T>> {
        self.operator.game_configs.iter().find_map(|config| Arc::clone(config).downcast().ok())
    }

    pub fn json(&self, build: impl FnOnce() -> serde_json::Value) -> serde_json::Value {
        if self.wants_json { build() } else { serde_json::Value::Null }
    }
}
