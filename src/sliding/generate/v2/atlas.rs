//! Every solvable position of a [`Roster`], by distance: a breadth-first search backwards from all the goals.

use super::roster::{CREWS, Lane, Roster, bit};
use crate::generation::Work;
use crate::search::{OutOfMemory, bits};
use crate::sliding::generate::{Draft, Frame};
use crate::sliding::model::Metric;

/// One way for a lane's blocks to stand.
#[derive(Clone, Copy, Default)]
struct Stance {
    /// The other lanes' stances that share a cell with it.
    clashes: u64,
    /// All the stances of its lane.
    siblings: u64,
    cells: u64,
    lane: u8,
    offsets: [u8; 2],
    /// The bit of its lane's first stance.
    first: u8,
}

pub(super) struct Atlas {
    frame: Frame,
    lanes: Vec<Lane>,
    roster: Roster,
    stances: [Stance; 64],
    /// For a stance, and those of its lane that are clear: the ones that a move leads to.
    reach: Box<[[u8; 64]; 64]>,
    /// The stances of each lane that has blocks.
    choices: Vec<u64>,
    /// For each place of the target: the stances that keep it from finishing in one move.
    hindrances: [u64; 8],
    positions: Vec<u64>,
    layer_ends: Vec<usize>,
    table: Vec<u64>,
    shift: u32,
    _lease: crate::search::Lease,
}

const MAX_POSITIONS: usize = 1 << 16;

impl Atlas {
    pub fn new(frame: Frame, work: &Work) -> Result<Self, OutOfMemory> {
        let mut lease = work.memory.lease();
        Ok(Self {
            frame,
            lanes: frame.lanes(),
            roster: Roster::EMPTY,
            stances: [Stance::default(); 64],
            reach: Box::new([[0; 64]; 64]),
            choices: Vec::new(),
            hindrances: [0; 8],
            positions: lease.allocate(MAX_POSITIONS + 64)?,
            layer_ends: Vec::new(),
            table: lease.allocate(4 * MAX_POSITIONS)?,
            shift: 0,
            _lease: lease,
        })
    }

    pub fn longest(&self) -> u32 {
        self.layer_ends.len() as u32
    }

    pub fn len(&self) -> usize {
        self.positions.len()
    }

    pub fn positions_at(&self, length: u32) -> &[u64] {
        let layer = length as usize - 1;
        &self.positions
            [layer.checked_sub(1).map_or(0, |before| self.layer_ends[before])..self.layer_ends[layer]]
    }

    pub fn draft(&self, position: u64) -> Draft {
        let mut blocks = Vec::new();
        for Stance { lane, offsets, .. } in bits(position).map(|stance| self.stances[stance]) {
            let crew = self.crew(lane.into()).iter().zip(offsets);
            blocks
                .extend(crew.map(|(&length, offset)| self.lanes[lane as usize].block(offset.into(), length)));
        }
        let walls = self.frame.area.cells().filter(|&cell| self.roster.walls & bit(cell) != 0).collect();
        Draft { blocks, walls }
    }

    fn crew(&self, lane: usize) -> &'static [i32] {
        if lane == 0 { &[2] } else { CREWS[self.roster.crews[lane] as usize] }
    }

    fn prepare(&mut self) -> Option<()> {
        let mut count = 0;
        let mut covering = [0u64; 64];
        self.choices.clear();
        for (index, &lane) in self.lanes.iter().enumerate() {
            let crew = self.crew(index);
            if crew.is_empty() {
                continue;
            }
            let first = count;
            let span =
                |offset: i32, length: i32| (offset..offset + length).fold(0, |m, o| m | bit(lane.cell(o)));
            let last = lane.length - crew.iter().sum::<i32>();
            if last <= 0 {
                return None;
            }
            for a in 0..=last - i32::from(index == 0) {
                for b in a..=if crew.len() == 2 { last } else { a } {
                    let b = b + crew[0];
                    let cells = span(a, crew[0]) | crew.get(1).map_or(0, |&length| span(b, length));
                    if cells & self.roster.walls == 0 {
                        let offsets = [a as u8, if crew.len() == 2 { b as u8 } else { 0 }];
                        *self.stances.get_mut(count)? = Stance {
                            cells,
                            lane: index as u8,
                            offsets,
                            first: first as u8,
                            ..Stance::default()
                        };
                        count += 1;
                    }
                }
            }
            if count == first {
                return None;
            }
            let siblings = (u64::MAX >> (64 - (count - first))) << first;
            self.choices.push(siblings);
            for from in first..count {
                self.stances[from].siblings = siblings;
                bits(self.stances[from].cells).for_each(|cell| covering[cell] |= 1 << from);
                self.reach[from] = [0; 64];
                let start = self.stances[from].offsets;
                for to in first..count {
                    let end = self.stances[to].offsets;
                    let steps = [0, 1].map(|block| start[block].abs_diff(end[block]));
                    let is_between = |other: usize| {
                        (0..2).all(|block| {
                            let offset = self.stances[other].offsets[block];
                            offset.abs_diff(start[block]) + offset.abs_diff(end[block]) == steps[block]
                        })
                    };
                    let way: u32 = (first..count)
                        .filter(|&other| is_between(other))
                        .map(|other| 1 << (other - first))
                        .sum();
                    let distance = steps[0] + steps[1];
                    if distance == 0
                        || steps[0].min(steps[1]) > 0
                        || way.count_ones() != u32::from(distance) + 1
                        || distance > 1 && self.frame.metric == Metric::Steps
                    {
                        continue;
                    }
                    for clear in 0..64 {
                        self.reach[from][clear as usize] |= u8::from(clear & way == way) << (to - first);
                    }
                }
            }
        }
        for stance in &mut self.stances[..count] {
            stance.clashes = bits(stance.cells).fold(0, |all, cell| all | covering[cell]) & !stance.siblings;
        }
        let (row, goal) = (self.lanes[0], self.frame.goal.x);
        for place in 0..goal {
            let way = (place..row.length)
                .fold(0, |all, x| all | covering[bit(row.cell(x)).trailing_zeros() as usize]);
            let too_far = if self.frame.metric == Metric::Steps { (1 << (goal - 1)) - 1 } else { 0 };
            self.hindrances[place as usize] = way & !self.choices[0] | too_far;
        }
        Some(())
    }

    fn list_finishing(&mut self, lane: usize, position: u64, barred: u64, cap: usize) {
        let Some(&choices) = self.choices.get(lane) else { return self.positions.push(position) };
        for stance in bits(choices & !barred) {
            if self.positions.len() <= cap {
                self.list_finishing(
                    lane + 1,
                    position | 1 << stance,
                    barred | self.stances[stance].clashes,
                    cap,
                );
            }
        }
    }

    /// `false` if there are more than `cap` positions.
    pub async fn chart(&mut self, roster: Roster, seed_cap: usize, cap: usize, work: &Work) -> bool {
        self.roster = roster;
        self.positions.clear();
        self.layer_ends.clear();
        work.spend(100).await;
        if self.prepare().is_none() {
            return false;
        }
        for place in bits(self.choices[0]) {
            if self.hindrances[place] >> place & 1 == 0 {
                self.list_finishing(1, 1 << place, self.hindrances[place], seed_cap);
            }
        }
        if self.len() > seed_cap {
            work.spend(self.len() / 4).await;
            return false;
        }
        let slots = (2 * cap).next_power_of_two();
        self.shift = 64 - slots.ilog2();
        self.table.clear();
        self.table.resize(slots, 0);
        let mut start = 0;
        while start < self.len() {
            let end = self.len();
            self.layer_ends.push(end);
            self.expand(start..end, cap);
            work.spend(end - start).await;
            if self.len() > cap {
                return false;
            }
            start = end;
        }
        true
    }

    fn expand(&mut self, layer: std::ops::Range<usize>, cap: usize) {
        let depth = self.layer_ends.len();
        let mask = self.table.len() - 1;
        for index in layer {
            if self.positions.len() > cap {
                return;
            }
            let position = self.positions[index];
            let clear = !bits(position).fold(0, |all, stance| all | self.stances[stance % 64].clashes);
            let mut moves = 0;
            for stance in bits(position) {
                let first = self.stances[stance % 64].first;
                moves |= u64::from(self.reach[stance % 64][(clear >> first) as usize % 64]) << first;
            }
            if depth == 1 {
                moves &= self.hindrances[position.trailing_zeros() as usize % 8];
            }
            for stance in bits(moves) {
                let next = position & !self.stances[stance % 64].siblings | 1 << stance;
                if depth == 2 && next & self.hindrances[next.trailing_zeros() as usize % 8] == 0 {
                    continue;
                }
                let mut slot = (next.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> self.shift) as usize;
                while self.table[slot] != next {
                    if self.table[slot] == 0 {
                        self.table[slot] = next;
                        self.positions.push(next);
                        break;
                    }
                    slot = (slot + 1) & mask;
                }
            }
        }
    }
}
