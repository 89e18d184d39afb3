//! The two output streams: whether they are terminals, their colours, and text that is safe on them.

use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};
use std::{env, fmt::Display};

use clap::ValueEnum;
use console::{Term, measure_text_width};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum Color {
    Auto,
    Always,
    Never,
}

#[derive(Clone, Copy)]
pub(crate) struct Screen {
    pub(crate) out: Stream,
    pub(crate) err: Stream,
    pub(crate) json: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct Stream {
    pub(crate) is_terminal: bool,
    pub(crate) has_color: bool,
    /// Where prose is wrapped. In a pipe it isn't, so that a sentence can be searched for.
    columns: usize,
}

#[derive(Clone, Copy)]
pub(crate) enum Style {
    Strong,
    Faint,
    Good,
    Bad,
    Notice,
    /// Black on one of the 256 standard colours.
    Sticker(u8),
}

impl Screen {
    pub(crate) fn new(color: Color, json: bool) -> Self {
        let stream = |is_terminal: bool, term: fn() -> Term| {
            let unwanted = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
                || env::var_os("TERM").is_some_and(|name| name == "dumb");
            // Asking is also what turns colour on in a Windows console.
            let able = is_terminal && (cfg!(unix) || term().features().colors_supported());
            let has_color = color == Color::Always || (color == Color::Auto && able && !unwanted);
            let columns = if is_terminal { usize::from(term().size().1).clamp(40, 100) } else { usize::MAX };
            Stream { is_terminal, has_color, columns }
        };
        Self {
            out: stream(io::stdout().is_terminal(), Term::stdout),
            err: stream(io::stderr().is_terminal(), Term::stderr),
            json,
        }
    }

    pub(crate) fn note(self, text: &str) {
        tell(&self.err.labelled(Style::Notice, "note", text));
    }
}

impl Stream {
    pub(crate) fn paint(self, style: Style, text: impl Display) -> String {
        let codes = match style {
            _ if !self.has_color => return text.to_string(),
            Style::Strong => "1",
            Style::Faint => "2",
            Style::Good => "1;32",
            Style::Bad => "1;31",
            Style::Notice => "1;36",
            Style::Sticker(color) => &format!("38;5;16;48;5;{color}"),
        };
        format!("\x1b[{codes}m{text}\x1b[0m")
    }

    /// "label: text", as a paragraph with its line break.
    pub(crate) fn labelled(self, style: Style, label: &str, text: &str) -> String {
        format!("{}: {}\n", self.paint(style, label), self.wrap(text, label.len() + 2))
    }

    /// A printable paragraph that starts, and continues, at column `indent`.
    pub(crate) fn wrap(self, text: &str, indent: usize) -> String {
        let (mut wrapped, mut column) = (String::new(), indent);
        for word in printable(text).split_inclusive(' ') {
            let width = measure_text_width(word);
            if column > indent && column + width > self.columns {
                wrapped = format!("{}\n{}", wrapped.trim_end(), " ".repeat(indent));
                column = indent;
            }
            wrapped += word;
            column += width;
        }
        wrapped
    }
}

/// Standard output with a buffer. Flush it, or a full disk goes unnoticed.
pub(crate) fn output() -> BufWriter<StdoutLock<'static>> {
    BufWriter::with_capacity(1 << 16, io::stdout().lock())
}

/// Writes to standard error. If that fails, there is nowhere left to say so.
pub(crate) fn tell(text: &str) {
    let _ = io::stderr().write_all(text.as_bytes());
}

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

/// "1 move", "2 moves".
pub(crate) fn counted(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}
