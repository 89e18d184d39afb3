//! The cube's net in a terminal. Every sticker has its symbol, so it reads without colour.

use anstyle::Ansi256Color;
use fewest::cube::Stickers;
use textwrap::core::display_width;

use super::Stream;

const BLACK: Ansi256Color = Ansi256Color(16);

/// Lines of text, each with its line break. Suspects stand in square brackets.
pub(crate) fn draw(stickers: &Stickers, suspects: &[usize], stream: Stream) -> String {
    let symbols = stickers.symbols().map(String::from);
    let widest = symbols.iter().map(|symbol| display_width(symbol)).fold(1, usize::max);
    let mut grid = vec![vec![" ".repeat(widest + 2); 8]; 6];
    for (place, ((column, row), paint)) in Stickers::NET.into_iter().zip(stickers.paints()).enumerate() {
        let (open, close) = if suspects.contains(&place) { ('[', ']') } else { (' ', ' ') };
        let padding = " ".repeat(widest - display_width(&symbols[place]));
        let sticker = format!("{open}{}{padding}{close}", symbols[place]);
        grid[row][column] = stream.paint(BLACK.on(Ansi256Color(nearest_standard_color(paint))), sticker);
    }
    let line = |row: &Vec<String>| {
        let faces: Vec<String> = row.chunks(2).map(<[String]>::concat).collect();
        format!("{}\n", faces.join(" ").trim_end())
    };
    grid.chunks(2).map(|band| band.iter().map(line).collect::<String>()).collect::<Vec<String>>().join("\n")
}

/// More terminals have the 6×6×6 palette than have full colour. The brightest values are rounded
/// up, so that black letters stay readable on red.
fn nearest_standard_color(paint: [u8; 3]) -> u8 {
    let level = |value: u8| match value {
        ..75 => 0,
        75..225 => (value - 35) / 40,
        225.. => 5,
    };
    16 + 36 * level(paint[0]) + 6 * level(paint[1]) + level(paint[2])
}
