//! The rules for one [`Roster`], as bit masks.
//!
//! A *stance* is one way for a lane's blocks to stand, and a lane has at most six. Each stance is one bit of a
//! word, lane after lane, so a position is a word with one bit set for each lane that has blocks. The target's lane
//! comes first, so the lowest bit set is the target's column. Its place at the goal is left out.

use super::roster::{BITS_PER_ROW, Lane, Roster, bit};
use crate::search::bits;
use crate::sliding::generate::{Draft, Frame};
use crate::sliding::model::Metric;

const MAX_STANCES: usize = u64::BITS as usize;
/// The most cells that a block can slide: alone in its lane, and as the first of two.
const LONGEST_SLIDE: usize = 4;
const LONGEST_FIRST_SLIDE: usize = 2;
const MAX_TARGET_STANCES: usize = 4;

#[derive(Clone, Copy, Default)]
struct Stance {
    /// The other lanes' stances that share a cell with it.
    clashes: u64,
    /// All the stances of its lane.
    siblings: u64,
    cells: u64,
    lane: u8,
    /// Where its blocks start along the lane. A block alone counts as the second.
    offsets: [u8; 2],
}

pub(super) struct Stances {
    frame: Frame,
    /// All the cells of the board.
    area: u64,
    lanes: Vec<Lane>,
    all: [Stance; MAX_STANCES],
    /// For each byte of a position and each value of it: the stances that clash with those.
    clashes_by_byte: Box<[[u64; 256]; 8]>,
    /// The stances that a step of a lane's last block leads to from the stance one bit lower.
    last_steps: u64,
    /// Likewise for the first of two blocks, from one bit lower and from two.
    first_steps: [u64; 2],
    /// The stances of each lane that has blocks.
    pub by_lane: Vec<u64>,
    /// For each column of the target: the stances that keep it from finishing in one move.
    hindrances: [u64; MAX_TARGET_STANCES],
}

impl Stances {
    pub fn new(frame: Frame) -> Self {
        Self {
            frame,
            area: frame.area.cells().map(bit).sum(),
            lanes: frame.lanes(),
            all: [Stance::default(); MAX_STANCES],
            clashes_by_byte: Box::new([[0; 256]; 8]),
            last_steps: 0,
            first_steps: [0; 2],
            by_lane: Vec::new(),
            hindrances: [0; MAX_TARGET_STANCES],
        }
    }

    /// Takes up `roster`. `None` if a crew fills its lane or does not fit, or if there are too many stances.
    pub fn load(&mut self, roster: Roster) -> Option<()> {
        self.by_lane.clear();
        (self.last_steps, self.first_steps) = (0, [0; 2]);
        let mut count = 0;
        for lane in (0..self.lanes.len()).filter(|&lane| !roster.crew(lane).is_empty()) {
            let first = count;
            count = self.list(roster, lane, first).filter(|&end| end > first)?;
            let siblings = u64::MAX >> (MAX_STANCES - (count - first)) << first;
            self.by_lane.push(siblings);
            for stance in first..count {
                self.all[stance].siblings = siblings;
                self.link(stance, first);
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
        for (stances, table) in self.all[..count].chunks(8).zip(&mut *self.clashes_by_byte) {
            for (bit, stance) in stances.iter().enumerate() {
                let (without, with) = table.split_at_mut(1 << bit);
                with.iter_mut().zip(without).for_each(|(with, without)| *with = *without | stance.clashes);
            }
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
        let (first_length, last_length) =
            if let [first, last] = *crew { (first, last) } else { (0, crew[0]) };
        for start in 0..=if first_length == 0 { 0 } else { slack } {
            for last in start + first_length..=slack + first_length - i32::from(lane == 0) {
                let cells = line.cells(start, first_length) | line.cells(last, last_length);
                if cells & roster.walls == 0 {
                    let (lane, offsets) = (lane as u8, [start as u8, last as u8]);
                    *self.all.get_mut(end)? = Stance { cells, lane, offsets, ..Stance::default() };
                    end += 1;
                }
            }
        }
        Some(end)
    }

    /// Notes the steps that lead up to `stance` in a lane whose stances begin at `first`. In the order of
    /// [`Self::list`], none comes from more than two bits lower.
    fn link(&mut self, stance: usize, first: usize) {
        let [start, last] = self.all[stance].offsets;
        for gap in 1..=(stance - first).min(2) {
            let [start_below, last_below] = self.all[stance - gap].offsets;
            self.last_steps |= u64::from((start_below, last_below + 1) == (start, last)) << stance;
            self.first_steps[gap - 1] |= u64::from((start_below + 1, last_below) == (start, last)) << stance;
        }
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

    /// The stances that one move leads to. All lanes step at once, for as long as their stances are clear.
    #[inline(always)]
    pub fn moves(&self, position: u64) -> u64 {
        let clashes = |byte: usize| self.clashes_by_byte[byte][usize::from((position >> (8 * byte)) as u8)];
        let clear = !(0..8).fold(0, |all, byte| all | clashes(byte));
        let further = if self.frame.metric == Metric::Steps { 0 } else { clear };
        let (last, [near, far]) = (self.last_steps, self.first_steps);
        let mut moves = 0;
        let (mut up, mut down, mut open) = (position, position, clear);
        for _ in 0..LONGEST_SLIDE {
            (up, down) = (up << 1 & last & open, (down & last) >> 1 & open);
            (moves, open) = (moves | up | down, further);
        }
        (up, down, open) = (position, position, clear);
        for _ in 0..LONGEST_FIRST_SLIDE {
            up = (up << 1 & near | up << 2 & far) & open;
            down = ((down & near) >> 1 | (down & far) >> 2) & open;
            (moves, open) = (moves | up | down, further);
        }
        moves
    }

    #[inline(always)]
    pub fn moved(&self, position: u64, stance: usize) -> u64 {
        position & !self.get(stance).siblings | 1 << stance
    }

    /// How many sides of empty cells face another empty cell. The more there are, the closer the blocks are packed.
    pub fn openness(&self, position: u64) -> u32 {
        let empty = bits(position).fold(self.area, |empty, stance| empty & !self.get(stance).cells);
        (empty & empty >> 1).count_ones() + (empty & empty >> BITS_PER_ROW).count_ones()
    }

    /// A position of `roster`, which is the one last loaded.
    pub fn draft(&self, roster: Roster, position: u64) -> Draft {
        let blocks = bits(position).flat_map(|stance| {
            let Stance { lane, offsets, .. } = self.all[stance];
            let (line, crew) = (self.lanes[usize::from(lane)], roster.crew(lane.into()));
            crew.iter()
                .rev()
                .zip(offsets.into_iter().rev())
                .map(move |(&length, offset)| line.block(offset.into(), length))
        });
        Draft { blocks: blocks.collect(), walls: roster.wall_cells() }
    }
}
