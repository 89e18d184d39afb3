//! A cube in a terminal. Every sticker has its symbol, so it reads without colour.

use anstyle::Ansi256Color;
use fewest::cube::Stickers;
use textwrap::core::display_width;

use super::Stream;

const BLACK: Ansi256Color = Ansi256Color(16);

/// Lines of text, each with its line break. Suspects stand in square brackets.
pub(crate) fn draw(stickers: &Stickers, suspects: &[usize], stream: Stream) -> String {
    let grid = grid(stickers, suspects, Stickers::NET.into_iter().enumerate(), stream);
    let line = |row: &[String; 8]| {
        let faces: Vec<String> = row.chunks(2).map(<[String]>::concat).collect();
        format!("{}\n", faces.join(" ").trim_end())
    };
    grid.chunks(2).map(|band| band.iter().map(line).collect::<String>()).collect::<Vec<String>>().join("\n")
}

/// The top face, with the stickers round it: four lines that are equally wide.
pub(crate) fn top(stickers: &Stickers, stream: Stream) -> Vec<String> {
    let grid = grid(stickers, &[], Stickers::TOP.into_iter(), stream);
    grid[..4].iter().map(|[left, a, b, right, ..]| format!("{left} {a}{b} {right}")).collect()
}

fn grid(
    stickers: &Stickers,
    suspects: &[usize],
    squares: impl Iterator<Item = (usize, (usize, usize))>,
    stream: Stream,
) -> [[String; 8]; 6] {
    let (symbols, paints) = (stickers.symbols().map(String::from), stickers.paints());
    let widest = symbols.iter().map(|symbol| display_width(symbol)).fold(1, usize::max);
    let mut grid = [[(); 8]; 6].map(|row| row.map(|()| " ".repeat(widest + 2)));
    for (place, (column, row)) in squares {
        let (open, close) = if suspects.contains(&place) { ('[', ']') } else { (' ', ' ') };
        let padding = " ".repeat(widest - display_width(&symbols[place]));
        let sticker = format!("{open}{}{padding}{close}", symbols[place]);
        grid[row][column] = stream.paint(BLACK.on(Ansi256Color(nearest_standard_color(paints[place]))), sticker);
    }
    grid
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
