//! `/help`: a short first page, and a page for each game on offer.

use super::context::Context;
use super::game::{Game, Games};
use super::page::{Button, Link, Page};
use super::request::table::Request;
use crate::report::{Report, Section, say};

/// The id of the example that a game's help opens with. Its button's label is the message
/// `help-first`.
pub const FIRST_EXAMPLE: &str = "first";

fn first_example(game: &Game, cx: &Context) -> Option<Button> {
    let link = Link::Example { game: game.id.to_owned(), id: FIRST_EXAMPLE.to_owned() };
    Some(Button { label: game.messages.get(cx.language, "help-first", None)?, link })
}

impl Games {
    /// Returns the page that lists the games, or the game's own page if only one is on offer.
    pub fn first_page(&self, cx: &Context) -> Page {
        if let [only] = self.0[..]
            && let Some(page) = self.page(only.id, None, cx)
        {
            return page;
        }
        let summary = |game: &&Game| {
            let text = game.messages.named(cx.language, "help", "summary");
            Section::text(text.lines().map(str::to_owned)).headed(game.name)
        };
        let button = |game: &&Game| Button {
            label: game.name.to_owned(),
            link: Link::Page { game: game.id.to_owned(), topic: None },
        };
        let example = self.0.iter().find_map(|game| first_example(game, cx));
        Page {
            report: Report::new(say!(cx.language, "help-title"), self.0.iter().map(summary)),
            buttons: vec![example.into_iter().chain(self.0.iter().map(button)).collect()],
        }
    }

    /// Returns a game's page, or `None` if the game is not on offer or has no such topic.
    pub fn page(&self, game: &str, topic: Option<&str>, cx: &Context) -> Option<Page> {
        let game = self.game(game)?;
        let text = game.messages.get(cx.language, "help", None).unwrap_or_default();
        let report = Report::brief(game.name.to_owned(), text.lines().map(str::to_owned));
        let mut page = (game.help)(Page { report, buttons: Vec::new() }, topic, cx)?;
        let others = page.buttons.drain(..page.buttons.len().min(1)).flatten();
        let first_group = Vec::from_iter(first_example(game, cx).into_iter().chain(others));
        page.buttons.insert(0, first_group);
        if self.0.len() > 1 {
            let label = say!(cx.language, "help-all-games");
            page.buttons.push(vec![Button { label, link: Link::FirstPage }]);
        }
        Some(page)
    }

    /// The request of a [`Link::Example`].
    pub fn example(&self, game: &str, id: &str, cx: &Context) -> Option<Request> {
        (self.game(game)?.example)(id, cx)
    }

    fn game(&self, id: &str) -> Option<&'static Game> {
        self.0.iter().copied().find(|game| game.id == id)
    }
}
