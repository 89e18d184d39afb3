//! Families of slightly wrong solutions. The test files must catch each one that is wrong on any legal input.

mod most_faces;
mod number_game;
mod one_turn;
mod pairs;

use fewest::judge::Problem;

/// The default seed, and others to show that luck has no part.
const SEEDS: [u64; 4] = [1, 2, 3, 4];

/// Each case of a problem's files, with the judge's answer.
fn cases(problem: Problem, seed: u64) -> Vec<(Vec<u64>, String)> {
    let mut all = Vec::new();
    for test in problem.tests(seed) {
        let numbers: Vec<u64> = test.input().split_whitespace().map(|word| word.parse().unwrap()).collect();
        let skipped = usize::from(matches!(problem, Problem::PocketCube | Problem::NumberGame));
        let cases = numbers[skipped..].chunks((numbers.len() - skipped) / test.case_count()).map(<[u64]>::to_vec);
        all.extend(cases.zip(test.output().lines().map(String::from)));
    }
    all
}
