//! The 3,674,160 states of a cube whose anchor corner is at home, and the moves between them.

use std::{array, borrow::Cow};

use super::geometry::{CORNER_AND_SLOT, CORNERS, Permutation, TURNS};

/// The arrangements of the seven corners that move.
pub(super) const PERMUTATIONS: usize = 5040;

/// The face and the quarters of each move, indexed by the move's code: R2 R R' U2 U U' F2 F F'.
///
/// Ties go to the lower code. Half turns lead so that `qtm` finds `R2` and never `R R`.
pub(crate) const MOVES: [(usize, usize); 9] = [(1, 2), (1, 1), (1, 3), (0, 2), (0, 1), (0, 3), (2, 2), (2, 1), (2, 3)];

/// The nine moves, and two codes of the solve table that move nothing.
const CODES: usize = 11;

/// The bottom bit of each of a state's six twists.
const TWIST_UNITS: u32 = 0o111_111;
/// The bits below the permutation.
const TWIST_BITS: u32 = 18;

/// For each sticker: four times its piece, and what it adds to the twists by facing up or down.
const RANKING: [(u8, u32); 32] = {
    let mut ranking = [(0, 0); 32];
    let mut sticker = 0;
    while sticker < 24 {
        let (piece, slot) = CORNER_AND_SLOT[sticker];
        ranking[sticker] = (4 * piece, ((slot as u32) << (3 * piece)) % (1 << TWIST_BITS));
        sticker += 1;
    }
    ranking
};

/// Twists belong to pieces, not to places. A move therefore adds the same twists to every state
/// of one permutation, which lets the search move 729 states at once.
///
/// The permutation's rank stands above six octal digits, the twists of pieces 0 to 5. Adding twists
/// and ranking them then needs no table, so the compiler can do both for several states at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct State(u32);

impl State {
    pub(crate) const SOLVED: Self = Self(0);

    #[inline]
    pub(super) fn new(rank: usize, low: u8, high: u8) -> Self {
        let octal = |three: u8| u32::from(three % 3) | u32::from(three / 3 % 3) << 3 | u32::from(three / 9) << 6;
        Self((rank as u32) << TWIST_BITS | octal(high) << 9 | octal(low))
    }

    /// The rank, below `PERMUTATIONS`, of which piece is in which corner.
    #[inline]
    pub(super) fn rank(self) -> usize {
        (self.0 >> TWIST_BITS) as usize
    }

    /// The twists of pieces 0 to 2, as ternary digits.
    #[inline]
    pub(super) fn low(self) -> usize {
        self.ternary() as usize % 32
    }

    /// The twists of pieces 3 to 5. Piece 6 makes the total a multiple of three.
    #[inline]
    pub(super) fn high(self) -> usize {
        (self.ternary() >> 9) as usize % 32
    }

    /// Both groups of three twists, turned from octal to ternary in place.
    #[inline]
    fn ternary(self) -> u32 {
        self.0 - 5 * (self.0 >> 3 & 0o077_077) - 15 * (self.0 >> 6 & 0o007_007)
    }

    /// The permutation of `effect`, with the twists of both added up modulo three.
    #[inline]
    fn twisted_by(self, effect: Self) -> Self {
        let sum = effect.0 + self.0 % (1 << TWIST_BITS);
        Self(sum - 3 * ((sum + TWIST_UNITS) >> 2 & TWIST_UNITS))
    }

    /// The state in which corner `c` shows, on its top or bottom, the sticker from place `tops[c]`.
    /// The stickers must be those of a solvable cube with its anchor at home.
    #[inline]
    pub(crate) fn from_tops(tops: &[u8; 8]) -> Self {
        // Nibble `p` is the rank of piece `p` among the pieces not met yet.
        let mut ranks: u32 = 0x7654_3210;
        let (mut rank, mut twists) = (0, 0);
        for (corner, &sticker) in tops[..7].iter().enumerate() {
            let (shift, twist) = RANKING[usize::from(sticker) % 32];
            rank = rank * (7 - corner as u32) + (ranks >> shift & 7);
            ranks = ranks.wrapping_sub(0x1111_1110 << shift);
            twists += twist;
        }
        Self(rank << TWIST_BITS | twists)
    }

    /// The rearrangement that makes this state from solved.
    pub(crate) fn permutation(self) -> Permutation {
        let mut twists: [usize; 7] = array::from_fn(|piece| (self.0 % (1 << TWIST_BITS)) as usize >> (3 * piece) & 7);
        twists[6] = (12 - twists.iter().sum::<usize>()) % 3;
        let mut permutation = Permutation::IDENTITY;
        for (places, piece) in CORNERS.iter().zip(pieces(self.rank())) {
            for (slot, &place) in places.iter().enumerate() {
                permutation.0[usize::from(place)] = CORNERS[piece][(slot + twists[piece]) % 3];
            }
        }
        permutation
    }

    /// The index of the 27-bit word that holds this state, at bit `low`, in every table.
    #[inline]
    pub(super) fn word(self) -> usize {
        self.rank() * 27 + self.high()
    }
}

/// The piece in each corner, for a permutation's rank.
pub(super) fn pieces(rank: usize) -> [usize; 7] {
    // A nibble for each piece not met yet, in order.
    let (mut left, mut pieces) = (0x654_3210_u32, [0; 7]);
    for (corner, orders) in [720, 120, 24, 6, 2, 1, 1].into_iter().enumerate() {
        let shift = 4 * (rank as u32 / orders % (7 - corner as u32));
        pieces[corner] = (left >> shift & 7) as usize;
        left = left >> 4 >> shift << shift | left & ((1 << shift) - 1);
    }
    pieces
}

/// What each move makes of each permutation when no piece is twisted.
#[derive(Debug)]
pub(crate) struct MoveTable(Cow<'static, [[u8; 4]]>);

impl MoveTable {
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "the build script calls it"))]
    pub(crate) fn compute() -> Self {
        let mut effects = Vec::with_capacity(PERMUTATIONS * CODES);
        for rank in 0..PERMUTATIONS {
            let before = State::new(rank, 0, 0).permutation();
            for code in 0..CODES {
                let (face, quarters) = MOVES.get(code).copied().unwrap_or((0, 0));
                let turn = &TURNS[face][quarters];
                let tops = array::from_fn(|c| before.0[usize::from(turn.0[usize::from(CORNERS[c][0])])]);
                effects.push(State::from_tops(&tops).0.to_le_bytes());
            }
        }
        Self(effects.into())
    }

    #[allow(dead_code, reason = "the build script calls it")]
    pub(crate) fn bytes(&self) -> &[u8] {
        self.0.as_flattened()
    }

    #[cfg(not(target_family = "wasm"))]
    pub(crate) const fn from_bytes(bytes: &'static [u8]) -> Self {
        Self(Cow::Borrowed(bytes.as_chunks().0))
    }

    /// The permutation after a move, and the twists that the move adds.
    #[inline]
    pub(super) fn effect(&self, rank: usize, code: usize) -> State {
        State(u32::from_le_bytes(self.0[rank * CODES + code]))
    }

    #[inline]
    pub(crate) fn after(&self, state: State, code: usize) -> State {
        state.twisted_by(self.effect(state.rank(), code))
    }

    /// As `after` for each of these codes.
    #[inline]
    pub(crate) fn after_each<const N: usize>(&self, state: State, codes: &[u8; N]) -> [State; N] {
        let effects = &self.0[state.rank() * CODES..][..CODES];
        let effects: [u32; N] = array::from_fn(|index| u32::from_le_bytes(effects[usize::from(codes[index])]));
        array::from_fn(|index| state.twisted_by(State(effects[index])))
    }

    /// As `after` for each state. The reads have a loop of their own, so that many are under way at once.
    #[inline]
    pub(crate) fn advance<const N: usize>(&self, states: &mut [State; N], codes: &[u8; N]) {
        let mut places = [0; N];
        for ((place, state), &code) in places.iter_mut().zip(&*states).zip(codes) {
            *place = state.rank() as u32 * CODES as u32 + u32::from(code);
        }
        places.iter_mut().for_each(|place| *place = u32::from_le_bytes(self.0[*place as usize]));
        states.iter_mut().zip(places).for_each(|(state, effect)| *state = state.twisted_by(State(effect)));
    }
}
