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
const POLISHING_EFFORT: usize = 600_000;
const DRAFT_EFFORT: usize = 200;
const PATIENCE: u32 = 600;
/// The walk often returns to a roster, so this many extents are remembered. That changes nothing but the speed.
const REMEMBERED: usize = 1 << 13;

pub(super) async fn search(frame: Frame, shortlist: &mut Shortlist<'_>, random: &mut Random, work: &Work) {
    let total = EFFORT_PER_CELL_CUBED * frame.cells().pow(3) as usize;
    let budget = Budget { total, lengthening: total / LENGTHENING_DIVISOR, polishing: POLISHING_EFFORT };
    let mut lease = work.memory.lease();
    let mut atlas = work.or_stop(Atlas::new(frame, &mut lease)).await;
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
        if shortlist.wants(length) {
            shortlist.offer(&atlas.pick(length, frame.goal.x - taste.way, random), length).await;
        }
        annealing.consider(roster, score(length, extent.positions, taste.crowding(roster.lengths())), random);
    }
}
