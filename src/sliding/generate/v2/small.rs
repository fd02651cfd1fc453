//! Boards of up to 6×6: annealing among [rosters](Roster), each scored by its hardest position.
//!
//! One roster stands for many clusters, and has only some 55 near neighbours. So the few rosters that allow 45
//! slides or more are far easier to climb to than their boards are.

use super::annealing::{Annealing, score};
use super::atlas::{Atlas, Extent};
use super::roster::Roster;
use super::shortlist::{Budget, Shortlist};
use crate::generation::{Random, Work};
use crate::sliding::generate::Frame;

/// Effort is counted in positions, and the whole budget grows with the cube of the number of cells.
const EFFORT_PER_CELL_CUBED: usize = 8000;
const LENGTHENING_DIVISOR: usize = 16;
const FUSSINESS_DIVISOR: usize = 64;
const POLISHING_EFFORT: usize = 150_000;
const DRAFT_EFFORT: usize = 200;
const PATIENCE: u32 = 600;
/// Rosters with many finishing positions are slow to chart, and needed only for lengths that few rosters have.
const COMMON_FINISHING: usize = 700;
const RARE_FINISHING: usize = 4000;
const RARE_LENGTH: u32 = 40;
/// The walk often returns to a roster, so this many extents are remembered. That changes nothing but the speed.
const REMEMBERED: usize = 1 << 13;

pub(super) async fn search(frame: Frame, shortlist: &mut Shortlist<'_>, random: &mut Random, work: &Work) {
    let total = EFFORT_PER_CELL_CUBED * frame.cells().pow(3) as usize;
    let budget = Budget { total, lengthening: total / LENGTHENING_DIVISOR, polishing: POLISHING_EFFORT };
    let max_finishing = if shortlist.aim.min < RARE_LENGTH { COMMON_FINISHING } else { RARE_FINISHING };
    let mut lease = work.memory.lease();
    let mut atlas = work.or_stop(Atlas::new(frame, max_finishing, &mut lease)).await;
    let mut remembered: Vec<Option<(Roster, Extent)>> = work.or_stop(lease.allocate(REMEMBERED)).await;
    remembered.resize(REMEMBERED, None);

    let (aim, taste) = (shortlist.aim, shortlist.taste);
    let mut annealing: Annealing<Roster> = Annealing::new(PATIENCE);
    while shortlist.is_open(budget) {
        let roster = match annealing.next_parent() {
            Some(parent) => parent.varied(frame, random),
            None => Roster::fresh(frame, random),
        };
        let memory = &mut remembered[roster.mark() as usize % REMEMBERED];
        let extent = match *memory {
            Some((known, extent)) if known == roster && !shortlist.wants(extent.longest.min(aim.max)) => {
                extent
            }
            _ => atlas.chart(roster, work).await,
        };
        *memory = Some((roster, extent));
        shortlist.effort += DRAFT_EFFORT + extent.positions;
        work.spend(1).await;
        work.reached(extent.longest);

        let length = extent.longest.min(aim.max);
        if length == 0 {
            continue;
        }
        // A hard roster has positions of every lesser length, and would turn up for many seeds. So
        // for as long as can be afforded, a level must be its roster's hardest.
        let overshoot =
            if shortlist.effort < total / FUSSINESS_DIVISOR { extent.longest - length } else { 0 };
        if overshoot == 0 && shortlist.wants(length) {
            shortlist.offer(&atlas.pick(length, frame.goal.x - taste.way, random), length).await;
        }
        let flaws = taste.block_flaws(roster.lengths());
        annealing.consider(roster, score(length.saturating_sub(overshoot), extent.positions, flaws), random);
    }
}
