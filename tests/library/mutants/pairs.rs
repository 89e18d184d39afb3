//! `cf134b`. A solution tries each last pair (k, n), and a narrowed one leaves some k out.

use std::iter;

use fewest::judge::Problem;

use super::cases;

const LARGEST: u32 = 1_000_000;
const ONE_OVER_PHI: f64 = 0.618_033_988_749_895;

#[derive(Clone, Copy, Debug)]
enum Narrowing {
    /// So far from n/φ at most.
    Within(f64),
    /// Between these hundredths of n, once n is past the third number.
    Between(u32, u32, u32),
    /// Only every so many of the k above n/2, from this one.
    Stride(u32, u32),
    /// It never makes the same step more often than this in a row.
    RunsOf(u32),
    /// It gives up past so many steps.
    Steps(u32),
}

/// The quotients of Euclid's algorithm. The last is one less, since the steps start from (1, 1).
fn runs(mut n: u32, mut k: u32) -> impl Iterator<Item = u32> {
    iter::from_fn(move || {
        let run = n.checked_div(k)? - u32::from(k == 1);
        (n, k) = (k, n % k);
        // A common divisor means that no steps lead here.
        Some(if k == 0 && n > 1 { LARGEST } else { run })
    })
}

impl Narrowing {
    /// Whether it tries one of the `best` k for n, which are at least n/2. Each is as good as n − k.
    fn is_right(self, n: u32, best: &[u32]) -> bool {
        best.iter().any(|&k| match self {
            Self::Within(distance) => (f64::from(k) - f64::from(n) * ONE_OVER_PHI).abs() <= distance,
            Self::Between(low, high, all_up_to) => n <= all_up_to || (low * n..=high * n).contains(&(100 * k)),
            Self::Stride(step, first) => k % step == first,
            Self::RunsOf(most) => runs(n, k).all(|run| run <= most),
            Self::Steps(most) => runs(n, k).sum::<u32>() <= most,
        })
    }
}

fn narrowings() -> Vec<Narrowing> {
    let distances = [1, 10, 100].into_iter().chain((1000..=120_000).step_by(1000));
    let mut all: Vec<Narrowing> = distances.map(|distance| Narrowing::Within(distance.into())).collect();
    for all_up_to in [0, 100, 1000, 10_000, 100_000] {
        all.extend((50..=61).flat_map(|low| (62..=85).map(move |high| Narrowing::Between(low, high, all_up_to))));
    }
    all.extend((2..=3).flat_map(|step| (0..step).map(move |first| Narrowing::Stride(step, first))));
    all.extend((1..=6).map(Narrowing::RunsOf).chain((20..=32).map(Narrowing::Steps)));
    all
}

/// Those that the default seed's cases don't catch. Other seeds change none of the cases that matter here.
fn survivors() -> Vec<Narrowing> {
    let mut survivors = narrowings();
    for (n, answer) in cases(Problem::Cf134b, 1).into_iter().map(|(case, answer)| (case[0] as u32, answer)) {
        let steps: u32 = answer.parse().unwrap();
        let best: Vec<u32> = (n.div_ceil(2)..=n).filter(|&k| runs(n, k).sum::<u32>() == steps).collect();
        survivors.retain(|narrowing| n == 1 || narrowing.is_right(n, &best));
    }
    survivors
}

#[test]
fn searching_only_near_the_golden_ratio_is_caught() {
    let survivors = survivors();
    assert!(!survivors.is_empty());
    for survivor in survivors {
        let is_wide = match survivor {
            Narrowing::Within(distance) => distance > 112_000.0,
            Narrowing::Between(_, high, _) => high > 73,
            Narrowing::Stride(..) => false,
            Narrowing::RunsOf(most) => most > 3,
            Narrowing::Steps(most) => most > 30,
        };
        assert!(is_wide, "{survivor:?}");
    }
}

/// For every n, its best k, by playing every sequence of one step, then of two, and so on.
struct Search {
    best: Vec<Vec<u32>>,
    /// 0 while it is unknown.
    steps: Vec<u8>,
    depth: u8,
    smallest_unknown: u32,
    fibonacci: Vec<u64>,
}

impl Search {
    fn grow(&mut self, small: u32, large: u32, steps_left: usize) {
        let at_most = self.fibonacci[steps_left] * u64::from(small) + self.fibonacci[steps_left + 1] * u64::from(large);
        if at_most < self.smallest_unknown.into() || large + steps_left as u32 * small > LARGEST {
            return;
        } else if steps_left > 0 {
            self.grow(large, small + large, steps_left - 1);
            return self.grow(small, small + large, steps_left - 1);
        }
        let n = large as usize;
        if 2 * small >= large && [0, self.depth].contains(&self.steps[n]) {
            self.steps[n] = self.depth;
            self.best[n].push(small);
        }
    }
}

#[test]
#[ignore = "tries every legal input"]
fn every_narrowing_that_passes_is_right_for_every_n() {
    let size = LARGEST as usize + 1;
    let fibonacci = iter::successors(Some((0, 1)), |&(a, b)| Some((b, a + b))).map(|(a, _)| a).take(50).collect();
    let mut search =
        Search { best: vec![Vec::new(); size], steps: vec![0; size], depth: 0, smallest_unknown: 2, fibonacci };
    while let Some(n) = (2..=LARGEST).find(|&n| search.steps[n as usize] == 0) {
        (search.depth, search.smallest_unknown) = (search.depth + 1, n);
        search.grow(1, 2, usize::from(search.depth) - 1);
    }
    let survivors = survivors();
    for (n, best) in (0..).zip(&search.best).skip(2) {
        let wrong = survivors.iter().find(|narrowing| !narrowing.is_right(n, best));
        assert!(wrong.is_none(), "{wrong:?} passes, and is wrong for {n}");
    }
}
