//! What an answer depends on besides the question.

use std::any::Any;
use std::sync::Arc;

use super::progress::{OnProgress, Progress};
use crate::budget::Budget;
use crate::param::{AnyParam, Values};
use crate::phrase::Language;
use crate::report::Source;
use crate::store::{Profile, SavedMod, Server};

/// The budget of one request, which is about three seconds of one core.
const MAX_STEPS: u64 = 2_600_000_000;
/// The extra budget of long work. Together with `MAX_STEPS` it stays under half a minute.
const LONG_STEPS: u64 = 20_000_000_000;

/// A game's parsed section of the config file. Only that game knows its type.
pub type GameConfig = Arc<dyn Any + Send + Sync>;

/// Reads the figures of one of the server's mods. It may wait for the disk.
pub type ReadMod = Arc<dyn Fn(&SavedMod) -> Option<Vec<u8>> + Send + Sync>;

/// What the operator, who runs the bot, has chosen in the config.
#[derive(Clone, Default)]
pub struct Operator {
    pub defaults: Values,
    pub game_configs: Vec<GameConfig>,
}

#[derive(Clone, Default)]
pub struct Context {
    pub operator: Arc<Operator>,
    pub server: Arc<Server>,
    /// The profile of the user who asks. An answer that uses it is private.
    pub profile: Arc<Profile>,
    pub read_mod: Option<ReadMod>,
    pub language: Language,
    pub wants_json: bool,
    /// Whether an animation was asked for. None is made otherwise.
    pub wants_film: bool,
    /// Whether a film is wanted where an answer has no other picture.
    pub wants_picture: bool,
    pub wants_details: bool,
    /// Whether a button is repeating a request that was answered before.
    pub is_follow_up: bool,
    pub budget: Budget,
    pub on_progress: Option<OnProgress>,
}

impl Context {
    /// Returns a copy whose budget is limited to that of one request.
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

    /// Returns the context in which a replay line gives the same answer as before. It lacks the
    /// profile of whoever runs the line, and the server's and operator's defaults for those of
    /// `options` that are [implied](AnyParam::is_implied).
    pub fn for_replay(&self, options: &[AnyParam]) -> Self {
        let is_kept =
            |id: &str, _: &str| !options.iter().any(|option| option.id == id && option.is_implied);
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

    /// Returns the server's settings, with the operator's defaults filling the gaps. A request's
    /// own options override both.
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
