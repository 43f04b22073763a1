//! Lays a mod over the game's own tables, one balance at a time.

use super::changes::{Changes, Remark};
use super::figures::{ModFigures, UnitFile, UnitFiles};
use super::files::{BadMod, Limit};
use super::unit::{is_plain_id, plain_name};
use crate::games::kingdoms::engine::options::{Balance, SideName};
use crate::games::kingdoms::engine::units::retail::Retail;
use crate::games::kingdoms::engine::units::roster::{Roster, Side};
use crate::games::kingdoms::engine::units::side::SideSet;
use crate::games::kingdoms::engine::units::unit::{Kind, UnitId};

const _: () = assert!(Limit::Sides.most() <= SideSet::CAPACITY);

/// The game's own figures with a mod's on top of them.
pub struct Layers<'a> {
    retail: &'a Retail,
    /// The mod's figures, which are empty for the game without a mod.
    own: &'a ModFigures,
    /// The ids of the units in both balances, sorted. A unit's index here is its [`UnitId`].
    codes: Vec<&'a str>,
}

fn files(figures: &ModFigures, balance: Balance) -> &UnitFiles {
    match balance {
        Balance::Standard => &figures.standard,
        Balance::Crusades => &figures.crusades,
    }
}

impl<'a> Layers<'a> {
    pub fn new(retail: &'a Retail, own: &'a ModFigures) -> Self {
        let layers = [&retail.figures.standard, &own.standard, &own.crusades];
        let mut codes =
            Vec::from_iter(layers.into_iter().flat_map(|layer| layer.keys()).map(String::as_str));
        codes.retain(|code| is_plain_id(code));
        codes.sort_unstable();
        codes.dedup();
        Self { retail, own, codes }
    }

    pub fn id(&self, code: &str) -> Option<UnitId> {
        self.codes.binary_search(&code).ok().map(UnitId)
    }

    fn retail_file(&self, balance: Balance, code: &str) -> Option<&'a UnitFile> {
        files(&self.retail.figures, balance).get(code)?.as_ref()
    }

    /// Returns the mod's file for a unit if it has one, and otherwise the game's. A unit that the
    /// mod removes gives `None`.
    fn file(&self, balance: Balance, code: &str) -> Option<(UnitId, &'a UnitFile)> {
        let own = files(self.own, balance).get(code).map(Option::as_ref);
        self.id(code).zip(own.unwrap_or_else(|| self.retail_file(balance, code)))
    }

    /// Builds the roster of one balance, and lists what the mod changes in it.
    pub fn roster(&self, balance: Balance) -> Result<(Roster, Changes), BadMod> {
        let unit = |&code: &&str| {
            // A unit that only the other balance has is read from there, so that the mistake of
            // asking for it here can name it.
            let mut balances = [balance, Balance::Standard, Balance::Crusades].into_iter();
            let file = balances.find_map(|tried| self.file(tried, code));
            let mut unit = file.map_or(&UnitFile::default(), |(_, file)| file).unit(code)?;
            unit.is_from_mod = files(self.own, balance).contains_key(code);
            unit.is_incomplete =
                unit.is_from_mod && file.is_some_and(|(_, file)| file.keys.is_empty());
            let retail = self.retail_file(balance, code).and_then(|file| file.body.as_ref());
            retail.filter(|_| unit.is_incomplete).inspect(|body| unit.body.complete_from(body));
            Ok(unit)
        };
        let units = self.codes.iter().map(unit).collect::<Result<_, BadMod>>()?;
        let roster = Roster { units, sides: Vec::new() };
        let mut merge = Merge { layers: self, balance, roster, changes: Changes::default() };
        merge.add_menus()?;
        merge.add_sides()?;
        merge.share_out_units();
        merge.note_units()?;
        Ok((merge.roster, merge.changes))
    }
}

/// A roster that is being put together, with the changes noted so far.
struct Merge<'a> {
    layers: &'a Layers<'a>,
    balance: Balance,
    roster: Roster,
    changes: Changes,
}

impl Merge<'_> {
    fn add_menus(&mut self) -> Result<(), BadMod> {
        let Layers { retail, own, .. } = self.layers;
        for (menus, is_own) in [(&retail.figures.menus, false), (&own.menus, true)] {
            for (builder, products) in menus {
                for product in products {
                    let remark = self.add_entry(builder, product).filter(|_| is_own);
                    remark.inspect(|&remark| {
                        self.changes.note(remark, format!("{builder}/{product}"));
                    });
                }
            }
        }
        let is_long = self.roster.units.iter().any(|unit| unit.menu.len() > Limit::Menu.most());
        if is_long { Err(BadMod::Over(Limit::Menu)) } else { Ok(()) }
    }

    /// Adds a product to a builder's menu. The remark says that it was added or why it could not
    /// be, and `None` means that the menu had it already.
    fn add_entry(&mut self, builder: &str, product: &str) -> Option<Remark> {
        let file = |code| self.layers.file(self.balance, code);
        match (file(builder), file(product)) {
            (None, _) => Some(Remark::UnknownBuilder),
            (_, None) => Some(Remark::UnknownProduct),
            (Some((_, file)), _) if !file.can_build() => Some(Remark::NotABuilder),
            (Some((builder, _)), Some((product, _))) => {
                let menu = &mut self.roster.units[builder.0].menu;
                (!menu.contains(&product)).then(|| menu.push(product)).map(|()| Remark::MenuEntry)
            }
        }
    }

    fn add_sides(&mut self) -> Result<(), BadMod> {
        let Layers { retail, own, .. } = self.layers;
        for side in &retail.figures.sides {
            self.declare(&side.name, &side.commander, true);
        }
        for side in &own.sides {
            if self.leader(&side.commander).is_none() {
                self.changes.note(Remark::Leaderless, &side.name);
            } else if let Some(id) = self.declare(&side.name, &side.commander, true) {
                self.changes.note(Remark::Side, id.as_str());
            }
        }
        for (code, file) in files(own, self.balance) {
            if let Some(file) = file.as_ref().filter(|file| file.commander)
                && let Some(id) = self.declare(&file.name, code, false)
            {
                self.changes.note(Remark::Side, id.as_str());
            }
        }
        match self.roster.sides.len() {
            0 => Err(BadMod::Empty),
            count if count > Limit::Sides.most() => Err(BadMod::Over(Limit::Sides)),
            _ => Ok(()),
        }
    }

    /// Returns the unit with this id if it has a menu, which it needs to lead a side.
    fn leader(&self, code: &str) -> Option<UnitId> {
        self.layers.id(code).filter(|&id| self.roster[id].is_builder())
    }

    /// Makes `monarch` the leader of a side and returns that side's id, unless it is no builder or
    /// already leads one. If a side has this name, it gets the new monarch when `replaces` is set.
    /// Otherwise a new side is added, under its monarch's id if the name is taken.
    fn declare(&mut self, name: &str, monarch: &str, replaces: bool) -> Option<SideName> {
        let code = SideName::new(monarch)?;
        let name = plain_name(name).unwrap_or_else(|| monarch.to_owned());
        let (monarch, sides) = (self.leader(monarch)?, &mut self.roster.sides);
        sides.iter().all(|side| side.monarch != monarch).then_some(())?;
        let named = SideName::new(&name).unwrap_or_else(|| code.clone());
        if let Some(side) = sides.iter_mut().find(|side| replaces && side.id == named) {
            side.monarch = monarch;
            return Some(named);
        }
        let id = [named, code].into_iter().find(|id| sides.iter().all(|side| side.id != *id))?;
        sides.push(Side { id: id.clone(), name, monarch, lodestone: None });
        Some(id)
    }

    /// Gives each side the units that its monarch's menu leads to, and those of the game's units
    /// for that side that are on no menu. Also fills in each side's lodestone and each unit's
    /// makers.
    fn share_out_units(&mut self) {
        let roster = &mut self.roster;
        for side in roster.sides() {
            let monarch = roster[side].monarch;
            let unbuildable = self.layers.retail.unbuildable.iter();
            let unbuildable = unbuildable.filter(|(_, id)| id == roster[side].id.as_str());
            let unbuildable =
                unbuildable.filter_map(|(code, _)| self.layers.file(self.balance, code));
            let firsts = [monarch].into_iter().chain(unbuildable.map(|(id, _)| id));
            for unit in Vec::from_iter(firsts.flat_map(|first| roster.reached_from(first))) {
                roster.units[unit.0].sides.insert(side);
            }
            roster.sides[side.0].lodestone = lodestone(roster, monarch);
            let monarch = &mut roster.units[monarch.0];
            (monarch.kind, monarch.needs_site) = (Kind::Monarch, false);
        }
        for maker in Vec::from_iter(roster.ids()) {
            for product in roster[maker].menu.clone() {
                roster.units[product.0].makers.push(maker);
            }
        }
    }

    /// Notes what each of the mod's unit files adds, changes, removes or leaves out.
    fn note_units(&mut self) -> Result<(), BadMod> {
        for (code, file) in files(self.layers.own, self.balance) {
            let retail = self.layers.retail_file(self.balance, code);
            let unit = self.layers.id(code).map(|id| &self.roster[id]);
            let remark = match (file, unit.filter(|unit| !unit.sides.is_empty())) {
                (None, _) => retail.map(|_| Remark::Removed),
                (Some(_), None) => Some(Remark::Unreached),
                (Some(file), Some(unit)) => {
                    file.gaps(unit).for_each(|gap| self.changes.note(gap, code));
                    match retail {
                        None => Some(Remark::Added),
                        Some(old) => (!old.unit(code)?.plays_like(unit)).then_some(Remark::Changed),
                    }
                }
            };
            remark.inspect(|&remark| self.changes.note(remark, code));
        }
        Ok(())
    }
}

/// Returns the first unit on the monarch's menu that earns mana on a site. If that is one of the
/// game's and the mod adds another of the same name, the mod's is preferred.
fn lodestone(roster: &Roster, monarch: UnitId) -> Option<UnitId> {
    let mut earners = roster[monarch].menu.iter().copied().filter(|&id| roster[id].is_lodestone());
    let first = earners.next()?;
    let is_its_double = |&id: &UnitId| {
        !roster[first].is_from_mod
            && roster[id].is_from_mod
            && roster[id].is_namesake(&roster[first])
    };
    earners.find(is_its_double).or(Some(first))
}
