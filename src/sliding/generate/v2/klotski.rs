//! Levels of Klotski's family. Its clusters are few and large, so random packings soon meet them all.

use super::shortlist::Shortlist;
use crate::generation::{Random, Work, scramble};
use crate::search::Limits;
use crate::sliding::explore::analyze;
use crate::sliding::generate::{Draft, Frame};
use crate::sliding::model::{Puzzle, Rect};

const BUDGET: usize = 12_000_000;
const MAX_CLUSTER: usize = 100_000;
const DRAFT_EFFORT: usize = 200;
const GAPS: usize = 2;

pub(super) async fn search(frame: Frame, shortlist: &mut Shortlist<'_>, random: &mut Random, work: &Work) {
    let (mut effort, mut budget) = (0, BUDGET);
    while effort < budget && !shortlist.is_content() {
        let draft = frame.puzzle(&packing(frame, random));
        let limits = Limits { states: MAX_CLUSTER, ..work.limits() };
        let cluster = work.finish(analyze(&draft, frame.metric, limits)).await;
        effort += DRAFT_EFFORT + cluster.as_ref().map_or(MAX_CLUSTER, |cluster| cluster.states);
        let Some(cluster) = cluster else { continue };
        let hardest = cluster.hardest_length().unwrap_or(0) as u32;
        work.reached(hardest);
        let length = hardest.min(shortlist.aim.max);
        let salt = random.word();
        if length > 0
            && shortlist.wants(length)
            && let Some(position) =
                cluster.positions_at(length as usize).min_by_key(|position| rank(frame, position, salt))
        {
            shortlist.offer(&Draft::of(&position), length).await;
        }
        if shortlist.has_any() {
            budget = budget.min(effort + BUDGET / 16);
        }
    }
}

fn rank(frame: Frame, position: &Puzzle, salt: u64) -> (bool, i32, u64) {
    let mark =
        |Rect { x, y, width, height }| scramble(salt ^ (x << 12 | y << 8 | width << 4 | height) as u64);
    let marks = position.blocks.iter().fold(0, |marks, block| marks ^ mark(block.rect));
    (frame.has_full_lane(&Draft::of(position)), position.target().rect.y, marks)
}

/// A solved board with [`GAPS`] empty cells.
fn packing(frame: Frame, random: &mut Random) -> Draft {
    let mut draft = Draft { blocks: vec![frame.goal], walls: Vec::new() };
    frame.add_walls(&mut draft, random);
    let singles = random.within(1..4) as usize * 2;
    let mut open = frame.cells() as usize - frame.walls - 4;
    for _ in 0..8 * frame.cells() {
        let (width, height) = random.pick(&[(1, 2), (2, 1)]);
        let block = Rect { x: 0, y: 0, width, height }.at(frame.random_cell(random));
        if open >= GAPS + singles + 2 && frame.area.contains(block) && draft.is_free(block) {
            draft.blocks.push(block);
            open -= 2;
        }
    }
    while open > GAPS {
        let block = frame.random_cell(random).into();
        if draft.is_free(block) {
            draft.blocks.push(block);
            open -= 1;
        }
    }
    draft
}
