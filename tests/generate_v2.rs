//! The puzzles of generator version 2 never change. The package's tests hold the wasm to the same file.

use unblock_me_solver::generation::{Request, Version};
use unblock_me_solver::mora_jai::{self, Color};
use unblock_me_solver::search::Limits;
use unblock_me_solver::sliding::{self, Design, Metric, Rect, Style};

fn board(request: Request, words: &[&str]) -> (u32, Vec<String>) {
    let [width, height, walls] = [0, 1, 2].map(|index| words[index].parse().unwrap());
    let style = if words[3] == "klotski" { Style::Klotski } else { Style::UnblockMe };
    let metric = match words[4] {
        "steps" => Metric::Steps,
        "moves" => Metric::Moves,
        _ => Metric::Slides,
    };
    let design = Design { style, width, height, walls, metric };
    let generation = sliding::generation(Version::Two, request, design, Limits::default()).unwrap();
    let made = generation.answer().unwrap().unwrap();
    let blocks = made.puzzle.blocks().iter().map(|block| {
        let Rect { x, y, width, height } = block.rect;
        format!("{}={width}x{height}@{x},{y}", block.label.as_deref().unwrap())
    });
    let walls = made.puzzle.walls().iter().map(|wall| format!("#@{},{}", wall.x, wall.y));
    (made.length, blocks.chain(walls).collect())
}

fn mora_jai_box(request: Request, words: &[&str]) -> (u32, Vec<String>) {
    let colors = |names: &str| -> Option<Vec<Color>> {
        (names != "any").then(|| names.split(',').map(|name| Color::from_name(name).unwrap()).collect())
    };
    let palette = colors(words[0]).unwrap_or(Color::ALL.to_vec());
    let corners = colors(words[1]).map(|corners| corners.try_into().unwrap());
    let generation =
        mora_jai::generation(Version::Two, request, &palette, corners, Limits::default()).unwrap();
    let made = generation.answer().unwrap().unwrap();
    let colors = made.puzzle.grid.colors().into_iter().chain(made.puzzle.corners);
    (made.length, colors.map(|color| color.name().to_owned()).collect())
}

#[test]
fn seeds_give_the_puzzles_that_they_always_have() {
    let pinned: Vec<_> =
        include_str!("generated-v2.txt").lines().filter(|line| line.starts_with("bo")).collect();
    assert!(pinned.len() > 30);
    for line in pinned {
        let (asked, expected) = line.split_once(" => ").unwrap();
        let words: Vec<&str> = asked.split(' ').collect();
        let [min_length, max_length] = [2, 3].map(|index| words[index].parse().unwrap());
        let request = Request { seed: words[1], min_length, max_length };
        let make = if words[0] == "board" { board } else { mora_jai_box };
        let (length, parts) = make(request, &words[4..]);
        assert_eq!(format!("{length} {}", parts.join(" ")), expected, "{asked}");
    }
}
