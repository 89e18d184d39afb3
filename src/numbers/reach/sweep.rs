//! One sweep: grow pairs from one end of a play, keeping the candidates that each pair leaves.
//!
//! Which way a branch goes is as good as random here, so the loops work on blocks and store
//! unconditionally, advancing a count only for what is kept.

use super::gate::{Gate, MARGIN, grown};
use super::line::{Found, Line, Pair, smallest_b, steps_between};
use super::node::Node;
use super::sieve::Sieve;

/// These four only set the speed.
const BLOCK: usize = 128;
/// A pair with at most this many candidates left has them tried one by one.
const FEW: usize = 3;
/// How many of Euclid's subtractions a candidate gets before each check of its size.
const STRIDE: usize = 5;
/// After this many checks so few are left that each is followed to its end.
const ROUNDS: usize = 5;

/// A candidate part of the way down its descent, with the steps that it has left.
#[derive(Clone, Copy, Default)]
struct Descent {
    small: u64,
    large: u64,
    left: u32,
    /// Which it is: `FEW` times its node's index, plus its place on that node's line.
    origin: u32,
}

pub(super) struct Sweep<'a> {
    line: &'a Line,
    backward: bool,
    /// The pair that the sweep grows from, and the one that candidates must descend to.
    root: Pair,
    end: Pair,
    steps: usize,
    /// By depth, a matrix that takes a pair to a vector of length 1 or more if it can still succeed.
    tests: Vec<[f64; 4]>,
    /// By steps, the largest number in a pair that is so many steps from `end`.
    ceilings: Vec<u64>,
    sieve: Option<Sieve>,
}

/// Room for one thread's work.
pub(super) struct Scratch {
    children: [Node; 2 * BLOCK],
    leaves: [Node; BLOCK],
    sifted: Vec<Node>,
    plays: Vec<Found>,
    descents: [Descent; FEW * BLOCK],
}

impl Scratch {
    pub(super) fn new() -> Box<Self> {
        let node = Node::default();
        Box::new(Self {
            children: [node; _],
            leaves: [node; _],
            sifted: Vec::new(),
            plays: Vec::new(),
            descents: [Descent::default(); _],
        })
    }
}

impl<'a> Sweep<'a> {
    /// A sweep for plays of at most `moves` moves. It misses none of exactly that many that passes the gate.
    pub(super) fn new(line: &'a Line, backward: bool, gate: Gate, moves: u64) -> Self {
        let (root, end) = if backward { ((1, 1), line.start) } else { (line.start, (1, 1)) };
        let steps = (moves - line.lead) as usize;
        let test = |depth: usize| {
            if depth > steps {
                [0.0; 4]
            } else if depth <= gate.depth && gate.length > 0.0 {
                let (from_x, from_y) = (grown((1, 0), gate.depth - depth), grown((0, 1), gate.depth - depth));
                [from_x.0, from_y.0, from_x.1, from_y.1].map(|factor| factor * MARGIN / gate.length)
            } else {
                let (a, b) = grown(end, steps - depth);
                [a, b, 0.0, 0.0].map(|factor| factor * MARGIN / line.n as f64)
            }
        };
        let ceilings: Vec<u64> = (0..=steps).map(|left| (grown(end, left).1 * MARGIN) as u64).collect();
        let sieve = Sieve::new(root, line.n, gate, |depth| ceilings[steps.saturating_sub(depth)]);
        Self { line, backward, root, end, steps, tests: (0..=steps + 1).map(test).collect(), ceilings, sieve }
    }

    pub(super) fn root(&self) -> Option<Node> {
        let (a, b) = smallest_b(self.root, self.line.n)?;
        Some(Node { x: self.root.0, y: self.root.1, a, b, depth: 0 })
    }

    /// Replaces the last block of `nodes` by their children, and returns the first play that this scratch has met.
    pub(super) fn advance(&self, nodes: &mut Vec<Node>, scratch: &mut Scratch) -> Option<Found> {
        let first = nodes.len().saturating_sub(BLOCK);
        let (mut children, mut leaves) = (0, 0);
        for &node in &nodes[first..] {
            if let Some(sieve) = self.sieve.as_ref().filter(|sieve| sieve.takes(&node)) {
                sieve.sift(&node, &mut scratch.sifted);
                continue;
            }
            let Node { x, y, a, b, depth } = node;
            let more = (a - 1) / y;
            let splits = more >= FEW as u64;
            scratch.leaves[leaves % BLOCK] = node;
            leaves += usize::from(!splits);
            if depth == self.steps && splits {
                // Only from the back: the whole play is spent, and its candidate must be the start.
                let (p, q) = self.end;
                let writes_n = |&(a, b): &Pair| {
                    u128::from(a) * u128::from(x) + u128::from(b) * u128::from(y) == self.line.n.into()
                };
                if let Some(candidate) = [(p, q), (q, p)].into_iter().find(writes_n) {
                    scratch.plays.extend(self.confirm(&node, candidate));
                }
            }
            // The next step keeps x for the candidates with a > b, and y for those with a < b.
            let (last_a, last_b) = (a - more * y, b + more * x);
            let (depth, sum, test) = (depth + 1, x + y, &self.tests[depth + 1]);
            scratch.children[children % (2 * BLOCK)] = Node { x, y: sum, a: a.wrapping_sub(b), b, depth };
            children += usize::from(splits & (a > b) & (x != y) & passes(test, x, sum));
            scratch.children[children % (2 * BLOCK)] =
                Node { x: y, y: sum, a: last_b.wrapping_sub(last_a), b: last_a, depth };
            children += usize::from(splits & (last_b > last_a) & passes(test, y, sum));
        }
        nodes.truncate(first);
        nodes.extend_from_slice(&scratch.children[..children]);
        nodes.append(&mut scratch.sifted);
        self.try_leaves(&scratch.leaves[..leaves], &mut scratch.descents, &mut scratch.plays);
        scratch.plays.first().copied()
    }

    fn try_leaves(&self, leaves: &[Node], descents: &mut [Descent; FEW * BLOCK], plays: &mut Vec<Found>) {
        let mut count = 0;
        for (index, node) in leaves.iter().enumerate() {
            let left = (self.steps - node.depth) as u32;
            for k in 0..FEW as u64 {
                let (a, b) = (node.a.wrapping_sub(k * node.y), node.b + k * node.x);
                descents[count] =
                    Descent { small: a.min(b), large: a.max(b), left, origin: (index * FEW) as u32 + k as u32 };
                count += usize::from((node.a > k * node.y) & (a.max(b) <= self.ceilings[left as usize]));
            }
        }
        // A candidate that is still too large for the steps it has left can't get there.
        for _ in 0..ROUNDS {
            let mut kept = 0;
            for index in 0..count {
                let mut descent = descents[index];
                for _ in 0..STRIDE {
                    let difference = descent.large - descent.small;
                    (descent.small, descent.large) = (descent.small.min(difference), descent.small.max(difference));
                }
                descent.left = descent.left.saturating_sub(STRIDE as u32);
                descents[kept] = descent;
                kept += usize::from(descent.large <= self.ceilings[descent.left as usize]);
            }
            count = kept;
        }
        plays.extend(descents[..count].iter().filter_map(|descent| {
            let (node, k) = (&leaves[descent.origin as usize / FEW], u64::from(descent.origin) % FEW as u64);
            self.confirm(node, (node.a - k * node.y, node.b + k * node.x))
        }));
    }

    fn confirm(&self, node: &Node, candidate: Pair) -> Option<Found> {
        let steps = node.depth as u64 + steps_between(self.end, candidate)?;
        let (pair, factors) = if self.backward { (candidate, (node.x, node.y)) } else { ((node.x, node.y), candidate) };
        (steps <= self.steps as u64).then(|| self.line.found(steps, pair, factors))
    }
}

#[inline]
fn passes(test: &[f64; 4], x: u64, y: u64) -> bool {
    // Signed conversion is one instruction, and every value is below 2^63.
    let (x, y) = (x as i64 as f64, y as i64 as f64);
    let (u, v) = (test[0] * x + test[1] * y, test[2] * x + test[3] * y);
    u * u + v * v >= 1.0
}

#[cfg(test)]
mod tests {
    use super::super::{gate, search::search};
    use super::*;

    fn plays(sweep: &Sweep<'_>) -> Vec<Found> {
        let (mut nodes, mut scratch) = (Vec::from_iter(sweep.root()), Scratch::new());
        while !nodes.is_empty() {
            sweep.advance(&mut nodes, &mut scratch);
        }
        scratch.plays
    }

    /// The same sweep with no gate, no sieve and no ceiling. If there are few enough candidates
    /// to try them all, it doesn't even drop a pair that is too small to grow to `n`.
    fn unpruned(line: &Line, moves: u64) -> Sweep<'_> {
        let mut sweep = Sweep::new(line, false, Gate { depth: 0, length: 0.0 }, moves);
        assert!(sweep.sieve.is_none());
        sweep.ceilings.fill(u64::MAX);
        if line.n / line.start.0 / line.start.1 < 40_000_000 {
            sweep.tests[..=sweep.steps].fill([1.0; 4]);
        }
        sweep
    }

    /// The gates must let through every shortest play, not just one, and there must be none shorter.
    /// Says how many plays came through a sieve's sweep.
    fn assert_pruning_loses_nothing(start: [u64; 3], n: u64) -> usize {
        let (best, _) = search(start, n, 1.try_into().unwrap(), &mut |_| std::ops::ControlFlow::Continue(())).unwrap();
        let (mut all, mut sifted) = (0, 0);
        for line in Line::all(start, n).iter().filter(|line| line.fewest_conceivable() <= best.moves) {
            let expected = plays(&unpruned(line, best.moves));
            let gates = gate::complete(line, best.moves);
            let forward = Sweep::new(line, false, gates.forward, best.moves);
            let mut found = plays(&forward);
            found.extend(gates.backward.iter().flat_map(|&gate| plays(&Sweep::new(line, true, gate, best.moves))));
            // From (1, 1) a play stands for its reverse too, whose pair is its own one's inverse modulo n.
            let is_reverse = |a: Pair, b: Pair| {
                let [x, other] = [a, b].map(|(x, y)| u128::from(x / ((x + y) / line.n)));
                line.start <= (1, 2) && [1, line.n - 1].contains(&((x * other % u128::from(line.n)) as u64))
            };
            for play in &expected {
                assert_eq!(play.moves, best.moves, "{start:?} {n}");
                assert!(
                    found.iter().any(|other| other.pair == play.pair || is_reverse(other.pair, play.pair)),
                    "{start:?} {n} {play:?}"
                );
            }
            all += expected.len();
            sifted += if forward.sieve.is_some() { expected.len() } else { 0 };
        }
        assert!(all > 0, "{start:?} {n}");
        sifted
    }

    /// Random numbers a little over 10 to this power, every other one a multiple of many small primes.
    fn check(power: u32, starts: &[[u64; 3]], rounds: usize) {
        let (mut random, mut sifted) = (fastrand::Rng::with_seed(power.into()), 0);
        for (&start, factor) in starts.iter().cycle().zip([1, 30030].into_iter().cycle()).take(rounds) {
            let n = random.u64(10_u64.pow(power)..10_u64.pow(power) * 5 / 4) / factor * factor;
            sifted += assert_pruning_loses_nothing(start, n);
        }
        assert!(sifted > 0);
    }

    const SMALL_STARTS: [[u64; 3]; 5] = [[1, 1, 1], [1, 2, 3], [2, 7, 19], [2, 3, 4], [1, 30, 31]];

    #[test]
    fn pruning_loses_no_play() {
        check(8, &SMALL_STARTS, 5);
    }

    #[test]
    #[ignore = "takes a minute; CI runs it"]
    fn pruning_loses_no_play_up_to_ten_to_the_thirteenth() {
        check(10, &SMALL_STARTS, 20);
        check(10, &[[11, 29, 40], [17, 19, 36]], 2);
        check(11, &SMALL_STARTS, 5);
        check(12, &[[1, 1, 1], [2, 7, 9], [150, 199, 349]], 3);
        check(13, &[[20, 33, 53], [101, 250, 351], [499, 700, 1199]], 3);
    }
}
