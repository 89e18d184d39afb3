//! A cube as SVG: its net, or its top as sheets draw it.

use super::net;
use crate::cube::colors;

const STICKER: usize = 44;
const GAP: usize = 4;
/// The side of a face, and the distance from one face to the next.
const FACE: usize = 2 * STICKER + 3 * GAP;
const PITCH: usize = FACE + 6;
const MARGIN: usize = 8;

pub(super) fn svg(stickers: &[char; 24]) -> String {
    let (width, height) = (3 * PITCH + FACE + 2 * MARGIN, 2 * PITCH + FACE + 2 * MARGIN);
    let mut lines = vec![
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="sans-serif" font-size="20" font-weight="600" text-anchor="middle">"#
        ),
        format!("<title>Pocket cube: {}</title>", escaped(&String::from_iter(stickers))),
    ];
    let paints = colors::paints(stickers);
    for (place, (column, row)) in net::PLACES.into_iter().enumerate() {
        let (left, top) = (MARGIN + column / 2 * PITCH, MARGIN + row / 2 * PITCH);
        if place % 4 == 0 {
            lines.push(format!(
                r##"<rect x="{left}" y="{top}" width="{FACE}" height="{FACE}" rx="9" fill="#1b1d22"/>"##
            ));
        }
        let (x, y) = (left + GAP + column % 2 * (STICKER + GAP), top + GAP + row % 2 * (STICKER + GAP));
        let [red, green, blue] = paints[place];
        lines.push(format!(
            r##"<rect x="{x}" y="{y}" width="{STICKER}" height="{STICKER}" rx="6" fill="#{red:02x}{green:02x}{blue:02x}"/>"##
        ));
        let symbol = escaped(&stickers[place].to_string());
        lines.push(format!(r#"<text x="{}" y="{}">{symbol}</text>"#, x + STICKER / 2, y + STICKER / 2 + 7));
    }
    lines.join("\n") + "\n</svg>\n"
}

/// The top face, with the stickers round it as thin bars. It has no letters, as cubers know it.
pub(super) fn top_svg(stickers: &[char; 24]) -> String {
    /// The start and the size of each column, and likewise of each row.
    const BANDS: [(usize, usize); 4] = [(2, 14), (20, 40), (64, 40), (108, 14)];
    let shown: String = net::TOP.iter().map(|&(place, _)| stickers[place]).collect();
    let paints = colors::paints(stickers);
    let sticker = |&(place, (column, row)): &(usize, (usize, usize))| {
        let ([red, green, blue], (x, width), (y, height)) = (paints[place], BANDS[column], BANDS[row]);
        format!(
            r##"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="4" fill="#{red:02x}{green:02x}{blue:02x}"/>"##
        )
    };
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"248\" height=\"248\" viewBox=\"0 0 124 124\" role=\"img\" \
         stroke=\"#1b1d22\" stroke-width=\"3\"><title>Pocket cube from above, row by row: {}</title>{}</svg>\n",
        escaped(&shown),
        net::TOP.iter().map(sticker).collect::<String>()
    )
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
