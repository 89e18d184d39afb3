//! From bytes to text with `\n` line breaks.

use std::io::{self, BufRead, BufReader, Read};
use std::{mem, str::FromStr};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Decoder, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::limits::Limit;
use crate::text::quote;
use crate::{Error, ErrorKind};

/// Small enough to stay in a core's cache while it is parsed, and large enough to be worth a thread's waking.
const READ_SIZE: usize = 1 << 18;

/// A text encoding. It parses from a label such as `utf-16le` or `gbk`.
#[derive(Clone, Copy, Debug)]
pub struct Encoding(&'static encoding_rs::Encoding);

impl FromStr for Encoding {
    type Err = Error;

    fn from_str(label: &str) -> Result<Self, Error> {
        encoding_rs::Encoding::for_label_no_replacement(label.as_bytes()).map(Self).ok_or_else(|| {
            Error::new(ErrorKind::BadOption, format!("{} is not an encoding", quote(label)))
                .with_hint("use a label such as utf-8, utf-16le, windows-1252, gbk or shift_jis")
        })
    }
}

/// Bytes to read, and what their front end knows about them.
pub struct Input {
    reader: BufReader<Box<dyn Read + Send>>,
    name: String,
    /// The length, if it is known beforehand.
    pub size: Option<u64>,
    /// Whether a person is typing it, so that no line may wait for the next.
    pub is_typed: bool,
    /// None while all has been ASCII, which says nothing about the encoding.
    decoder: Option<Decoder>,
    is_guessing: bool,
    bytes_read: u64,
    after_carriage_return: bool,
    ended: bool,
}

impl Input {
    /// `name` is for messages. With no encoding given, it is guessed.
    pub fn new(reader: impl Read + Send + 'static, name: String, encoding: Option<Encoding>) -> Self {
        Self {
            reader: BufReader::with_capacity(READ_SIZE, Box::new(reader)),
            name,
            size: None,
            is_typed: false,
            decoder: encoding.map(|encoding| encoding.0.new_decoder()),
            is_guessing: encoding.is_none(),
            bytes_read: 0,
            after_carriage_return: false,
            ended: false,
        }
    }

    pub(crate) fn bytes_read(&self) -> u64 {
        self.bytes_read
    }

    /// Appends what one read gives, which may be nothing, and so never waits for more than has
    /// been typed. False once there is no more.
    pub(crate) fn read_more(&mut self, text: &mut String) -> Result<bool, Error> {
        if self.ended {
            return Ok(false);
        }
        self.fill()?;
        let (bytes, start) = (self.reader.buffer(), text.len());
        match (self.decoder.is_none() && bytes.is_ascii()).then(|| str::from_utf8(bytes)) {
            Some(Ok(ascii)) => text.push_str(ascii),
            _ => {
                let decoder = self.decoder.get_or_insert_with(|| guess(bytes).new_decoder());
                text.reserve(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default());
                let _ = decoder.decode_to_string(bytes, text, self.ended);
            }
        }
        if self.bytes_read == 0 && text[start..].bytes().take(32).any(|byte| byte == 0) {
            let hint = "give --encoding utf-16le or utf-16be if it is UTF-16 without a byte-order mark, \
                        unpack it if it is an archive, or save it as CSV";
            return Err(Error::new(ErrorKind::NotText, format!("{} is not text", self.name)).with_hint(hint));
        }
        self.bytes_read += bytes.len() as u64;
        self.reader.consume(bytes.len());
        self.unify_line_breaks(text, start);
        Ok(true)
    }

    /// Appends all the rest. What is past the limit is refused, before reading if the size is known.
    pub(crate) fn read_rest(&mut self, text: &mut String, limit: Limit<usize>, what: &str) -> Result<(), Error> {
        self.check_size(limit, what)?;
        while self.read_more(text)? {
            limit.check(text.len(), what)?;
        }
        Ok(())
    }

    /// Once, if the encoding was guessed to be an unusual one: a note that says so.
    pub(crate) fn take_note(&mut self) -> Option<String> {
        let guessed = self.decoder.as_ref()?.encoding();
        let is_usual = [UTF_8, UTF_16LE, UTF_16BE, WINDOWS_1252].contains(&guessed);
        (!is_usual && mem::take(&mut self.is_guessing))
            .then(|| format!("the text was read as {}; --encoding names another encoding", guessed.name()))
    }

    pub(super) fn starts_with(&mut self, signature: &[u8]) -> Result<bool, Error> {
        self.fill().map(|()| self.reader.buffer().starts_with(signature))
    }

    /// As [`read_rest`](Self::read_rest), with no decoding.
    pub(super) fn read_bytes(&mut self, limit: Limit<usize>, what: &str) -> Result<Vec<u8>, Error> {
        self.check_size(limit, what)?;
        let mut bytes = Vec::new();
        let read = self.reader.by_ref().take(limit.most as u64 + 1).read_to_end(&mut bytes);
        limit.check(read.map_err(|error| self.unreadable(&error))?, what).map(|()| bytes)
    }

    fn check_size(&self, limit: Limit<usize>, what: &str) -> Result<(), Error> {
        limit.check(self.size.map_or(0, |size| size.try_into().unwrap_or(usize::MAX)), what)
    }

    fn fill(&mut self) -> Result<(), Error> {
        loop {
            match self.reader.fill_buf() {
                Ok(bytes) => break self.ended = bytes.is_empty(),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(self.unreadable(&error)),
            }
        }
        Ok(())
    }

    fn unreadable(&self, error: &io::Error) -> Error {
        Error::new(ErrorKind::Io, format!("can't read {}: {error}", self.name))
    }

    fn unify_line_breaks(&mut self, text: &mut String, start: usize) {
        if text.len() == start {
            return;
        }
        let follows_return = mem::replace(&mut self.after_carriage_return, text.ends_with('\r'));
        let mut from = usize::from(follows_return && text[start..].starts_with('\n'));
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
    }
}

fn guess(bytes: &[u8]) -> &'static encoding_rs::Encoding {
    // The detector would say the same, but takes milliseconds. The last character may be cut.
    if str::from_utf8(bytes).is_ok_and(|text| !text.is_ascii())
        || str::from_utf8(bytes).is_err_and(|cut| cut.error_len().is_none() && !bytes[..cut.valid_up_to()].is_ascii())
    {
        return UTF_8;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, false);
    // A Western country's domain makes Windows-1252 the guess where a few signs are all the evidence.
    detector.guess(Some(b"uk"), Utf8Detection::Allow)
}
