//! Forms, which Discord calls modals. A form has a field for each input of a request, and one for
//! the options. If the inputs take all five fields, the options share the last input's field.

use anyhow::Result;
use serenity::all::{
    ActionRowComponent, CreateActionRow, CreateInputText, CreateModal, InputTextStyle,
    ModalInteraction,
};

use super::responder::Responder;
use crate::command::{Command, Context, Games, OPTIONS, Request, compare_found};
use crate::discord::reply::{Destination, Posted};
use crate::phrase::{Choice, Language, choices};

/// The field for the build that is compared with what a search found.
const OTHER: &str = "b";
/// The most fields that Discord allows in a form.
const MAX_FIELDS: usize = 5;
/// The word that separates an input from the options when they share a field.
const OPTIONS_MARK: &str = "options:";
/// The longest placeholder that Discord allows in a field.
const LONGEST_HINT: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Edit,
    Compare,
}

choices!(Form { Edit => "edit", Compare => "compare" });

/// Parses a form's id, such as `v1:form:edit:plan`.
pub fn read_id(games: &Games, id: &str) -> Option<(Form, &'static Command)> {
    let (form, command) = id.strip_prefix("v1:form:")?.split_once(':')?;
    Form::from_id(form).zip(games.command(command))
}

impl Form {
    /// Makes the form, with its fields filled in from `request`.
    pub fn filled(self, mut request: Request, language: Language) -> CreateModal {
        let id = |command: &Command| format!("v1:form:{}:{}", self.id(), command.id);
        let title = request.command.messages.named(language, "form", self.id());
        // A search's replay line does not hold the build that it found, so the form asks only for
        // the other build.
        if self == Self::Compare && request.command.found.is_some() {
            let label = request.command.messages.field(language, request.command.id, OTHER);
            let other = CreateActionRow::InputText(field(OTHER, label, "", true));
            return CreateModal::new(id(request.command), title).components(vec![other]);
        } else if self == Self::Compare {
            request = request.command.handler.comparison(request);
            request.inputs.push(String::new());
        }
        let command = request.command;
        let label = |name| command.messages.field(language, command.id, name);
        let inputs = command.inputs.iter().zip(&request.inputs).enumerate();
        let inputs = inputs.map(|(at, (input, text))| {
            if at + 1 < MAX_FIELDS {
                return field(input.id, label(input.id), text, input.is_required || at == 0);
            }
            let label = format!("{} · {}", label(input.id), label(OPTIONS));
            field(
                input.id,
                label,
                &format!("{text}\n{OPTIONS_MARK} {}", request.options_text()),
                false,
            )
        });
        // The placeholder of the options' field lists as many of their names as fit.
        let names: Vec<_> =
            command.options.iter().map(|option| format!("{}:", option.id)).collect();
        let mut hints = (1..=names.len()).rev().map(|count| names[..count].join(" "));
        let options = hints.find(|hint| hint.len() <= LONGEST_HINT).map(|hint| {
            field(OPTIONS, label(OPTIONS), &request.options_text(), false).placeholder(hint)
        });
        let rows = inputs.chain(options).take(MAX_FIELDS).map(CreateActionRow::InputText);
        CreateModal::new(id(command), title).components(rows.collect())
    }
}

fn field(id: &str, label: String, value: &str, is_required: bool) -> CreateInputText {
    let field = CreateInputText::new(InputTextStyle::Paragraph, label, id).required(is_required);
    if value.is_empty() { field } else { field.value(value) }
}

/// Answers a submitted form. An edit replaces a public answer only if the same member asked for
/// that answer. Otherwise the reply is a new message.
pub async fn submitted(responder: Responder, sent: &ModalInteraction) -> Result<()> {
    let Some((form, command)) = read_id(&responder.bot.games, &sent.data.custom_id) else {
        return responder.stale().await;
    };
    let value = |id: &str| {
        let mut fields = sent.data.components.iter().flat_map(|row| &row.components);
        let text = fields.find_map(|field| match field {
            ActionRowComponent::InputText(field) if field.custom_id == id => field.value.as_ref(),
            _ => None,
        });
        Some(text?.trim().to_owned()).filter(|text| !text.is_empty())
    };
    let message = sent.message.as_deref().map(Posted::from).unwrap_or_default();
    let asked = message.request(&responder.bot.games);
    if form == Form::Compare && command.found.is_some() {
        let other = value(OTHER).unwrap_or_default();
        let work = move |cx: &Context| Some(compare_found(asked?, other, cx));
        return responder.work(work, Destination::Public).await;
    }
    let is_over = form == Form::Edit && message.public_asker == Some(responder.member.id);
    let to = match (is_over, message.is_private_answer()) {
        (true, _) => Destination::Over,
        (_, true) => Destination::Private,
        _ => Destination::Public,
    };
    let is_replay = asked.is_some_and(|asked| asked.is_replay);
    responder.answer(Request { is_replay, ..read_fields(command, value) }, to).await
}

/// Makes a request from a form's fields. `value` returns the text of the field with an id, or
/// `None` if that field is empty.
fn read_fields(command: &'static Command, value: impl Fn(&str) -> Option<String>) -> Request {
    let shared_id = command.inputs.get(MAX_FIELDS - 1).map(|input| input.id);
    let shared = shared_id.and_then(&value).unwrap_or_default();
    let (last, options) = shared.rsplit_once(OPTIONS_MARK).unwrap_or((&shared, ""));
    let last = Some(last.trim()).filter(|text| !text.is_empty());
    let input = |id: &str| if Some(id) == shared_id { last.map(str::to_owned) } else { value(id) };
    let form_options = value(OPTIONS).unwrap_or_else(|| options.trim().to_owned());
    Request { form_options, ..Request::from_arguments(command, input) }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use serde_json::Value;

    use super::*;
    use crate::games;
    use crate::games::tests::{answer, context};

    /// The replay line of the answer to a form, once `typed` is put at the start of its last field.
    fn sent(line: &str, form: Form, typed: &str) -> String {
        let form = form.filled(answer(line).replay.unwrap(), Language::English);
        let form = serde_json::to_value(form).unwrap();
        let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
        let rows = form["components"].as_array().unwrap().iter();
        let fields = rows.map(|row| &row["components"][0]);
        let mut fields: BTreeMap<_, _> =
            fields.map(|it| (text(&it["custom_id"]), text(&it["value"]))).collect();
        assert_eq!(Vec::from_iter(fields.keys()), ["a", "b", "c", "d", "e"]);
        fields.get_mut("e").unwrap().insert_str(0, typed);
        let command = games::all().command("compare").unwrap();
        let request = read_fields(command, |id| fields.get(id).cloned());
        let answer = crate::command::ask(request, &context(Language::English)).unwrap();
        answer.replay.unwrap().to_string()
    }

    #[test]
    fn five_builds_and_their_options_fit_five_fields() {
        let four = "/compare a:wall b:gate c:ark d:rax walk=2";
        let replay = |line: &str| answer(line).replay.unwrap().to_string();
        let five = format!("{four} e:cabal / zombie nonstop mana:700 at:2:00");
        assert_eq!(sent(&five, Form::Edit, ""), replay(&five));
        let four = format!("{four} mana:700 at:2:00");
        assert_eq!(sent(&four, Form::Compare, "cabal / zombie nonstop"), replay(&five));
        assert_eq!(sent(&four, Form::Compare, ""), replay(&four));
    }
}
