//! A solution to `number-game` that passes the sample and is wrong. To find out where:
//!
//! ```text
//! fewest stress number-game examples/wrong_solution.rs
//! ```

use std::io;

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut numbers: Vec<i64> = input.split_whitespace().skip(1).map(|word| word.parse().unwrap()).collect();
    for case in numbers.chunks_mut(6) {
        let (board, start) = case.split_at_mut(3);
        board.sort();
        start.sort();
        println!("{}", if board == start || leads_back(board[0], board[1], start) { "Yes" } else { "No" });
    }
}

/// Undoes moves until the two numbers that a move kept are two of the start's.
fn leads_back(small: i64, middle: i64, start: &[i64]) -> bool {
    let kept = [(start[0], start[1]), (start[0], start[2]), (start[1], start[2])].contains(&(small, middle));
    let erased = middle - small + 1;
    kept || (small > 1 && leads_back(small.min(erased), small.max(erased), start))
}
