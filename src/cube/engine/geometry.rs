//! Where the 24 stickers are in space. Every turn and every corner is derived from that.
//!
//! Faces are numbered in the order U R F D L B, so face `f` is opposite `(f + 3) % 6` and owns
//! the places `4f..4f + 4`, row by row.

type Vector = [i8; 3];

/// Each face's outward normal, then its rightward and downward directions on the net.
/// The axes point right, up and towards the viewer.
const FRAMES: [[Vector; 3]; 6] = [
    [[0, 1, 0], [1, 0, 0], [0, 0, 1]],
    [[1, 0, 0], [0, 0, -1], [0, -1, 0]],
    [[0, 0, 1], [1, 0, 0], [0, -1, 0]],
    [[0, -1, 0], [1, 0, 0], [0, 0, -1]],
    [[-1, 0, 0], [0, 0, 1], [0, -1, 0]],
    [[0, 0, -1], [-1, 0, 0], [0, -1, 0]],
];

/// The bottom sticker of the down-back-left corner, which R, U and F never move.
pub(crate) const ANCHOR: usize = 14;

/// `TURNS[face][n]` turns one face clockwise by `n` quarters.
pub(crate) const TURNS: [[Permutation; 4]; 6] = quarter_turns(false);

/// `ROTATIONS[face][n]` turns the whole cube the way `TURNS[face][n]` turns one face.
pub(crate) const ROTATIONS: [[Permutation; 4]; 6] = quarter_turns(true);

/// The 24 ways to hold the cube. `GRIPS[p]` brings the sticker at place `p` to the anchor.
pub(crate) const GRIPS: [Permutation; 24] = grips();

/// Each corner's places, clockwise from its top or bottom one. The anchor's corner is last.
pub(crate) const CORNERS: [[u8; 3]; 8] = corners();

/// The inverse of `CORNERS`: each place's corner, and its slot in that corner.
pub(crate) const CORNER_AND_SLOT: [(u8, u8); 24] = {
    let mut found = [(0, 0); 24];
    let mut i = 0;
    while i < 24 {
        found[CORNERS[i / 3][i % 3] as usize] = (i as u8 / 3, i as u8 % 3);
        i += 1;
    }
    found
};

/// For three colours in clockwise order, an octal digit each: the first one's sticker.
static PIECES: [u8; 512] = {
    let mut pieces = [u8::MAX; 512];
    let mut i = 0;
    while i < 24 {
        let (corner, slot) = (CORNERS[i / 3], i % 3);
        let (a, b, c) = (corner[slot] / 4, corner[(slot + 1) % 3] / 4, corner[(slot + 2) % 3] / 4);
        pieces[a as usize * 64 + b as usize * 8 + c as usize] = corner[slot];
        i += 1;
    }
    pieces
};

/// The sticker of a standard cube that has colour `a`, followed clockwise by `b` and `c`.
#[inline]
pub(crate) fn piece([a, b, c]: [u8; 3]) -> Option<u8> {
    Some(PIECES[(usize::from(a) * 64 + usize::from(b) * 8 + usize::from(c)) % 512]).filter(|&found| found < 24)
}

pub(crate) const fn opposite(face: usize) -> usize {
    (face + 3) % 6
}

/// A rearrangement of the stickers: entry `p` is the place whose sticker ends up at `p`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Permutation(pub(crate) [u8; 24]);

impl Permutation {
    pub(crate) const IDENTITY: Self = {
        let mut places = [0; 24];
        let mut p = 0;
        while p < 24 {
            places[p] = p as u8;
            p += 1;
        }
        Self(places)
    };

    /// This rearrangement followed by `next`.
    #[inline]
    pub(crate) const fn then(&self, next: &Self) -> Self {
        Self(next.apply(&self.0))
    }

    pub(crate) const fn apply<T: Copy>(&self, stickers: &[T; 24]) -> [T; 24] {
        let mut moved = *stickers;
        let mut p = 0;
        while p < 24 {
            moved[p] = stickers[self.0[p] as usize];
            p += 1;
        }
        moved
    }

    pub(crate) const fn inverse(&self) -> Self {
        let mut places = [0; 24];
        let mut p = 0;
        while p < 24 {
            places[self.0[p] as usize] = p as u8;
            p += 1;
        }
        Self(places)
    }
}

const fn dot(a: Vector, b: Vector) -> i8 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

const fn cross(a: Vector, b: Vector) -> Vector {
    [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]]
}

/// `a + k·b`
const fn add(a: Vector, k: i8, b: Vector) -> Vector {
    [a[0] + k * b[0], a[1] + k * b[1], a[2] + k * b[2]]
}

/// The middle of a sticker, on a cube of side 4 around the origin.
const fn centre(place: usize) -> Vector {
    let [normal, right, down] = FRAMES[place / 4];
    let (column, row) = ((place % 2) as i8, (place / 2 % 2) as i8);
    add(add(add(normal, 1, normal), 2 * column - 1, right), 2 * row - 1, down)
}

const fn place_at(point: Vector) -> usize {
    let mut place = 0;
    loop {
        let gap = add(centre(place), -1, point);
        if dot(gap, gap) == 0 {
            return place;
        }
        place += 1;
    }
}

const fn quarter_turns(whole_cube: bool) -> [[Permutation; 4]; 6] {
    let mut turns = [[Permutation::IDENTITY; 4]; 6];
    let mut face = 0;
    while face < 6 {
        let axis = FRAMES[face][0];
        let mut once = Permutation::IDENTITY;
        let mut place = 0;
        while place < 24 {
            let point = centre(place);
            if whole_cube || dot(point, axis) > 0 {
                once.0[place_at(add(cross(point, axis), dot(point, axis), axis))] = place as u8;
            }
            place += 1;
        }
        turns[face] = [Permutation::IDENTITY, once, once.then(&once), once.inverse()];
        face += 1;
    }
    turns
}

const fn grips() -> [Permutation; 24] {
    let mut grips = [Permutation::IDENTITY; 24];
    let mut i = 0;
    // Rotations about the three axes in turn give every grip, some more than once.
    while i < 64 {
        let grip = ROTATIONS[0][i % 4].then(&ROTATIONS[1][i / 4 % 4]).then(&ROTATIONS[2][i / 16]);
        grips[grip.0[ANCHOR] as usize] = grip;
        i += 1;
    }
    grips
}

const fn corners() -> [[u8; 3]; 8] {
    let top_or_bottom = [0, 1, 2, 3, 12, 13, 15, ANCHOR];
    let mut corners = [[0; 3]; 8];
    let mut i = 0;
    while i < 8 {
        let place = top_or_bottom[i];
        let normal = FRAMES[place / 4][0];
        let piece = add(centre(place), -1, normal);
        let (sideways, forwards) = ([piece[0], 0, 0], [0, 0, piece[2]]);
        let (a, b) = (place_at(add(piece, 1, sideways)), place_at(add(piece, 1, forwards)));
        // Three normals run clockwise, seen from outside, when they are left-handed.
        let clockwise = dot(cross(normal, sideways), forwards) < 0;
        corners[i] = if clockwise { [place as u8, a as u8, b as u8] } else { [place as u8, b as u8, a as u8] };
        i += 1;
    }
    corners
}
