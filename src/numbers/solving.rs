//! The shortest play from one board to another.

use dashu_int::UBig;

use super::descent::{descend, first_pairs};
use super::{Board, Erase, Number, Play};

pub(super) fn shortest_play(from: &Board, to: &Board) -> Option<Play> {
    let mut play = Play::new(from.clone(), to.clone());
    if from == to {
        return Some(play);
    }
    if !to.can_follow_a_move() {
        return None;
    }
    let [p, q, _] = to.lowered();
    let mut whole_runs = Vec::new();
    let pairs = first_pairs(&from.lowered());
    let meeting = descend((p, q), &pairs, |length| whole_runs.push(length))?;
    // Among equal numbers, calling the erased one the middle lets the next run absorb the move.
    let first = if pairs[meeting.pair] == pairs[1] { 1 } else { meeting.pair };
    play.push([Erase::Largest, Erase::Middle, Erase::Smallest][first], UBig::ONE);
    play.push(Erase::Middle, meeting.undone);
    // Forwards, a run starts by dropping the smaller of the pair, and then keeps the new smaller.
    for length in whole_runs.into_iter().rev() {
        play.push(Erase::Smallest, UBig::ONE);
        play.push(Erase::Middle, length - 1_u8);
    }
    Some(play)
}

/// Whether there is a play, without building it. The numbers are positive, in any order.
pub(crate) fn is_reachable(from: [&Number; 3], to: [&Number; 3]) -> bool {
    let small = |numbers: [&Number; 3]| {
        let [a, b, c] = [numbers[0].to_u64()? - 1, numbers[1].to_u64()? - 1, numbers[2].to_u64()? - 1];
        Some([a.min(b).min(c), a.min(b).max(a.max(b).min(c)), a.max(b).max(c)])
    };
    if let (Some(from), Some(to @ [p, q, sum])) = (small(from), small(to)) {
        return from == to || (sum - q == p && descend((p, q), &first_pairs(&from), drop).is_some());
    }
    let board = |[a, b, c]: [&Number; 3]| Board::new(a.clone(), b.clone(), c.clone());
    matches!((board(from), board(to)), (Ok(from), Ok(to)) if shortest_play(&from, &to).is_some())
}

/// The play to a board from the earliest one of its history, which is 1, g + 1, g + 1 for the divisor g that
/// moves keep. A board that can't follow a move is its own earliest.
#[cfg(feature = "answers")]
pub(crate) fn history(board: &Board) -> Play {
    let [p, q, _] = board.lowered();
    let earliest = Board::of_pair(&UBig::ZERO, &super::descent::gcd(&p, &q));
    shortest_play(&earliest, board).unwrap_or_else(|| Play::new(board.clone(), board.clone()))
}
