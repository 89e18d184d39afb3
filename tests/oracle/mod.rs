//! Slow and obvious versions of everything, which share no code with the library.
#![allow(dead_code, unreachable_pub, reason = "each test and benchmark uses a part")]

pub mod game;
pub mod stickers;

/// SplitMix64, for seeded tests.
pub struct Dice(pub u64);

impl Dice {
    pub fn below(&mut self, end: u64) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        (mixed ^ mixed >> 31) % end
    }

    pub fn between(&mut self, low: u64, high: u64) -> u64 {
        low + self.below(high - low + 1)
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len() as u64) as usize]
    }

    /// Moves of the given faces and rotations, with spaces between them.
    pub fn scramble(&mut self, letters: &str, length: u64) -> String {
        let turn = |_| format!("{}{}", self.pick(letters.as_bytes()) as char, self.pick(&["", "2", "'"]));
        (0..length).map(turn).collect::<Vec<String>>().join(" ")
    }

    /// Some of the pieces, run together.
    pub fn jumble(&mut self, pieces: &[&str], most: u64) -> String {
        (0..self.between(0, most)).map(|_| self.pick(pieces)).collect()
    }
}
