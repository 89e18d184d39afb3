//! The stickers of a partly painted cube that can only be one colour.

use std::collections::HashMap;

use crate::cube::colors::STANDARD;
use crate::cube::engine::geometry::CORNERS;

/// With each `?` filled in that is the same on all cubes of the usual colours that fit.
pub(super) fn fill(stickers: &[char; 24]) -> [char; 24] {
    let mut search = Search { stickers, known: HashMap::new(), colors: [0; 24] };
    search.can_finish(0, 0);
    std::array::from_fn(|place| match search.colors[place] {
        one if one.is_power_of_two() => STANDARD[one.trailing_zeros() as usize],
        _ => stickers[place],
    })
}

struct Search<'a> {
    stickers: &'a [char; 24],
    known: HashMap<(u8, usize), bool>,
    /// For each place, a bit for each colour that it has on some cube that fits.
    colors: [u8; 24],
}

impl Search<'_> {
    /// Whether the other pieces fit the other corners, once these are in the first ones with this much twist.
    fn can_finish(&mut self, used: u8, twists: usize) -> bool {
        let Some(places) = CORNERS.get(used.count_ones() as usize) else { return twists == 0 };
        if let Some(&known) = self.known.get(&(used, twists)) {
            return known;
        }
        let mut can = false;
        for (piece, twist) in
            (0..8).filter(|piece| used >> piece & 1 == 0).flat_map(|piece| [0, 1, 2].map(|twist| (piece, twist)))
        {
            let shown =
                [0, 1, 2].map(|slot| (usize::from(places[slot]), usize::from(CORNERS[piece][(slot + twist) % 3] / 4)));
            let fits = shown.iter().all(|&(place, color)| ['?', STANDARD[color]].contains(&self.stickers[place]));
            if fits && self.can_finish(used | 1 << piece, (twists + twist) % 3) {
                shown.iter().for_each(|&(place, color)| self.colors[place] |= 1 << color);
                can = true;
            }
        }
        self.known.insert((used, twists), can);
        can
    }
}
