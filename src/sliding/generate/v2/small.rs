//! Boards of up to 6×6: a climb among rosters.

use super::atlas::Atlas;
use super::roster::{CREWS, Roster, bit};
use super::shortlist::Shortlist;
use crate::generation::{Random, Work, scramble};
use crate::sliding::generate::{Draft, Frame};

const BUDGET: usize = 200_000_000;

pub(super) async fn search(frame: Frame, shortlist: &mut Shortlist<'_>, random: &mut Random, work: &Work) {
    let mut atlas = work.or_stop(Atlas::new(frame, work)).await;
    let (mut effort, mut budget) = (0, BUDGET);
    let mut current: Option<(i32, Roster)> = None;
    let (mut peak, mut failures) = (i32::MIN, 0);
    let (seed_cap, cap) = (4000, 16000);
    while effort < budget && !shortlist.is_content() {
        failures += 1;
        if failures > 300 {
            (current, peak, failures) = (None, i32::MIN, 0);
        }
        let roster = match current {
            Some((_, roster)) => varied(frame, roster, random),
            None => fresh(frame, random),
        };
        let is_charted = atlas.chart(roster, seed_cap, cap, work).await;
        effort += 1000 + atlas.len().min(seed_cap);
        if !is_charted || atlas.longest() == 0 {
            continue;
        }
        work.reached(atlas.longest());
        let length = atlas.longest().min(shortlist.aim.max);
        if shortlist.wants(length) {
            let salt = random.word();
            let rank = |&&position: &&u64| (position.trailing_zeros() / 2, scramble(position ^ salt));
            if let Some(&position) = atlas.positions_at(length).iter().min_by_key(rank) {
                shortlist.offer(&atlas.draft(position), length).await;
            }
            if shortlist.has_any() {
                budget = budget.min(effort + BUDGET / 64);
            }
        }
        let score = 16 * length as i32 - 4 * (atlas.len() as u64).pow(2).ilog2() as i32;
        let slack = random.word().trailing_zeros() as i32 * 24;
        if score > peak {
            (peak, failures) = (score, 0);
        }
        if current.is_none_or(|(best, _)| score + slack >= best) {
            current = Some((score, roster));
        }
    }
}

fn rewalled(frame: Frame, mut walls: u64, random: &mut Random) -> u64 {
    let mut draft = Draft {
        blocks: Vec::new(),
        walls: frame.area.cells().filter(|&cell| walls & bit(cell) != 0).collect(),
    };
    if !draft.walls.is_empty() {
        draft.walls.remove(random.index(&draft.walls));
    }
    frame.add_walls(&mut draft, random);
    walls = 0;
    draft.walls.iter().fold(walls, |walls, &wall| walls | bit(wall))
}

fn recrew(frame: Frame, roster: &mut Roster, random: &mut Random) {
    let lane = 1 + random.below(frame.area.width + frame.area.height - 1) as usize;
    roster.crews[lane] =
        (roster.crews[lane] + 1 + random.below(CREWS.len() as i32 - 1) as u8) % CREWS.len() as u8;
}

fn fresh(frame: Frame, random: &mut Random) -> Roster {
    let mut roster = Roster { walls: rewalled(frame, 0, random), ..Roster::EMPTY };
    let fill = frame.cells() * 2 / 3 - random.below(frame.cells());
    let fill = if random.one_in(4) { fill } else { frame.cells() * 2 / 3 };
    for _ in 0..100 {
        if roster.cells_filled() >= fill {
            break;
        }
        recrew(frame, &mut roster, random);
    }
    roster
}

fn varied(frame: Frame, mut roster: Roster, random: &mut Random) -> Roster {
    if frame.walls > 0 && random.one_in(4) {
        roster.walls = rewalled(frame, roster.walls, random);
        return roster;
    }
    recrew(frame, &mut roster, random);
    if random.one_in(2) {
        recrew(frame, &mut roster, random);
    }
    roster
}
