//! Where the stickers lie on the unfolded cube.

/// The column and row of each place.
pub(super) const PLACES: [(usize, usize); 24] = {
    let faces = [(2, 0), (4, 2), (2, 2), (2, 4), (0, 2), (6, 2)];
    let mut net = [(0, 0); 24];
    let mut place = 0;
    while place < 24 {
        net[place] = (faces[place / 4].0 + place % 2, faces[place / 4].1 + place / 2 % 2);
        place += 1;
    }
    net
};

/// The stickers of a whole net that was read line by line.
pub(super) fn from_rows(symbols: &[char; 24]) -> [char; 24] {
    PLACES.map(|(x, y)| symbols[PLACES.iter().filter(|&&(column, row)| (row, column) < (y, x)).count()])
}
