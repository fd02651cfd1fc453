//! The engines for shapes, doors and several goals against the plain rules.

use std::collections::HashSet;

use super::breadth_first::BreadthFirst;
use super::breadth_first::space::{GeneralSpace, Mirrors, Space, bitboard_space};
use super::breadth_first::sweep::Sweep;
use super::parity;
use super::routes::{Bound, Routes};
use crate::search::{Limit, Limits, Memory, Outcome, Search};
use crate::sliding::model::{Board, Cell, Goal, Rect, join_steps};
use crate::sliding::testing::shaped::Style;
use crate::sliding::testing::{PlainCluster, drawn};
use crate::sliding::{Answer, Metric, Puzzle, analyze, explore, solve};

const METRICS: [Metric; 3] = [Metric::Slides, Metric::Steps, Metric::Moves];

fn for_each_cluster(seed: &str, count: usize, mut check: impl FnMut(&PlainCluster, Metric)) {
    for style in Style::ALL {
        for metric in METRICS {
            style.clusters(metric, seed).take(count).for_each(|cluster| check(&cluster, metric));
        }
    }
}

fn breadth_first(puzzle: &Puzzle, metric: Metric, space: Box<dyn Space>, limits: Limits) -> Search<Answer> {
    Search::new(limits, |memory| Ok(Box::new(BreadthFirst::new(puzzle, metric, space, memory)?)))
}

fn bitboard(puzzle: &Puzzle, metric: Metric) -> Box<dyn Space> {
    bitboard_space(puzzle, metric, Mirrors::Merged).unwrap()
}

#[test]
fn every_engine_gives_the_canonical_solution_or_proves_that_there_is_none() {
    let mut verdicts = HashSet::new();
    for_each_cluster("engines", 40, |cluster, metric| {
        let (index, limits) = (cluster.hardest(), Limits::default());
        let puzzle = cluster.puzzle_at(index);
        let chosen = solve(&puzzle, metric, limits).answer().unwrap();
        assert_eq!(
            chosen.as_ref().map(|found| found.length),
            cluster.distances[index],
            "{metric:?} {puzzle:?}"
        );
        if let Some(solution) = &chosen {
            assert!(puzzle.apply(&solution.moves).unwrap().is_solved());
            assert!(metric == Metric::Moves || solution.moves == join_steps(cluster.canonical(index)));
        }
        let searches = [
            breadth_first(&puzzle, metric, Box::new(GeneralSpace::new(&puzzle, metric)), limits),
            breadth_first(&puzzle, metric, bitboard(&puzzle, metric), limits),
            Search::new(limits, |memory| Ok(Box::new(Routes::new(&puzzle, metric, memory)?))),
        ];
        for (engine, search) in searches.into_iter().enumerate() {
            assert_eq!(search.answer().unwrap(), chosen, "engine {engine} {metric:?} {puzzle:?}");
        }
        verdicts.insert(chosen.is_some());
    });
    assert_eq!(verdicts.len(), 2);
}

#[test]
fn a_position_and_its_half_turn_share_a_key() {
    let mut merged = 0;
    for cluster in Style::HalfTurn.clusters(Metric::Moves, "half turns").take(20) {
        let (puzzle, corners) = (cluster.puzzle_at(0), &cluster.positions[1]);
        let turned = |block: usize| {
            let (Cell { x, y }, rect) = (corners[block ^ 1], puzzle.blocks[block].rect);
            Cell { x: puzzle.width - rect.width - x, y: puzzle.height - rect.height - y }
        };
        let (space, turned) =
            (bitboard(&puzzle, Metric::Moves), (0..corners.len()).map(turned).collect::<Vec<_>>());
        merged += usize::from(turned != *corners && space.encode(&turned) == space.encode(corners));
    }
    // Now and then a flip leaves the start as it is too, and is chosen instead.
    assert!(merged >= 15, "{merged}");
}

#[test]
fn the_bound_is_admissible_at_every_position() {
    let mut exact = 0;
    for_each_cluster("bound", 12, |cluster, metric| {
        let puzzle = cluster.puzzle_at(0);
        let mut board = Board::new(&puzzle);
        let mut bound = Bound::new(&puzzle, &board, metric);
        for (corners, &distance) in cluster.positions.iter().zip(&cluster.distances) {
            let Some(distance) = distance else { continue };
            board.arrange(corners);
            for budget in [distance, distance.saturating_sub(1), distance / 2] {
                let found = bound.of(&board, budget).unwrap();
                assert!(found <= distance, "{metric:?} {:?}", puzzle.rearranged(corners));
                exact += usize::from(found == distance && distance > 2);
            }
        }
    });
    assert!(exact > 1000);
}

#[test]
fn a_table_has_every_position_of_the_plain_cluster() {
    for_each_cluster("table", 8, |cluster, metric| {
        let table = explore(&cluster.puzzle_at(0), metric, Limits::default()).answer().unwrap();
        for (index, &distance) in cluster.distances.iter().enumerate() {
            assert_eq!(table.distance(&cluster.puzzle_at(index)).unwrap(), distance);
        }
        let analysis = analyze(&cluster.puzzle_at(0), metric, Limits::default()).answer().unwrap();
        assert_eq!(analysis.hardest_length(), cluster.distances[cluster.hardest()]);
    });
}

/// A sweep drops old layers only when its table is full, which these never fill. So this checks what makes it safe.
#[test]
fn notes_rule_out_every_move_back() {
    let mut merged = 0;
    for_each_cluster("notes", 25, |cluster, metric| {
        let puzzle = cluster.puzzle_at(0);
        let mut space = bitboard(&puzzle, metric);
        let mut sweep = Sweep::new(space.format(), &Memory::new(usize::MAX)).unwrap();
        sweep.positions.insert(&space.encode(&puzzle.corners()).unwrap()).unwrap();
        let format = space.format();
        assert_eq!(format.notes == 0, metric == Metric::Steps);
        while !sweep.is_exhausted() {
            sweep.gather(&mut *space).unwrap();
            for index in sweep.batch.chunks(format.words).filter_map(|key| sweep.positions.find(key)) {
                assert!(
                    format.notes == 0 || sweep.depth_of(index) + 1 >= sweep.depth(),
                    "{metric:?} {puzzle:?}"
                );
            }
            sweep.store().unwrap();
        }
        let keys = |space: &dyn Space| {
            cluster.positions.iter().map(|corners| space.encode(corners)).collect::<HashSet<_>>().len()
        };
        assert_eq!(sweep.positions.len(), keys(&*space), "{metric:?} {puzzle:?}");
        merged +=
            usize::from(keys(&*space) < keys(&*bitboard_space(&puzzle, metric, Mirrors::Distinct).unwrap()));
    });
    assert!(merged > 30);
}

#[test]
fn a_search_that_forgets_its_layers_agrees_with_a_whole_table() {
    let rows = ["BBAC.", "DEACF", "DGHHF", "IJK.."];
    let puzzle = drawn(&rows, true, Some(Cell { x: 0, y: 2 }));
    for metric in METRICS {
        let mut space = bitboard(&puzzle, metric);
        let start = space.encode(&puzzle.corners()).unwrap();
        let mut sweep = Sweep::light(&start, space.format(), &Memory::new(usize::MAX)).unwrap();
        while !sweep.is_exhausted() {
            sweep.gather(&mut *space).and_then(|()| sweep.store()).unwrap();
        }
        let table = explore(&puzzle, metric, Limits::default()).answer().unwrap();
        assert_eq!((sweep.positions.len(), sweep.positions.find(&start)), (table.states(), None));

        let hardest = analyze(&puzzle, metric, Limits::default()).answer().unwrap().hardest().unwrap();
        let expected = Outcome::Finished(table.solve(&hardest).unwrap());
        let mut roomy = breadth_first(&hardest, metric, bitboard(&hardest, metric), Limits::default());
        assert_eq!(roomy.finish(), expected);

        // Short of memory, it forgets sooner and fills its table further.
        let limits = Limits { bytes: roomy.peak_bytes() - 1, ..Limits::default() };
        let mut cramped = breadth_first(&hardest, metric, bitboard(&hardest, metric), limits);
        assert_eq!((cramped.finish(), cramped.states()), (expected, roomy.states()));
    }
}

/// Tiles numbered from 1, where 0 is the gap and 9 a wall.
fn tiles(width: i32, start: &[i64], end: &[i64]) -> Puzzle {
    let cell = |index: i32| Cell { x: index % width, y: index / width };
    let mut builder = Puzzle::builder(width, start.len() as i32 / width);
    for (index, (&tile, &wanted)) in (0..).zip(start.iter().zip(end)) {
        builder = match tile {
            0 => builder,
            9 => builder.wall(cell(index)),
            _ => builder.block(tile, Rect::from(cell(index))),
        };
        builder = builder.goals((wanted % 9 != 0).then(|| Goal {
            id: wanted,
            corner: cell(index),
            any_like: false,
        }));
    }
    builder.build().unwrap()
}

#[test]
fn parity_rules_out_just_what_cannot_be_reached() {
    let mut random = crate::generation::Random::new("parity");
    for (width, start) in
        [(3, vec![1, 2, 3, 4, 5, 0]), (2, vec![1, 0, 3, 4, 5, 2]), (3, vec![9, 1, 2, 3, 4, 0, 5, 6, 9])]
    {
        for _ in 0..30 {
            let mut end = start.clone();
            for _ in 0..9 {
                let [a, b] = [(); 2].map(|()| random.below(end.len() as i32) as usize);
                if end[a] != 9 && end[b] != 9 {
                    end.swap(a, b);
                }
            }
            let puzzle = tiles(width, &start, &end);
            let is_solvable = PlainCluster::new(&puzzle, Metric::Steps, 5040).unwrap().distances[0].is_some();
            // Around walls, more than parity can stand in the way.
            let is_exact = !start.contains(&9);
            assert!(if is_solvable {
                parity::allows_goals(&puzzle)
            } else {
                !is_exact || !parity::allows_goals(&puzzle)
            });
        }
    }
}

#[test]
fn a_limit_leaves_a_true_lower_bound() {
    let mut stops = 0;
    for_each_cluster("limits", 10, |cluster, metric| {
        let (puzzle, optimum) = (cluster.puzzle_at(cluster.hardest()), cluster.distances[cluster.hardest()]);
        for states in [2, 10, 50, 300] {
            let mut search = solve(&puzzle, metric, Limits { states, ..Limits::default() });
            if search.finish() == Outcome::Stopped(Limit::States) {
                assert!(optimum.is_none_or(|length| search.lower_bound() <= length), "{puzzle:?}");
                stops += 1;
            }
        }
    });
    assert!(stops > 100);
}
