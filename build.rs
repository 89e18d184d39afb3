//! Searches the cube once at compile time, so that solving one cube costs no search.

use std::{env, fs, io, path::PathBuf};

#[allow(dead_code, unused_imports, reason = "the library uses the rest")]
#[path = "src/cube/engine/mod.rs"]
mod engine;

use engine::{Costs, Guide, State, StateSet, Steps};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=src/cube/engine");
    // A web page computes the tables faster than it could download them.
    if env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family.contains("wasm")) {
        return Ok(());
    }
    let folder = PathBuf::from(env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?);
    let steps = Steps::compute();
    fs::write(folder.join("steps.bin"), steps.bytes())?;
    for (name, costs) in [("htm.bin", Costs::HTM), ("qtm.bin", Costs::QTM)] {
        let guide = Guide::search(&steps, StateSet::of(State::SOLVED), costs);
        fs::write(folder.join(name), guide.bytes())?;
    }
    Ok(())
}
