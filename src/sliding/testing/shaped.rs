//! Seeded puzzles that mix shapes, axes, doors and goals.

use super::PlainCluster;
use crate::generation::Random;
use crate::sliding::model::{Axes, Axis, Builder, Cell, Goal, Metric, Puzzle, Rect};

#[rustfmt::skip]
const DRAWINGS: [&str; 18] = [
    "#", "#", "#", "##", "##", "#/#", "#/#", "###", "##/##",
    "##/#.", "##/.#", "#./##", "###/.#.", "#.#/###", "###/#.#/###", "#.#", "#./.#", ".#/#.",
];
const SYMMETRIC_DRAWINGS: [&str; 7] = ["#", "#", "##", "#/#", "##/##", "###/.#.", "#.#"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Mixed,
    /// Filled up with single cells until one or two are left.
    Cramped,
    /// With goals in the middle, so that mirror images are merged.
    Symmetric,
    CrampedSymmetric,
    /// Blocks and goals come in pairs that a half turn of the board exchanges.
    HalfTurn,
    CrampedHalfTurn,
    /// Every block has a goal, so that the search goes from both ends.
    Fixed,
}

impl Style {
    pub const ALL: [Self; 7] = [
        Self::Mixed,
        Self::Cramped,
        Self::Symmetric,
        Self::CrampedSymmetric,
        Self::HalfTurn,
        Self::CrampedHalfTurn,
        Self::Fixed,
    ];

    fn is_symmetric(self) -> bool {
        matches!(self, Self::Symmetric | Self::CrampedSymmetric)
    }

    fn has_pairs(self) -> bool {
        matches!(self, Self::HalfTurn | Self::CrampedHalfTurn)
    }

    /// Blocks, walls and doors. Whatever the builder refuses is left out.
    fn layout(self, random: &mut Random) -> Option<Builder> {
        let is_cramped = matches!(self, Self::Cramped | Self::CrampedSymmetric | Self::CrampedHalfTurn);
        let most_side = if is_cramped { 2 } else { 3 };
        let (width, height) = (3 + random.below(most_side), 3 + random.below(most_side));
        let drawings = if self.is_symmetric() { &SYMMETRIC_DRAWINGS[..] } else { &DRAWINGS };
        let mut builder =
            Puzzle::builder(width, height).bidirectional(self.is_symmetric() || random.below(3) > 0);
        let mut empty = width * height;
        let least_empty = if is_cramped { 1 + random.below(2) } else { 2 + random.below(6) };
        let (mut blocks, mut home) = (0, None);
        for attempt in 0..if is_cramped { 200 } else { 40 } {
            let Cell { x, y } = Cell { x: random.below(width), y: random.below(height) };
            let drawing =
                if attempt < 40 { drawings[random.below(drawings.len() as i32) as usize] } else { "#" };
            let rows: Vec<&str> = drawing.split('/').collect();
            let rect = Rect { x, y, width: rows[0].len() as i32, height: rows.len() as i32 };
            let mut cells = drawing.matches('#').count() as i32;
            let mut trial = builder.clone().block(blocks + 1, rect).shape(rows);
            if self.has_pairs() {
                let twin = Rect { x: width - rect.width - x, y: height - rect.height - y, ..rect };
                let turned: String = drawing.chars().rev().collect();
                (trial, cells) = (trial.block(blocks + 2, twin).shape(turned.split('/')), 2 * cells);
            }
            let roll =
                if self.is_symmetric() || self.has_pairs() || blocks == 0 { 20 } else { random.below(20) };
            match roll {
                0 => (trial, cells) = (builder.clone().wall(Cell { x, y }), 1),
                1 if !is_cramped => (trial, cells) = (builder.clone().door(Cell { x, y }), 0),
                2..5 => {
                    trial =
                        trial.axes([Axes::Only(Axis::X), Axes::Only(Axis::Y), Axes::Both][roll as usize - 2])
                }
                _ => {}
            }
            // The target's own place is a goal that is always valid.
            let goal = home.unwrap_or(Cell { x, y });
            if let Ok(puzzle) = trial.clone().goal(goal).build()
                && empty - cells >= least_empty
            {
                (builder, empty, blocks, home) =
                    (trial, empty - cells, puzzle.blocks.len() as i64, Some(goal));
            }
        }
        home.map(|_| builder)
    }

    /// The goals are mostly taken from a position that can be reached, and now and then anywhere.
    fn cluster(self, random: &mut Random, metric: Metric) -> Option<PlainCluster> {
        let builder = self.layout(random)?;
        let home = builder.blocks[0].corner.map(|number| number as i32);
        let puzzle = builder.clone().goal(Cell { x: home[0], y: home[1] }).build().ok()?;
        let positions = PlainCluster::new(&puzzle, Metric::Steps, 3000)?.positions;
        let end = &positions[random.below(positions.len() as i32) as usize];
        let count = if self == Self::Fixed { end.len() } else { 1 + random.below(3) as usize / 2 * 2 };
        let goal = |(block, &reached): (usize, &Cell)| {
            let rect = puzzle.blocks[block].rect;
            let (spare_x, spare_y) = (puzzle.width - rect.width, puzzle.height - rect.height);
            let corner = match random.below(6 * count as i32) {
                _ if self.is_symmetric() => Cell { x: spare_x / 2, ..reached },
                0 => Cell { x: random.below(spare_x + 1), y: random.below(spare_y + 1) },
                _ => reached,
            };
            Goal { id: block as i64 + 1, corner, any_like: random.below(2) == 0 }
        };
        let mut goals: Vec<Goal> = end.iter().enumerate().take(count).map(goal).collect();
        if self.has_pairs() {
            let (Goal { corner, .. }, rect) = (goals[0], puzzle.blocks[0].rect);
            let twin =
                Cell { x: puzzle.width - rect.width - corner.x, y: puzzle.height - rect.height - corner.y };
            goals = [(1, corner), (2, twin)].map(|(id, corner)| Goal { id, corner, any_like: false }).into();
        }
        PlainCluster::new(&builder.goals(goals).build().ok()?, metric, 3000)
    }

    /// Clusters that are small enough to list and are not all solved.
    pub fn clusters(self, metric: Metric, seed: &str) -> impl Iterator<Item = PlainCluster> {
        let mut random = Random::new(&format!("{seed} {self:?} {metric:?}"));
        std::iter::repeat_with(move || self.cluster(&mut random, metric))
            .flatten()
            .filter(|cluster| cluster.positions.len() > 10 && cluster.distances.iter().any(|&d| d != Some(0)))
    }
}
