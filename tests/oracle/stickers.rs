//! A cube as 24 letters, turned by cycles that were read off the net.

use std::collections::HashSet;
use std::hash::{BuildHasherDefault, Hasher};

pub type Model = [u8; 24];

pub const SOLVED: Model = *b"WWWWRRRRGGGGYYYYOOOOBBBB";
pub const MOVES: [&str; 9] = ["R2", "R", "R'", "U2", "U", "U'", "F2", "F", "F'"];

/// In a clockwise turn, each sticker of a cycle moves to the next place in it.
fn cycles(face: u8) -> [[usize; 4]; 3] {
    match face {
        b'U' => [[0, 1, 3, 2], [8, 16, 20, 4], [9, 17, 21, 5]],
        b'R' => [[4, 5, 7, 6], [9, 1, 22, 13], [11, 3, 20, 15]],
        b'F' => [[8, 9, 11, 10], [2, 4, 13, 19], [3, 6, 12, 17]],
        b'D' => [[12, 13, 15, 14], [10, 6, 22, 18], [11, 7, 23, 19]],
        b'L' => [[16, 17, 19, 18], [0, 8, 12, 23], [2, 10, 14, 21]],
        b'B' => [[20, 21, 23, 22], [1, 16, 14, 7], [0, 18, 15, 5]],
        _ => panic!("no face {}", face as char),
    }
}

pub fn turn(cube: Model, face: u8, quarters: usize) -> Model {
    if let Some(axis) = b"xyz".iter().position(|&letter| letter == face) {
        return turn(turn(cube, b"RUF"[axis], quarters), b"LDB"[axis], 4 - quarters);
    }
    let mut turned = cube;
    for cycle in cycles(face) {
        (0..4).for_each(|i| turned[cycle[(i + quarters) % 4]] = cube[cycle[i]]);
    }
    turned
}

/// The cube after moves in plain notation.
pub fn after(cube: Model, moves: &str) -> Model {
    moves.split_whitespace().fold(cube, |cube, word| match *word.as_bytes() {
        [face] => turn(cube, face, 1),
        [face, b'2'] => turn(cube, face, 2),
        [face, b'\''] => turn(cube, face, 3),
        _ => panic!("no move {word}"),
    })
}

pub fn text(cube: &Model) -> &str {
    str::from_utf8(cube).unwrap()
}

pub fn uniform_faces(cube: &Model) -> usize {
    cube.chunks(4).filter(|face| face.iter().all(|&sticker| sticker == face[0])).count()
}

pub fn is_solved(cube: &Model) -> bool {
    uniform_faces(cube) == 6
}

/// The cube held in each of the 24 ways.
pub fn grips(cube: Model) -> impl Iterator<Item = Model> {
    let tops = ["", "x", "x2", "x'", "z", "z'"].map(|tilt| after(cube, tilt));
    tops.into_iter().flat_map(|top| (0..4).map(move |quarters| turn(top, b'y', quarters)))
}

/// Every state once, by breadth-first search, grouped by its distance in half turns.
pub fn all_states() -> Vec<Vec<Model>> {
    let mut seen = HashSet::<Model, BuildHasherDefault<Mixer>>::with_capacity_and_hasher(3_674_160, Default::default());
    seen.insert(SOLVED);
    let mut levels = vec![vec![SOLVED]];
    loop {
        let mut next = Vec::new();
        for &cube in &levels[levels.len() - 1] {
            for face in *b"RUF" {
                next.extend((1..4).map(|quarters| turn(cube, face, quarters)).filter(|cube| seen.insert(*cube)));
            }
        }
        if next.is_empty() {
            return levels;
        }
        levels.push(next);
    }
}

/// The standard hasher would take most of the search's time.
#[derive(Default)]
struct Mixer(u64);

impl Hasher for Mixer {
    fn write(&mut self, bytes: &[u8]) {
        for word in bytes.chunks_exact(8) {
            let product = u128::from(self.0 ^ u64::from_le_bytes(word.try_into().unwrap())) * 0x9e37_79b9_7f4a_7c15;
            self.0 = product as u64 ^ (product >> 64) as u64;
        }
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
