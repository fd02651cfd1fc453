//! The backward rules, the census, the outlines and the two-sided search against plain forward presses.

use std::collections::{HashMap, HashSet};

use super::census::{Census, Viable};
use super::outline::is_hopeless;
use super::{Color, Grid, Puzzle, solve};
use crate::generation::Random;
use crate::search::{Limits, Memory, Outcome};

/// A box of a few colours, as those interact far more than nine different ones.
fn random_box(random: &mut Random) -> Puzzle {
    let palette: Vec<Color> = (0..3 + random.below(5)).map(|_| random.pick(&Color::ALL)).collect();
    let tiles: [Color; 9] = std::array::from_fn(|_| random.pick(&palette));
    Puzzle { grid: Grid::new(tiles), corners: std::array::from_fn(|_| random.pick(&tiles)) }
}

/// The grids of the canonical solution by plain breadth-first search; the outer `None` if that takes too long.
fn plain_solution(puzzle: &Puzzle) -> Option<Option<Vec<Grid>>> {
    let mut parents = HashMap::from([(puzzle.grid, None)]);
    let mut queue = std::collections::VecDeque::from([puzzle.grid]);
    while let Some(grid) = queue.pop_front() {
        if (Puzzle { grid, ..*puzzle }).is_solved() {
            let mut path: Vec<Grid> = std::iter::successors(Some(grid), |grid| parents[grid]).collect();
            path.reverse();
            return Some(Some(path));
        }
        for next in grid.all_presses() {
            parents.entry(next).or_insert_with(|| {
                queue.push_back(next);
                Some(grid)
            });
        }
        if parents.len() > 50_000 {
            return None;
        }
    }
    Some(None)
}

#[test]
fn predecessors_are_exactly_the_presses_run_backwards() {
    let mut random = Random::new("predecessors");
    for _ in 0..30_000 {
        let grid = random_box(&mut random).grid;
        grid.predecessors(
            |_| true,
            |before, is_real| assert!(!is_real || before.all_presses().contains(&grid), "{grid:x?}"),
        );
        grid.predecessors(
            |_| false,
            |before, is_real| assert!(!is_real || Census::of(before) == Census::of(grid)),
        );
        for next in grid.all_presses().into_iter().filter(|&next| next != grid) {
            let mut is_found = false;
            next.predecessors(|_| true, |before, is_real| is_found |= is_real && before == grid);
            assert!(is_found, "{grid:x?} is missing before {next:x?}");
        }
    }
}

#[test]
fn the_census_allows_every_real_press() {
    let mut random = Random::new("census");
    for _ in 0..100_000 {
        let grid = random_box(&mut random).grid;
        let mut allowed = vec![Census::of(grid)];
        Census::of(grid).successors(&mut |census| allowed.push(census));
        assert!(grid.all_presses().iter().all(|&next| allowed.contains(&Census::of(next))), "{grid:x?}");
    }
}

#[test]
fn the_search_gives_the_canonical_solution() {
    let mut random = Random::new("search");
    let (mut lengths, mut proofs) = (HashSet::new(), 0);
    for _ in 0..4000 {
        let puzzle = random_box(&mut random);
        let Some(plain) = plain_solution(&puzzle) else { continue };
        let viable = Viable::new(puzzle.grid, puzzle.corners);
        assert!(plain.iter().flatten().all(|&grid| viable.admits(grid)), "{puzzle:x?}");

        let is_hopeless = is_hopeless(&puzzle, &Memory::new(usize::MAX)).unwrap();
        assert!(plain.is_none() || !is_hopeless, "{puzzle:x?}");
        proofs += usize::from(is_hopeless && !viable.fillings.is_empty());

        let mut whole = solve(&puzzle, Limits::default());
        let Outcome::Finished(answer) = whole.finish() else { panic!("a limit on {puzzle:x?}") };
        let grids = answer.as_ref().map(|solution| {
            let presses = solution.moves.iter().scan(puzzle.grid, |grid, press| {
                *grid = grid.press(press.index);
                Some(*grid)
            });
            std::iter::once(puzzle.grid).chain(presses).collect::<Vec<_>>()
        });
        assert_eq!(grids, plain, "{puzzle:x?}");
        let length = answer.as_ref().map(|solution| solution.length);
        lengths.insert(length);

        let mut sliced = solve(&puzzle, Limits::default());
        let outcome = (1..).find_map(|slice| {
            assert!(length.is_none_or(|length| sliced.lower_bound() <= length), "{puzzle:x?}");
            sliced.advance(slice % 50)
        });
        assert_eq!((outcome, sliced.states()), (Some(Outcome::Finished(answer)), whole.states()));
    }
    assert!(lengths.contains(&None) && lengths.len() > 15 && proofs > 100);
}
