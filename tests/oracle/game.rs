//! The number game by its rules: playing forwards, and trying every candidate.

use std::collections::{HashMap, VecDeque};

/// In ascending order.
pub type Three = [u64; 3];

pub fn sorted(mut board: Three) -> Three {
    board.sort_unstable();
    board
}

pub fn erase(board: Three, index: usize) -> Three {
    let mut next = board;
    next[index] = board[(index + 1) % 3] + board[(index + 2) % 3] - 1;
    sorted(next)
}

pub fn boards_up_to(most: u64) -> impl Iterator<Item = Three> {
    (1..=most).flat_map(|c| (1..=c).flat_map(move |b| (1..=b).map(move |a| [a, b, c])))
}

/// The fewest moves to every board that can be reached without writing a number past `most`.
pub fn play_forwards(start: Three, most: u64) -> HashMap<Three, u64> {
    let (mut moves, mut queue) = (HashMap::from([(start, 0)]), VecDeque::from([start]));
    while let Some(board) = queue.pop_front() {
        for next in (0..3).map(|index| erase(board, index)) {
            if next[2] <= most && !moves.contains_key(&next) {
                moves.insert(next, moves[&board] + 1);
                queue.push_back(next);
            }
        }
    }
    moves
}

pub fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

/// The fewest moves that write `number`, from a start with no 1 on it: the best of all coprime
/// `a`, `b` with `a·p + b·q = number − 1`.
pub fn try_every_candidate(start: Three, number: u64) -> Option<u64> {
    if start.contains(&number) {
        return Some(0);
    }
    let (n, [x, y, z]) = (number - 1, start.map(|number| number - 1));
    let mut pairs = vec![(x, y), (x, z), (y, z)];
    pairs.dedup();
    let quotients = |(mut a, mut b): (u64, u64)| {
        let mut sum = 0;
        while b > 0 {
            (sum, a, b) = (sum + a / b, b, a % b);
        }
        (a == 1).then_some(sum)
    };
    let candidates = |(p, q): (u64, u64)| {
        let all = (1..).take_while(move |b| b * q < n);
        all.filter(move |b| (n - b * q) % p == 0).map(move |b| ((n - b * q) / p, b))
    };
    pairs.into_iter().flat_map(candidates).filter_map(quotients).min()
}

/// The first board with so many digits that 2 2 2 grows into by always erasing the smallest, and
/// its number of moves. No board of that size takes more divisions.
pub fn fibonacci_board(digits: usize) -> (String, u64) {
    let (mut small, mut large, mut moves) = (vec![1_u8], vec![1_u8], 0);
    let mut last = small.clone();
    let add = |a: &[u8], b: &[u8]| {
        let (mut sum, mut carry) = (Vec::new(), 0);
        for (place, digit) in b.iter().enumerate() {
            carry += digit + a.get(place).unwrap_or(&0);
            sum.push(carry % 10);
            carry /= 10;
        }
        sum.extend((carry > 0).then_some(carry));
        sum
    };
    while large.len() < digits {
        (last, small, large, moves) = (small.clone(), large.clone(), add(&small, &large), moves + 1);
    }
    let written =
        |number: &Vec<u8>| add(&[1], number).iter().rev().map(|digit| char::from(b'0' + digit)).collect::<String>();
    ([&last, &small, &large].map(written).join(" "), moves)
}
