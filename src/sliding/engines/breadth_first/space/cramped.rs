//! A shortcut for boards with only one or two empty cells, as Klotski's have.
//!
//! What could move, and where to, depends only on which cells are empty, and there are few such patterns.
//! So each pattern's moves are worked out once, as *recipes*: "if this kind of block has its corner on this
//! cell, XOR the key with that". Expanding a position is then a comparison for each recipe.

use super::layout::Layout;
use crate::search::bits;

#[derive(Clone, Copy)]
struct Recipe {
    /// The bits of one cell in every plane, and what they must be.
    mask: u64,
    mark: u64,
    change: u64,
    /// The same move in the mirror image.
    image_change: u64,
}

/// Keys must be one word long.
pub struct Cookbook {
    /// By the first and the last empty cell: that pattern's recipes, once they have been worked out.
    patterns: Vec<Option<Box<[Recipe]>>>,
    /// Masks that swap a column with its mirror image in every row of every plane, and the shift for it.
    column_swaps: Vec<(u64, u32)>,
}

impl Cookbook {
    /// `None` unless the shortcut applies.
    pub fn new(layout: &Layout) -> Option<Self> {
        if layout.key_words() > 1 || !(1..=2).contains(&layout.empty_cells) {
            return None;
        }
        let rows = (0..layout.plane_count * layout.cells).step_by(layout.width as usize);
        let first_column = rows.fold(0, |set, row| set | 1 << row);
        Some(Self {
            patterns: vec![None; (layout.cells * layout.cells) as usize],
            column_swaps: (0..layout.width / 2)
                .map(|x| (first_column << x, layout.width - 1 - 2 * x))
                .collect(),
        })
    }

    #[inline(always)]
    pub fn neighbours(&mut self, layout: &Layout, key: u64, batch: &mut Vec<u64>) {
        let mut flipped = key;
        for &(column, shift) in &self.column_swaps {
            let differences = (flipped ^ flipped >> shift) & column;
            flipped ^= differences | differences << shift;
        }
        let (planes, flipped_planes) = (layout.planes(&[key]), layout.planes(&[flipped]));
        let (mut empty, mut image) = (layout.floor, 0);
        for kind in &layout.kinds {
            empty ^= kind.corners(planes).wrapping_mul(kind.shape);
            // Flipping takes a block's left column to its right one. The product writes the code at each corner.
            image |= (kind.corners(flipped_planes) >> (kind.to_right - 1)).wrapping_mul(kind.marks[0][0]);
        }
        let image = if layout.merges_mirrors { image } else { key };

        let pattern = &mut self.patterns[(empty.trailing_zeros() * layout.cells + empty.ilog2()) as usize];
        let recipes = pattern.get_or_insert_with(|| recipes(layout, empty));
        for recipes in recipes.chunks(64) {
            let fits = |set: u64, recipe: &Recipe| set << 1 | u64::from(key & recipe.mask == recipe.mark);
            for index in bits(recipes.iter().rev().fold(0, fits)) {
                batch.push((key ^ recipes[index].change).min(image ^ recipes[index].image_change));
            }
        }
    }
}

#[cold]
#[inline(never)]
fn recipes(layout: &Layout, empty: u64) -> Box<[Recipe]> {
    let mut recipes = Vec::new();
    for kind in &layout.kinds {
        let mark = |cell: usize| kind.marks[cell][0];
        let image_mark =
            |cell: usize| mark(if layout.merges_mirrors { kind.mirrored[cell].into() } else { cell });
        for from in bits(layout.beside(kind, empty)).filter(|&from| kind.shape << from & empty == 0) {
            recipes.extend(bits(layout.stops(kind, from, empty)).map(|to| Recipe {
                mask: layout.marking(from)[0],
                mark: mark(from),
                change: mark(from) ^ mark(to),
                image_change: image_mark(from) ^ image_mark(to),
            }));
        }
    }
    recipes.into()
}
