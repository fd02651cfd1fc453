//! Every engine and every pruning rule against the plain rules.

use super::breadth_first;
use super::breadth_first::BreadthFirst;
use super::breadth_first::space::{GeneralSpace, Mirrors, bitboard_space};
use super::informed::Informed;
use super::lanes::{Lanes, Tables};
use super::reach::Reach;
use crate::generation::Random;
use crate::search::{Limit, Limits, Outcome, Search};
use crate::sliding::model::{Board, Direction, join_steps};
use crate::sliding::testing::{Family, PlainCluster, clusters, drawn};
use crate::sliding::{Answer, Metric, Puzzle, analyze, solve};

const METRICS: [Metric; 3] = [Metric::Slides, Metric::Steps, Metric::Moves];

/// Lane-bound boards that have no solution by the plain rules, although [`Reach`] allows their goals.
pub(super) fn unclear_dead_ends() -> impl Iterator<Item = Puzzle> {
    let mut random = Random::new("dead ends");
    let is_unclear_dead_end = |puzzle: &Puzzle| {
        let board = Board::new(puzzle);
        !puzzle.is_solved()
            && Reach::new(puzzle, &board).allows_goal(puzzle, &board)
            && PlainCluster::new(puzzle, Metric::Steps, 300).is_some_and(|plain| plain.distances[0].is_none())
    };
    std::iter::repeat_with(move || Family::Classic.board(&mut random)).filter(is_unclear_dead_end).take(30)
}

/// The answer of each engine that can take the puzzle, which must not be solved already.
fn answers(puzzle: &Puzzle, metric: Metric) -> Vec<(&'static str, Answer)> {
    let limits = Limits::default();
    let mut searches = vec![("chosen", solve(puzzle, metric, limits))];
    let general = Box::new(GeneralSpace::new(puzzle, metric));
    searches.push((
        "general",
        Search::new(limits, |memory| Ok(Box::new(BreadthFirst::new(puzzle, metric, general, memory)?))),
    ));
    if let Some(space) = bitboard_space(puzzle, metric, Mirrors::Merged) {
        let search =
            Search::new(limits, |memory| Ok(Box::new(BreadthFirst::new(puzzle, metric, space, memory)?)));
        searches.push(("bitboard", search));
    }
    let board = Board::new(puzzle);
    let reach = Reach::new(puzzle, &board);
    if reach.allows_goal(puzzle, &board) {
        if let Some(tables) = Tables::new(puzzle).filter(|_| metric == Metric::Slides) {
            searches.push((
                "lanes",
                Search::new(limits, |memory| Ok(Box::new(Lanes::new(puzzle, tables, memory)?))),
            ));
        }
        if Informed::supports(puzzle, metric) {
            let search = Search::new(limits, |memory| {
                Ok(Box::new(Informed::new(puzzle, metric, board, &reach, memory)?))
            });
            searches.push(("informed", search));
        }
    }
    searches.into_iter().map(|(name, search)| (name, search.answer().unwrap())).collect()
}

/// Checks every engine from one position, and gives their names.
fn check_engines(cluster: &PlainCluster, index: usize, metric: Metric) -> Vec<&'static str> {
    let puzzle = cluster.puzzle_at(index);
    let answers = answers(&puzzle, metric);
    for (name, answer) in &answers {
        assert_eq!(
            answer.as_ref().map(|found| found.length),
            cluster.distances[index],
            "{name} {metric:?} {puzzle:?}"
        );
        let Some(solution) = answer else { continue };
        assert!(puzzle.apply(&solution.moves).unwrap().is_solved(), "{name} {metric:?} {puzzle:?}");
        if metric == Metric::Moves {
            assert_eq!(
                solution.moves.chunk_by(|a, b| a.id == b.id).count(),
                solution.length,
                "{name} {puzzle:?}"
            );
        } else {
            assert_eq!(solution.moves, join_steps(cluster.canonical(index)), "{name} {metric:?} {puzzle:?}");
        }
    }
    answers.into_iter().map(|(name, _)| name).collect()
}

#[test]
fn every_engine_gives_the_canonical_solution() {
    let mut runs = Vec::new();
    for family in Family::ALL {
        for metric in METRICS {
            let solvable =
                clusters(family, metric, "solvable").filter(|cluster| cluster.distances[0].is_some());
            for cluster in solvable.take(if metric == Metric::Slides { 220 } else { 40 }) {
                runs.extend(check_engines(&cluster, cluster.hardest(), metric));
            }
        }
    }
    for (engine, at_least) in [("general", 1500), ("informed", 1100), ("bitboard", 1000), ("lanes", 220)] {
        assert!(runs.iter().filter(|&&name| name == engine).count() >= at_least, "too few runs of {engine}");
    }
}

#[test]
fn every_engine_proves_that_there_is_no_solution() {
    let mut runs = Vec::new();
    for family in Family::ALL {
        for metric in METRICS {
            let unsolvable =
                clusters(family, metric, "unsolvable").filter(|cluster| cluster.distances[0].is_none());
            // On classic boards the layout nearly always shows it, so many are needed to meet one where it does not.
            let count = if matches!((family, metric), (Family::Classic, Metric::Slides)) { 600 } else { 25 };
            for cluster in unsolvable.take(count) {
                runs.extend(check_engines(&cluster, 0, metric));
            }
        }
    }
    // These two run only where the layout does not show the answer at once.
    assert!(runs.contains(&"informed") && runs.contains(&"lanes"));
}

#[test]
fn no_block_leaves_its_reach() {
    for family in Family::ALL {
        for cluster in clusters(family, Metric::Slides, "reach").take(60) {
            let puzzle = cluster.puzzle_at(0);
            let board = Board::new(&puzzle);
            let reach = Reach::new(&puzzle, &board);
            for (block, corner) in cluster.positions.iter().flat_map(|corners| corners.iter().enumerate()) {
                for direction in Direction::ALL {
                    let travelled =
                        corner.along(direction.axis()) - board.rect(block).start(direction.axis());
                    assert!(travelled * direction.sign() <= reach.room(block, direction), "{puzzle:?}");
                }
            }
            assert!(
                cluster.distances[0].is_none_or(|length| length == 0 || reach.allows_goal(&puzzle, &board))
            );
        }
    }
}

#[test]
fn a_hopeless_layout_needs_no_search() {
    let boards: [(&str, &[&str]); 6] = [
        ("a block ahead in the same lane", &["......", "AA.BB.", "......"]),
        ("a blocker too long to leave", &["...B..", "AA.B..", "...B..", "......"]),
        (
            "a blocker pinned by a wall and a block that cannot move",
            &["...#..", "AA.B..", "...B..", "#CCC#."],
        ),
        ("four blocks that wait for each other", &["......", ".#BBC.", "AAD.C.", "..DEE#", "..#..."]),
        ("a square cut off by walls", &["A.#..", "..#..", "..#.."]),
        ("a square too wide for the gap", &["AA#..", "AA...", "..#.."]),
    ];
    for (name, rows) in boards {
        let mut search = solve(&drawn(rows, false, None), Metric::Slides, Limits { states: 1, bytes: 0 });
        assert_eq!(search.finish(), Outcome::Finished(None), "{name}");
    }
}

#[test]
fn analysis_matches_the_plain_cluster() {
    for family in Family::ALL {
        for metric in METRICS {
            for plain in clusters(family, metric, "analysis").take(25) {
                let puzzle = plain.puzzle_at(0);
                let shapes = |index: usize| {
                    let position = plain.puzzle_at(index);
                    let blocks = position.blocks.iter().enumerate();
                    let mut shapes: Vec<_> = blocks
                        .map(|(i, b)| (b.rect.corner(), b.rect.width, b.rect.height, i == puzzle.target))
                        .collect();
                    shapes.sort();
                    shapes
                };
                let distinct: std::collections::HashSet<_> = (0..plain.positions.len()).map(shapes).collect();
                let cluster = analyze(&puzzle, metric, Limits::default()).answer().unwrap();
                let hardest = plain.distances[plain.hardest()];
                assert_eq!(
                    (cluster.states, cluster.length),
                    (distinct.len(), plain.distances[0]),
                    "{puzzle:?}"
                );
                assert_eq!(cluster.hardest_length(), hardest, "{puzzle:?}");
                let solved =
                    cluster.hardest().and_then(|at| solve(&at, metric, Limits::default()).answer().unwrap());
                assert_eq!(solved.map(|solution| solution.length), hardest, "{puzzle:?}");
            }
        }
    }
}

#[test]
fn slices_and_limits_change_nothing_but_where_a_search_stops() {
    let mut stops = Vec::new();
    for family in Family::ALL {
        for cluster in clusters(family, Metric::Slides, "limits").take(30) {
            let (puzzle, optimum) =
                (cluster.puzzle_at(cluster.hardest()), cluster.distances[cluster.hardest()]);
            let default = Limits::default();
            let all_limits = [3, 40, usize::MAX].map(|states| Limits { states, ..default });
            for limits in
                all_limits.into_iter().chain([0, 200_000, 330_000].map(|bytes| Limits { bytes, ..default }))
            {
                let [mut whole, mut sliced] = [(); 2].map(|()| solve(&puzzle, Metric::Slides, limits));
                let outcome = whole.finish();
                assert_eq!((1..).find_map(|slice| sliced.advance(slice % 7)), Some(outcome.clone()));
                assert_eq!(whole.finish(), outcome, "an ended search repeats its outcome");
                assert_eq!((sliced.states(), sliced.lower_bound()), (whole.states(), whole.lower_bound()));
                assert!(whole.states() <= limits.states && whole.peak_bytes() <= limits.bytes);
                match outcome {
                    Outcome::Finished(answer) => assert_eq!(answer.map(|solution| solution.length), optimum),
                    Outcome::Stopped(limit) => {
                        assert!(optimum.is_none_or(|length| whole.lower_bound() <= length), "{puzzle:?}");
                        stops.push(limit);
                    }
                }
            }
        }
    }
    assert!(stops.contains(&Limit::States) && stops.contains(&Limit::Memory));
}

#[test]
fn the_answer_stands_when_breadth_first_search_drops_out() {
    let rows = ["..HM...", ".DHMIIE", ".DHOFFE", "AA.O...", ".GGGL.C", "KKBBL.C", "..JJNN."];
    let (puzzle, tight) = (drawn(&rows, false, None), Limits { bytes: 500_000, ..Limits::default() });
    let alone = |limits| Search::new(limits, |memory| Ok(breadth_first(&puzzle, Metric::Slides, memory)?.0));
    assert_eq!(alone(tight).finish(), Outcome::Stopped(Limit::Memory));
    let [mut squeezed, mut free] =
        [tight, Limits::default()].map(|limits| solve(&puzzle, Metric::Slides, limits));
    assert_eq!([squeezed.finish(), free.finish()], [(); 2].map(|()| alone(Limits::default()).finish()));
    assert!(squeezed.states() < free.states(), "breadth-first search never dropped out");
}

#[test]
fn boards_that_are_too_large_to_list_are_decided() {
    let boards = [
        (
            "M.QQE.../MTTTEPRR/..NNEP.L/AA...PIL/HHHDG.I./JK.DG.I./JKCB.SF./..CB.SF.",
            false,
            Metric::Slides,
            None,
        ),
        ("..B#C./.DB.C./.AA.C./E..#FF/..#.G./.#..G.", true, Metric::Slides, None),
        (
            "..BBB.../.......C/DD....EC/.AA..FEG/.....F.G/.....F.G/....HHH./........",
            true,
            Metric::Moves,
            Some(4),
        ),
    ];
    for (rows, bidirectional, metric, length) in boards {
        let puzzle = drawn(&rows.split('/').collect::<Vec<_>>(), bidirectional, None);
        let answer = solve(&puzzle, metric, Limits { states: 30_000, ..Limits::default() }).answer().unwrap();
        assert_eq!(answer.map(|solution| solution.length), length, "{rows}");
    }
}

#[test]
fn a_roomy_board_is_solved_without_listing_it() {
    let rows = [
        "AA........",
        "..........",
        ".BB.C..DDD",
        "....C.....",
        "..........",
        ".E..FF.G..",
        ".E..FF....",
        ".E........",
    ];
    let puzzle = drawn(&rows, true, None);
    for (metric, length) in [(Metric::Slides, 1), (Metric::Steps, 8), (Metric::Moves, 1)] {
        let answer = solve(&puzzle, metric, Limits { states: 5000, ..Limits::default() }).answer().unwrap();
        assert_eq!(answer.map(|solution| solution.length), Some(length));
    }
}
