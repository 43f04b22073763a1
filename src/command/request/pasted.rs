//! A replay line that was pasted as a command's first input.

use super::table::{Command, Request};
use crate::param::AnyParam;
use crate::phrase::Language;
use crate::report::{quote, say};

impl Request {
    /// If the first input is a replay line, returns that line's request, with the inputs and
    /// options that it lacks taken from this one. Any other request is returned as it is.
    pub(crate) fn with_pasted(self, language: Language) -> Self {
        let other = self.command.handler.also_takes().filter(|_| self.inputs.len() == 1);
        let mut commands = [self.command].into_iter().chain(other);
        match commands.find_map(|command| own_line(command, self.input(0))) {
            Some(line) if line.is_whole() => self.under(line, language).as_answered(),
            Some(line) => self.under(line, language),
            None => self,
        }
    }

    /// Whether this is a whole replay line, as Details shows it, with all the options that such a
    /// line always names. A shorter line leaves the other settings to the server's defaults.
    pub(crate) fn is_whole(&self) -> bool {
        let is_inside = |id| self.inputs.iter().any(|input| input.contains(&format!("{id}=")));
        self.command
            .always_pinned
            .iter()
            .all(|option| self.names(option.id) || is_inside(option.id))
    }

    /// Merges this request with the pasted `line`, which wins wherever both give a value. A typed
    /// input that loses is mentioned in a note.
    fn under(mut self, line: Self, language: Language) -> Self {
        let command = line.command;
        let pasted = std::mem::take(&mut self.inputs[0]);
        let mut inputs = line.inputs.clone();
        for (at, (typed, input)) in self.inputs.iter().zip(command.inputs).enumerate().skip(1) {
            // Discord demands some text in a required option. A placeholder such as a dash or a dot
            // is therefore dropped without a note.
            let is_other = typed.contains(char::is_alphanumeric) && *typed != pasted;
            match inputs.get_mut(at) {
                None => inputs.push(typed.clone()),
                Some(own) if own.is_empty() => own.clone_from(typed),
                Some(own) if is_other && own != typed.trim() => {
                    let (option, typed) = (command.messages.name(language, input.id), quote(typed));
                    self.notes.push(say!(
                        language,
                        "pasted-unused",
                        option = option,
                        typed = typed
                    ));
                }
                Some(_) => {}
            }
        }
        let is_open = |(option, _): &(AnyParam, String)| !line.names(option.id);
        let options = line.options.iter().cloned().chain(self.options.into_iter().filter(is_open));
        // A word without a name continues the value before it, and is kept or dropped with that.
        let mut is_kept = true;
        let outer_form = self.form_options.split_whitespace().filter(|word| {
            is_kept = word.split_once([':', '=']).map_or(is_kept, |(id, _)| !line.names(id));
            is_kept
        });
        let form_options = outer_form.chain(line.form_options.split_whitespace());
        let form_options = Vec::from_iter(form_options).join(" ");
        Self { command, inputs, options: options.collect(), form_options, ..self }
    }
}

/// Parses the line of `command` in a pasted text. A search's reply has two lines, the search's own
/// and then that of what it found, and both may have been pasted.
fn own_line(command: &'static Command, text: &str) -> Option<Request> {
    let start = |command: &Command| {
        let input = command.inputs.first()?.id;
        text.rfind(&format!("/{} {input}:", command.id))
    };
    let is_line = |before: &str| before.trim_start_matches(['`', ' ', '\n']).starts_with('/');
    let end = command.found.and_then(start).unwrap_or(text.len());
    let as_found =
        || Request::parse(command, &text[start(command).filter(|&at| is_line(&text[..at]))?..]);
    Request::parse(command, &text[..end]).or_else(as_found)
}
