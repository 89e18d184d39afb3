//! The algorithms in one cell's text, apart from its labels and notes.

use std::ops::Range;

use crate::cube::plain;
use crate::text::{is_blank, is_invisible, is_line_break};

/// Fewer moves than this name a case or a trigger.
const FEWEST_MOVES: usize = 3;
/// What may stand round an algorithm without being part of it.
const MARKS: [char; 10] = ['`', '*', '_', '"', '.', ',', ';', '!', '?', '~'];

pub(super) struct Found<'a> {
    pub(super) text: &'a str,
    /// What stands before it on its line.
    pub(super) label: &'a str,
    /// Whether it may be only a remark about moves. Then it counts if it is right, and is no fault if it isn't.
    pub(super) is_doubtful: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    /// So many turns of faces, or brackets and signs alone.
    Moves(usize),
    /// Too short or odd for a word, so among moves it is a slip of the finger.
    Slip,
    Prose,
    /// Stands between two algorithms, or between a label and its algorithm.
    Divider,
}

struct Word {
    span: Range<usize>,
    kind: Kind,
}

/// `last_label` is the label of the algorithm before: after `L1`, `L2` is a label and not a move.
pub(super) fn find<'a>(cell: &'a str, last_label: &str) -> Vec<Found<'a>> {
    let mut found = Vec::new();
    let lines = cell.split(is_line_break).flat_map(|line| line.split("<br>")).flat_map(|line| line.split("<br/>"));
    for line in lines.map(|line| line.split("//").next().unwrap_or_default()) {
        let words = words(line, last_label);
        let prose = words.iter().filter(|word| word.kind == Kind::Prose).count();
        let (mut label_start, mut at) = (0, 0);
        while at < words.len() {
            let (run, moves) = run_from(&words[at..]);
            if let (Some(first), Some(last)) = (run.first(), run.last())
                && moves >= FEWEST_MOVES
            {
                let (label, text) =
                    (line[label_start..first.span.start].trim(), trimmed(&line[first.span.start..last.span.end]));
                let is_in_sentence =
                    prose >= 3 && (moves < 6 || label.ends_with(|c: char| c.is_lowercase()) && prose >= 5);
                let is_slight = moves == FEWEST_MOVES && (prose > 0 || !text.contains('2'));
                found.push(Found { text, label, is_doubtful: is_in_sentence || is_slight });
                label_start = last.span.end;
            }
            at += run.len().max(1);
        }
    }
    found
}

/// The words of the algorithm that starts here, if one does, and how many moves it has.
fn run_from(words: &[Word]) -> (&[Word], usize) {
    let (mut length, mut moves) = (0, 0);
    for (index, word) in words.iter().enumerate() {
        let is_moves =
            |ahead: usize| words.get(index + ahead).is_some_and(|word| matches!(word.kind, Kind::Moves(1..)));
        match word.kind {
            Kind::Moves(count) => moves += count,
            Kind::Slip if moves >= 2 || (moves == 1 && word.span.len() > 1 && is_moves(1)) => {}
            Kind::Prose if moves >= 2 && word.span.len() <= 4 && is_moves(1) && is_moves(2) => {}
            _ => break,
        }
        length = index + 1;
    }
    (&words[..length], moves)
}

/// Without the marks round it, or a bracket that belongs to the text beside it.
fn trimmed(text: &str) -> &str {
    let is_extra = |c: char| is_blank(c) || (MARKS.contains(&c) && c != '`');
    let text = text.trim_matches(is_extra);
    let (opened, closed) = (text.matches('(').count(), text.matches(')').count());
    let text = text.strip_prefix('(').filter(|_| opened > closed && closed == 0).unwrap_or(text);
    let text = text.strip_suffix(')').filter(|_| closed > opened).unwrap_or(text);
    // A backtick is a prime too, so it is a mark only where there are two.
    if text.starts_with('`') { text.trim_matches(|c| c == '`' || is_extra(c)) } else { text }
}

fn words(line: &str, last_label: &str) -> Vec<Word> {
    let mut words: Vec<Word> = Vec::new();
    let (mut depth, mut moves) = (0, 0);
    for text in line.split(|c| is_blank(c) && !is_invisible(c)).filter(|text| !text.is_empty()) {
        let start = text.as_ptr().addr() - line.as_ptr().addr();
        let (end, word) =
            (start + text.len(), text.chars().filter(|&c| !is_invisible(c)).map(plain).collect::<String>());
        let is_first = moves == 0 && depth == 0;
        let is_label = word.trim_end_matches(MARKS).ends_with([':', '=']) && !line[end..].trim_start().starts_with('[');
        let is_name = names_a_case(&word, last_label) || (word.len() <= 2 && line[end..].starts_with(['\t']));
        let kind = match kind(&word) {
            _ if depth == 0
                && (is_label && !word.contains('[')
                    || ["/", "|", "or", "-", "–", "—"].contains(&word.trim_start_matches('('))) =>
            {
                Kind::Divider
            }
            Kind::Moves(_) if is_first && is_name => Kind::Divider,
            Kind::Moves(0) if is_first && !word.contains(['(', '[', 'x', 'y', 'z']) => Kind::Divider,
            kind => kind,
        };
        let count = |signs: [char; 2]| word.matches(signs).count();
        (depth, moves) = match kind {
            Kind::Moves(more) => ((depth + count(['(', '['])).saturating_sub(count([')', ']'])), moves + more),
            Kind::Slip => (depth, moves),
            Kind::Prose | Kind::Divider => (0, 0),
        };
        words.push(Word { span: start..end, kind });
        // A comma or a semicolon after several moves ends an algorithm. After each move, it only parts them.
        if depth == 0
            && word.ends_with([',', ';'])
            && moves >= FEWEST_MOVES
            && !line[..start].trim_end().ends_with([',', ';'])
        {
            words.push(Word { span: end..end, kind: Kind::Divider });
            moves = 0;
        }
    }
    words
}

/// `U1` and `L5` are no moves that people write. `L2` is one, unless it follows `L1`.
fn names_a_case(word: &str, last_label: &str) -> bool {
    match word.trim_matches(MARKS).as_bytes() {
        &[letter, b'2'] => last_label.trim_matches(MARKS).as_bytes().ends_with(&[letter, b'1']),
        [b'U' | b'L', b'0'..=b'9'] => true,
        _ => false,
    }
}

fn kind(word: &str) -> Kind {
    let core = word.trim_matches(|c| MARKS.contains(&c) || "()[]:".contains(c));
    let letters = core.chars().filter(|c| c.is_alphabetic() && *c != 'w').count();
    let faces = core.matches(|c: char| "URFDLB".contains(c.to_ascii_uppercase())).count();
    let has_amount = core.contains(['\'', '2']);
    let is_notation = core.chars().all(|c| "URFDLBurfdlbxyzXYZw'()[]/,:*×^.;".contains(c) || c.is_ascii_digit());
    let is_count = core.starts_with(|c: char| c.is_ascii_digit()) && !word.starts_with([')', ']']);
    if is_notation
        && !is_count
        && !core.starts_with('w')
        && (letters <= 1 || has_amount || core.contains(['/', '(', ')', ',']))
    {
        // Alternatives are one move between them.
        Kind::Moves(faces.saturating_sub(core.matches('/').count()))
    } else if letters > 0 && core.chars().count() <= 3 && !word.starts_with(['(', '[']) && is_like_a_move(core) {
        Kind::Slip
    } else if core.matches('\'').count() > 1 && faces >= FEWEST_MOVES && 2 * faces > letters {
        Kind::Moves(faces)
    } else {
        Kind::Prose
    }
}

/// `Q`, `M2`, `RU` or `R"`, but not `OH`, `Pi` or `a`.
fn is_like_a_move(word: &str) -> bool {
    let mut signs = word.chars();
    let first = signs.next().filter(|first| first.is_uppercase());
    first.is_some_and(|first| signs.all(|c| !c.is_alphabetic() || ("URFDLB".contains(c) && "URFDLB".contains(first))))
}
