//! Text that is safe on a terminal.

/// Whether a terminal would obey the character, reorder the text around it, or hide it.
pub(crate) fn is_unprintable(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
}

/// The text on one line, with unprintable characters spelt out.
pub(crate) fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    text.chars().for_each(|c| if is_unprintable(c) { safe.extend(c.escape_default()) } else { safe.push(c) });
    safe
}

pub(crate) fn printable_lines(text: &str) -> String {
    text.lines().map(|line| printable(&line.replace('\t', "    "))).collect::<Vec<String>>().join("\n")
}
