//! What the commands share in reading a request.

use crate::command::{Context, Field, FieldMistake, Request};
use crate::games::kingdoms::engine::{
    CATALOG, Game, Mistake, MistakeKind, Options, Purpose, Reading, Setup,
};
use crate::games::kingdoms::report::{PlanView, explain};
use crate::param::{BadValue, OptionMistake, Values};
use crate::phrase::Span;

pub fn mistake(request: &Request, field: Field, mistake: Mistake, cx: &Context) -> FieldMistake {
    let roster = CATALOG.roster(Setup::new(&cx.defaults()).balance);
    request.mistake(field, mistake, |kind, word| explain(cx.language, roster, kind, word))
}

pub fn whole_mistake(input: usize, view: PlanView, kind: &MistakeKind) -> FieldMistake {
    FieldMistake::in_input(input, explain(view.language, view.game.roster, kind, ""))
}

/// A form's options are in the build language, so `2500 mana` works there too.
pub fn options(request: &Request, cx: &Context) -> Result<Options, FieldMistake> {
    let apart = request.values_apart().map_err(|(field, mut mistake)| {
        // As in a build, the mistake covers the option's name too.
        if !matches!(mistake.kind, OptionMistake::BadValue(_, BadValue::Count(_))) {
            mistake.span = Span::from(0..mistake.span.end);
        }
        request.option_mistake(field, mistake, cx.language)
    })?;
    let form = CATALOG.read_options(&request.form_options, request.command.options);
    let given = form.map_err(|it| mistake(request, Field::FormOptions, it, cx))?.or(&apart);
    Ok(Options { given, defaults: cx.defaults() })
}

pub fn complete(typed: &str, purpose: Purpose, given: &Values, cx: &Context) -> Vec<String> {
    let options = Options { given: given.clone(), defaults: cx.defaults() };
    CATALOG.complete(typed, purpose, &options, cx.language)
}

pub fn view<'a, T>(reading: &'a Reading<T>, cx: &'a Context) -> PlanView<'a> {
    PlanView {
        game: Game::new(&CATALOG, reading.setup),
        language: cx.language,
        cx,
        asked: &reading.asked,
        assumptions: &reading.assumptions,
    }
}
