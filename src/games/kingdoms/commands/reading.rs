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

/// The budget steps for reading one letter, assuming the worst case of a misspelt text.
const STEPS_A_LETTER: u64 = 2_500;
/// The further steps for each letter and unit, since a word is compared with every unit's names.
const STEPS_A_LETTER_AND_UNIT: u64 = 6;

/// The units that a request is about, which are the retail game's or a mod's, and its options.
#[derive(Clone)]
pub struct Reader {
    pub catalog: Arc<Catalog>,
    pub options: Options,
}

impl Reader {
    pub fn new(request: &Request, cx: &Context) -> Result<Self, FieldMistake> {
        Self::with_saved(request, cx, |_| Vec::new())
    }

    /// Reads a request's options and chooses its mod. `saved` gives the texts of the saved builds
    /// that the request names, each with the index of its input, since they may name a mod too. A
    /// form's options are in the build language, so `2500 mana` works there as well.
    pub fn with_saved<'a>(
        request: &Request,
        cx: &Context,
        saved: impl FnOnce(&Catalog) -> Vec<(usize, &'a str)>,
    ) -> Result<Self, FieldMistake> {
        let apart = request.values_apart().map_err(|boxed| {
            let (field, mut mistake) = *boxed;
            // As in a build, the mistake covers the option's name too.
            if !matches!(mistake.kind, OptionMistake::BadValue(_, BadValue::Count(_))) {
                mistake.span = Span::from(0..mistake.span.end);
            }
            request.option_mistake(field, mistake, cx.language)
        })?;
        let retail = Self::retail(cx).map_err(|why| FieldMistake::in_input(0, why))?;
        let (apart, rest) = lift_options(request, apart, cx)?;
        let form = retail.catalog.read_options(&rest, request.command.options);
        let given =
            form.map_err(|mistake| retail.mistake(request, Field::FormOptions, mistake, cx))?;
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

    /// A reader for a text that is not part of a request, as in autocomplete. Returns `None` if the
    /// text's mod is missing.
    pub fn for_text(text: &str, given: &Values, cx: &Context) -> Option<Self> {
        let retail = Self::retail(cx).ok()?;
        let options = Options { given: given.clone(), ..retail.options };
        let choice = retail.catalog.mod_in(text).or_else(|| options.all().get(&MOD));
        Some(Self { catalog: chosen(&choice.unwrap_or_default(), cx).ok()?, options })
    }

    /// Finds the mod that the texts name. A mod named in one holds for all, so naming two different
    /// mods is a mistake.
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

    /// Reads a text that names only a side, perhaps with some of `options` beside it. Returns
    /// `None` for any other text.
    pub fn side_in(&self, text: &str, options: &[AnyParam]) -> Option<Values> {
        let typed = self.catalog.read_options(text, options).ok();
        // A mod's side is no keyword if its name resembles a unit's, so it is also looked up by
        // name.
        typed.filter(|typed| typed.get(&SIDE).is_some()).or_else(|| {
            let roster = self.roster();
            let side = SideName::new(text).filter(|name| roster.side(name).is_some())?;
            let is_unit = |unit: UnitId| {
                SideName::new(roster[unit].name(Language::English)).as_ref() == Some(&side)
            };
            (!roster.ids().any(is_unit)).then(|| Values::default().with(&SIDE, side))
        })
    }

    /// The roster of the balance that the options choose.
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

    /// Puts a mistake in `text` into words, in the user's language.
    pub fn explain(
        &self,
        text: &str,
        mistake: Mistake,
        cx: &Context,
    ) -> phrase::Mistake<Explained> {
        let balance = self.catalog.balance_in(text);
        let roster = balance.map_or(self.roster(), |balance| self.catalog.roster(balance));
        let word = quote(mistake.span.of(text));
        mistake.map(|kind| explain(cx.language, roster, &kind, &word))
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

/// Takes `scouts` and `attack` out of a form's options and adds them to `given`. They are not words
/// of the build language, in which `scouts` is a unit. Also returns the form's text with spaces in
/// their place, so that the spans of later mistakes stay right.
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
            request.command.option(name).filter(|option| [SCOUTS.any, ATTACK.any].contains(option))
        {
            let value = Span::from(word.start + name.len() + 1..word.end);
            lifted.read_at(option, text, value).map_err(|mistake| {
                request.option_mistake(Field::FormOptions, mistake, cx.language)
            })?;
            rest.replace_range(word.start..word.end, &" ".repeat(word.end - word.start));
        }
    }
    Ok((lifted.or(&given), rest))
}

/// The game's own settings, which a replay line can leave unnamed. With a mod they do not include
/// the mana and the side, since a mod has its own starting mana and its own sides.
pub fn usual(line: &Request) -> Values {
    let is_mod = |(option, value): &(AnyParam, String)| {
        *option == MOD.any && *value != ModChoice::None.print()
    };
    let usual = line.command.usual();
    if line.options.iter().any(is_mod) { usual.with(&MANA, None).with(&SIDE, None) } else { usual }
}

/// Writes a side into `text`, so that it keeps that side beside texts of other sides. A mod's side
/// is written as `side=…`, because its name could be taken for a unit's.
pub fn of_side(side: &str, text: &str) -> String {
    if SIDES.contains(&side) { format!("{side}: {text}") } else { format!("{text} / side={side}") }
}

/// A mistake that is about a whole input and not about one word of it.
pub fn whole_mistake(input: usize, view: PlanView, kind: &MistakeKind) -> FieldMistake {
    FieldMistake::in_input(input, explain(view.language, view.player.roster, kind, ""))
}

/// The mistake for a mod that is missing. If the `mod` option named it, the `likely` mod is offered
/// as a fix.
fn missing(request: &Request, why: Explained, likely: Option<String>) -> FieldMistake {
    let Some(at) = request.options.iter().position(|(option, _)| *option == MOD.any) else {
        return FieldMistake::in_input(0, why);
    };
    let fix = likely.map(|name| format!("{}:{name}", MOD.any.id));
    let mistake = phrase::Mistake::new(why, Span::default()).with_fix(fix);
    FieldMistake { field: Field::Option(at), mistake: Box::new(mistake) }
}
