//! A sequence of moves, with repeats folded into runs.

use std::{fmt, iter, mem};

use dashu_int::UBig;

use super::descent::first_pairs;
use super::{Board, Number};

/// Which number a move erases. It displays as `smallest`, `middle` or `largest`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Erase {
    /// The first in ascending order.
    Smallest,
    /// The second.
    Middle,
    /// The third.
    Largest,
}

impl fmt::Display for Erase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["smallest", "middle", "largest"][*self as usize])
    }
}

/// One move, made one or more times in a row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    erase: Erase,
    times: Number,
}

impl Run {
    /// Which number each of the moves erases.
    pub fn erase(&self) -> Erase {
        self.erase
    }

    /// How many moves there are.
    pub fn times(&self) -> &Number {
        &self.times
    }
}

/// The moves from one board to another. Its size follows the digits, not the number of moves.
///
/// ```
/// use fewest::numbers::{Board, Outcome, solve};
///
/// let Outcome::Reachable(play) = solve(&Board::new(2, 2, 2)?, &Board::new(2, 5, 6)?) else { panic!() };
/// let boards: Vec<String> = play.boards().map(|board| board.to_string()).collect();
/// assert_eq!(boards, ["2 2 2", "2 2 3", "2 3 4", "2 4 5", "2 5 6"]);
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Play {
    start: Board,
    end: Board,
    runs: Vec<Run>,
    moves: Number,
}

impl Play {
    pub(super) fn new(start: Board, end: Board) -> Self {
        Self { start, end, runs: Vec::new(), moves: 0.into() }
    }

    pub(super) fn push(&mut self, erase: Erase, times: UBig) {
        self.moves.0 += &times;
        match self.runs.last_mut() {
            _ if times.is_zero() => {}
            Some(last) if last.erase == erase => last.times.0 += times,
            _ => self.runs.push(Run { erase, times: Number(times) }),
        }
    }

    /// The board before the first move.
    pub fn start(&self) -> &Board {
        &self.start
    }

    /// The board after the last move.
    pub fn end(&self) -> &Board {
        &self.end
    }

    /// How many moves there are in all.
    pub fn length(&self) -> &Number {
        &self.moves
    }

    /// The moves in order. Two runs in a row never erase the same way.
    pub fn runs(&self) -> &[Run] {
        &self.runs
    }

    /// The board after each of the [`runs`](Self::runs).
    pub fn boards_after_runs(&self) -> impl Iterator<Item = Board> {
        self.runs.iter().scan(self.start.clone(), |board, run| {
            *board = after(board, run.erase, &run.times.0);
            Some(board.clone())
        })
    }

    /// Every board from the start to the end, made one at a time in constant memory.
    pub fn boards(&self) -> impl Iterator<Item = Board> {
        let moves = self.runs.iter().flat_map(|run| {
            iter::successors(Some(UBig::ONE), |made| (*made < run.times.0).then(|| made + 1_u8)).map(|_| run.erase)
        });
        iter::once(self.start.clone()).chain(moves.scan(self.start.clone(), |board, erase| {
            *board = after(board, erase, &UBig::ONE);
            Some(board.clone())
        }))
    }
}

/// The board after `times` moves, at least one.
fn after(board: &Board, erase: Erase, times: &UBig) -> Board {
    let [without_largest, without_middle, without_smallest] = first_pairs(&board.lowered());
    let (p, q) = match erase {
        // After one move the largest is the sum, so erasing it again changes nothing.
        Erase::Largest => without_largest,
        Erase::Middle => {
            let (p, q) = without_middle;
            let q = q + &p * (times - 1_u8);
            (p, q)
        }
        // These grow like the Fibonacci numbers, so the run is no longer than the digits allow.
        Erase::Smallest => {
            let (mut p, mut q) = without_smallest;
            for _ in 1..u64::try_from(times).unwrap_or_default() {
                p += &q;
                mem::swap(&mut p, &mut q);
            }
            (p, q)
        }
    };
    Board::of_pair(&p, &q)
}
