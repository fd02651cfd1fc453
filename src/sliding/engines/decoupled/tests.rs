//! Prices, dominance, the bound and useless slides against the plain rules, all over whole clusters.

use super::rules::Rules;
use super::split::Target;
use super::states::States;
use super::{Decoupled, Split};
use crate::search::{Limits, Memory, Outcome, Search};
use crate::sliding::engines::reach::Reach;
use crate::sliding::engines::tests::unclear_dead_ends;
use crate::sliding::model::{Board, join_steps};
use crate::sliding::testing::{Family, PlainCluster, clusters, deep_clusters};
use crate::sliding::{Answer, Metric, Puzzle};

const METRICS: [Metric; 2] = [Metric::Slides, Metric::Steps];

fn split(puzzle: &Puzzle) -> Option<Split> {
    Split::new(puzzle, &Reach::new(puzzle, &Board::new(puzzle)))
}

/// The answer, and the highest lower bound that was claimed on the way.
fn search(puzzle: &Puzzle, metric: Metric) -> (Answer, usize) {
    let mut search = Search::new(Limits::default(), |memory| {
        Ok(Box::new(Decoupled::new(puzzle, metric, split(puzzle).unwrap(), memory)?))
    });
    let mut highest = 0;
    loop {
        let outcome = search.advance(3);
        highest = highest.max(search.lower_bound());
        if let Some(Outcome::Finished(answer)) = outcome {
            return (answer, highest);
        }
        assert_eq!(outcome, None);
    }
}

fn solvable_clusters(metric: Metric) -> impl Iterator<Item = PlainCluster> {
    let is_supported =
        |cluster: &PlainCluster| cluster.distances[0].is_some() && split(&cluster.puzzle_at(0)).is_some();
    let random = |family, count| clusters(family, metric, "decoupled").filter(is_supported).take(count);
    random(Family::Classic, 150).chain(random(Family::Lanes, 25)).chain(deep_clusters(metric))
}

#[test]
fn it_finds_the_canonical_solution_all_over_clusters() {
    for metric in METRICS {
        let mut runs = [0; 2];
        for cluster in solvable_clusters(metric) {
            for index in (0..cluster.positions.len()).step_by(cluster.positions.len().div_ceil(20)) {
                let Some(distance @ 1..) = cluster.distances[index] else { continue };
                let puzzle = cluster.puzzle_at(index);
                let (answer, bound) = search(&puzzle, metric);
                let found = answer.map(|solution| (solution.moves, solution.length));
                assert_eq!(
                    found,
                    Some((join_steps(cluster.canonical(index)), distance)),
                    "{metric:?} {puzzle:?}"
                );
                assert!(bound <= distance, "{metric:?} {puzzle:?}");
                runs[usize::from(matches!(split(&puzzle).unwrap().target, Target::InCentre(_)))] += 1;
            }
        }
        assert!(runs.iter().all(|&runs| runs > 300), "with the target in a leaf and in the centre: {runs:?}");
    }
}

#[test]
fn it_proves_that_there_is_no_solution() {
    for puzzle in unclear_dead_ends() {
        assert_eq!(METRICS.map(|metric| search(&puzzle, metric).0), [None, None], "{puzzle:?}");
    }
}

/// By the plain rules. The target stops at the goal, so `None` if it could go past that.
fn distances_from_start(cluster: &PlainCluster) -> Option<Vec<u32>> {
    let puzzle = cluster.puzzle_at(0);
    let places = || cluster.positions.iter().map(|corners| corners[puzzle.target]);
    if ![places().min(), places().max()].contains(&Some(puzzle.goal)) || puzzle.is_solved() {
        return None;
    }
    // The positions are in breadth-first order.
    let mut distances = vec![u32::MAX; cluster.positions.len()];
    distances[0] = 0;
    for (from, moves) in cluster.moves.iter().enumerate() {
        moves.iter().for_each(|&(_, to)| distances[to] = distances[to].min(distances[from] + 1));
    }
    Some(distances)
}

#[test]
fn every_position_has_its_distance_for_a_price_and_no_bound_is_too_high() {
    for metric in METRICS {
        let (mut positions, mut stored) = (0, 0);
        for cluster in solvable_clusters(metric) {
            let Some(distances) = distances_from_start(&cluster) else { continue };
            let (memory, corners) = (Memory::new(usize::MAX), &cluster.positions[0]);
            let mut rules = Rules::new(split(&cluster.puzzle_at(0)).unwrap(), metric, &memory).unwrap();
            let mut states = States::new(&memory).unwrap();
            let mut children =
                vec![rules.first_state(rules.split.centre_at(corners), Some(corners)).unwrap()];
            loop {
                for child in children.drain(..) {
                    if states.make_way_for(&child, &rules.leaves) {
                        states.add(&child, rules.bound(&child)).unwrap();
                    }
                }
                while states.grow_if_crowded().unwrap() {}
                let Some(state) = states.next_within(u32::MAX) else { break };
                rules.list_children(state, false, &mut children).unwrap();
            }
            for (index, corners) in cluster.positions.iter().enumerate() {
                let mut least = u32::MAX;
                for state in states.with_centre(rules.split.centre_at(corners)) {
                    let Some(price) = rules.price(state, corners) else { continue };
                    assert!(rules.bound(state) <= price + cluster.distances[index].unwrap() as u32);
                    least = least.min(price);
                }
                assert_eq!(least, distances[index], "{metric:?} {:?}", cluster.puzzle_at(index));
            }
            (positions, stored) = (positions + distances.len(), stored + states.len());
        }
        assert!(positions > 20_000 && stored < positions / 4, "{stored} states for {positions} positions");
    }
}
