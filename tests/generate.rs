//! Generated puzzles never change. The package's tests hold the wasm to the same file.

use unblock_me_solver::generation::Request;
use unblock_me_solver::mora_jai::{self, Color};
use unblock_me_solver::sliding::{self, Rect};

fn colors(names: &str) -> Option<Vec<Color>> {
    (names != "any").then(|| names.split(',').map(|name| Color::from_name(name).unwrap()).collect())
}

/// What a line's request gives, in the file's notation.
fn made(request: &str) -> String {
    let words: Vec<&str> = request.split(' ').collect();
    let number = |index: usize| words[index].parse().unwrap();
    let request = Request { seed: words[1], min_length: number(2), max_length: number(3) };
    let (length, parts): (u32, Vec<String>) = if words[0] == "board" {
        let made = sliding::generate(request, number(4), number(5), number(6)).unwrap();
        let blocks = made.puzzle.blocks().iter().map(|block| {
            let Rect { x, y, width, height } = block.rect;
            format!("{width}x{height}@{x},{y}")
        });
        let walls = made.puzzle.walls().iter().map(|wall| format!("#@{},{}", wall.x, wall.y));
        (made.length, blocks.chain(walls).collect())
    } else {
        let corners = colors(words[5]).map(|corners| corners.try_into().unwrap());
        let made =
            mora_jai::generate(request, &colors(words[4]).unwrap_or(Color::ALL.to_vec()), corners).unwrap();
        let colors = made.puzzle.grid.colors().into_iter().chain(made.puzzle.corners);
        (made.length, colors.map(|color| color.name().to_owned()).collect())
    };
    format!("{length} {}", parts.join(" "))
}

#[test]
fn seeds_give_the_puzzles_that_they_always_have() {
    let pinned: Vec<_> =
        include_str!("generated.txt").lines().filter(|line| line.starts_with("bo")).collect();
    assert!(pinned.len() > 10);
    for line in pinned {
        let (request, expected) = line.split_once(" => ").unwrap();
        assert_eq!(made(request), expected, "{request}");
    }
}
