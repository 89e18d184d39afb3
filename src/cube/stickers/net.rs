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

/// The places that show from above, row by row, each with its column and row.
pub(super) const TOP: [(usize, (usize, usize)); 12] = {
    let places = [21, 20, 16, 0, 1, 5, 17, 2, 3, 4, 8, 9];
    let squares = [1, 2, 4, 5, 6, 7, 8, 9, 10, 11, 13, 14];
    let mut top = [(0, (0, 0)); 12];
    let mut i = 0;
    while i < 12 {
        top[i] = (places[i], (squares[i] % 4, squares[i] / 4));
        i += 1;
    }
    top
};

/// The stickers of a whole net that was read line by line.
pub(super) fn from_rows(symbols: &[char; 24]) -> [char; 24] {
    PLACES.map(|(x, y)| symbols[PLACES.iter().filter(|&&(column, row)| (row, column) < (y, x)).count()])
}
