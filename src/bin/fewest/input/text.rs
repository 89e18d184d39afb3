//! From bytes to text with `\n` line breaks, whatever the encoding.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::{mem, str};

use encoding_rs::{Decoder, Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::failure::Failure;

/// Small enough to stay in a core's cache while it is parsed.
const READ_SIZE: usize = 1 << 17;

pub(crate) struct Text {
    reader: Box<dyn Read + Send>,
    name: PathBuf,
    /// The length of a regular file.
    pub(crate) size: Option<u64>,
    pub(crate) is_typed: bool,
    pub(crate) bytes_read: Arc<AtomicU64>,
    buffer: Vec<u8>,
    /// Bytes at the start of `buffer` that could not be decoded yet.
    held: usize,
    decoding: Decoding,
    after_carriage_return: bool,
    ended: bool,
}

enum Decoding {
    Unknown,
    /// UTF-8, in which a byte that doesn't fit is taken as Windows-1252.
    Bytes,
    Utf16(Decoder),
}

impl Text {
    /// A file, or standard input for none or `-`.
    pub(crate) fn open(path: Option<&Path>) -> Result<Self, Failure> {
        let Some(path) = path.filter(|path| *path != "-") else {
            return Ok(Self {
                is_typed: io::stdin().is_terminal(),
                ..Self::new(io::stdin(), "standard input".as_ref())
            });
        };
        let file = File::open(path).map_err(|error| Failure::file("read", path, &error))?;
        let size = file.metadata().ok().filter(|about| about.is_file()).map(|about| about.len());
        Ok(Self { size, ..Self::new(file, path) })
    }

    pub(crate) fn new(reader: impl Read + Send + 'static, name: &Path) -> Self {
        Self {
            reader: Box::new(reader),
            name: name.to_owned(),
            size: None,
            is_typed: false,
            bytes_read: Arc::default(),
            buffer: vec![0; READ_SIZE],
            held: 0,
            decoding: Decoding::Unknown,
            after_carriage_return: false,
            ended: false,
        }
    }

    /// Appends what one read gives, which may be nothing, and so never waits for more than has
    /// been typed. False once there is no more.
    pub(crate) fn read_more(&mut self, text: &mut String) -> Result<bool, Failure> {
        if self.ended {
            return Ok(false);
        }
        let count = match self.reader.read(&mut self.buffer[self.held..]) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(true),
            result => result.map_err(|error| Failure::file("read", &self.name, &error))?,
        };
        self.bytes_read.fetch_add(count as u64, Relaxed);
        self.ended = count == 0;
        let (filled, start) = (self.held + count, text.len());
        let decoded = self.decode(filled, text)?;
        self.buffer.copy_within(decoded..filled, 0);
        self.held = filled - decoded;
        self.unify_line_breaks(text, start);
        Ok(true)
    }

    /// Returns how many of the bytes it used.
    fn decode(&mut self, filled: usize, text: &mut String) -> Result<usize, Failure> {
        let bytes = &self.buffer[..filled];
        match &mut self.decoding {
            Decoding::Unknown if filled < 4 && !self.ended && !matches!(bytes, [_, .., b'\n']) => Ok(0),
            Decoding::Unknown => {
                self.decoding = sniff(bytes).ok_or_else(|| {
                    Failure::new(
                        "not-text",
                        format!("{} is not text in UTF-8, UTF-16 or Windows-1252", self.name.display()),
                    )
                    .with_hint("unpack it if it is an archive, or save it as CSV if it is a spreadsheet")
                })?;
                self.decode(filled, text)
            }
            Decoding::Bytes => Ok(decode_bytes(bytes, self.ended, text)),
            Decoding::Utf16(decoder) => {
                text.reserve(decoder.max_utf8_buffer_length(filled).unwrap_or_default());
                Ok(decoder.decode_to_string(bytes, text, self.ended).1)
            }
        }
    }

    fn unify_line_breaks(&mut self, text: &mut String, start: usize) {
        if text.len() == start {
            return;
        }
        let mut from = usize::from(mem::take(&mut self.after_carriage_return) && text[start..].starts_with('\n'));
        if from == 0 && memchr::memchr(b'\r', &text.as_bytes()[start..]).is_none() {
            return;
        }
        let fresh = text.split_off(start);
        for at in memchr::memchr_iter(b'\r', fresh.as_bytes()) {
            text.push_str(&fresh[from..at]);
            text.push('\n');
            from = at + 1 + usize::from(fresh[at + 1..].starts_with('\n'));
        }
        text.push_str(&fresh[from..]);
        self.after_carriage_return = fresh.ends_with('\r');
    }
}

fn sniff(bytes: &[u8]) -> Option<Decoding> {
    let head = &bytes[..bytes.len().min(256)];
    let zeros = |first: usize| head.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    let is_archive = head.starts_with(b"PK\x03\x04") || head.starts_with(b"\x1f\x8b");
    if is_archive || head.windows(3).any(|three| three == [0; 3]) {
        return None;
    }
    // Without a byte-order mark, UTF-16 shows by the zero in every other byte of ASCII.
    let utf16 = match Encoding::for_bom(head) {
        Some((marked, _)) => [UTF_16LE, UTF_16BE].into_iter().find(|&encoding| encoding == marked),
        None => [(UTF_16LE, 1), (UTF_16BE, 0)]
            .into_iter()
            .find(|&(_, first)| 4 * zeros(first) > head.len())
            .map(|found| found.0),
    };
    Some(utf16.map_or(Decoding::Bytes, |encoding| Decoding::Utf16(encoding.new_decoder())))
}

fn decode_bytes(bytes: &[u8], is_last: bool, text: &mut String) -> usize {
    if let Ok(whole) = str::from_utf8(bytes) {
        text.push_str(whole);
        return bytes.len();
    }
    let mut used = 0;
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        used += chunk.valid().len();
        // The next read may complete a character that this one cut short.
        if !is_last && used + chunk.invalid().len() == bytes.len() {
            break;
        }
        text.push_str(&WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0);
        used += chunk.invalid().len();
    }
    used
}
