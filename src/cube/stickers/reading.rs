//! From text to 24 symbols.

use std::array;

use super::{labelled, net, recognition};
use crate::cube::colors::{self, FACE_LETTERS, STANDARD};
use crate::cube::cursor::Cursor;
use crate::text::{counted, is_blank, narrow, quote};
use crate::{Error, ErrorKind, limits};

/// What may stand between symbols. Each set is tried in turn, so that punctuation can be a symbol too.
const SEPARATORS: [&str; 4] = ["", ",", ",;\"'“”‘’[](){}、", ",;\"'“”‘’[](){}、|/-_.:+"];

const AROUND_LABELS: &str = ",;\"'“”‘’[](){}、|/-_.*•`";

/// The short cut for letters, digits and spaces.
#[inline]
pub(super) fn read_plain(text: &[u8]) -> Option<[u8; 24]> {
    let symbols: [u8; 24] = match text.len() {
        24 => text.try_into().ok()?,
        29 if (0..5).all(|gap| text[5 * gap + 4] == b' ') => array::from_fn(|i| text[i + i / 4]),
        47 if (0..23).all(|gap| matches!(text[2 * gap + 1], b' ' | b',')) => array::from_fn(|i| text[2 * i]),
        _ => return None,
    };
    let plain = |byte: u8| ((byte | 0x20).wrapping_sub(b'a') < 26) | (byte.wrapping_sub(b'0') < 10);
    symbols.iter().fold(true, |all, &byte| all & plain(byte)).then_some(symbols)
}

pub(super) fn read(text: &str) -> Result<[char; 24], Error> {
    limits::LINE.check(text.len(), "the text of one cube")?;
    let bare = without_annotations(text);
    let by_label = |separators: &str| labelled::read(&visible(bare, separators).collect::<String>());
    let labelled = by_label(",;|/").filter(Result::is_ok).or_else(|| by_label(AROUND_LABELS));
    let found =
        color_words(bare).or_else(|| labelled.clone()?.ok()).or_else(|| symbols(text)).or_else(|| symbols(bare));
    let unprintable = |c: char| (c.is_control() && !is_blank(c)) || matches!(c, '\u{fffd}'..='\u{ffff}');
    if let Some((at, c)) = text.char_indices().find(|&(_, c)| unprintable(c)) {
        return Err(Error::new(
            ErrorKind::BadToken,
            format!("{} can't be a sticker", quote(&c.escape_unicode().to_string())),
        )
        .with_hint("use a letter, a digit or another visible symbol for each colour")
        .at(at..at + c.len_utf8()));
    }
    let bad_face = || Some(labelled?.err()?.at(0..text.len()));
    let symbols = found.ok_or_else(|| bad_face().unwrap_or_else(|| wrong_count(text, bare)))?;
    let unified = unify_case(symbols);
    let is_pattern = symbols.contains(&'?') && recognition::from_symbols(&unified).is_none();
    Ok(if is_pattern { symbols } else { unified })
}

/// Whether text that was given as a scramble is more likely stickers. If it is a valid scramble
/// too, only bare letters, four of each, count.
pub(crate) fn resembles_stickers(text: &str, valid_scramble: bool) -> bool {
    let bare = without_annotations(text);
    if valid_scramble && !bare.chars().all(|c| c.is_alphabetic() || c == ',' || is_blank(c)) {
        return false;
    }
    // Stickers with a few too many or too few are stickers still.
    let letters: Vec<char> = visible(bare, SEPARATORS[3]).take(29).collect();
    if !valid_scramble
        && (20..=28).contains(&letters.len())
        && letters.iter().all(|c| STANDARD.contains(&c.to_ascii_uppercase()))
    {
        return true;
    }
    read(text).is_ok_and(|symbols| {
        let in_fours =
            symbols.iter().filter(|&symbol| symbols.iter().filter(|&other| other == symbol).count() == 4).count();
        let could_be_colors = symbols.iter().all(|symbol| !"'’".contains(*symbol));
        could_be_colors && in_fours >= if valid_scramble { 24 } else { 16 }
    })
}

fn without_annotations(text: &str) -> &str {
    let mut cursor = Cursor::new(text);
    cursor.eat_numbering();
    let rest = cursor.rest();
    rest.split_once("//").or(rest.split_once(" # ")).map_or(rest, |(before, _)| before)
}

fn visible<'a>(text: &'a str, separators: &'a str) -> impl Iterator<Item = char> + 'a {
    text.chars().map(narrow).filter(move |&c| !is_blank(c) && !separators.contains(c))
}

fn exactly<const N: usize>(symbols: impl Iterator<Item = char>) -> Option<[char; N]> {
    symbols.take(N + 1).collect::<Vec<char>>().try_into().ok()
}

fn symbols(text: &str) -> Option<[char; 24]> {
    SEPARATORS.iter().find_map(|separators| {
        let found: [char; 24] = exactly(visible(text, separators))?;
        // Punctuation is a colour only if it is about as common as one, or else a sticker is missing.
        let is_stray = |c: &char| SEPARATORS[3].contains(*c) && found.iter().filter(|&other| other == c).count() != 4;
        let rows = text.lines().map(|line| visible(line, separators).count()).filter(|&count| count > 0);
        (!found.iter().any(is_stray)).then(|| if rows.eq([2, 2, 8, 8, 2, 2]) { net::from_rows(&found) } else { found })
    })
}

/// `white white red …`
fn color_words(text: &str) -> Option<[char; 24]> {
    let words = text.split(|c: char| is_blank(c) || SEPARATORS[3].contains(c)).filter(|word| !word.is_empty());
    exactly(words.take(25).map(colors::symbol_named).collect::<Option<Vec<char>>>()?.into_iter())
}

/// Makes `w` and `W` one symbol, unless telling them apart gives exactly six colours.
pub(super) fn unify_case(symbols: [char; 24]) -> [char; 24] {
    let count = |symbol: &char| symbols.iter().filter(|&other| other == symbol).count();
    let colors = symbols.iter().filter(|&symbol| *symbol != '?');
    if colors.clone().count() == 24 && colors.clone().all(|symbol| count(symbol) == 4) {
        return capitalize_initials(symbols);
    }
    let first_spelling = |c: char| colors.clone().copied().find(|other| other.to_lowercase().eq(c.to_lowercase()));
    capitalize_initials(symbols.map(|c| first_spelling(c).unwrap_or(c)))
}

/// Writes colour initials and face letters in upper case. Other symbols stay as they are.
#[inline]
pub(super) fn capitalize_initials<const N: usize>(symbols: [char; N]) -> [char; N] {
    if !symbols.iter().fold(false, |any, c| any | c.is_ascii_lowercase()) {
        return symbols;
    }
    let upper = symbols.map(|c| c.to_ascii_uppercase());
    let merges = symbols.iter().any(|c| c.is_ascii_lowercase() && symbols.contains(&c.to_ascii_uppercase()));
    let initials = [STANDARD, FACE_LETTERS].iter().any(|set| upper.iter().all(|c| set.contains(c) || *c == '?'));
    if initials && !merges { upper } else { symbols }
}

fn wrong_count(text: &str, bare: &str) -> Error {
    let separators = SEPARATORS[3];
    let count = visible(bare, separators).count();
    let error =
        Error::new(ErrorKind::StickerCount, format!("this is {}, and a cube has 24", counted(count, "sticker")));
    let groups = || bare.split(|c: char| c.is_whitespace() || separators.contains(c)).filter(|group| !group.is_empty());
    let odd = groups().enumerate().find(|(_, group)| visible(group, "").count() != 4);
    match odd.filter(|_| groups().count() == 6) {
        Some((face, group)) => {
            let start = group.as_ptr().addr() - text.as_ptr().addr();
            let face = crate::cube::Face::ALL[face].in_words();
            error.with_hint(format!("the {face} face needs four")).at(start..start + group.len())
        }
        None => {
            error.with_hint("give one character a sticker, four a face, in the order U R F D L B").at(0..text.len())
        }
    }
}
