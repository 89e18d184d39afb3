//! The table that listing solutions walks: every best move for each state.

use std::array;

use super::search::Routes;
use super::state::State;

/// A cell has a word for each move, so that one state's nine bits lie together in memory.
#[derive(Debug)]
pub(crate) struct Choices(Vec<[u32; 9]>);

impl Choices {
    pub(crate) fn new(routes: &Routes) -> Self {
        let mut cells = Vec::with_capacity(routes.best.len() * 27);
        for best in &routes.best {
            cells.extend((0..27).map(|high| array::from_fn(|code| best[code][high])));
        }
        Self(cells)
    }

    /// Bit `code` is set if that move starts a shortest solution.
    #[inline]
    pub(crate) fn best_moves(&self, state: State) -> u16 {
        let words = self.0[state.word()].iter().enumerate();
        words.fold(0, |moves, (code, word)| moves | (word >> state.low & 1) << code) as u16
    }
}
