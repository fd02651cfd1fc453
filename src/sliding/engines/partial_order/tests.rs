//! The planner against the canonical solution by the plain rules, from all over whole clusters.

use super::PartialOrder;
use crate::search::{Done, Memory, Solution, Working};
use crate::sliding::engines::reach::Reach;
use crate::sliding::engines::subsets::Prover;
use crate::sliding::engines::tests::unclear_dead_ends;
use crate::sliding::model::{Board, join_steps};
use crate::sliding::testing::{Family, PlainCluster, clusters, deep_clusters};
use crate::sliding::{Metric, Move, Puzzle};

/// What the planner finds within this many steps, and the lower bound that it has then.
fn plan(
    puzzle: &Puzzle,
    metric: Metric,
    with_landmarks: bool,
    steps: usize,
) -> (Option<Solution<Move>>, usize) {
    let reach = Reach::new(puzzle, &Board::new(puzzle));
    let mut prover = Prover::new(puzzle, &reach, true, &Memory::new(usize::MAX));
    while with_landmarks && matches!(prover.step(), Working) {}
    let mut planner = PartialOrder::new(puzzle, metric, &reach);
    for _ in 0..steps {
        match planner.step(puzzle, &prover.landmarks) {
            Ok(Done(solution)) => return (Some(solution), planner.round),
            Ok(Working) => {}
            Err(_) => break,
        }
    }
    (None, planner.round)
}

/// Checks about `samples` positions of a solvable cluster, and gives the lengths of those that were solved.
fn check(cluster: &PlainCluster, metric: Metric, samples: usize) -> Vec<usize> {
    let mut lengths = Vec::new();
    for index in (0..cluster.positions.len()).step_by(cluster.positions.len().div_ceil(samples)) {
        let Some(distance @ 1..) = cluster.distances[index] else { continue };
        let puzzle = cluster.puzzle_at(index);
        for with_landmarks in [false, true] {
            let (solution, bound) = plan(&puzzle, metric, with_landmarks, 10_000);
            assert!(bound <= distance, "{metric:?} {puzzle:?}");
            if let Some(Solution { moves, length }) = solution {
                assert_eq!((moves, length), (join_steps(cluster.canonical(index)), distance), "{puzzle:?}");
                lengths.push(length);
            }
        }
    }
    lengths
}

#[test]
fn it_finds_the_canonical_solution_all_over_random_clusters() {
    for metric in [Metric::Slides, Metric::Steps] {
        for family in [Family::Classic, Family::Lanes] {
            let solvable = clusters(family, metric, "schedules").filter(|c| c.distances[0].is_some());
            let solved: usize = solvable.take(150).map(|cluster| check(&cluster, metric, 200).len()).sum();
            assert!(solved > 10_000, "only {solved} positions of {family:?} were solved");
        }
    }
}

#[test]
fn it_finds_the_canonical_solution_of_long_puzzles() {
    for metric in [Metric::Slides, Metric::Steps] {
        let lengths = deep_clusters(metric).flat_map(|cluster| check(&cluster, metric, 4));
        assert!(lengths.max() >= Some(18));
    }
}

#[test]
fn it_finds_nothing_where_there_is_no_solution() {
    for puzzle in unclear_dead_ends() {
        assert_eq!(plan(&puzzle, Metric::Slides, false, 5000).0, None, "{puzzle:?}");
    }
}
