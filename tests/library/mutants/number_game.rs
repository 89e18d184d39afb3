//! `number-game`. A solution undoes moves, until a board has two of the start's numbers as its smaller two.

use fewest::judge::Problem;

use super::{SEEDS, cases};
use crate::oracle::game::{Three, gcd, sorted};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Slip {
    None,
    /// It forgets the first move that erases the number at this index.
    SkipsFirstMove(usize),
    SkipsEqualBoards,
    SkipsTheSumCheck,
    /// It takes a sum that is too large, or one that is too small.
    ChecksTheSumOneWay(bool),
    ChecksTheSumBeforeEquality,
    LeavesTheBoardUnsorted,
    LeavesTheStartUnsorted,
    SwapsBoardAndStart,
    NeedsTwoMoves,
    NeedsTheWholeStart,
    MatchesOneNumber,
    ComparesOnlyDivisors,
    ComparesOnlyAfterRuns,
    OvershootsTheBoard,
    StopsBeforeAOne,
    UndoesAtMost(u64),
    DividesAtMost(u64),
    KeepsBits(u32),
}

fn says_yes(slip: Slip, case: &[u64]) -> bool {
    let mask = if let Slip::KeepsBits(bits) = slip { (1 << bits) - 1 } else { u64::MAX };
    let read = |first: usize, unsorted: Slip| {
        let three: Three = [0, 1, 2].map(|index| (case[first + index] - 1) & mask);
        if slip == unsorted { three } else { sorted(three) }
    };
    let (board, start) = (read(0, Slip::LeavesTheBoardUnsorted), read(3, Slip::LeavesTheStartUnsorted));
    let ([mut p, mut q, sum], start) = if slip == Slip::SwapsBoardAndStart { (start, board) } else { (board, start) };
    let has_last_move = match slip {
        Slip::SkipsTheSumCheck => true,
        Slip::ChecksTheSumOneWay(takes_large) => p + q == sum || (p + q < sum) == takes_large,
        _ => p + q == sum,
    };
    if [p, q, sum] == start && slip != Slip::SkipsEqualBoards {
        return has_last_move || slip != Slip::ChecksTheSumBeforeEquality;
    } else if !has_last_move {
        return false;
    }
    let kept = [(start[1], start[2]), (start[0], start[2]), (start[0], start[1])];
    let erased = (0..3).filter(|&index| slip != Slip::SkipsFirstMove(index));
    let pairs: Vec<(u64, u64)> = erased.map(|index| kept[index]).collect();
    let (mut undone, mut divisions) = (0, 0);
    loop {
        let meets = |&(a, b): &(u64, u64)| {
            let in_run = a == p && (b == q || p > 0 && b < q && (q - b) % p == 0);
            let moves = || undone + (q - b).checked_div(p).unwrap_or(0);
            match slip {
                Slip::NeedsTwoMoves => in_run && moves() > 0,
                Slip::NeedsTheWholeStart => in_run && start == [a, b, a + b],
                Slip::MatchesOneNumber => a == p,
                Slip::ComparesOnlyDivisors => gcd(a, b) == gcd(p, q),
                Slip::ComparesOnlyAfterRuns => (a, b) == (p, q),
                Slip::OvershootsTheBoard => in_run || a == p && p > 0 && b % p == q % p,
                Slip::StopsBeforeAOne => in_run && p > 0,
                Slip::UndoesAtMost(most) => in_run && moves() <= most,
                Slip::DividesAtMost(most) => in_run && divisions <= most,
                _ => in_run,
            }
        };
        if pairs.iter().any(meets) || p == 0 {
            return pairs.iter().any(meets);
        }
        (undone, divisions, p, q) = (undone + q / p, divisions + 1, q % p, p);
    }
}

#[test]
fn every_slip_in_the_number_game_is_caught() {
    use Slip::*;
    let mut slips = vec![SkipsEqualBoards, SkipsTheSumCheck, ChecksTheSumOneWay(true), ChecksTheSumOneWay(false)];
    slips.extend([ChecksTheSumBeforeEquality, LeavesTheBoardUnsorted, LeavesTheStartUnsorted, SwapsBoardAndStart]);
    slips.extend([NeedsTwoMoves, NeedsTheWholeStart, MatchesOneNumber, ComparesOnlyDivisors, ComparesOnlyAfterRuns]);
    slips.extend([OvershootsTheBoard, StopsBeforeAOne]);
    slips.extend((0..3).map(SkipsFirstMove).chain((8..20).map(KeepsBits)));
    // The longest play from 2 2 2 undoes 999,996 moves. By Lamé's theorem none takes more divisions than the 27 that
    // lead from the Fibonacci numbers 317,811 and 514,229 down to 0 and 1.
    slips.extend([1, 10, 100, 1000, 10_000, 100_000, 999_995].map(UndoesAtMost));
    slips.extend((0..27).map(DividesAtMost));
    for seed in SEEDS {
        let cases = cases(Problem::NumberGame, seed);
        let is_caught = |slip: Slip| cases.iter().any(|(case, answer)| says_yes(slip, case) != (answer == "Yes"));
        let survivors: Vec<&Slip> = slips.iter().filter(|&&slip| !is_caught(slip)).collect();
        assert!(survivors.is_empty() && !is_caught(None), "seed {seed}: {survivors:?}");
    }
}
