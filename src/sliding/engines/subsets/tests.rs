//! The prover's verdicts and landmarks against whole clusters.

use super::{Conclusion, Listing, Prover};
use crate::search::{Done, Limits, Memory, Outcome, Search};
use crate::sliding::engines::reach::Reach;
use crate::sliding::engines::tests::unclear_dead_ends;
use crate::sliding::model::Board;
use crate::sliding::testing::{Family, PlainCluster, clusters, deep_clusters};
use crate::sliding::{Cell, Metric, Puzzle};

/// The prover when it has ended. `None` if the puzzle is not one for it.
fn prove(puzzle: &Puzzle) -> Option<(Conclusion, Prover)> {
    let board = Board::new(puzzle);
    let reach = Reach::new(puzzle, &board);
    if puzzle.is_solved() || !Prover::supports(puzzle) || !reach.allows_goal(puzzle, &board) {
        return None;
    }
    let mut prover = Prover::new(puzzle, &reach, true, &Memory::new(usize::MAX));
    loop {
        if let Done(conclusion) = prover.step() {
            return Some((conclusion, prover));
        }
    }
}

/// Whether there is a solution from a position that keeps to the positions that are allowed.
fn has_solution(cluster: &PlainCluster, start: usize, is_allowed: impl Fn(&[Cell]) -> bool) -> bool {
    let (mut seen, mut stack) = (vec![false; cluster.positions.len()], vec![start]);
    while let Some(index) = stack.pop() {
        if !std::mem::replace(&mut seen[index], true) && is_allowed(&cluster.positions[index]) {
            if cluster.distances[index] == Some(0) {
                return true;
            }
            stack.extend(cluster.moves[index].iter().map(|&(_, next)| next));
        }
    }
    false
}

/// Checks a few positions of a solvable cluster of steps, and counts their landmarks.
fn check_landmarks(cluster: &PlainCluster) -> usize {
    let mut count = 0;
    for index in (0..cluster.positions.len()).step_by(cluster.positions.len().div_ceil(6)) {
        let puzzle = cluster.puzzle_at(index);
        let Some((conclusion, prover)) = prove(&puzzle) else { continue };
        assert_eq!(conclusion, Conclusion::NothingMore, "{puzzle:?}");
        for (block, landmarks) in prover.landmarks.iter().enumerate() {
            let Some(axis) = puzzle.lane(block) else { continue };
            for &place in landmarks.iter().filter(|&&place| place != puzzle.blocks[block].rect.start(axis)) {
                let avoids = |corners: &[Cell]| corners[block].along(axis) != place;
                assert!(!has_solution(cluster, index, avoids), "block {block} at {place}: {puzzle:?}");
                count += 1;
            }
        }
    }
    count
}

#[test]
fn every_solution_visits_every_landmark() {
    for family in [Family::Classic, Family::Lanes, Family::Mixed] {
        let solvable = clusters(family, Metric::Steps, "landmarks").filter(|c| c.distances[0].is_some());
        assert!(solvable.take(200).map(|cluster| check_landmarks(&cluster)).sum::<usize>() > 300);
    }
    assert!(deep_clusters(Metric::Steps).map(|cluster| check_landmarks(&cluster)).sum::<usize>() > 50);
}

#[test]
fn it_proves_that_there_is_no_solution() {
    for puzzle in unclear_dead_ends() {
        assert_eq!(
            prove(&puzzle).map(|(conclusion, _)| conclusion),
            Some(Conclusion::NoSolution),
            "{puzzle:?}"
        );
    }
}

#[test]
fn a_listing_answers_only_where_there_is_no_solution() {
    let mut proofs = 0;
    for family in [Family::Mixed, Family::Bidirectional] {
        for cluster in clusters(family, Metric::Steps, "listing").take(150) {
            let puzzle = cluster.puzzle_at(cluster.hardest());
            let mut search =
                Search::new(Limits::default(), |memory| Ok(Box::new(Listing::new(&puzzle, memory))));
            if let Outcome::Finished(answer) = search.finish() {
                assert_eq!((answer, cluster.distances[0]), (None, None), "{puzzle:?}");
                proofs += 1;
            }
        }
    }
    assert!(proofs > 50, "only {proofs} proofs");
}
