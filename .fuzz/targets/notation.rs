//! Any text gets a cube that can be solved, or a printable error that points into the text.
#![no_main]

use fewest::cube::{Cube, Metric, Solver};

libfuzzer_sys::fuzz_target!(|text: &str| {
    match Cube::from_scramble(text) {
        Ok(cube) => {
            assert!(cube.after(Solver::new(Metric::Htm).solve(&cube).unwrap().moves()).is_solved());
            // An invisible character sends plain text through the full parser.
            assert_eq!(Cube::from_scramble(&format!("\u{200b}{text}")), Ok(cube));
        }
        Err(error) => {
            assert!(text.get(error.span().unwrap()).is_some());
            assert!(!error.to_string().contains(char::is_control));
        }
    }
});
