//! The last steps up to a gate, taken in one stride.
//!
//! Nearly all of a sweep's pairs lie just before its gate, and nearly none of their candidates
//! lasts. So those steps are listed once, as matrices, and the candidates beyond them are tried in
//! 32 bits, many side by side. That only ever discards: what may last is made again exactly.

use std::array;

use multiversion::multiversion;

use super::gate::{Gate, MARGIN, grown};
use super::line::Pair;
use super::node::Node;

/// Two or four vector registers of `i32`, which is enough to hide each operation's latency.
const LANES: usize = 16;
/// Which tails grow a pair most depends on its shape `x / y`, so each range of shapes has its own list.
const SHAPES: usize = 16;
/// How many of Euclid's subtractions a candidate gets. After more, it would hold little but its errors.
const SUBTRACTIONS: usize = 18;
/// The Fibonacci number F(SUBTRACTIONS + 2). The subtractions are continuous, and linear between
/// their choices with coefficients that add up to at most this, so no error grows by more.
const ERROR_GROWTH: f64 = 6765.0;
/// What the largest number that matters is scaled to. The rest of an `i32` is ten times the largest grown error.
const FULL_SCALE: f64 = 2e9;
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
    /// The most that a candidate may be at the gate.
    largest: f64,
    /// What a candidate is multiplied by before it is rounded to an `i32`.
    scale: f64,
    /// The most that it may then be after its subtractions, with the error of that rounding.
    ceiling: f64,
    /// How many candidates are tried for each tail. A tail with more is kept untried.
    tries: usize,
    /// For each shape, the tails that can pass the gate, those that grow most first.
    blocks: [Vec<Block>; SHAPES],
}

impl Sieve {
    /// None for a sweep that is too shallow to gain by it.
    /// `ceiling` gives the most that a candidate may be at a depth.
    pub(super) fn new(root: Pair, n: u64, gate: Gate, ceiling: impl Fn(usize) -> u64) -> Option<Self> {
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
        let largest = ceiling(gate.depth) as f64;
        // A pair at the gate has n / (x·y) candidates, and x·y is usually over a third of its squared length.
        // They are y apart, and y is usually near 0.9 of its length.
        let tries = (2.7 * n as f64 / gate.length).min(largest / 0.9) / gate.length;
        let tries = tries.ceil().clamp(1.0, 8.0);
        let scale = FULL_SCALE / largest.max(grown(root, gate.depth).1);
        // The first candidate and each step to the next are rounded by a half, and so is the ceiling.
        let ceiling = ceiling(gate.depth + SUBTRACTIONS) as f64 * scale + ERROR_GROWTH * (tries + 1.0) / 2.0;
        Some(Self { depth, gate, n, largest, scale, ceiling, tries: tries as usize, blocks })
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
            if lasting != [false; LANES] {
                for lane in (0..block.count).filter(|&lane| lasting[lane]) {
                    kept.extend(self.after(node, block.tails.each_ref().map(|entries| entries[lane] as i64)));
                }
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
    /// Adding this rounds to a whole number, which stands in the low bits, with no call to a library.
    const WHOLE: f64 = (3_u64 << 51) as f64;
    let rounded = |value: f64| (value + WHOLE).to_bits() as i32;
    let [alpha, beta, gamma, delta, sign] = &block.tails;
    let [mut xs, mut ys, mut first, mut second, mut ceilings, mut least] = [[0; LANES]; 6];
    let (scale, tries) = (sieve.scale, sieve.tries as f64);
    for i in 0..LANES {
        let (x, y) = (alpha[i] * x + beta[i] * y, gamma[i] * x + delta[i] * y);
        let inverse = 1.0 / y;
        // The candidates' a are place·y, plus any multiple of y. The first is taken from a
        // little below 0, so that no error can wrap it round and lose it.
        let place = sign[i] * (delta[i] * a - gamma[i] * b) * inverse;
        let place = place - (place - (0.5 - 2.0 * error) + WHOLE - WHOLE);
        let (a, b) = (place * y, sieve.n as f64 * inverse - place * x);
        [xs[i], ys[i], first[i], second[i]] = [x, y, a, b].map(|value| rounded(value * scale));
        ceilings[i] = rounded(sieve.ceiling + ERROR_GROWTH * error * scale * y);
        // A tail with more candidates than tries is kept, as if one had come down to 0.
        let has_more = (a + (tries - error) * y <= sieve.largest) & (b + error * y > tries * x);
        least[i] = if has_more { 0 } else { i32::MAX };
    }
    // Only a candidate that is negative or too large can wrap round, and it may be kept or lost.
    for _ in 0..sieve.tries {
        let (mut a, mut b) = (first, second);
        for _ in 0..SUBTRACTIONS {
            for i in 0..LANES {
                (a[i], b[i]) = (a[i].min(b[i]), a[i].wrapping_sub(b[i]).wrapping_abs());
            }
        }
        for i in 0..LANES {
            least[i] = least[i].min(a[i].max(b[i]));
            (first[i], second[i]) = (first[i].wrapping_add(ys[i]), second[i].wrapping_sub(xs[i]));
        }
    }
    array::from_fn(|i| least[i] <= ceilings[i])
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

#[cfg(test)]
mod tests {
    use super::super::line::smallest_b;
    use super::*;

    /// Every pair so many steps on.
    fn pairs_after(pair: Pair, steps: usize) -> Vec<Pair> {
        (0..steps).fold(vec![pair], |pairs, _| pairs.iter().flat_map(|&(x, y)| [(x, x + y), (y, x + y)]).collect())
    }

    /// Whether a pair has a candidate under the first bound that the subtractions take under the second.
    fn lasts((x, y): Pair, n: u64, before: u64, after: u64) -> bool {
        let subtract = |(a, b): Pair, _| (a.min(b), a.abs_diff(b));
        let candidates = std::iter::successors(smallest_b((x, y), n), |&(a, b)| (a > y).then(|| (a - y, b + x)));
        let small_enough = candidates.filter(|&(a, b)| a.max(b) <= before);
        small_enough.map(|start| (0..SUBTRACTIONS).fold(start, subtract)).any(|(a, b)| a.max(b) <= after)
    }

    /// Rounding matters most at the limit, where a search without pruning is out of reach.
    #[test]
    fn the_sieve_keeps_all_that_whole_numbers_keep_near_the_limit() {
        let (mut random, mut lasting) = (fastrand::Rng::with_seed(18), 0);
        for (root, depth) in [((1, 1), 45), ((2, 19), 39), ((1, 999), 31)].into_iter().cycle().take(30) {
            let n = random.u64(10_u64.pow(17)..10_u64.pow(18));
            let gate = Gate { depth, length: (n as f64).sqrt() * (0.5 + random.f64()) / 2.0 };
            let before = (n as f64 / gate.length * (0.5 + random.f64())) as u64;
            let after = before / random.u64(300..3_000);
            let sieve = Sieve::new(root, n, gate, |at| if at == depth { before } else { after }).unwrap();
            let step = |(x, y): Pair, _| if random.u8(..8) == 0 { (x, x + y) } else { (y, x + y) };
            let (x, y) = (0..sieve.depth).fold(root, step);
            let (a, b) = smallest_b((x, y), n).unwrap();
            let (node, mut kept) = (Node { x, y, a, b, depth: sieve.depth }, Vec::new());
            assert!(sieve.takes(&node));
            sieve.sift(&node, &mut kept);
            let kept: std::collections::HashSet<Pair> = kept.iter().map(|node| (node.x, node.y)).collect();
            for pair in pairs_after((x, y), depth - sieve.depth) {
                if (pair.0 as f64).hypot(pair.1 as f64) >= gate.length && lasts(pair, n, before, after) {
                    assert!(kept.contains(&pair), "{pair:?} for {n}");
                    lasting += 1;
                }
            }
        }
        assert!(lasting > 10_000, "{lasting}");
    }
}
