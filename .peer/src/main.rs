//! twips at its best on a file of scrambles: one search object, warmed up and reused.
//!
//! Prints the seconds a state, then the total length of its solutions.

use std::{env, error::Error, fs, time::Instant};

use cubing::alg::Alg;
use cubing::puzzles::cube2x2x2_kpuzzle;
use twips::_internal::search::iterative_deepening::iterative_deepening_search::{
    ImmutableSearchData, IterativeDeepeningSearch,
};

fn main() -> Result<(), Box<dyn Error>> {
    let puzzle = cube2x2x2_kpuzzle();
    let mut states = Vec::new();
    for line in fs::read_to_string(env::args().nth(1).ok_or("give a file of scrambles")?)?.lines() {
        states.push(puzzle.default_pattern().apply_alg(&line.parse::<Alg>()?)?);
    }
    let data = ImmutableSearchData::try_from_common_options_with_auto_search_generators(
        puzzle.clone(),
        vec!["U".parse()?, "R".parse()?, "F".parse()?],
        vec![puzzle.default_pattern()],
        Default::default(),
    );
    let data = data.map_err(|error| error.description)?;
    let mut search =
        <IterativeDeepeningSearch>::new_with_hash_prune_table(data, Default::default(), Default::default());
    let (mut best, mut total_length) = (f64::MAX, 0);
    // The first pass also fills the table. The fastest pass counts.
    for _ in 0..7 {
        let started = Instant::now();
        total_length = 0;
        for state in &states {
            let solution = search.search(state, Default::default(), Default::default()).next();
            total_length += solution.ok_or("twips found no solution")?.nodes.len();
        }
        best = best.min(started.elapsed().as_secs_f64() / states.len() as f64);
    }
    println!("{best} {total_length}");
    Ok(())
}
