//! Any bytes are a sheet or are refused, and each repair solves a case.
#![no_main]

use std::io::Cursor;

use fewest::cube::Case;
use fewest::internal::{CheckedAlgs, Input};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(sheet) = CheckedAlgs::of_sheet(Input::new(Cursor::new(bytes.to_vec()), String::new(), None)) else { return };
    assert_eq!(sheet.algs().filter(|alg| alg.message.is_some()).count(), sheet.summary().faults);
    for (repair, _) in sheet.algs().filter_map(|alg| alg.repair.zip(alg.repaired_case)) {
        assert!(Case::of(&repair.inverse().apply(&fewest::cube::Cube::SOLVED)).is_some());
    }
});
