//! The rules for one [`Roster`], as bit masks.
//!
//! A *stance* is one way for a lane's blocks to stand, and a lane has at most six. Each stance is one bit of a
//! word, lane after lane, so a position is a word with one bit set for each lane that has blocks. The target's lane
//! comes first, so the lowest bit set is the target's column. Its place at the goal is left out.

use super::roster::{Lane, Roster};
use crate::search::bits;
use crate::sliding::generate::{Draft, Frame};
use crate::sliding::model::Metric;

const MAX_STANCES: usize = u64::BITS as usize;
/// How many sets of stances a lane has.
const LANE_SETS: usize = 1 << 6;
const MAX_TARGET_STANCES: usize = 4;

#[derive(Clone, Copy, Default)]
struct Stance {
    /// The other lanes' stances that share a cell with it.
    clashes: u64,
    /// All the stances of its lane.
    siblings: u64,
    cells: u64,
    lane: u8,
    /// Where its blocks start along the lane. With one block, the second is 0.
    offsets: [u8; 2],
    /// The bit of its lane's first stance.
    first: u8,
}

pub(super) struct Stances {
    frame: Frame,
    lanes: Vec<Lane>,
    all: [Stance; MAX_STANCES],
    /// For a stance, and the set of its siblings that clash with nothing: those that one move leads to.
    reach: Vec<[u8; LANE_SETS]>,
    /// The stances of each lane that has blocks.
    pub by_lane: Vec<u64>,
    /// For each column of the target: the stances that keep it from finishing in one move.
    hindrances: [u64; MAX_TARGET_STANCES],
}

impl Stances {
    pub fn new(frame: Frame) -> Self {
        Self {
            frame,
            lanes: frame.lanes(),
            all: [Stance::default(); MAX_STANCES],
            reach: vec![[0; LANE_SETS]; MAX_STANCES],
            by_lane: Vec::new(),
            hindrances: [0; MAX_TARGET_STANCES],
        }
    }

    /// Takes up `roster`. `None` if a crew fills its lane or does not fit, or if there are too many stances.
    pub fn load(&mut self, roster: Roster) -> Option<()> {
        self.by_lane.clear();
        let mut count = 0;
        for lane in (0..self.lanes.len()).filter(|&lane| !roster.crew(lane).is_empty()) {
            let first = count;
            count = self.list(roster, lane, first).filter(|&end| end > first)?;
            let siblings = u64::MAX >> (MAX_STANCES - (count - first)) << first;
            self.by_lane.push(siblings);
            for stance in first..count {
                self.all[stance].siblings = siblings;
                self.reach[stance] = self.reach_from(stance);
            }
        }
        let mut covering = [0u64; u64::BITS as usize];
        for (index, stance) in self.all[..count].iter().enumerate() {
            bits(stance.cells).for_each(|cell| covering[cell] |= 1 << index);
        }
        let standing_on = |cells: u64| bits(cells).fold(0, |all, cell| all | covering[cell]);
        for stance in &mut self.all[..count] {
            stance.clashes = standing_on(stance.cells) & !stance.siblings;
        }
        let (row, goal) = (self.lanes[0], self.frame.goal);
        // In steps, the target itself is a hindrance unless it is beside the goal.
        let too_far = if self.frame.metric == Metric::Steps { (1 << (goal.x - 1)) - 1 } else { 0 };
        for x in 0..goal.x {
            self.hindrances[x as usize] =
                standing_on(row.cells(x, row.length - x)) & !self.by_lane[0] | too_far;
        }
        Some(())
    }

    /// Writes a lane's stances from the bit `first` on, and gives their end.
    fn list(&mut self, roster: Roster, lane: usize, first: usize) -> Option<usize> {
        let (line, crew) = (self.lanes[lane], roster.crew(lane));
        let slack = Some(line.length - crew.iter().sum::<i32>()).filter(|&slack| slack > 0)?;
        let mut end = first;
        for start in 0..=slack - i32::from(lane == 0) {
            let seconds = if crew.len() == 2 { start + crew[0]..=slack + crew[0] } else { 0..=0 };
            for second in seconds {
                let cells = line.cells(start, crew[0]) | line.cells(second, *crew.get(1).unwrap_or(&0));
                if cells & roster.walls == 0 {
                    let (lane, offsets, first) = (lane as u8, [start as u8, second as u8], first as u8);
                    *self.all.get_mut(end)? = Stance { cells, lane, offsets, first, ..Stance::default() };
                    end += 1;
                }
            }
        }
        Some(end)
    }

    /// A move takes one block through a run of stances, all of which must exist and be clear.
    fn reach_from(&self, from: usize) -> [u8; LANE_SETS] {
        let Stance { siblings, offsets: start, first, .. } = self.all[from];
        let apart = |a: [u8; 2], b: [u8; 2]| u32::from(a[0].abs_diff(b[0]) + a[1].abs_diff(b[1]));
        let farthest = if self.frame.metric == Metric::Steps { 1 } else { u32::MAX };
        let mut reach = [0; LANE_SETS];
        for to in bits(siblings) {
            let end = self.all[to].offsets;
            let distance = apart(start, end);
            if (start[0] == end[0]) == (start[1] == end[1]) || distance > farthest {
                continue;
            }
            let is_between = |&other: &usize| {
                apart(start, self.all[other].offsets) + apart(self.all[other].offsets, end) == distance
            };
            let run: u8 = bits(siblings).filter(is_between).map(|other| 1 << (other as u8 - first)).sum();
            if run.count_ones() == distance + 1 {
                for (clear, reach) in (0..).zip(&mut reach) {
                    *reach |= u8::from(clear & run == run) << (to as u8 - first);
                }
            }
        }
        reach
    }

    /// The `%` tells the compiler that the index is in range.
    #[inline(always)]
    fn get(&self, stance: usize) -> &Stance {
        &self.all[stance % MAX_STANCES]
    }

    #[inline(always)]
    pub fn clashes(&self, stance: usize) -> u64 {
        self.get(stance).clashes
    }

    /// The stances that would keep the target of `position` from finishing in one move.
    #[inline(always)]
    pub fn hindrances(&self, position: u64) -> u64 {
        self.hindrances[position.trailing_zeros() as usize % MAX_TARGET_STANCES]
    }

    /// The stances that one move leads to.
    #[inline(always)]
    pub fn moves(&self, position: u64) -> u64 {
        let clear = !bits(position).fold(0, |all, stance| all | self.clashes(stance));
        let reach = &self.reach[..MAX_STANCES];
        bits(position).fold(0, |moves, stance| {
            let first = self.get(stance).first;
            moves | u64::from(reach[stance % MAX_STANCES][(clear >> first) as usize % LANE_SETS]) << first
        })
    }

    #[inline(always)]
    pub fn moved(&self, position: u64, stance: usize) -> u64 {
        position & !self.get(stance).siblings | 1 << stance
    }

    /// A position of `roster`, which is the one last loaded.
    pub fn draft(&self, roster: Roster, position: u64) -> Draft {
        let blocks = bits(position).flat_map(|stance| {
            let Stance { lane, offsets, .. } = self.all[stance];
            let (line, crew) = (self.lanes[usize::from(lane)], roster.crew(lane.into()));
            crew.iter().zip(offsets).map(move |(&length, offset)| line.block(offset.into(), length))
        });
        Draft { blocks: blocks.collect(), walls: roster.wall_cells() }
    }
}
