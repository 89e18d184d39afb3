//! The reason `misses-start`: the part of a board's history that passes each first move by.

use std::{iter, mem};

use dashu_int::UBig;

use super::descent::Natural;
use super::solving::shortest_play;
use super::{Board, Number};
use crate::text::{counted, list};

/// Of a longer stretch of history, a message has only so many runs at each end.
const RUNS_AT_AN_END: usize = 4;

/// Why no play leads to `to` from the boards that these lowered pairs make, which ascend.
pub(super) fn argument(from: &Board, to: &Board, first_pairs: &[&(UBig, UBig)]) -> String {
    let mut firsts: Vec<Board> = first_pairs.iter().map(|(p, q)| Board::of_pair(p, q)).collect();
    let too_large = firsts.split_off(firsts.partition_point(|first| first.numbers()[2] < to.numbers()[2]));
    let opening = |boards: &[Board]| {
        format!("A first move from {} can make {}", from.brief(), list(boards.iter().map(Board::brief), "or"))
    };
    let mut sentences = Vec::new();
    if !firsts.is_empty() {
        let mut passes: Vec<(Vec<Board>, [Board; 2])> = Vec::new();
        for first in firsts.into_iter().rev() {
            let step = step_past(to, &first);
            match passes.last_mut() {
                Some((boards, same)) if *same == step => boards.insert(0, first),
                _ => passes.push((vec![first], step)),
            }
        }
        sentences.push(format!(
            "{} has only one history: to undo a move, replace the largest number by the difference of the other two \
             plus 1.",
            to.brief()
        ));
        sentences.extend(way_back(iter::once(to).chain(passes.iter().map(|(_, [later, _])| later)).collect()));
        sentences.extend(passes.iter().map(|(boards, [later, earlier])| {
            format!(
                "{}, but the history goes from {} straight back to {}.",
                opening(boards),
                later.brief(),
                earlier.brief()
            )
        }));
    }
    if !too_large.is_empty() {
        sentences.push(format!(
            "{}, but {} is {} and no larger, and later moves only grow a board.",
            opening(&too_large),
            to.brief(),
            if too_large.len() == 1 { "another board" } else { "none of these" }
        ));
    }
    sentences.join(" ")
}

/// The last board of the history whose largest number is above that of `first`, and the board before it.
/// The largest number falls at each step back, so there is one such place.
fn step_past(to: &Board, first: &Board) -> [Board; 2] {
    let ([mut p, mut q, _], [_, _, size]) = (to.lowered(), first.lowered());
    // Going back from (p, q) leaves a board whose largest lowered number is q.
    while q > size && !p.is_zero() {
        if p <= size {
            let excess = &q - &size + &p - 1_u8;
            q -= excess / &p * &p;
        } else {
            q.divide(&p);
        }
        if q < p {
            mem::swap(&mut p, &mut q);
        }
    }
    [Board::of_pair(&p, &q), Board::of_pair(&p, &(&q - &p))]
}

/// A sentence that goes back through these boards of one history, run by run. None if they are all one.
fn way_back(boards: Vec<&Board>) -> Option<String> {
    let stops = boards.windows(2).flat_map(|two| stops_between(two[0], two[1]));
    let clauses: Vec<String> = (0..)
        .zip(stops)
        .map(|(index, (undone, board))| {
            let count = if index == 0 { counted(undone.brief(), "undo") } else { format!("{} more", undone.brief()) };
            format!("{count} {} {board}", if undone.0.is_one() { "gives" } else { "give" })
        })
        .collect();
    (!clauses.is_empty()).then(|| format!("Going back, {}.", list(clauses, "and")))
}

/// From `later` back to `earlier`: how many moves to undo, and the board that they give.
fn stops_between(later: &Board, earlier: &Board) -> Vec<(Number, String)> {
    let Some(play) = shortest_play(earlier, later) else { return Vec::new() };
    let left_out = RUNS_AT_AN_END..play.runs().len().saturating_sub(RUNS_AT_AN_END);
    let boards_before_runs = iter::once(earlier.clone()).chain(play.boards_after_runs());
    let mut stops: Vec<(Number, String)> = Vec::new();
    for (index, (run, board)) in play.runs().iter().zip(boards_before_runs).enumerate() {
        match stops.last_mut() {
            Some((undone, _)) if left_out.contains(&index) => undone.0 += &run.times().0,
            _ => stops.push((run.times().clone(), board.brief())),
        }
    }
    stops.reverse();
    stops
}
