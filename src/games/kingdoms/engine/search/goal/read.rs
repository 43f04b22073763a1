//! Reads a goal, and refuses one that no build could meet.

use super::plain::plain;
use super::target::Goal;
use crate::games::kingdoms::engine::build::{
    Instruction, Line, MAX_JOBS, Mistake, MistakeKind, Options, Player, Purpose, Reading,
    check_limits,
};
use crate::games::kingdoms::engine::figures::{Mana, Rating, Sites};
use crate::games::kingdoms::engine::options::{AT, DISTANCE, INCOME, PACE, Pace, SITES};
use crate::games::kingdoms::engine::units::{Catalog, UnitId, Word};
use crate::phrase::Span;

/// Units, each with the place in the text that asks for it.
type Wanted = Vec<(UnitId, Span)>;

impl Catalog {
    /// Reads a goal in the same way as [`Self::read`] reads a build.
    pub fn read_goal(&self, text: &str, options: &Options) -> Result<Reading<Goal>, Mistake> {
        let mut draft = self.draft(&self.scan(text), Purpose::Goal, options)?;
        let values = draft.asked.clone().or(&options.defaults);
        // The answer spells out each site's rating, so the `site` option is only used to rate the
        // sites that were given as a count.
        let usual = std::mem::replace(&mut draft.setup.site, Rating::SINGLE);
        draft.setup.skirmish.pace = values.get(&PACE).unwrap_or(Pace::Game);
        let has_enemy = draft.setup.skirmish.enemy_distance().is_some();
        draft.setup.skirmish.distance = None;
        if has_enemy && draft.asked.get(&DISTANCE).is_some() {
            return Err(Mistake::new(MistakeKind::DistanceNeedsAgainst, Span::default()));
        }
        let player = Player::new(self, draft.setup);
        let whole = |kind| Mistake::new(kind, Span::from(0..text.len()));
        check_limits(player, &draft.read.lines)?;
        let (counted, mix) = wanted(player, &draft.read.lines)?;
        if !mix.is_empty() {
            draft.setup.skirmish.at.get_or_insert(options.defaults.get(&AT).unwrap_or_default());
        } else if draft.setup.skirmish.at.is_some() {
            return Err(whole(MistakeKind::AtNeedsNonstop));
        }

        let on_sites =
            Vec::from_iter(counted.iter().filter(|&&(unit, _)| player.unit(unit).needs_site));
        // A prerequisite may need a site too.
        let core = |sites: &Sites| plain(player, &[&counted[..], &mix].concat(), sites);
        let needed = core(&Sites::default())?.jobs().filter(|job| job.site.is_some()).count();
        let asked_sites = values.get(&SITES).and_then(|reach| reach.sites(usual));
        let alike = |count: usize| Sites::new(vec![usual; count.min(Sites::MAX)]);
        let count = Sites::default().ratings().len().max(needed);
        let sites = asked_sites.clone().unwrap_or_else(|| alike(count));
        let given = sites.ratings().len();
        if needed > given {
            let span = on_sites.get(given).map_or(Span::default(), |&&(_, span)| span);
            return Err(Mistake::new(MistakeKind::TooFewSites { needed, given }, span));
        }

        let units = |wanted: &Wanted| wanted.iter().map(|&(unit, _)| unit).collect();
        let mut goal = Goal {
            core: core(&sites)?,
            units: units(&counted),
            mix: units(&mix),
            sites,
            thoroughness: 1.0,
            income: Mana(draft.asked.get(&INCOME).unwrap_or_default().get().into()),
            helping: draft.setup.skirmish.helping,
        };
        // Unless the player has said how many sites there are, add sites until they give the
        // income.
        while !goal.has_income(player, &goal.plain(player)) {
            let given = goal.sites.ratings().len();
            if asked_sites.is_some() || given == Sites::MAX {
                return Err(whole(MistakeKind::TooLittleIncome(goal.plain(player).income(player))));
            }
            goal.sites = alike(given + 1);
        }
        if goal.plain(player).steps.len() > MAX_JOBS {
            return Err(whole(MistakeKind::TooManyJobs));
        }
        Ok(draft.with(goal))
    }
}

/// Splits a goal's lines into the counted units and those with `nonstop`.
fn wanted(player: Player, lines: &[Line<UnitId>]) -> Result<(Wanted, Wanted), Mistake> {
    let (mut counted, mut mix) = (Vec::new(), Vec::new());
    for line in lines {
        match (line.label, line.instruction, line.mode.map(|mode| mode.word)) {
            (None, Instruction::Make(unit, None), None) => counted.push((unit, line.span)),
            (None, Instruction::Make(unit, None), Some(Word::Nonstop)) => {
                if !player.unit(unit).is_troop() {
                    return Err(Mistake::new(MistakeKind::NotATroop(unit), line.span));
                }
                mix.push((unit, line.span));
            }
            (label, ..) => {
                let span = label.map_or(line.span, |label| label.span);
                return Err(Mistake::new(MistakeKind::NotAGoal, span));
            }
        }
    }
    Ok((counted, mix))
}
