//! What the names in a table's header mean.

use super::layout::is_blank;

const STICKER_NAMES: [&str; 4] = ["stickers", "facelets", "state", "cube"];
const SCRAMBLE_NAMES: [&str; 2] = ["scramble", "scrambles"];
/// With one of these, a column is about the scrambles and doesn't hold them.
const ABOUT_SCRAMBLES: [&str; 9] = ["num", "number", "no", "id", "type", "length", "set", "image", "count"];
const OTHER_PUZZLES: [&str; 16] = [
    "333", "444", "555", "666", "777", "3x3", "4x4", "5x5", "6x6", "7x7", "clock", "minx", "megaminx", "pyram",
    "skewb", "sq",
];

/// Lower case, with spaces between the words.
pub(super) fn plain_name(field: &str) -> String {
    let spaced = field.to_lowercase().replace(['_', '-', '(', ')'], " ").replace('×', "x");
    spaced.trim_matches(|c: char| is_blank(c) || c == ':').to_owned()
}

pub(super) fn is_scramble_name(name: &str) -> bool {
    SCRAMBLE_NAMES.contains(&name)
}

/// The columns that are equally likely to hold the cubes.
pub(super) fn of_cubes(names: &[String], stickers: bool) -> Vec<usize> {
    let rank = |name: &String| {
        let words: Vec<&str> = name.split_whitespace().collect();
        // Alone on its line, a name has to end in the word, or it may be a mistyped cube.
        let named = if names.len() == 1 { &words[words.len().saturating_sub(1)..] } else { &words };
        let is_likely = named.iter().any(|word| is_scramble_name(word))
            && words.iter().all(|word| word.chars().all(char::is_alphanumeric) && !ABOUT_SCRAMBLES.contains(word));
        let for_stickers = STICKER_NAMES.iter().position(|wanted| stickers && name == wanted);
        let for_this_cube = words.iter().any(|word| word.starts_with("2x2") || *word == "222");
        let for_scrambles =
            [is_scramble_name(name), is_likely && for_this_cube, is_likely].iter().position(|&fits| fits);
        for_stickers.or(for_scrambles.map(|rank| STICKER_NAMES.len() + rank))
    };
    let best = names.iter().filter_map(rank).min();
    (0..names.len()).filter(|&column| best.is_some() && rank(&names[column]) == best).collect()
}

pub(super) fn names_the_puzzle(name: &str) -> bool {
    matches!(name, "event id" | "eventid" | "event" | "puzzle")
}

/// Whether a value in the column of that name says that its row is for another puzzle.
pub(super) fn is_other_puzzle(name: &str, value: &str) -> bool {
    let value = plain_name(value);
    if name.ends_with("id") {
        // A spreadsheet may have turned 222 into 222.0.
        !matches!(value.split(['.', ',']).next(), Some("" | "222"))
    } else {
        // An "event" may as well be the name of a competition.
        OTHER_PUZZLES.iter().any(|puzzle| value.starts_with(puzzle))
    }
}
