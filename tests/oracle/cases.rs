//! Speedcubers' sets and cases, from their definitions in words.

use super::stickers::{Model, after, turn};

/// The bottom's front right corner: underneath, on the right and in front.
const SLOT: [usize; 3] = [13, 6, 11];
const ABOVE_SLOT: [usize; 3] = [3, 9, 4];

fn opposite(color: u8) -> u8 {
    b"YOBWRG"[b"WRGYOB".iter().position(|&other| other == color).unwrap()]
}

/// The set that a cube is in as it is held, with `eg1` for `leg1` too, and `cll` for a skip.
pub fn first_step(cube: Model) -> Option<String> {
    let pairs = |cube: &Model| [6, 10, 18, 22].iter().filter(|&&side| cube[side] == cube[side + 1]).count();
    if cube[12..16] == [cube[12]; 4] {
        return Some(["eg2", "eg1", "", "", "cll"][pairs(&cube)].to_owned());
    }
    // Three corners are solved, and the fourth is the front right one.
    let has_three =
        |cube: &Model| cube[12] == cube[14] && cube[15] == cube[14] && cube[18] == cube[19] && cube[22] == cube[23];
    let cube = (0..4).map(|quarters| turn(cube, b'y', quarters)).find(has_three)?;
    let twist = |cube: &Model, places: [usize; 3], color: u8| places.iter().position(|&place| cube[place] == color);
    if let Some(twist) = twist(&cube, SLOT, cube[14]) {
        return Some(["", "tcll-", "tcll+"][twist].to_owned());
    }
    let missing = (0..4).find_map(|quarters| twist(&turn(cube, b'U', quarters), ABOVE_SLOT, cube[14]))?;
    Some(format!("ls{}", 3 * missing + [1, 3, 2][twist(&cube, SLOT, opposite(cube[14]))?]))
}

/// The same for two cubes just if they are one case. The cube must be in a set.
pub fn shape(cube: Model) -> Model {
    let bottom =
        *cube[12..16].iter().max_by_key(|&color| cube[12..16].iter().filter(|other| *other == color).count()).unwrap();
    // Another U turn after the algorithm is the same as moving on the side colours of the top's pieces.
    let corners =
        [[0, 16, 21], [1, 20, 5], [2, 8, 17], [3, 4, 9], [12, 19, 10], [13, 11, 6], [14, 23, 18], [15, 7, 22]];
    let is_top = |places: &&[usize; 3]| places.iter().any(|&place| cube[place] == opposite(bottom));
    let mut next = [0; 128];
    for places in corners.iter().filter(is_top) {
        let top = places.iter().position(|&place| cube[place] == opposite(bottom)).unwrap();
        next[usize::from(cube[places[(top + 1) % 3]])] = cube[places[(top + 2) % 3]];
    }
    let moved_on = |cube: &Model| {
        let mut moved = *cube;
        for &place in corners.iter().filter(is_top).flatten().filter(|&&place| cube[place] != opposite(bottom)) {
            moved[place] = next[usize::from(cube[place])];
        }
        Some(moved)
    };
    let lasts = std::iter::successors(Some(cube), moved_on).take(4);
    let held = lasts
        .flat_map(|cube| ["", "y", "y2", "y'"].map(|y| after(cube, y)))
        .flat_map(|cube| (0..4).map(move |u| turn(cube, b'U', u)));
    held.map(|cube| cube.map(|color| cube.iter().position(|&first| first == color).unwrap() as u8)).min().unwrap()
}
