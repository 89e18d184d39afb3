//! `fewest._native`, which the Python files beside this folder wrap. There is no puzzle logic here.
//!
//! Answers cross as the command line's JSON, and arrays as flat pieces that Python has allocated.

#[cfg(all(feature = "wheel", panic = "abort"))]
compile_error!("a panic would end the interpreter; build with the profile `python`, and not with --release");

mod cube;
mod job;
mod judge;
mod messages;
mod methods;
mod numbers;
mod states;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    const COUNT: u32 = fewest::internal::StateIndex::COUNT;

    #[pymodule_export]
    use crate::cube::{Cube, Solver};
    #[pymodule_export]
    use crate::judge::judge;
    #[pymodule_export]
    use crate::methods::{Analyzer, algs, algs_like, check, check_sheet, scramble};
    #[pymodule_export]
    use crate::numbers::{reach_number, solve_board};
    #[pymodule_export]
    use crate::states::{Sampler, best_moves, cube_at, distance, from_stickers, index_of, move_names, step, stickers};
}
