//! The bound against exact distances at every position of whole clusters, and the search against breadth-first search.

use super::Turning;
use super::bound::{Blocks, Bound};
use crate::search::{Limits, Search};
use crate::sliding::Metric;
use crate::sliding::engines::{Verdict, breadth_first};
use crate::sliding::model::Board;
use crate::sliding::testing::{Family, PlainCluster, clusters, drawn};

fn solvable(family: Family, metric: Metric) -> impl Iterator<Item = PlainCluster> {
    clusters(family, metric, "turning").filter(|cluster| cluster.distances[0].is_some()).take(40)
}

#[test]
fn the_bound_holds_on_random_clusters() {
    for (family, metric) in Family::ALL.into_iter().flat_map(|f| [(f, Metric::Moves), (f, Metric::Steps)]) {
        let mut exact = 0;
        for cluster in solvable(family, metric) {
            let puzzle = cluster.puzzle_at(0);
            let (mut bound, mut board) = (Bound::new(&puzzle, metric == Metric::Steps), Board::new(&puzzle));
            let all = (1 << puzzle.blocks.len()) - 1;
            for (index, distance) in cluster.distances.iter().enumerate() {
                let Some(distance @ 1..) = *distance else { continue };
                board.arrange(&cluster.positions[index]);
                let verdict = bound.judge(&board, all, all, distance);
                assert!(verdict >= Verdict::Tight, "{metric:?} {:?}", cluster.puzzle_at(index));
                if verdict == Verdict::Tight {
                    exact += 1;
                    let best: Blocks = cluster.best_moves(index).fold(0, |set, (block, _)| set | 1 << block);
                    assert_eq!(best & !bound.movers, 0, "{metric:?} {:?}", cluster.puzzle_at(index));
                }
            }
        }
        assert!(exact > 500, "the bound is too weak for this test to mean much on {family:?}");
    }
}

#[test]
fn it_finds_the_canonical_solution_all_over_random_clusters() {
    let mut longest = 0;
    for (family, metric) in Family::ALL.into_iter().flat_map(|f| [(f, Metric::Moves), (f, Metric::Steps)]) {
        for cluster in solvable(family, metric) {
            for index in (0..cluster.positions.len()).step_by(cluster.positions.len().div_ceil(8)) {
                let Some(distance @ 1..=16) = cluster.distances[index] else { continue };
                let (puzzle, limits) = (cluster.puzzle_at(index), Limits::default());
                let own = Search::new(limits, |memory| Ok(Box::new(Turning::new(&puzzle, metric, memory)?)));
                let plain = Search::new(limits, |memory| Ok(breadth_first(&puzzle, metric, memory)?.0));
                let solution = own.answer().unwrap().unwrap();
                assert_eq!(solution.length, distance, "{metric:?} {puzzle:?}");
                assert_eq!(Some(solution), plain.answer().unwrap(), "{metric:?} {puzzle:?}");
                longest = longest.max(distance);
            }
        }
    }
    assert_eq!(longest, 16);
}

#[test]
fn the_bound_counts_the_blockers_of_blockers() {
    let puzzle = drawn(&["##.##", "##C..", "##B##", "AAB.."], true, None);
    let verdict = |budget| Bound::new(&puzzle, false).judge(&Board::new(&puzzle), 0b111, 0b111, budget);
    assert_eq!([2, 3, 4].map(verdict), [Verdict::TooFar, Verdict::Tight, Verdict::Loose]);
}
