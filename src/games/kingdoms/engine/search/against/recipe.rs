//! A plain opening: lodestones, factories, towers, more lodestones, and troops nonstop.

use crate::games::kingdoms::engine::build::{Build, Builder, Job, Player, Repeat, Step, Task};
use crate::games::kingdoms::engine::economy::Estimator;
use crate::games::kingdoms::engine::figures::Sites;
use crate::games::kingdoms::engine::options::Helping;
use crate::games::kingdoms::engine::search::annealing::climb;
use crate::games::kingdoms::engine::search::goal::Draft;
use crate::games::kingdoms::engine::units::UnitId;

const MAX_FACTORIES: usize = 12;
/// What income and a further order are worth beside the army, in mana. They only settle near ties.
const INCOME_WORTH: f64 = 2.0;
const STEP_COST: f64 = 3.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Recipe {
    /// One round of the troops.
    pub mix: Vec<UnitId>,
    pub towers: Vec<UnitId>,
    pub counts: Counts,
}

/// The lodestones before the factories and after them, the factories of the first troop and of
/// another's, and how many builders the monarch helps in turn.
pub type Counts = [usize; 5];

impl Recipe {
    /// With the counts that give the dearest army at the player's time, by the estimate.
    pub fn tuned(
        player: Player,
        sites: &Sites,
        mix: Vec<UnitId>,
        towers: Vec<UnitId>,
    ) -> Option<Self> {
        let (mut estimator, most) = (Estimator::new(player), sites.ratings().len());
        let mut worth = |counts: Counts| {
            let build =
                Self { mix: mix.clone(), towers: towers.clone(), counts }.build(player, sites)?;
            let estimate = estimator.run(&build)?;
            let extras =
                INCOME_WORTH * build.income(player).0 - STEP_COST * build.steps.len() as f64;
            Some(estimate.army + 0.3 * estimate.army_under_way + extras)
        };
        let starts = [
            [0, most.min(3), 1, 1, 0],
            [most.min(2), most.saturating_sub(2).min(3), 2, 1, 0],
            [most.min(8), 0, 1, 1, 0],
        ];
        let climb = |start| climb(start, |&it| neighbours(it), |&it| worth(it));
        let (_, counts) =
            starts.into_iter().filter_map(climb).max_by(|a, b| a.0.total_cmp(&b.0))?;
        Some(Self { mix, towers, counts })
    }

    /// `None` if the counts make no sense, or the side cannot make it.
    pub fn build(&self, player: Player, sites: &Sites) -> Option<Build> {
        let [before, after, first, second, helped] = self.counts;
        let mut draft = Draft::new(player, sites);
        let lodestone = player.side().lodestone;
        (0..before).try_for_each(|_| draft.add(lodestone?))?;
        let mut factories: Vec<(UnitId, UnitId)> = Vec::new();
        let (mut counts, mut helpable) = ([first, second].into_iter(), Vec::new());
        for &troop in &self.mix {
            let chain = player.roster.chain_to(troop, &draft.at_hand)?;
            chain.iter().try_for_each(|&link| draft.add(link))?;
            if let Some(&factory) = chain.last() {
                let count = counts.next().unwrap_or(1);
                (1..=MAX_FACTORIES).contains(&count).then_some(())?;
                (1..count).try_for_each(|_| draft.add(factory))?;
            }
            if factories.is_empty() {
                helpable = chain;
            }
            factories.push((troop, draft.maker(troop)?));
        }
        (counts.all(|it| it == 1) && helped <= helpable.len()).then_some(())?;
        for &tower in &self.towers {
            player
                .roster
                .chain_to(tower, &draft.at_hand)?
                .into_iter()
                .chain([tower])
                .try_for_each(|it| draft.add(it))?;
        }
        (0..after).try_for_each(|_| draft.add(lodestone?))?;
        for (unit, factory) in factories {
            let task = Task::Make(Job { unit, site: None, becomes: None });
            draft.build.steps.push(Step {
                by: draft.first(factory)?,
                task,
                crew: Some(factory),
                repeat: Repeat::Nonstop,
            });
        }
        for &whom in &helpable[helpable.len() - helped..] {
            (player.setup.skirmish.helping == Helping::Yes).then_some(())?;
            draft.build.steps.push(Step::new(Builder::MONARCH, Task::Help(draft.first(whom)?)));
        }
        draft.build.is_within_limits(player).then_some(draft.build)
    }
}

/// One count more or less, or one lodestone moved.
fn neighbours(counts: Counts) -> impl Iterator<Item = Counts> {
    const CHANGES: [[isize; 5]; 9] = [
        [1, 0, 0, 0, 0],
        [0, 1, 0, 0, 0],
        [0, 0, 1, 0, 0],
        [0, 0, 0, 1, 0],
        [0, 0, 0, 0, 1],
        [1, -1, 0, 0, 0],
        [1, 0, 1, 0, 0],
        [0, 0, -1, 0, 1],
        [0, -1, 0, 0, 1],
    ];
    let changed = move |(change, sign): ([isize; 5], isize)| {
        let mut changed = counts;
        for (count, change) in changed.iter_mut().zip(change) {
            *count = count.checked_add_signed(change * sign)?;
        }
        Some(changed)
    };
    CHANGES.into_iter().flat_map(|it| [(it, 1), (it, -1)]).filter_map(changed)
}
