//! Makes a unit from its file, with the game's defaults for what the file leaves out.

use super::changes::Remark;
use super::figures::UnitFile;
use super::files::{BadMod, MAX_FIGURE, complete_body};
use crate::games::kingdoms::engine::figures::{Mana, narrow};
use crate::games::kingdoms::engine::units::side::SideSet;
use crate::games::kingdoms::engine::units::unit::{Kind, Unit};

const DEFAULT_TIME: f64 = 100.0;
const DEFAULT_WORKERTIME: f64 = 1.0;
/// The least `buildtime`. Any shorter one is done in one tick too, and this floor keeps the unit's
/// share of work finite.
const MIN_TIME: f64 = 1e-6;

impl UnitFile {
    /// Makes the unit that this file describes. Its menu and sides are filled in by the merge.
    pub(super) fn unit(&self, code: &str) -> Result<Unit, BadMod> {
        // Figures are stored as decimals and may come back off by their last bit, so each is
        // rounded to 32 bits again.
        let workertime = narrow(self.workertime.unwrap_or(DEFAULT_WORKERTIME));
        let figures = [
            ("buildcost", self.buildcost),
            ("buildtime", self.buildtime),
            ("workertime", workertime),
            ("mogriumincome", self.mogriumincome),
            ("mogriumstorage", self.mogriumstorage),
        ];
        let is_sound = |figure: f64| figure.abs() <= MAX_FIGURE;
        if let Some((key, _)) = figures.into_iter().find(|&(_, figure)| !is_sound(figure)) {
            return Err(BadMod::Figure { file: code.to_owned(), key });
        }
        let time =
            if self.buildtime > 0.0 { narrow(self.buildtime.max(MIN_TIME)) } else { DEFAULT_TIME };
        let name = plain_name(&self.name).unwrap_or_else(|| code.to_owned());
        let mut body = self.body.clone().unwrap_or_default();
        complete_body(&mut body, &self.keys);
        body.weapons
            .iter_mut()
            .for_each(|weapon| weapon.name = plain_name(&weapon.name).unwrap_or_default());
        Ok(Unit {
            code: code.to_owned(),
            ukrainian: name.clone(),
            english: name,
            sides: SideSet::default(),
            kind: if self.is_mobile { Kind::Mobile } else { Kind::Building },
            cost: Mana(if self.buildcost > 0.0 { narrow(self.buildcost) } else { time }),
            time,
            income: Mana(narrow(self.mogriumincome)),
            storage: Mana(narrow(self.mogriumstorage)),
            needs_site: self.has_site && !self.is_mobile,
            limit: Some(self.totalallowed as usize).filter(|&limit| limit > 0),
            workertime,
            helps_with_all: !self.builderlimited,
            is_from_mod: false,
            is_incomplete: false,
            menu: Vec::new(),
            makers: Vec::new(),
            doors: None,
            pad: Vec::new(),
            body,
        })
    }

    pub(super) fn can_build(&self) -> bool {
        self.builder && self.workertime.is_none_or(|workertime| workertime > 0.0)
    }

    /// Yields a remark for each figure that `unit` needs and this file leaves out.
    pub(super) fn gaps(&self, unit: &Unit) -> impl Iterator<Item = Remark> {
        let is_built = !unit.makers.is_empty();
        let gaps = [
            (is_built && self.buildtime <= 0.0, Remark::DefaultTime),
            (is_built && self.buildcost <= 0.0, Remark::DefaultCost),
            (unit.is_builder() && self.workertime.is_none(), Remark::DefaultWorkertime),
            (self.body.is_none(), Remark::NoFightFigures),
        ];
        gaps.into_iter().filter_map(|(applies, gap)| applies.then_some(gap))
    }
}

/// Cleans an uploaded name of the signs that chat takes for markup, a link or a mention. Returns
/// `None` if no letter or digit is left.
pub(super) fn plain_name(name: &str) -> Option<String> {
    let plain = |c: char| match c {
        '[' | '{' | '<' => '(',
        ']' | '}' | '>' => ')',
        '`' => '\'',
        _ if c.is_alphanumeric() || "'-(),.+&!?".contains(c) => c,
        _ => ' ',
    };
    let name = String::from_iter(name.chars().map(plain));
    let name = name.trim_start_matches(|c: char| !c.is_alphanumeric() && c != '(');
    name.contains(char::is_alphanumeric).then(|| Vec::from_iter(name.split_whitespace()).join(" "))
}

/// Whether an id can stand in a reply and be typed in a build.
pub(super) fn is_plain_id(id: &str) -> bool {
    id.contains(char::is_alphanumeric)
        && id.chars().all(|c| c.is_alphanumeric() || " _-.'".contains(c))
}
