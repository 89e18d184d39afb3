//! The sets of cases, each defined by what its first step leaves.

use std::fmt;

use crate::cube::engine::geometry::{CORNERS, Permutation};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Set(u8);

/// A set's name, and the piece and the twist that it fixes in each corner. The corners are the top's
/// back left, back right, front left and front right, and the bottom's front left, front right and back right.
const SETS: [(&str, &[u8; 7], &[u8; 7]); 17] = [
    ("oll", b".......", b"....000"),
    ("pbl", b".......", b"0000000"),
    ("cll", b"....456", b"....000"),
    ("eg1", b"....546", b"....000"),
    ("leg1", b"....465", b"....000"),
    ("eg2", b"....654", b"....000"),
    ("tcll+", b"....456", b"....020"),
    ("tcll-", b"....456", b"....010"),
    ("ls1", b"5...4.6", b"0...000"),
    ("ls2", b"5...4.6", b"0...020"),
    ("ls3", b"5...4.6", b"0...010"),
    ("ls4", b"5...4.6", b"1...000"),
    ("ls5", b"5...4.6", b"1...020"),
    ("ls6", b"5...4.6", b"1...010"),
    ("ls7", b"5...4.6", b"2...000"),
    ("ls8", b"5...4.6", b"2...020"),
    ("ls9", b"5...4.6", b"2...010"),
];

impl Set {
    pub(crate) const OLL: Self = Self(0);
    pub(crate) const PBL: Self = Self(1);
    pub(crate) const EG1: Self = Self(3);
    pub(crate) const LEG1: Self = Self(4);

    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        (0..SETS.len() as u8).map(Self)
    }

    pub(crate) fn name(self) -> &'static str {
        SETS[usize::from(self.0)].0
    }

    /// What its first step leaves, in a sentence.
    #[cfg(feature = "answers")]
    pub(crate) fn bottom(self) -> String {
        let (name, _, twists) = SETS[usize::from(self.0)];
        let way = |twist: u8, ways: [&'static str; 3]| ways[usize::from(twist - b'0')];
        let slot = way(twists[5], ["underneath", "on the right", "in front"]);
        match name {
            "oll" => "The bottom face is made. The algorithm makes the top face too.".to_owned(),
            "pbl" => "Both faces are made. A name gives the swap on top, then below; a matching pair below is held at the back.".to_owned(),
            "cll" => "The bottom layer is solved.".to_owned(),
            "eg1" => "The bottom face is made, with its one matching pair at the back.".to_owned(),
            "leg1" => "The bottom face is made, with its one matching pair on the left.".to_owned(),
            "eg2" => "The bottom face is made, with a diagonal swap.".to_owned(),
            "tcll+" | "tcll-" => format!("The bottom layer is in place, but its front right corner shows the bottom colour {slot}."),
            _ => format!("The bottom layer lacks its front right corner. The piece in that slot shows the top colour {slot}."),
        }
    }

    /// Whether its bottom shows one colour.
    #[cfg(feature = "answers")]
    pub(crate) fn has_face(self) -> bool {
        SETS[usize::from(self.0)].2.ends_with(b"000") && !self.name().starts_with("ls")
    }

    /// These two are the same states, and differ only in where the matching pair is held.
    pub(crate) fn has_fixed_angle(self) -> bool {
        self == Self::EG1 || self == Self::LEG1
    }

    /// The cube that has these twists, and this arrangement of the top's pieces, where the set leaves them open.
    pub(super) fn filled(self, twists: &str, mut arrangement: usize) -> Permutation {
        let (_, fixed_pieces, fixed_twists) = SETS[usize::from(self.0)];
        let (mut twists, mut unplaced, mut cube) = (twists.bytes(), vec![0, 1, 2, 3], Permutation::IDENTITY);
        for ((places, &piece), &twist) in CORNERS.iter().zip(fixed_pieces).zip(fixed_twists) {
            let piece = if piece == b'.' {
                let later: usize = (1..unplaced.len()).product();
                let next = unplaced.remove(arrangement / later);
                arrangement %= later;
                next
            } else {
                usize::from(piece - b'0')
            };
            let twist = usize::from(if twist == b'.' { twists.next().unwrap_or(b'0') } else { twist } - b'0');
            for (slot, &place) in places.iter().enumerate() {
                cube.0[usize::from(place)] = CORNERS[piece][(slot + twist) % 3];
            }
        }
        cube
    }
}

impl fmt::Display for Set {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
