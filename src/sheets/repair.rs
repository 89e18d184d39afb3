//! The algorithms that are one move away from a wrong one.

use std::ops::Range;

use super::alternatives::readings;
use crate::cube::{Alg, Face, Move, Turn};

/// Each try takes time in step with the algorithm, and nobody learns a longer one.
const LONGEST: usize = 40;

/// With a turn added, dropped or changed. The new turn is of R, U or F, or of a face that it turns already.
pub(super) fn near(alg: &Alg) -> impl Iterator<Item = Alg> {
    let turns = Some(alg.turns()).filter(|turns| turns.len() <= LONGEST).unwrap_or_default();
    let faces = (0..6).filter(|&face| face < 3 || turns.iter().any(|turn| turn.face() == Some(Face::ALL[face])));
    let moves: Vec<Turn> =
        faces.flat_map(|face| (1..4).filter_map(move |quarters| Turn::of_face(face, quarters))).collect();
    (0..=turns.len()).flat_map(move |at| {
        let (before, after) = turns.split_at(at);
        let rotation = after.first().filter(|turn| turn.face().is_none());
        let rotations = rotation
            .into_iter()
            .flat_map(|turn| (1..4).filter_map(|quarters| Turn::rotation(turn.pivot() as usize, quarters)));
        let changes = moves
            .iter()
            .copied()
            .chain(rotations)
            .map(Some)
            .chain([None])
            .filter_map(|turn| Some((turn, after.get(1..)?)));
        let edits = changes.chain(moves.iter().map(|&turn| (Some(turn), after)));
        edits
            .map(|(turn, after)| before.iter().copied().chain(turn).chain(after.iter().copied()).collect())
            .collect::<Vec<Alg>>()
    })
}

/// With the word that can't be read dropped, or changed to a move.
pub(super) fn for_slip(text: &str, fault: Range<usize>) -> impl Iterator<Item = Alg> {
    let is_in_word = |c: char| !c.is_whitespace() && !"()[]".contains(c);
    let before = text.get(..fault.start).unwrap_or_default().trim_end_matches(is_in_word);
    let after = text.get(fault.end..).unwrap_or_default().trim_start_matches(is_in_word);
    let words = Move::ALL.map(|turn| turn.to_string()).into_iter().chain([String::new()]);
    words.filter_map(move |word| readings(&[before, &word, after].concat(), |_| ()).ok()?.into_iter().next())
}
