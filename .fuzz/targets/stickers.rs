//! Any text gets a cube that shows those stickers, or a printable error.
#![no_main]

use fewest::cube::{Cube, Goal, MoveSet, Stickers};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let stickers = text.parse::<Stickers>();
    match Cube::from_stickers(text) {
        Ok(cube) => assert_eq!(stickers, Ok(cube.stickers())),
        Err(error) => {
            assert!(error.span().is_none_or(|span| text.get(span).is_some()));
            assert!(!error.to_string().contains(char::is_control));
        }
    }
    assert!(stickers.iter().all(|stickers| stickers.to_svg().matches('<').count() == 6 + 3 * 24 + 4));
    let options = [text.parse::<Goal>().err(), text.parse::<MoveSet>().err()];
    assert!(options.iter().flatten().all(|error| !error.to_string().contains(char::is_control)));
});
