//! The last steps up to a gate, taken in one stride.
//!
//! Nearly all of a sweep's pairs lie just before its gate, and nearly none of their candidates
//! lasts. So those steps are listed once, as matrices, and the candidates beyond them are tried in
//! floating point, many side by side. That only ever discards: what may last is made again exactly.

use std::array;

use multiversion::multiversion;

use super::gate::{Gate, MARGIN, grown};
use super::line::Pair;
use super::node::Node;

/// Two or four vector registers of `f32`, which is enough to hide each operation's latency.
const LANES: usize = 16;
/// Which tails grow a pair most depends on its shape `x / y`, so each range of shapes has its own list.
const SHAPES: usize = 16;
/// How many of Euclid's subtractions a candidate gets. After more, `f32` would hold only its errors.
pub(super) const SUBTRACTIONS: usize = 15;
/// The Fibonacci number F(SUBTRACTIONS + 2). The subtractions are continuous, and linear between
/// their choices with coefficients that add up to at most this, so no error grows by more.
const ERROR_GROWTH: f64 = 1597.0;
/// Rounding a candidate to `f32` costs 2⁻²⁴ of its size. Each subtraction's rounding costs no more,
/// and has a step less to grow in, so that together they cost under φ times that again.
const ROUNDING: f32 = 3.0 / (1 << 24) as f32;
/// A place on the line is out by at most this much for each of the node's candidates: it is a
/// quotient no larger than their number, after eight roundings of 2⁻⁵³.
const PLACE_ERROR: f64 = 1.0 / (1_u64 << 50) as f64;
/// Keeps a place's error under 2⁻²⁰, so that a rounding still finds the nearest whole number.
const MOST_CANDIDATES: u64 = 1 << 30;

/// The steps that take `(x, y)` to `(α·x + β·y, γ·x + δ·y)`, as `[α, β, γ, δ, αδ − βγ]`. The last is ±1.
type Tail = [f64; 5];

struct Block {
    /// No tail from here on makes a pair longer than this times its `y`.
    growth: f64,
    tails: [[f64; LANES]; 5],
    count: usize,
}

pub(super) struct Sieve {
    /// The depth of the nodes that it takes.
    depth: usize,
    gate: Gate,
    n: u64,
    /// The most that a candidate may be after its subtractions.
    ceiling: f64,
    /// How many candidates are tried for each tail. A tail with more is kept untried.
    tries: usize,
    /// For each shape, the tails that can pass the gate, those that grow most first.
    blocks: [Vec<Block>; SHAPES],
}

impl Sieve {
    /// None for a sweep that is too shallow to gain by it.
    pub(super) fn new(root: Pair, n: u64, gate: Gate, ceiling: u64) -> Option<Self> {
        // Longer tails leave fewer nodes, but take longer to list and cost precision.
        let steps = Some((gate.depth * 3 / 8).min(16)).filter(|&steps| steps >= 5)?;
        let mut tails: Vec<Tail> = vec![[1.0, 0.0, 0.0, 1.0, 1.0]];
        for _ in 0..steps {
            let both = |&[a, b, c, d, sign]: &Tail| [[a, b, a + c, b + d, sign], [c, d, a + c, b + d, -sign]];
            tails = tails.iter().flat_map(both).collect();
        }
        let depth = gate.depth - steps;
        let least = gate.length / grown(root, depth).1;
        let blocks = array::from_fn(|shape| blocks(&tails, (shape + 1) as f64 / SHAPES as f64, least));
        // A pair at the gate has n / (x·y) candidates, and x·y is usually over a third of its squared length.
        let tries = (2.7 * n as f64 / (gate.length * gate.length)).ceil().clamp(1.0, 8.0) as usize;
        Some(Self { depth, gate, n, ceiling: ceiling as f64, tries, blocks })
    }

    #[inline]
    pub(super) fn takes(&self, node: &Node) -> bool {
        node.depth == self.depth && node.a / MOST_CANDIDATES < node.y
    }

    /// Adds the node's descendants at the gate, but for those that surely fail there or soon after.
    pub(super) fn sift(&self, node: &Node, kept: &mut Vec<Node>) {
        let [x, y, a, b] = [node.x, node.y, node.a, node.b].map(|value| value as i64 as f64);
        let shape = ((x / y * SHAPES as f64) as usize).min(SHAPES - 1);
        let (least, error) = (self.gate.length / y, (a / y + 2.0) * PLACE_ERROR);
        for block in self.blocks[shape].iter().take_while(|block| block.growth >= least) {
            let lasting = lasting(self, block, [x, y, a, b], error);
            let mut lanes = lasting.iter().rev().fold(0, |lanes, &lasts| lanes << 1 | u32::from(lasts));
            lanes &= (1 << block.count) - 1;
            while lanes != 0 {
                let tail = block.tails.each_ref().map(|entries| entries[lanes.trailing_zeros() as usize] as i64);
                kept.extend(self.after(node, tail));
                lanes &= lanes - 1;
            }
        }
    }

    /// The node after a tail, exactly, if it has a candidate.
    fn after(&self, node: &Node, tail: [i64; 5]) -> Option<Node> {
        let [alpha, beta, gamma, delta, sign] = tail.map(i128::from);
        let [x, y, a, b, n] = [node.x, node.y, node.a, node.b, self.n].map(i128::from);
        let (x, y) = (alpha * x + beta * y, gamma * x + delta * y);
        let b = (sign * (alpha * b - beta * a) - 1).rem_euclid(x) + 1;
        let rest = u64::try_from(n - b.checked_mul(y)?).ok().filter(|&rest| rest > 0)?;
        Some(Node { x: x as u64, y: y as u64, a: rest / x as u64, b: b as u64, depth: self.gate.depth })
    }
}

/// For each tail, whether one of the candidates that it leaves may be small enough after its subtractions.
/// Wider vectors are used where the processor has them. They round alike, so the result is the same.
#[multiversion(targets("x86_64+avx2"))]
#[inline(never)]
fn lasting(sieve: &Sieve, block: &Block, [x, y, a, b]: [f64; 4], error: f64) -> [bool; LANES] {
    /// Adding this and taking it away again rounds to a whole number, with no call to a library.
    const WHOLE: f64 = (3_u64 << 51) as f64;
    let [alpha, beta, gamma, delta, sign] = &block.tails;
    let [mut xs, mut ys, mut first, mut second] = [[0.0; LANES]; 4];
    let (mut ceilings, mut excess) = ([0.0; LANES], [f32::MAX; LANES]);
    for i in 0..LANES {
        (xs[i], ys[i]) = (alpha[i] * x + beta[i] * y, gamma[i] * x + delta[i] * y);
        let inverse = 1.0 / xs[i];
        // The candidates' b are place·x, plus any multiple of x. The first is taken from a
        // little below 0, so that no error can wrap it round and lose it.
        let place = sign[i] * (alpha[i] * b - beta[i] * a) * inverse;
        let place = place - (place - (0.5 - 2.0 * error) + WHOLE - WHOLE);
        (first[i], second[i]) = (sieve.n as f64 * inverse - place * ys[i], place * xs[i]);
        ceilings[i] = (sieve.ceiling + ERROR_GROWTH * error * ys[i]) as f32;
    }
    for _ in 0..sieve.tries {
        let (mut a, mut b) = (first.map(|a| a as f32), second.map(|b| b as f32));
        let errors: [f32; LANES] = array::from_fn(|i| larger(a[i], b[i]) * (ROUNDING * ERROR_GROWTH as f32));
        // Past the line's end `a` is negative, and then `b` only grows.
        for _ in 0..SUBTRACTIONS {
            for i in 0..LANES {
                (a[i], b[i]) = (smaller(a[i], b[i]), (a[i] - b[i]).abs());
            }
        }
        for i in 0..LANES {
            excess[i] = smaller(excess[i], larger(a[i], b[i]) - errors[i]);
            (first[i], second[i]) = (first[i] - ys[i], second[i] + xs[i]);
        }
    }
    array::from_fn(|i| (excess[i] <= ceilings[i]) | (first[i] > -error * ys[i]))
}

/// The tails that stretch `(shape, 1)` to a length of `least` or more. A smaller shape grows less.
fn blocks(tails: &[Tail], shape: f64, least: f64) -> Vec<Block> {
    let growth = |[a, b, c, d, _]: &Tail| ((a * shape + b).powi(2) + (c * shape + d).powi(2)).sqrt() * MARGIN;
    let mut passing: Vec<(f64, &Tail)> =
        tails.iter().map(|tail| (growth(tail), tail)).filter(|&(growth, _)| growth >= least).collect();
    // Positive floats are in the order of their bits.
    passing.sort_by_key(|(growth, _)| !growth.to_bits());
    let block = |chunk: &[(f64, &Tail)]| Block {
        growth: chunk[0].0,
        tails: array::from_fn(|entry| array::from_fn(|lane| chunk[lane.min(chunk.len() - 1)].1[entry])),
        count: chunk.len(),
    };
    passing.chunks(LANES).map(block).collect()
}

/// One instruction, where `f32::min` takes several to deal with NaN.
#[inline]
fn smaller(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

#[inline]
fn larger(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}
