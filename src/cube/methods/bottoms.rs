//! Where a first step is done, and the ways to hold it underneath.

use std::sync::LazyLock;

use crate::cube::algs::Alg;
use crate::cube::algs::angle::Angle;
use crate::cube::{Face, Permutation, Turn};

/// For each face, the four rotations that bring it underneath, each a y further than the last.
pub(super) static HOLDS: LazyLock<[[(Alg, Permutation); 4]; 6]> = LazyLock::new(|| {
    let (x, z) = (Face::R as usize, Face::F as usize);
    [(x, 2), (z, 1), (x, 3), (x, 0), (z, 3), (x, 1)].map(|(pivot, quarters)| {
        let tilt: Alg = Turn::rotation(pivot, quarters).into_iter().collect();
        [0, 1, 2, 3].map(|y| tilt.then(&Angle { y, u: 0 }.alg())).map(|hold| (hold.clone(), hold.permutation()))
    })
});

/// The fewest rotations that make this grip.
pub(super) fn rotations(grip: &Permutation) -> Alg {
    match HOLDS.as_flattened().iter().find(|(_, known)| known == grip).map(|(hold, _)| hold) {
        Some(hold) if hold.to_string() == "x2 y2" => Turn::rotation(Face::F as usize, 2).into_iter().collect(),
        hold => hold.cloned().unwrap_or_default(),
    }
}

/// Each face that has three or four stickers of one colour, with that colour.
pub(super) fn nearly_made(cube: &Permutation) -> impl Iterator<Item = (usize, u8)> {
    cube.0.as_chunks().0.iter().enumerate().filter_map(|(face, homes): (usize, &[u8; 4])| {
        let colors = homes.map(|home| home / 4);
        let color = if colors[0] == colors[1] { colors[0] } else { colors[2] };
        (colors.iter().filter(|&&other| other == color).count() >= 3).then_some((face, color))
    })
}

/// Whether the bottom's face is made, or has the two matching pairs that three solved corners have. Most faces that are nearly made fail this.
pub(super) fn may_be_in_a_set(cube: &Permutation) -> bool {
    let matches = |place: usize| cube.0[place] / 4 == cube.0[place + 1] / 4;
    // Each side's two bottom stickers come last.
    (12..15).all(matches) || [6, 10, 18, 22].into_iter().filter(|&side| matches(side)).count() >= 2
}
