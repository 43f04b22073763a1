//! What the commands share in reading a request.

use std::sync::Arc;

use crate::command::{Context, Field, FieldMistake, Request};
use crate::games::kingdoms::engine::{
    ATTACK, BALANCE, Catalog, MANA, Mistake, MistakeKind, Options, Player, Reading, Roster, SCOUTS,
    SIDE, SIDES, SideName, UnitId,
};
use crate::games::kingdoms::mods::chosen;
use crate::games::kingdoms::report::{PlanView, explain};
use crate::games::kingdoms::words::say;
use crate::param::{AnyParam, BadValue, MOD, ModChoice, OptionMistake, Value, Values};
use crate::phrase::{self, Language, Span};
use crate::report::{Explained, quote};

/// What a letter of a misspelt text takes to read. Each word is compared with every unit's names.
const STEPS_A_LETTER: u64 = 2_500;
const STEPS_A_LETTER_AND_UNIT: u64 = 6;

/// The game that a request is about, and its options.
#[derive(Clone)]
pub struct Reader {
    pub catalog: Arc<Catalog>,
    pub options: Options,
}

impl Reader {
    pub fn new(request: &Request, cx: &Context) -> Result<Self, FieldMistake> {
        Self::with_saved(request, cx, |_| Vec::new())
    }

    /// `saved` gives the texts of the saved builds that the request names, each with its input.
    /// A form's options are in the build language, so `2500 mana` works there too.
    pub fn with_saved<'a>(
        request: &Request,
        cx: &Context,
        saved: impl FnOnce(&Catalog) -> Vec<(usize, &'a str)>,
    ) -> Result<Self, FieldMistake> {
        let apart = request.values_apart().map_err(|it| {
            let (field, mut mistake) = *it;
            // As in a build, the mistake covers the option's name too.
            if !matches!(mistake.kind, OptionMistake::BadValue(_, BadValue::Count(_))) {
                mistake.span = Span::from(0..mistake.span.end);
            }
            request.option_mistake(field, mistake, cx.language)
        })?;
        let retail = Self::retail(cx).map_err(|why| FieldMistake::in_input(0, why))?;
        let (apart, rest) = lift_options(request, apart, cx)?;
        let form = retail.catalog.read_options(&rest, request.command.options);
        let given = form.map_err(|it| retail.mistake(request, Field::FormOptions, it, cx))?;
        let given = given.or(&apart);
        let typed = request.inputs.iter().map(String::as_str).enumerate();
        let choice = match retail.named_mod(typed, cx)?.or_else(|| given.get(&MOD)) {
            None => retail.named_mod(saved(&retail.catalog).into_iter(), cx)?,
            asked => asked,
        };
        let given = given.with(&MOD, choice);
        let options = Options { given, ..retail.options };
        let catalog = chosen(&options.all().get(&MOD).unwrap_or_default(), cx);
        let catalog = catalog.map_err(|(why, likely)| missing(request, why, likely));
        let reader = Self { catalog: catalog.as_ref().map_or(retail.catalog, Arc::clone), options };
        request.inputs.iter().chain([&rest]).for_each(|text| reader.charge(text, cx));
        catalog.map(|_| reader)
    }

    /// Charges the budget for reading `text` once.
    pub fn charge(&self, text: &str, cx: &Context) {
        let steps = STEPS_A_LETTER + STEPS_A_LETTER_AND_UNIT * self.catalog.size() as u64;
        cx.budget.spend(steps * phrase::letters(text).len() as u64);
    }

    pub fn retail(cx: &Context) -> Result<Self, Explained> {
        let options = Options { defaults: cx.defaults(), ..Options::default() };
        Ok(Self { catalog: chosen(&ModChoice::None, cx).map_err(|(why, _)| why)?, options })
    }

    /// For a text that is not yet a request. `None` if its mod is missing.
    pub fn for_text(text: &str, given: &Values, cx: &Context) -> Option<Self> {
        let retail = Self::retail(cx).ok()?;
        let options = Options { given: given.clone(), ..retail.options };
        let choice = retail.catalog.mod_in(text).or_else(|| options.all().get(&MOD));
        Some(Self { catalog: chosen(&choice.unwrap_or_default(), cx).ok()?, options })
    }

    /// A mod that one text names holds for all.
    fn named_mod<'a>(
        &self,
        texts: impl Iterator<Item = (usize, &'a str)>,
        cx: &Context,
    ) -> Result<Option<ModChoice>, FieldMistake> {
        let mut typed = texts.filter_map(|(at, text)| Some((at, self.catalog.mod_in(text)?)));
        let first = typed.next().map(|(_, choice)| choice);
        match typed.find(|(_, other)| Some(other) != first.as_ref()) {
            None => Ok(first),
            Some((at, _)) => {
                let (title, hint) = (
                    say!(cx.language, "mistake-two-mods"),
                    say!(cx.language, "mistake-two-mods-hint"),
                );
                Err(FieldMistake::in_input(at, Explained::new(title, hint)))
            }
        }
    }

    /// The side that `text` names, with those of `options` that stand beside it. `None` for any other text.
    pub fn side_in(&self, text: &str, options: &[AnyParam]) -> Option<Values> {
        let typed = self.catalog.read_options(text, options).ok();
        // A mod's side may have a name that is no keyword, since it is like a unit's.
        typed.filter(|typed| typed.get(&SIDE).is_some()).or_else(|| {
            let roster = self.roster();
            let side = SideName::new(text).filter(|name| roster.side(name).is_some())?;
            let is_unit = |unit: UnitId| {
                SideName::new(roster[unit].name(Language::English)).as_ref() == Some(&side)
            };
            (!roster.ids().any(is_unit)).then(|| Values::default().with(&SIDE, side))
        })
    }

    /// That of the balance in the options.
    pub fn roster(&self) -> &Roster {
        self.catalog.roster(self.options.all().get(&BALANCE).unwrap_or_default())
    }

    pub fn mistake(
        &self,
        request: &Request,
        field: Field,
        mistake: Mistake,
        cx: &Context,
    ) -> FieldMistake {
        FieldMistake { field, mistake: Box::new(self.explain(&request.text(field), mistake, cx)) }
    }

    pub fn explain(&self, text: &str, it: Mistake, cx: &Context) -> phrase::Mistake<Explained> {
        let balance = self.catalog.balance_in(text);
        let roster = balance.map_or(self.roster(), |balance| self.catalog.roster(balance));
        let word = quote(it.span.of(text));
        it.map(|kind| explain(cx.language, roster, &kind, &word))
    }

    pub fn view<'a, T>(&'a self, reading: &'a Reading<T>, cx: &'a Context) -> PlanView<'a> {
        PlanView {
            player: Player::new(&self.catalog, reading.setup).within(&cx.budget),
            language: cx.language,
            cx,
            asked: &reading.asked,
            assumptions: &reading.assumptions,
            label: "",
        }
    }
}

/// Adds the options of a form that are no words of the build language, since `scouts` is also a
/// unit. Gives the form's text with spaces in their place.
fn lift_options(
    request: &Request,
    given: Values,
    cx: &Context,
) -> Result<(Values, String), FieldMistake> {
    let (text, mut lifted, mut rest) =
        (&request.form_options, Values::default(), request.form_options.clone());
    for word in Span::chunks(text) {
        let Some((name, _)) = word.of(text).split_once([':', '=']) else { continue };
        if let Some(option) =
            request.command.option(name).filter(|it| [SCOUTS.any, ATTACK.any].contains(it))
        {
            let value = Span::from(word.start + name.len() + 1..word.end);
            lifted
                .read_at(option, text, value)
                .map_err(|it| request.option_mistake(Field::FormOptions, it, cx.language))?;
            rest.replace_range(word.start..word.end, &" ".repeat(word.end - word.start));
        }
    }
    Ok((lifted.or(&given), rest))
}

/// The game's own settings for a replay line. A mod has its own starting mana and its own sides.
pub fn usual(line: &Request) -> Values {
    let is_mod = |(option, value): &(AnyParam, String)| {
        *option == MOD.any && *value != ModChoice::None.print()
    };
    let usual = line.command.usual();
    if line.options.iter().any(is_mod) { usual.with(&MANA, None).with(&SIDE, None) } else { usual }
}

/// A text that keeps its side beside texts of other sides. A mod's side may be named like a unit.
pub fn of_side(side: &str, text: &str) -> String {
    if SIDES.contains(&side) { format!("{side}: {text}") } else { format!("{text} / side={side}") }
}

pub fn whole_mistake(input: usize, view: PlanView, kind: &MistakeKind) -> FieldMistake {
    FieldMistake::in_input(input, explain(view.language, view.player.roster, kind, ""))
}

/// Offers the `likely` mod where the option names the missing one.
fn missing(request: &Request, why: Explained, likely: Option<String>) -> FieldMistake {
    let Some(at) = request.options.iter().position(|(option, _)| *option == MOD.any) else {
        return FieldMistake::in_input(0, why);
    };
    let fix = likely.map(|name| format!("{}:{name}", MOD.any.id));
    let mistake = phrase::Mistake::new(why, Span::default()).with_fix(fix);
    FieldMistake { field: Field::Option(at), mistake: Box::new(mistake) }
}
