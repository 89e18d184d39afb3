//! Codeforces 134B: the fewest steps from the pair (1, 1) to a pair that holds n.
//!
//! A pair is the two largest numbers of a board less 1 each, so this is writing n + 1 from 2 2 2.

use std::iter;

use crate::judge::Answer;
use crate::judge::answer::Evidence;
use crate::judge::shrink::smaller;
use crate::judge::spec::{Case, Framing, Options, Spec};
use crate::numbers::{Board, Number, Outcome, reach};
use crate::text::counted;
use crate::{Error, limits};

pub(super) const SPEC: Spec = Spec {
    names: &["cf134b"],
    time_limit: 1,
    framing: Framing::Single,
    lines: &[1],
    limits: |_| 1..=1_000_000,
    has_color_rule: false,
    answer,
    samples: || each([5, 1]),
    traps: &[
        ("tiny", |_| each(2..=100)),
        ("around-fibonacci", |_| {
            let fibonacci = iter::successors(Some((144, 233)), |&(a, b)| Some((b, a + b))).take(11);
            each(fibonacci.flat_map(|(n, _)| [n - 1, n, n + 1]))
        }),
        ("many-small-factors", |_| each([120, 180, 210, 360, 420, 840, 2310, 2520, 5040, 30_030, 55_440])),
        ("random", |random| each((0..50).map(|i| random.between(101, 200 + 16 * i * i)))),
        // These have no best pair (k, n) with k near n/φ. Among them are the furthest off of all legal n, on each side.
        ("far-from-the-golden-ratio", |_| each([80_460, 96_880, 338_274, 590_097, 664_098, 706_178, 993_672])),
        ("most-steps", |_| each([729_432])),
        ("near-the-limit", |random| {
            each([510_510, 720_720, 832_040, random.between(900_000, 999_998), 999_999, 1_000_000])
        }),
    ],
    simpler: |case| each(smaller(case[0])),
};

fn answer(numbers: &[Number], options: Options) -> Result<Answer, Error> {
    let n = numbers[0]
        .to_u64()
        .filter(|&n| n <= limits::CF134B.most)
        .ok_or_else(|| limits::CF134B.error(numbers[0].brief()))?;
    let Outcome::Reachable(reached) = reach(&Board::new(2, 2, 2)?, n + 1)? else {
        unreachable!("adding 1 again and again writes every number")
    };
    let steps = reached.play().length();
    let evidence = options.explain.then(|| {
        let other = reached.play().end().numbers()[1].to_u64().unwrap_or(1) - 1;
        let words = format!(
            "The pair ({other}, {n}) takes {}; subtract the smaller from the larger to retrace them.",
            counted(steps, "step")
        );
        Evidence { words, moves: Some(steps.clone()), ..Evidence::default() }
    });
    Ok(Answer::new(steps.to_string(), evidence))
}

fn each(numbers: impl IntoIterator<Item = u64>) -> Vec<Case> {
    numbers.into_iter().map(|n| vec![n]).collect()
}
