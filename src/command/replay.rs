//! The replay line: a request as the slash command that asks it.

use std::fmt;

use super::table::{Command, Request};

/// An invisible character that tells typed text from the line's own field names.
pub(super) const GUARD: char = '\u{2060}';
pub(super) const FORM_OPTIONS: &str = "options";

fn names(command: &Command) -> impl Iterator<Item = &'static str> {
    let inputs = command.inputs.iter().map(|input| input.id);
    inputs.chain(command.options.iter().map(|option| option.id)).chain([FORM_OPTIONS])
}

impl Request {
    /// Reads what [`fmt::Display`] wrote, if it is a line of this command.
    pub fn parse(command: &'static Command, line: &str) -> Option<Self> {
        let rest = line.strip_prefix('/')?.strip_prefix(command.id)?;
        let (rest, form_options) =
            rest.split_once(&format!(" {FORM_OPTIONS}:")).unwrap_or((rest, ""));
        let starts_of =
            |name| Vec::from_iter(rest.match_indices(&format!(" {name}:")).map(|it| (it.0, name)));
        let mut starts: Vec<_> = names(command).flat_map(starts_of).collect();
        starts.sort_unstable();
        starts.first().filter(|&&(at, _)| at == 0)?;

        let mut request =
            Self { form_options: form_options.replace(GUARD, ""), ..Self::new(command, []) };
        let ends = starts.iter().skip(1).map(|&(at, _)| at).chain([rest.len()]);
        for (&(start, name), end) in starts.iter().zip(ends) {
            let value = rest.get(start + name.len() + 2..end)?.replace(GUARD, "");
            if let Some(&option) = command.options.iter().find(|option| option.id == name) {
                request.options.push((option, value));
            } else {
                command.inputs.get(request.inputs.len()).filter(|input| input.id == name)?;
                request.inputs.push(value);
            }
        }
        (!request.inputs.is_empty()).then_some(request)
    }
}

/// Never has two backticks in a row, and so can stand in a code block.
impl fmt::Display for Request {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let inputs = self.command.inputs.iter().map(|input| input.id).zip(&self.inputs);
        let options = self.options.iter().map(|(option, value)| (option.id, value));
        let form = Some((FORM_OPTIONS, &self.form_options)).filter(|(_, text)| !text.is_empty());
        write!(f, "/{}", self.command.id)?;
        for (name, value) in inputs.chain(options).chain(form) {
            let unticked = value.replace(GUARD, "").replace('`', &format!("{GUARD}`{GUARD}"));
            let guard = |text: String, name| {
                text.replace(&format!(" {name}:"), &format!(" {name}{GUARD}:"))
            };
            write!(f, " {name}:{}", names(self.command).fold(unticked, guard))?;
        }
        Ok(())
    }
}
